"""What each seat is told of what has just happened."""

import json

from tests.pratt.support import Floor, arriving, arrow, placed
from weathergage.match import Match
from weathergage.pratt import game

NEARLY_WRECKED = 119_000


def close_quarters(damage=0, **terms):
    """A torpedo from A on bearing 90 will hit B in the first move."""
    y = 50 if damage == NEARLY_WRECKED else 45  # She then hardly moves.
    ships = placed("A", "blue", 50, 50), placed("B", "red", 56, y, damage=damage)
    return Floor(*ships, arriving("C", "red", 150, 50), **terms)


def allies():
    ally = [placed(name, "blue", 60, y, captain="ally") for name, y in (("C", 50), ("D", 70))]
    return Floor(placed("A", "blue", 50, 50), placed("B", "red", 90, 50), *ally)


def kinds(floor, seat):
    return [(each["what"], each.get("turn")) for each in floor.told(seat)]


def test_a_move_is_told_with_each_ships_passage_and_each_torpedos_run():
    [moved] = close_quarters().move(A={"torpedoes": [90, 270]}).told(None, "moved")
    assert moved["ships"]["A"] == {
        "from": {"x": 50, "y": 50, "heading": 0},
        "to": {"x": 50, "y": 55, "heading": 0},
    }
    assert [(run["to"]["x"], run["hit"], run["moves_left"]) for run in moved["torpedoes"]] == [
        (55.5, "B", 0),
        (41, None, 3),
    ]


def test_only_her_captain_is_told_what_a_hit_cost_her():
    floor = close_quarters(damage=10_000).move(A={"torpedoes": [90]})
    hit = {"what": "torpedo-hit", "turn": 1, "by": "A", "ship": "B"}
    cost = {"damage": 15_000, "knots": 3, "guns": [0, 0], "mounts": [[], []], "tubes": 1}
    assert floor.told("red")[1:] == [hit, {"what": "damaged", "turn": 1, "ship": "B", **cost}]
    assert floor.told("blue")[1:] == floor.told(None)[1:] == [hit]


def test_shells_are_counted_for_each_firer_and_target_and_lost_mounts_are_named():
    floor = Floor(arriving("A", "blue", 50, 50, 90), arriving("B", "red", 94, 50)).move()
    floor.shoot(A=[arrow(90, 40, 4, interval=0), arrow(90, 40, 3, interval=0), arrow(0, 40)])
    assert floor.told("blue", "hit") == [
        {"what": "hit", "turn": 1, "by": "A", "ship": "B", "shells": 7}
    ]
    [damaged], condition = floor.told("red", "damaged"), floor["B"].condition
    assert damaged["mounts"] == [order[:1] for order in condition.mount_order]
    assert damaged["guns"] == [10 - condition.guns[0], 1]


def test_a_wreck_is_told_to_all_and_her_last_damage_to_her_captain():
    floor = close_quarters(damage=NEARLY_WRECKED).move(A={"torpedoes": [90]})
    assert [what for what, _ in kinds(floor, "red")] == [
        "moved",
        "torpedo-hit",
        "damaged",
        "wrecked",
    ]
    assert floor.told("red", "damaged")[0]["damage"] == 1_000
    assert floor.told("blue", "wrecked") == [{"what": "wrecked", "turn": 1, "ship": "B"}]
    assert floor.shoot().move().told("blue", "moved")[-1]["ships"].keys() == {"A", "C"}


def test_a_ship_that_sails_away_is_told_before_the_ending():
    floor = Floor(placed("A", "blue", 50, 50), placed("B", "red", 90, 1, 180)).move()
    assert kinds(floor, "blue") == [("moved", 1), ("sailed", 1), ("ended", None)]


def test_the_last_whole_turn_is_told_and_torpedo_hits_for_as_long_as_the_log():
    floor = close_quarters().move(A={"torpedoes": [90]}).shoot(A=[arrow(0, 20)]).wait().move()
    assert kinds(floor, "red") == [("torpedo-hit", 1), ("moved", 2), ("measured", 2), ("moved", 3)]
    floor.shoot().wait(3)
    assert floor.view("blue")["log"]
    assert floor.told("blue", "torpedo-hit")
    floor.wait()
    assert floor.view("blue")["log"] == floor.told("blue", "torpedo-hit") == []


def test_under_lookouts_a_spectator_is_told_of_no_ship_until_the_end():
    floor = close_quarters(NEARLY_WRECKED, sighting="lookouts").move(A={"torpedoes": [90]})
    assert floor.told(None) == [{"what": "moved", "turn": 1, "ships": {}, "torpedoes": []}]
    assert floor.act("red", {"type": "resign"}).told(None, "wrecked")


def test_a_resignation_names_the_heir_and_the_ships_that_pass_on():
    floor = allies().move().act("ally", {"type": "resign"})
    resigned = {"seat": "ally", "turn": 1, "phase": "shooting", "heir": "blue", "ships": ["C", "D"]}
    for seat in ("blue", "ally", "red", None):
        assert floor.told(seat, "resigned") == [{"what": "resigned", **resigned}]
    last = {"seat": "blue", "turn": 1, "phase": "shooting", "heir": None, "ships": []}
    floor.act("blue", {"type": "resign"})
    assert floor.match.record()["history"]["resignations"] == [resigned, last]


def test_a_resignation_does_not_rewrite_what_either_captain_was_told():
    floor = allies().move().shoot(B=[arrow(270, 31, 10)])
    told = [floor.told(seat, "damaged") for seat in ("ally", "blue")]
    assert [[each["ship"] for each in own] for own in told] == [["C"], []]
    floor.act("ally", {"type": "resign"})
    assert [floor.told(seat, "damaged") for seat in ("ally", "blue")] == told


def test_a_time_out_is_told_before_what_the_clock_played_and_is_in_the_record():
    floor = close_quarters(last_turn=1).act("blue", {"type": "move"}).time_out()
    late = {"seat": "red", "turn": 1, "phase": "moving"}
    assert floor.told("blue")[0] == {"what": "timed-out", **late}
    assert kinds(floor, "blue")[1] == ("moved", 1)
    assert floor.shoot().match.record()["history"]["time_outs"] == [late]


def test_a_battle_that_is_read_back_from_its_events_tells_the_same_story():
    floor = close_quarters().move(A={"torpedoes": [90]}).shoot(B=[arrow(300, 9)]).time_out()
    told = floor.told("red")
    opening, *events = json.loads(json.dumps(floor.match.events))
    floor.match = Match.opened_by("test", game, opening).after(events)
    assert floor.told("red") == told
