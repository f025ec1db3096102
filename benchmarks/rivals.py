"""Opponents that try the admiral: one who weaves at random, and one who shoots by reckoning."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from benchmarks.released import import_released
from weathergage.game import Envelope, Json, Player
from weathergage.pratt.captains import LEVELS
from weathergage.pratt.captains.plot import Plot, Sighted
from weathergage.pratt.geometry import Point, ahead, bearing_of

STurn = Callable[[float, float, Random], list[float]]
"""From the turn that was meant and the most that two angles may add up to, the turns to make."""


def plain_admiral() -> Player:
    """That of the first release, who neither weaves nor allows for weaving."""
    return import_released("pratt.captains").LEVELS["admiral"]


def _s_turn(net: float, back: float, rng: Random) -> list[float]:
    back = math.copysign(max(0, back), net)
    return [turn for turn in rng.sample([net + back, -back], 2) if turn]


S_TURNS: dict[str, STurn] = {
    "full, in place of her turn": lambda net, most, rng: _s_turn(0, most / 2, rng),
    "of any size, in place of her turn": lambda net, most, rng: _s_turn(
        0, rng.uniform(0, most / 2), rng
    ),
    "full, keeping her turn": lambda net, most, rng: _s_turn(net, (most - abs(net)) / 2, rng),
    "of any size, keeping her turn": lambda net, most, rng: _s_turn(
        net, rng.uniform(0, most - abs(net)) / 2, rng
    ),
}


def with_s_turns(player: Player, s_turn: STurn) -> Player:
    def play(envelope: Envelope, rng: Random) -> Json:
        action = player(envelope, rng)
        if action["type"] == "move":
            most = envelope["view"]["rules"]["moving"]["greatest_turn"] * 0.98
            for order in action["ships"].values():
                order["turns"] = s_turn(sum(order["turns"]), most, rng)
        return action

    return play


@dataclass
class Reckoner:
    """A duellist who is given the enemy's true place once, and then follows her by her headings.

    He has the admiral's helm, and every help but the range: the true bearing and the true length
    of each move. If he `learns_from_hits`, each one gives him her true place again.
    """

    interval: float
    learns_from_hits: bool
    reckoned: Point | None = None

    def __call__(self, envelope: Envelope, rng: Random) -> Json:
        if envelope["view"]["phase"] == "moving":
            return LEVELS["admiral"](envelope, rng)
        plot = Plot.from_envelope(envelope)
        ship, enemy = plot.commands[0], plot.enemies[0]
        self.reckoned = self._follow(plot, enemy)
        middle = math.dist(ship.bow, self.reckoned) + plot.rules.shooting.beyond / 2
        arrows = [
            {
                "battery": battery,
                "bearing": bearing_of(enemy.centre, ship.centre),
                "range": min(middle + self.interval * (shells - 1) / 2, gun["range"]),
                "interval": self.interval,
            }
            for battery, gun, shells in ship.batteries
            if middle <= gun["range"]
        ]
        return {"type": "shoot", "ships": {ship.name: arrows}}

    def _follow(self, plot: Plot, enemy: Sighted) -> Point:
        has_hit = any(salvo["hits"] for salvo in plot.log if salvo["turn"] == plot.turn - 1)
        start = self.reckoned
        if start is None or (has_hit and self.learns_from_hits):
            start = enemy.then.centre
        return ahead(start, enemy.last_course, math.dist(enemy.then.centre, enemy.centre))
