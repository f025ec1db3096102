"""Positions too big to count, against fleets drawn at random by code that shares nothing.

The solver's sampling is seeded by the position, so none of these can fail by chance.
"""

from functools import cache

import numpy as np
import pytest

from weathergage.battleships import odds
from weathergage.battleships.coach.advice import advise_on_paper
from weathergage.battleships.coach.review import review

SIZE, LENGTHS = 15, [8, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]
LARGEST = {"size": SIZE, "lengths": LENGTHS}
CROWDED = {"size": 7, "lengths": [3] * 7, "touching": False}
ERROR_OF_THE_CHECK = 0.01


@cache
def lawful_fleets():
    """Which squares each covers. Every ship is dropped anywhere, and any overlap spoils the lot."""
    rng = np.random.default_rng(0)
    covered = np.zeros((600_000, SIZE**2), bool)
    for length in LENGTHS:
        fleets = np.arange(len(covered))[:, None]
        along = rng.integers(SIZE - length + 1, size=fleets.shape) + np.arange(length)
        across, down = (rng.integers(limit, size=fleets.shape) for limit in (SIZE, 2))
        squares = np.where(down, along * SIZE + across, across * SIZE + along)
        clear = ~covered[fleets, squares].any(axis=1)
        covered[fleets, squares] = True
        covered = covered[clear]
    return covered


def chances_in(found):
    size = round(len(found.counts) ** 0.5)
    return np.array([found.chance(square) for square in found.counts]).reshape(size, size)


@pytest.mark.parametrize("misses", [{}, {"C4": 47, "H7": 97}])
def test_the_largest_game_is_estimated_within_two_points(misses):
    found = odds(", ".join(f"{square} miss" for square in misses), LARGEST)
    fitting = lawful_fleets()[~lawful_fleets()[:, list(misses.values())].any(axis=1)]
    error = abs(chances_in(found).ravel() - fitting.mean(axis=0)).max()
    assert not found.exact
    assert error < min(0.02, found.margin + ERROR_OF_THE_CHECK)


def test_mirror_squares_have_the_same_odds():
    empty = chances_in(odds("", "morskoi-boi"))
    assert (empty == empty.T).all()
    assert (empty == empty[::-1]).all()

    diagonal = chances_in(odds("C3 miss, E5 sunk Boat", "morskoi-boi"))
    assert (diagonal == diagonal.T).all()
    assert (diagonal != diagonal[::-1]).any()


def test_pegs_that_mirror_each_other_are_not_enough():
    # The wreck lies on A1 and B1, so it is the ship on A2 that must run on.
    found = odds("B2 miss, B1 hit, A1 sunk Destroyer 1, A2 hit", LARGEST)
    assert not found.exact
    assert found.chance("A3") == pytest.approx(1)
    assert found.chance("C1") < 0.5


def test_a_rough_estimate_says_how_rough():
    assert 0.02 < advise_on_paper(CROWDED, "C2 miss")["margin"] < 0.2
    assert odds("C2 miss").margin == 0


@pytest.mark.parametrize("corner", ["A1", "O1", "A15", "O15"])
def test_a_hint_does_not_follow_noise(corner):
    """A miss in a corner changes next to nothing, but each is sampled differently."""
    assert advise_on_paper(LARGEST, f"{corner} miss")["hint"]["square"] == "H8"


def test_a_review_does_not_blame_a_shot_for_noise():
    shots = review(LARGEST, "H8 miss, F6 miss, J10 miss, F10 miss, J6 miss")["shots"]
    assert [shot["slip"] for shot in shots] == [None] * 5
