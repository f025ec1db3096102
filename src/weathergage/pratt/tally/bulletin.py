"""Every report that a tally has made, and which of them have been told."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import islice
from operator import or_
from typing import Self

from weathergage.pratt.tally.events import CardReport
from weathergage.pratt.tally.marks import Marks, mark, places
from weathergage.pratt.tally.pages import Pages
from weathergage.pratt.tally.wording import ReportWords, word_report


@dataclass(frozen=True)
class Posted:
    report: CardReport
    number: int
    """Each ship's are numbered apart, so that a captain cannot count another's."""

    @cached_property
    def words(self) -> ReportWords:
        return word_report(self.report)


@dataclass(frozen=True, slots=True)
class Bulletin:
    posted: Pages[Posted] = field(default_factory=Pages)
    by_ship: Mapping[str, Marks] = field(default_factory=dict)
    withdrawn: Marks = 0
    told: Marks = 0

    def __len__(self) -> int:
        return len(self.posted)

    @property
    def current(self) -> Marks:
        """Those of the ships that are still in the tally."""
        return mark(len(self)) - 1 & ~self.withdrawn

    def about(self, ships: Iterable[str]) -> Marks:
        return reduce(or_, [self.by_ship.get(name, 0) for name in ships], 0)

    def count_made(self, ship: str) -> int:
        return self.about([ship]).bit_count()

    def count_told(self, ship: str) -> int:
        return (self.about([ship]) & self.told).bit_count()

    def with_reports(self, reports: Sequence[CardReport]) -> Self:
        if not reports:
            return self
        by_ship, posted = dict(self.by_ship), []
        for place, report in enumerate(reports, len(self)):
            hers = by_ship[report["ship"]] = by_ship.get(report["ship"], 0) | mark(place)
            posted.append(Posted(report, hers.bit_count()))
        return replace(self, posted=self.posted.extended(posted), by_ship=by_ship)

    def with_told(self, counts: Mapping[str, int]) -> Self:
        told = self.told
        for ship, count in counts.items():
            untold = places(self.about([ship]) & ~told)
            told |= sum(map(mark, islice(untold, max(0, count - self.count_told(ship)))))
        return replace(self, told=told)

    def without(self, ship: str) -> Self:
        by_ship = {name: hers for name, hers in self.by_ship.items() if name != ship}
        return replace(self, by_ship=by_ship, withdrawn=self.withdrawn | self.about([ship]))
