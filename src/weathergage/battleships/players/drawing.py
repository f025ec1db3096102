"""Making up a turn's shots at random, from the best squares first."""

from collections.abc import Iterable
from random import Random

from weathergage.battleships.grid import Square, Squares, each


def draw_squares(best_first: Iterable[Squares], count: int, rng: Random) -> list[Square]:
    """A salvo must be made up in full, so the last set should be every square not yet fired at."""
    chosen: list[Square] = []
    for squares in best_first:
        fresh = [square for square in each(squares) if square not in chosen]
        chosen += rng.sample(fresh, min(len(fresh), count - len(chosen)))
        if len(chosen) == count:
            break
    return chosen
