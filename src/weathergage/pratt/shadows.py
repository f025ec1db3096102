"""Ruling out, for a whole fleet at once, the lines of sight that plainly cannot be clear.

An unbroken stretch of shore or smoke hides all that lies between the bearings of its two ends,
and further off than any part of it. What is left in doubt must still be tried line by line.
"""

import math

import numpy as np
import shapely
from numpy.typing import NDArray

from weathergage.pratt.hulls import Flags, Floats

FEWEST_STRETCHES, MOST_STRETCHES = 500, 4_000
MARGIN = 1e-7  # In radians and in inches: far more than any rounding.


class Shadows:
    def __init__(self, lines: NDArray[np.object_]) -> None:
        """Each line is cut into short stretches, known by their ends and by how far they stray."""
        lines = lines[shapely.length(lines) > 0]
        longest = max(shapely.length(lines).sum() / FEWEST_STRETCHES, MARGIN)
        corners, line = shapely.get_coordinates(
            shapely.segmentize(lines, longest), return_index=True
        )
        step = math.ceil(len(corners) / MOST_STRETCHES) or 1
        first, last = np.searchsorted(line, line), np.searchsorted(line, line, "right") - 1
        place = np.arange(len(line))
        starts = place[((place - first) % step == 0) & (place < last)]
        stretches = corners[np.minimum(starts[:, None] + range(step + 1), last[starts, None])]
        self._starts, self._ends = stretches[:, 0], stretches[:, -1]
        self._strays = np.hypot(*(stretches - stretches[:, :1]).T).max(axis=0) + MARGIN

    def hide(self, eye: Floats, targets: Floats) -> Flags:
        """For each target, whether it is certainly hidden from the eye."""
        bearings, distances = _as_polar(targets - eye)
        order = np.argsort(bearings)
        (one, away), (other, _) = _as_polar(self._starts - eye), _as_polar(self._ends - eye)
        left, right = np.minimum(one, other), np.maximum(one, other)
        # One that could wind round the eye, or lies across the bearing of 180°, is passed over.
        plain = (away > self._strays) & (right - left < math.pi)
        first = np.searchsorted(bearings[order], left[plain] + MARGIN)
        beyond = np.searchsorted(bearings[order], right[plain] - MARGIN)
        depths = np.empty_like(distances)
        depths[order] = _find_least_over(first, beyond, (away + self._strays)[plain], len(targets))
        return distances > depths


def _as_polar(offsets: Floats) -> tuple[Floats, Floats]:
    east, north = offsets.T
    return np.arctan2(east, north), np.sqrt(east**2 + north**2)


def _find_least_over(
    first: NDArray[np.intp], beyond: NDArray[np.intp], values: Floats, size: int
) -> Floats:
    """For each place up to `size`, the least value of the ranges that cover it.

    A range is two spans, whose length is a power of two. Each span is then halved in turn.
    """
    covers = first < beyond
    first, beyond, values = first[covers], beyond[covers], values[covers]
    powers, least = np.log2(beyond - first).astype(int), np.full(size, np.inf)
    for power in range(powers.max(initial=0), -1, -1):
        span, own = 1 << power, powers == power
        least[span:] = np.minimum(least[span:], least[:-span])
        np.minimum.at(least, first[own], values[own])
        np.minimum.at(least, beyond[own] - span, values[own])
    return least
