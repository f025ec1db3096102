"""A tally's entries, indexed so that finding or changing a few never means reading them all."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Any, Literal, TypeAlias
from zlib import crc32

from weathergage.pratt.tally.accounts import ON_A_CARD, Account, ships_named_by
from weathergage.pratt.tally.events import EntryType, TallyEntry
from weathergage.pratt.tally.marks import Marks, is_marked, mark, places
from weathergage.pratt.tally.pages import PAGE, Pages
from weathergage.pratt.tally.undos import Undos

Kind: TypeAlias = EntryType | Literal["void", "early"]

NO_ACCOUNT = Account()


@dataclass(frozen=True, slots=True)
class Line:
    entry: TallyEntry
    """An undo's own `undone` is not kept up: ask the log."""
    words: dict[Any, Any] = field(default_factory=dict, compare=False)
    """Wording is slow, so the view leaves here whatever it has made of the entry."""


@dataclass(frozen=True, slots=True)
class Log:
    """Entry 1 is at place 0."""

    lines: Pages[Line] = field(default_factory=Pages)
    undos: Undos = field(default_factory=Undos)
    kinds: Mapping[Kind, Marks] = field(default_factory=dict)
    periods: Pages[Marks] = field(default_factory=Pages)
    labels: Pages[Marks] = field(default_factory=Pages)
    """By `_find_bin` the label."""
    accounts: Mapping[str, Account] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.lines)

    def at(self, place: int) -> TallyEntry:
        entry, undone = self.lines[place].entry, is_marked(self.undos.undone, place)
        return entry if entry["undone"] == undone else {**entry, "undone": undone}

    def pick(self, marks: Marks) -> Iterator[TallyEntry]:
        """Oldest first."""
        return map(self.at, places(marks))

    def find(self, name: int | str) -> TallyEntry | None:
        """By its number, or the first with a label."""
        if isinstance(name, int):
            return self.at(name - 1) if 1 <= name <= len(self) else None
        alike = places(self.labels.get(_find_bin(name), 0))
        return next((self.at(at) for at in alike if self.lines[at].entry["label"] == name), None)

    def account(self, ship: str) -> Account:
        return self.accounts.get(ship, NO_ACCOUNT)

    def naming(self, ship: str) -> Marks:
        account = self.account(ship)
        return account.by | account.target

    def of_kind(self, *kinds: Kind) -> Marks:
        return reduce(or_, [self.kinds.get(kind, 0) for kind in kinds])

    def standing(self, *types: EntryType) -> Marks:
        """Those that are neither undone nor void, whether or not they have taken effect."""
        return self.of_kind(*types) & ~self.undos.undone & ~self.of_kind("void")

    def in_period(self, period: int) -> Marks:
        return self.periods.get(period, 0)

    def from_period(self, period: int) -> Marks:
        return reduce(or_, self.periods.since(max(0, period)), 0)

    def changed_since(self, earlier: "Log") -> Marks:
        return sum(map(mark, self.lines.differences(earlier.lines)))

    def with_entries(self, new_or_revised: Iterable[TallyEntry]) -> "Log":
        """Each entry may come only once."""
        if not (fresh := {place_of(entry): Line(entry) for entry in new_or_revised}):
            return self
        index, undos = _Reindexing(self), self.undos
        lines = self.lines.revised(fresh, next(iter(fresh.values())))
        for place, line in fresh.items():
            if place < len(self):
                index.post(self.lines[place].entry, -1)
            elif line.entry["type"] == "undo":
                undos = undos.with_undo(place, lambda undo: lines[undo].entry["undoes"] - 1)
            index.post(line.entry, 1)
        return index.finish(lines, undos)


class _Reindexing:
    """The changes to a log's indexes, as entries are put in and taken out."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._kinds: defaultdict[Kind, Marks] = defaultdict(int, log.kinds)
        self._periods: dict[int, Marks] = {}
        self._labels: dict[int, Marks] = {}
        self._accounts: dict[str, Account] = {}

    def post(self, entry: TallyEntry, times: Literal[1, -1]) -> None:
        log, bit, period = self._log, mark(place_of(entry)), entry["period"]
        self._kinds[entry["type"]] ^= bit
        if is_void(entry):
            self._kinds["void"] ^= bit
        if entry.get("early"):
            self._kinds["early"] ^= bit
        self._periods[period] = self._periods.get(period, log.in_period(period)) ^ bit
        if "label" in entry:
            number = _find_bin(entry["label"])
            self._labels[number] = self._labels.get(number, log.labels.get(number, 0)) ^ bit
        for name in set(ships_named_by(entry)):
            by, target, periods = self._accounts.get(name) or log.account(name)
            account = Account(
                by ^ bit if entry.get("by") == name else by,
                target ^ bit if entry.get("target") == name else target,
                periods,
            )
            if counts_on_a_card(entry):
                account = account.with_sums(account.sums_in(period).with_entry(name, entry, times))
            self._accounts[name] = account

    def finish(self, lines: Pages[Line], undos: Undos) -> Log:
        log = self._log
        return Log(
            lines,
            undos,
            dict(self._kinds),
            log.periods.revised(self._periods, 0),
            log.labels.revised(self._labels, 0),
            {**log.accounts, **self._accounts} if self._accounts else log.accounts,
        )


def place_of(entry: TallyEntry) -> int:
    return entry["entry"] - 1


def is_void(entry: TallyEntry) -> bool:
    return entry.get("missed", False) or entry.get("unfired", False)


def counts_on_a_card(entry: TallyEntry) -> bool:
    """Once its period has been ended."""
    return entry["type"] in ON_A_CARD and not entry["undone"] and not is_void(entry)


def _find_bin(label: str) -> int:
    return crc32(label.encode(errors="replace")) % PAGE
