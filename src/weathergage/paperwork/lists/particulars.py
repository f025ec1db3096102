"""A row read as a ship and her sisters."""

import math
import re
from functools import partial
from typing import Any

from pydantic import ValidationError

from weathergage.messages import Message, listed, quote, t, tn
from weathergage.paperwork.lists.batteries import read_batteries
from weathergage.paperwork.lists.figures import Say, read_count, read_figure
from weathergage.paperwork.lists.guns import count_barrels
from weathergage.paperwork.lists.headings import PLATES, words_of
from weathergage.paperwork.lists.line import RowReader
from weathergage.paperwork.lists.names import first_of_two, read_names
from weathergage.paperwork.lists.sheet import BadCell, TooMany
from weathergage.paperwork.lists.words import fold_text
from weathergage.pratt.arithmetic import settled
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import MOST_GUNS_A_SHIP, MOST_SHIPS_LISTED, Ship
from weathergage.pratt.words import inches
from weathergage.shapes import is_printable

LONGEST_NAME = 60
DASHES = "-–—"
NEEDED = {"tons": t("no tonnage is given"), "speed": t("no speed is given")}
WORKED_OUT_IF_NOUGHT = ("length", "beam", "points")
# Past these, a figure with no unit is taken for a slip. With its unit, it is believed.
THICKEST_LIKELY = {"belt": 30, "deck": 12, "turret": 30}
# Inches for each cube root of a ton. More is unlikely, but a club may design what it likes.
THICKEST_FOR_HER_SIZE = {"belt": 0.75, "deck": 0.3, "turret": 0.75}
# Feet for each cube root of a ton. Real ships have 15 to 35, or in metres 5 to 11.
SHORTEST_LIKELY = 11.5
SLIMMEST_LIKELY = 20
SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")


def read_ships_in(line: RowReader, rules: RuleBook) -> list[Ship]:
    """No ships if the row has faults, which are left in `line.faults`."""
    names = _names(line)
    found: dict[str, Any] = {"name": names[0] if names else "?"}
    for field in ("tons", "speed", *PLATES, "length", "beam"):
        found[field] = line.read(partial(_measure, field, found), field)
    for field in ("tubes", "planes", "mines", "points"):
        found[field] = line.read(partial(_count, field), field)
    light_guns = [line.read_cell(partial(_count, "aa"), column) for column in line.filled("aa")]
    found["aa"] = sum(filter(None, light_guns))
    found["batteries"] = read_batteries(line, rules)
    for field, trouble in NEEDED.items():
        if not line.filled(field):
            line.fault(line.columns(field)[0], trouble)
    _check_tonnage(line, found)
    ship = _ship(line, found)
    if ship is None or line.faults:
        return []
    _note_assumptions(line, ship, names)
    return [ship.model_copy(update={"name": name}) for name in names]


def _names(line: RowReader) -> list[str]:
    names: list[str] = []
    # Not `filled`, since None is a good name for a ship.
    named = [
        column for column in line.columns("name") if line.row.cell(column.position).strip(DASHES)
    ]
    for column in named[:1] + line.filled("sisters"):
        plural = bool({"names", "ships", "sisters"} & set(words_of(column.title)))
        plural = (
            plural or first_of_two(line.row.cell(column.position)) in line.row.cells
        )  # Her class.
        in_cell = line.read_cell(partial(_names_in, plural), column) or []
        if column.heading.field == "sisters":
            in_cell = [name for name in in_cell if name not in names[:1] and not name.isdecimal()]
        names += in_cell
    if not names and not line.faults:
        line.fault(line.columns("name")[0], t("no name is given"))
    return names


def _names_in(plural: bool, cell: str, _: str | None, say: Say) -> list[str]:
    if SPREADSHEET_ERROR.fullmatch(cell):
        raise BadCell(t("it holds the spreadsheet's error {cell}", cell=quote(cell)))
    names = read_names(cell, plural)
    if len(names) > MOST_SHIPS_LISTED:
        raise TooMany
    for name in names:
        if len(name) > LONGEST_NAME:
            raise BadCell(
                tn(
                    "{name} is longer than {count} character",
                    "{name} is longer than {count} characters",
                    LONGEST_NAME,
                    name=quote(name),
                )
            )
        if not name.strip() or not all(map(is_printable, name)):
            raise BadCell(
                t("{name} should be plain text, with no control characters", name=quote(name))
            )
    if len(names) > 1:
        say(t("Read as several sister ships: {instances}."))
    elif names and first_of_two(names[0]):
        say(t("Read as one ship (part sisters with commas): {instances}."))
    return names


