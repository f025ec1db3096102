"""Squares that a player has called, and that have yet to be answered."""

import re

from weathergage.battleships.grid import Grid
from weathergage.battleships.notation import split_entries
from weathergage.game import Json, Refusal
from weathergage.terminal.position import Position


def _read_squares(grid: Grid, text: str) -> list[str]:
    """One square in any form of B1, or several separated by commas or spaces."""
    written: list[str] = []
    for part in split_entries(text):
        words = part.split()
        whole = all(re.search(r"\d", word) and re.search("[A-Za-z]", word) for word in words)
        written += words if whole else [part.strip()]
    return [grid.names[grid.square(square)] for square in written or [text]]


class Calls:
    """A salvo is gathered here, and so are the shots that a quick player calls ahead of turn."""

    def __init__(self) -> None:
        self.squares: list[str] = []

    def add(self, position: Position, text: str) -> None:
        """All of the squares, or none and a refusal."""
        squares = list(self.squares)
        for square in _read_squares(position.variant.grid, text):
            if square in _fired_at(position):
                raise Refusal("already-fired", f"You have already fired at {square}.")
            if square in squares:
                raise Refusal("already-called", f"You have already called {square}.")
            squares.append(square)
        self.squares = squares

    def drop_answered(self, position: Position) -> None:
        self.squares = [square for square in self.squares if square not in _fired_at(position)]

    def action(self, position: Position) -> Json | None:
        """The turn's shots, once there are enough."""
        if len(self.squares) < position.allowance:
            return None
        return {"type": "fire", "squares": self.squares[: position.allowance]}


def _fired_at(position: Position) -> set[str]:
    return {shot["square"] for shot in position.target.shots}
