"""Sinking a fleet that never fires back."""

import statistics
from collections.abc import Iterator, Sequence
from random import Random

from weathergage.battleships.fleet import Fleet
from weathergage.battleships.grid import Square, Squares
from weathergage.battleships.players import Aim
from weathergage.battleships.state import Shot
from weathergage.battleships.variants import Variant


def sink(variant: Variant, fleet: Fleet, aim: Aim, rng: Random) -> Iterator[Shot]:
    """One shot at a time. The player is asked with the shots so far, and nothing else."""
    shots: list[Shot] = []
    unhit = sum(fleet.values())
    while unhit:
        (square,) = aim(variant, shots, 1, rng)
        unhit &= ~(1 << square)
        shots.append(_answer_shot(variant, fleet, square, unhit, len(shots) + 1))
        yield shots[-1]


def count_shots(variant: Variant, fleet: Fleet, aim: Aim, rng: Random) -> int:
    return len([*sink(variant, fleet, aim, rng)])


def describe_mean(figures: Sequence[float], form: str = ".2f") -> str:
    """With one standard error."""
    error = statistics.stdev(figures) / len(figures) ** 0.5
    return f"{statistics.fmean(figures):{form}} ± {error:{form.lstrip('+')}}"


def _answer_shot(
    variant: Variant, fleet: Fleet, square: Square, unhit: Squares, volley: int
) -> Shot:
    shot: Shot = {"square": variant.grid.names[square], "result": "miss", "volley": volley}
    for ship, run in fleet.items():
        if run >> square & 1:
            shot["result"] = "hit" if run & unhit else "sunk"
            if variant.named_hits or not run & unhit:
                shot["ship"] = ship
    return shot
