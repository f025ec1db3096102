"""One row of a table, whose cells are read by field and whose faults are reported by place."""

from collections.abc import Callable
from typing import TypeVar

from weathergage.messages import Message, Text, joined, quote, t
from weathergage.paperwork.lists.columns import Column
from weathergage.paperwork.lists.figures import Say
from weathergage.paperwork.lists.sheet import BadCell, SheetRow, Spoilt
from weathergage.paperwork.lists.tables import ShipList
from weathergage.paperwork.lists.words import stands_for
from weathergage.paperwork.report import Report

LONGEST_FIGURE = 200
WORKED_OUT_IF_UNKNOWN = ("length", "beam", "points", "layout")

Value = TypeVar("Value")
Reader = Callable[[str, str | None, Say], Value]
"""Is given a cell, the unit in its heading, and a way to make a note about it."""


class RowReader:
    def __init__(self, table: ShipList, row: SheetRow, report: Report) -> None:
        self.table, self.row, self.report = table, row, report
        self.place = table.sheet.place(row)
        self.faults: list[tuple[int, Message]] = []

    def columns(self, field: str, battery: int | None = None) -> list[Column]:
        return self.table.columns.get((field, battery), [])

    def filled(self, field: str, battery: int | None = None) -> list[Column]:
        """Its columns that have something to say in this row."""
        blank = ("nothing", "unknown") if field in WORKED_OUT_IF_UNKNOWN else ("nothing",)
        return [
            column
            for column in self.columns(field, battery)
            if stands_for(self.row.cell(column.position)) not in blank
        ]

    def read(self, reader: Reader[Value], field: str, battery: int | None = None) -> Value | None:
        """None if there is nothing there, or a fault. Two columns for one thing must agree."""
        columns = self.filled(field, battery)
        values = [self.read_cell(reader, column) for column in columns]
        for column, value in zip(columns[1:], values[1:], strict=True):
            if None not in values and not _agree(value, values[0]):
                self.fault(
                    column,
                    t(
                        "it disagrees with {heading}. Keep only one",
                        heading=quote(columns[0].title),
                    ),
                )
        return values[0] if values else None

    def read_cell(self, reader: Reader[Value], column: Column) -> Value | None:
        cell = self.row.cell(column.position)

        def say(remark: Message) -> None:
            self.report.note(remark, joined([self.place, quote(cell)]))

        try:
            if isinstance(cell, Spoilt):
                raise BadCell(cell.reason)
            if len(cell) > LONGEST_FIGURE and column.heading.field not in ("name", "sisters"):
                raise BadCell(t("{cell} is too long", cell=quote(cell)))
            return reader(cell, column.heading.unit, say)
        except BadCell as trouble:
            self.fault(column, trouble.message)
            return None

    def fault(self, column: Column, trouble: Text) -> None:
        place = self.table.sheet.place(self.row, column.position)
        title = quote(" ".join(column.title.split()))[1:-1]
        fault = t("{place} ({heading}): {reason}.", place=place, heading=title, reason=trouble)
        self.faults.append((column.position, fault))


def _agree(one: object, other: object) -> bool:
    """76 mm is near enough to 3 inches."""
    if isinstance(one, float) and isinstance(other, float):
        return abs(one - other) <= 0.02 * max(one, other)
    return one == other
