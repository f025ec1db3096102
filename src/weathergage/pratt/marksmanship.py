"""How good a guess each arrow was, for a captain to learn from once the battle is over."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from weathergage.pratt.arithmetic import settled
from weathergage.pratt.battle import Fleets, Vessel, afloat, enemy_of
from weathergage.pratt.events import Salvo
from weathergage.pratt.geometry import ahead, bearing_of, swing
from weathergage.pratt.gunnery import InLine, LaidArrow, laid_arrow, nearest_hull
from weathergage.pratt.history_types import Score
from weathergage.pratt.hulls import Crossing, crossings
from weathergage.pratt.rulebook import RuleBook

WIDEST_AIM = 20
"""Degrees. An arrow further than this from every enemy was not meant for any of them."""
DEGREES_TO_THE_RANGE = 50
"""A captain points far better than they guess: a degree counts like 2% of the range."""


def marksmanship(ships: Fleets, salvos: Sequence[Salvo], rules: RuleBook) -> Iterator[Score]:
    """For each salvo, its target, her range from the bow, and the error of the ladder's middle."""
    arrows = [laid_arrow(ships[each["by"]], each["arrow"], each, rules) for each in salvos]
    in_line = crossings([arrow.line_of_fire() for arrow in arrows], list(afloat(ships)), rules)
    for salvo, arrow, hulls in zip(salvos, arrows, in_line, strict=True):
        enemies = [hull for hull in hulls if hull.ship.side != arrow.ship.side]
        scored = _score(salvo, arrow, enemies, ships) if salvo["shells"] else None
        yield scored or {"target": None, "true_range": None, "error": None}


def _score(salvo: Salvo, arrow: LaidArrow, enemies: InLine, ships: Fleets) -> Score | None:
    """Against the ship that it hit, or else the one that the referee called it on (P14)."""
    ship = arrow.ship
    middle = (salvo["shells"][0]["range"] + salvo["shells"][-1]["range"]) / 2
    along = arrow.from_funnel(middle)
    hull = _most_hit(salvo, enemies) or nearest_hull(along, enemies)
    target = hull.ship if hull else _best_fit(arrow, list(afloat(ships, enemy_of(ship.side))))
    if target is None:
        return None
    bow = ship.pose.bow(ship.length)
    true_range = math.dist(bow, target.pose.centre)
    # A line that crosses one end of her can fall over her, and yet short of her centre.
    if hull and (along > hull.leaves if middle <= true_range else along < hull.enters):
        crossed = ahead(ship.pose.centre, arrow.bearing, (hull.enters + hull.leaves) / 2)
        true_range = math.dist(bow, crossed)
    return {
        "target": target.name,
        "true_range": settled(round(true_range, 2)),
        "error": settled(round(middle - true_range, 2)),
    }


def _most_hit(salvo: Salvo, enemies: InLine) -> Crossing[Vessel] | None:
    hits = Counter(shell["hit"] for shell in salvo["shells"])
    struck = (hull for hull in enemies if hits[hull.ship.name])
    return max(struck, key=lambda hull: hits[hull.ship.name], default=None)


def _best_fit(arrow: LaidArrow, enemies: Sequence[Vessel]) -> Vessel | None:
    """Whom an arrow that went wide was most likely meant for."""
    funnel, written = arrow.ship.pose.centre, max(arrow.range, arrow.ship.length / 2)

    def degrees_off(enemy: Vessel) -> float:
        return abs(swing(arrow.bearing, bearing_of(enemy.pose.centre, funnel)))

    def misfit(enemy: Vessel) -> float:
        range_off = abs(math.dist(funnel, enemy.pose.centre) / written - 1)
        return degrees_off(enemy) + DEGREES_TO_THE_RANGE * range_off

    near = (enemy for enemy in enemies if degrees_off(enemy) <= WIDEST_AIM)
    return min(near, key=misfit, default=None)
