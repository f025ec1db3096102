"""The cadet closes on a slant, turns broadside, and fires ladders at the nearest enemy."""

import math
from collections.abc import Mapping
from random import Random

from weathergage.game import Json
from weathergage.pratt.captains import helm
from weathergage.pratt.captains.duties import duty_of
from weathergage.pratt.captains.hazards import hazards
from weathergage.pratt.captains.plot import Command, Plot, Sighted, by_distance
from weathergage.pratt.captains.screens import Thrift, with_smoke
from weathergage.pratt.geometry import bearing_of, swing
from weathergage.pratt.movement import is_on_floor, steam

SLANT = 35
BROADSIDE = 90
FIGHTING_RANGE = 0.7  # of her guns' range
TORPEDO_RANGE = 2  # moves
SMOKE = Thrift(alarm=FIGHTING_RANGE, blinding=0.5)


def move(plot: Plot, rng: Random) -> Json:
    courses: dict[str, helm.Course] = {}
    orders: Json = {}
    for ship in plot.commands:
        courses[ship.name] = _choose_course(plot, ship, courses)
        orders[ship.name] = courses[ship.name].order() | _aim_torpedo(plot, ship)
    return with_smoke(plot, orders, courses, SMOKE)


def shoot(plot: Plot) -> Json:
    return {ship.name: _lay_ladders(plot, ship) for ship in plot.commands if plot.enemies}


def _find_nearest(plot: Plot, ship: Command) -> Sighted:
    """Of the quarry if any is in her reach, or else of all."""
    enemies = by_distance(plot.enemies, ship.centre)
    quarry = (
        enemy
        for enemy in enemies
        if enemy.name in plot.quarry and math.dist(ship.centre, enemy.centre) <= ship.gun_range
    )
    return next(quarry, enemies[0])


def _choose_course(plot: Plot, ship: Command, taken: Mapping[str, helm.Course]) -> helm.Course:
    dangers = hazards(plot, ship, taken)
    if duty := duty_of(plot, ship):
        return helm.best_course(
            plot, ship, [*duty, helm.station_kept(ship, taken.values()), *dangers]
        )
    wanted = _close_in(plot, ship)
    if not wanted.cost(dangers):
        return wanted

    def straying(course: helm.Course) -> float:
        return math.dist(course.pose.centre, wanted.pose.centre) / ship.run

    return helm.best_course(plot, ship, [straying, helm.sea_room(plot, ship), *dangers])


def _close_in(plot: Plot, ship: Command) -> helm.Course:
    enemy = _find_nearest(plot, ship)
    rules, distance = plot.rules, math.dist(ship.centre, enemy.centre)
    in_range = distance <= FIGHTING_RANGE * min(ship.gun_range, plot.visibility)
    off = BROADSIDE if in_range else SLANT
    to_enemy = swing(ship.pose.heading, bearing_of(enemy.centre, ship.centre))
    either_side = sorted((swing(0, to_enemy - off), swing(0, to_enemy + off)), key=abs)
    hardest = rules.moving.greatest_turn
    turns = [max(-hardest, min(turn, hardest)) for turn in (*either_side, to_enemy)]

    def has_sea_room(turn: float) -> bool:
        two_moves_on = steam(steam(ship.pose, ship.run, [turn]), ship.run, [])
        return is_on_floor(two_moves_on.centre, plot.floor)

    speed, turn = ship.top_speed, next(filter(has_sea_room, turns), None)
    if turn is None:
        speed, turn = min(rules.moving.least_speed, ship.top_speed), turns[-1]
    return helm.Course(speed, [turn], steam(ship.pose, speed * rules.scale.knot, [turn]))


def _aim_torpedo(plot: Plot, ship: Command) -> Json:
    if not (ship.torpedoes and plot.enemies):
        return {}
    enemy = _find_nearest(plot, ship)
    if math.dist(ship.centre, enemy.centre) > TORPEDO_RANGE * plot.rules.torpedoes.run:
        return {}
    return {"torpedoes": [bearing_of(enemy.after(1), ship.centre)]}


def _lay_ladders(plot: Plot, ship: Command) -> list[Json]:
    enemy = _find_nearest(plot, ship)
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
