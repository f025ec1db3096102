"""Holding fire, when the flashes would betray a ship that the dark is hiding (P20)."""

import math
from collections.abc import Sequence

from weathergage.game import Json
from weathergage.pratt.captains.appraisal import broadside, damage_dealt, is_beaten, torpedo_range
from weathergage.pratt.captains.plot import Command, Plot, Sighted, by_distance

OUTGUNNED = 2
"""She keeps dark if, share for share of their points, she would take this times what she gave."""


def hold_fire_in_the_dark(plot: Plot, arrows: Json) -> Json:
    """Some shooting orders, without those of the ships that are better off dark."""
    if math.isinf(plot.visibility):
        return arrows
    dark = {ship.name for ship in plot.commands if ship.name in arrows and _keeps_dark(plot, ship)}
    return {name: own for name, own in arrows.items() if name not in dark}


def _keeps_dark(plot: Plot, ship: Command) -> bool:
    enemies = by_distance(plot.enemies, ship.centre)
    clear = plot.obstacles.are_clear([(enemy.centre, ship.centre) for enemy in enemies])
    watchers = [enemy for enemy, is_clear in zip(enemies, clear, strict=True) if is_clear]
    if not watchers or math.dist(watchers[0].centre, ship.centre) <= plot.visibility:
        return False  # Her flashes would not be seen, or she is seen already.
    nearest = watchers[0]
    return (
        plot.is_shy(ship)
        or is_beaten(ship, nearest, damage_dealt(plot))
        or torpedo_range(ship, nearest, plot.rules) is not None
        or _is_outgunned(plot, ship, watchers)
    )


def _is_outgunned(plot: Plot, ship: Command, enemies: Sequence[Sighted]) -> bool:
    """Their fire is shared with whichever of her consorts are already showing themselves."""

    def share(firer: Sighted, target: Sighted) -> float:
        apart = math.dist(firer.centre, target.centre)
        return broadside(firer, target.card, apart, plot.rules) / target.card["points"]

    shown = sum(
        friend.name == ship.name
        or any(math.dist(friend.centre, enemy.centre) <= plot.visibility for enemy in enemies)
        for friend in plot.friends.values()
    )
    taken = sum(share(enemy, ship) for enemy in enemies) / shown
    return taken > OUTGUNNED * max(share(ship, enemy) for enemy in enemies)
