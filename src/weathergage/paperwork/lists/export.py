"""Ships written as a list, which reads back as the same ships."""

import io
import re
from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from weathergage.messages import t
from weathergage.paperwork.lists.names import guard_name, needs_guarding_only_as_a_formula
from weathergage.paperwork.lists.particulars import LEAST_WITH_BIG_GUNS
from weathergage.paperwork.lists.postings import guard_captain
from weathergage.paperwork.lists.row import Posting
from weathergage.paperwork.lists.sheet import column_letters, pad_decimals
from weathergage.paperwork.spreadsheet import Cell, as_csv
from weathergage.pratt.register import built_in, ships_called_for
from weathergage.pratt.scenario import SIDES, Colour
from weathergage.pratt.ship import Battery, Ship
from weathergage.shapes import Name, Shape, parse

Format = Literal["csv", "xlsx"]

NOT_XML = re.compile("[\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")  # Each is written as _xHHHH_.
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
    "merchant": "Merchant",
}


class Posted(Shape):
    side: Colour | None = None
    captain: Name | None = None


def export_entries(entries: Sequence[object], kind: Format) -> bytes:
    """Ships as a request lists them. One that is `{name, ship}` may add a side and a captain."""
    bare, postings = [], []
    for number, entry in enumerate(entries, 1):
        given = {}
        if isinstance(entry, dict) and "ship" in entry:
            entry = {**entry}
            given = {key: entry.pop(key) for key in Posting._fields if key in entry}
        posted = parse(Posted, given, t("ship {number}", number=number))
        bare.append(entry)
        postings.append(Posting(posted.side, None if posted.captain in SIDES else posted.captain))
    return write_ship_list(ships_called_for(bare), kind, postings)


def write_ship_list(ships: Sequence[Ship], kind: Format, postings: Sequence[Posting] = ()) -> bytes:
    """It has columns for Side and Captain if any ship has either."""
    if kind == "csv":
        return as_csv(as_text(ships, postings))
    return _as_workbook(_rows(ships, postings))


def as_text(ships: Sequence[Ship], postings: Sequence[Posting] = ()) -> list[list[str]]:
    rows = _rows(ships, postings)
    return [[guard_name(str(name)), *map(_digits, rest)] for name, *rest in rows]


def template(kind: Format) -> bytes:
    """Every column, and two ships to show how they are filled in."""
    ships = [built_in(name).ship for name in ("King George V", "La Argentina")]
    return write_ship_list(ships, kind, [Posting("blue", "Ann"), Posting("red", "Tom")])


def _rows(ships: Sequence[Ship], postings: Sequence[Posting]) -> list[list[Cell]]:
    most = max([len(BATTERIES), *(len(ship.batteries) for ship in ships)])
    batteries = [*BATTERIES, *(f"Battery {n}" for n in range(len(BATTERIES) + 1, most + 1))]
    rows: list[list[Cell]] = [[*BEFORE_THE_GUNS.values(), *batteries, *AFTER_THE_GUNS.values()]]
    for ship in ships:
        cells = dict(ship) | {"merchant": "yes" if ship.merchant else None}
        if ship.tons < LEAST_WITH_BIG_GUNS:  # With no unit, so few would be taken for thousands.
            cells["tons"] = f"{_digits(ship.tons)} t"
        guns = [*map(_notation, ship.batteries), *[None] * most][:most]
        rows.append([*map(cells.get, BEFORE_THE_GUNS), *guns, *map(cells.get, AFTER_THE_GUNS)])
    if any(map(any, postings)):
        for row, (side, captain) in zip(rows, [("Side", "Captain"), *postings], strict=True):
            row += [side, captain and guard_captain(captain)]
    return rows


def _notation(battery: Battery) -> str:
    guns = f"{sum(battery.layout)}x{_digits(battery.calibre)}in"
    if not battery.mounts:
        return guns
    runs = [(len(list(run)), size) for size, run in groupby(battery.mounts)]
    return f"{guns} ({' + '.join(f'{times}x{size}' for times, size in runs)})"


def _digits(cell: Cell) -> str:
    if not isinstance(cell, float):
        return "" if cell is None else str(cell)
    return pad_decimals(f"{cell:.9f}".rstrip("0").rstrip("."))


def _as_xml(text: str) -> str:
    return NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _as_workbook(rows: list[list[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Ships", "B2"
    for number, (name, *rest) in enumerate(rows, 1):
        sheet.append([None, *(_as_xml(each) if isinstance(each, str) else each for each in rest)])
        like_formula = needs_guarding_only_as_a_formula(str(name))
        text = str(name) if like_formula else guard_name(str(name))
        cell = sheet.cell(number, 1, _as_xml(text))
        cell.data_type, cell.quotePrefix, cell.number_format = "s", like_formula, "@"
    for position, column in enumerate(zip(*rows, strict=True)):
        sheet.cell(1, position + 1).font = Font(bold=True)
        width = max(len(str(cell or "")) for cell in column)
        sheet.column_dimensions[column_letters(position)].width = min(width, 40) + 3
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
