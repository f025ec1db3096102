"""An entry lands in the right phase, whenever it arrives."""

import pytest

from tests.pratt.tally.support import (
    END_BATTLE,
    END_PHASE,
    REOPEN,
    Evening,
    adjust,
    aground,
    hits,
    launch,
    sail,
    torpedo,
    undo,
)
from weathergage.game import Refusal


def moves_left(evening):
    return [each["moves_left"] for each in evening.view()["torpedoes"]]


@pytest.mark.parametrize(
    "arrival",
    [[END_PHASE, hits(target="Scout", period=0)], [hits(target="Scout"), END_PHASE]],
    ids=["from a referee who was away", "before the moving is ended"],
)
def test_shells_entered_under_moving_wait_for_the_shooting_and_she_still_fires(arrival):
    evening = Evening(*arrival)
    assert (evening.entries("phase"), evening.entries("status")) == (["shooting"], ["pending"])
    evening.do(hits(4, by="Scout", target="Raider", range=20), END_PHASE)
    assert (evening.ship("Scout")["status"], evening.ship("Raider")["damage"]) == ("wrecked", 320)


def test_shells_that_are_a_whole_turn_late_count_at_once_in_their_own_turn():
    evening = Evening(*[END_PHASE] * 3, hits(period=0))
    assert (evening.entries("period"), evening.ship()["damage"]) == ([1], 8_550)


def test_the_end_counts_shells_that_were_waiting_for_the_shooting():
    assert Evening(hits(), END_BATTLE).ship()["damage"] == 8_550


def test_reopening_leaves_the_next_moves_entries_in_it():
    evening = Evening(END_PHASE, END_PHASE, launch(2), torpedo(), sail("Raider"), adjust(5), REOPEN)
    assert evening.entries("period") == [2, 2, 2, 1]
    assert (moves_left(evening.do(END_PHASE)), evening.ship()["damage"]) == ([4], 5)


@pytest.mark.parametrize("order", [1, -1])
def test_reopening_the_moving_leaves_a_launch_that_was_made_for_the_next(order):
    assert Evening(END_PHASE, *[launch(period=2), REOPEN][::order]).entries("period") == [2]


def test_reopening_twice_leaves_shells_in_their_own_turn():
    evening = Evening(END_PHASE, END_PHASE, hits(), END_PHASE, hits(), REOPEN, REOPEN)
    assert evening.entries("period") == [3, 3]


@pytest.mark.parametrize(
    "actions",
    [[END_PHASE, launch(period=1)], [launch(period=2), END_PHASE]],
    ids=["under the shooting that has ended", "before the shooting is ended"],
)
def test_a_launch_for_the_next_move_loses_none_of_its_run(actions):
    assert moves_left(Evening(END_PHASE, *actions)) == [4]


def test_an_old_entry_is_made_again_though_its_shooter_has_since_been_wrecked():
    volley = hits(4, by="Scout", target="Raider", range=20, period=1)
    evening = Evening(END_PHASE, volley, END_PHASE, END_PHASE, hits(target="Scout"), END_PHASE)
    assert (evening.ship("Scout")["since"], evening.ship("Scout")["until"]) == (0, 4)
    assert evening.do(undo(1), volley | {"count": 3}).ship("Raider")["damage"] == 240


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("leaving", [sail("Raider"), aground("Raider")], ids=["sails", "grounds"])
def test_a_torpedo_misses_a_ship_that_left_the_floor_in_the_same_move(order, leaving):
    evening = Evening(launch(), *[leaving, torpedo("Raider", launch=1)][::order], END_PHASE)
    hit = next(each for each in evening.view()["entries"] if each["type"] == "torpedo")
    assert (hit["void"], hit["damage"], moves_left(evening)) == (True, 0, [3])
    assert "torpedo_hits" not in evening.view()["reports"][-1]
    evening.do(undo(5 - hit["entry"]))
    assert (evening.ship("Raider")["damage"], moves_left(evening)) == (18_750, [])


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("loss", [sail("Scout"), aground("Scout"), adjust(8_000, "Scout")])
def test_a_ship_that_is_lost_in_the_move_does_not_fire_what_was_entered_early(order, loss):
    evening = Evening(*[loss, hits(by="Scout", target="Raider", range=9)][::order], END_PHASE)
    assert evening.do(END_PHASE).ship("Raider")["damage"] == 0
    assert evening.entries("void")[::order] == [None, True]


def test_a_ship_that_is_sunk_in_the_shooting_does_not_launch_in_the_next_move():
    evening = Evening(END_PHASE, launch(period=2), hits(target="Scout"), END_PHASE)
    assert moves_left(evening) == []


def test_a_ship_that_is_refloated_can_be_hit_again():
    evening = Evening(
        aground(), END_PHASE, adjust(-43_047), END_PHASE, END_PHASE, hits(), END_PHASE
    )
    assert evening.ship()["damage"] == 108_550


def test_a_sailing_that_is_entered_late_spares_her_what_came_after():
    evening = Evening(END_PHASE, hits(), END_PHASE, sail(period=0))
    assert (evening.ship()["damage"], evening.ship()["status"]) == (0, "sailed")


@pytest.mark.parametrize(
    ("changes", "damage", "working"),
    [
        ({"within": True}, 8_550, 'at 65 in or less on a 9.75" belt'),
        ({"within": False}, 4_275, 'at over 65 in on a 9.75" belt'),
        ({"within": False, "target": "Scout"}, 8_550, "at any range on an unarmoured belt"),
        ({"within": False, "armour": "deck"}, 8_550, "at 128 in or less"),
        ({"within": True, "by": "Scout", "target": "Raider"}, 80, "at any range"),
    ],
)
def test_one_answer_from_the_tape_does_for_a_range(changes, damage, working):
    (entry,) = Evening(hits(range=None, **changes)).view()["entries"]
    assert (entry["damage"], "range" in entry) == (damage, False)
    assert working in entry["working"]


@pytest.mark.parametrize("changes", [{"range": None}, {"within": True}])
def test_a_range_and_an_answer_are_not_both_left_out_or_both_given(changes):
    with pytest.raises(Refusal, match="either the range"):
        Evening(hits(**changes))


def test_a_book_in_centimetres_is_followed():
    view = Evening(hits(), rules={"tape": {"unit": "cm"}}).view()
    assert view["rules"]["tape"] == {"unit": "cm"}
    assert 'at 101.6 cm on a 9.75" belt (pierced out to 165.1 cm)' in view["entries"][0]["working"]
    assert "tape" not in Evening().view()["rules"]


def test_a_captains_own_launch_is_not_for_reading_out_but_its_undoing_is():
    reports = Evening(launch(), END_PHASE, undo(1)).view()["reports"]
    assert [each["told"] for each in reports] == [True, False]


def test_a_report_waits_until_it_is_read_out_or_shown_to_her_own_captain():
    def told():
        return [(each["ship"], each["told"]) for each in evening.view()["reports"]]

    evening = Evening(adjust(5), adjust(5, "Raider"), END_PHASE, adjust(5), *[END_PHASE] * 9)
    evening.do({"type": "told", "ships": {"Anson": 1, "Raider": 1}}, seat="Anson")
    assert told() == [("Anson", True), ("Raider", False), ("Anson", False)]
    evening.do({"type": "told", "ships": {"Anson": 0, "Raider": 9}}, adjust(5, "Raider"), END_PHASE)
    assert told() == [("Anson", True), ("Raider", True), ("Anson", False), ("Raider", False)]
