"""Ship lists as hobbyists keep them. A file becomes sheets, a sheet tables, and a row ships."""

import re
from collections import Counter
from typing import NamedTuple

from weathergage.messages import Message, Text, quote, t
from weathergage.paperwork.lists.delimited import read_delimited
from weathergage.paperwork.lists.encoding import decode
from weathergage.paperwork.lists.rows import ships_by_row
from weathergage.paperwork.lists.sheet import Sheet, TooMany, Unreadable
from weathergage.paperwork.lists.tables import tables_in, what_is_missing
from weathergage.paperwork.report import Report
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import MOST_SHIPS_LISTED, Ship, read_ships
from weathergage.shapes import parse_json

LARGEST_LIST = 5 * 1024 * 1024
ZIP = b"PK\x03\x04"
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": t(
        "it is an old Excel workbook, or one with a password. Save the list as XLSX or CSV"
    ),
    b"%PDF": t("it is a PDF. Save the list as XLSX or CSV"),
    b"{\\rtf": t("it is a word processor's document. Save the list as XLSX or CSV"),
}
# JSON allows no comment or code fence before it, but a file with one was still meant as JSON.
PREAMBLE = r"(?:\s+|(?://|#|```).*|/\*(?s:.*?)\*/)*+"
JSON = re.compile(PREAMBLE + r'(?:\{\s*(?:["}]|//|$)|\[\s*(?:[{\]]|//|$))')


class ShipList(NamedTuple):
    ships: list[Ship]
    notes: list[Message]


def read_ship_list(raw: bytes, what: Text, rules: RuleBook) -> ShipList:
    """CSV, TSV, XLSX or ships' JSON, told apart by content. `what` is the file's name, if any."""
    report = Report()
    try:
        for signature, reason in OTHER_FORMATS.items():
            if raw.startswith(signature):
                raise Unreadable(reason)
        text = None if raw.startswith(ZIP) else decode(raw, report)
        if text and (JSON.match(text) or str(what).lower().endswith(".json")):
            return ShipList(read_ships(parse_json(text, what)), report.notes)
        if len(raw) > LARGEST_LIST:
            raise Unreadable(t("it is larger than the limit of 5 MB"))
        sheets = _workbook(raw, report) if text is None else [read_delimited(text)]
        ships = _ships(sheets, rules, report)
    except Unreadable as trouble:
        raise trouble.within(
            t("Cannot read {what}: {reason}.", what=what, reason=trouble.message)
        ) from None
    report.refuse_if_faulty(what)
    for name, times in Counter(ship.name for ship in ships).items():
        if times > 1:
            report.note(t("Names used more than once: {instances}."), name)
    return ShipList(ships, report.notes)


def _workbook(raw: bytes, report: Report) -> list[Sheet]:
    # openpyxl takes longer to load than most lists take to read.
    from weathergage.paperwork.lists.workbook import read_workbook

    return read_workbook(raw, report)


def _ships(sheets: list[Sheet], rules: RuleBook, report: Report) -> list[Ship]:
    ships: list[Ship] = []
    entries, has_headings = 0, False
    for sheet in sheets:
        entries_before = entries
        for table in tables_in(sheet, report):
            has_headings = True
            for sisters in ships_by_row(table, rules, report):
                ships += sisters
                entries += len(sisters) or 1
                if entries > MOST_SHIPS_LISTED:
                    raise TooMany
        if entries == entries_before and sheet.rows:
            report.note(
                t("Sheets ignored, having no ships under Name, Tons and Speed: {instances}."),
                quote(sheet.title),
            )
    if not entries:
        raise Unreadable(
            t("it has headings but no ships") if has_headings else _no_headings(sheets)
        )
    return ships


def _no_headings(sheets: list[Sheet]) -> Message:
    if not any(sheet.rows for sheet in sheets):
        return t("it is empty")
    return next(
        filter(None, map(what_is_missing, sheets)),
        t(
            "it is not a ship list, which needs a row of headings with Name, Tons and "
            "Speed among them"
        ),
    )
