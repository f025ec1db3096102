"""Estimating a count that is too big to make, without bias, and with no need of the compiler.

Partial fleets grow one ship at a time, along the same paths as in `listing`. Whenever there are
too many, a lottery thins them, and each survivor's weight is divided by its chance of surviving.
So every fleet's expected weight is exactly 1, however the chances are chosen.

The survivors of the first lottery are dealt into families, which their descendants stay in. How far
the families disagree shows how rough the estimate is.
"""

from typing import NamedTuple, Self

import numpy as np

from weathergage.battleships.evidence import Evidence
from weathergage.battleships.solver.chart import (
    Chart,
    Counts,
    Flags,
    Indices,
    Sets,
    chart_of,
    flags,
)

WORTH_OF_A_HIT = 3.0
"""Roughly how many times more completions a partial fleet has for each further hit it covers."""
FAMILIES = 20


class _Crowd(NamedTuple):
    """Partial fleets, all with the same number of ships."""

    places: Indices
    taken: Sets
    family: Indices
    weight: Counts
    promise: Counts
    """A guess at how many completions each has, up to a common factor."""

    def grown(self, chart: Chart, appeal: Counts, parent: Indices, place: Indices) -> Self:
        return type(self)(
            np.column_stack((self.places[parent], place)),
            self.taken[parent] | chart.berths[place],
            self.family[parent],
            self.weight[parent],
            self.promise[parent] * appeal[place],
        )


def estimate(evidence: Evidence, most: int, rng: np.random.Generator) -> tuple[Counts, bool]:
    """How many fleets use each place, in a row for each family, and whether none was thinned away.

    The estimate is the sum of the rows. An exact count has only one.
    """
    chart = chart_of(evidence.atlas)
    possible, hits = flags(evidence.places, len(chart.ship)), chart.sets([evidence.hits])
    appeal = _appeal(evidence, chart, possible)
    nobody = np.empty((1, 0), np.intp)
    crowd = _Crowd(nobody, np.zeros_like(hits), np.zeros(1, np.intp), np.ones(1), np.ones(1))
    exact = True
    for to_come in reversed(range(len(chart.lengths))):
        parent, place = _list_next_ships(chart, possible, hits, crowd.taken)
        if not to_come:
            whole = ~(hits & ~crowd.taken[parent] & ~chart.hulls[place]).any(axis=1)
            parent, place = parent[whole], place[whole]
            if exact:
                return _count(crowd, parent, place, len(possible))[None], True
        if len(place) <= most:
            crowd = crowd.grown(chart, appeal, parent, place)
            continue
        claim = crowd.weight[parent]
        if to_come:
            claim *= crowd.promise[parent] * appeal[place]
        lucky, boost = _draw_lots(claim, most, rng)
        crowd = crowd.grown(chart, appeal, parent[lucky], place[lucky])
        crowd.weight[:] *= boost
        if exact:
            crowd.family[:] = rng.permutation(len(lucky)) % FAMILIES
        exact = False
    return _spread(chart, possible, hits, crowd), False


def _draw_lots(claim: Counts, most: int, rng: np.random.Generator) -> tuple[Indices, Counts]:
    """About `most` winners, in proportion to their claims, and what to multiply each weight by."""
    share = claim * (most / claim.sum())
    sure = np.flatnonzero(share >= 1)
    share[sure] = 0
    # Tickets are laid end to end, and one is drawn from each stretch, each by its own throw. Evenly
    # spaced draws fall in step with the parents, and give nearly all of them the same next place.
    ends = np.cumsum(share)
    draws = np.arange(np.ceil(ends[-1]))
    draws += rng.random(len(draws))
    drawn = np.searchsorted(ends, draws[draws < ends[-1]], side="right")
    winners, wins = np.unique(drawn, return_counts=True)
    return np.r_[sure, winners], np.r_[np.ones(len(sure)), wins / share[winners]]


