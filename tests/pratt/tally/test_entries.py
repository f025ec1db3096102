import pytest

from tests.pratt.tally.support import (
    END_BATTLE,
    END_PHASE,
    SHIPS,
    Evening,
    adjust,
    hits,
    launch,
    torpedo,
)
from weathergage.game import OutOfTurn

SAIL = {"type": "sail", "target": "Raider"}


def test_each_ship_has_her_own_captain_unless_one_is_named():
    assert list(Evening().match.seats) == ["referee", "Anson", "Scout", "Raider"]
    shared = [{**ship, "captain": f"{ship['side']} admiral"} for ship in SHIPS]
    seats = Evening(ships=shared).match.seats
    assert {seat: who.side for seat, who in seats.items()} == {
        "referee": None,
        "blue admiral": "blue",
        "red admiral": "red",
    }


def test_phases_alternate_and_each_is_a_step():
    evening, seen = Evening(), []
    for _ in range(3):
        view = evening.do(hits()).view()
        seen.append((view["turn"], view["phase"], evening.match.step))
        evening.do(END_PHASE)
    assert seen == [(1, "moving", 0), (1, "shooting", 1), (2, "moving", 2)]


def test_hits_take_effect_when_the_phase_is_ended():
    evening = Evening(END_PHASE, hits())
    assert (evening.ship()["damage"], evening.entries("status")) == (0, ["pending"])
    evening.do(END_PHASE)
    assert (evening.ship()["damage"], evening.ship()["top_speed"]) == (8_550, 28)
    assert evening.entries("status") == ["counted"]


def test_the_arithmetic_is_shown():
    pierce = {"by": "Anson", "target": "Raider", "range": 41}
    evening = Evening(hits(2, **pierce), hits(**pierce | {"range": 41.5}), torpedo())
    assert evening.entries("working") == [
        '14" shell at 41 in on a 12" belt (pierced out to 41 in): penetrates, 6,260; × 2 = 12,520',
        '14" shell at 41.5 in on a 12" belt (pierced out to 41 in): does not penetrate, '
        "3,130 of 6,260",
        "torpedo hit 1 on 33,900 tons: 1/8 of 143,047 = 17,881",
    ]


def test_the_sixth_fifteen_inch_hit_takes_a_turret_and_the_captain_is_told_which():
    evening = Evening(END_PHASE, hits(5), END_PHASE)
    assert evening.ship()["guns"][0] == 10
    turrets = evening.do(END_PHASE, hits(), END_PHASE).ship()["mounts"][0]
    lost = turrets.index(False)
    assert evening.last_line() == (
        "Hit by 1 shell. Damage up 8,550, to 51,300 of 143,047. Down to 19 knots. "
        f'14" mount {lost + 1} lost: {10 - [4, 2, 4][lost]} guns in action.'
    )


def test_the_lost_turret_is_drawn_at_random():
    evenings = (Evening(END_PHASE, hits(6), END_PHASE, seed=seed) for seed in range(20))
    assert {evening.ship()["mounts"][0].index(False) for evening in evenings} == {0, 1, 2}


def test_a_ship_wrecked_this_phase_still_fires():
    evening = Evening(END_PHASE, hits(target="Scout"))
    evening.do(hits(4, by="Scout", target="Raider", range=20), END_PHASE)
    assert (evening.ship("Scout")["status"], evening.ship("Scout")["damage"]) == ("wrecked", 8_000)
    assert evening.last_line("Scout").endswith("Wrecked: take her off the floor.")
    assert evening.ship("Raider")["damage"] == 4 * 80


@pytest.mark.parametrize("order", [1, -1])
def test_the_order_of_entries_within_a_phase_does_not_matter(order):
    evening = Evening(END_PHASE, *[adjust(-500), hits()][::order], END_PHASE)
    assert evening.ship()["damage"] == 8_050


def test_damage_stays_between_nothing_and_her_points():
    assert Evening(adjust(-500), END_PHASE, adjust(100), END_PHASE).ship()["damage"] == 100
    refloated = Evening(adjust(999_999), END_PHASE, adjust(-47), END_PHASE).ship()
    assert (refloated["damage"], refloated["status"]) == (143_000, "afloat")


def test_more_hits_in_a_phase_than_guns_are_kept_but_questioned():
    first, second = Evening(hits(8), hits(1)).entries("caution")
    assert first is None
    assert "9 hits this phase from 8 guns" in second


def test_a_torpedo_runs_for_four_moves_starting_with_its_launch():
    evening, moves_left = Evening(launch(3)), []
    for _ in range(8):
        moves_left.append([each["moves_left"] for each in evening.view()["torpedoes"]])
        evening.do(END_PHASE)
    assert moves_left == [[4], [3], [3], [2], [2], [1], [1], []]
    assert evening.ship("Scout")["torpedoes"] == 5


def test_a_hit_spends_a_torpedo_even_on_its_last_move():
    evening = Evening(launch(2), torpedo("Raider", launch=1))
    assert evening.view()["torpedoes"] == [
        {"launch": 1, "by": "Scout", "count": 1, "moves_left": 4}
    ]
    evening.do(*[END_PHASE] * 7, torpedo("Raider", launch=1))
    assert evening.entries("damage") == [None, 18_750, 25_000]


def test_a_merchant_takes_double_damage_here_too():
    ships = [{"ship": "Exeter", "side": "blue"}, {"ship": "Exford", "side": "red"}]
    evening = Evening(hits(by="Exeter", target="Exford", range=20), ships=ships)
    assert evening.entries("damage") == [2 * 1160]


def test_house_rules_apply():
    club = {"guns": {"15": {"damage": 9_000}}, "torpedoes": {"moves": 2}}
    evening = Evening(launch(), END_PHASE, hits(), END_PHASE, rules=club)
    assert evening.ship()["damage"] == 9_000
    assert evening.view()["torpedoes"][0]["moves_left"] == 1
    assert Evening(hits(range=140), rules="hall").entries("penetrated") == [True]


@pytest.mark.parametrize(
    ("actions", "winner", "reason"),
    [
        ([], None, "nightfall"),
        ([adjust(14_999, "Raider")], None, "nightfall"),
        ([adjust(15_000, "Raider")], "blue", "nightfall"),
        ([adjust(150_000, "Raider"), adjust(143_047)], "blue", "disabled"),
        ([hits(8), SAIL], None, "broke-contact"),
    ],
)
def test_the_end_counts_what_is_pending_and_gives_a_verdict(actions, winner, reason):
    evening = Evening(*actions, END_BATTLE)
    assert evening.match.outcome == (winner, reason)
    assert (evening.view()["phase"], evening.view()["turn"]) == ("over", 1)
    assert not evening.match.to_act
    with pytest.raises(OutOfTurn):
        evening.do(hits())
