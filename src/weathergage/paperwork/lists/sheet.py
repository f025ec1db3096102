"""Rows of text, whatever kind of file they came from."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from weathergage.game import Refusal
from weathergage.pratt.ship import MOST_SHIPS_LISTED
from weathergage.shapes import quote

MOST_COLUMNS = 256
MOST_ROWS = 3 * MOST_SHIPS_LISTED  # Room for titles and notes among the ships.


class Unreadable(Refusal):
    """A fault of the whole file. The message follows "Cannot read FILE:"."""


class TooMany(Unreadable):
    def __init__(self) -> None:
        super().__init__(f"a list holds at most {MOST_SHIPS_LISTED:,} ships. Split it in parts")


class Spoilt(str):
    """A cell whose value is lost. Its text says how, and is a fault only if the cell is needed."""


class SheetRow(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if 0 <= index < len(self.cells) else ""


class Sheet(NamedTuple):
    """`title` is given only where a workbook has several sheets. Blank rows are left out."""

    rows: list[SheetRow]
    title: str = ""
    separator: str = ""

    def place(self, row: SheetRow, column: int | None = None) -> str:
        sheet = f"sheet {quote(self.title)}, " if self.title else ""
        across = "" if column is None else f", column {column_letters(column)}"
        return f"{sheet}row {row.number}{across}"


def filled_rows(lines: Iterable[Sequence[str]]) -> list[SheetRow]:
    numbered = (
        SheetRow(number, [_trim(cell) for cell in cells[:MOST_COLUMNS]])
        for number, cells in enumerate(lines, 1)
        if "".join(cells).strip()
    )
    rows = list(islice(numbered, MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise TooMany
    return rows


def column_letters(index: int) -> str:
    """As a spreadsheet names its columns: A to Z, then AA."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def _trim(cell: str) -> str:
    return cell if isinstance(cell, Spoilt) else cell.strip().strip("\ufeff\u200b\0\x1a")
