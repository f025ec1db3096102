"""What the standing entries come to for one ship, period by period.

An entry's figures are added when it comes to stand and taken away when it ceases to, so an undo
leaves no trace and the order of entries cannot matter.
"""

from bisect import bisect_left
from itertools import zip_longest
from operator import attrgetter
from typing import NamedTuple, Self

from weathergage.pratt.tally.events import EntryType, TallyEntry
from weathergage.pratt.tally.marks import Marks

ON_A_CARD: tuple[EntryType, ...] = (
    "hits",
    "torpedo",
    "launch",
    "collision",
    "aground",
    "sail",
    "adjust",
)


class Sums(NamedTuple):
    period: int
    damage: int = 0
    launched: int = 0
    sailings: int = 0
    groundings: int = 0
    scored: tuple[int, ...] = ()
    """The hits that she scored, by battery."""

    def add_to(self, damage: int, points: int) -> int:
        """A phase's damage falls together, up to her points and never below nothing."""
        return max(0, min(damage + self.damage, points))

    def with_entry(self, name: str, entry: TallyEntry, times: int) -> Self:
        period, damage, launched, sailings, groundings, scored = self
        kind = entry["type"]
        if name in cards_changed_by(entry):
            damage += times * damage_to(name, entry)
            launched += times * entry["count"] if kind == "launch" else 0
            sailings += times * (kind == "sail")
            groundings += times * (kind == "aground")
        elif kind == "hits":
            more = [0] * entry["battery"] + [times * entry["count"]]
            scored = tuple(map(sum, zip_longest(scored, more, fillvalue=0)))
        return type(self)(period, damage, launched, sailings, groundings, scored)


class Account(NamedTuple):
    by: Marks = 0
    """The entries, standing or not, that name her as `by`."""
    target: Marks = 0
    periods: tuple[Sums, ...] = ()
    """In order, and only those that have had an entry."""

    def sums_in(self, period: int) -> Sums:
        place = self._place_of(period)
        found = self.periods[place : place + 1]
        return found[0] if found and found[0].period == period else Sums(period)

    def sums_before(self, period: int) -> tuple[Sums, ...]:
        return self.periods[: self._place_of(period)]

    def with_sums(self, sums: Sums) -> Self:
        later = self.periods[self._place_of(sums.period + 1) :]
        return self._replace(periods=(*self.sums_before(sums.period), sums, *later))

    def _place_of(self, period: int) -> int:
        return bisect_left(self.periods, period, key=attrgetter("period"))


def ships_named_by(entry: TallyEntry) -> list[str]:
    return [name for name in (entry.get("by"), entry.get("target")) if name]


def cards_changed_by(entry: TallyEntry) -> list[str]:
    if entry["type"] == "collision":
        return [entry["target"], entry["by"]]
    if entry["type"] not in ON_A_CARD:
        return []
    return [entry["by"] if entry["type"] == "launch" else entry["target"]]


def damage_to(name: str, entry: TallyEntry) -> int:
    if entry["type"] == "collision" and entry["by"] == name:
        return entry["damage_to_other"]
    return entry.get("damage", 0)
