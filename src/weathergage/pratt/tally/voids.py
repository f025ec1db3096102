"""Entries that do nothing, because a ship had left the floor. The order of entry cannot matter.

`changed` has each changed entry both as it was and as it is. Only what they bear on is judged
again, so an older tally's other entries stand.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from weathergage.pratt.tally.accounts import cards_changed_by
from weathergage.pratt.tally.events import EntryType, TallyEntry
from weathergage.pratt.tally.log import place_of
from weathergage.pratt.tally.marks import mark
from weathergage.pratt.tally.reckoning import standing_of
from weathergage.pratt.tally.state import Tally

BLOWS: tuple[EntryType, ...] = ("hits", "torpedo", "collision")
FIRE: tuple[EntryType, ...] = ("hits", "launch")
LEAVINGS: tuple[EntryType, ...] = ("sail", "aground")


def rejudge_blows(tally: Tally, changed: Sequence[TallyEntry]) -> Iterator[TallyEntry]:
    """A ship sails away or grounds before the torpedoes run (P15)."""
    log, suspects = tally.log, 0
    for entry in changed:
        suspects |= mark(place_of(entry))
        if entry["type"] in LEAVINGS:
            suspects |= log.naming(entry["target"]) & log.from_period(entry["period"])

    @cache
    def escapes(ship: str, period: int, is_gunfire: bool) -> bool:
        account = log.account(ship)
        if not log.standing(*LEAVINGS) & account.target:
            return False
        # A grounding is only damage, and she may have been refloated since.
        if any(sums.sailings for sums in account.sums_before(period)):
            return True
        sums = account.sums_in(period)
        return not is_gunfire and bool(sums.sailings or sums.groundings)

    for blow in log.pick(suspects & log.of_kind(*BLOWS)):
        ships = cards_changed_by(blow)
        missed = any(escapes(ship, blow["period"], blow["type"] == "hits") for ship in ships)
        if missed != blow.get("missed", False):
            yield {**blow, "missed": missed}


def rejudge_fire(tally: Tally, changed: Sequence[TallyEntry]) -> Iterator[TallyEntry]:
    """Fire can be entered ahead of its phase, for a ship that then does not last until it.

    Once it has counted it stands: the room saw her fire, whatever is corrected afterwards.
    """
    log, suspects = tally.log, 0
    if not (ahead := log.of_kind(*FIRE) & log.of_kind("early")):
        return
    from_period = cache(log.from_period)
    for entry in changed:
        suspects |= mark(place_of(entry))
        for ship in cards_changed_by(entry):
            suspects |= log.account(ship).by & from_period(entry["period"] + 1)

    @cache
    def is_gone(name: str, period: int) -> bool:
        ship = tally.ships[name]
        return not ship.at(standing_of(ship, log, period)).in_play

    for entry in log.pick(suspects & ahead):
        if entry["by"] in tally.ships:
            gone = is_gone(entry["by"], entry["period"])
            if gone != entry.get("unfired", False):
                yield {**entry, "unfired": gone}
