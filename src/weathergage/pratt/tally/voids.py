"""Entries that do nothing, because a ship had left the floor. The order of entry cannot matter."""

from collections.abc import Iterator, Sequence

from weathergage.pratt.tally.events import TallyEntry
from weathergage.pratt.tally.reckoning import accounts, cards_changed_by, standing_of
from weathergage.pratt.tally.state import Tally

BLOWS = ("hits", "torpedo", "collision")
FIRE = ("hits", "launch")


def with_blows_voided(tally: Tally, changed: Sequence[TallyEntry]) -> Tally:
    """A ship sails away or grounds before the torpedoes run (P15).

    Only the ships of the changed entries are judged, so an older tally's other cards stand.
    """
    ships = {entry.get("target") for entry in changed}
    leavings = list(tally.standing_entries("sail", "aground"))
    blows = (
        entry
        for entry in tally.entries
        if entry["type"] in BLOWS and not ships.isdisjoint(cards_changed_by(entry))
    )
    return tally.with_entries(
        {**blow, "missed": missed}
        for blow in blows
        if (missed := any(_escapes(each, blow) for each in leavings)) != blow.get("missed", False)
    )


def with_fire_voided(tally: Tally) -> Tally:
    """Fire can be entered ahead of its phase, for a ship that then does not last until it.

    Once it has counted it stands: the room saw her fire, whatever is corrected afterwards.
    """
    return tally.with_entries(_rejudge_fire(tally))


def _escapes(leaving: TallyEntry, blow: TallyEntry) -> bool:
    if leaving["target"] not in cards_changed_by(blow):
        return False
    if leaving["period"] == blow["period"]:
        return blow["type"] != "hits"
    # A grounding is only damage, and she may have been refloated since.
    return leaving["type"] == "sail" and leaving["period"] < blow["period"]


def _rejudge_fire(tally: Tally) -> Iterator[TallyEntry]:
    ahead = [each for each in tally.entries if each["type"] in FIRE and each.get("early")]
    by_period = {period: accounts(tally, period) for period in {each["period"] for each in ahead}}
    for entry in ahead:
        if ship := tally.ships.get(entry["by"]):
            gone = not ship.at(standing_of(ship, by_period[entry["period"]][ship.name])).in_play
            if gone != entry.get("unfired", False):
                yield {**entry, "unfired": gone}
