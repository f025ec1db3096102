"""A quicker admiral who can be taught where to look, and ways to teach it."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from random import Random

import numpy as np

from weathergage.battleships.evidence import gather
from weathergage.battleships.fleet import Fleet
from weathergage.battleships.grid import Square, Squares
from weathergage.battleships.places import atlas_of
from weathergage.battleships.players import Aim
from weathergage.battleships.players.border import Lie, lie_of
from weathergage.battleships.players.hiding import Mixture, name_traits
from weathergage.battleships.players.plans import draw_plan, weigh_waste
from weathergage.battleships.solver.chart import UNPLACED, Counts, Indices, chart_of, flags
from weathergage.battleships.solver.exact import Listing, list_partial
from weathergage.battleships.state import Shot
from weathergage.battleships.variants import Variant

MOST_WOUNDED = 1_000_000
TIE = 1e-5


def learn_squares(variant: Variant, seen: Sequence[Fleet], usual: Sequence[Fleet]) -> Counts:
    """How much likelier each place is than usual, by how often each square was taken."""
    chart = chart_of(atlas_of(variant))
    found, expected = (
        np.sum([flags(sum(fleet.values()), chart.size**2) for fleet in fleets], axis=0)
        for fleets in (seen, usual)
    )
    by_square = (1 + found) / (1 + expected * len(seen) / len(usual))
    return np.exp(chart.covers @ np.log(by_square) / chart.lengths[chart.ship])


def learn_lies(variant: Variant, seen: Sequence[Fleet], usual: Sequence[Fleet]) -> Counts:
    """The same, by how often ships of each length lay each way to the border."""

    def classify(run: Squares) -> tuple[int, Lie]:
        return run.bit_count(), lie_of(variant.grid, run)

    found, expected = (
        Counter(classify(run) for fleet in fleets for run in fleet.values())
        for fleets in (seen, usual)
    )
    kinds, scale = map(classify, atlas_of(variant).runs), len(seen) / len(usual)
    return np.array([(1 + found[kind]) / (1 + expected[kind] * scale) for kind in kinds])


def study_mixture(variant: Variant, mixture: Mixture) -> tuple[Counts, Counts]:
    """The weight of each place, and of each pair of places, for one who has been told them all."""
    atlas = atlas_of(variant)

    def weigh(run: Squares, *others: Squares) -> float:
        return prod(mixture.get(trait, 1) for trait in name_traits(atlas.grid, run, others))

    alone = np.array([weigh(run) for run in atlas.runs])
    pairs = np.array([[weigh(run, other) for other in atlas.runs] for run in atlas.runs])
    ship = chart_of(atlas).ship
    return alone, np.where(ship == ship[:, None], 1, pairs / alone[:, None]).astype(np.float32)


def spar(expected: Counts, pairs: Counts | None = None) -> Aim:
    """The admiral's plan on a rough and quick count, in which places and pairs have weights."""

    def aim(variant: Variant, shots: list[Shot], count: int, rng: Random) -> list[Square]:
        evidence = gather(variant, shots)
        atlas, chart = evidence.atlas, chart_of(evidence.atlas)
        listing = list_partial(evidence, len(atlas.lengths), MOST_WOUNDED)
        by_place = _count_roughly(listing, chart.ship, expected)
        if pairs is not None:
            by_ship = np.eye(len(atlas.lengths))[chart.ship] * by_place[:, None]
            company = (pairs @ by_ship.astype(np.float32)).prod(axis=1)
            by_place = _count_roughly(listing, chart.ship, expected * company)
        odds = chart.by_square(by_place) * flags(evidence.unshot, variant.size**2)
        chances = odds.sum(axis=0)
        if chances.max() < 1 - TIE:
            worth = (odds * draw_plan(atlas, odds)).sum(axis=0) - weigh_waste(atlas, by_place)
            chances = np.where(chances > 0, worth, -np.inf)
        return [rng.choice(np.flatnonzero(chances >= chances.max() - TIE).tolist())]

    return aim


def _count_roughly(listing: Listing, ship: Indices, expected: Counts) -> Counts:
    """Each place's chance, as if ships that have not been hit were in nobody's way."""
    fleets, _, open_places = listing
    room = np.bincount(ship[open_places], expected[open_places], fleets.shape[1])
    placed = fleets != UNPLACED
    ways = np.where(placed, expected[fleets], room).prod(axis=1)
    shares = (ways / ways.sum())[:, None]
    by_place = np.bincount(fleets[placed], (shares * placed)[placed], len(ship)).astype(float)
    unhit = (shares * ~placed).sum(axis=0) / np.maximum(room, TIE)
    by_place[open_places] = expected[open_places] * unhit[ship[open_places]]
    return by_place
