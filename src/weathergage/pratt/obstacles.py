"""Land and smoke as shapes: what a track touches, and what a lookout can see past."""

import threading
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from weathergage.pratt.arithmetic import HAIR
from weathergage.pratt.geometry import Point
from weathergage.pratt.hulls import Flags, Floats
from weathergage.pratt.shadows import Shadows

Points: TypeAlias = Sequence[Sequence[float]]
Shapes: TypeAlias = NDArray[np.object_]

WIDENING = 1.6
"""How much further off the lookouts are asked in each round, of what the nearer cannot see."""
MOST_LINES_A_ROUND = 1_000
LINES_WORTH_A_SWEEP = 8
"""For each lookout. Past both of these, it is quicker to find what lies in each one's shadows."""


class Coast:
    """All of a battle's land, which may be none. Its edge counts as land."""

    def __init__(self, polygons: Sequence[Points]) -> None:
        self.shape = shapely.union_all([shapely.Polygon(corners) for corners in polygons])
        shapely.prepare(self.shape)

    def covers(self, point: Point) -> bool:
        return bool(shapely.intersects_xy(self.shape, *point))

    def are_within(self, points: Points, distances: Sequence[float]) -> Flags:
        """Whether land lies within its distance of each point."""
        places, reach = _make_points(np.reshape(points, (-1, 2))), np.add(distances, HAIR)
        return np.asarray(shapely.dwithin(self.shape, places, reach))  # type: ignore[arg-type]

    def is_across(self, one: Point, other: Point) -> bool:
        return bool(self.shape.intersects(shapely.linestrings([one, other])))

    @cached_property
    def _shores(self) -> shapely.STRtree:
        rings = shapely.get_rings(shapely.get_parts(self.shape))
        corners, ring = shapely.get_coordinates(rings, return_index=True)
        ends = np.stack([corners[:-1], corners[1:]], axis=1)[ring[:-1] == ring[1:]]
        return shapely.STRtree(np.asarray(shapely.linestrings(ends)))

    def first_touch(self, track: Points) -> float | None:
        """How far along a track it first touches land, if it does."""
        line = shapely.linestrings(track)
        if not self.shape.intersects(line):
            return None
        if self.covers((track[0][0], track[0][1])):
            return 0.0
        # Only the shores that it meets: the whole coast may have thousands.
        met = self._shores.geometries[self._shores.query(line, predicate="intersects")]
        ashore = shapely.intersection(line, met)
        # Where it only grazes a corner, rounding may leave nothing of the meeting.
        touches = (
            shapely.shortest_line(line, self.shape) if shapely.is_empty(ashore).all() else ashore
        )
        return float(
            shapely.line_locate_point(line, _make_points(shapely.get_coordinates(touches))).min()
        )


def coast_of(polygons: Sequence[Points]) -> Coast:
    corners = tuple(tuple(map(tuple, polygon)) for polygon in polygons)
    return _make_coast_for_thread(corners, threading.get_ident())


@lru_cache(maxsize=8)
def _make_coast_for_thread(polygons: Sequence[Points], thread: int) -> Coast:
    """A prepared shape builds its index as it is used, so threads must not share one."""
    return Coast(polygons)


