"""Figures that are probably in another unit, and results that no real ship could have."""

import math

from weathergage.messages import Message, quote, t
from weathergage.paperwork.lists.columns import Column
from weathergage.paperwork.lists.headings import PLATES
from weathergage.paperwork.lists.row import Cell, Row
from weathergage.paperwork.lists.tokens import Token
from weathergage.paperwork.lists.weapon import LEAST_MILLIMETRES
from weathergage.pratt.arithmetic import tidy
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import Ship

METRIC = ("mm", "cm", "m")
HALF_A_MILLIMETRE = 0.02
LEAST_CALIBRE = 0.25  # A rifle's.
LIKELY_CENTIMETRES = (7, 53)
THICKEST = {"belt": 30, "deck": 12, "turret": 30}
SLIMMEST = 13.5  # Length over beam.
UNUSUALLY_THICK = 0.6  # Of the thickest for her size.
HEAVIEST_GUNS = 2  # Cubic inches of calibre for each ton. Yamato had 0.85, and a monitor 1.5.
# These are for each cube root of a ton. A real ship is 15 to 35 feet long, or 5 to 11 metres.
THICKEST_FOR_HER_SIZE = {"belt": 1.2, "deck": 0.5, "turret": 1.2}
LEAST_FEET = {"length": 11.5, "beam": 1.2}

UNREAL = t("No real ship of her size had this, so check it")
MAY_BE_METRIC = t("Read as inches or feet, though it may be metric")
PROBABLY = {
    "in": t("{figure} is probably inches. Write {digits}in, or put (in) in the heading"),
    "cm": t("{figure} is probably centimetres. Write {digits}cm, or put (cm) in the heading"),
    "mm": t("{figure} is probably millimetres. Write {digits}mm, or put (mm) in the heading"),
}


def settle_unit(row: Row, column: Column, field: str, figures: dict[str, Token]) -> None:
    """A figure with no unit is in inches or feet, unless it cannot well be."""
    tons, length = (figures[key].value if key in figures else 0 for key in ("tons", "length"))
    figure, size = figures[field], math.cbrt(tons)
    fellows = PLATES if field in PLATES else LEAST_FEET
    if figure.unit or not figure.number or field not in fellows:
        return
    units = (figures[each].unit for each in fellows if each in figures)
    metric = next((unit for unit in units if unit in METRIC), None)
    thickness = size and figure.number / size / THICKEST_FOR_HER_SIZE.get(field, math.inf)
    least = length / SLIMMEST if field == "beam" and length else size * LEAST_FEET.get(field, 0)
    if figure.number < least:
        figures[field] = figure._replace(unit="m")
        row.note(column, t("Read as metres, since it is too little to be feet"))
    elif figure.number > THICKEST.get(field, math.inf) or (thickness > 1 and metric):
        row.fault(column, _suggest_unit(metric or "mm", figure))
    elif thickness > UNUSUALLY_THICK:
        row.note(column, t("Armour read as inches, though it is thick enough to be millimetres"))
    elif metric:
        row.note(column, MAY_BE_METRIC)


def settle_calibre(cell: Cell, bore: Token, others: list[Token], rules: RuleBook) -> float:
    row, column, inches = cell.row, cell.column, bore.value
    least, *_, greatest = [*map(float, rules.guns)] * 2
    nearest = min(max(inches, least), greatest)
    beside_centimetres = not bore.unit and any(other.unit == "cm" for other in others)
    may_be_metric = not bore.unit and ("," in bore.text or any(b.unit == "mm" for b in others))
    # 76 mm is the 3" gun, and 46 cm the 18.1", though each is a hair outside the table.
    if bore.unit in METRIC and 0 < abs(inches - nearest) < HALF_A_MILLIMETRE:
        row.note(None, t("Calibres rounded"), t('{size} to {to}"', size=bore.text, to=nearest))
        return nearest
    if bore.unit == "mm" and 0 < inches < LEAST_CALIBRE:
        row.fault(column, _suggest_unit("in", bore))
    elif not bore.unit and inches > max(greatest, LEAST_MILLIMETRES):
        row.fault(column, _suggest_unit("cm" if inches <= LIKELY_CENTIMETRES[1] else "mm", bore))
    elif inches > greatest:
        above = t('a calibre of {inches}" is above the gun table, which ends at {greatest}"')
        row.fault(column, above.given(inches=inches, greatest=greatest))
    elif beside_centimetres and inches >= LIKELY_CENTIMETRES[0]:
        row.fault(column, _suggest_unit("cm", bore))
    elif beside_centimetres or (may_be_metric and inches >= LIKELY_CENTIMETRES[0]):
        cell.note(MAY_BE_METRIC)
    elif inches < least:
        cell.note(t('Guns under {least}" count for points but do not fire', least=least), [bore])
    return inches


def question(row: Row, ship: Ship, sources: dict[str, Column], guns: list[Column]) -> None:
    """The bounds are a little beyond any ship built. A club may yet design what it likes."""
    tons, size = ship.tons, math.cbrt(ship.tons)
    bounds: dict[str, tuple[float, float]] = {
        "tons": (5, 120_000),
        "top_speed": (3, 60 if tons < 500 else 46 if tons < 10_000 else 38),
        "length": (9 * size, 45 * size),
        "beam": (LEAST_FEET["beam"] * size, 6 * size),
        **{each: (0, min(size * THICKEST_FOR_HER_SIZE[each], THICKEST[each])) for each in PLATES},
        "tubes": (0, min(4 + tons / 50, 40)),
        "planes": (0, 1 + tons / 100),
        "mines": (0, tons / 2),
    }
    for field, (least, most) in bounds.items():
        if (value := getattr(ship, field)) and not least <= value <= most:
            row.note(sources[field], UNREAL)
    weights = [sum(each.layout) * each.calibre**3 for each in ship.batteries]
    for battery, weight, column in zip(ship.batteries, weights, guns, strict=True):
        if weight == max(weights) and sum(weights) > HEAVIEST_GUNS * tons:
            row.note(column, UNREAL)
        elif battery.calibre > ship.batteries[0].calibre:
            row.note(column, t("Guns bigger than her main guns, so check them"))


def _suggest_unit(unit: str, figure: Token) -> Message:
    return PROBABLY[unit].given(figure=quote(figure.text), digits=quote(tidy(figure.number)))
