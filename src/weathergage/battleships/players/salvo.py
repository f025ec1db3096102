"""What a square is worth in a salvo, where every ship sunk takes a shot from the enemy's."""

import numpy as np

from weathergage.battleships.evidence import Evidence
from weathergage.battleships.grid import Squares
from weathergage.battleships.solver.chart import Counts, chart_of, flags

FINDING, FINDING_TWICE = 1.0, 0.1
"""A hit on a ship that has none: the salvo's first on her, and any other."""
FOLLOWING, FOLLOWING_TWICE = 0.8, 0.5
"""The same for a ship that has been hit before."""
SINKING = 1.0
"""Shared among the hits that it would still take to sink a wounded ship."""


def weigh_squares(evidence: Evidence, by_place: Counts, called: Squares) -> Counts:
    """Each place counts by what a hit on her would add to the shots already called."""
    chart, over = chart_of(evidence.atlas), evidence.atlas.over_any
    wounded, aimed_at = (flags(over(squares), len(by_place)) for squares in (evidence.hits, called))
    unshot = flags(evidence.unshot, chart.size**2)
    left = chart.covers[:, unshot].sum(axis=1)
    finding = np.where(aimed_at, FINDING_TWICE, FINDING)
    following = np.where(aimed_at, FOLLOWING_TWICE, FOLLOWING) + SINKING / np.maximum(left, 1)
    worth: Counts = chart.by_square(by_place * np.where(wounded, following, finding)).sum(axis=0)
    return worth * unshot