def _count(crowd: _Crowd, parent: Indices, last_place: Indices, places: int) -> Counts:
    """How many fleets use each place, when all are known: each is a parent and one last place."""
    by_place = np.zeros(places) + np.bincount(last_place, minlength=places)
    children = np.bincount(parent, minlength=len(crowd.weight))
    for place in crowd.places.T:
        by_place += np.bincount(place, children, places)
    return by_place


def _spread(chart: Chart, possible: Flags, hits: Sets, fleets: _Crowd) -> Counts:
    """Share each fleet's weight among all the places that each ship could take, the others staying.

    She is equally likely to be in any of them, so the mean is the same and the noise far less.
    """
    by_family = np.zeros((FAMILIES, len(possible)))
    families = [np.flatnonzero(fleets.family == family) for family in range(FAMILIES)]
    # A ship's places are numbered together, so this puts the ships in order.
    places = np.sort(fleets.places, axis=1)
    for ship in range(len(chart.lengths)):
        others = np.bitwise_or.reduce(chart.berths[np.delete(places, ship, axis=1)], axis=1)
        choices = np.flatnonzero(possible & (chart.ship == ship))
        fits = _mark_fitting(chart, others, choices)
        her_hits = hits & chart.hulls[places[:, ship]]
        for word in np.flatnonzero(hits):
            fits &= her_hits[:, word, None] & ~chart.hulls[choices, word] == 0
        share = fleets.weight / np.count_nonzero(fits, axis=1)
        for by_place, members in zip(by_family, families, strict=True):
            # Not `@`, whose threads cost many times more than the sum on a busy machine.
            by_place[choices] = np.einsum("f,fp->p", share[members], fits[members])
    return by_family


def _list_next_ships(
    chart: Chart, possible: Flags, hits: Sets, taken: Sets
) -> tuple[Indices, Indices]:
    """Each way to add a ship to each partial fleet, as the fleet's number and the ship's place."""
    targets = _find_targets(hits, taken)
    parents, places = [np.empty(0, np.intp)], [np.empty(0, np.intp)]
    for target in np.unique(targets).tolist():
        fleets = np.flatnonzero(targets == target)
        on_target = chart.hulls[:, target // 64] & np.uint64(1 << target % 64) != 0
        choices = np.flatnonzero(possible & on_target)
        fleet, choice = np.nonzero(_mark_fitting(chart, taken[fleets], choices))
        parents.append(fleets[fleet])
        places.append(choices[choice])
    return np.concatenate(parents), np.concatenate(places)


def _mark_fitting(chart: Chart, taken: Sets, choices: Indices) -> Flags:
    """For each partial fleet, which of these places it leaves room for."""
    fits = np.ones((len(taken), len(choices)), np.bool_)
    for word in range(chart.words):
        fits &= taken[:, word, None] & chart.hulls[choices, word] == 0
    return fits


def _find_targets(hits: Sets, taken: Sets) -> Indices:
    """The bit of each partial fleet's first bare hit, or failing that its first missing ship."""
    bare = hits & ~taken
    wanted = np.where(bare.any(axis=1, keepdims=True), bare, ~taken).astype("<u8")
    bits = np.unpackbits(wanted.view(np.uint8), axis=1, bitorder="little")
    first: Indices = bits.argmax(axis=1)
    return first


def _appeal(evidence: Evidence, chart: Chart, possible: Flags) -> Counts:
    """How much laying each place changes a partial fleet's promise."""
    atlas = evidence.atlas
    unexplained = evidence.hits & ~atlas.under(evidence.places & ~evidence.places_afloat)
    hits_covered = chart.covers[:, flags(unexplained, chart.size**2)].sum(axis=1)
    choices = np.bincount(chart.ship, possible)
    appeal: Counts = WORTH_OF_A_HIT**hits_covered / np.maximum(choices, 1)[chart.ship]
    return appeal
