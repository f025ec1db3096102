"""Allowing that the two-square ship may be hidden where the odds would send a searcher last.

Unlike a habit, this never shows in the answers, since she is then the last to be found. So such
places always count for more than their share. docs/performance.md has what the tricks still cost.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from weathergage.battleships.places import Atlas
from weathergage.battleships.players.border import Lie, lie_of
from weathergage.battleships.solver.chart import Counts, Flags, Fleets, chart_of, flags

BY_THE_BORDER: dict[Lie, float] = {"in a corner": 1.45, "along the border": 1.22, "end on": 1.12}
BESIDE_A_BIG_SHIP, BIG = 1.1, 4


class _Hideouts(NamedTuple):
    by_the_border: Counts
    """A weight for each of her places."""
    beside: Flags
    """For each of her places, those of the big ships that touch it."""


def weigh_places(atlas: Atlas, by_place: Counts) -> Counts:
    """Only her own places change, since ships are seldom in each other's way."""
    if not (hideouts := _find_hideouts(atlas)):
        return by_place
    others, hers = np.split(by_place, [-len(hideouts.beside)])
    sheltered = np.einsum("hp,p->h", hideouts.beside, others[: hideouts.beside.shape[1]])
    wary = hers * hideouts.by_the_border * BESIDE_A_BIG_SHIP ** (sheltered / hers.sum())
    return np.concatenate([others, wary * (hers.sum() / wary.sum())])


def weigh_fleets(atlas: Atlas, fleets: Fleets) -> Counts:
    if not (hideouts := _find_hideouts(atlas)):
        return np.ones(len(fleets))
    hers = fleets[:, -1] - (len(atlas.runs) - len(hideouts.beside))
    big = fleets[:, chart_of(atlas).lengths >= BIG]
    sheltered = hideouts.beside[hers[:, None], big].sum(axis=1)
    weights: Counts = hideouts.by_the_border[hers] * BESIDE_A_BIG_SHIP**sheltered
    return weights


@lru_cache(maxsize=16)
def _find_hideouts(atlas: Atlas) -> _Hideouts | None:
    """None if another ship is as small, or if ships may not touch: it then costs too much."""
    if not atlas.touching or [length for length in atlas.lengths.values() if length <= 2] != [2]:
        return None
    grid, big = atlas.grid, sum(run.bit_count() >= BIG for run in atlas.runs)
    hers = grid.runs(2)
    return _Hideouts(
        np.array([BY_THE_BORDER.get(lie_of(grid, run), 1.0) for run in hers]),
        np.array([flags(atlas.over_any(grid.beside(run)), len(atlas.runs))[:big] for run in hers]),
    )
