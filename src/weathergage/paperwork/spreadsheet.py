"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable, Sequence

from babel.numbers import get_decimal_symbol

from weathergage.messages import Language

Cell = str | float | None

FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
AS_WRITTEN = "'"
"""Before a cell, it says that what follows is plain text."""


def as_csv(rows: Iterable[Sequence[Cell]], language: Language) -> bytes:
    """Text never becomes a formula. Numbers, negative ones too, stay numbers.

    Where decimals follow a comma, a spreadsheet expects semicolons, and takes 1.5 for a date.
    """
    text, mark = io.StringIO(), find_decimal_mark(language)
    writer = csv.writer(text, delimiter=";" if mark == "," else ",")
    writer.writerows([_write_cell(cell, mark) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel assumes a code page.


def find_decimal_mark(language: Language) -> str:
    return get_decimal_symbol(language.locale)


def _write_cell(cell: Cell, decimal_mark: str) -> Cell:
    if isinstance(cell, float):
        return str(cell).replace(".", decimal_mark)
    return AS_WRITTEN + cell if isinstance(cell, str) and cell.startswith(FORMULA_SIGNS) else cell
