"""Reading the log: at whom each of the last salvos fell, and what it showed of her range.

The log is read and not the tees, since it is never lifted from the floor.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from weathergage.game import Json
from weathergage.pratt.captains.plot import Plot, Sighted
from weathergage.pratt.geometry import Point, ahead
from weathergage.pratt.hulls import nearest


class Splashes(NamedTuple):
    """A salvo. Its first shells are the overs, and its last the shorts."""

    bow: Point
    longest: float
    interval: float
    shells: int
    hits: int
    over: int
    short: int
    window: float
    """The stretch of ranges that would have hit her broadside on."""

    def contradictions(self, centre: Point) -> int:
        """Whether the overs, and the shorts, would have been called otherwise had she been here."""
        distance = math.dist(self.bow, centre)
        least_over = self.longest - (self.over - 1) * self.interval
        greatest_short = self.longest - (self.shells - self.short) * self.interval
        return (self.over > 0 and least_over < distance + self.window / 2) + (
            self.short > 0 and greatest_short > distance
        )


def last_splashes(plot: Plot) -> defaultdict[str, list[Splashes]]:
    splashes = defaultdict(list)
    for salvo, target in _find_targets(plot):
        firer = plot.friends[salvo["by"]]
        splashes[target.name].append(
            Splashes(
                bow=firer.then.bow(firer.length),
                longest=salvo["range"],
                interval=salvo["interval"],
                shells=salvo["shells"],
                hits=salvo["hits"].get(target.name, 0),
                over=salvo["over"],
                short=salvo["short"],
                window=target.beam + plot.rules.shooting.beyond,
            )
        )
    return splashes


def _find_targets(plot: Plot) -> Iterator[tuple[Json, Sighted]]:
    """The log names only those who were hit. A miss is put down to the enemy nearest to it."""
    if not plot.enemies:
        return
    by_name = {enemy.name: enemy for enemy in plot.enemies}
    by_place = {enemy.then.centre: enemy for enemy in plot.enemies}
    misses = []
    for salvo in plot.log:
        if salvo["turn"] == plot.turn - 1 and salvo["by"] in plot.friends and "interval" in salvo:
            yield from ((salvo, by_name[name]) for name in salvo["hits"] if name in by_name)
            if not salvo["hits"] and (salvo["over"] or salvo["short"]):
                misses.append(salvo)
    fell_at = [_find_middle(salvo, plot.friends[salvo["by"]]) for salvo in misses]
    for salvo, place in zip(misses, nearest(fell_at, list(by_place)), strict=True):
        yield salvo, by_place[place]


def _find_middle(salvo: Json, firer: Sighted) -> Point:
    flight = salvo["range"] - salvo["interval"] * (salvo["shells"] - 1) / 2
    return ahead(firer.then.bow(firer.length), salvo["bearing"], flight)
