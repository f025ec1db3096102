"""A long sequence that is cheap to copy with a change, since the copies share their other pages."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, compress, count
from operator import is_not
from typing import Generic, TypeVar

Item = TypeVar("Item")

PAGE = 64


@dataclass(frozen=True, slots=True)
class Pages(Generic[Item]):
    pages: tuple[tuple[Item, ...], ...] = ()

    def __len__(self) -> int:
        return (len(self.pages) - 1) * PAGE + len(self.pages[-1]) if self.pages else 0

    def __iter__(self) -> Iterator[Item]:
        return chain.from_iterable(self.pages)

    def __getitem__(self, place: int) -> Item:
        return self.pages[place // PAGE][place % PAGE]

    def get(self, place: int, blank: Item) -> Item:
        return self[place] if place < len(self) else blank

    def since(self, place: int) -> Iterator[Item]:
        return (self[later] for later in range(place, len(self)))

    def differences(self, earlier: "Pages[Item]") -> Iterator[int]:
        """The places that are new, or hold another object than they did."""
        for number, (was, now) in enumerate(zip(earlier.pages, self.pages, strict=False)):
            if was is not now:
                yield from compress(count(number * PAGE), map(is_not, was, now))
        yield from range(len(earlier), len(self))

    def extended(self, items: Iterable[Item]) -> "Pages[Item]":
        if not (added := tuple(items)):
            return self
        whole = len(self) // PAGE
        rest = (*chain(*self.pages[whole:]), *added)
        fresh = (rest[first : first + PAGE] for first in range(0, len(rest), PAGE))
        return Pages((*self.pages[:whole], *fresh))

    def revised(self, changes: Mapping[int, Item], blank: Item) -> "Pages[Item]":
        """A change beyond the end lengthens it, with blanks between."""
        if not changes:
            return self
        pages = [*self.extended([blank] * (max(changes) + 1 - len(self))).pages]
        opened = {number: list(pages[number]) for number in {place // PAGE for place in changes}}
        for place, item in changes.items():
            opened[place // PAGE][place % PAGE] = item
        for number, page in opened.items():
            pages[number] = tuple(page)
        return Pages(tuple(pages))
