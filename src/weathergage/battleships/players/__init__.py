"""Computer players. They differ in how they aim, and the admiral in how it hides."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random

from weathergage.battleships.fleet import place_action, random_fleet
from weathergage.battleships.grid import Square
from weathergage.battleships.players.hiding import hide_fleet
from weathergage.battleships.solver.warming import start_warming
from weathergage.battleships.state import Shot
from weathergage.battleships.variants import Variant
from weathergage.game import Envelope, Json, Player

Aim = Callable[[Variant, list[Shot], int, Random], list[Square]]
"""Chooses so many squares, given the shots so far and their answers."""


def aim_of(level: str) -> Aim:
    """Each level is a module here, imported when it first fires: the admiral brings the solver."""
    aim: Aim = import_module(f"{__name__}.{level}").aim
    return aim


def _play(level: str, envelope: Envelope, rng: Random) -> Json:
    view = envelope["view"]
    variant = Variant.from_listed(view)
    if view["phase"] == "placing":
        if level == "admiral":
            start_warming()  # While the other side is placing too.
            fleet = hide_fleet(variant, rng)
        else:
            fleet = random_fleet(variant, rng)
        return place_action(variant, fleet)
    squares = aim_of(level)(variant, view["shots"], view["allowance"], rng)
    return {"type": "fire", "squares": [variant.grid.names[square] for square in squares]}


LEVELS: dict[str, Player] = {
    level: partial(_play, level) for level in ("cadet", "commander", "admiral")
}
