"""The record of a finished battle, from which the replay and the chart of errors are drawn."""

from collections import Counter
from random import Random

import pytest

from tests.pratt.support import Floor, arriving, arrow


def last_turn(*arrows):
    ships = arriving("A", "blue", 50, 50, 90), arriving("B", "red", 94, 50)
    floor = Floor(*ships, arriving("C", "red", 54, 100), sighting="lookouts", last_turn=1)
    floor.move(B={"torpedoes": [0]}).shoot(A=list(arrows))
    [turn] = floor.match.record()["history"]["turns"]
    return turn


def test_it_discloses_orders_torpedoes_blows_and_damage():
    turn = last_turn(arrow(90, 40))
    assert turn["move"] == {"B": {"torpedoes": [0]}}
    assert [(run["from"], run["y"]) for run in turn["torpedoes"]] == [([94, 45], 54)]
    [shell] = turn["arrows"][0]["shells"]
    assert (shell["armour"], shell["penetrated"], shell["damage"]) == ("belt", True, 6_260)
    assert (turn["moved"]["B"]["damage"], turn["ships"]["B"]["damage"]) == (0, 6_260)


@pytest.mark.parametrize(
    ("laid", "measured"),
    [
        (arrow(90, 40), ("B", 40, 0)),
        (arrow(93, 36, 5), ("B", 40, -6)),
        (arrow(0, 60), ("C", 50, 10)),
        (arrow(200, 40), (None, None, None)),
    ],
)
def test_each_ladders_middle_is_compared_with_the_range_to_its_likely_target(laid, measured):
    [recorded] = last_turn(laid)["arrows"]
    assert (recorded["target"], recorded["true_range"], recorded["error"]) == measured


def test_a_salvo_is_scored_against_the_ship_that_the_referee_called_it_on():
    """C lies at the range that was written, but beside the line of fire. B lies on it."""
    ships = arriving("A", "blue", 50, 50), arriving("B", "red", 80, 50)
    floor = Floor(*ships, arriving("C", "red", 101, 56), last_turn=1).move()
    floor.shoot(A=[arrow(90, 48, 3)])
    [recorded] = floor.match.record()["history"]["turns"][0]["arrows"]
    assert {shell["fall"] for shell in recorded["shells"]} == {"over"}
    assert (recorded["target"], recorded["error"]) == ("B", 16.73)


def test_the_error_of_a_salvo_always_has_the_sign_of_the_referees_call():
    rng, checked = Random(1), Counter()
    for _ in range(30):
        reds = [
            arriving(f"R{n}", "red", rng.uniform(70, 110), rng.uniform(40, 60), rng.uniform(0, 360))
            for n in range(4)
        ]
        floor = Floor(arriving("A", "blue", 50, 50), *reds, last_turn=1).move()
        floor.shoot(A=[arrow(rng.uniform(80, 100), rng.uniform(20, 60)) for _ in range(10)])
        for recorded in floor.match.record()["history"]["turns"][0]["arrows"]:
            if call := recorded["shells"][0]["fall"]:
                assert call == ("over" if recorded["error"] > 0 else "short")
                checked[call] += 1
    assert min(checked["over"], checked["short"]) > 50
