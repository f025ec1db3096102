"""The batched games' fleets are uniform, against counts made by listing every lawful one."""

from collections import Counter

import numpy as np
import pytest

from weathergage.battleships.fleet import berth, read_fleet, write_fleet
from weathergage.battleships.variants import read_variant
from weathergage.envs.battleships.batch import Batch, deal
from weathergage.envs.battleships.fleets import Berths


def draw_fleets(variant, games):
    batch, berths = Batch.of(variant, games), Berths.of(variant)
    batch.streams[:] = np.random.default_rng(1).integers(2**63, size=(games, 1))
    deal(batch, berths, np.ones(games, bool))
    return [berths.read_fleet(variant, fleet) for fleet in batch.fleets]


def list_fleets(variant, count=None):
    """Every way to lay the fleet, or its first so many ships."""
    fleets = [((), 0)]
    for length in list(variant.lengths.values())[:count]:
        places = [(run, berth(variant, run)) for run in variant.grid.runs(length)]
        fleets = [
            ((*ships, run), taken | denied)
            for ships, taken in fleets
            for run, denied in places
            if not run & taken
        ]
    return [ships for ships, _ in fleets]


def assert_drawn_as_listed(drawn, listed):
    """Pearson's statistic is within four standard deviations of its mean."""
    drawn, listed = Counter(drawn), Counter(listed)
    assert drawn.keys() <= listed.keys()
    scale, freedom = drawn.total() / listed.total(), len(listed) - 1
    statistic = sum((drawn[key] - n * scale) ** 2 / (n * scale) for key, n in listed.items())
    assert abs(statistic - freedom) < 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    "setting",
    [
        {"size": 5, "lengths": [4, 3]},
        {"size": 5, "lengths": [4, 4, 3], "touching": False},
        {"size": 5, "lengths": [5, 4, 1, 1], "touching": False},
        {"size": 15, "lengths": [15, 14], "touching": False},
    ],
    ids=str,
)
def test_every_lawful_fleet_is_as_likely(setting):
    variant = read_variant(setting)
    drawn = [tuple(fleet.values()) for fleet in draw_fleets(variant, 10_000)]
    assert_drawn_as_listed(drawn, list_fleets(variant))


@pytest.mark.parametrize(
    ("size", "lengths"), [(5, [1, 1, 1, 1]), (5, [5, 4, 1, 1]), (6, [6, 3, 1]), (7, [4, 2, 1])]
)
def test_a_boat_never_has_more_places_free_than_the_draw_allows_for(size, lengths):
    variant = read_variant({"size": size, "lengths": lengths, "touching": False})
    for ship, most in enumerate(Berths.of(variant).most_free):
        free = Counter(fleet[:-1] for fleet in list_fleets(variant, ship + 1))
        assert max(free.values()) <= most


def test_morskoi_bois_battleship_lies_along_the_border_as_often_as_in_the_engine():
    """Its fleets are too many to list. Fitting the ships in one by one would give 0.2."""
    variant = read_variant("morskoi-boi")
    inside = sum(variant.grid.line(10 * row + 1, 8, across=True) for row in range(1, 9))
    on_border = [not fleet["Battleship"] & inside for fleet in draw_fleets(variant, 1_500)]
    assert np.mean(on_border) == pytest.approx(0.39, abs=0.05)


def test_fleets_too_crowded_to_draw_are_stirred_evenly():
    variant = read_variant({"size": 11, "lengths": [11] * 5 + [10], "touching": False})
    fleets = draw_fleets(variant, 150)
    for fleet in fleets:
        assert read_fleet(variant, write_fleet(variant.grid, fleet)) == fleet
    # The ships take every other row or column, in any order, and the short one either end.
    lines = sum(variant.grid.line(22 * row, 11, across=True) for row in range(6))
    columns = sum(variant.grid.line(2 * column, 11, across=False) for column in range(6))
    places = [run for run in variant.grid.runs(10) if run in (run & lines, run & columns)]
    assert_drawn_as_listed([fleet["Carrier 6"] for fleet in fleets], places)
