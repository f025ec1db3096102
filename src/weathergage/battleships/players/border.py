"""How a ship lies to the border of the grid, where a searcher comes last."""

from functools import cache
from typing import Literal, TypeAlias

from weathergage.battleships.grid import Grid, Squares

Lie: TypeAlias = Literal["in a corner", "along the border", "end on", "one square in", "inside"]
ALONG: frozenset[Lie] = frozenset({"in a corner", "along the border"})
TOUCHING: frozenset[Lie] = ALONG | {"end on"}


@cache
def border(grid: Grid) -> Squares:
    last = grid.size - 1
    sides = ((0, True), (last * grid.size, True), (0, False), (last, False))
    squares = 0
    for first, across in sides:
        squares |= grid.line(first, grid.size, across=across)
    return squares


@cache
def lie_of(grid: Grid, run: Squares) -> Lie:
    edge = border(grid)
    if run & ~grid.beside(grid.all & ~edge) & edge:
        return "in a corner"
    if not run & ~edge:
        return "along the border"
    if run & edge:
        return "end on"
    return "one square in" if run & grid.beside(edge) else "inside"
