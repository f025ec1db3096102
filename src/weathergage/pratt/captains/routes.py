"""The shortest way round land, by the corners of a line drawn a little off the coast."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from weathergage.pratt.captains.plot import Plot
from weathergage.pratt.geometry import Point
from weathergage.pratt.hulls import Floats
from weathergage.pratt.movement import is_on_floor
from weathergage.pratt.obstacles import Coast

OFFINGS = (8, 3)
"""Between a route's corners and the coast, as the knots of a move. The less is for straits."""
MOST_CORNERS = 200


class SeaLanes(NamedTuple):
    """The corners at which a route may turn, and the shortest way by sea between any two."""

    corners: Floats
    between: Floats


def next_mark(plot: Plot, start: Point, goals: Sequence[Point]) -> Point:
    """What to steer for, to reach the nearest of some goals. If none can be, straight for it."""
    nearest = min(goals, key=lambda goal: math.dist(start, goal))
    if not plot.has_land_between(start, nearest):
        return nearest
    for offing in OFFINGS:
        lanes = _chart_sea_lanes(plot.coast, tuple(plot.floor), offing * plot.rules.scale.knot)
        if mark := _find_first_mark(plot.coast, lanes, start, np.array(goals)):
            return mark
    return nearest


def _find_first_mark(coast: Coast, lanes: SeaLanes, start: Point, goals: Floats) -> Point | None:
    to_goal = _measure_by_sea(coast, lanes.corners, goals).min(axis=1, initial=math.inf)
    still_to_go = (lanes.between + to_goal).min(axis=1, initial=math.inf)
    marks = np.concatenate([goals, lanes.corners])
    lengths = _measure_by_sea(coast, np.array([start]), marks)[0] + [
        *np.zeros(len(goals)),
        *still_to_go,
    ]
    x, y = marks[lengths.argmin()].tolist()
    return None if math.isinf(lengths.min()) else (x, y)


@lru_cache(maxsize=16)
def _chart_sea_lanes(coast: Coast, floor: Sequence[float], offing: float) -> SeaLanes:
    line = coast.shape.buffer(offing, join_style="mitre", mitre_limit=2).simplify(offing / 2)
    afloat = [each for each in shapely.get_coordinates(line).tolist() if is_on_floor(each, floor)]
    corners = np.unique(np.reshape(afloat, (-1, 2)), axis=0)
    corners = corners[:: math.ceil(len(corners) / MOST_CORNERS) or 1]
    between = _measure_by_sea(coast, corners, corners)
    for by_way_of in range(len(corners)):  # Floyd and Warshall's method.
        between = np.minimum(between, between[:, by_way_of, None] + between[by_way_of])
    return SeaLanes(corners, between)


def _measure_by_sea(coast: Coast, starts: Floats, ends: Floats) -> Floats:
    """The length of the straight line from each start to each end: endless, if it touches land."""
    pairs = np.stack(np.broadcast_arrays(starts[:, None], ends[None, :]), axis=2)
    lines = np.asarray(shapely.linestrings(pairs.reshape(-1, 2, 2)))
    lengths = np.where(shapely.intersects(coast.shape, lines), math.inf, shapely.length(lines))
    return lengths.reshape(len(starts), len(ends))
