"""Grids side by side, as text and as a picture."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from weathergage.battleships.grid import Grid, Square

MARKS = {"miss": "o", "hit": "x", "sunk": "#"}
CELL = 32  # pixels
PAPER, INK, SEA, LINE, HULL = "#f6f1e4", "#1d2a35", "#cfe3ee", "#9dbacb", "#77848f"
PEGS = {"miss": "#ffffff", "hit": "#d8432f", "sunk": "#4a120b"}


class Waters(NamedTuple):
    """One side's grid: the answers to the shots at it, and whatever is shown of its fleet."""

    side: str
    grid: Grid
    answers: Mapping[Square, str]
    fleet: Collection[Square]

    @property
    def title(self) -> str:
        return f"{self.side}'s waters"


def describe(grids: Sequence[Waters]) -> str:
    width = 2 * grids[0].grid.size + 6
    rows = zip(*map(_write_rows, grids), strict=True)
    return "\n".join("".join(part.ljust(width) for part in row).rstrip() for row in rows)


def draw(grids: Sequence[Waters]) -> Image.Image:
    size = grids[0].grid.size
    picture = Image.new("RGB", ((size + 2) * CELL * len(grids), (size + 3) * CELL), PAPER)
    for number, waters in enumerate(grids):
        picture.paste(_draw_waters(waters), (number * (size + 2) * CELL, 0))
    return picture


def _write_rows(waters: Waters) -> Iterator[str]:
    grid = waters.grid
    marks = ["S" if square in waters.fleet else "." for square in range(grid.size**2)]
    for square, result in waters.answers.items():
        marks[square] = MARKS[result]
    yield f"   {waters.title}"
    yield f"   {' '.join(grid.columns)}"
    for row in range(grid.size):
        yield f"{row + 1:2} {' '.join(marks[row * grid.size : (row + 1) * grid.size])}"


def _draw_waters(waters: Waters) -> Image.Image:
    picture = _draw_sea(waters.grid, waters.title).copy()
    pen = ImageDraw.Draw(picture)
    for square in waters.fleet:
        pen.rectangle(_box_of(waters.grid, square, 1), HULL)
    for square, result in waters.answers.items():
        pen.ellipse(_box_of(waters.grid, square, 10 if result == "miss" else 6), PEGS[result], INK)
    return picture


@cache
def _draw_sea(grid: Grid, title: str) -> Image.Image:
    picture = Image.new("RGB", ((grid.size + 2) * CELL, (grid.size + 3) * CELL), PAPER)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(CELL // 2)
    pen.text((picture.width / 2, CELL * 0.6), title, INK, font, "mm")
    for number, letter in enumerate(grid.columns):
        pen.text(((number + 1.5) * CELL, 1.6 * CELL), letter, INK, font, "mm")
        pen.text((CELL / 2, (number + 2.5) * CELL), str(number + 1), INK, font, "mm")
    for square in range(grid.size**2):
        pen.rectangle(_box_of(grid, square, 0), SEA, LINE)
    return picture


def _box_of(grid: Grid, square: Square, margin: int) -> tuple[int, int, int, int]:
    row, column = divmod(square, grid.size)
    left, top = (column + 1) * CELL, (row + 2) * CELL
    return left + margin, top + margin, left + CELL - margin, top + CELL - margin
