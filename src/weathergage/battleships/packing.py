"""Finding room for a crowded fleet, where placing ships at random would never succeed.

Ships that may not touch are packed as blocks one square longer and wider, on a grid one square
larger: two ships touch exactly when their blocks overlap. The search fills the first empty square
with a block or leaves it as water, of which there is only so much to spare.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from weathergage.battleships.grid import Squares, grid_of

# Many short searches beat one long one, which can spend itself under a single bad first ship.
# Together they bound the work, so that a fleet with no room is refused well within a second.
SEARCHES = 150
STEPS_A_SEARCH = 200


class _Block(NamedTuple):
    length: int
    across: bool
    squares: Squares


@lru_cache(maxsize=256)
def pack(size: int, lengths: tuple[int, ...], touching: bool) -> tuple[Squares, ...] | None:
    """One lawful place for each of these lengths, shortest first, or None if none is found."""
    rng = Random(0)  # The answer must be the same whenever it is asked.
    for search in range(SEARCHES):
        packer = _Packer(size, lengths, touching, rng, disorder=search / SEARCHES * size)
        if places := packer.search():
            return tuple(sorted(places, key=int.bit_count))
        if packer.steps_left > 0:
            break  # It tried everything.
    return None


class _Packer:
    def __init__(
        self, size: int, lengths: tuple[int, ...], touching: bool, rng: Random, disorder: float
    ) -> None:
        self.grid = grid_of(size)
        self.lengths = lengths
        self.margin = 0 if touching else 1
        self.side = size + self.margin
        self.stride = self.side + 1  # A wall ends each row, so that no block wraps round.
        self.rng = rng
        self.disorder = disorder
        self.steps_left = STEPS_A_SEARCH
        self.blocks = {length: self._blocks(length) for length in lengths}

    def search(self) -> list[Squares] | None:
        empty = self._rectangle(self.side, self.side)
        area = sum(self.blocks[length][0].squares.bit_count() for length in self.lengths)
        return self._fill(empty, self.lengths, area)

    def _fill(self, empty: Squares, lengths: tuple[int, ...], area: int) -> list[Squares] | None:
        if not lengths:
            return []
        empty = self._usable(empty, lengths[0])
        while empty.bit_count() >= area and self.steps_left > 0:
            self.steps_left -= 1
            corner = (empty & -empty).bit_length() - 1
            for block in self._find_fitting_blocks(empty >> corner, lengths):
                at = lengths.index(block.length)
                places = self._fill(
                    empty & ~(block.squares << corner),
                    lengths[:at] + lengths[at + 1 :],
                    area - block.squares.bit_count(),
                )
                if places is not None:
                    return [*places, self._place(corner, block)]
            empty &= empty - 1
        return None

    def _find_fitting_blocks(self, empty: Squares, lengths: tuple[int, ...]) -> Iterator[_Block]:
        """The blocks that fit in the corner, roughly longest first."""
        blocks = [
            block
            for length in set(lengths)
            for block in self.blocks[length]
            if not block.squares & ~empty
        ]
        blocks.sort(key=lambda block: self.disorder * self.rng.random() - block.length)
        return iter(blocks)

    def _usable(self, empty: Squares, shortest: int) -> Squares:
        """The empty squares that the shortest block left could still cover."""
        usable = 0
        for along, athwart in ((1, self.stride), (self.stride, 1)):
            corners = empty & empty >> athwart * self.margin
            for _ in range(shortest + self.margin - 1):
                corners &= corners >> along
            for _ in range(shortest + self.margin - 1):
                corners |= corners << along
            usable |= corners | corners << athwart * self.margin
        return usable

    def _blocks(self, length: int) -> list[_Block]:
        long, wide = length + self.margin, 1 + self.margin
        across = _Block(length, True, self._rectangle(long, wide))
        down = _Block(length, False, self._rectangle(wide, long))
        return [across, down] if length > 1 else [across]

    def _rectangle(self, width: int, height: int) -> Squares:
        return sum(((1 << width) - 1) << row * self.stride for row in range(height))

    def _place(self, corner: int, block: _Block) -> Squares:
        row, column = divmod(corner, self.stride)
        return self.grid.line(row * self.grid.size + column, block.length, across=block.across)
