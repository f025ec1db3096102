"""The commander plays B10: follow the line, try the neighbours, hunt on a checkerboard."""

from random import Random

from weathergage.battleships.evidence import gather
from weathergage.battleships.grid import Square
from weathergage.battleships.players.drawing import draw_squares
from weathergage.battleships.state import Shot
from weathergage.battleships.tactics import read_grid
from weathergage.battleships.variants import Variant


def aim(variant: Variant, shots: list[Shot], count: int, rng: Random) -> list[Square]:
    evidence = gather(variant, shots)
    reading = read_grid(evidence)
    checkerboard = rng.choice(reading.checkerboards)
    best_first = (reading.line, reading.neighbours, checkerboard, reading.room, evidence.unshot)
    return draw_squares(best_first, count, rng)
