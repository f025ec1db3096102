"""The ships that a captain commands, and the enemies that each of them may aim at."""

import math
from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from weathergage.game import Seat
from weathergage.pratt.geometry import Point, Pose
from weathergage.pratt.view_types import ContactJson, PointJson, PoseJson, ShipJson, View

Target: TypeAlias = ShipJson | ContactJson
Thing = TypeVar("Thing", bound=PointJson)

TARGETS = 5
RANGE_OFFSET = 0.15
"""The most that a guess may differ from her apparent range: over three of the lookouts' errors."""


def own_ships(view: View, seat: Seat | None) -> list[ShipJson]:
    """Wrecked and expected ones too, so that each keeps her place in the arrays."""
    return [ship for ship in view["ships"] if ship["captain"] == seat]


def targets_for(ship: ShipJson, view: View) -> list[Target]:
    """The nearest enemies in sight, and then those that were last lost from it."""
    in_sight = (
        each
        for each in view["ships"]
        if each["side"] != ship["side"] and each["status"] == "afloat"
    )
    lost = sorted(nearest_first(view["contacts"], ship), key=lambda each: -each["turn"])
    targets: list[Target] = [*nearest_first(in_sight, ship), *lost]
    return targets[:TARGETS]


def nearest_first(things: Iterable[Thing], ship: PointJson) -> list[Thing]:
    return sorted(things, key=lambda thing: math.dist(centre_of(ship), centre_of(thing)))


def centre_of(thing: PointJson) -> Point:
    return thing["x"], thing["y"]


def direction(bearing: float) -> list[float]:
    return [math.sin(math.radians(bearing)), math.cos(math.radians(bearing))]


def bow_of(pose: PoseJson, length: float) -> Point:
    """Ranges are measured from here (P9)."""
    return Pose(pose["x"], pose["y"], pose["heading"]).bow(length)