class Obstacles:
    """What blocks a line of sight: land, and all within `spread` of the smoke's tracks."""

    def __init__(self, coast: Coast, smoke: Sequence[Points], spread: float) -> None:
        self._land, self._spread = coast.shape, spread + HAIR
        tracks = [shapely.LineString(np.array(track)) for track in smoke]
        self._smoke = shapely.multilinestrings(tracks) if tracks else None
        shapely.prepare(self._smoke)

    def in_sight(self, spots: Points, reaches: ArrayLike, lookouts: Points) -> Flags:
        """Whether any lookout has a clear line to each spot, no longer than its reach.

        The nearest lookouts settle most, so the work grows with the fleets and not their product.
        """
        targets, eyes = np.array(spots).reshape(-1, 2), np.array(lookouts).reshape(-1, 2)
        eyes = eyes[~self._touches(_make_points(eyes))]
        seen = np.zeros(len(targets), bool)
        if not len(eyes) or not len(targets):
            return seen
        points, index = _make_points(targets), shapely.STRtree(_make_points(eyes))
        furthest = np.hypot(*np.ptp(np.vstack([eyes, targets]), axis=0))
        reach = np.minimum(reaches, np.full(len(targets), furthest)) + HAIR
        nearest = eyes[index.nearest(points)]
        asked = np.hypot(*(targets - nearest).T)
        near = np.flatnonzero(asked <= reach)
        seen[near] = self.are_clear(np.hstack([nearest[near], targets[near]]))

        blocked = near[~seen[near]]
        in_doubt = blocked[~self._touches(points[blocked])]
        most = max(MOST_LINES_A_ROUND, LINES_WORTH_A_SWEEP * len(eyes))
        while 0 < len(in_doubt) <= most:
            radius = np.minimum(WIDENING * asked[in_doubt] + 1, reach[in_doubt])
            number, eye = index.query(points[in_doubt], predicate="dwithin", distance=radius)
            if len(number) > most:
                break
            target = in_doubt[number]
            fresh = np.hypot(*(targets[target] - eyes[eye]).T) >= asked[target] - HAIR
            target, eye = target[fresh], eye[fresh]
            seen[target[self.are_clear(np.hstack([eyes[eye], targets[target]]))]] = True
            asked[in_doubt] = radius
            in_doubt = in_doubt[~seen[in_doubt] & (radius < reach[in_doubt])]
        if len(in_doubt):
            seen[in_doubt] = self._sweep(targets[in_doubt], reach[in_doubt], eyes)
        return seen

    def are_clear(self, lines: ArrayLike) -> Flags:
        """For each pair of points, whether the line between them touches nothing."""
        return ~self._touches(np.asarray(shapely.linestrings(np.reshape(lines, (-1, 2, 2)))))

    def _sweep(self, targets: Floats, reaches: Floats, eyes: Floats) -> Flags:
        """A line is blocked alike from either end, so shadows are cast from whichever are fewer."""
        shores = shapely.get_rings(shapely.get_parts(self._land))
        shadows = Shadows(np.concatenate([shores, shapely.get_parts(self._smoke)]))
        if len(targets) < len(eyes):
            pairs = zip(targets, reaches, strict=True)
            return np.array([self._is_seen(*pair, eyes, shadows) for pair in pairs])
        seen = np.zeros(len(targets), bool)
        for eye in eyes:
            asked = np.flatnonzero(~seen & (np.hypot(*(targets - eye).T) <= reaches))
            if len(asked) > LINES_WORTH_A_SWEEP:
                asked = asked[~shadows.hide(eye, targets[asked])]
            seen[asked] = self.are_clear(np.hstack(np.broadcast_arrays(eye, targets[asked])))
        return seen

    def _is_seen(self, target: Floats, reach: float, eyes: Floats, shadows: Shadows) -> bool:
        eyes = eyes[np.hypot(*(target - eyes).T) <= reach]
        eyes = eyes[~shadows.hide(target, eyes)]
        # Those that no shadow hides mostly see it, so a few are tried first.
        batches = np.split(np.hstack(np.broadcast_arrays(eyes, target)), [LINES_WORTH_A_SWEEP])
        return any(self.are_clear(lines).any() for lines in batches)

    def _touches(self, shapes: Shapes) -> Flags:
        touched: Flags = shapely.intersects(self._land, shapes)
        if self._smoke:
            at_sea = np.flatnonzero(~touched)
            touched[at_sea] = shapely.dwithin(self._smoke, shapes[at_sea], self._spread)
        return touched


def _make_points(coordinates: Floats) -> Shapes:
    return np.asarray(shapely.points(coordinates))
