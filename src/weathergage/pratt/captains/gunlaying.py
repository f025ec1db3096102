"""Laying a ladder on a fix, and finding what each battery could fire at."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from weathergage.game import Json
from weathergage.pratt.captains.plot import Command, Guns, Plot, Sighted, by_distance
from weathergage.pratt.captains.spotting import Fix
from weathergage.pratt.geometry import bearing_of
from weathergage.pratt.hulls import Line, hulls_in_line
from weathergage.pratt.rulebook import RuleBook

TARGETS_CONSIDERED = 6

LEAST_COVER = 0.5
"""In standard deviations of the range. Shells all at one range would not show her drawing off."""


class Ladder(NamedTuple):
    ship: Command
    guns: Guns
    target: Sighted
    fix: Fix
    bearing: float
    longest: float
    shortest: float

    def arrow(self) -> Json:
        rungs = max(1, self.guns.shells - 1)
        return {
            "battery": self.guns.battery,
            "bearing": round(self.bearing, 2),
            "range": self.longest,
            "interval": round((self.longest - self.shortest) / rungs, 2),
        }


def choices(plot: Plot, fixes: Callable[[str], Fix], cover: float) -> Iterator[list[Ladder]]:
    """For each battery, a ladder on each enemy in reach and not masked by a friend, by distance.

    With her own depth, each covers about `cover` standard deviations of the range.
    """
    ladders = [
        ladder
        for ship in plot.commands
        for ladder in _lay_ladders_in_reach(ship, plot, fixes, cover)
    ]
    lines = [
        Line(*ladder.ship.centre, ladder.bearing, ladder.longest + ladder.ship.length / 2)
        for ladder in ladders
    ]
    in_the_way = hulls_in_line(lines, list(plot.friends.values()), plot.rules)
    clear = (
        ladder
        for ladder, friends in zip(ladders, in_the_way, strict=True)
        if all(friends[n].ship.name == ladder.ship.name for n in range(len(friends)))
    )
    for _, group in groupby(clear, key=lambda ladder: (ladder.ship.name, ladder.guns.battery)):
        yield list(group)


def as_orders(ladders: list[Ladder]) -> Json:
    orders: Json = {}
    for ladder in ladders:
        orders.setdefault(ladder.ship.name, []).append(ladder.arrow())
    return orders


def _lay_ladders_in_reach(
    ship: Command, plot: Plot, fixes: Callable[[str], Fix], cover: float
) -> Iterator[Ladder]:
    nearest = by_distance(plot.enemies, ship.centre)
    quarry = [enemy for enemy in nearest[TARGETS_CONSIDERED:] if enemy.name in plot.quarry]
    enemies = nearest[:TARGETS_CONSIDERED] + quarry[:TARGETS_CONSIDERED]
    for guns in ship.batteries:
        for enemy in enemies:
            if ladder := _lay_ladder(ship, guns, enemy, fixes(enemy.name), cover, plot.rules):
                yield ladder


def _lay_ladder(
    ship: Command, guns: Guns, target: Sighted, fix: Fix, cover: float, rules: RuleBook
) -> Ladder | None:
    """Centred a little long, since a shell just over still hits and one just short does not."""
    middle = math.dist(ship.bow, fix.centre) + rules.shooting.beyond / 2
    stretch = max(cover * fix.doubt - target.beam - rules.shooting.beyond, LEAST_COVER * fix.doubt)
    half = (stretch - stretch / guns.shells) / 2  # Each shell falls in the middle of its share.
    longest = min(round(middle + half, 2), guns.gun["range"])
    if longest <= ship.length / 2 or middle - fix.doubt - target.beam > guns.gun["range"]:
        return None
    bearing = bearing_of(fix.centre, ship.centre)
    return Ladder(ship, guns, target, fix, bearing, longest, min(middle - half, longest))
