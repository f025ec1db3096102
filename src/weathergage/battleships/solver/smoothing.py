"""From an estimate for each place to one for each square, with how far it may be out."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from weathergage.battleships.evidence import Evidence
from weathergage.battleships.grid import Squares, each
from weathergage.battleships.solver.chart import Counts, Indices, chart_of

STANDARD_ERRORS = 3
"""In a margin, which has to hold for the worst of a whole grid of squares."""


def smooth(evidence: Evidence, by_family: Counts) -> tuple[Counts, float]:
    """How many fleets cover each square, mirror squares alike, and the margin of a chance."""
    chart = chart_of(evidence.atlas)
    counts = np.array([chart.by_square(row).sum(axis=0) for row in by_family])
    images = np.array(list(_list_symmetries(evidence)))
    # Mirror squares all take the figure of the first of them, so that they agree to the bit.
    counts = counts[:, images].mean(axis=1)[:, images.min(axis=0)]
    return counts.sum(axis=0), _estimate_margin(counts, by_family[:, chart.ship == 0].sum(axis=1))


def _estimate_margin(counts: Counts, fleets: Counts) -> float:
    """By the jackknife: how much the chances move when each family in turn is left out."""
    if np.count_nonzero(fleets) < 2:
        return 1.0
    rest = 1 - np.eye(len(fleets))
    chances = rest @ counts / (rest @ fleets)[:, None]
    standard_errors = np.sqrt((len(fleets) - 1) * chances.var(axis=0))
    return min(1.0, STANDARD_ERRORS * float(standard_errors.max()))


def _list_symmetries(evidence: Evidence) -> Iterator[Indices]:
    """Each way to turn or mirror the grid that leaves the odds alone, as where each square goes."""
    size = evidence.atlas.grid.size
    squares = np.arange(size**2).reshape(size, size)
    first, *others = (np.rot90(side, n).ravel() for side in (squares, squares.T) for n in range(4))
    yield first
    for image in others:
        if _is_symmetric(evidence, image.tolist()):
            yield image


def _is_symmetric(evidence: Evidence, image: list[int]) -> bool:
    """The pegs are not enough: the order of the hits tells where a wreck can lie."""

    def moved(squares: Squares) -> Squares:
        return sum(1 << image[square] for square in each(squares))

    if any(moved(squares) != squares for squares in (evidence.hits, evidence.unshot)):
        return False
    atlas = evidence.atlas
    # Not by name, since sister ships may change places.
    ships = Counter(
        frozenset(atlas.runs[place] for place in each(evidence.places & hers))
        for hers in atlas.of_ship.values()
    )
    return ships == {frozenset(map(moved, runs)): sisters for runs, sisters in ships.items()}
