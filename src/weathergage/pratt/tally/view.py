"""What a seat is shown of a tally. Every field is listed here."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from weathergage.game import Json, OutcomeJson, Seat
from weathergage.pratt.card import Card, on_the_floor
from weathergage.pratt.optional.objectives import ON_POINTS
from weathergage.pratt.rulebook import sections_used
from weathergage.pratt.tally.events import CardReport, SpareShip, TallyEntry
from weathergage.pratt.tally.filing import AT_ONCE
from weathergage.pratt.tally.honours import honours
from weathergage.pratt.tally.knowledge import (
    entry_as_seen,
    is_privy_to,
    sees_card,
    sees_log,
    sees_ship,
)
from weathergage.pratt.tally.reckoning import Departure, departures, running
from weathergage.pratt.tally.state import Model, Tally, is_void, phase_of, turn_of
from weathergage.pratt.tally.verdict import progress, verdict_so_far
from weathergage.pratt.tally.view_types import (
    EntryStatus,
    KnownShip,
    Listed,
    LoggedEntry,
    NumberedReport,
    Running,
    View,
    When,
    WordedReport,
)
from weathergage.pratt.tally.wording import word_entry, word_report


def view(tally: Tally, seat: Seat | None) -> View:
    ships = [ship for ship in tally.ships.values() if sees_ship(tally, seat, ship)]
    classes = {ship.class_name: ship.condition.card for ship in ships}
    briefings, gone = tally.opening.get("briefings", {}), departures(tally)
    has_log = sees_log(tally, seat)
    seen: View = {
        **tally.terms,
        "refereed": tally.is_refereed,
        "phase": "over" if tally.outcome else phase_of(tally.period),
        "turn": turn_of(tally.period - 1 if tally.outcome else tally.period),
        "period": tally.period,
        "rules": rules_used(tally, classes.values()),
        "classes": classes,
        "ships": [_ship_as_seen(tally, seat, ship, gone) for ship in ships],
        "torpedoes": _all_torpedoes(tally) if has_log else _announced_torpedoes(tally),
        "reports": list(_reports(tally, seat)),
        "briefings": {
            side: text for side, text in briefings.items() if is_privy_to(tally, seat, side)
        },
        "objectives": [
            progress(tally, gone, each)
            for each in tally.objectives
            if is_privy_to(tally, seat, each["side"])
        ],
    }
    if has_log:
        seen["entries"] = log(tally, (entry_as_seen(tally, seat, each) for each in tally.entries))
    if tally.outcome:
        seen["honours"] = honours(tally)
    elif has_log:
        seen["reserve"] = [
            spare
            for spare in unused_reserve(tally)
            if "side" not in spare or is_privy_to(tally, seat, spare["side"])
        ]
        if verdict := _verdict(tally):
            seen["verdict"] = verdict
    return seen


def log(tally: Tally, entries: Iterable[TallyEntry]) -> list[LoggedEntry]:
    return [_logged(tally, entry) for entry in entries]


def known_ship(tally: Tally, ship: Model) -> KnownShip:
    card = ship.condition.as_json(ship.condition.top_speed)
    return {**_listed(tally, ship), **card, "torpedoes_taken": tally.torpedoes_taken[ship.name]}


def worded(report: CardReport) -> WordedReport:
    return {**report, **word_report(report)}


def when(period: int) -> When:
    return When(turn=turn_of(period), phase=phase_of(period))


def rules_used(tally: Tally, cards: Iterable[Card]) -> Json:
    return sections_used(
        tally.opening["rules"],
        tape=tally.rules.tape.unit != "in",
        merchants=any(card.get("merchant") for card in cards),
        smoke="smoke" in tally.terms,
        collisions="collisions" in tally.terms,
    )


def unused_reserve(tally: Tally) -> list[SpareShip]:
    return [spare for spare in tally.opening.get("reserve", ()) if spare["name"] not in tally.ships]


def _ship_as_seen(
    tally: Tally, seat: Seat | None, ship: Model, gone: Mapping[str, Departure]
) -> Listed | KnownShip:
    seen = known_ship(tally, ship) if sees_card(tally, seat, ship.name) else _listed(tally, ship)
    if ship.since and ship.start and is_privy_to(tally, seat, ship.side):
        seen["start"] = ship.start
    if sees_log(tally, seat):
        seen["since"] = ship.since
        seen["until"] = gone[ship.name].until if ship.name in gone else None
    return seen


def _listed(tally: Tally, ship: Model) -> Listed:
    card = ship.condition.card
    listed: Listed = {
        "name": ship.name,
        "class": ship.class_name,
        "side": ship.side,
        "captain": ship.captain,
        "length": on_the_floor(card["length"], tally.rules),
        "beam": on_the_floor(card["beam"], tally.rules),
        "status": "expected" if ship.expected else ship.status,
    }
    if ship.since:
        listed["arrives"] = turn_of(ship.since)
    return listed


def _reports(tally: Tally, seat: Seat | None) -> Iterator[NumberedReport]:
    """Each ship's are numbered apart, so that a captain cannot count another's."""
    numbers: Counter[str] = Counter()
    for report in tally.reports:
        if sees_card(tally, seat, name := report["ship"]):
            numbers[name] += 1
            yield {
                **worded(report),
                "number": numbers[name],
                "told": numbers[name] <= tally.told.get(name, 0) or _is_of_own_launch(report),
            }


def _is_of_own_launch(report: CardReport) -> bool:
    """Nobody need read out to a captain what he has just done."""
    news = report.keys() - {"ship", "period", "correction"}
    return news == {"torpedoes_left"} and not report["correction"]


def _verdict(tally: Tally) -> OutcomeJson | None:
    """Captains are not told one that rests on the damage, which they cannot all see."""
    outcome = verdict_so_far(tally)
    if outcome and (tally.is_refereed or outcome.reason not in ON_POINTS):
        return OutcomeJson(winner=outcome.winner, reason=outcome.reason)
    return None


def _all_torpedoes(tally: Tally) -> list[Running]:
    return [
        Running(launch=launch, by=by, count=count, moves_left=moves_left)
        for launch, by, count, moves_left in running(tally, tally.period)
    ]


def _announced_torpedoes(tally: Tally) -> list[Running]:
    """Captains learn of a launch, or of the hit that spends one, only when it takes effect."""
    in_effect = tuple(entry for entry in tally.entries if entry["period"] < tally.period)
    return [
        Running(by=by, count=count, moves_left=moves_left)
        for _, by, count, moves_left in running(replace(tally, entries=in_effect), tally.period)
    ]


def _logged(tally: Tally, entry: TallyEntry) -> LoggedEntry:
    words, status = word_entry(entry, tally.rules.tape.unit), _status(tally, entry)
    logged: LoggedEntry = {**entry, **when(entry["period"]), **words, "status": status}
    return {**logged, "void": True, "damage": 0} if is_void(entry) else logged


def _status(tally: Tally, entry: TallyEntry) -> EntryStatus:
    if entry["undone"]:
        return "undone"
    waits = entry["period"] >= tally.period and entry["type"] not in AT_ONCE
    return "pending" if waits else "counted"