def _measure(field: str, known: dict[str, Any], cell: str, unit: str | None, say: Say) -> float:
    exactly, unit = read_figure(cell, field, unit, say)
    value = settled(float(exactly))
    if unit or not value:
        return value
    if value > THICKEST_LIKELY.get(field, math.inf):
        raise BadCell(
            tn(
                "{count} inch of armour is probably millimetres. "
                "Write {digits}mm, or put (mm) in the heading",
                "{count} inches of armour is probably millimetres. "
                "Write {digits}mm, or put (mm) in the heading",
                value,
                digits=format(value, "g"),
            )
        )
    size = math.cbrt(known.get("tons") or 0)
    if size and value > size * THICKEST_FOR_HER_SIZE.get(field, math.inf):
        say(t("Armour read as inches, though it is thick enough to be millimetres: {instances}."))
    shortest = {
        "length": SHORTEST_LIKELY * size,
        "beam": (known.get("length") or 0) / SLIMMEST_LIKELY,
    }
    if value < shortest.get(field, 0):
        raise BadCell(_probably_metres(field, value))
    return value


def _probably_metres(field: str, feet: float) -> Message:
    digits = f"{feet:g}"
    if field == "beam":
        return tn(
            "a beam of {count} foot is probably metres. "
            "Write {digits}m or {digits}ft, or put the unit in the heading",
            "a beam of {count} feet is probably metres. "
            "Write {digits}m or {digits}ft, or put the unit in the heading",
            feet,
            digits=digits,
        )
    return tn(
        "a length of {count} foot is probably metres. "
        "Write {digits}m or {digits}ft, or put the unit in the heading",
        "a length of {count} feet is probably metres. "
        "Write {digits}m or {digits}ft, or put the unit in the heading",
        feet,
        digits=digits,
    )


def _count(field: str, cell: str, _: str | None, say: Say) -> int:
    in_mounts = field in ("tubes", "aa") and not fold_text(cell).isdecimal()
    barrels = count_barrels(cell) if in_mounts else None
    return read_count(cell, field, say) if barrels is None else barrels


def _check_tonnage(line: RowReader, found: dict[str, Any]) -> None:
    tons = found["tons"]
    if tons and tons < 100 and any(battery.calibre >= 5 for battery in found["batteries"]):
        trouble = tn(
            "{count} ton could not carry her guns. Are the thousands missing? Write it in full",
            "{count} tons could not carry her guns. Are the thousands missing? Write it in full",
            tons,
        )
        line.fault(line.columns("tons")[0], trouble)


def _ship(line: RowReader, found: dict[str, Any]) -> Ship | None:
    given = {
        "top_speed" if field == "speed" else field: value
        for field, value in found.items()
        if value or (value is not None and field not in WORKED_OUT_IF_NOUGHT)
    }
    try:
        return Ship.model_validate(given)
    except ValidationError as error:
        for fault in error.errors():
            field = str(fault["loc"][0]).removeprefix("top_")
            if fault["type"] != "missing":
                column = (line.columns(field) or line.columns("name"))[0]
                line.fault(column, _out_of_bounds(fault["input"], fault.get("ctx", {})))
        return None


def _out_of_bounds(value: Any, bounds: dict[str, Any]) -> Message:
    if "max_length" in bounds:
        return tn(
            "a ship has at most {count} battery",
            "a ship has at most {count} batteries",
            bounds["max_length"],
        )
    if "error" in bounds:
        return tn(
            "she should have at most {count} gun in all, not {guns}",
            "she should have at most {count} guns in all, not {guns}",
            MOST_GUNS_A_SHIP,
            guns=bounds["error"].figures["guns"],
        )
    if "ge" in bounds:
        return t("it should be at least {limit}, not {found}", limit=bounds["ge"], found=value)
    return t("it should be at most {limit}, not {found}", limit=bounds["le"], found=value)


def _note_assumptions(line: RowReader, ship: Ship, names: list[str]) -> None:
    for name in names:
        if not ship.length:
            line.report.note(t("Length estimated from tonnage and speed: {instances}."), name)
        elif not ship.beam:
            line.report.note(t("Beam estimated from length: {instances}."), name)
        if unmounted := [battery for battery in ship.batteries if (battery.guns or 0) > 1]:
            calibres = listed(inches(battery.calibre) for battery in unmounted)
            line.report.note(
                t("Single mounts assumed: {instances}."),
                t("{ship} ({calibres})", ship=name, calibres=calibres),
            )
