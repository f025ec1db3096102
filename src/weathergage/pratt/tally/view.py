"""What a seat is shown of a tally. Every field is listed here.

Each part is built from no more than it needs, so that seats and versions can share it.
"""

from collections.abc import Mapping

from weathergage.game import Json, OutcomeJson, Seat, Side
from weathergage.pratt.card import Card, on_the_floor
from weathergage.pratt.optional.objectives import ON_POINTS
from weathergage.pratt.rulebook import RuleBook, sections_used
from weathergage.pratt.tally.events import SpareShip, TallyOpened
from weathergage.pratt.tally.honours import honours
from weathergage.pratt.tally.knowledge import (
    find_floor,
    find_own_ships,
    find_peer,
    is_privy_to,
    sees_all,
    sees_log,
    sees_ship,
)
from weathergage.pratt.tally.lists import list_entries, list_reports
from weathergage.pratt.tally.log import Log
from weathergage.pratt.tally.periods import phase_of, turn_of
from weathergage.pratt.tally.reckoning import running
from weathergage.pratt.tally.state import Model, Tally
from weathergage.pratt.tally.verdict import progress, verdict_so_far
from weathergage.pratt.tally.view_types import KnownShip, Listed, Running, View
from weathergage.pratt.view_types import ObjectiveJson
from weathergage.reuse import reusable

_find_honours = reusable(honours)


def view(tally: Tally, seat: Seat | None) -> View:
    floor, peer = find_floor(tally), find_peer(tally, seat)
    has_log, has_all = sees_log(tally, seat), sees_all(tally, seat)
    classes = _pick_classes(tally.classes, _name_classes(floor, peer))
    own = frozenset() if has_all else find_own_ships(tally, seat)
    briefings = tally.opening.get("briefings", {})
    seen: View = {
        **tally.terms,
        "refereed": tally.is_refereed,
        "phase": "over" if tally.outcome else phase_of(tally.period),
        "turn": turn_of(tally.period - 1 if tally.outcome else tally.period),
        "period": tally.period,
        "rules": rules_used(tally.opening, tally.rules, classes),
        "classes": classes,
        "ships": _list_ships(floor, peer, own),
        "torpedoes": _list_torpedoes(tally.log, tally.rules, tally.period, has_log),
        "reports": list_reports(tally, seat),
        "briefings": {
            side: text for side, text in briefings.items() if is_privy_to(tally, seat, side)
        },
        "objectives": _list_objectives(floor, peer),
    }
    if has_log:
        seen["entries"] = list_entries(tally, None if has_all else seat)
    if tally.outcome:
        seen["honours"] = _find_honours(tally)
    elif has_log:
        seen["reserve"] = _list_reserve(tally.opening, _name_ships(floor), tally.side_of(seat))
        if verdict := _find_verdict(floor):
            seen["verdict"] = verdict
    return seen


def known_ship(tally: Tally, ship: Model) -> KnownShip:
    card = ship.condition.as_json(ship.condition.top_speed)
    return {**_list_ship(tally, ship), **card, "torpedoes_taken": ship.torpedoes_taken}


@reusable
def rules_used(opening: TallyOpened, rules: RuleBook, classes: Mapping[str, Card]) -> Json:
    terms = opening.get("terms", {})
    return sections_used(
        opening["rules"],
        tape=rules.tape.unit != "in",
        merchants=any(card.get("merchant") for card in classes.values()),
        smoke="smoke" in terms,
        collisions="collisions" in terms,
    )


def unused_reserve(tally: Tally) -> list[SpareShip]:
    return _list_reserve(tally.opening, _name_ships(tally), None)


@reusable
def _name_ships(floor: Tally) -> frozenset[str]:
    return frozenset(floor.ships)


@reusable
def _list_reserve(
    opening: TallyOpened, in_use: frozenset[str], side: Side | None
) -> list[SpareShip]:
    """One side's, with those of neither. With no side, all."""
    return [
        spare
        for spare in opening.get("reserve", ())
        if spare["name"] not in in_use and side in (None, spare.get("side", side))
    ]


@reusable
def _name_classes(floor: Tally, peer: Seat | None) -> frozenset[tuple[int, str]]:
    """With their order. As a set, they match the last version's if no ship has come or gone."""
    names = (ship.class_name for ship in floor.ships.values() if sees_ship(floor, peer, ship))
    return frozenset(enumerate(dict.fromkeys(names)))


@reusable
def _pick_classes(
    classes: Mapping[str, Card], names: frozenset[tuple[int, str]]
) -> dict[str, Card]:
    return {name: classes[name] for _, name in sorted(names)}


@reusable
def _list_ships(floor: Tally, peer: Seat | None, own: frozenset[str]) -> list[Listed | KnownShip]:
    cards = {name: _show_ship(floor, peer, floor.ships[name], has_card=True) for name in own}
    return list({**_show_fleets(floor, peer), **cards}.values())


@reusable
def _show_fleets(floor: Tally, peer: Seat | None) -> Mapping[str, Listed | KnownShip]:
    """As a captain would see them if none were his."""
    return {
        name: _show_ship(floor, peer, ship, has_card=sees_all(floor, peer))
        for name, ship in floor.ships.items()
        if sees_ship(floor, peer, ship)
    }


def _show_ship(
    floor: Tally, peer: Seat | None, ship: Model, *, has_card: bool
) -> Listed | KnownShip:
    seen = known_ship(floor, ship) if has_card else _list_ship(floor, ship)
    if ship.since and ship.start and is_privy_to(floor, peer, ship.side):
        seen["start"] = ship.start
    if sees_log(floor, peer):
        seen["since"] = ship.since
        seen["until"] = None if ship.in_play else ship.departure.until
    return seen


def _list_ship(tally: Tally, ship: Model) -> Listed:
    card, rules = ship.condition.card, tally.rules
    listed: Listed = {
        "name": ship.name,
        "class": ship.class_name,
        "side": ship.side,
        "captain": tally.captains[ship.name],
        "length": on_the_floor(card["length"], rules),
        "beam": on_the_floor(card["beam"], rules),
        "status": "expected" if ship.expected else ship.status,
    }
    if ship.since:
        listed["arrives"] = turn_of(ship.since)
    return listed


@reusable
def _list_objectives(floor: Tally, peer: Seat | None) -> list[ObjectiveJson]:
    known = (each for each in floor.objectives if is_privy_to(floor, peer, each["side"]))
    return [progress(floor, objective) for objective in known]


@reusable
def _find_verdict(floor: Tally) -> OutcomeJson | None:
    """Captains are not told one that rests on the damage, which they cannot all see."""
    outcome = verdict_so_far(floor)
    if outcome and (floor.is_refereed or outcome.reason not in ON_POINTS):
        return OutcomeJson(winner=outcome.winner, reason=outcome.reason)
    return None


@reusable
def _list_torpedoes(log: Log, rules: RuleBook, period: int, has_log: bool) -> list[Running]:
    """Captains learn of a launch, or of the hit that spends one, only when it takes effect."""
    if has_log:
        return [
            Running(launch=launch, by=by, count=count, moves_left=moves_left)
            for launch, by, count, moves_left in running(log, rules, period)
        ]
    return [
        Running(by=by, count=count, moves_left=moves_left)
        for _, by, count, moves_left in running(log, rules, period, log.from_period(period))
    ]
