"""Text in columns: CSV, TSV and their like."""

import csv
import io
import re
from itertools import islice

from weathergage.paperwork.lists.headings import fields_in
from weathergage.paperwork.lists.sheet import MOST_COLUMNS, Sheet, SheetRow, filled_rows
from weathergage.paperwork.spreadsheet import drop_inner_guards

SEPARATORS = ",;\t|:~"
SEARCHED_FOR_HEADINGS = 50_000
EXCELS_HINT = re.compile(r'\A\s*?"?sep=([^"\w\n])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
GAP = re.compile(r" {2,}")


def read_delimited(text: str) -> Sheet:
    text = re.sub(r"\r\r?\n|[\r\x85\u2028]", "\n", text)
    if hint := EXCELS_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    else:
        # A wrong separator runs the headings together, so the right one finds most of them.
        opening = text.lstrip()[:SEARCHED_FOR_HEADINGS].split("\n")
        headings = {mark: _count_headings(opening, mark) for mark in SEPARATORS + " "}
        separator = max(headings, key=headings.__getitem__)
        if headings[separator] < 2:
            separator = next((mark for mark in "\t|;" if mark in "".join(opening[:3])), ",")
    mark = separator
    if separator == " " and GAP.search(text):
        mark, text = "\t", GAP.sub("\t", text)
    rows = _parse_quoted(text, mark) or filled_rows(
        enumerate((_split(line, mark) for line in io.StringIO(text)), 1)
    )
    return Sheet(rows, separator=separator)


def _count_headings(lines: list[str], separator: str) -> int:
    if separator == " ":
        # Any title has words in it, so spaces count only where nothing else could divide a line.
        lines = [line for line in lines if not re.search(f"[{SEPARATORS}]", line)]
        return min(2, _count_headings([line.replace(" ", "\t") for line in lines], "\t"))
    split = (line.split(separator, MOST_COLUMNS) for line in lines if separator in line)
    return max((len(fields_in(cells)) for cells in islice(split, 200)), default=0)


def _parse_quoted(text: str, separator: str) -> list[SheetRow] | None:
    """None if a quotation mark typed by hand would swallow the ships that follow it."""
    lines = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        rows = filled_rows(enumerate(([*map(drop_inner_guards, line)] for line in lines), 1))
    except csv.Error:
        return None
    a_figures_cell = re.compile(rf"{re.escape(separator)}\d+{re.escape(separator)}")
    of_several_lines = (cell for row in rows for cell in row.cells if "\n" in cell)
    return None if any(map(a_figures_cell.search, of_several_lines)) else rows


def _split(line: str, separator: str) -> list[str]:
    """One line, in which a quotation mark counts only if another closes the cell."""
    if not line.strip():
        return []
    mark = re.escape(separator)
    cells = re.finditer(rf' *+(?:"(.{{0,500}}?)" *|([^{mark}]*))(?:{mark}|$)', line.rstrip("\n"))
    return [cell[2] or (cell[1] or "").replace('""', '"') for cell in islice(cells, MOST_COLUMNS)]
