"""What the log comes to, for a ship or a torpedo."""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from weathergage.pratt.damage import torpedo_blow
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.tally.accounts import ON_A_CARD
from weathergage.pratt.tally.events import Finding, ShipTotals, TallyEntry
from weathergage.pratt.tally.log import Log, counts_on_a_card, place_of
from weathergage.pratt.tally.marks import Marks, from_place, places
from weathergage.pratt.tally.periods import first_period_of, turn_of
from weathergage.pratt.tally.state import Model, Tally


class Spread(NamedTuple):
    """The torpedoes of one launch that are still in the water."""

    launch: int
    by: str
    left: int
    moves_left: int


class Effect(NamedTuple):
    """An entry as it counted before a change, and after it. None is when it did not count."""

    was: TallyEntry | None
    now: TallyEntry | None


def compare_effects(before: Tally, after: Tally) -> Iterator[Effect]:
    """The entries that come to count on a card, cease to, or count differently."""
    first, last = sorted([before.period, after.period])
    suspects = after.log.changed_since(before.log)
    for period in range(first, last):
        suspects |= after.log.in_period(period) & after.log.standing(*ON_A_CARD)
    for place in places(suspects):
        effect = Effect(_find_entry_in_effect(before, place), _find_entry_in_effect(after, place))
        if effect.was != effect.now:
            yield effect


def rank_torpedoes(tally: Tally, changed: Sequence[TallyEntry]) -> Iterator[TallyEntry]:
    """A torpedo does more for each that hit her before it (P7), so one undo can alter the rest.

    `changed` has each changed entry both as it was and as it is.
    """
    log, order = tally.log, itemgetter("period", "entry")
    hits = sorted((entry for entry in changed if entry["type"] == "torpedo"), key=order)
    for target, first in {hit["target"]: hit for hit in reversed(hits)}.items():
        hers = log.standing("torpedo") & log.account(target).target
        beside = log.in_period(first["period"]) & from_place(place_of(first))
        later = hers & (beside | log.from_period(first["period"] + 1))
        for nth, hit in enumerate(
            sorted(log.pick(later), key=order), (hers ^ later).bit_count() + 1
        ):
            if hit.get("nth") != nth:
                yield {**hit, **torpedo_figures(tally, target, nth)}


def torpedo_figures(tally: Tally, target: str, nth: int) -> Finding:
    card = tally.ships[target].condition.card
    blow = torpedo_blow(card, nth, tally.rules)
    return Finding(
        nth=nth,
        damage=blow["damage"],
        torpedo={"share": blow["share"], "tons": card["tons"], "points": card["points"]},
    )


def standing_of(ship: Model, log: Log, period: int) -> ShipTotals:
    """What the entries that are in effect during a period come to."""
    damage, launched, sailings = ship.starting_damage, 0, 0
    card = ship.condition.card
    for sums in log.account(ship.name).sums_before(period):
        damage = sums.add_to(damage, card["points"])
        launched += sums.launched
        sailings += sums.sailings
    return ShipTotals(
        damage=damage, torpedoes_fired=min(launched, card["tubes"]), sailed=sailings > 0
    )


def as_she_stood(tally: Tally, ship: Model, period: int) -> Model:
    """For a period yet to come, what is pending is left out: it may be a secret, or undone."""
    if period < tally.period:
        ship = ship.at(standing_of(ship, tally.log, period))
    return ship.in_period(period)


def running(log: Log, rules: RuleBook, period: int, unknown: Marks = 0) -> Iterator[Spread]:
    """A torpedo runs in each move, starting with that of the turn of its launch (P6)."""
    moves, moves_ended = rules.torpedoes.moves, (period + 1) // 2
    recent = log.from_period(first_period_of(moves_ended - moves + 2))
    launches = log.standing("launch") & recent & ~log.from_period(period + 1) & ~unknown
    if not launches:
        return
    hits = log.standing("torpedo") & from_place(next(places(launches))) & ~unknown
    spent = Counter(hit.get("launch") for hit in log.pick(hits))
    for launch in log.pick(launches):
        if (left := launch["count"] - spent[launch["entry"]]) > 0:
            moves_run = moves_ended - (turn_of(launch["period"]) - 1)
            yield Spread(launch["entry"], launch["by"], left, moves - moves_run)


def _find_entry_in_effect(tally: Tally, place: int) -> TallyEntry | None:
    if place >= len(tally.log):
        return None
    entry = tally.log.at(place)
    return entry if entry["period"] < tally.period and counts_on_a_card(entry) else None
