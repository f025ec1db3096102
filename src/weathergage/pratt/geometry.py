"""Points and bearings on the floor: x east, y north, degrees clockwise from north."""

import math
from typing import Literal, NamedTuple, TypeAlias

from weathergage.pratt.arithmetic import drop_noise

Point: TypeAlias = tuple[float, float]
Edge: TypeAlias = Literal["north", "east", "south", "west"]


class Pose(NamedTuple):
    """Where a ship's centre is, and which way she points."""

    x: float
    y: float
    heading: float

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def bow(self, length: float) -> Point:
        return ahead(self.centre, self.heading, length / 2)


def on_compass(degrees: float) -> float:
    """From 0 up to 360. The second modulo is for an angle a hair under 0, which rounds to 360."""
    return drop_noise(degrees % 360) % 360


def swing(heading: float, to: float) -> float:
    """The shorter turn from one heading to another; positive is to starboard."""
    return (to - heading + 180) % 360 - 180


def acute_angle(bearing: float, heading: float) -> float:
    """The angle at which two lines meet, from 0 to 90."""
    return drop_noise(abs((bearing - heading + 90) % 180 - 90))


def bearing_of(point: Point, seen_from: Point) -> float:
    return on_compass(math.degrees(math.atan2(point[0] - seen_from[0], point[1] - seen_from[1])))


def along_and_across(start: Point, bearing: float, point: Point) -> Point:
    """How far a point lies along a line, and how far to starboard of it."""
    sine, cosine = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
    east, north = point[0] - start[0], point[1] - start[1]
    return east * sine + north * cosine, east * cosine - north * sine


def ahead(start: Point, bearing: float, distance: float) -> Point:
    angle = math.radians(bearing)
    return start[0] + distance * math.sin(angle), start[1] + distance * math.cos(angle)
