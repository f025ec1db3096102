"""One function decides what a side sees. Here it is made short-sighted, and all must follow it."""

import json
import math
from random import Random

import pytest

from tests.pratt.support import Floor, arriving, arrow, placed
from weathergage.envs import pratt_env
from weathergage.envs.pratt_arrays import Layout, observation, orders
from weathergage.match import Match
from weathergage.pratt import game, sight
from weathergage.pratt.battle import afloat
from weathergage.pratt.captains import LEVELS

VISIBILITY = 25


@pytest.fixture(autouse=True)
def fog(monkeypatch):
    in_clear_air = sight.sees

    def sees(watcher, thing, scene):
        lookouts = afloat(scene.ships, watcher.side) if watcher.side else ()
        near = any(math.dist(ship.pose.centre, thing.place) <= VISIBILITY for ship in lookouts)
        return in_clear_air(watcher, thing, scene) and (near or thing.ship.side == watcher.side)

    monkeypatch.setattr(sight, "sees", sees)


def shuffled(envelope, rng):
    ships = envelope["view"]["ships"]
    return envelope | {"view": envelope["view"] | {"ships": rng.sample(ships, len(ships))}}


@pytest.mark.parametrize("sighting", ["plain", "lookouts"])
@pytest.mark.parametrize("seat", ["blue", None])
def test_nothing_that_an_unseen_ship_is_or_does_changes_an_envelope(sighting, seat):
    def envelopes(name, x, ship):
        ships = placed("A", "blue", 50, 50), placed("B", "red", 70, 50)
        floor = Floor(*ships, placed(name, "red", x, 6, 180, ship=ship), sighting=sighting)
        floor.move(**{name: {"speed": 16, "torpedoes": [x]}}).shoot(**{name: [arrow(90, 9)]})
        before_she_sails = floor.match.envelope(seat)
        assert floor.move()[name].status == "sailed"
        return before_she_sails, floor.match.envelope(seat)

    assert envelopes("Ghost", 120, "Fubuki") == envelopes("Phantom", 140, "Fubuki")
    assert "Fubuki" not in json.dumps(envelopes("Ghost", 120, "Fubuki"))


def test_a_hit_from_an_unseen_ship_is_told_but_not_who_fired():
    floor = Floor(arriving("A", "blue", 94, 50), arriving("Ghost", "red", 50, 50, 90)).move()
    floor.shoot(Ghost=[arrow(90, 40)])
    assert floor.told("blue", "hit") == [
        {"what": "hit", "turn": 1, "by": None, "ship": "A", "shells": 1}
    ]
    assert "Ghost" not in json.dumps(floor.match.envelope("blue"))


def test_a_hit_on_an_unseen_ship_is_not_told():
    floor = Floor(arriving("A", "blue", 50, 50, 90), arriving("Ghost", "red", 94, 50)).move()
    floor.shoot(A=[arrow(90, 40)])
    assert floor["Ghost"].condition.damage
    assert [tee["hit"] for tee in floor.view("blue")["tees"]] == [None]
    assert "Ghost" not in json.dumps(floor.match.envelope("blue"))


def test_a_ship_that_comes_into_sight_is_not_said_to_have_come_from_anywhere():
    floor = Floor(placed("A", "blue", 50, 50, 90), placed("B", "red", 80, 50, 270)).move()
    assert floor.seen("B", by="blue")["before"] is None
    assert floor.told("blue", "moved")[0]["ships"]["B"]["from"] is None


@pytest.mark.parametrize("level", LEVELS)
def test_captains_give_lawful_orders_whichever_ships_are_listed_and_in_any_order(level):
    rng, enemies_listed = Random(1), set()
    blues = [placed(f"B{n}", "blue", 40 + 12 * n, 40, 20) for n in range(3)]
    reds = [placed(f"R{n}", "red", 40 + 20 * n, 80 + 6 * n, 200) for n in range(3)]
    match = Floor(*blues, *reds, sighting="lookouts", last_turn=12).match
    while not match.outcome:
        seat = match.to_act[0]
        envelope = shuffled(match.envelope(seat), rng)
        enemies_listed.add(sum(ship["side"] != seat for ship in envelope["view"]["ships"]))
        match = match.play(seat, LEVELS[level](envelope, rng), rng)
    assert enemies_listed >= {0, 1, 2}
    assert any(ship.condition.damage for ship in match.state.ships.values())


@pytest.mark.parametrize("level", LEVELS)
def test_a_captain_can_shoot_when_all_that_she_fired_at_has_gone_out_of_sight(level):
    floor = Floor(arriving("A", "blue", 50, 50, 270), arriving("B", "red", 70, 50, 90)).move()
    floor.shoot(A=[arrow(90, 34, 10), arrow(90, 10, battery=1)]).move()
    assert LEVELS[level](floor.match.envelope("blue"), Random(1))["ships"] == {}


@pytest.mark.parametrize("level", LEVELS)
def test_a_captain_with_nobody_in_sight_keeps_on_the_floor(level):
    ships = placed("A", "blue", 20, 20, 225), placed("B", "red", 180, 180, 45)
    floor = Floor(*ships, floor=[200, 200], last_turn=10)
    while not floor.outcome:
        seat = floor.match.to_act[0]
        floor.act(seat, LEVELS[level](floor.match.envelope(seat), floor.rng))
    assert floor.outcome.reason == "nightfall"


def test_the_environments_arrays_do_not_depend_on_the_order_of_the_ships():
    rng = Random(1)
    match = Match.start("test", game, {"scenario": "destroyer-attack"}, rng)
    layout, view = Layout.of(match.state, "blue"), game.view(match.state, "blue")
    other = view | {"ships": view["ships"][::-1]}
    count, width = layout.orders_shape
    rows = [[rng.uniform(-1, 1) for _ in range(width)] for _ in range(count)]
    assert observation(other, layout).tolist() == observation(view, layout).tolist()
    assert orders(other, layout, rows) == orders(view, layout, rows)


def test_in_the_environment_an_unseen_ship_keeps_her_place_and_is_all_noughts():
    blue, near = (
        placed("A", "blue", 50, 50, ship="Fubuki"),
        placed("C", "red", 60, 50, ship="Fubuki"),
    )
    env = pratt_env({"ships": [blue, placed("B", "red", 150, 50), near]})
    seen = env.reset(seed=1)[0]["blue"]
    own, unseen, enemy = seen[2 : 2 + 3 * 17].reshape(3, 17)
    assert (own[:2].tolist(), unseen.any(), enemy[:2].tolist()) == ([1, 1], False, [1, 0])
    assert env.observation_space("blue").contains(seen)


def test_blind_fire_is_called_alike_wherever_an_unseen_ship_lies():
    def envelope(x, y):
        seen = arriving("A", "blue", 50, 50, 90), arriving("B", "red", 70, 50)
        floor = Floor(*seen, arriving("Ghost", "red", x, y)).move()
        return floor.shoot(A=[arrow(90, 40)]).match.envelope("blue")

    assert envelope(84, 50) == envelope(94, 50) == envelope(104, 50) == envelope(104, 90)
    assert envelope(104, 50)["view"]["log"][0]["over"] == 1


def test_a_torpedo_that_comes_into_sight_does_not_show_where_it_was_launched():
    floor = Floor(placed("A", "blue", 50, 50), placed("Ghost", "red", 79, 58, ship="Fubuki"))
    (run,) = floor.move(Ghost={"torpedoes": [270]}).told("blue", "moved")[0]["torpedoes"]
    assert run["by"] is None
    assert run["from"] == run["to"]
