"""CSV that a spreadsheet opens as it was meant."""

import re
from collections.abc import Iterable, Sequence

from babel.numbers import get_decimal_symbol

from weathergage.messages import Language

Cell = str | float | None

FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
AS_WRITTEN = "'"
"""Before a cell, it says that what follows is plain text."""
NEEDS_QUOTES = re.compile(r'[,;\t"\r\n]')
"""A spreadsheet may split on more marks than ours. `csv.writer` would quote only for ours."""


def as_csv(rows: Iterable[Sequence[Cell]], language: Language) -> bytes:
    """Text never becomes a formula. Numbers, negative ones too, stay numbers.

    Where decimals follow a comma, a spreadsheet expects semicolons, and takes 1.5 for a date.
    """
    mark = find_decimal_mark(language)
    delimiter = ";" if mark == "," else ","
    lines = (delimiter.join(_write_cell(cell, mark) for cell in row) + "\r\n" for row in rows)
    return "".join(lines).encode("utf-8-sig")  # Without the mark, Excel assumes a code page.


def find_decimal_mark(language: Language) -> str:
    return get_decimal_symbol(language.locale)


def _write_cell(cell: Cell, decimal_mark: str) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else str(cell).replace(".", decimal_mark)
    if cell.replace(decimal_mark, "", 1).isdigit():  # Quoted, it might be taken for text.
        return cell
    text = AS_WRITTEN + cell if cell.startswith(FORMULA_SIGNS) else cell
    return '"' + text.replace('"', '""') + '"' if NEEDS_QUOTES.search(text) else text
