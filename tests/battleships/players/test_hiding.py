import json
from collections import Counter
from itertools import product
from math import prod
from random import Random

import numpy as np
import pytest

from scripts.self_play import count_traits, hold_back, price_traits
from tests.support.boards import Board
from weathergage.battleships.fleet import random_fleet, read_fleet, write_fleet
from weathergage.battleships.players import LEVELS
from weathergage.battleships.players.border import lie_of
from weathergage.battleships.players.hiding import (
    MIXTURES,
    draw_from,
    find_mixture,
    hide_fleet,
    name_traits,
)
from weathergage.battleships.variants import CLASSIC, VARIANTS, read_variant

GRID = CLASSIC.grid


@pytest.mark.parametrize(
    ("run", "lie"),
    [
        ("A1-B1", "in a corner"),
        ("J8-J10", "in a corner"),
        ("B1-C1", "along the border"),
        ("B1-B2", "end on"),
        ("B2-C2", "one square in"),
        ("C3-H3", "inside"),
    ],
)
def test_how_a_ship_lies(run, lie):
    assert lie_of(GRID, GRID.run(run)) == lie


def test_a_ship_has_traits_of_her_own_and_with_each_other_ship():
    others = [GRID.run(run) for run in ("E1-I1", "B2-B4", "D4-G4", "J8-J10")]
    assert Counter(name_traits(GRID, GRID.run("C1-D1"), others)) == {
        "2 along the border": 1,
        "2+5 touching": 1,
        "2+5 at the border": 1,
        "2+5 along the border": 1,
        "2+3 close": 1,
        "2+3 at the border": 1,
        "2+3 along the border": 1,
    }


def test_a_fleet_comes_up_as_often_as_the_weights_of_its_traits_say():
    variant = read_variant({"size": 5, "lengths": [3, 2]})
    mixture, rng, draws = {"2 in a corner": 4, "2+3 touching": 0.3, "3 end on": 2}, Random(0), 3_000
    places = product(*map(variant.grid.runs, variant.lengths.values()))
    fleets = [dict(enumerate(runs)) for runs in places if not runs[0] & runs[1]]
    traits = [count_traits(variant, fleet) for fleet in fleets]
    weights = [prod(mixture.get(trait, 1) for trait in its) for its in traits]
    drawn = [count_traits(variant, draw_from(mixture, variant, rng)) for _ in range(draws)]
    for trait in (*mixture, "2+3 close"):
        expected = np.average([its[trait] for its in traits], weights=weights)
        assert np.mean([its[trait] for its in drawn]) == pytest.approx(expected, abs=0.03)


@pytest.mark.parametrize("name", json.loads(MIXTURES.read_bytes()))
def test_a_mixture_weighs_only_traits_that_there_are_and_rules_none_out(name):
    variant, rng = VARIANTS[name], Random(0)
    fleets = [random_fleet(variant, rng) for _ in range(1_000)]
    mixture = find_mixture(variant)
    assert set(mixture) <= {trait for fleet in fleets for trait in count_traits(variant, fleet)}
    assert all(0.1 < weight < 10 for weight in mixture.values())


def test_games_with_one_fleet_on_one_grid_share_a_mixture():
    custom = read_variant({"lengths": [2, 3, 3, 4, 5], "extra_shot": True})
    for variant in (VARIANTS["salvo"], VARIANTS["named-hits"], custom):
        assert find_mixture(variant) == find_mixture(CLASSIC) != {}
    assert find_mixture(read_variant({"size": 11})) == {}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_hidden_fleet_is_lawful(name):
    variant = VARIANTS[name]
    for seed in range(10):
        fleet = hide_fleet(variant, Random(seed))
        assert read_fleet(variant, write_fleet(variant.grid, fleet)) == fleet


def test_the_admiral_leans_to_a_corner_and_the_commander_does_not():
    envelope, rng, draws = Board().match.envelope("red"), Random(0), 600

    def share_in_a_corner(level):
        runs = (LEVELS[level](envelope, rng)["ships"]["Patrol Boat"] for _ in range(draws))
        return sum(lie_of(GRID, GRID.run(run)) == "in a corner" for run in runs) / draws

    assert share_in_a_corner("commander") < 0.08 < share_in_a_corner("admiral") < 0.25


def test_self_play_finds_what_each_trait_costs():
    table = np.random.default_rng(0).integers(2, size=(4_000, 3))
    assert price_traits(table, 40 + table @ [3, 0, -1]) == pytest.approx([3, 0, -1], abs=0.1)


def test_self_play_holds_back_only_a_step_that_helps_a_simpler_player():
    table = np.random.default_rng(0).integers(2, size=(4_000, 2))
    price = np.array([-4.0, 0.0])
    assert hold_back(np.array([-1.0, 1.0]), [price], table, table) == pytest.approx([-1, 1])
    assert hold_back(np.array([1.0, 1.0]), [price], table, table) == pytest.approx(
        [0.2, 1], abs=0.03
    )
