"""CSV that a spreadsheet opens as it was meant."""

import re
from collections.abc import Iterable, Sequence

from weathergage.messages import Language

Cell = str | float | None

FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")
AS_WRITTEN = "'"
"""Before a cell, it says that what follows is plain text."""
NEEDS_QUOTES = re.compile(r'[,;\t"\r\n]')
"""A spreadsheet may split on more marks than ours. `csv.writer` would quote only for ours."""
INNER_FORMULA = re.compile(r"""(?<=[,;\t\r\n])(?='*"*[-=+@])""")
"""One that splits only on the other mark ignores our quotes, and would begin a cell here."""
INNER_GUARD = re.compile(r"""(?<=[,;\t\r\n])'(?='*"*[-=+@])""")


def as_csv(rows: Iterable[Sequence[Cell]], language: Language) -> bytes:
    """Text never becomes a formula. Numbers, negative ones too, stay numbers.

    Where decimals follow a comma, a spreadsheet expects semicolons, and takes 1.5 for a date.
    """
    mark = language.decimal_mark
    delimiter = ";" if mark == "," else ","
    lines = (delimiter.join(_write_cell(cell, mark) for cell in row) + "\r\n" for row in rows)
    return "".join(lines).encode("utf-8-sig")  # Without the mark, Excel assumes a code page.


def drop_inner_guards(text: str) -> str:
    """A cell of our CSV, without the apostrophes that were put inside it."""
    return INNER_GUARD.sub("", text)


def _write_cell(cell: Cell, decimal_mark: str) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else str(cell).replace(".", decimal_mark)
    if cell.replace(decimal_mark, "", 1).isdigit():  # Quoted, it might be taken for text.
        return cell
    text = AS_WRITTEN + cell if cell.startswith(FORMULA_SIGNS) else cell
    text = INNER_FORMULA.sub(AS_WRITTEN, text)
    return '"' + text.replace('"', '""') + '"' if NEEDS_QUOTES.search(text) else text
