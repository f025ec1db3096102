"""Which rows of a table are ships, and which are titles, totals and notes."""

import re
from collections.abc import Iterator

from weathergage.messages import quote, t
from weathergage.paperwork.lists.columns import Column
from weathergage.paperwork.lists.headings import POSTING_FIELDS
from weathergage.paperwork.lists.merchants import has_ticks, question_crosses
from weathergage.paperwork.lists.particulars import read_ships_in
from weathergage.paperwork.lists.row import Remark, Row
from weathergage.paperwork.lists.sheet import SheetRow, Spoilt
from weathergage.paperwork.lists.tables import SheetTable
from weathergage.paperwork.lists.words import fold_text, is_a_figure, look_up, means, words_in
from weathergage.pratt.rulebook import RuleBook

NO_SHIP = t("Rows ignored, as they hold no ship")
COMMENT = re.compile(r"#(?![\dA-Z/]+[!?]?$|\d)|//")
FOOTNOTE = re.compile(r"[*†]+ |\[\w\]")
POINT_AND_THREE = re.compile(r"[1-9]\d{0,2}\.\d{3}\b")
POINT_AND_FEWER = re.compile(r"\d+\.\d\d?\b")


def read_rows(table: SheetTable, rules: RuleBook) -> Iterator[Row]:
    if table.lack:
        yield from (Row(table, written, written) for written in table.rows)
        return
    columns = [*table.by_position.values()]
    name, tons = table.columns["name", None][0], table.columns["tons", None][0]
    has_decimal_tons = any(POINT_AND_FEWER.match(row.cell(tons.position)) for row in table.rows)
    is_ticked = has_ticks(table)
    above = SheetRow(0, [])
    for written in table.rows:
        row = Row(table, written, SheetRow(written.number, [*written.cells]))
        dittos = [each for each in columns if above.cells and means(row.text(each), "ditto")]
        for column in dittos:
            row.source.put(column.position, above.cell(column.position))
        # The lower half of a ship whose cells are merged.
        runs_on = name in dittos and all(
            row.text(c) in ("", above.cell(c.position)) for c in columns
        )
        if runs_on or not _is_a_ship(row, columns):
            if any(map(str.isalnum, "".join(written.cells))):
                row.note(None, NO_SHIP)
            above = above if any(written.cells) else SheetRow(0, [])  # Its owner has blanked it.
        else:
            above = row.source
            if has_decimal_tons and POINT_AND_THREE.match(row.text(tons)):
                either = t("{cell} could be thousands or, as elsewhere in this column, decimals")
                row.fault(tons, either.given(cell=quote(row.text(tons))))
            if name in dittos:
                row.fault(name, t("a ship takes one row, and one name"))
            if is_ticked:
                question_crosses(row)
            _account_for_strays(row, columns)
            row.ships = read_ships_in(row, rules)
        yield row


def _is_a_ship(row: Row, columns: list[Column]) -> bool:
    """A row with a name and any figure is one, unless it says that it is something else."""
    speeds = row.columns("speed") or row.columns("machinery")
    name, tons, speed = (
        row.text(each[0]) for each in (row.columns("name"), row.columns("tons"), speeds)
    )
    opening = next(filter(None, row.source.cells), "")
    others = [cell for cell in row.source.cells if cell and cell not in (name, opening)]
    naming = ("name", "sisters", *POSTING_FIELDS)
    particulars = [row.text(c) for c in columns if c.heading.field not in naming]
    has_guns = any(re.match(r"\d+ ?x ?\d", fold_text(cell[:20])) for cell in particulars)
    is_whole = is_a_figure(tons) and is_a_figure(speed)
    if COMMENT.match(opening) and not (name and opening != name and is_whole):
        return False
    label = [""] if (name or opening).startswith(("=", "'")) else words_in(name or opening)
    # Total Eclipse is a ship, but "Total tonnage" and "British total" are not.
    is_plain = not is_whole or all(word.isdecimal() or look_up(word).meanings for word in label)
    is_a_total = means(label[-1], "total") or (means(label[0], "total") and is_plain)
    if is_a_total and not (speed and has_guns):
        return False
    if means(label[0], "total"):
        row.note(row.columns("name")[0], t("Read as a ship, though it may be a total"))
    if not name:
        return has_guns or bool(tons and speed and any(map(is_a_figure, particulars)))
    is_a_note = means(name.partition(":")[0], "note") or means(label[0], "revised")
    if is_whole or is_a_note or FOOTNOTE.match(name) or not any(map(str.isalnum, name)):
        return is_whole
    has_digits = any(re.search(r"\d", cell) or isinstance(cell, Spoilt) for cell in particulars)
    if has_digits or any(map(is_a_figure, others)):
        return True
    # With no figure at all, it may yet be a ship whose figures are in words, or are not known.
    is_brief = len(label) <= 3 or all(len(cell.split()) == 1 for cell in (tons, speed))
    in_words = is_brief and ":" not in name and not {tons, speed} & {"", name}
    return in_words or any(means(cell, "unknown") for cell in particulars)


def _account_for_strays(row: Row, columns: list[Column]) -> None:
    titles, last = row.table.titles.cells, max(columns)
    headless = row.table.sheet.separator == "," and not any(titles[last.position + 1 :])
    spilt = row.source.cell(last.position + 1)
    if headless and row.table.titles.number and row.text(last) and re.fullmatch(r"\d{1,3}", spilt):
        runs_on = t(
            "the row runs on past its last heading, with {cell}. "
            'A figure with a comma in it needs quotation marks, as in "27,5"'
        )
        row.fault(last, runs_on.given(cell=quote(spilt)))
    if row.table.sheet.separator == " " and len(row.source.cells) < len(titles):
        row.note(row.columns("name")[0], t("Check its columns, since only spaces divide them"))
    read = {column.position for column in columns}
    for position, cell in enumerate(row.source.cells):
        if cell and not titles[position] and position not in read:
            row.notes[Remark(t("Cell ignored, as it has no heading"), position)] = None
