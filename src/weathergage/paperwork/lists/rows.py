"""Which rows of a table are ships, and which are titles, totals and notes."""

import re
from collections.abc import Iterator
from operator import itemgetter

from weathergage.messages import joined, quote, t
from weathergage.paperwork.lists.columns import Column
from weathergage.paperwork.lists.line import RowReader
from weathergage.paperwork.lists.particulars import read_ships_in
from weathergage.paperwork.lists.sheet import SheetRow, Spoilt
from weathergage.paperwork.lists.tables import ShipList, note_ignored
from weathergage.paperwork.lists.words import fold_text, is_a_figure, stands_for
from weathergage.paperwork.report import Report
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import Ship

COMMENT = re.compile(r"#(?![\dA-Z/]+[!?]?$|\d)|//")
LABELLED_NOTE = re.compile(r"[^\W\d]+(?: [^\W\d]+)?:|\*|(?:last )?(?:updated|revised|compiled)\b")
POINT_AND_THREE = re.compile(r"[1-9]\d{0,2}\.\d{3}\b")
POINT_AND_FEWER = re.compile(r"\d+\.\d\d?\b")


def ships_by_row(table: ShipList, rules: RuleBook, report: Report) -> Iterator[list[Ship]]:
    """An entry for each row that is meant as a ship. That of a faulty row is empty."""
    columns = [column for rivals in table.columns.values() for column in rivals]
    tons = table.columns["tons", None][0]
    has_decimal_tons = any(POINT_AND_FEWER.match(row.cell(tons.position)) for row in table.rows)
    above = SheetRow(0, [])
    for written in table.rows:
        row = _without_dittos(written, above, columns)
        if not _is_a_ship(table, row, columns) or _runs_on(table, written, row, above, columns):
            note_ignored(table.sheet, written, report)
            continue
        line, above = RowReader(table, row, report), row
        if has_decimal_tons and POINT_AND_THREE.match(cell := row.cell(tons.position)):
            line.fault(
                tons,
                t(
                    "{cell} could be thousands or, as elsewhere in this column, decimals. "
                    "Write it with no point",
                    cell=quote(cell),
                ),
            )
        if _is_ditto(written, table.columns["name", None][0]):
            line.fault(table.columns["name", None][0], t("a ship takes one row, and one name"))
        _account_for_strays(line, columns)
        ships = read_ships_in(line, rules)
        report.faults += [fault for _, fault in sorted(line.faults, key=itemgetter(0))]
        yield ships


def _is_ditto(row: SheetRow, column: Column) -> bool:
    return stands_for(row.cell(column.position)) == "ditto"


def _without_dittos(row: SheetRow, above: SheetRow, columns: list[Column]) -> SheetRow:
    cells = list(row.cells)
    for column in columns:
        if above.cells and _is_ditto(row, column):
            cells[column.position] = above.cell(column.position)
    return SheetRow(row.number, cells)


def _runs_on(
    table: ShipList, written: SheetRow, row: SheetRow, above: SheetRow, columns: list[Column]
) -> bool:
    """Whether it is only the lower half of the ship above, whose cells are merged."""
    return _is_ditto(written, table.columns["name", None][0]) and all(
        row.cell(column.position) in ("", above.cell(column.position)) for column in columns
    )


def _is_a_ship(table: ShipList, row: SheetRow, columns: list[Column]) -> bool:
    name, tons, speed = (
        row.cell(table.columns[field, None][0].position) for field in ("name", "tons", "speed")
    )
    opening = next(filter(None, row.cells), "")
    particulars = [
        cell
        for column in columns
        if column.heading.field not in ("name", "sisters") and (cell := row.cell(column.position))
    ]
    figures = [cell for cell in particulars if isinstance(cell, Spoilt) or is_a_figure(cell)]
    if COMMENT.match(opening) and not (opening != name and name and len(figures) > 1):
        return False
    if _is_a_total(name or opening) and not (speed and any(map(_are_guns, particulars))):
        return False
    if name and is_a_figure(tons) and is_a_figure(speed):
        return True
    if not name:
        return bool(tons and speed and figures) or any(map(_are_guns, particulars))
    if LABELLED_NOTE.match(fold_text(opening)):
        return False
    in_words = tons and speed and all(len(cell.split()) == 1 for cell in (tons, speed))
    return bool(figures or (in_words and any(map(str.isalnum, name))))


def _is_a_total(label: str) -> bool:
    words = [] if "=" in label[:2] else re.findall(r"\w+", label[:40])
    return bool(words) and "total" in (stands_for(words[0]), stands_for(words[-1]))


def _are_guns(cell: str) -> bool:
    return bool(re.match(r"\d+ ?x ?\d", fold_text(cell[:20])))


def _account_for_strays(line: RowReader, columns: list[Column]) -> None:
    table, row = line.table, line.row
    last = max(columns, key=lambda column: column.position)
    headless = not any(table.titles[last.position + 1 :])
    spilt = row.cell(last.position + 1) if headless and table.sheet.separator == "," else ""
    if re.fullmatch(r"\d{1,3}", spilt) and row.cell(last.position):
        line.fault(
            last,
            t(
                "the row runs on past its last heading, with {cell}. "
                'A figure with a comma in it needs quotation marks, as in "27,5"',
                cell=quote(spilt),
            ),
        )
    for position, cell in enumerate(row.cells):
        if cell and not any(table.titles[position : position + 1]):
            place = table.sheet.place(row, position)
            line.report.note(
                t("Cells ignored, as they have no heading: {instances}."),
                joined([place, quote(cell)]),
            )
