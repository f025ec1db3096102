"""A set of places in a log, as the bits of a number: `&` and `|` search a whole log at once."""

from collections.abc import Iterator
from typing import TypeAlias

from weathergage.pratt.tally.pages import PAGE

Marks: TypeAlias = int


def mark(place: int) -> Marks:
    return 1 << place


def is_marked(marks: Marks, place: int) -> bool:
    return bool(marks >> place & 1)


def places(marks: Marks) -> Iterator[int]:
    """In order."""
    while marks:
        lowest = marks & -marks
        yield lowest.bit_length() - 1
        marks ^= lowest


def last_place(marks: Marks) -> int:
    return marks.bit_length() - 1


def from_place(place: int) -> Marks:
    """That place, and every one after it."""
    return -1 << place


def on_page(marks: Marks, page: int) -> Marks:
    """Counted from the top of that page."""
    return marks >> page * PAGE & ~from_place(PAGE)
