"""Exact answers from the compiled code. Importing this module imports numba."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from weathergage.battleships.evidence import Evidence
from weathergage.battleships.solver.chart import Counts, Fleets, Indices, chart_of, flags
from weathergage.battleships.solver.endgame import misses_to_come, targets_of
from weathergage.battleships.solver.kernel import TRIO, count_completions
from weathergage.battleships.solver.listing import TOO_MANY, list_fleets, sort_places


class Listing(NamedTuple):
    fleets: Fleets
    lacking: Indices
    open_places: Indices


def count(evidence: Evidence, work: int) -> Counts | None:
    """How many fleets use each place, unless that means visiting more than `work` marks."""
    chart = chart_of(evidence.atlas)
    listing = list_partial(evidence, TRIO, work // (sum(chart.marks_of_ship[-TRIO:]) + chart.sheet))
    if listing is None:
        return None
    return count_completions(*listing, chart.ship, chart.marks, chart.first_mark, chart.sheet)


def every_fleet(evidence: Evidence, most: int) -> Fleets | None:
    listing = list_partial(evidence, 0, most)
    return listing.fleets if listing else None


class Endgame:
    """Every fleet that is still possible, each with a weight, ready for plans to be tried on."""

    def __init__(
        self, evidence: Evidence, fleets: Fleets, weights: Counts, named_hits: bool
    ) -> None:
        chart = chart_of(evidence.atlas)
        left = int(chart.lengths.sum()) - evidence.hits.bit_count()
        self._targets = targets_of(
            fleets, chart.covers, flags(evidence.unshot, chart.size**2), left
        )
        self._weights, self._named_hits = weights / weights.sum(), named_hits

    def misses(self, plan: Counts, shots: ArrayLike) -> Counts:
        """For each shot, the mean misses to come if it is fired now and the plan then followed."""
        squares = np.array(shots, np.intp)
        return misses_to_come(self._targets, self._weights, plan, squares, self._named_hits)


def list_partial(evidence: Evidence, spare: int, most: int) -> Listing | None:
    """The fleets that cover every hit and lack at most `spare` ships, unless over `most`."""
    chart = chart_of(evidence.atlas)
    hits = chart.sets([evidence.hits])[0]
    places, wounded = sort_places(flags(evidence.places, len(chart.ship)), chart.hulls, hits)
    fleets, lacking = np.empty((most, len(chart.lengths)), np.int16), np.empty(most, np.intp)
    found = list_fleets(
        places, wounded, chart.ship, chart.hulls, chart.berths, hits, spare, fleets, lacking
    )
    return None if found == TOO_MANY else Listing(fleets[:found], lacking[:found], places[wounded:])
