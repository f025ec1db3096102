"""A move's `then`: the referee gives the seat's shooting orders once the ships have moved."""

import json
from random import Random

import pytest

from tests.pratt.support import Floor, arriving, arrow, placed
from tests.support.remote import Remote
from tests.support.servers import Server
from weathergage.game import Refusal
from weathergage.match import Match
from weathergage.pratt import game
from weathergage.pratt.captains import LEVELS
from weathergage.pratt.orders import judge_arrows

LADDER = {"battery": 0, "bearing": 90, "range": 30, "shells": 10, "interval": 1}


def move(then=None, divisions=None, **ships):
    return {"type": "move", "ships": ships, "then": then, "divisions": divisions}


def after_a_salvo(*others, **terms):
    """A has fired short of B, and they steam side by side."""
    ships = arriving("A", "blue", 50, 50), arriving("B", "red", 90, 50)
    return Floor(*ships, *others, **terms).move().shoot(A=[LADDER])


def test_her_arrows_follow_their_target_and_keep_their_range():
    floor = after_a_salvo().act("blue", move("fire-again"))
    floor.act("red", move(B={"speed": 4}))
    assert floor.match.to_act == ["red"]
    assert floor.view("blue")["orders"] == {"A": [LADDER | {"bearing": 95.7}]}


def test_when_nobody_is_left_to_ask_one_envelope_tells_the_move_and_the_measuring():
    floor = after_a_salvo().act("blue", move("fire-again")).act("red", move("hold-fire"))
    *_, moved, measured = floor.view("blue")["happenings"]
    assert (moved["what"], measured["what"], measured["asked"]) == ("moved", "measured", False)
    assert moved["version"] == measured["version"] == floor.match.version
    assert floor.view("blue")["turn"] == 3
    assert len(floor.shells) == 10


def test_it_holds_for_one_turn_only():
    floor = after_a_salvo().act("blue", move("hold-fire")).move().shoot()
    assert (floor.shells, floor.told("red", "measured")[-1]["asked"]) == ([], True)
    assert floor.move().match.to_act == ["blue", "red"]
    assert floor.shoot().told("blue", "measured")[-1]["asked"]


def test_it_survives_a_restart_and_the_enemys_running_out_of_time():
    floor = after_a_salvo().act("blue", move("fire-again"))
    opening, *events = json.loads(json.dumps(floor.match.events))
    floor.match = Match.opened_by("test", game, opening).after(events)
    assert floor.time_out().view("blue")["orders"] == {"A": [LADDER]}


@pytest.mark.parametrize("interval", [1e200, 1.7e308])
@pytest.mark.parametrize(
    "division", [{"firing": "one"}, {}, *({"deputy": each} for each in LEVELS)]
)
def test_an_absurd_ladder_cannot_stop_the_enemy_from_moving(interval, division):
    floor = Floor(
        *(arriving(name, "blue", 50, y) for name, y in (("A", 50), ("C", 60))),
        *(arriving(name, "red", 90, y) for name, y in (("B", 50), ("D", 60))),
    ).move()
    absurd = [LADDER | {"interval": interval}]
    floor.shoot(A=absurd, C=absurd).act(
        "blue", move("fire-again", [{"ships": ["A", "C"]} | division])
    )
    assert "red" in floor.act("red", move()).match.to_act
    assert floor.shoot().view("blue")["turn"] == 3


def test_an_heir_fires_again_with_the_ships_that_pass_to_him():
    floor = Floor(
        arriving("A", "blue", 50, 50),
        arriving("C", "blue", 50, 80, captain="ally"),
        arriving("B", "red", 90, 50),
    )
    floor.move().shoot(A=[LADDER], C=[LADDER])
    floor.act("blue", move("fire-again")).act("red", move()).act("ally", {"type": "resign"})
    assert floor.view("blue")["orders"] == {"A": [LADDER], "C": [LADDER]}


def test_one_who_resigns_leaves_the_shooting_to_the_heir():
    floor = after_a_salvo(arriving("C", "blue", 50, 80, captain="ally"))
    floor.act("blue", move("fire-again")).act("blue", {"type": "resign"}).move()
    assert floor.match.to_act == ["ally", "red"]


def test_nothing_follows_a_move_that_ends_the_battle():
    floor = Floor(placed("A", "blue", 50, 50), placed("B", "red", 90, 1, 180))
    floor.act("blue", move("hold-fire")).act("red", move("hold-fire"))
    assert [event["type"] for event in floor.match.events[-2:]] == ["moved", "ended"]


