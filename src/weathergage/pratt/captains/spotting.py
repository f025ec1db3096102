"""Correcting the lookouts from the fall of shot."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from weathergage.pratt.captains.plot import Plot, Sighted
from weathergage.pratt.captains.splashes import Splashes
from weathergage.pratt.geometry import Point, ahead, bearing_of

GUESSES = [step / 6 for step in range(-18, 19)]
"""How far out the lookouts may have been, in standard deviations."""
MISREAD = 0.02
"""The chance that a splash was over or short of some other ship than it seemed to be."""


class Fix(NamedTuple):
    """Where an enemy is thought to be, give or take `doubt` inches of range."""

    centre: Point
    doubt: float


def spot(plot: Plot, enemy: Sighted, last: Sequence[Splashes]) -> Fix:
    """Where she was when the last shells fell, before the move that has just been made."""
    seen = enemy.then.centre
    if any(salvo.hits for salvo in last):  # A hit shows where she truly is.
        return Fix(seen, 0)
    observer = min(plot.posts_then, key=partial(math.dist, seen))
    doubt = plot.rules.lookouts.first_error * math.dist(observer, seen)
    return _narrow_fix(last, seen, bearing_of(seen, observer), doubt) if last else Fix(seen, doubt)


def correct_fix(plot: Plot, enemy: Sighted, last: Fix) -> Fix:
    """Where she is now: the lookouts repeat most of their last mistake, and add a fresh one."""
    memory = plot.rules.lookouts.memory
    east, north = (truth - seen for truth, seen in zip(last.centre, enemy.then.centre, strict=True))
    centre = enemy.pose.x + memory * east, enemy.pose.y + memory * north
    fresh = plot.rules.lookouts.fresh_error * math.dist(lookout_on(plot, enemy), enemy.centre)
    return Fix(centre, math.hypot(memory * last.doubt, fresh))


def lookout_on(plot: Plot, enemy: Sighted) -> Point:
    """The side sees her from its nearest ship."""
    return min(plot.posts, key=partial(math.dist, enemy.centre))


def _narrow_fix(splashes: Sequence[Splashes], seen: Point, sight: float, doubt: float) -> Fix:
    """Weigh each guess at her range by how many of the overs and shorts it explains."""
    places = (ahead(seen, sight, guess * doubt) for guess in GUESSES)
    misread = [sum(salvo.contradictions(place) for salvo in splashes) for place in places]
    fewest = min(misread)
    weights = [
        math.exp(-(guess**2) / 2) * MISREAD ** (count - fewest)
        for guess, count in zip(GUESSES, misread, strict=True)
    ]
    mean = fmean(GUESSES, weights)
    spread = math.sqrt(fmean([(guess - mean) ** 2 for guess in GUESSES], weights))
    return Fix(ahead(seen, sight, mean * doubt), spread * doubt)
