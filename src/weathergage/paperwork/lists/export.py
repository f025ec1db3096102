"""Ships written as a list, which reads back as the same ships."""

import io
import re
from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from weathergage.messages import ENGLISH, Language, Message, t, tc
from weathergage.paperwork.lists.headings import read_heading
from weathergage.paperwork.lists.names import guard_name, needs_guarding_only_as_a_formula
from weathergage.paperwork.lists.particulars import LEAST_WITH_BIG_GUNS
from weathergage.paperwork.lists.postings import guard_captain
from weathergage.paperwork.lists.row import Posting
from weathergage.paperwork.lists.sheet import column_letters, pad_decimals
from weathergage.paperwork.lists.titles import (
    AFTER_THE_GUNS,
    BATTERIES,
    BEFORE_THE_GUNS,
    LATER_BATTERY,
    MEANINGS,
)
from weathergage.paperwork.lists.words import means
from weathergage.paperwork.spreadsheet import Cell, as_csv
from weathergage.pratt.register import built_in, ships_called_for
from weathergage.pratt.scenario import SIDES, Colour
from weathergage.pratt.ship import Battery, Ship
from weathergage.shapes import Name, Shape, parse

Format = Literal["csv", "xlsx"]

NOT_XML = re.compile("[\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")  # Each is written as _xHHHH_.
YES = tc("cell", "yes")
COLOURS = {"blue": tc("cell", "blue"), "red": tc("cell", "red")}


class Posted(Shape):
    side: Colour | None = None
    captain: Name | None = None


def export_entries(entries: Sequence[object], kind: Format, language: Language = ENGLISH) -> bytes:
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
    return write_ship_list(ships_called_for(bare), kind, postings, language)


def write_ship_list(
    ships: Sequence[Ship],
    kind: Format,
    postings: Sequence[Posting] = (),
    language: Language = ENGLISH,
) -> bytes:
    """It has columns for Side and Captain if any ship has either."""
    if kind == "csv":
        return as_csv(as_text(ships, postings, language), language)
    return _as_workbook(_make_rows(ships, postings, language), language.say(t("Ships")))


def as_text(
    ships: Sequence[Ship], postings: Sequence[Posting] = (), language: Language = ENGLISH
) -> list[list[str]]:
    return [
        [guard_name(str(name)), *(_write_digits(cell, language) for cell in rest)]
        for name, *rest in _make_rows(ships, postings, language)
    ]


def template(kind: Format, language: Language = ENGLISH) -> bytes:
    """Every column, and two ships to show how they are filled in."""
    ships = [built_in(name).ship for name in ("King George V", "La Argentina")]
    return write_ship_list(ships, kind, [Posting("blue", "Ann"), Posting("red", "Tom")], language)


def _make_rows(
    ships: Sequence[Ship], postings: Sequence[Posting], language: Language
) -> list[list[Cell]]:
    most = max([len(BATTERIES), *(len(ship.batteries) for ship in ships)])
    later = (LATER_BATTERY.given(number=n) for n in range(len(BATTERIES) + 1, most + 1))
    titles = [*BEFORE_THE_GUNS.values(), *BATTERIES, *later, *AFTER_THE_GUNS.values()]
    rows: list[list[Cell]] = [[_word_heading(title, language) for title in titles]]
    for ship in ships:
        cells = dict(ship) | {"merchant": _word_cell(YES, language) if ship.merchant else None}
        if ship.tons < LEAST_WITH_BIG_GUNS:  # With no unit, so few would be taken for thousands.
            cells["tons"] = f"{_write_digits(ship.tons, language)} t"
        guns = [*(_write_battery(each, language) for each in ship.batteries), *[None] * most][:most]
        rows.append([*map(cells.get, BEFORE_THE_GUNS), *guns, *map(cells.get, AFTER_THE_GUNS)])
    if any(map(any, postings)):
        rows[0] += [_word_heading(MEANINGS[field], language) for field in Posting._fields]
        for row, (side, captain) in zip(rows[1:], postings, strict=True):
            colour = side and _word_cell(COLOURS[side], language)
            row += [colour, captain and guard_captain(captain)]
    return rows


def _word_heading(title: Message, language: Language) -> str:
    """In English if the translation would be read back as anything else, as a new one may be."""
    said, english = language.say(title), str(title)
    return said if _find_meaning(said) == _find_meaning(english) else english


def _find_meaning(title: str) -> tuple[object, ...] | None:
    if not (heading := read_heading(title)):
        return None
    unit = None if heading.unit in ("tons", "tonnes") else heading.unit
    return heading.field, unit, heading.battery, heading.left_out


def _word_cell(word: Message, language: Language) -> str:
    """Likewise. Each word's English is its meaning in words.toml."""
    said = language.say(word)
    return said if means(said, word.english) else word.english


def _write_battery(battery: Battery, language: Language) -> str:
    guns = f"{sum(battery.layout)}x{_write_digits(battery.calibre, language)}in"
    if not battery.mounts:
        return guns
    runs = [(len(list(run)), size) for size, run in groupby(battery.mounts)]
    return f"{guns} ({' + '.join(f'{times}x{size}' for times, size in runs)})"


def _write_digits(cell: Cell, language: Language) -> str:
    if not isinstance(cell, float):
        return "" if cell is None else str(cell)
    digits = pad_decimals(f"{cell:.9f}".rstrip("0").rstrip("."))
    return digits.replace(".", language.decimal_mark)


def _as_xml(text: str) -> str:
    return NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _as_workbook(rows: list[list[Cell]], title: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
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