@pytest.mark.parametrize("target_sinks", [False, True])
def test_she_is_asked_if_her_target_has_gone_whatever_has_become_of_her_guns(target_sinks):

    def after_moving(damage):
        floor = Floor(
            placed("A", "blue", 50, 50, 90, damage=damage),
            placed("B", "red", 94, 50, damage=119_000 if target_sinks else 0),
            placed("C", "red", 150, 80),
            rules={"moving": {"least_speed": 0}},
        )
        floor.move(A={"speed": 0}, B={"speed": 0})
        floor.shoot(A=[arrow(90, 40, 6)], B=[arrow(270, 44)])
        return floor.act("blue", move("fire-again")).move()

    sound, hurt = after_moving(0), after_moving(79_000)
    assert hurt["A"].condition.guns[0] < 6 < sound["A"].condition.guns[0]
    assert sound.match.envelope("red") == hurt.match.envelope("red")
    assert ("blue" in sound.match.to_act) == target_sinks


def test_a_division_follows_its_director_and_a_deputy_fires_for_himself():
    consorts = arriving("C", "blue", 50, 30), arriving("D", "blue", 50, 80)
    divisions = [{"ships": ["A", "C"], "firing": "one"}, {"ships": ["D"], "deputy": "cadet"}]
    floor = after_a_salvo(*consorts).act("blue", move("fire-again", divisions)).move()
    orders = floor.view("blue")["orders"]
    assert [(each["battery"], each["bearing"]) for each in orders["C"]] == [(0, 63.4)]
    assert orders["D"][0]["range"] > 45

    floor = after_a_salvo(*consorts).act("blue", move("hold-fire", divisions)).move()
    assert floor.view("blue")["orders"].keys() == {"D"}


@pytest.mark.parametrize("sighting", ["plain", "lookouts"])
@pytest.mark.parametrize("firing", ["one", "pairs"])
def test_the_arrows_that_it_writes_would_be_accepted_from_a_captain(sighting, firing):
    rng, judged = Random(1), 0
    match = Match.start("test", game, {"scenario": "river-plate", "sighting": sighting}, rng)
    while not match.outcome:
        seat = match.to_act[0]
        action = LEVELS["cadet"](match.envelope(seat), rng)
        if action["type"] == "move" and match.state.turn % 3:
            divisions = [{"ships": [*action["ships"]], "firing": firing}]
            action |= {"then": "fire-again", "divisions": divisions}
        battle, events = match.state, match.decide(seat, action, rng)
        for event in events:
            for name, arrows in event["ships"].items() if event.get("unasked") else ():
                assert judge_arrows(battle.ships[name], arrows, battle.rules) == arrows
                judged += len(arrows)
            battle = game.evolve(battle, event)
        match = match.after(events)
    assert judged > 10


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (move("fire-again"), "fire-again-by-eye"),
        (move("hold-fire", [{"ships": ["B"]}]), "not-your-ship"),
        (move("hold-fire", [{"ships": ["A"]}, {"ships": ["A"]}]), "posted-twice"),
        (move("hold-fire", [{"ships": ["A"], "deputy": "cook"}]), "no-such-deputy"),
    ],
)
def test_what_makes_no_sense_is_refused(action, code):
    with pytest.raises(Refusal) as refused:
        after_a_salvo(aiming="by-eye").act("blue", action)
    assert refused.value.code == code


def test_by_eye_she_may_hold_her_fire_but_nothing_can_follow_the_shooting():
    floor = after_a_salvo(aiming="by-eye").act("blue", move("hold-fire")).move()
    with pytest.raises(Refusal, match='"then" can be given only with a move'):
        floor.act("red", {"type": "shoot", "then": "hold-fire"})


def test_it_is_carried_out_by_a_server_that_was_killed_in_between(tmp_path):
    ships = arriving("A", "blue", 50, 50), arriving("B", "red", 90, 50)
    with Server(tmp_path) as server, server.client() as api:
        battle = Remote(api, "pratt", "hot-seat", {"scenario": {"ships": ships}})
        battle.act("red", move("hold-fire"))
        battle.act("blue", move())
        battle.act("blue", {"type": "shoot", "ships": {"A": [LADDER]}})
        battle.act("blue", move("fire-again"))
        server.kill()
        server.start()
        battle.act("red", move("hold-fire"))
        assert [salvo["turn"] for salvo in battle.envelope("blue")["view"]["log"]] == [1, 2]
