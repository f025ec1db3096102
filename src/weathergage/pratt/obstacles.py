"""Land and smoke as shapes: what a track touches, and what a lookout can see past."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from weathergage.pratt.arithmetic import HAIR
from weathergage.pratt.geometry import Point
from weathergage.pratt.hulls import Flags, Floats

Points: TypeAlias = Sequence[Sequence[float]]
Shapes: TypeAlias = NDArray[np.object_]

WIDENING = 1.6
"""How much further off the lookouts are asked in each round, of what the nearer cannot see."""


class Coast:
    """All of a battle's land, which may be none. Its edge counts as land."""

    def __init__(self, polygons: Sequence[Points]) -> None:
        self.shape = shapely.union_all([shapely.Polygon(corners) for corners in polygons])
        shapely.prepare(self.shape)

    def covers(self, point: Point) -> bool:
        return bool(shapely.intersects_xy(self.shape, *point))

    def are_within(self, points: Points, distances: Sequence[float]) -> Flags:
        """Whether land lies within its distance of each point."""
        places, reach = _points(np.reshape(points, (-1, 2))), np.add(distances, HAIR)
        return np.asarray(shapely.dwithin(self.shape, places, reach))  # type: ignore[arg-type]

    def first_touch(self, track: Points) -> float | None:
        """How far along a track it first touches land, if it does."""
        line = shapely.linestrings(track)
        if not self.shape.intersects(line):
            return None
        ashore = line.intersection(self.shape)
        # Where it only grazes a corner, rounding may leave nothing of the meeting.
        touches = shapely.shortest_line(line, self.shape) if ashore.is_empty else ashore
        return float(
            shapely.line_locate_point(line, _points(shapely.get_coordinates(touches))).min()
        )


def coast_of(polygons: Sequence[Points]) -> Coast:
    corners = tuple(tuple(map(tuple, polygon)) for polygon in polygons)
    return _coast_for_thread(corners, threading.get_ident())


@lru_cache(maxsize=64)
def _coast_for_thread(polygons: Sequence[Points], thread: int) -> Coast:
    """A prepared shape builds its index as it is used, so threads must not share one."""
    return Coast(polygons)


class Obstacles:
    """What blocks a line of sight: land, and all within `spread` of the smoke's tracks."""

    def __init__(self, coast: Coast, smoke: Sequence[Points], spread: float) -> None:
        self._land, self._spread = coast.shape, spread + HAIR
        tracks = [shapely.linestrings(np.array(track)) for track in smoke]
        self._smoke = shapely.STRtree(np.array(tracks, dtype=object))

    def in_sight(self, spots: Points, reaches: ArrayLike, lookouts: Points) -> Flags:
        """Whether any lookout has a clear line to each spot, no longer than its reach.

        The nearest lookouts settle most, so the work grows with the fleets and not their product.
        """
        targets, eyes = np.array(spots).reshape(-1, 2), np.array(lookouts).reshape(-1, 2)
        eyes = eyes[~self._touches(_points(eyes))]
        seen = np.zeros(len(targets), bool)
        if not len(eyes) or not len(targets):
            return seen
        points, index = _points(targets), shapely.STRtree(_points(eyes))
        furthest = np.hypot(*np.ptp(np.vstack([eyes, targets]), axis=0))
        reach = np.minimum(reaches, np.full(len(targets), furthest)) + HAIR
        nearest = eyes[index.nearest(points)]
        asked = np.hypot(*(targets - nearest).T)
        near = np.flatnonzero(asked <= reach)
        seen[near] = self.are_clear(np.hstack([nearest[near], targets[near]]))

        blocked = near[~seen[near]]
        in_doubt = blocked[~self._touches(points[blocked])]
        while len(in_doubt):
            radius = np.minimum(WIDENING * asked[in_doubt] + 1, reach[in_doubt])
            number, eye = index.query(points[in_doubt], predicate="dwithin", distance=radius)
            target = in_doubt[number]
            fresh = np.hypot(*(targets[target] - eyes[eye]).T) >= asked[target] - HAIR
            target, eye = target[fresh], eye[fresh]
            seen[target[self.are_clear(np.hstack([eyes[eye], targets[target]]))]] = True
            asked[in_doubt] = radius
            in_doubt = in_doubt[~seen[in_doubt] & (radius < reach[in_doubt])]
        return seen

    def are_clear(self, lines: ArrayLike) -> Flags:
        """For each pair of points, whether the line between them touches nothing."""
        return ~self._touches(np.asarray(shapely.linestrings(np.reshape(lines, (-1, 2, 2)))))

    def _touches(self, shapes: Shapes) -> Flags:
        touched: Flags = shapely.intersects(self._land, shapes)
        at_sea = np.flatnonzero(~touched)
        in_smoke, _ = self._smoke.query(shapes[at_sea], predicate="dwithin", distance=self._spread)
        touched[at_sea[in_smoke]] = True
        return touched


def _points(coordinates: Floats) -> Shapes:
    return np.asarray(shapely.points(coordinates))
