"""One row of a table and one cell of it, as their readers are given them, with what they remark."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import isclose
from typing import NamedTuple, TypeVar

from weathergage.messages import Message, Text, quote, t
from weathergage.paperwork.lists.columns import Column
from weathergage.paperwork.lists.sheet import BadCell, SheetRow, Spoilt
from weathergage.paperwork.lists.tables import SheetTable
from weathergage.paperwork.lists.tokens import Lexer, Token, as_written, flatten, tokenize
from weathergage.paperwork.lists.words import fold_text, means
from weathergage.pratt.scenario import Colour
from weathergage.pratt.ship import Ship

LONGEST_CELL = 1_500
SAME_FIGURE = 0.02  # 76 mm is near enough to 3 inches.
NEVER_CHANGE_THE_POINTS = ("length", "beam", "aa", "layout", "per")
MAY_BE_UNKNOWN = (*NEVER_CHANGE_THE_POINTS, "points", "sisters")
MONTH = r"(?:jan|feb|ma[ryi]|mrz|apr|ju[nl]|aug|sep|o[ck]t|nov|de[cz])"
DATE = rf"\d\d?[-./]\d\d?[-./]\d{{4}}\b|\d{{4}}-\d\d-\d\d|(\d+[-. ]+)?{MONTH}([-. ]+\d+)?$"
NOT_UNDERSTOOD = t("Not understood, and left out")
UNUSED = t("Left out, as not needed")

Value = TypeVar("Value")


class Remark(NamedTuple):
    """A fault or a note, on a cell or else the whole row. `about` picks out some of its words."""

    text: Text
    position: int | None = None
    about: Text | None = None


class Posting(NamedTuple):
    """A ship with no side is in reserve."""

    side: Colour | None = None
    captain: str | None = None


def agree(ours: list[float], theirs: list[float]) -> bool:
    pairs = zip(ours, theirs, strict=False)
    return len(ours) == len(theirs) and all(isclose(*pair, rel_tol=SAME_FIGURE) for pair in pairs)


@dataclass
class Row:
    """`written` is as the list has it, and `source` has what its ditto marks stand for."""

    table: SheetTable
    written: SheetRow
    source: SheetRow
    ships: list[Ship] = field(default_factory=list)
    posting: Posting = field(default_factory=Posting)
    notes: dict[Remark, None] = field(default_factory=dict)
    faults: dict[Remark, None] = field(default_factory=dict)

    def note(self, column: Column | None, text: Message, about: Text | None = None) -> None:
        self.notes[Remark(text, column and column.position, about)] = None

    def fault(self, column: Column, reason: Text) -> None:
        self.faults[Remark(reason, column.position)] = None

    def give_up(self, column: Column, reason: Text) -> None:
        if column.heading.field in NEVER_CHANGE_THE_POINTS:
            self.note(column, t("Left out, as it could not be read"), reason)
        else:
            self.fault(column, reason)

    def disagree(self, column: Column, other: Column) -> None:
        self.give_up(column, t("it disagrees with {heading}", heading=quote(other.title)))

    def text(self, column: Column) -> str:
        return self.source.cell(column.position)

    def columns(self, field: str, battery: int | None = None) -> list[Column]:
        return self.table.columns.get((field, battery), [])

    def filled(self, field: str, battery: int | None = None) -> list[Column]:
        """Its columns that have something to say in this row."""
        blank = ("nothing", "unknown") if field in MAY_BE_UNKNOWN else ("nothing",)
        return [each for each in self.columns(field, battery) if not means(self.text(each), *blank)]

    def read(
        self,
        columns: list[Column],
        reader: Callable[["Cell"], Value | None],
        figures: Callable[[Value], list[float]] = lambda _: [],
    ) -> Value | None:
        """The first value in some columns for one thing, whose `figures` must agree."""
        found: list[tuple[Column, Value]] = []
        for column in columns:
            try:
                if isinstance(text := self.text(column), Spoilt):
                    raise BadCell(text.reason)
                if (value := reader(Cell(self, column, text))) is not None:
                    found.append((column, value))
            except BadCell as trouble:
                self.give_up(column, trouble.message)
        for column, value in found[1:]:
            if not agree(figures(value), figures(found[0][1])):
                self.disagree(column, found[0][0])
        return found[0][1] if found else None


class Cell(NamedTuple):
    row: Row
    column: Column
    text: str

    def note(self, remark: Message, about: Sequence[Token] = ()) -> None:
        self.row.note(self.column, remark, as_written(about, self.text) if about else None)

    def leave_out(self, tokens: Sequence[Token]) -> None:
        known = [word.meanings for word in flatten(tokens) if word.kind in ("word", "noun")]
        if tokens:
            self.note(UNUSED if known and all(known) else NOT_UNDERSTOOD, tokens)

    def fault(self, reason: Message, about: Sequence[Token] = ()) -> BadCell:
        """`reason` may repeat the `{cell}`, or the `{words}` that it is about."""
        return BadCell(reason.given(cell=quote(self.text), words=as_written(about, self.text)))

    def tokens(self, lexer: Lexer) -> list[Token]:
        """Less a spreadsheet's marks for text, and any sign of doubt, which is noted."""
        if len(self.text) > LONGEST_CELL:
            raise self.fault(t("{cell} is too long"))
        if re.match(DATE, fold_text(self.text)):
            raise self.fault(t("{cell} looks like a date that a spreadsheet made. Type it again"))
        if re.match(r"[-−]\.?\d", self.text) and "\n" not in self.text:
            raise self.fault(t("{cell} cannot be negative"))
        tokens = tokenize(re.sub(r"""^(?:'|\+|="(.*)"$)""", r"\1", self.text), lexer)
        if hedges := [token for token in tokens if "hedge" in token.meanings]:
            self.note(t("Taken as exact"))
        return [token for token in tokens if token not in hedges or token.kind == "dash"]
