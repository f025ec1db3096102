"""A tally that is opened from a battle, with its optional rules."""

import json

import pytest

from tests.pratt.tally.support import (
    END_BATTLE,
    END_PHASE,
    REOPEN,
    SHIPS,
    Evening,
    adjust,
    aground,
    battle,
    collision,
    enlist,
    hits,
    sail,
    undo,
)
from weathergage.game import Refusal
from weathergage.pratt.adjudication import adjudicate
from weathergage.pratt.scenario import scenario_names

LATE = {"name": "Ghost", "ship": "Exford", "side": "red", "arrives": 2}
ESCAPE = {"side": "red", "goal": "escape", "ships": ["Raider"], "edge": "west"}
SINK = {"side": "blue", "goal": "sink", "ships": ["Raider"]}


@pytest.mark.parametrize("name", scenario_names())
def test_every_built_in_battle_opens_as_a_tally(name):
    view = Evening(scenario=name, rules="hall").view()
    assert {ship["side"] for ship in view["ships"]} == {"blue", "red"}
    assert (view["rules"]["scale"]["model"], "verdict" in view) == (600, False)


def test_a_battle_brings_its_own_rule_book_and_its_reserve():
    spares = [{"ship": "Exeter", "name": "York"}, {"ship": "Hood"}]
    written = battle(rules="hall", reserve=spares, turns=[], seed=1)
    view = Evening(enlist(), scenario=written).view()
    assert (view["rules"]["scale"]["model"], view["reserve"]) == (
        600,
        [{"ship": "Hood", "name": "Hood"}],
    )


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"scenario": "duel", "ships": SHIPS}, "either its ships or a scenario"),
        ({"scenario": None}, "either its ships or a scenario"),
        ({"scenario": "Trafalgar"}, "no scenario called 'Trafalgar'"),
        ({"scenario": battle(objectives=[SINK | {"ships": ["Nemo"]}])}, "names 'Nemo'"),
        ({"scenario": battle(floor=[30, 30])}, "off a floor of 30"),
        ({"scenario": battle(reserve=[{"ship": "Nautilus"}])}, "no built-in ship called"),
        ({"scenario": battle(SHIPS[:1]), "referee": False}, "needs two captains"),
        ({"referee": False, "seat": "Nemo"}, "'Nemo' has no ship"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(settings, cause):
    with pytest.raises(Refusal, match=cause):
        Evening(**settings)


@pytest.mark.parametrize("referee", [True, False])
def test_the_enemy_knows_nothing_of_a_reinforcement_or_of_the_others_orders(referee):
    secrets = {"objectives": [ESCAPE], "briefings": {"red": "Run for it"}}
    spares = [{"ship": "Hood", "side": "red"}]
    plain = Evening(scenario=battle(), referee=referee)
    reinforced = Evening(
        scenario=battle([*SHIPS, LATE], **secrets, reserve=spares), referee=referee
    )
    for seat in ("Anson", None):
        assert reinforced.match.envelope(seat) == plain.match.envelope(seat)
    assert all(word in json.dumps(reinforced.view("Raider")) for word in ("Ghost", "Run", "west"))


def test_a_reinforcement_arrives_as_her_turn_begins():
    evening = Evening(adjust(150_000, "Raider"), END_PHASE, scenario=battle([*SHIPS, LATE]))
    assert (evening.ship("Ghost")["status"], "verdict" in evening.view()) == ("expected", False)
    with pytest.raises(Refusal, match="Ghost has not yet arrived"):
        evening.do(hits(by="Anson", target="Ghost"))
    assert evening.do(END_PHASE).ship("Ghost", seat="Anson")["status"] == "afloat"
    assert evening.view("Anson")["happenings"][-1]["what"] == "arrived"
    assert evening.ship("Ghost")["start"] == {"x": 80, "y": 50, "heading": 0}
    assert evening.do(REOPEN).ship("Ghost")["status"] == "expected"


def test_a_collision_does_what_it_does_online():
    written = battle([ship | {"x": 50} for ship in SHIPS[::2]], collisions=True)
    online = adjudicate(written | {"turns": [{}]}, None).history["turns"][0]["ships"]
    evening = Evening(collision("Anson"), END_PHASE, scenario=written)
    damage = {name: evening.ship(name)["damage"] for name in ("Anson", "Raider")}
    assert damage == {name: online[name]["damage"] for name in damage}
    assert damage == {"Anson": 20_000, "Raider": 16_950}
    assert evening.last_line().startswith("In a collision.")
    with pytest.raises(Refusal, match="already entry 1"):
        evening.do(collision("Raider", "Anson") | {"period": 0})
    assert [each["damage"] for each in evening.do(undo(1)).view()["ships"]] == [0, 0]


def test_hulls_cross_without_harm_unless_the_battle_has_collisions():
    with pytest.raises(Refusal, match="no collisions"):
        Evening(collision())


def test_a_ship_that_runs_aground_is_wrecked():
    evening = Evening(aground(), END_PHASE)
    assert [each["what"] for each in evening.view(None)["happenings"]][1:] == ["aground", "wrecked"]
    assert evening.ship()["damage"] == 143_047


@pytest.mark.parametrize(
    ("actions", "winner", "reason"),
    [
        ([sail("Raider", edge="west")], "red", "objective"),
        ([sail("Raider", edge="east")], "blue", "broke-contact"),
        ([aground("Raider")], "blue", "objective"),
        ([aground("Scout"), END_PHASE, adjust(150_000, "Raider")], "red", "objective"),
        ([aground("Scout"), aground("Raider")], None, "objective"),
        ([adjust(100_000), *[END_PHASE] * 3], "blue", "nightfall"),
    ],
)
def test_objectives_are_judged_as_online_and_the_first_one_met_wins(actions, winner, reason):
    goals = [ESCAPE, SINK, {"side": "red", "goal": "sink", "ships": ["Scout"]}]
    evening = Evening(scenario=battle(objectives=goals, otherwise="blue", last_turn=2))
    assert "verdict" not in evening.view()
    assert evening.do(*actions, END_PHASE).view()["verdict"] == {"winner": winner, "reason": reason}
    assert evening.do(END_BATTLE).match.outcome == (winner, reason)


def test_the_edge_is_asked_for_when_an_objective_turns_on_it():
    evening = Evening(sail("Anson"), scenario=battle(objectives=[ESCAPE]))
    with pytest.raises(Refusal, match="by which edge Raider"):
        evening.do(sail("Raider"))
    (objective,) = evening.do(sail("Raider", edge="north"), END_PHASE).view("Raider")["objectives"]
    assert (objective["done"], objective["lost"]) == ([], ["Raider"])
