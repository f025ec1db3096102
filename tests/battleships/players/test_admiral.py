from collections import defaultdict
from functools import cache
from itertools import combinations
from random import Random
from statistics import mean

import numpy as np
import pytest

from benchmarks.admiral.games import count_shots
from benchmarks.admiral.tricks import draw_fleet
from tests.support.brute_force import answer, every_fleet
from weathergage.battleships.evidence import gather
from weathergage.battleships.notation import read_shots
from weathergage.battleships.places import atlas_of
from weathergage.battleships.players import LEVELS, admiral, aim_of, habits, wariness
from weathergage.battleships.players.plans import draw_plan, weigh_waste
from weathergage.battleships.solver import exact
from weathergage.battleships.solver.census import BRISK, take_census
from weathergage.battleships.solver.chart import chart_of
from weathergage.battleships.solver.warming import warm_up
from weathergage.battleships.variants import CLASSIC, read_variant


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    warm_up()


def mean_shots(level, games, habit="random"):
    rngs = map(Random, range(games))
    aim = aim_of(level)
    return mean(count_shots(CLASSIC, draw_fleet(CLASSIC, habit, rng), aim, rng) for rng in rngs)


def test_each_level_is_stronger_than_the_last():
    cadet, commander, best = (mean_shots(level, games=50) for level in LEVELS)
    assert cadet - 5 > commander > best + 2


def test_the_admiral_notices_a_fleet_along_the_border(monkeypatch):
    assert mean_shots("admiral", games=20, habit="border") < 43
    monkeypatch.setattr(habits, "_list_suspicions", lambda atlas: [])
    monkeypatch.setattr(admiral, "_opening_book", admiral._find_best_squares)
    assert mean_shots("admiral", games=20, habit="border") > 45


def call(variant, shots, count=1, seed=0):
    rules = read_variant(variant)
    squares = admiral.aim(rules, read_shots(rules, shots), count, Random(seed))
    return {rules.grid.names[square] for square in squares}


def test_wariness_counts_alike_by_place_and_by_fleet():
    """The ending weighs whole fleets, and must not undo what the hunt before it did."""
    variant = read_variant({"size": 6, "lengths": [4, 2]})
    evidence = gather(variant, [])
    atlas, fleets = evidence.atlas, exact.every_fleet(evidence, 10_000)
    plain = np.bincount(fleets.ravel()).astype(float)
    weights = wariness.weigh_fleets(atlas, fleets)
    by_fleet = np.bincount(fleets[:, -1], weights / weights.mean())
    by_place, hers = wariness.weigh_places(atlas, plain), np.unique(fleets[:, -1])
    assert by_place[hers] == pytest.approx(by_fleet[hers], rel=0.005)
    gain = {atlas.grid.run_name(atlas.runs[at]): by_place[at] / plain[at] for at in hers}
    assert gain["A1-B1"] > gain["C1-D1"] > gain["C1-C2"] > gain["C3-D3"]


@pytest.mark.parametrize("name", ["travel", "french", "morskoi-boi"])
def test_there_is_no_wariness_where_it_would_cost_too_much(name):
    atlas = atlas_of(read_variant(name))
    assert (wariness.weigh_places(atlas, np.ones(len(atlas.runs))) == 1).all()


def test_a_salvo_follows_up_a_hit_and_goes_on_hunting():
    salvo = call("salvo", "E5 hit", count=5)
    assert len(salvo) == 5
    assert len(salvo & {"E4", "E6", "D5", "F5"}) >= 3


def test_a_salvo_does_not_spend_two_shots_on_finding_one_ship():
    places = [divmod(CLASSIC.grid.square(square), 10) for square in call("salvo", "", count=5)]
    for (row, column), (other_row, other_column) in combinations(places, 2):
        assert abs(row - other_row) + abs(column - other_column) > 1


def test_a_salvo_sinks_one_ship_before_it_wounds_another_more():
    """Either ship is sure to be hit next, but only a sinking takes a shot from the enemy."""
    variant = {"size": 7, "lengths": [5, 2], "salvo": True, "named_hits": True}
    shots = "A1 hit Carrier, A2 miss, G7 hit Destroyer, G6 miss"
    assert {square for seed in range(5) for square in call(variant, shots, seed=seed)} == {"F7"}


def test_among_boats_a_longer_ship_counts_for_more_and_her_side_for_less():
    variant = read_variant({"size": 7, "lengths": [3, 1], "touching": False})
    evidence = gather(variant, read_shots(variant, "C1 hit, D1 hit"))
    atlas, by_place = evidence.atlas, take_census(evidence, BRISK).by_place
    cruiser, boat = draw_plan(atlas, chart_of(atlas).by_square(by_place))
    assert cruiser.min() > boat.max()
    waste = dict(zip(variant.grid.names, weigh_waste(atlas, by_place), strict=True))
    assert waste["C2"] > waste["A2"] > waste["G7"] == 0


@pytest.mark.parametrize("seed", range(6))
def test_the_ending_is_played_almost_perfectly(seed):
    """One ship is left in a dozen squares or so, where every way to play can be tried."""
    variant, rng = read_variant({"size": 5, "lengths": [2 + seed % 2]}), Random(seed)
    missed = rng.sample(variant.grid.names, 9 if seed % 2 else 12)
    (name,) = variant.lengths
    ships = frozenset(
        fleet[name] for fleet in every_fleet(variant) if fleet[name].isdisjoint(missed)
    )

    def by_answer(ships, fired, square):
        groups = defaultdict(set)
        for ship in ships:
            groups[answer(variant, {name: ship}, fired, square)].add(ship)
        return groups

    @cache
    def fewest_misses(ships, hits):
        def cost(square):
            groups = by_answer(ships, hits, square)
            missing, hit = frozenset(groups["miss"]), frozenset(groups["hit"])
            return len(missing) + fewest_misses(missing, hits) + fewest_misses(hit, hits | {square})

        return min(map(cost, frozenset().union(*ships) - hits), default=0)

    def admirals_misses(ships, calls):
        shots = read_shots(variant, ",".join(map(" ".join, calls.items())))
        square = variant.grid.names[admiral.aim(variant, shots, 1, rng)[0]]
        groups = by_answer(ships, calls, square)
        going_on = [call for call in ("miss", "hit") if groups[call]]
        later = (admirals_misses(groups[call], calls | {square: call}) for call in going_on)
        return len(groups["miss"]) + sum(later)

    perfect = fewest_misses(ships, frozenset())
    assert perfect <= admirals_misses(ships, dict.fromkeys(missed, "miss")) <= 1.03 * perfect
