"""The cadet hunts at random, and after a hit tries the squares beside it."""

from functools import cache
from random import Random

from weathergage.battleships.grid import Grid, Square, Squares
from weathergage.battleships.players.drawing import draw_squares
from weathergage.battleships.state import Shot, squares_of
from weathergage.battleships.variants import Variant


def aim(variant: Variant, shots: list[Shot], count: int, rng: Random) -> list[Square]:
    grid = variant.grid
    untried = grid.all & ~squares_of(grid, shots)
    wounded = _find_open_hits(variant, shots)
    worth_trying = untried & ~_find_clear_water(variant, shots, wounded)
    return draw_squares((grid.beside(wounded) & worth_trying, worth_trying, untried), count, rng)


def _find_clear_water(variant: Variant, shots: list[Shot], wounded: Squares) -> Squares:
    """Where ships may not touch: the corners of every hit, and all round every wreck."""
    if variant.touching:
        return 0
    hits = squares_of(variant.grid, (shot for shot in shots if shot["result"] != "miss"))
    return variant.grid.corners(hits) | variant.grid.around(hits & ~wounded)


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
            for run in _list_runs_over(grid, variant.lengths[shot["ship"]], square):
                if not run & ~wounded:
                    wounded &= ~run
                    break
            wounded &= ~(1 << square)
    return wounded


@cache
def _list_runs_over(grid: Grid, length: int, square: Square) -> list[Squares]:
    return [run for run in grid.runs(length) if run >> square & 1]
