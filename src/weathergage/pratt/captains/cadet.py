"""The cadet closes on a slant, turns broadside, and fires ladders at the nearest enemy."""

import math
from random import Random

from weathergage.game import Json
from weathergage.pratt.captains import helm
from weathergage.pratt.captains.plot import Command, Plot, Sighted, by_distance
from weathergage.pratt.geometry import bearing_of, swing
from weathergage.pratt.movement import is_on_floor, steam

SLANT = 35
BROADSIDE = 90
FIGHTING_RANGE = 0.7  # of her guns' range
TORPEDO_RANGE = 2  # moves


def move(plot: Plot, rng: Random) -> Json:
    order = _close_in if plot.enemies else _cruise
    return {ship.name: order(plot, ship) for ship in plot.commands}


def shoot(plot: Plot) -> Json:
    return {ship.name: _ladders(plot, ship) for ship in plot.commands if plot.enemies}


def _nearest(plot: Plot, ship: Command) -> Sighted:
    return by_distance(plot.enemies, ship.centre)[0]


def _cruise(plot: Plot, ship: Command) -> Json:
    """With nobody in sight, she only keeps on the floor."""
    return helm.best_course(plot, ship, [helm.sea_room(plot, ship)]).order()


def _close_in(plot: Plot, ship: Command) -> Json:
    enemy = _nearest(plot, ship)
    rules, distance = plot.rules, math.dist(ship.centre, enemy.centre)
    off = BROADSIDE if distance <= FIGHTING_RANGE * ship.gun_range else SLANT
    to_enemy = swing(ship.pose.heading, bearing_of(enemy.centre, ship.centre))
    either_side = sorted((swing(0, to_enemy - off), swing(0, to_enemy + off)), key=abs)
    hardest = rules.moving.greatest_turn
    turns = [max(-hardest, min(turn, hardest)) for turn in (*either_side, to_enemy)]
    run = ship.top_speed * rules.scale.knot

    def has_sea_room(turn: float) -> bool:
        return is_on_floor(steam(steam(ship.pose, run, [turn]), run, []).centre, plot.floor)

    with_room = next(filter(has_sea_room, turns), None)
    order: Json = {"speed": ship.top_speed, "turns": [with_room]}
    if with_room is None:
        order = {"speed": min(rules.moving.least_speed, ship.top_speed), "turns": turns[-1:]}
    if ship.torpedoes and distance <= TORPEDO_RANGE * rules.torpedoes.run:
        order["torpedoes"] = [bearing_of(enemy.after(1), ship.centre)]
    return order


def _ladders(plot: Plot, ship: Command) -> list[Json]:
    enemy = _nearest(plot, ship)
    guess, bearing = math.dist(ship.bow, enemy.centre), bearing_of(enemy.centre, ship.centre)
    interval = plot.rules.scale.range_factor
    return [
        {
            "battery": battery,
            "bearing": bearing,
            "range": min(guess + interval * shells / 2, gun["range"]),
            "interval": interval,
        }
        for battery, gun, shells in ship.batteries
        if guess <= gun["range"]
    ]
