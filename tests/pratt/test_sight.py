"""Who sees what by night and behind land or smoke (P20), and how all else follows from it."""

import json
from functools import partial
from random import Random

import pytest

from tests.pratt import support
from tests.pratt.support import arriving, arrow, placed
from weathergage.envs import pratt_env
from weathergage.envs.pratt.arrays import Layout, observation, orders
from weathergage.match import Match
from weathergage.pratt import game
from weathergage.pratt.captains import LEVELS

Floor = partial(support.Floor, visibility=25)
WALL = [[[60, 20], [62, 20], [62, 80], [60, 80]]]


def listed(floor, seat):
    return [ship["name"] for ship in floor.view(seat)["ships"]]


def shuffled(envelope, rng):
    ships = envelope["view"]["ships"]
    return envelope | {"view": envelope["view"] | {"ships": rng.sample(ships, len(ships))}}


@pytest.mark.parametrize(("x", "seen"), [(75, ["A", "B"]), (75.01, ["A"])])
def test_an_enemy_is_seen_out_to_the_visibility(x, seen):
    assert listed(Floor(placed("A", "blue", 50, 50), placed("B", "red", x, 50)), "blue") == seen


def test_any_ship_afloat_with_a_clear_line_sees_for_her_side():
    ships = placed("A", "blue", 50, 50), placed("B", "red", 70, 50)
    far_but_clear = placed("C", "blue", 200, 150)
    assert listed(support.Floor(*ships, land=WALL), "blue") == ["A"]
    assert listed(support.Floor(*ships, far_but_clear, land=WALL), "blue") == ["A", "B", "C"]
    assert "B" not in listed(
        support.Floor(*ships, far_but_clear | {"arrives": 2}, land=WALL), "blue"
    )


def test_flashes_show_her_at_any_distance_until_the_next_measuring():
    floor = Floor(placed("A", "blue", 50, 50), placed("B", "red", 200, 50)).move()
    assert floor.shoot(B=[arrow(0, 30)]).seen("B", by="blue")["flashes"]
    assert listed(floor.move(), "blue") == ["A", "B"]
    assert listed(floor.shoot(), "blue") == ["A"]
    assert [each["what"] for each in floor.told("blue")][-1] == "lost-sight"


def test_a_shell_that_stays_in_the_gun_makes_no_flash():
    floor = Floor(placed("A", "blue", 50, 50), placed("B", "red", 200, 50)).move()
    assert listed(floor.shoot(B=[arrow(0, 2)]), "blue") == ["A"]


@pytest.mark.parametrize("sighting", ["plain", "lookouts"])
def test_a_contact_stays_where_she_seemed_to_be_when_last_seen(sighting):
    floor = Floor(placed("A", "blue", 50, 50), placed("B", "red", 69, 53, 90), sighting=sighting)
    last = floor.wait().seen("B", by="blue")
    view = floor.wait(3).view("blue")
    (contact,) = view["contacts"]
    assert contact.items() >= {key: last[key] for key in ("name", "x", "y", "heading")}.items()
    assert (contact["turn"], contact["class"] in view["classes"]) == (1, True)
    assert floor.move().shoot(B=[arrow(0, 30)]).view("blue")["contacts"] == []


def test_a_wreck_is_seen_by_all_and_a_ship_that_sails_unseen_by_none():
    ships = placed("A", "blue", 50, 50), placed("B", "red", 150, 50)
    lost = placed("Wreck", "red", 61, 17), placed("Gone", "red", 200, 178)
    assert listed(Floor(*ships, *lost, land=WALL).wait(2), "blue") == ["A", "Wreck"]


def test_spectators_see_no_floor_until_the_end():
    floor = Floor(placed("A", "blue", 50, 50), placed("B", "red", 70, 50), smoke=True)
    view = floor.move(A={"smoke": True, "torpedoes": [0]}).shoot(A=[arrow(90, 20)]).view(None)
    assert not any(view[key] for key in ("ships", "classes", "clouds", "tees", "torpedoes"))
    assert listed(floor.act("red", {"type": "resign"}), None) == ["A", "B"]


def test_the_enemys_tees_are_seen_where_a_ship_would_be():
    floor = Floor(arriving("A", "blue", 50, 50), arriving("B", "red", 130, 50, 270)).move()
    floor.shoot(B=[arrow(270, 55, 3, interval=3)])
    assert [tee["x"] for tee in floor.view("blue")["tees"]] == [71, 74]


