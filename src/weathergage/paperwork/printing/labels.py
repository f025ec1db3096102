"""Finding room for labels on a crowded map, so that none covers another or a mark."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from weathergage.paperwork.printing.pen import Point

CELL = 24
REACHES = (0, 8)
WAYS = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1))
ANYWHERE = tuple(product(REACHES, WAYS))
"""Places for a label, best first: how far beyond its mark, and which way east and south."""
ALONGSIDE = ANYWHERE[:2]

Place = tuple[float, tuple[int, int]]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, size: Point) -> "Box":
        (x, y), (width, height) = centre, size
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def nearest_to(self, point: Point) -> Point:
        x, y = point
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)


class Clearings:
    """What is still free of a map of this size."""

    def __init__(self, size: Point) -> None:
        self._size = size
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def take(self, box: Box) -> None:
        for cell in _list_cells(box):
            self._taken[cell].append(box)

    def claim(self, mark: Point, radius: float, size: Point, places: Sequence[Place]) -> Box | None:
        """The first of those places with room for a label of that size, if there is any."""
        for reach, (east, south) in places:
            gap = (radius + reach) / math.hypot(east, south) + 0.1
            x, y = mark[0] + east * (gap + size[0] / 2), mark[1] + south * (gap + size[1] / 2)
            if self._is_free(box := Box.around((x, y), size)):
                self.take(box)
                return box
        return None

    def _is_free(self, box: Box) -> bool:
        width, height = self._size
        if box.left < 0 or box.top < 0 or box.right > width or box.bottom > height:
            return False
        return not any(box.meets(other) for cell in _list_cells(box) for other in self._taken[cell])


def _list_cells(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(edge // CELL) for edge in box)
    return product(range(left, right + 1), range(top, bottom + 1))
