"""Finding the tables in a sheet: which rows are headings, and which are under them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from weathergage.messages import Message, either, joined, quote, t
from weathergage.paperwork.lists.columns import Column, columns_of
from weathergage.paperwork.lists.headings import (
    GUN_FIELDS,
    LONGEST_HEADING,
    PLATES,
    all_known,
    fields_in,
    meant,
    read_heading,
    words_of,
)
from weathergage.paperwork.lists.sheet import Sheet, SheetRow
from weathergage.paperwork.lists.words import is_a_figure, stands_for
from weathergage.paperwork.report import Report

REQUIRED = {"name": "Name", "tons": "Tons", "speed": "Speed"}


class ShipList(NamedTuple):
    """`columns` are by field and battery. Where a key has several, they say the same thing."""

    sheet: Sheet
    titles: list[str]
    columns: dict[tuple[str, int | None], list[Column]]
    rows: list[SheetRow]


class Header(NamedTuple):
    start: int
    end: int
    titles: list[str]


def tables_in(sheet: Sheet, report: Report) -> Iterator[ShipList]:
    """A sheet may have a table for each navy, each under headings of its own."""
    headers = [*_headers(sheet.rows), Header(len(sheet.rows), 0, [])]
    for row in sheet.rows[: headers[0].start] if headers[1:] else ():
        note_ignored(sheet, row, report)
    for header, following in pairwise(headers):
        rows = sheet.rows[header.end : following.start]
        yield ShipList(sheet, header.titles, columns_of(header.titles, rows, report), rows)


def what_is_missing(sheet: Sheet) -> Message | None:
    """What the row that is most like a row of headings lacks, if any is much like one."""
    row = max(sheet.rows[:200], key=lambda row: len(fields_in(row.cells)), default=None)
    if row is None or len(fields := fields_in(row.cells)) < 2:
        return None
    missing = either(title for field, title in REQUIRED.items() if field not in fields)
    found = joined(quote(cell) for cell in row.cells[:30] if cell)
    return t(
        "{place} has no column for {missing}. Its headings are {headings}",
        place=sheet.place(row),
        missing=missing,
        headings=found,
    )


def note_ignored(sheet: Sheet, row: SheetRow, report: Report) -> None:
    words = " ".join(filter(None, row.cells))
    if any(map(str.isalnum, words)):
        report.note(
            t("Rows ignored, as they hold no ship: {instances}."),
            joined([sheet.place(row), quote(words)]),
        )


def _headers(rows: list[SheetRow]) -> Iterator[Header]:
    end = 0
    for start, row in enumerate(rows):
        if start < end or sum(map(is_a_figure, row.cells[:8])) > 1 or not fields_in(row.cells):
            continue
        below = rows[start + 1].cells if start + 1 < len(rows) else []
        choices = [(2, _merge_headings(row.cells, below))] if _goes_under(row.cells, below) else []
        for depth, titles in [*choices, (1, row.cells)]:
            if len(fields_in(titles)) > 1 and REQUIRED.keys() <= fields_in(
                list(map(meant, titles))
            ):
                end = start + depth
                yield Header(start, end, titles)
                break


def _goes_under(upper: list[str], lower: list[str]) -> bool:
    """Whether a row holds the units, or the second halves, of the headings above it."""
    if sum(map(bool, upper)) < 2 and next(filter(None, upper)) == upper[0]:
        return False
    filled = [cell for cell in lower if any(map(str.isalnum, cell))]
    known = sum(len(cell) < LONGEST_HEADING and all_known(words_of(cell)) for cell in filled)
    if known == 1 and lower[0] and len(filled) == 1:
        return False
    repeated = REQUIRED.keys() <= fields_in(upper) & fields_in(lower)
    return 2 * known > len(filled) and not repeated and not any(map(is_a_figure, filled))


def _merge_headings(upper: list[str], lower: list[str]) -> list[str]:
    """Two rows of headings as one. "Armour (mm)" reaches over the blanks to its right."""
    titles, group, kind = [], "", None
    for position in range(max(len(upper), len(lower))):
        above, below = (SheetRow(0, cells).cell(position) for cells in (upper, lower))
        below = "" if stands_for(below) == "ditto" and below != '"' else below
        both = f"{above or group} {below}".strip()
        if above or not below:
            group, kind = above, _kind(both)
        elif _kind(both) != kind:
            both, group = below, ""
        readable = (title for title in (both, below, above) if read_heading(title))
        titles.append(next(readable, both) if above or below else "")
    return titles


def _kind(title: str) -> tuple[str, ...] | None:
    heading = read_heading(title)
    kinds = (PLATES, (*GUN_FIELDS, "turrets"), ("length", "beam"))
    return next((kind for kind in kinds if heading and heading.field in kind), None)
