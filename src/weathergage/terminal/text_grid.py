"""One grid, drawn in characters that tell everything apart without colour."""

from typing import Self

from rich.text import Text

from weathergage.battleships.grid import Square, Squares, each
from weathergage.terminal.palette import (
    BRASS,
    DEEP_SEA,
    FIRE,
    FOAM,
    HULL,
    RIPPLE,
    SEA,
    SOFT_INK,
    WRECK,
)
from weathergage.terminal.position import Waters

WATER, MISS, HIT, SUNK, EMPTY, CALLED, CLASH = "·", "o", "X", "#", "░", "+", "!"
LEGEND = f"{MISS} miss   {HIT} hit   {SUNK} sunk   ( ) last shot"
# A hull's first, middle and last squares, by the characters that a square takes.
ACROSS = {3: ("◄▇▇", "▇▇▇", "▇▇►"), 2: ("~◄▇", "▇▇▇", "▇►")}
DOWN = {3: ("▗█▖", "▐█▌", "▝█▘"), 2: ("~▲", "~█", "~▼")}
BOAT = "~◆"
SHADING = str.maketrans("▇█▲▼◆", "▒▒△▽◇")
LARGEST_ROOMY_GRID = 11  # Two such grids, at three characters a square, fill 80 columns.


class TextGrid:
    """Each square has a middle character and one to either side, shared on a large grid."""

    def __init__(self, waters: Waters) -> None:
        self._grid = grid = waters.variant.grid
        self._stride = 3 if grid.size <= LARGEST_ROOMY_GRID else 2
        self._width = self._stride * (grid.size - 1) + 3
        self._marks: dict[tuple[int, int], tuple[str, str]] = {}
        self._aimed_at: tuple[int, int] | None = None
        self.mark(grid.all, WATER, RIPPLE).mark(waters.ruled_out, EMPTY, RIPPLE)
        for squares in waters.fleet.values():
            self.ship(squares, WRECK if squares & waters.wrecks else HULL)
        self.mark(waters.shot_at, MISS, f"bold {FOAM}")
        self._peg(waters.hits, HIT, FIRE)
        self._peg(waters.wrecks, SUNK, WRECK)
        self._bracket(waters.squares(waters.last_turn), "()", f"bold {BRASS}")

    def mark(self, squares: Squares, character: str, style: str) -> Self:
        for square in each(squares):
            self._put(square, f"~{character}", style)
        return self

    def ship(self, squares: Squares, colour: str, *, shaded: bool = False) -> Self:
        bow, *rest = each(squares)
        first, middle, last = ACROSS[self._stride] if bow + 1 in rest else DOWN[self._stride]
        pieces = [first, *[middle] * (len(rest) - 1), last] if rest else [BOAT]
        for square, piece in zip(each(squares), pieces, strict=True):
            self._put(square, piece.translate(SHADING) if shaded else piece, colour)
        return self

    def aim(self, square: Square) -> Self:
        self._aimed_at = divmod(square, self._grid.size)
        self._bracket(1 << square, "[]", f"bold {BRASS}")
        return self

    def drawn(self) -> Text:
        aimed_row, aimed_column = self._aimed_at or (None, None)
        text = Text("    ", no_wrap=True)
        for column, letter in enumerate(self._grid.columns):
            text.append(letter.ljust(self._stride), _label(column == aimed_column))
        for row in range(self._grid.size):
            text.append(f"\n{row + 1:2} ", _label(row == aimed_row))
            for at in range(self._width):
                character, style = self._marks.get((row, at), (" ", ""))
                # A checkerboard, as the hunting goes (B10).
                deep = self._stride == 3 and (row + at // 3) % 2
                text.append(character, f"on {DEEP_SEA if deep else SEA} {style}")
        return text

    def _peg(self, squares: Squares, character: str, colour: str) -> None:
        for square in each(squares):
            piece = f" {character} " if self._stride == 3 else f"~{character}"
            self._put(square, piece, f"bold {FOAM} on {colour}")

    def _bracket(self, squares: Squares, pair: str, style: str) -> None:
        for square in each(squares):
            row, column = divmod(square, self._grid.size)
            _, ground = self._marks[row, column * self._stride + 1]
            self._put(square, "~".join(pair), f"{ground} {style}")

    def _put(self, square: Square, piece: str, style: str) -> None:
        """Up to three characters from the square's left edge. A tilde leaves what is there."""
        row, column = divmod(square, self._grid.size)
        for at, character in enumerate(piece, start=column * self._stride):
            if character != "~":
                self._marks[row, at] = character, style


def _label(aimed_at: bool) -> str:
    return f"bold {BRASS}" if aimed_at else SOFT_INK
