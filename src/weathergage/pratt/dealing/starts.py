"""Setting two fleets on a floor that fits them, with perhaps some islands."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random

from weathergage.game import Json
from weathergage.pratt.card import card_for, on_the_floor
from weathergage.pratt.dealing.fleets import Fleet, Member
from weathergage.pratt.geometry import Point, Pose, ahead, on_compass
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.scenario import Polygon

MEETINGS = ((90, 270), (75, 285), (90, 90), (10, 10), (35, 315), (80, 0), (0, 150))
"""Each fleet's course, from the bearing of the other: abreast, converging, passing, head on,
crossing the T, and in chase."""
VEER = 15  # degrees either way

SHIPS_A_DIVISION = 5
STATION = 2  # lengths astern
COLUMNS_APART = 9
SEA_ROOM = 60

MOST_ISLANDS = 4
ISLAND_RADIUS = (6, 16)
ISLAND_CORNERS = 9
OFFING = 22
"""The least between an island and any start, or another island."""


def deal_starts(
    fleets: Sequence[Fleet], apart: float, rng: Random
) -> tuple[list[int], list[list[Json]]]:
    """The floor, and each fleet's starts."""
    bearing = rng.uniform(0, 360)
    flagships = (0, 0), ahead((0, 0), bearing, apart)
    bearings = bearing, bearing + 180
    placed = [
        list(_form_up(fleet, flagship, to_enemy, course + rng.uniform(-VEER, VEER)))
        for fleet, flagship, to_enemy, course in zip(
            fleets, flagships, bearings, rng.choice(MEETINGS), strict=True
        )
    ]
    xs, ys = zip(*(pose.centre for own in placed for _, _, pose in own), strict=True)
    west, south = min(xs) - SEA_ROOM, min(ys) - SEA_ROOM
    floor = [
        math.ceil((max(xs) + SEA_ROOM - west) / 10) * 10,
        math.ceil((max(ys) + SEA_ROOM - south) / 10) * 10,
    ]
    return floor, [
        [
            {
                "ship": name,
                "x": round(x - west, 1),
                "y": round(y - south, 1),
                "heading": round(heading) % 360,
                "division": division,
            }
            for name, division, (x, y, heading) in own
        ]
        for own in placed
    ]


def deal_islands(floor: Sequence[int], ships: Sequence[Json], rng: Random) -> list[Polygon]:
    kept_clear = [((ship["x"], ship["y"]), 0.0) for ship in ships]
    islands: list[Polygon] = []
    for _ in range(5 * MOST_ISLANDS):
        centre = rng.uniform(0, floor[0]), rng.uniform(0, floor[1])
        radius = rng.uniform(*ISLAND_RADIUS)
        if all(math.dist(centre, spot) >= radius + size + OFFING for spot, size in kept_clear):
            islands.append(_draw_island(centre, radius, rng))
            kept_clear.append((centre, radius))
    return islands[:MOST_ISLANDS]


def _form_up(
    fleet: Fleet, flagship: Point, to_enemy: float, course: float
) -> Iterator[tuple[str, str | None, Pose]]:
    """Each division is in line ahead, and the next is on its side away from the enemy."""
    heading = on_compass(to_enemy + course)
    away = heading + (90 if math.sin(math.radians(course)) > 0 else -90)
    for column, division in enumerate(_split_into_divisions(fleet)):
        place = ahead(flagship, away, column * COLUMNS_APART)
        for member in division:
            yield member.name, division[0].name if division[1:] else None, Pose(*place, heading)
            feet = card_for(member.choice.ship_class.ship, rule_book())["length"]
            place = ahead(place, heading, -STATION * on_the_floor(feet, rule_book()))


def _split_into_divisions(fleet: Fleet) -> Iterator[list[Member]]:
    for _, tier in groupby(fleet.members, key=lambda member: member.tier):
        members = list(tier)
        for first in range(0, len(members), SHIPS_A_DIVISION):
            yield members[first : first + SHIPS_A_DIVISION]


def _draw_island(centre: Point, radius: float, rng: Random) -> Polygon:
    """Its corners go round in order, so it cannot cross itself."""
    corners = (
        ahead(centre, 360 * corner / ISLAND_CORNERS, radius * rng.uniform(0.55, 1))
        for corner in range(ISLAND_CORNERS)
    )
    return [[round(x, 1), round(y, 1)] for x, y in corners]
