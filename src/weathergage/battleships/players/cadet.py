"""The cadet hunts at random, and after a hit tries the squares beside it."""

from collections.abc import Iterable
from functools import cache
from random import Random

from weathergage.battleships.grid import Grid, Square, Squares, each
from weathergage.battleships.state import Shot
from weathergage.battleships.variants import Variant


def aim(variant: Variant, shots: list[Shot], count: int, rng: Random) -> list[Square]:
    grid = variant.grid
    untried = grid.all & ~_squares_of(grid, shots)
    wounded = _find_open_hits(variant, shots)
    worth_trying = untried & ~_kept_clear(variant, shots, wounded)
    chosen: list[Square] = []
    # A salvo must be made up in full, even when there is nothing else left to fire at.
    for squares in (grid.beside(wounded) & worth_trying, worth_trying, untried):
        fresh = [square for square in each(squares) if square not in chosen]
        chosen += rng.sample(fresh, min(len(fresh), count - len(chosen)))
        if len(chosen) == count:
            break
    return chosen


def _kept_clear(variant: Variant, shots: list[Shot], wounded: Squares) -> Squares:
    """Where ships may not touch: the corners of every hit, and all round every wreck."""
    if variant.touching:
        return 0
    hits = _squares_of(variant.grid, (shot for shot in shots if shot["result"] != "miss"))
    return variant.grid.corners(hits) | variant.grid.around(hits & ~wounded)


def _squares_of(grid: Grid, shots: Iterable[Shot]) -> Squares:
    return sum(1 << grid.square(shot["square"]) for shot in shots)


def _find_open_hits(variant: Variant, shots: list[Shot]) -> Squares:
    """The hits that no sinking seems to account for."""
    grid, wounded = variant.grid, 0
    for shot in shots:
        if shot["result"] == "miss":
            continue
        square = grid.square(shot["square"])
        wounded |= 1 << square
        if shot["result"] == "sunk":
            # Her squares are not disclosed, so take the first run of hits that fits.
            for run in _runs_over(grid, variant.lengths[shot["ship"]], square):
                if not run & ~wounded:
                    wounded &= ~run
                    break
            wounded &= ~(1 << square)
    return wounded


@cache
def _runs_over(grid: Grid, length: int, square: Square) -> list[Squares]:
    return [run for run in grid.runs(length) if run >> square & 1]
