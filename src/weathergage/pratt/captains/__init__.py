"""Computer captains. Each knows only its envelope, in which lookouts misplace the enemy (P14)."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from weathergage.game import Envelope, Json, Player
from weathergage.pratt.captains import admiral, cadet, commander
from weathergage.pratt.captains.darkness import hold_fire_in_the_dark
from weathergage.pratt.captains.plot import Plot


class Captain(NamedTuple):
    """`move` and `shoot` each give one phase's orders, by ship."""

    move: Callable[[Plot, Random], Json]
    shoot: Callable[[Plot], Json]

    def act(self, plot: Plot, phase: str, rng: Random) -> Json:
        if phase == "moving":
            return {"type": "move", "ships": self.move(plot, rng)}
        arrows = hold_fire_in_the_dark(plot, self.shoot(plot)) if plot.commands else {}
        return {"type": "shoot", "ships": arrows}

    def play(self, envelope: Envelope, rng: Random) -> Json:
        return self.act(Plot.from_envelope(envelope), envelope["view"]["phase"], rng)


CAPTAINS = {
    "cadet": Captain(cadet.move, cadet.shoot),
    "commander": Captain(commander.move, commander.shoot),
    "admiral": Captain(admiral.move, admiral.shoot),
}
LEVELS: dict[str, Player] = {level: captain.play for level, captain in CAPTAINS.items()}
