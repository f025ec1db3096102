import pytest

from tests.pratt.tally.support import (
    END_BATTLE,
    END_PHASE,
    Evening,
    adjust,
    hits,
    launch,
    torpedo,
    undo,
)

PUBLIC = {"name", "class", "side", "captain", "length", "beam", "status"}


def unversioned(view):
    """The envelope tells everyone its version, so that a happening's is no secret."""
    return view | {"happenings": [each | {"version": 0} for each in view["happenings"]]}


def told(evening, seat):
    return [each["what"] for each in evening.view(seat)["happenings"]]


@pytest.mark.parametrize("seat", ["Scout", "Raider", None], ids=["ally", "enemy", "spectator"])
def test_others_see_the_same_whatever_befell_her(seat):
    mauled = Evening(torpedo(), END_PHASE, hits(8), END_PHASE, adjust(900, note="fire"))
    grazed = Evening(adjust(5), END_PHASE, hits(1, range=76), END_PHASE, hits(3))
    assert mauled.view("Anson") != grazed.view("Anson")
    assert mauled.match.envelope(seat) == grazed.match.envelope(seat)


def test_a_captain_learns_neither_what_is_pending_nor_which_turret_goes_next():
    quiet = Evening(launch(2), END_PHASE, seed=1)
    busy = Evening(launch(2), END_PHASE, hits(8), launch(), torpedo(launch=1), seed=2)
    assert quiet.match.state.opening["ships"] != busy.match.state.opening["ships"]
    assert quiet.view("Anson") == busy.view("Anson")


def test_a_launch_does_not_tell_how_many_entries_came_before_it():
    first, second = Evening(launch(), END_PHASE), Evening(hits(), launch(), END_PHASE)
    assert unversioned(first.view(None)) == unversioned(second.view(None))
    assert first.view(None)["torpedoes"] == [{"by": "Scout", "count": 1, "moves_left": 3}]


def test_a_spectator_sees_wrecks_but_no_damage():
    view = Evening(END_PHASE, hits(target="Scout"), hits(), END_PHASE).view(None)
    assert [ship["status"] for ship in view["ships"]] == ["afloat", "wrecked", "afloat"]
    assert all(ship.keys() == PUBLIC for ship in view["ships"])
    assert (view["reports"], view.get("entries")) == ([], None)


def test_the_room_hears_of_launches_and_wrecks_a_captain_of_his_card_and_a_referee_of_all():
    evening = Evening(launch(), adjust(8_000, "Scout"), torpedo(), END_PHASE)
    public = ["phase-ended", "launched", "wrecked"]
    assert told(evening, None) == told(evening, "Raider") == public
    assert told(evening, "Anson") == ["phase-ended", "card-changed", "launched", "wrecked"]
    assert evening.view("Anson")["happenings"][1]["ship"] == "Anson"
    assert (
        told(evening, "referee") == ["entered"] * 3 + public[:1] + ["card-changed"] * 2 + public[1:]
    )


@pytest.mark.parametrize("seat", ["Scout", "Raider", None], ids=["ally", "enemy", "spectator"])
def test_a_correction_is_not_told_to_others(seat):
    corrected = Evening(END_PHASE, hits(8), END_PHASE, undo(1), hits(2, period=1))
    assert told(corrected, "Anson").count("card-changed") == 3
    assert corrected.view(seat) == Evening(END_PHASE, hits(), END_PHASE).view(seat)


def test_all_is_disclosed_at_the_end():
    evening = Evening(hits(), END_BATTLE)
    assert evening.view(None) == evening.view("Raider") == evening.view("referee")
    assert evening.ship("Anson", seat=None)["damage"] == 8_550
