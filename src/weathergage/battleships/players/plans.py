"""What it is worth to find each ship on each square, with one shot a turn.

A game lasts as long as the hunt for the smallest ship. The big ones turn up on the way, so they
count for less, and a small one counts for more on the lattice that would soonest corner her.

It is otherwise among boats that may not touch. No lattice corners a boat, but every wreck clears
the squares round it. So the longer ships come first, and a shot beside one of them is wasted.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from weathergage.battleships.places import Atlas
from weathergage.battleships.solver.chart import Counts, chart_of, flags
from weathergage.battleships.tactics import lattices

LONGEST = 5
"""A longer ship counts as one of this length."""


class Priorities(NamedTuple):
    worth: Mapping[int, float]
    """Of a hit, by the ship's length, where it is not 1."""
    on_her_lattice: Mapping[int, float]
    beside_her: float
    """What it costs to fire beside a ship that is longer than a boat."""


SMALL_FIRST = Priorities(worth={4: 0.8, 5: 0.6}, on_her_lattice={2: 5.0, 3: 0.3}, beside_her=0.0)
BOATS_LAST = Priorities(worth={1: 0.3}, on_her_lattice={}, beside_her=0.3)


def draw_plan(atlas: Atlas, odds: Counts) -> Counts:
    """The plan has a row for each ship, as do the odds, which are zero on squares fired at."""
    priorities, lengths = _choose_priorities(atlas), chart_of(atlas).lengths
    plan = np.empty_like(odds)
    for length in set(lengths.tolist()):
        sisters = lengths == length
        worth = priorities.worth.get(min(length, LONGEST), 1.0)
        if length in priorities.on_her_lattice:
            patterns = _tabulate_lattices(atlas.grid.size, length)
            to_search = patterns @ odds[sisters].any(axis=0)
            shortest = patterns[to_search == to_search.min()].max(axis=0)
            plan[sisters] = worth + priorities.on_her_lattice[length] * shortest
        else:
            plan[sisters] = worth
    return plan


def weigh_waste(atlas: Atlas, by_place: Counts) -> Counts | float:
    """For each square, the cost of firing where a wreck would have shown that there is nothing."""
    if cost := _choose_priorities(atlas).beside_her:
        waste: Counts = cost * np.einsum("p,ps->s", by_place, _tabulate_surroundings(atlas))
        return waste
    return 0.0


def _choose_priorities(atlas: Atlas) -> Priorities:
    return BOATS_LAST if 1 in atlas.lengths.values() and not atlas.touching else SMALL_FIRST


@cache
def _tabulate_lattices(size: int, length: int) -> Counts:
    return np.array([flags(lattice, size**2) for lattice in lattices(size, length)], np.float64)


@lru_cache(maxsize=16)
def _tabulate_surroundings(atlas: Atlas) -> Counts:
    """For each place but a boat's, the squares round her."""
    areas = (
        berth & ~run if run.bit_count() > 1 else 0
        for run, berth in zip(atlas.runs, atlas.berths, strict=True)
    )
    return np.array([flags(area, atlas.grid.size**2) for area in areas], np.float64)
