"""A card's running total: a column beside the damage table, and more in the room under it."""

import math
from typing import NamedTuple

from weathergage.messages import t, tc
from weathergage.paperwork.printing.holding import Holding
from weathergage.paperwork.printing.lettering import BODY, LABEL
from weathergage.paperwork.printing.pen import FINE, HAIRLINE, RIGHT, Pen, Point

WIDTH = 104
COLUMNS = {tc("round of play", "Turn"): (0, 0.2), t("Damage"): (0.2, 0.58), t("Total"): (0.58, 1)}
LEAST_ROW, GREATEST_ROW = 11.5, 15
HEADINGS = 12
BLOCKS_UNDER = 4
GAP = 4


class Ledger(NamedTuple):
    """How many lines are beside the table, and how many in each block under it."""

    beside: int
    under: int

    @classmethod
    def for_turns(cls, turns: int, height: float, spare: float) -> "Ledger":
        """`spare` is what the damage table can give up of that height."""
        beside = max(int(height / GREATEST_ROW), min(turns, int(height / LEAST_ROW)))
        wanted = math.ceil((turns - beside) / BLOCKS_UNDER)
        return cls(beside, max(0, min(wanted, int((spare - HEADINGS) / LEAST_ROW))))

    @property
    def height_under(self) -> float:
        return self.under and HEADINGS + self.under * LEAST_ROW

    def draw(self, ship: Holding, size: Point, pen: Pen) -> None:
        width, height = size
        with pen.at(width - WIDTH, 0):
            _draw_block(self.beside, (WIDTH, height), pen)
            if ship.damage:
                baseline = height / self.beside / 2 + 3
                pen.text(WIDTH * 0.2 - 3, baseline, ship.turn or "–", BODY, RIGHT, room=16)
                pen.text(WIDTH - 3, baseline, ship.damage, BODY, RIGHT, room=38)
        pitch, depth = (width - WIDTH) / BLOCKS_UNDER, self.under * LEAST_ROW
        for block in range(BLOCKS_UNDER if self.under else 0):
            with pen.at(block * pitch, height - depth):
                _draw_block(self.under, (pitch - GAP, depth), pen)


def _draw_block(lines: int, size: Point, pen: Pen) -> None:
    width, height = size
    for line in range(1, lines):
        pen.line((0, line * height / lines), (width, line * height / lines), HAIRLINE)
    for heading, (start, end) in COLUMNS.items():
        pen.text(start * width + 2, -3, heading, LABEL, room=(end - start) * width - 3)
        pen.line((start * width, 0), (start * width, height), HAIRLINE)
    pen.box((0, 0), size, FINE)
