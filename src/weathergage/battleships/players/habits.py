"""Where the enemy's ships are likely to be, allowing that a person may have placed them.

A habit is a set of places that a whole fleet keeps to. Each is thought unlikely at first, so it
costs next to nothing against a random fleet, and Bayes' rule promotes it if the answers agree.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from weathergage.battleships.evidence import Evidence, no_evidence
from weathergage.battleships.grid import Grid, Squares
from weathergage.battleships.places import Atlas, Places
from weathergage.battleships.players.border import ALONG, TOUCHING, lie_of
from weathergage.battleships.solver.census import Census, Effort, take_census
from weathergage.battleships.solver.chart import Counts, Fleets, flags

ROUGH = Effort(marks=20_000_000, samples=100)


class Habit(NamedTuple):
    odds: float
    """Against a fleet placed at random, before the first shot."""
    allows: Callable[[Grid, Squares], bool]


HABITS = {
    "border": Habit(0.001, lambda grid, run: lie_of(grid, run) in ALONG),
    "shore": Habit(0.005, lambda grid, run: lie_of(grid, run) in TOUCHING),
    "across": Habit(0.005, lambda grid, run: not run & run >> grid.size),
    "down": Habit(0.005, lambda grid, run: not run & run >> 1),
}


class Suspicion(NamedTuple):
    places: Places
    weight: float
    """What keeping to these places adds to a fleet's weight, which is otherwise 1."""


def weigh_places(evidence: Evidence, census: Census, effort: Effort) -> Counts:
    """For each place, the weight of all the fleets that use it."""
    by_place = census.by_place
    for places, weight in _list_suspicions(evidence.atlas):
        habitual = take_census(evidence.within(places), effort.shared_by(len(HABITS)))
        if habitual.fleets:
            by_place = by_place + weight * habitual.by_place
    return by_place


def weigh_fleets(atlas: Atlas, fleets: Fleets) -> Counts:
    weights = np.ones(len(fleets))
    for places, weight in _list_suspicions(atlas):
        weights += weight * flags(places, len(atlas.runs))[fleets].all(axis=1)
    return weights


@lru_cache(maxsize=16)
def _list_suspicions(atlas: Atlas) -> list[Suspicion]:
    """The fewer the fleets that have a habit, the more of its odds each one gets."""
    anywhere = no_evidence(atlas)
    every_fleet = take_census(anywhere, ROUGH).fleets
    suspicions = []
    for odds, allows in HABITS.values():
        places = sum(allows(atlas.grid, run) << place for place, run in enumerate(atlas.runs))
        if habitual := take_census(anywhere.within(places), ROUGH).fleets:
            suspicions.append(Suspicion(places, odds * every_fleet / habitual))
    return suspicions
