"""A card's running total, in two blocks beside the damage table."""

import math

from weathergage.messages import t, tc
from weathergage.paperwork.printing.holding import Holding
from weathergage.paperwork.printing.lettering import BODY, LABEL
from weathergage.paperwork.printing.pen import FINE, HAIRLINE, RIGHT, Pen

BLOCKS, BLOCK, GAP = 2, 86, 3
WIDTH = BLOCKS * (BLOCK + GAP) - GAP
DAMAGE_AT, TOTAL_AT = 21, 52
COLUMNS = {
    tc("round of play", "Turn"): (0, DAMAGE_AT),
    t("Damage"): (DAMAGE_AT, TOTAL_AT),
    t("Total"): (TOTAL_AT, BLOCK),
}
LEAST_ROW, GREATEST_ROW = 11, 15
FEWEST_LINES = 24
LEAST_HEIGHT = FEWEST_LINES / BLOCKS * LEAST_ROW


def draw_ledger(ship: Holding, turns: int, height: float, pen: Pen) -> None:
    """With a line for each turn, as far as there is room, and one for her damage so far."""
    wanted = math.ceil(max(FEWEST_LINES, turns + bool(ship.damage)) / BLOCKS)
    lines = max(int(height / GREATEST_ROW), min(wanted, int(height / LEAST_ROW)))
    for block in range(BLOCKS):
        with pen.at(block * (BLOCK + GAP), 0):
            _draw_block(lines, height, pen)
    if ship.damage:
        baseline = height / lines / 2 + 3
        pen.text(DAMAGE_AT - 2, baseline, ship.turn or "–", BODY, RIGHT, room=DAMAGE_AT - 4)
        pen.text(BLOCK - 2, baseline, ship.damage, BODY, RIGHT, room=BLOCK - TOTAL_AT - 4)


def _draw_block(lines: int, height: float, pen: Pen) -> None:
    for line in range(1, lines):
        pen.line((0, line * height / lines), (BLOCK, line * height / lines), HAIRLINE)
    for heading, (start, end) in COLUMNS.items():
        pen.text(start + 1, -3, heading, LABEL, room=end - start - 2)
        pen.line((start, 0), (start, height), HAIRLINE)
    pen.box((0, 0), (BLOCK, height), FINE)
