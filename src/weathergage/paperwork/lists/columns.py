"""What each column of a table is for, judged by its heading, its neighbours and its cells."""

import re
from itertools import count
from typing import NamedTuple

from weathergage.messages import quote, t, tc
from weathergage.paperwork.lists.headings import (
    GUN_FIELDS,
    SECOND_BEST,
    Heading,
    meant,
    read_heading,
)
from weathergage.paperwork.lists.sheet import SheetRow, column_letters
from weathergage.paperwork.lists.words import fold_text, is_a_figure
from weathergage.paperwork.report import Report

ONE_THICKNESS = re.compile(r"[\d.,]+(?: \d/\d)? ?(?:\"|in|mm|cm)?")
A_LAYOUT = re.compile(r"\d ?x ?\d.*|\d ?[fa](?:[ ,]*\d ?[a-z])+")
MOST_COLUMNS_READ = 60
LAST_RESORT = -9
BARE_SIZE = read_heading("Size")
MEANINGS = {
    "name": tc("column", "name"),
    "sisters": tc("column", "sisters"),
    "tons": tc("column", "tons"),
    "speed": tc("column", "speed"),
    "length": tc("column", "length"),
    "beam": tc("column", "beam"),
    "belt": tc("column", "belt"),
    "deck": tc("column", "deck"),
    "guns": tc("column", "guns"),
    "number": tc("column", "number"),
    "bore": tc("column", "bore"),
    "tubes": tc("column", "tubes"),
    "planes": tc("column", "planes"),
    "mines": tc("column", "mines"),
    "points": tc("column", "points"),
    "turret": tc("column", "turret armour"),
    "layout": tc("column", "the turrets' layout"),
    "per": tc("column", "guns in each turret"),
    "aa": tc("column", "anti-aircraft guns"),
}


class Column(NamedTuple):
    position: int
    title: str
    heading: Heading


def columns_of(
    titles: list[str], rows: list[SheetRow], report: Report
) -> dict[tuple[str, int | None], list[Column]]:
    headings = [read_heading(meant(title)) for title in titles]
    found: dict[tuple[str, int | None], list[Column]] = {}
    # Those that name their battery go first, and the rest take the batteries that remain.
    known = [(position, heading) for position, heading in enumerate(headings) if heading]
    for position, written in sorted(
        known[:MOST_COLUMNS_READ], key=lambda entry: entry[1].battery is None
    ):
        heading = _in_context(position, written, headings, rows)
        if heading is None:
            continue
        if heading.field in GUN_FIELDS and heading.battery is None:
            free = next(number for number in count() if (heading.field, number) not in found)
            heading = heading._replace(battery=free)
        column = Column(position, titles[position], heading)
        found.setdefault((heading.field, heading.battery), []).append(column)
        in_doubt = written.field != heading.field and written.field not in ("quantity", "bore")
        if in_doubt or not read_heading(column.title):
            meaning = MEANINGS.get(heading.field, heading.field)
            report.note(
                t("Headings interpreted: {instances}."),
                t("{heading} as {meaning}", heading=quote(column.title), meaning=meaning),
            )
    columns = {key: _foremost(rivals) for key, rivals in found.items()}
    for column in columns.get(("tons", None), ()):
        if column.heading.standing <= SECOND_BEST:
            report.note(
                t("Taken for the standard tonnage, as there is no other: {instances}."),
                quote(column.title),
            )
    read = {column.position for rivals in columns.values() for column in rivals}
    for position, title in enumerate(titles):
        if title and position not in read:
            report.note(
                t("Columns ignored: {instances}."), f"{column_letters(position)}, {quote(title)}"
            )
    return columns


def _foremost(rivals: list[Column]) -> list[Column]:
    best = max(column.heading.standing for column in rivals)
    return [column for column in rivals if column.heading.standing == best]


def _in_context(
    position: int, heading: Heading, headings: list[Heading | None], rows: list[SheetRow]
) -> Heading | None:
    """Settles the headings that could mean two things."""
    fields = {other.field for other in headings if other}
    around = headings[max(0, position - 1) : position + 2]
    beside = {other.field for other in around if other}
    if heading.field == "quantity":
        return heading._replace(field="number") if beside & {"bore"} else None
    if heading.field == "armour":
        return None if "belt" in fields else heading._replace(field="belt")
    if heading.field == "bore" and not fields & {"guns", "number", "quantity", "layout", "turrets"}:
        return heading._replace(field="guns") if heading.battery is not None else None
    if heading == BARE_SIZE and not beside & {"guns", "number", "quantity"}:
        return None
    if heading.field == "name" and sum(other.field == "name" for other in headings if other) > 1:
        counts_ships = rows and all(row.cell(position).isdecimal() for row in rows)
        return heading._replace(standing=LAST_RESORT) if counts_ships else heading
    if heading.field == "turret" and not heading.unit:
        cells = _figures(position, rows)
        return Heading("layout") if cells and all(map(A_LAYOUT.fullmatch, cells)) else heading
    if heading.field == "turrets":
        cells = _figures(position, rows)
        follows_guns = (
            position and (before := headings[position - 1]) and before.field in GUN_FIELDS
        )
        among_plates = beside & {"belt", "deck"} and not follows_guns
        thicknesses = all(map(ONE_THICKNESS.fullmatch, cells))
        if (
            thicknesses
            and "turret" not in fields
            and (among_plates or not all(map(str.isdecimal, cells)))
        ):
            return Heading("turret")
        return heading._replace(field="layout")
    return heading


def _figures(position: int, rows: list[SheetRow]) -> list[str]:
    return [fold_text(row.cell(position)) for row in rows if is_a_figure(row.cell(position))]
