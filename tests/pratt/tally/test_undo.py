"""Putting things right, and referees who get in each other's way."""

import pytest

from tests.pratt.tally.support import (
    END_PHASE,
    REOPEN,
    Evening,
    adjust,
    hits,
    launch,
    torpedo,
    undo,
)
from weathergage.game import OutOfTurn, Refusal


def test_a_pending_entry_that_is_undone_never_reaches_the_captain():
    evening = Evening(END_PHASE, hits(), undo(1), END_PHASE)
    assert (evening.ship()["damage"], evening.view("Anson")["reports"]) == (0, [])
    assert evening.entries("status") == ["undone", "counted"]


def test_an_old_entry_is_undone_at_once_by_an_event_that_carries_the_card():
    evening = Evening(hits(2), END_PHASE, hits(), END_PHASE, END_PHASE, undo(1))
    assert evening.match.events[-1]["ships"]["Anson"]["damage"] == 8_550
    assert evening.view("Anson")["reports"][-1]["heading"] == "Correction"
    assert evening.last_line().startswith("Damage down 17,100, to 8,550 of 143,047. Back up to 28")


def test_later_torpedo_hits_move_up_a_rank():
    evening = Evening(torpedo(), END_PHASE, torpedo(), END_PHASE, torpedo())
    assert evening.entries("damage") == [17_881, 23_841, 28_609]
    evening.do(undo(1))
    assert evening.entries("damage")[1:3] == [17_881, 23_841]
    assert evening.ship()["damage"] == 17_881
    assert evening.ship(seat="Anson")["torpedoes_taken"] == 1
    evening.do(undo(4))
    assert evening.entries("damage")[:3] == [17_881, 23_841, 28_609]


def test_a_wreck_is_refloated_with_the_damage_that_overflowed_her_card():
    evening = Evening(END_PHASE, hits(target="Scout"), adjust(1_000, "Scout"), END_PHASE, undo(1))
    assert (evening.ship("Scout")["status"], evening.ship("Scout")["damage"]) == ("afloat", 1_000)
    assert "Back in action" in evening.last_line("Scout")


@pytest.mark.parametrize("seed", range(5))
def test_an_undo_is_no_way_to_draw_another_turret(seed):
    evening = Evening(END_PHASE, hits(6), END_PHASE, seed=seed)
    lost = evening.ship()["mounts"]
    assert all(evening.do(undo(1)).ship()["mounts"][0])
    assert evening.do(hits(6, period=1)).ship()["mounts"] == lost


def test_an_undo_can_be_undone_and_so_can_that():
    evening = Evening(END_PHASE, hits(), END_PHASE)
    damage = [evening.do(undo(entry)).ship()["damage"] for entry in (1, 2, 3)]
    assert damage == [0, 8_550, 0]


def test_an_entry_is_undone_by_its_label_before_its_number_is_known():
    evening = Evening(hits(label="2"), hits(2), undo("2"), END_PHASE, END_PHASE)
    assert (evening.entries("undoes")[-1], evening.ship()["damage"]) == (1, 17_100)
    with pytest.raises(Refusal, match="never made"):
        evening.do(undo("refused"))


def test_a_torpedo_names_its_launch_by_its_label():
    evening = Evening(adjust(5), launch(label="spread"), torpedo("Raider", launch="spread"))
    assert (evening.entries("launch")[-1], evening.entries("by")[-1]) == (2, "Scout")


def test_two_referees_cannot_undo_one_entry_twice():
    with pytest.raises(Refusal, match="Entry 1 has already been undone"):
        Evening(hits(), undo(1), undo(1))


def test_undoing_a_launch_reloads_the_tubes():
    evening = Evening(launch(8), END_PHASE, undo(1))
    assert (evening.ship("Scout")["torpedoes"], evening.view()["torpedoes"]) == (8, [])


def test_a_reopened_phase_is_pending_again_and_takes_in_what_was_entered_since():
    evening = Evening(END_PHASE, hits(), END_PHASE, hits(), REOPEN)
    assert (evening.view()["turn"], evening.view()["phase"]) == (1, "shooting")
    assert (evening.ship()["damage"], evening.entries("status")) == (0, ["pending", "pending"])
    assert evening.match.step == 3
    assert evening.do(END_PHASE).ship()["damage"] == 17_100


def test_a_second_referee_enters_once_seated():
    evening = Evening()
    evening.seat("referee-2", "open")
    assert list(evening.match.to_act) == ["referee"]
    evening.seat("referee-2")
    evening.do(hits(), seat="referee-2").do(hits())
    assert evening.entries("referee") == ["referee-2", "referee"]


def test_two_referees_ending_one_phase_end_it_once():
    assert Evening(*[END_PHASE | {"period": 0}] * 2).view()["period"] == 1
    with pytest.raises(OutOfTurn):
        Evening(*[END_PHASE | {"step": 0}] * 2)


def test_an_entry_overtaken_by_the_end_of_its_phase_counts_in_it():
    evening = Evening(END_PHASE, hits(target="Scout"), END_PHASE)
    from_the_wreck = hits(4, by="Scout", target="Raider", range=20)
    with pytest.raises(Refusal, match="Scout is wrecked"):
        evening.do(from_the_wreck)
    evening.do(from_the_wreck | {"period": 1})
    assert evening.ship("Raider")["damage"] == 320
    assert evening.entries("phase") == ["shooting", "shooting"]


def test_an_entry_overtaken_by_a_reopening_joins_the_reopened_phase():
    assert Evening(END_PHASE, REOPEN, adjust(5, period=1)).entries("period") == [0]
    assert Evening(END_PHASE, END_PHASE, REOPEN, hits(period=2)).entries("period") == [1]
