"""A ship's card: her points (P2), her guns (P12) and what each stage of damage costs her (P3)."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NotRequired, TypedDict

from weathergage.game import Refusal
from weathergage.messages import tn
from weathergage.pratt.arithmetic import drop_noise, exact, rounded, rounded_ratio, tidy
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import Battery, Ship

INCHES_TO_THE_FOOT = 12


class Row(TypedDict):
    """One effect, which applies once damage reaches the figure."""

    damage: int
    speed: NotRequired[int]
    battery: NotRequired[int]
    tube: NotRequired[bool]
    wrecked: NotRequired[bool]


class CardBattery(TypedDict):
    """A range of 0 means that it cannot fire."""

    calibre: float
    mounts: list[int]
    guns: NotRequired[int]
    damage: int
    range: float


class Card(TypedDict):
    name: str
    tons: float
    top_speed: float
    length: float
    beam: float
    batteries: list[CardBattery]
    tubes: int
    belt: float
    deck: float
    turret: float
    planes: int
    mines: int
    aa: int
    points: int
    rows: list[Row]
    merchant: NotRequired[bool]


def card_for(ship: Ship, rules: RuleBook) -> Card:
    batteries = [_describe_battery(ship, battery, rules) for battery in ship.batteries]
    points = ship.points or formula_points(ship, rules)
    length = ship.length or _estimate_length(ship, rules)
    card = Card(
        name=ship.name,
        tons=tidy(ship.tons),
        top_speed=tidy(ship.top_speed),
        length=tidy(length),
        beam=tidy(ship.beam or drop_noise(length * rules.hull.beam_share)),
        batteries=batteries,
        tubes=ship.tubes,
        belt=tidy(ship.belt),
        deck=tidy(ship.deck),
        turret=tidy(ship.turret),
        planes=ship.planes,
        mines=ship.mines,
        aa=ship.aa,
        points=points,
        rows=_make_rows(points, whole_knots(ship.top_speed), batteries, ship.tubes),
    )
    if ship.merchant:
        card["merchant"] = True
    return card


def count_rows(ship: Ship, rules: RuleBook) -> int:
    """Her knots, mounts and tubes. Her card, which this does not make, has no more rows."""
    count = sum if rules.cards.single_mounts else len
    mounts = sum(count(battery.layout) for battery in ship.batteries)
    return whole_knots(ship.top_speed) + mounts + ship.tubes


def formula_points(ship: Ship, rules: RuleBook) -> int:
    """Pratt's formula, rounded only at the end."""
    each = rules.points
    guns = sum(sum(battery.layout) * exact(battery.calibre) ** 2 for battery in ship.batteries)
    armour = sum(exact(plate) ** 2 for plate in (ship.belt, ship.deck, ship.turret))
    fighting_value = (
        exact(each.gun) * guns
        + exact(each.tube) * ship.tubes
        + exact(each.armour) * armour
        + exact(each.plane) * ship.planes
        + exact(each.mine) * ship.mines
    )
    speed_factor = exact(each.knot) * exact(ship.top_speed) + exact(each.base)
    return max(1, rounded(fighting_value * speed_factor + exact(each.ton) * exact(ship.tons)))


def whole_knots(top_speed: float) -> int:
    return rounded(exact(top_speed))


def on_the_floor(feet: float, rules: RuleBook) -> float:
    """The inches that a model takes up (P1)."""
    return drop_noise(feet * INCHES_TO_THE_FOOT / rules.scale.model)


def gun_figures(calibre: float, rules: RuleBook) -> tuple[int, float]:
    """A shell's damage and the gun's range, read between the table's rows. Off it, nothing."""
    bore = exact(calibre)
    for (low, lighter), (high, heavier) in pairwise(rules.guns.items()):
        if float(low) <= calibre <= float(high):
            way_up = (bore - Fraction(low)) / (Fraction(high) - Fraction(low))
            damage = lighter.damage + way_up * (heavier.damage - lighter.damage)
            reach = exact(lighter.range) + way_up * (exact(heavier.range) - exact(lighter.range))
            step = rules.cards.damage_step
            if way_up in (0, 1):  # A club's own row stands as it was written.
                return int(damage), at_scale(float(reach), rules)
            return rounded(damage / step) * step, at_scale(rounded(reach), rules)
    return 0, 0


def at_scale(inches: float, rules: RuleBook) -> float:
    """A range from the standard tables, as long as it is on this rule book's floor (P16)."""
    return tidy(drop_noise(inches * rules.scale.range_factor))


def _estimate_length(ship: Ship, rules: RuleBook) -> float:
    slenderness = rules.hull.length_base + rules.hull.length_per_knot * ship.top_speed
    return drop_noise(math.cbrt(ship.tons) * slenderness)


def _describe_battery(ship: Ship, battery: Battery, rules: RuleBook) -> CardBattery:
    greatest = float(next(reversed(rules.guns)))
    if battery.calibre > greatest:
        raise Refusal(
            "calibre-above-table",
            tn(
                "{ship}: a calibre of {count} inch is above the gun table, "
                "which ends at {greatest}.",
                "{ship}: a calibre of {count} inches is above the gun table, "
                "which ends at {greatest}.",
                battery.calibre,
                ship=ship.name,
                greatest=greatest,
            ),
        )
    mounts = [1] * sum(battery.layout) if rules.cards.single_mounts else battery.layout
    damage, reach = gun_figures(battery.calibre, rules)
    entry = CardBattery(calibre=tidy(battery.calibre), mounts=mounts, damage=damage, range=reach)
    if battery.guns:
        entry["guns"] = battery.guns
    return entry


def _make_rows(points: int, knots: int, batteries: list[CardBattery], tubes: int) -> list[Row]:
    """In order of damage; the sort is stable, so equal figures go speed, batteries, tubes."""
    rows = [
        Row(damage=damage, speed=knots - lost)
        for lost, damage in enumerate(_find_stages(points, knots), 1)
    ]
    for number, battery in enumerate(batteries):
        stages = _find_stages(points, len(battery["mounts"]))
        rows += [Row(damage=damage, battery=number) for damage in stages]
    rows += [Row(damage=damage, tube=True) for damage in _find_stages(points, tubes)]
    return [*sorted(rows, key=lambda row: row["damage"]), Row(damage=points, wrecked=True)]


def _find_stages(points: int, parts: int) -> Iterator[int]:
    """The damage at which each of so many equal parts is lost, short of the wreck."""
    for lost in range(1, parts):
        if (damage := rounded_ratio(points * lost, parts)) < points:
            yield damage
