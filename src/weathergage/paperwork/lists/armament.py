"""A cell of armament, which may mix guns, tubes, anti-aircraft guns, mines and aircraft."""

import math
import re
from collections.abc import Iterator

from weathergage.messages import t
from weathergage.paperwork.lists.headings import UNITS_OF
from weathergage.paperwork.lists.layouts import repeat_mount
from weathergage.paperwork.lists.row import Cell
from weathergage.paperwork.lists.tokens import HEADS, RULES, Token, captured, flatten, spell
from weathergage.paperwork.lists.weapon import (
    LEAST_MILLIMETRES,
    MOST_IN_A_TURRET,
    TWO_KINDS,
    Weapon,
)

LEAST_BORE = {"tubes": 13, "planes": math.inf, "mines": math.inf}
LONG_BARREL = re.compile(r"/ ?(?:6[1-9]|[7-9]\d)")  # Only machine guns had them.
TURRETS_OR_GUNS = t("{words} could be turrets or guns. Add brackets or a unit")
NO_CALIBRE = t('no calibre is given in {words}. Give the number of guns and their calibre: 9x6"')


def read_armament(cell: Cell, calibre: Token | None = None) -> list[Weapon]:
    """`calibre` is what another column says of the guns that this one counts."""
    field = cell.column.heading.field
    is_a_count = field == "mines" or (field != "guns" and re.fullmatch(r"[\d/]+", cell.text))
    tokens = cell.tokens("thousands" if is_a_count else "armament")
    # To add what she carried in 1918 to what she carried in 1939 would double her guns.
    states = [word for word in flatten(tokens) if "state" in word.meanings]
    if len({word.text for word in states}) > 1 or any(word in tokens[1:] for word in states):
        raise cell.fault(t("{words} suggests more than one armament. Keep one"), states)
    in_heading = next((word for word in cell.column.heading.words if word.kind == "size"), None)
    return _read_weapons(tokens, calibre or in_heading, cell)


def read_calibre(cell: Cell) -> Weapon | None:
    """One gun of the size that a cell gives. None if it gives more than a size."""
    if not RULES["one_calibre"].fullmatch(spell(tokens := cell.tokens("armament"))):
        return None
    one = [Token("number", "1", number=1), Token("times", "x")]
    return next(iter(_read_weapons([*one, *tokens], None, cell)), None)


def _parse(tokens: list[Token], cell: Cell) -> Iterator[Weapon]:
    """Every token but the punctuation between items is in one of them, or in its label."""
    spelt, end, label = spell(tokens), 0, list[Token]()
    while end < len(tokens) and (lead := RULES["lead"].match(spelt, end)):
        head = next(filter(None, (form.match(spelt, lead.end()) for form in HEADS)), None)
        tail = RULES["tail"].match(spelt, (head or lead).end()) or lead
        label = tokens[slice(*lead.span("label"))] or label
        end, parts = max(tail.end(), end + 1), captured(head, tokens) if head else {}
        weapon = Weapon(cell, tokens[lead.start("words") : end], tokens[tail.start() : end], label)
        weapon.count, weapon.each = parts.get("count"), parts.get("each") or parts.get("named")
        weapon.bore, weapon.dashed = parts.get("bore"), "dashed" in parts
        weapon.tokens = weapon.tokens or tokens[slice(*lead.span("label"))]
        if weapon.tokens:
            yield weapon


def _read_weapons(tokens: list[Token], calibre: Token | None, cell: Cell) -> list[Weapon]:
    weapons: list[Weapon] = []
    for weapon in _parse(tokens, cell):
        weapon.read(calibre, is_first=not weapons)
        if (
            weapons
            and weapon.mounts
            and (earlier := _join_mounts_of_same_guns(weapons[-1], weapon))
        ):
            if (first := weapons.pop()).could_be_mounts:
                cell.note(t("Taken as turrets of the guns that follow"), first.tokens)
            weapon.mounts, weapon.total = earlier + weapon.mounts, sum(earlier) + weapon.total
        weapons.append(weapon)
    planes = [weapon for weapon in weapons if weapon.kind == "planes"]
    if len(planes) > 2 and 2 * planes[0].total == sum(each.total for each in planes):
        planes[0].kind = "unused"  # It is only the sum of the rest.
    bores = [weapon.bore for weapon in weapons if weapon.bore]
    has_tubes = any(weapon.kind == "tubes" for weapon in weapons)
    for before, weapon in zip([None, *weapons], weapons, strict=False):
        if weapon.kind == "torpedoes":
            weapon.kind = "unused" if has_tubes else "tubes"
            if not has_tubes and cell.column.heading.field != "tubes":
                cell.note(t("Torpedoes are taken to be tubes"), weapon.tokens)
        if weapon.kind == "unused":
            cell.leave_out(weapon.tokens)
        elif weapon.bore and weapon.bore.value < LEAST_BORE.get(weapon.kind, 0):
            raise cell.fault(TWO_KINDS, weapon.tokens)
        elif weapon.kind == "guns" and weapon.total:
            weapon.bore = _settle_calibre(weapon, before, bores)
    return [weapon for weapon in weapons if weapon.total and weapon.kind != "unused"]


def _join_mounts_of_same_guns(first: Weapon, second: Weapon) -> list[int] | None:
    """In "2x4 + 1x2 14in" the 4 is no calibre, since the biggest guns are listed first."""
    if first.kind != "guns" or not second.bore or (first.bore and second.kind != "guns"):
        return None
    if not first.bore or first.bore.value == second.bore.value:
        return first.mounts
    is_turret = first.could_be_mounts and first.bore.number <= MOST_IN_A_TURRET
    is_bigger = second.each and second.bore.value > first.bore.number
    return repeat_mount(first.bore.number, first.total) if is_turret and is_bigger else None


def _settle_calibre(weapon: Weapon, before: Weapon | None, bores: list[Token]) -> Token:
    """A calibre with no unit is judged by the others in its cell."""
    cell, bore, unit = weapon.cell, weapon.bore, weapon.cell.column.heading.unit
    if not bore:
        raise cell.fault(NO_CALIBRE, weapon.tokens)
    if bore.unit not in (*UNITS_OF["guns"], None):
        raise cell.fault(t("give the calibre of {words} in inches"), [bore])
    is_as_many = before and weapon.total * bore.number == before.total
    if is_as_many and bores[0].unit and weapon.could_be_mounts:
        raise cell.fault(TURRETS_OR_GUNS, weapon.tokens)
    # 140/50 is a calibre and a barrel's length, and is in millimetres. So is a 7.7/87 beside it.
    with_barrels = [each for each in bores if each.kind == "size" and not each.unit]
    is_metric = (
        each.number >= LEAST_MILLIMETRES or LONG_BARREL.search(each.text) for each in with_barrels
    )
    if bore in with_barrels and any(is_metric):
        unit = unit or "mm"
    elif not bore.unit and bore.number >= LEAST_MILLIMETRES and any(b.unit == "mm" for b in bores):
        cell.note(t("Read in millimetres, like the guns beside it"), [bore])
        unit = "mm"
    return bore._replace(unit=bore.unit or unit)
