"""A file read as far as it can be: as sheets, then tables, then rows, each with its remarks."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from weathergage.game import Refusal
from weathergage.messages import Text, quote, t
from weathergage.paperwork.lists.delimited import read_delimited
from weathergage.paperwork.lists.postings import post_ships
from weathergage.paperwork.lists.row import Row
from weathergage.paperwork.lists.rows import read_rows
from weathergage.paperwork.lists.sheet import TOO_MANY, Sheet, Unreadable
from weathergage.paperwork.lists.tables import Choices, SheetTable, find_tables
from weathergage.paperwork.lists.words import is_a_figure
from weathergage.paperwork.report import Report
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import MOST_SHIPS_LISTED, Ship, read_ship, read_ships
from weathergage.shapes import parse_json
from weathergage.text_files import decode

LARGEST_LIST = 5 * 1024 * 1024
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
BETWEEN_TABLES = "\x1d"  # As the page sends those that were pasted together.
MOST_TABLES_PASTED = 20
DOCUMENTS = (b"%PDF", b"{\\rtf")
# JSON allows no comment or code fence before it, but a file with one was still meant as JSON.
PREAMBLE = r"(?:\s+|(?://|#|```).*|/\*(?s:.*?)\*/)*+"
JSON = re.compile(PREAMBLE + r'(?:\{\s*(?:["}]|/[/*]|#|$)|\[\s*(?:[{\]]|/[/*]|#|$))')
NO_SHIPS_IN_SHEET = t("Sheets ignored, having no ships under Name, Tons and Speed: {instances}.")


@contextmanager
def reading(what: Text) -> Iterator[None]:
    try:
        yield
    except Unreadable as trouble:
        said = t("Cannot read {what}: {reason}.", what=what, reason=trouble.message)
        raise trouble.within(said) from None


def open_list(raw: bytes, what: Text, report: Report) -> tuple[list[Sheet], Any]:
    """Its sheets, or else its JSON. The kind of file is told by its content."""
    if raw.startswith(DOCUMENTS):
        raise Unreadable(
            t("it is a PDF or a word processor's document. Paste its table into a spreadsheet")
        )
    text, report.remarks = ("", []) if raw.startswith(WORKBOOKS) else decode(raw, what)
    if JSON.match(text) or (text and str(what).lower().endswith(".json")):
        return [], parse_json(text, what)
    if len(raw) > LARGEST_LIST:
        raise Unreadable(t("it is larger than the limit of 5 MB"))
    if raw.startswith(WORKBOOKS):
        # Its libraries take longer to load than most lists take to read.
        from weathergage.paperwork.lists.workbook import read_workbook

        sheets = read_workbook(raw, report)
    else:
        sheets = [*map(read_delimited, text.split(BETWEEN_TABLES, MOST_TABLES_PASTED))]
        if len(sheets) > 1:
            sheets = [sheet._replace(title=str(at)) for at, sheet in enumerate(sheets, 1)]
    if not any(sheet.rows for sheet in sheets):
        raise Unreadable(t("it is empty"))
    return sheets, None


def read_sound_ships(data: Any, report: Report) -> list[Ship]:
    """From JSON. The faults of the others are reported."""
    ships: list[Ship] = []
    if not isinstance(data, list) or not 1 < len(data) <= MOST_SHIPS_LISTED:
        return read_ships(data)
    for number, ship in enumerate(data, 1):
        try:
            ships.append(read_ship(ship, number))
        except Refusal as refusal:
            report.faults.append(refusal.message)
    return ships


def read_tables(
    sheets: list[Sheet],
    rules: RuleBook,
    report: Report,
    chosen: Mapping[int, Choices] | None = None,
) -> list[tuple[int, SheetTable, list[Row]]]:
    """Each with its sheet's place. `chosen` is None where nobody can say what a column holds."""
    found = _find_tables(sheets, chosen)
    used, entries = {at for at, table in found if table.rows}, 0
    for at, sheet in enumerate(sheets):
        if sheet.rows and sheet.title and at not in used:
            report.note(NO_SHIPS_IN_SHEET, quote(sheet.title))
    tables = []
    for at, table in found:
        rows = []
        for row in read_rows(table, rules):
            rows.append(row)
            if (entries := entries + (len(row.ships) or bool(row.faults))) > MOST_SHIPS_LISTED:
                raise Unreadable(TOO_MANY)
        tables.append((at, table, rows))
    post_ships([row for *_, rows in tables for row in rows], report)
    return tables


def _find_tables(
    sheets: list[Sheet], chosen: Mapping[int, Choices] | None
) -> list[tuple[int, SheetTable]]:
    """One that lacks headings is given if they can be chosen, or if there is no other."""
    found, lacking = [], []
    for at, sheet in enumerate(sheets):
        choices = (chosen or {}).get(at, {})
        tables = [(at, table) for table in find_tables(sheet, choices)]
        if not tables:
            lacking += [(at, table) for table in find_tables(sheet, choices, at_any_cost=True)]
            has_figures = any(sum(map(is_a_figure, row.cells)) > 1 for row in sheet.rows)
            tables = lacking[-1:] if has_figures and chosen is not None else []
        found += tables
    return found or [max(lacking, key=lambda each: (len(each[1].columns), len(each[1].rows)))]
