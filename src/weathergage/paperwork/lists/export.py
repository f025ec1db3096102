"""Ships written as a list, which reads back as the same ships."""

import io
from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from weathergage.paperwork.lists.names import guard_name
from weathergage.paperwork.lists.sheet import column_letters
from weathergage.paperwork.spreadsheet import FORMULA_SIGNS, Cell, as_csv
from weathergage.pratt.arithmetic import tidy
from weathergage.pratt.register import built_in
from weathergage.pratt.ship import Battery, Ship

Format = Literal["csv", "xlsx"]

BATTERIES = ("Main guns", "Secondary guns", "Third battery")
BEFORE_THE_GUNS = {
    "name": "Name",
    "tons": "Tons",
    "top_speed": "Speed (kn)",
    "length": "Length (ft)",
    "beam": "Beam (ft)",
}
AFTER_THE_GUNS = {
    "tubes": "Tubes",
    "belt": "Belt (in)",
    "deck": "Deck (in)",
    "turret": "Turret (in)",
    "planes": "Planes",
    "mines": "Mines",
    "aa": "AA guns",
    "points": "Points",
}


def write_ship_list(ships: Sequence[Ship], kind: Format) -> bytes:
    most = max([len(BATTERIES), *(len(ship.batteries) for ship in ships)])
    batteries = [*BATTERIES, *(f"Battery {n}" for n in range(len(BATTERIES) + 1, most + 1))]
    headings: list[Cell] = [*BEFORE_THE_GUNS.values(), *batteries, *AFTER_THE_GUNS.values()]
    rows = [headings, *(_row(ship, most) for ship in ships)]
    return _as_csv(rows) if kind == "csv" else _as_workbook(rows)


def template(kind: Format) -> bytes:
    """Every column, and two ships to show how they are filled in."""
    return write_ship_list(
        [built_in(name).ship for name in ("King George V", "La Argentina")], kind
    )


def _row(ship: Ship, batteries: int) -> list[Cell]:
    def cells(fields: dict[str, str]) -> list[Cell]:
        values = (getattr(ship, field) for field in fields)
        return [tidy(value) if isinstance(value, float) else value for value in values]

    guns: list[Cell] = [*map(_notation, ship.batteries), *[None] * batteries]
    return [*cells(BEFORE_THE_GUNS), *guns[:batteries], *cells(AFTER_THE_GUNS)]


def _notation(battery: Battery) -> str:
    guns = f"{sum(battery.layout)}x{_digits(battery.calibre)}in"
    if not battery.mounts:
        return guns
    runs = [(len(list(run)), size) for size, run in groupby(battery.mounts)]
    return f"{guns} ({' + '.join(f'{times}x{size}' for times, size in runs)})"


def _digits(number: float) -> str:
    """Never with three decimals, which could be read as thousands."""
    digits = f"{number:.12f}".rstrip("0").rstrip(".") if "e" in repr(number) else str(tidy(number))
    return digits + "0" if len(digits.partition(".")[2]) == 3 else digits


def _as_csv(rows: list[list[Cell]]) -> bytes:
    return as_csv(
        [
            guard_name(str(name)),
            *(_digits(cell) if isinstance(cell, float) else cell for cell in rest),
        ]
        for name, *rest in rows
    )


def _as_workbook(rows: list[list[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Ships", "B2"
    for number, (name, *rest) in enumerate(rows, 1):
        sheet.append([None, *rest])
        # A cell of text needs no apostrophe to keep it from being a formula.
        like_formula = str(name).startswith(FORMULA_SIGNS)
        cell = sheet.cell(number, 1, name if like_formula else guard_name(str(name)))
        cell.data_type, cell.quotePrefix, cell.number_format = "s", like_formula, "@"
    for position, column in enumerate(zip(*rows, strict=True)):
        sheet.cell(1, position + 1).font = Font(bold=True)
        width = max(len(str(cell or "")) for cell in column)
        sheet.column_dimensions[column_letters(position)].width = min(width, 40) + 3
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
