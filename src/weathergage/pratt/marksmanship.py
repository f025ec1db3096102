"""How good a guess each arrow was, for a captain to learn from once the battle is over."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from weathergage.pratt.arithmetic import PLACES, drop_noise
from weathergage.pratt.battle import Fleets, Vessel, afloat
from weathergage.pratt.events import Salvo
from weathergage.pratt.geometry import ahead
from weathergage.pratt.gunnery import Hull, LaidArrow, flag_enemies, laid_arrow, nearest_hulls
from weathergage.pratt.history_types import Score
from weathergage.pratt.hulls import InLine, hulls_in_line
from weathergage.pratt.rulebook import RuleBook

WIDEST_AIM = 20
"""Degrees. An arrow further than this from every enemy was not meant for any of them."""
DEGREES_TO_THE_RANGE = 50
"""A captain points far better than they guess: a degree counts like 2% of the range."""


class Targets:
    """The ships afloat, laid out for searching them all at once."""

    def __init__(self, ships: Sequence[Vessel]) -> None:
        self.ships = ships
        self.places = {ship.name: place for place, ship in enumerate(ships)}
        self.enemies_of = flag_enemies(ships)
        self.centres = np.array([ship.pose.centre for ship in ships]).reshape(-1, 2)


def marksmanship(ships: Fleets, salvos: Sequence[Salvo], rules: RuleBook) -> Iterator[Score]:
    """For each salvo, its target, her range from the bow, and the error of the ladder's middle."""
    arrows = [laid_arrow(ships[each["by"]], each["arrow"], each, rules) for each in salvos]
    on_the_floor = list(afloat(ships))
    in_line = hulls_in_line([arrow.line_of_fire() for arrow in arrows], on_the_floor, rules)
    fleets = Targets(on_the_floor)
    for salvo, arrow, hulls in zip(salvos, arrows, in_line, strict=True):
        enemies = hulls.among(fleets.enemies_of[arrow.ship.side])
        scored = _score(salvo, arrow, enemies, fleets) if salvo["shells"] else None
        yield scored or {"target": None, "true_range": None, "error": None}


def _score(
    salvo: Salvo, arrow: LaidArrow, enemies: InLine[Vessel], fleets: Targets
) -> Score | None:
    """Against the ship that it hit, or else the one that the referee called it on (P14)."""
    ship = arrow.ship
    middle = (salvo["shells"][0]["range"] + salvo["shells"][-1]["range"]) / 2
    along = arrow.from_funnel(middle)
    hull = _find_most_hit(salvo, enemies, fleets) or nearest_hulls([along], enemies)[0]
    target = hull.ship if hull else _find_best_fit(arrow, fleets)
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
        "true_range": drop_noise(round(true_range, 2)),
        "error": drop_noise(round(middle - true_range, 2)),
    }


def _find_most_hit(salvo: Salvo, enemies: InLine[Vessel], fleets: Targets) -> Hull:
    names = (shell["hit"] for shell in salvo["shells"])
    hits = Counter(fleets.places[name] for name in names if name and name in fleets.places)
    for place in sorted(hits, key=lambda place: (-hits[place], place)):
        if struck := enemies.where(enemies.numbers == place):
            return struck[0]
    return None


def _find_best_fit(arrow: LaidArrow, fleets: Targets) -> Vessel | None:
    """Whom an arrow that went wide was most likely meant for."""
    funnel, written = arrow.ship.pose.centre, max(arrow.range, arrow.ship.length / 2)
    east, north = (fleets.centres - funnel).T
    bearings = np.degrees(np.arctan2(east, north)).round(PLACES)
    degrees_off = abs((bearings - arrow.bearing + 180) % 360 - 180)
    misfit = degrees_off + DEGREES_TO_THE_RANGE * abs(np.hypot(east, north) / written - 1)
    near = np.flatnonzero(fleets.enemies_of[arrow.ship.side] & (degrees_off <= WIDEST_AIM))
    return fleets.ships[near[misfit[near].argmin()]] if len(near) else None
