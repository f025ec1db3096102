"""How the computer captains spoil an enemy's aim, and allow for one who spoils theirs."""

import json
from itertools import pairwise
from random import Random
from statistics import correlation, fmean, pstdev
from typing import NamedTuple

import pytest

from tests.pratt.support import Floor, placed
from weathergage.match import Match
from weathergage.pratt import game
from weathergage.pratt.captains import LEVELS
from weathergage.pratt.geometry import Pose, acute_angle, bearing_of
from weathergage.pratt.movement import steam

SPEEDY = {
    "batteries": [{"calibre": 15, "mounts": [2, 2, 2]}],
    "tubes": 0,
    "top_speed": 32,
    "points": 10_000_000,
}
"""Eight inches a move, and too stout to be slowed."""
HEAVY_FIRE = SPEEDY | {"points": 100_000}

officers = pytest.mark.parametrize("level", ["commander", "admiral"])


class Salvo(NamedTuple):
    interval: float
    share_hit: float


def abeam(distance, *others, x=100, **battle):
    ships = placed("A", "blue", x, 90, **HEAVY_FIRE), placed("B", "red", x + distance, 90, **SPEEDY)
    return Floor(*ships, *others, **battle)


def helm_orders(floor, level, count=200):
    """What blue might order for A, from one and the same position."""
    envelope, rng = floor.seat(blue="computer").match.envelope("blue"), Random(1)
    return [LEVELS[level](envelope, rng)["ships"]["A"] for _ in range(count)]


def end_of(order, start):
    return steam(start, order["speed"] / 4, order["turns"])


def sidestep(order):
    """How far to starboard she ends of where her new heading says that she went."""
    start = Pose(0, 0, 0)
    return end_of(order, start).x - end_of(order | {"turns": [sum(order["turns"])]}, start).x


def steady(turn, rng):
    return []


def weaving(turn, rng):
    angle = rng.choice([-1, 1]) * rng.uniform(20, 44)
    return [angle, -angle]


def hard_over(turn, rng):
    return rng.choice([[44, -44], [-44, 44]])


def practice(level, helm, seed, aiming="assisted", turns=8, forget=()):
    """A's salvos at B, who steams north abreast of her. The log lacks the keys in `forget`."""
    ships = [placed("A", "blue", 50, 10, **SPEEDY), placed("B", "red", 105, 10, **SPEEDY)]
    floor, salvos = Floor(*ships, seed=seed), []
    rng = floor.rng
    floor.match = Match.start("test", game, {"scenario": {"ships": ships}, "aiming": aiming}, rng)
    floor.seat(blue="computer")
    for turn in range(turns):
        envelope = floor.move(B={"turns": helm(turn, rng)}).match.envelope("blue")
        envelope = json.loads(json.dumps(envelope))
        for entry in envelope["view"]["log"]:
            for key in forget:
                del entry[key]
        [arrow] = LEVELS[level](envelope, rng)["ships"]["A"]
        hits = [shell["hit"] == "B" for shell in floor.shoot(A=[arrow]).shells]
        salvos.append(Salvo(arrow["interval"], fmean(hits)))
    return salvos


def on_average(level, helm, first_turn=4, **more):
    salvos = [
        each for seed in range(12) for each in practice(level, helm, seed, **more)[first_turn - 1 :]
    ]
    return Salvo(*map(fmean, zip(*salvos, strict=True)))


@officers
def test_an_officer_under_fire_weaves_to_either_side_and_by_any_amount(level):
    steps = [sidestep(order) for order in helm_orders(abeam(56), level)]
    assert fmean(abs(step) > 0.75 for step in steps) > 0.7
    assert 0.4 < fmean(step > 0 for step in steps) < 0.6
    assert pstdev(map(abs, steps)) > 0.2 * fmean(map(abs, steps))


@officers
def test_her_heading_does_not_tell_which_way_she_went(level):
    assert len({sum(order["turns"]) for order in helm_orders(abeam(56), level)}) == 1


@officers
def test_one_weave_does_not_tell_the_next(level):
    floor, steps = abeam(56, floor=[240, 2_000], last_turn=200).seat(blue="computer"), []
    for _ in range(150):
        orders = LEVELS[level](floor.match.envelope("blue"), floor.rng)["ships"]
        steps.append(sidestep(orders["A"]))
        floor.move(**orders, B={"speed": 31}).shoot()
    assert abs(correlation(*zip(*pairwise(steps), strict=True))) < 0.2


