"""An atlas as arrays, for the solver to read."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from weathergage.battleships.grid import Squares, each
from weathergage.battleships.places import Atlas
from weathergage.battleships.variants import MOST_SHIPS

Sets: TypeAlias = NDArray[np.uint64]
"""A row of words for each set, with a bit for each ship and then a bit for each square."""
Indices: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]
Fleets: TypeAlias = NDArray[np.int16]
"""A row for each fleet, giving each ship's place, or UNPLACED."""
Marks: TypeAlias = NDArray[np.uint16]
Counts: TypeAlias = NDArray[np.float64]
"""Whole numbers when a count is exact: none that is within reach is too large for a float."""

UNPLACED = -1
FIRST_SQUARE = MOST_SHIPS


class Chart:
    """Get one from `chart_of`.

    A place's set holds its ship's bit too, so the one test that keeps ships apart also keeps any
    from lying in two places.
    """

    def __init__(self, atlas: Atlas) -> None:
        self.size = atlas.grid.size
        self.lengths = np.array(list(atlas.lengths.values()))
        self.words = (FIRST_SQUARE + self.size**2 + 63) // 64
        choices = [places.bit_count() for places in atlas.of_ship.values()]
        self.ship: Indices = np.repeat(np.arange(len(choices)), choices)
        own_bits = self._pack(1 << ship for ship in self.ship.tolist())
        self.hulls = self.sets(atlas.runs) | own_bits
        self.berths = self.sets(atlas.berths) | own_bits
        self.covers = np.array([flags(run, self.size**2) for run in atlas.runs])
        self._place_of, square_of = np.nonzero(self.covers)
        self._cell_of = self.ship[self._place_of] * self.size**2 + square_of
        outlines = [self._outline(run, atlas.touching) for run in atlas.runs]
        self.marks: Marks = np.array([mark for marks in outlines for mark in marks], np.uint16)
        self.first_mark: Indices = np.cumsum([0, *map(len, outlines)], dtype=np.intp)
        self.marks_of_ship: list[int] = np.diff(self.first_mark[np.cumsum([0, *choices])]).tolist()
        self.sheet = (2 * self.size + 1) ** 2
        """How many marks the grid has."""

    def sets(self, areas: Iterable[Squares]) -> Sets:
        return self._pack(squares << FIRST_SQUARE for squares in areas)

    def by_square(self, by_place: Counts) -> Counts:
        """Spread each place's count over its squares, in a row for each ship."""
        ships = len(self.lengths)
        spread = np.bincount(self._cell_of, by_place[self._place_of], ships * self.size**2)
        return spread.astype(np.float64, copy=False).reshape(ships, -1)

    def _pack(self, sets: Iterable[int]) -> Sets:
        packed = b"".join(bits.to_bytes(8 * self.words, "little") for bits in sets)
        return np.frombuffer(packed, "<u8").reshape(-1, self.words).astype(np.uint64)

    def _outline(self, run: Squares, touching: bool) -> list[int]:
        """The kernel's marks, half a square apart, within the rectangle that none may overlap.

        Ships touch just when they would overlap if each were a square longer and wider.
        """
        top, left = divmod(next(each(run)), self.size)
        bottom, right = divmod(run.bit_length() - 1, self.size)
        margin = 0 if touching else 1
        return [
            row * (2 * self.size + 1) + column
            for row in range(2 * top, 2 * (bottom + margin) + 1)
            for column in range(2 * left, 2 * (right + margin) + 1)
        ]


def flags(members: int, count: int) -> Flags:
    """A set of squares or of places, as an array."""
    packed = np.frombuffer(members.to_bytes((count + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").view(np.bool_)


chart_of = lru_cache(maxsize=16)(Chart)
