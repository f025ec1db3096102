"""Titles, prose and tables for a sheet to read, as lines that go one under another."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from weathergage.messages import Message, Text, Value
from weathergage.paperwork.printing.lettering import (
    BODY,
    HEADING,
    LABEL,
    STRONG,
    TINT,
    TITLE,
    Style,
    set_name,
)
from weathergage.paperwork.printing.pen import LEFT, OUTLINE, RIGHT, Pen
from weathergage.paperwork.printing.press import Piece, Press

LEAST_MARGIN, GREATEST_MARGIN = 74, 110
ROW = 12
CELL_PADDING = 3


class Column(NamedTuple):
    """Its `share` of the width is against the other columns'."""

    heading: Text
    share: float
    align: float = LEFT


class Total(tuple[Value, ...]):
    """A row of a table that sums those above it."""

    __slots__ = ()


class Blocks:
    TITLE_HEIGHT = 38

    def __init__(self, press: Press) -> None:
        self.width = press.room[0]
        self.say = press.language.say

    def title(self, title: Text, sheet: Text, reader: Text) -> Piece:
        """What the battle is called, what this sheet is, and who may read it."""
        name, style = set_name(self.say(title), TITLE.size)
        stamp = STRONG.width(self.say(reader)) + 16

        def draw(pen: Pen) -> None:
            pen.text(0, 16, name, style, room=self.width - stamp - 12)
            pen.text(0, 31, sheet, HEADING, room=self.width)
            pen.box((self.width - stamp, 1), (stamp, 19), OUTLINE)
            pen.text(self.width - 8, 13.5, reader, STRONG, RIGHT)

        return Piece(self.width, self.TITLE_HEIGHT, draw)

    def heading(self, text: Text) -> Piece:
        def draw(pen: Pen) -> None:
            pen.text(0, 16, text, HEADING, room=self.width)
            pen.line((0, 20), (self.width, 20))

        return Piece(self.width, 23, draw, room_below=3 * ROW)

    def space(self, height: float) -> Piece:
        return Piece(self.width, height, lambda _: None)

    def paragraph(self, text: Text, style: Style = BODY) -> Iterator[Piece]:
        return self._lines("", text, style, 0)

    def terms(self, terms: Mapping[Message, Text], style: Style = BODY) -> Iterator[Piece]:
        """Paragraphs, each with its name in the margin."""
        widths = (STRONG.width(self.say(name)) + 4 for name in terms)
        indent = min(max([LEAST_MARGIN, *widths]), GREATEST_MARGIN)
        for name, text in terms.items():
            yield from self._lines(name, text, style, indent)

    def table(self, columns: Sequence[Column], rows: Iterable[Sequence[Value]]) -> Iterator[Piece]:
        """Its headings are repeated on each page that it runs on to."""
        headings = [column.heading for column in columns]
        top = Piece(self.width, ROW, partial(self._draw_row, columns, headings, LABEL, False), ROW)
        yield top
        for number, row in enumerate(rows):
            style = STRONG if isinstance(row, Total) else BODY
            draw = partial(self._draw_row, columns, row, style, number % 2 == 0)
            yield Piece(self.width, ROW, draw, heading=top)

    def _lines(self, name: Text, text: Text, style: Style, indent: float) -> Iterator[Piece]:
        def draw(margin: Text, line: str, pen: Pen) -> None:
            if margin:
                pen.text(0, style.size, margin, STRONG._replace(size=style.size), room=indent - 4)
            pen.text(indent, style.size, line, style, room=self.width - indent)

        for number, line in enumerate(style.wrap(self.say(text), self.width - indent)):
            yield Piece(self.width, style.leading, partial(draw, "" if number else name, line))
        yield self.space(3)._replace(room_below=-3)  # It must never begin a page by itself.

    def _draw_row(
        self, columns: Sequence[Column], row: Sequence[Value], style: Style, shaded: bool, pen: Pen
    ) -> None:
        if shaded:
            pen.box((0, 0), (self.width, ROW), None, TINT)
        left, unit = 0.0, self.width / sum(column.share for column in columns)
        for (_, share, align), cell in zip(columns, row, strict=False):
            room = share * unit - 2 * CELL_PADDING
            pen.label(left + CELL_PADDING + align * room, 9, cell, style, align, room=room)
            left += share * unit