@pytest.mark.parametrize(("land", "by"), [(WALL, None), (None, "Ghost")])
def test_a_hit_is_told_but_who_fired_only_if_her_flashes_are_seen(land, by):
    ships = arriving("A", "blue", 94, 50), arriving("Ghost", "red", 50, 50, 90)
    floor = Floor(*ships, land=land).move().shoot(Ghost=[arrow(90, 40)])
    assert floor.told("blue", "hit") == [
        {"what": "hit", "turn": 1, "by": by, "ship": "A", "shells": 1}
    ]
    assert ("Ghost" in json.dumps(floor.match.envelope("blue"))) == bool(by)


def test_a_hit_on_a_ship_seen_by_her_flashes_is_told_though_she_then_goes_dark():
    floor = Floor(arriving("A", "blue", 45, 50, 90), arriving("B", "red", 94, 45)).move()
    floor.shoot(B=[arrow(0, 30)]).move().shoot(A=[arrow(90, 40)])
    assert (listed(floor, "blue"), floor.view("blue")["tees"][0]["hit"]) == (["A"], "B")


def test_a_torpedo_that_strikes_an_unseen_ship_seems_to_run_on():
    def story(y):
        ghost = placed("Ghost", "red", 80, y, 90, top_speed=2)
        floor = Floor(placed("A", "blue", 50, 50), ghost).move(A={"torpedoes": [90]})
        envelopes = [floor.shoot().move().match.envelope("blue") for _ in range(4)]
        return envelopes, floor["Ghost"].condition.damage

    (struck, damage), (missed, no_damage) = story(50), story(40)
    assert (damage, no_damage) == (15_000, 0)
    assert struck == missed


def test_so_does_the_enemys_when_it_strikes_an_unseen_ship_of_his_own():
    def seen(y):
        reds = placed("B", "red", 80, 50), placed("Ghost", "red", 78, y, 90, top_speed=2)
        floor = Floor(placed("A", "blue", 50, 45), *reds).move(B={"torpedoes": [270]})
        return floor.view("blue")["torpedoes"], floor["Ghost"].condition.damage

    (struck, damage), (missed, _) = seen(50), seen(20)
    assert (struck, damage, len(missed)) == (missed, 15_000, 1)


def test_a_blind_hit_does_not_correct_the_lookouts():
    def seems(distance):
        ships = arriving("A", "blue", 50, 50, 90), arriving("B", "red", 94, 50)
        floor = Floor(*ships, sighting="lookouts").move()
        return floor.shoot(A=[arrow(90, distance)], B=[arrow(0, 30)]).seen("B", by="blue")

    assert seems(40) == seems(30)


def test_firing_again_does_not_tell_the_enemy_that_an_unseen_ship_has_lost_her_target():
    blues = placed("A", "blue", 50, 172), placed("C", "blue", 10, 10)
    reds = placed("Ghost", "red", 70, 160), placed("Spotter", "red", 40, 150)
    floor = Floor(*blues, *reds, land=[[[60, 20], [62, 20], [62, 180], [60, 180]]], visibility=40)
    floor.move().shoot(Ghost=[arrow(301, 20)]).act("red", {"type": "move", "then": "fire-again"})
    assert floor.move().match.to_act == ["blue"]
    assert (floor["A"].status, floor["Ghost"].hidden) == ("sailed", True)


def test_the_number_of_a_class_does_not_tell_of_another_of_its_name():
    def classes(belt):
        ghost = placed("Ghost", "red", 200, 50, belt=belt)
        return Floor(ghost, placed("A", "blue", 50, 50)).view("blue")["classes"]

    assert classes(belt=1) == classes(belt=9.75)


def test_a_record_has_each_sides_picture_as_its_views_had_it():
    ships = placed("A", "blue", 50, 50), placed("B", "red", 69, 53, 90)
    floor, seen = Floor(*ships, sighting="lookouts", last_turn=3), []
    while not floor.outcome:
        view = floor.move().view("blue")
        seen.append(([ship["x"] for ship in view["ships"][1:]], view["contacts"]))
        floor.shoot()
    pictures = [turn["moved"] for turn in floor.match.record()["history"]["pictures"]["blue"]]
    assert seen == [
        ([pose["x"] for pose in each["enemies"].values()], each["contacts"]) for each in pictures
    ]
    assert [len(contacts) for _, contacts in seen] == [0, 1, 1]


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
    assert enemies_listed > {0, 1}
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
    env = pratt_env({"ships": [blue, placed("B", "red", 150, 50), near], "visibility": 25})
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