@officers
def test_she_weaves_while_she_turns(level):
    floor = Floor(placed("A", "blue", 100, 90, 45, **HEAVY_FIRE), placed("B", "red", 156, 90))
    orders = helm_orders(floor, level)
    assert all(sum(order["turns"]) <= -20 for order in orders)
    assert fmean(len(order["turns"]) == 2 for order in orders) > 0.9


@pytest.mark.parametrize(("level", "distance"), [("cadet", 56), ("commander", 99), ("admiral", 99)])
def test_the_cadet_never_weaves_and_nobody_does_out_of_range(level, distance):
    assert all(len(order["turns"]) < 2 for order in helm_orders(abeam(distance), level))


@officers
def test_she_weaves_for_a_distant_battleship_though_nearer_ships_cannot_reach(level):
    boats = [placed(name, "red", 130, 90, batteries=[], points=1_000) for name in "CDE"]
    assert any(len(order["turns"]) == 2 for order in helm_orders(abeam(56, *boats), level))


@officers
def test_under_light_fire_she_gives_up_no_range_for_a_weave(level):
    def mean_sidestep(calibre):
        enemy = placed("B", "red", 120, 90, batteries=[{"calibre": calibre, "guns": 6}], tubes=0)
        floor = Floor(placed("A", "blue", 100, 90, 340, **HEAVY_FIRE), enemy)
        return fmean(map(sidestep, helm_orders(floor, level)))

    assert mean_sidestep(4) < mean_sidestep(15) - 0.5


@officers
def test_no_weave_takes_her_off_the_floor_or_bares_her_deck(level):
    floor = abeam(56, x=1)
    for order in helm_orders(floor, level):
        end = end_of(order, floor["A"].pose)
        assert end.x > 0
        assert acute_angle(bearing_of((57, 98), end.centre), end.heading) >= 45


def test_the_admiral_does_not_weave_into_a_torpedo():
    """It runs down her starboard side, just where a wide S-turn would put her."""
    boat = placed("C", "red", 103, 119, 90, batteries=[], points=1_000)
    exact = {"lookouts": {"first_error": 0, "fresh_error": 0}}
    floor = abeam(56, boat, rules=exact).move(C={"torpedoes": [180]}).shoot()
    start = floor.seat(blue="computer").match
    for order in helm_orders(floor, "admiral", 50):
        floor.match = start
        assert not floor.move(A=order)["A"].condition.torpedoes_taken
    floor.match = start
    assert floor.move(A={"turns": [44, -44]})["A"].condition.torpedoes_taken


@pytest.mark.parametrize(("level", "share_hit"), [("commander", 0.55), ("admiral", 0.75)])
def test_the_ladder_opens_on_a_weaver_and_closes_on_a_steady_ship(level, share_hit):
    easy, hard = on_average(level, steady), on_average(level, weaving)
    assert hard.interval > 1.5 * easy.interval
    assert easy.share_hit > share_hit
    assert 0.15 < hard.share_hit < 0.45


@officers
def test_the_ladder_follows_an_enemy_who_changes_her_ways(level):
    def settles(turn, rng):
        return (weaving if turn < 5 else steady)(turn, rng)

    def takes_fright(turn, rng):
        return (steady if turn < 5 else weaving)(turn, rng)

    closed, opened = (on_average(level, helm, 10, turns=12) for helm in (settles, takes_fright))
    assert opened.interval > 1.5 * closed.interval


def test_the_admiral_learns_that_an_enemy_always_makes_the_widest_s_turn():
    learning, forgetting = (on_average("admiral", hard_over, forget=key) for key in ((), ["found"]))
    assert learning.share_hit > 1.2 * forgetting.share_hit
    assert learning.share_hit > 1.5 * on_average("admiral", weaving).share_hit


@officers
def test_an_officer_shoots_the_same_with_the_tees_lifted(level):
    assert practice(level, weaving, 1, "by-eye") == practice(level, weaving, 1, "assisted")


@officers
def test_an_officer_finds_the_range_on_a_server_that_logs_no_bearings(level):
    assert on_average(level, steady, forget=("bearing", "interval")).share_hit > 0.5


@officers
def test_an_officer_can_still_hit_with_the_log_of_an_older_server(level):
    assert on_average(level, steady, forget=("bearing", "interval", "found")).share_hit > 0.15
