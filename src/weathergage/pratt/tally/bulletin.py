"""Every report that a tally has made, and which of them have been told."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import islice
from operator import or_
from typing import NamedTuple, Self

from weathergage.pratt.tally.events import CardReport
from weathergage.pratt.tally.marks import Marks, mark, places
from weathergage.pratt.tally.pages import Pages
from weathergage.pratt.tally.wording import ReportWords, word_report


@dataclass(frozen=True)
class Notice:
    report: CardReport

    @cached_property
    def words(self) -> ReportWords:
        return word_report(self.report)


class Posted(NamedTuple):
    notice: Notice
    number: int
    """Each ship's are numbered apart, so that a captain cannot count another's."""


class File(NamedTuple):
    """One ship's reports."""

    marks: Marks = 0
    made: int = 0
    latest: tuple[Notice, ...] = ()

    def with_report(self, report: CardReport, place: int) -> Self:
        """Reopening a phase and ending it again repeats her last two, which are held only once."""
        notice = next((each for each in self.latest if each.report == report), Notice(report))
        return type(self)(self.marks | mark(place), self.made + 1, (*self.latest[-1:], notice))


NO_FILE = File()


@dataclass(frozen=True, slots=True)
class Bulletin:
    posted: Pages[Posted] = field(default_factory=Pages)
    by_ship: Mapping[str, File] = field(default_factory=dict)
    withdrawn: Marks = 0
    told: Marks = 0

    def __len__(self) -> int:
        return len(self.posted)

    @property
    def current(self) -> Marks:
        """Those of the ships that are still in the tally."""
        return mark(len(self)) - 1 & ~self.withdrawn

    def about(self, ships: Iterable[str]) -> Marks:
        return reduce(or_, [self.by_ship.get(name, NO_FILE).marks for name in ships], 0)

    def count_made(self, ship: str) -> int:
        return self.by_ship.get(ship, NO_FILE).made

    def count_told(self, ship: str) -> int:
        return (self.about([ship]) & self.told).bit_count()

    def with_reports(self, reports: Sequence[CardReport]) -> Self:
        if not reports:
            return self
        by_ship, posted = dict(self.by_ship), []
        for place, report in enumerate(reports, len(self)):
            ship = report["ship"]
            hers = by_ship[ship] = by_ship.get(ship, NO_FILE).with_report(report, place)
            posted.append(Posted(hers.latest[-1], hers.made))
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
