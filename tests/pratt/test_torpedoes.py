"""Torpedoes and their damage: P6 and P7."""

import pytest

from tests.pratt.support import Floor, arriving, arrow, card_of, placed
from weathergage.game import Refusal
from weathergage.pratt.damage import torpedo_blow
from weathergage.pratt.rulebook import rule_book

FIRER = placed("A", "blue", 50, 50)
FAR_AWAY = placed("Z", "red", 50, 110, 90)
EAST = {"torpedoes": [90]}


def hits(floor):
    return [hit["hit"] for hit in floor.match.state.last_move.torpedo_hits]


def running(floor):
    return [(each["x"], each["y"], each["moves_left"]) for each in floor.view("red")["torpedoes"]]


def test_p6_it_leaves_her_centre_before_she_moves_and_runs_nine_inches_for_four_moves():
    floor = Floor(FIRER, FAR_AWAY).move(A={"torpedoes": [90, -90]})
    assert running(floor) == [(59, 50, 3), (41, 50, 3)]
    assert running(floor.shoot().move()) == [(68, 50, 2), (32, 50, 2)]
    assert running(floor.shoot().wait().move()) == []


@pytest.mark.parametrize(("x", "struck"), [(86.5, ["B"]), (86.51, [])])
def test_p6_its_fourth_run_is_its_last(x, struck):
    floor = Floor(FIRER, placed("B", "red", x, 30)).move(A=EAST).shoot().wait(2).move()
    assert hits(floor) == struck


def test_p6_it_hits_a_hull_where_it_now_lies_and_not_where_it_lay():
    floor = Floor(FIRER, placed("Was", "red", 54, 50), arriving("Is", "red", 57, 50)).move(A=EAST)
    assert hits(floor) == ["Is"]


def test_p6_the_first_hull_along_the_run_takes_it_friend_or_foe_and_it_is_spent():
    floor = Floor(FIRER, arriving("Foe", "red", 57, 50), arriving("Friend", "blue", 54, 50))
    assert (hits(floor.move(A=EAST)), running(floor)) == (["Friend"], [])


def test_p6_it_spares_its_own_ship_only_in_the_move_of_its_launch():
    floor = Floor(FIRER, FAR_AWAY).move(A={"torpedoes": [0]})
    assert hits(floor) == []
    assert hits(floor.shoot().move()) == ["A"]


def test_p6_a_tube_fires_once():
    floor = Floor(FIRER, FAR_AWAY).move(A={"torpedoes": [90] * 6}).shoot()
    with pytest.raises(Refusal, match="A has 2 torpedoes that she can fire, not 3"):
        floor.move(A={"torpedoes": [90] * 3})


@pytest.mark.parametrize(
    ("tons", "damages"),
    [
        (999, [120, 120]),
        (1_000, [84, 120, 120]),
        (3_999, [84, 120]),
        (4_000, [40, 60, 120, 120]),
        (16_000, [24, 30, 40, 120, 120]),
        (27_999, [24, 30, 40, 120]),
        (28_000, [15, 20, 24, 30, 40, 40, 40]),
    ],
)
def test_p7_each_hit_does_a_share_of_her_full_points(tons, damages):
    card = card_of(tons=tons, points=120)
    blows = [torpedo_blow(card, nth, rule_book()) for nth in range(1, len(damages) + 1)]
    assert [blow["damage"] for blow in blows] == damages


def test_p7_a_share_is_rounded_half_up():
    assert torpedo_blow(card_of(points=100), 1, rule_book())["damage"] == 13


def test_p7_hits_are_counted_through_the_whole_battle():
    floor = Floor(placed("A", "blue", 50, 50), arriving("B", "red", 56, 50))
    floor.move(A={"torpedoes": [90, 90]})
    assert floor["B"].condition.damage == 15_000 + 20_000
    floor.shoot().move(A={"torpedoes": [105]})
    assert floor["B"].condition.damage == 15_000 + 20_000 + 24_000


def test_p7_a_ship_wrecked_by_one_torpedo_still_takes_the_rest_of_that_move():
    small, behind = arriving("B", "red", 54, 50, tons=900), arriving("C", "red", 57, 50)
    floor = Floor(FIRER, small, behind).move(A={"torpedoes": [90, 90]})
    assert [hit["damage"] for hit in floor.match.state.last_move.torpedo_hits] == [120_000, 120_000]
    assert (floor["B"].status, floor["C"].condition.damage) == ("wrecked", 0)


def test_p7_the_damage_counts_before_the_shooting():
    floor = Floor(FIRER, arriving("B", "red", 54, 50)).move(A={"torpedoes": [90, 90]})
    with pytest.raises(Refusal, match="can fire 3 shells"):
        floor.shoot(B=[arrow(270, 20, shells=4, battery=1)])
