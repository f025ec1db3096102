"""Whether a row's ship is a merchant. It doubles what shells do to her, so it is never guessed."""

import re

from weathergage.messages import quote, t
from weathergage.paperwork.lists.row import Cell, Remark, Row
from weathergage.paperwork.lists.tables import SheetTable
from weathergage.paperwork.lists.words import means, words_in

MERCHANT = ("merchant", "merchant_type")
YES = ("yes", "true", "tick", "cross", *MERCHANT)
NO = ("nothing", "false", "warship_type")
ONE_OR_NOUGHT = re.compile(r"([01])(?:[.,]0+)?")
MOST_WORDS_IN_A_TYPE = 3  # More is a remark, such as that she sank nine merchants.
UNMARKED = t("Read as a warship, since no Merchant column says otherwise")


def is_merchant(row: Row) -> bool:
    columns = row.columns("merchant")
    if not columns:
        _note_merchant_types(row)
    return bool(row.read(columns, _read_mark, lambda mark: [mark]))


def has_ticks(table: SheetTable) -> bool:
    columns = table.columns.get(("merchant", None), [])
    return any(means(row.cell(each.position), "tick") for each in columns for row in table.rows)


def question_crosses(row: Row) -> None:
    """For a table that has ticks as well."""
    for column in row.columns("merchant"):
        if means(text := row.text(column), "cross"):
            either = t("{cell} could be yes or, as there are ticks in this column, no")
            row.fault(column, either.given(cell=quote(text)))


def _read_mark(cell: Cell) -> bool:
    text = cell.text.replace("\N{VARIATION SELECTOR-16}", "")  # Which makes a tick an emoji.
    if figure := ONE_OR_NOUGHT.fullmatch(text):
        return figure[1] == "1"
    if not means(text, *YES, *NO):
        raise cell.fault(t("{cell} is neither yes nor no"))
    return means(text, *YES)


def _note_merchant_types(row: Row) -> None:
    read = row.table.by_position
    for position, cell in enumerate(row.source.cells):
        if cell and position not in read and _is_a_merchant_type(cell):
            row.notes[Remark(UNMARKED, position)] = None


def _is_a_merchant_type(cell: str) -> bool:
    words = words_in(cell)
    is_brief = len(words) <= MOST_WORDS_IN_A_TYPE
    return is_brief and any(means(each, *MERCHANT) for each in (cell, *words))
