"""The cadet hunts at random, and after a hit tries the squares beside it."""

from functools import cache
from random import Random

from weathergage.battleships.grid import Grid, Square, Squares, each
from weathergage.battleships.state import Shot
from weathergage.battleships.variants import Variant


def aim(variant: Variant, shots: list[Shot], count: int, rng: Random) -> list[Square]:
    grid, tried = variant.grid, {shot["square"] for shot in shots}
    beside = each(grid.beside(_find_open_hits(variant, shots)))
    leads = [square for square in beside if grid.names[square] not in tried]
    chosen = rng.sample(leads, min(count, len(leads)))
    if len(chosen) == count:
        return chosen
    tried.update(grid.names[square] for square in chosen)
    rest = [square for square, name in enumerate(grid.names) if name not in tried]
    return chosen + rng.sample(rest, count - len(chosen))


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
