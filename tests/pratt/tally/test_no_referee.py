"""Captains who measure each other's shots."""

import pytest

from tests.pratt.tally.support import (
    END_BATTLE,
    END_PHASE,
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

LATE = {"name": "Ghost", "ship": "Hood", "side": "red", "arrives": 5}


def shooting():
    return Evening(scenario=battle([*SHIPS, LATE]), referee=False).do(END_PHASE, seat="Scout")


def test_there_is_no_referees_seat_and_the_creator_takes_her_own():
    match = Evening(referee=False, seat="raider").match
    assert list(match.seats) == list(match.to_act) == ["Raider", "Anson", "Scout"]


def test_only_her_captain_learns_what_the_hits_did():
    evening = shooting().do(hits(2), seat="Scout").do(END_PHASE, seat="Raider")
    target, measurer, shooter = (evening.view(seat)["entries"][0] for seat in evening.match.seats)
    assert (target["damage"], evening.ship(seat="Anson")["damage"]) == (17_100, 17_100)
    assert measurer.keys() - shooter.keys() == {"range", "armour"}
    assert shooter["what"] == "Raider on Anson: 2 hits"
    assert "entries" not in evening.view(None)


@pytest.mark.parametrize("seat", ["Scout", "Raider", None], ids=["ally", "shooter", "spectator"])
def test_others_see_the_same_whatever_befell_her_and_however_they_ask(seat):
    def evening_with(flight, mine):
        evening = shooting().do(hits(8, range=flight), adjust(mine, note=str(mine)), seat="Anson")
        evening.do(END_PHASE, torpedo(), END_PHASE, seat="Scout")
        return evening.do(hits(10, by="Anson", target="Raider"), seat="Raider")

    mauled, grazed = evening_with(40, 30_000), evening_with(76, -30_000)
    assert mauled.ship(seat="Anson")["guns"][0] < grazed.ship(seat="Anson")["guns"][0] == 10
    assert mauled.match.envelope(seat) == grazed.match.envelope(seat)
    assert mauled.view("Anson")["entries"][-1]["doubt"]["hits"] == 10


def test_a_verdict_on_points_is_kept_until_the_end():
    evening = Evening(scenario=battle(last_turn=1), referee=False)
    evening.do(adjust(100_000), END_PHASE, END_PHASE, seat="Anson")
    assert "verdict" not in evening.view("Raider")
    assert evening.do(END_BATTLE, seat="Raider").match.outcome == ("red", "nightfall")


@pytest.mark.parametrize(
    ("seat", "action", "cause"),
    [
        ("Raider", hits(), "Another captain measures"),
        ("Anson", launch(99), "Only the captain of Scout"),
        ("Raider", sail(), "Only the captain of Anson"),
        ("Raider", adjust(5), "Only the captain of Anson"),
        ("Scout", transfer("Anson", "Scout"), "Only the captain of Anson"),
        ("Raider", enlist(), "only on your own side"),
        ("Raider", undo(1), "Only whoever made entry 1"),
        ("Anson", torpedo("Ghost"), "no ship called 'Ghost'"),
        ("Raider", launch(by="Ghost", period=2), "not yet arrived"),
        ("Raider", transfer("Ghost", "Tom"), "not yet arrived"),
    ],
)
def test_a_captain_keeps_to_his_own_part(seat, action, cause):
    evening = shooting().do(hits(), seat="Anson")
    with pytest.raises(Refusal, match=cause):
        evening.do(action, seat=seat)
