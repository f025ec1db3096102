"""A ship list as a table for its owner to check and correct, before any ship is taken from it."""

from collections import defaultdict
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from weathergage.game import Json
from weathergage.messages import ENGLISH, Language, Message, t
from weathergage.paperwork.lists import note_repeated_names
from weathergage.paperwork.lists.export import as_text
from weathergage.paperwork.lists.headings import GUN_FIELDS, MOST_BATTERIES, UNITS_OF, Heading
from weathergage.paperwork.lists.reading import open_list, read_sound_ships, read_tables, reading
from weathergage.paperwork.lists.remarks import IGNORED, remarks_on_headings, with_instances
from weathergage.paperwork.lists.row import Remark, Row
from weathergage.paperwork.lists.sheet import MOST_COLUMNS, Sheet, filled_rows
from weathergage.paperwork.lists.tables import SheetTable
from weathergage.paperwork.report import Report
from weathergage.pratt.card import formula_points
from weathergage.pratt.rulebook import RuleBook
from weathergage.shapes import Shape
from weathergage.validation import BadValue

CHOSEN = 99  # The standing of a column that its owner has named: above any heading's.
# The unit of a column of tubes would be the torpedo's, which the game does not use.
UNITS = {field: units for field, units in UNITS_OF.items() if field not in ("tubes", "aa")}

Meaning = Literal[
    "name", "sisters", "tons", "speed", "machinery", "length", "beam", "guns", "number", "bore",
    "layout", "per", "tubes", "aa", "planes", "mines", "armour", "belt", "deck", "turret", "points",
    "merchant", "side", "captain",
]  # fmt: skip


class Place(Shape):
    """Sheets and columns count from 0. Rows are numbered as in the file."""

    sheet: int = Field(ge=0)
    row: int = Field(ge=0)
    column: int = Field(ge=0, lt=MOST_COLUMNS)


class CellCorrection(Place):
    text: str


class ColumnCorrection(Place):
    """Its `row` is that of its table's headings. With no `meaning`, it is ignored."""

    meaning: Meaning | None
    unit: str | None = None
    battery: Annotated[int, Field(ge=0, lt=MOST_BATTERIES)] | None = None

    @model_validator(mode="after")
    def _unit_suits(self) -> Self:
        if self.unit and self.unit not in UNITS.get(self.meaning or "", ()):
            raise BadValue("unsuitable-unit", t("{field} has a unit that does not suit it"))
        return self

    @property
    def heading(self) -> Heading | None:
        battery = self.battery if self.meaning in GUN_FIELDS else None
        return self.meaning and Heading(self.meaning, self.unit, battery, CHOSEN)


class Corrections(Shape):
    rules: Any = None
    cells: list[CellCorrection] = Field(default=[])
    columns: list[ColumnCorrection] = Field(default=[])


def preview_ship_list(
    raw: bytes, rules: RuleBook, corrections: Corrections, language: Language = ENGLISH
) -> Json:
    """It is refused only if there is no table to show."""
    report, what = Report(), t("the list")
    chosen: dict[int, dict[int, dict[int, Heading | None]]] = defaultdict(lambda: defaultdict(dict))
    for column in corrections.columns:
        chosen[column.sheet][column.row][column.column] = column.heading
    with reading(what):
        sheets, json = open_list(raw, what, report)
        if not sheets:
            lines = as_text(read_sound_ships(json, report), language=language)
            sheets = [Sheet(filled_rows(enumerate(lines)))]
        _correct_cells(sheets, corrections.cells)
        tables = read_tables(sheets, rules, report, chosen)
    note_repeated_names([ship for *_, rows in tables for row in rows for ship in row.ships], report)
    return {
        "notes": report.notes,
        "assumed": _gather_assumptions([row for *_, rows in tables for row in rows]),
        "faults": report.faults,
        "units": UNITS,
        "tables": [_show_table(*each, rules) for each in tables],
    }


def _gather_assumptions(rows: list[Row]) -> list[Message]:
    """What is true of most rows, such as that a length was estimated, is said once."""
    report = Report()
    for note in (note for row in rows for note in row.notes):
        if note.position is None and note.about:
            report.note(with_instances(note.text), note.about)
    return report.notes


def _correct_cells(sheets: list[Sheet], cells: list[CellCorrection]) -> None:
    rows = {(at, row.number): row for at, sheet in enumerate(sheets) for row in sheet.rows}
    for cell in cells:
        if row := rows.get((cell.sheet, cell.row)):
            row.put(cell.column, cell.text.strip())


def _show_table(sheet: int, table: SheetTable, rows: list[Row], rules: RuleBook) -> Json:
    read = {at: column.heading for at, column in table.by_position.items()}
    headings = (read.get(at, Heading("")) for at in range(len(table.titles.cells)))
    return {
        "sheet": sheet,
        "title": table.sheet.title,
        "row": table.titles.number,
        "lack": table.lack,
        "above": [" ".join(filter(None, row.cells)) for row in table.above],
        "columns": [
            {"title": title, "meaning": field or None, "unit": unit, "battery": battery}
            for title, (field, unit, battery, *_) in zip(table.titles.cells, headings, strict=True)
        ],
        "remarks": [_show_remark(r) for r in remarks_on_headings(table) if r.text != IGNORED],
        "rows": [_show_row(row, rules) for row in rows],
    }


def _show_row(row: Row, rules: RuleBook) -> Json:
    ship = next(iter(row.ships), None)
    settled = {None, *(fault.position for fault in row.faults)}
    notes = [note for note in row.notes if note.position not in settled]
    faults = [_show_remark(fault, is_fault=True) for fault in row.faults]
    return {
        "number": row.written.number,
        "cells": row.written.cells,
        "remarks": [*faults, *map(_show_remark, notes)],
        "names": [sister.name for sister in row.ships],
        "ship": ship and ship.model_dump(exclude_defaults=True),
        "points": ship and (ship.points or formula_points(ship, rules)),
        **row.posting._asdict(),
    }


def _show_remark(remark: Remark, is_fault: bool = False) -> Json:
    text, column, about = remark
    said = with_instances(text).given(instances=about) if about else t("{remark}.", remark=text)
    return {"column": column, "text": said, "fault": is_fault}
