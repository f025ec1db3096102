"""Dead reckoning. A ship once found can be followed far better than lookouts can place her.

Her move is known in two ways: from her heading and likely speed, which is good across her course,
and from the lookouts, which is good across the line of sight. This is one step of a Kalman filter.
An S-turn does not show in her heading, so the step is taken for each that she may have made.
"""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from weathergage.pratt.arithmetic import HAIR
from weathergage.pratt.captains.habits import S_TURNS, expect_s_turns, widest_slant
from weathergage.pratt.captains.plot import Plot, Sighted
from weathergage.pratt.captains.splashes import last_splashes
from weathergage.pratt.captains.spotting import Fix, correct_fix, lookout_on, spot
from weathergage.pratt.geometry import ahead, bearing_of
from weathergage.pratt.hulls import Floats

# Shares of her best run.
LIKELY_RUN = 0.75
RUN_DOUBT = 0.25
BUNCHED = 0.25  # Places about so close together are worth one ladder.

SURPRISE = 3
"""Standard deviations. If she is this far from every reckoning, believe the lookouts."""


def reckon_enemies(plot: Plot, course_doubt: float, shrewdness: float) -> Callable[[str], Fix]:
    """Each is reckoned when she is asked for by name: a captain fires at few of a large fleet.

    `course_doubt` is how far the captain may misjudge a steady ship, as a share of her run.
    """
    splashes, s_turns = last_splashes(plot), expect_s_turns(plot, shrewdness)
    enemies = {enemy.name: enemy for enemy in plot.enemies}

    @cache
    def find_fix(name: str) -> Fix:
        last = spot(plot, enemies[name], splashes[name])
        return _reckon_fix(plot, enemies[name], last, course_doubt, s_turns[name])

    return find_fix


def _reckon_fix(plot: Plot, enemy: Sighted, last: Fix, course_doubt: float, s_turns: Floats) -> Fix:
    if enemy.before is None:  # She has only now been sighted, so there is no move to reckon.
        return last
    reported = correct_fix(plot, enemy, last)
    lookout, lookouts = lookout_on(plot, enemy), plot.rules.lookouts
    sight = bearing_of(enemy.centre, lookout)
    fresh = lookouts.fresh_error * math.dist(lookout, enemy.centre)
    sighting_doubt = _make_ellipse(sight, fresh, fresh * lookouts.across)

    run, course = enemy.best_run, enemy.last_course
    slants = np.radians(S_TURNS * widest_slant(plot, enemy.then, enemy.pose))
    sidesteps = np.outer(enemy.last_run * np.tan(slants), _make_unit_vector(course + 90))
    expected = np.array(ahead(last.centre, course, LIKELY_RUN * run)) + sidesteps
    off_course = max(course_doubt, math.radians(lookouts.heading_step) / 4)
    move_doubt = _make_ellipse(course, RUN_DOUBT * run, off_course * run)

    surprises = np.array(reported.centre) - expected
    weighing = np.linalg.pinv(move_doubt + sighting_doubt, hermitian=True)
    misfits = ((surprises @ weighing) * surprises).sum(axis=1)
    if misfits.min() > SURPRISE**2:
        return reported
    gain, outward = move_doubt @ weighing, _make_unit_vector(sight)
    places = expected + surprises @ gain.T
    ranges = places @ outward
    weights = _weigh_likeliest_bunch(ranges, s_turns * np.exp(-misfits / 2), BUNCHED * run)
    x, y = (weights @ places).tolist()
    between = weights @ (ranges - weights @ ranges) ** 2
    within = outward @ (move_doubt - gain @ move_doubt) @ outward
    return Fix((x, y), math.sqrt(last.doubt**2 + max(float(between + within), HAIR)))


def _weigh_likeliest_bunch(ranges: Floats, chances: Floats, width: float) -> Floats:
    """Weights for the places. If she went hard one way or the other, half way is no use."""
    near = np.exp(-(((ranges[:, None] - ranges) / width) ** 2) / 2)
    weights: Floats = chances * near[(near**2 @ chances).argmax()]
    return weights / float(weights.sum())


def _make_ellipse(bearing: float, along: float, across: float) -> Floats:
    """The covariance of errors with these standard deviations along a bearing and across it."""
    axes = np.array([_make_unit_vector(bearing) * along, _make_unit_vector(bearing + 90) * across])
    return axes.T @ axes


def _make_unit_vector(bearing: float) -> Floats:
    return np.array(ahead((0, 0), bearing, 1))
