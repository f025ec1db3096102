"""The number of fleets that fit the evidence: counted if there is time, and estimated if not."""

from typing import NamedTuple, Self

import numpy as np

from weathergage.battleships.evidence import Evidence
from weathergage.battleships.solver.chart import Counts, chart_of
from weathergage.battleships.solver.sampling import estimate
from weathergage.battleships.solver.warming import is_warm


class Effort(NamedTuple):
    """Limits on work rather than on time, so that every machine gives the same answer."""

    marks: int
    samples: int
    """On a grid of the usual size. On a bigger one each costs more, so there are fewer."""

    def shared_by(self, counts: int) -> Self:
        return type(self)(self.marks // counts, self.samples // counts)


USUAL_SQUARES = 100
THOROUGH = Effort(marks=3_000_000_000, samples=6_000)  # Each takes under a second.
BRISK = Effort(marks=250_000_000, samples=1_000)  # Each takes under a tenth.
GLANCE = Effort(marks=2_000_000, samples=30)


class Census(NamedTuple):
    fleets: float
    by_place: Counts
    exact: bool
    by_family: Counts
    """The parts that `by_place` is the sum of, if it is an estimate: see `sampling`."""


def take_census(evidence: Evidence, effort: Effort) -> Census:
    """An estimate can be zero when there are a few fleets. Only an exact zero proves anything."""
    by_family, is_exact = _count_or_estimate(evidence, effort)
    by_place = by_family.sum(axis=0)
    fleets = float(by_place[chart_of(evidence.atlas).ship == 0].sum())
    return Census(fleets, by_place, is_exact, by_family)


def _count_or_estimate(evidence: Evidence, effort: Effort) -> tuple[Counts, bool]:
    chart = chart_of(evidence.atlas)
    if evidence.is_contradictory:
        return np.zeros((1, len(chart.ship))), True
    if is_warm():
        from weathergage.battleships.solver import exact

        if (by_place := exact.count(evidence, effort.marks)) is not None:
            return by_place[None], True
    rng = np.random.default_rng([evidence.unshot, evidence.hits])
    samples = max(1, effort.samples * USUAL_SQUARES // max(USUAL_SQUARES, chart.size**2))
    return estimate(evidence, samples, rng)
