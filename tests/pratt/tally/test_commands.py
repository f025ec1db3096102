"""Ships and captains that join a running tally, honours, and next month's battle."""

from random import Random

import pytest

from tests.pratt.tally.support import (
    END_BATTLE,
    END_PHASE,
    RAIDER,
    REOPEN,
    SHIPS,
    Evening,
    adjust,
    battle,
    enlist,
    hits,
    launch,
    sail,
    torpedo,
    transfer,
    undo,
)
from weathergage.game import Refusal
from weathergage.match import Match
from weathergage.pratt import game as online
from weathergage.pratt.tally.survivors import survivors

SINK_SCOUT = [adjust(8_000, "Scout"), END_PHASE]


def seats(evening):
    return {seat: (who.side, who.kind) for seat, who in evening.match.seats.items()}


def test_a_latecomer_has_a_seat_and_a_ship_that_fights_at_once():
    evening = Evening(END_PHASE, enlist(damage=100))
    assert seats(evening)["Latecomer"] == ("blue", "open")
    assert evening.view(None)["happenings"][-1]["what"] == "enlisted"
    assert "damage" not in evening.ship("York", seat="Anson")
    evening.do(hits(by="York", target="Raider", range=20), hits(target="York"), END_PHASE)
    assert evening.ship("York", seat="Latecomer")["damage"] == 8_650
    assert evening.ship("Raider")["damage"] == 580
    assert "York" in evening.match.record()["history"]["changes"][1]["ships"]


def test_tom_and_tom_are_one_captain():
    ships = [SHIPS[0] | {"captain": "Tom"}, SHIPS[1] | {"captain": "tom"}, SHIPS[2]]
    evening = Evening(enlist(captain="TOM"), ships=ships)
    assert list(evening.match.seats) == ["referee", "Tom", "Raider"]
    played = Match.start("online", online, {"scenario": battle(ships)}, Random(1))
    assert list(played.seats) == ["Tom", "red"]


def test_a_sunk_player_takes_another_ship_and_keeps_his_phone():
    evening = Evening(*SINK_SCOUT)
    evening.seat("Scout")
    evening.do(enlist(captain="Scout"))
    assert seats(evening)["Scout"] == ("blue", "person")
    assert evening.ship("York", seat="Scout")["damage"] == 0


def test_an_undo_that_gives_a_ship_back_gives_her_captain_back_his_seat():
    evening = Evening(transfer("Scout", "Anson"))
    evening.match = evening.match.after([{"type": "unseated", "seat": "Scout"}])
    assert "Scout" not in seats(evening)
    assert seats(evening.do(undo(1)))["Scout"] == ("blue", "open")


def test_reopening_leaves_the_roll_as_it_is():
    evening = Evening(END_PHASE, enlist(), transfer("York", "Anson"), undo(2), undo(1), enlist())
    assert evening.do(REOPEN).ship("York")["captain"] == "Latecomer"


def test_a_ship_changes_hands_with_her_card_and_back_again():
    evening = Evening(adjust(5), END_PHASE, transfer("Anson", "scout"))
    assert evening.ship(seat="Scout")["damage"] == 5
    assert (evening.view("Anson")["reports"], "damage" in evening.ship(seat="Anson")) == ([], False)
    assert "Anson" not in evening.match.game.sides(evening.match.state)
    assert evening.do(undo(2)).ship()["captain"] == "Anson"


def test_an_unlike_ship_of_the_same_name_has_a_class_of_her_own():
    evening = Evening(enlist(ship=RAIDER | {"belt": 1}), enlist(ship=RAIDER, name="Rover"))
    assert [evening.ship(name)["class"] for name in ("York", "Rover")] == ["Raider (2)", "Raider"]


def test_a_mistaken_enlisting_is_undone_and_made_again():
    evening = Evening(enlist(side="red"), adjust(5, "York"), END_PHASE, undo(2), undo(1))
    assert [ship["name"] for ship in evening.view()["ships"]] == ["Anson", "Scout", "Raider"]
    assert evening.do(enlist()).ship("York")["side"] == "blue"
    assert (evening.view("Latecomer")["reports"], seats(evening)["Latecomer"][0]) == ([], "blue")


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([enlist(name="Anson")], "2 ships are called Anson"),
        ([enlist(ship="Nautilus")], "no built-in ship called 'Nautilus'"),
        ([enlist(captain="Raider")], "Raider has ships on both sides"),
        ([*SINK_SCOUT, enlist(captain="Scout", side="red")], "Scout has ships on both sides"),
        ([enlist(captain="Referee")], "not called referee"),
        ([enlist(damage=10**7)], "more damage than her"),
        ([transfer("Anson", "Raider")], "Raider has ships on both sides"),
        ([transfer("Anson", "anson")], "Anson already has Anson"),
        ([enlist(), adjust(5, "York"), undo(1)], "Entry 2 names York"),
        ([enlist(), undo(1), undo(2)], "Enlist her again"),
        ([enlist(), adjust(5, "York"), undo(2), undo(1), undo(3)], "Enlist her again"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(actions, cause):
    evening = Evening(*actions[:-1])
    with pytest.raises(Refusal, match=cause):
        evening.do(actions[-1])


def test_a_second_referees_seat_is_not_given_a_ship():
    evening = Evening()
    evening.seat("referee-2", "open")
    with pytest.raises(Refusal, match="not called referee-2"):
        evening.do(enlist(captain="referee-2"))


def test_honours_go_to_whoever_had_the_ship_for_what_the_enemy_really_took():
    evening = Evening(launch(), transfer("Scout", "Anson"), torpedo("Raider", launch=1), END_PHASE)
    evening.do(hits(3), undo(4), hits(2), hits(target="Scout"), hits(by="Scout", range=9))
    evening.do(hits(2, by="Scout", target="Raider", range=9), END_BATTLE)
    assert [tuple(each.values()) for each in evening.view(None)["honours"]] == [
        ("Raider", "red", 17_100 + 8_000, 3, 0, ["Scout"]),
        ("Scout", "blue", 18_750, 0, 1, []),
        ("Anson", "blue", 160, 2, 0, []),
    ]


def test_late_hits_are_to_the_credit_of_whoever_had_her_then():
    evening = Evening(END_PHASE, END_PHASE, transfer("Raider", "Tom"), hits(period=1), END_BATTLE)
    assert evening.view()["honours"][0]["captain"] == "Raider"


@pytest.mark.parametrize("rules", [None, "hall", {"cards": {"single_mounts": True}}])
@pytest.mark.parametrize("opened", [{"ships": SHIPS}, {"scenario": battle(smoke=True)}])
def test_the_survivors_start_the_next_battle_as_they_ended_this(opened, rules):
    evening = Evening(
        *SINK_SCOUT, enlist(), hits(6), sail("Raider"), END_BATTLE, **opened, rules=rules
    )
    saved = survivors(evening.match.state)
    assert [ship["ship"] for ship in saved["ships"]][::2] == ["King George V", "Exeter"]
    again = Evening(scenario=saved).view()
    assert [(each["name"], each["captain"], each["damage"]) for each in again["ships"]] == [
        ("Anson", "Anson", 51_300),
        ("Raider", "Raider", 0),
        ("York", "Latecomer", 0),
    ]
    assert again["classes"].items() <= evening.view()["classes"].items()
    assert again["rules"] == evening.view()["rules"]
    assert Match.start("online", online, {"scenario": saved}, Random(1)).to_act
