"""Computer captains. Each knows only its envelope, in which lookouts misplace the enemy (P14)."""

from collections.abc import Callable
from functools import partial
from random import Random

from weathergage.game import Envelope, Json, Player
from weathergage.pratt.captains import admiral, cadet, commander
from weathergage.pratt.captains.plot import Plot

Move = Callable[[Plot, Random], Json]
Shoot = Callable[[Plot], Json]
"""Each gives one phase's orders, by ship."""


def _play(move: Move, shoot: Shoot, envelope: Envelope, rng: Random) -> Json:
    plot = Plot.from_envelope(envelope)
    if envelope["view"]["phase"] == "moving":
        return {"type": "move", "ships": move(plot, rng)}
    return {"type": "shoot", "ships": shoot(plot)}


LEVELS: dict[str, Player] = {
    "cadet": partial(_play, cadet.move, cadet.shoot),
    "commander": partial(_play, commander.move, commander.shoot),
    "admiral": partial(_play, admiral.move, admiral.shoot),
}
