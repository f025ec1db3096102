"""Finding the tables in a sheet: which rows are headings, and which are under them."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from weathergage.messages import Message, either, joined, quote, t
from weathergage.paperwork.lists.columns import Column, Columns, assign_columns
from weathergage.paperwork.lists.headings import (
    GUN_FIELDS,
    PLATES,
    Heading,
    correct_slips,
    fields_in,
    is_all_known,
    read_heading,
)
from weathergage.paperwork.lists.sheet import Sheet, SheetRow
from weathergage.paperwork.lists.titles import MEANINGS
from weathergage.paperwork.lists.words import is_a_figure, means

REQUIRED = {"name": {"name"}, "tons": {"tons"}, "speed": {"speed", "machinery"}}
COUNTED = {"tubes", "torpedoes", "aa"}  # Under these, "Calibre" is not that of a battery.

Choices = Mapping[int, Mapping[int, Heading | None]]
"""What a sheet's columns were said to be, by their row of headings and then their place."""


class SheetTable(NamedTuple):
    """`above` are the rows before a sheet's first table. A table with no headings has row 0."""

    sheet: Sheet
    above: list[SheetRow]
    titles: SheetRow
    columns: Columns
    rows: list[SheetRow]

    @property
    def by_position(self) -> dict[int, Column]:
        """The columns that are read."""
        return {column.position: column for rivals in self.columns.values() for column in rivals}

    @property
    def lack(self) -> Message | None:
        """Why no ship can be read from it, if none can."""
        missing = _list_missing({field for field, _ in self.columns})
        if not missing:
            return None
        if len(missing) == len(REQUIRED) or not self.titles.number:
            return t("it is not a ship list without headings for Name, Tons and Speed")
        lacking = t("{place} has no column for {missing}. Its headings are {found}")
        place = self.sheet.place(self.titles)
        found = joined(quote(cell) for cell in self.titles.cells[:30] if cell)
        return lacking.given(place=place, missing=either(missing), found=found)


class Header(NamedTuple):
    start: int
    end: int
    titles: SheetRow


def find_tables(sheet: Sheet, chosen: Choices, at_any_cost: bool = False) -> Iterator[SheetTable]:
    """A sheet may have a table for each navy, each under headings of its own."""
    headers = [_find_likeliest_header(sheet.rows)] if at_any_cost else [*_find_headers(sheet.rows)]
    for header, following in pairwise([*headers, Header(len(sheet.rows), 0, SheetRow(0, []))]):
        rows, titles = sheet.rows[header.end : following.start], header.titles
        width = max(len(row.cells) for row in [titles, *rows])
        padded = [titles.cell(position) for position in range(width)]
        columns = assign_columns(padded, rows, chosen.get(titles.number, {}))
        above = sheet.rows[: header.start] if header is headers[0] else []
        yield SheetTable(sheet, above, SheetRow(titles.number, padded), columns, rows)


def _list_missing(fields: set[str]) -> list[Message]:
    return [MEANINGS[field] for field, either_of in REQUIRED.items() if not either_of & fields]


def _find_headers(rows: list[SheetRow]) -> Iterator[Header]:
    end = 0
    for start, row in enumerate(rows):
        if start < end or sum(map(is_a_figure, row.cells[:8])) > 2 or not fields_in(row.cells):
            continue
        for header in _read_as_header(rows, start):
            titles = header.titles.cells
            meant = [*map(correct_slips, titles)] if len(fields_in(titles)) > 1 else []
            if not _list_missing(fields_in(meant)):
                end = header.end
                yield header
                break


def _find_likeliest_header(rows: list[SheetRow]) -> Header:
    """So that its owner can see what is lacking, and say what the columns are."""
    wordy = [at for at, row in enumerate(rows[:200]) if not any(map(is_a_figure, row.cells))]
    headers = [next(_read_as_header(rows, at)) for at in wordy]
    known = [header for header in headers if fields_in(header.titles.cells) or not header.start]
    none = Header(0, 0, SheetRow(0, []))
    return max(known, key=lambda header: len(fields_in(header.titles.cells)), default=none)


def _read_as_header(rows: list[SheetRow], start: int) -> Iterator[Header]:
    upper, lower = rows[start], rows[start + 1 : start + 2]
    if lower and _goes_under(upper.cells, lower[0].cells):
        yield Header(start, start + 2, SheetRow(upper.number, _merge_headings(upper, lower[0])))
    yield Header(start, start + 1, upper)


def _goes_under(upper: list[str], lower: list[str]) -> bool:
    """Whether a row holds the units, or the second halves, of the headings above it."""
    filled = [cell for cell in lower if any(map(str.isalnum, cell))]
    if (upper[0] and not any(upper[1:])) or (lower[0] and filled == lower[:1]):
        return False
    repeated = not _list_missing(fields_in(upper) & fields_in(lower))
    mostly_known = 2 * sum(map(is_all_known, filled)) > len(filled)
    is_broken = any(re.search("[a-z]-$", cell) for cell in upper)
    under_a_span = means(lower[0], "ditto") or lower[0] == upper[0] != "" or is_broken
    return (under_a_span or (mostly_known and not repeated)) and not any(map(is_a_figure, filled))


def _merge_headings(upper: SheetRow, lower: SheetRow) -> list[str]:
    """Two rows of headings as one. "Armour (mm)" reaches over the blanks to its right."""
    titles, group, kind = [], "", None
    for position in range(max(len(upper.cells), len(lower.cells))):
        above, below = upper.cell(position), lower.cell(position)
        below = "" if below == above or (means(below, "ditto") and below != '"') else below
        both = f"{above or group} {below}".strip()
        is_not_guns = fields_in([below]) == {"bore"} and fields_in([above or group]) & COUNTED
        if above or not below:
            group, kind = above, _classify(both)
        elif _classify(both) != kind and not is_not_guns:
            both, group = below, ""
        # Under a group's heading, a word that is not understood may change what that means.
        is_a_group = not upper.cell(position + 1) and lower.cell(position + 1)
        halves = [below] if is_a_group and not is_all_known(below) else [below, above]
        readable = filter(read_heading, [both] if is_not_guns else [both, *halves])
        titles.append(next(readable, both) if above or below else "")
    return titles


def _classify(title: str) -> tuple[str, ...] | None:
    heading = read_heading(title)
    kinds = (PLATES, (*GUN_FIELDS, "turrets"), ("length", "beam"))
    return next((kind for kind in kinds if heading and heading.field in kind), None)
