from collections import Counter
from random import Random

import pytest

from tests.support.boards import AFLOAT, FLEET, Board, drawn, fire, place
from weathergage.battleships import game
from weathergage.battleships.grid import grid_of
from weathergage.game import Malformed, OutOfTurn, Refusal

GRID = grid_of(10)


def test_b1_letters_name_columns_and_a1_is_top_left():
    assert [GRID.square(name) for name in ("A1", "J1", "A2", "J10")] == [0, 9, 10, 99]


@pytest.mark.parametrize("typed", ["C7", "c7", "C 7", "C-7", "C,7", "C, 7", "7C", " 7 c ", "c07"])
def test_b1_a_square_is_read_as_people_type_it(typed):
    assert GRID.names[GRID.square(typed)] == "C7"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("A0", "rows run 1 to 10"),
        ("A11", "rows run 1 to 10"),
        ("K1", "columns run A to J"),
        ("a", "row number is missing"),
        ("7", "column letter is missing"),
        ("", "one letter and one number"),
        ("\N{CYRILLIC CAPITAL LETTER ES}5", "is not one of the Latin letters A to J"),
        ("5\N{GREEK SMALL LETTER ALPHA}", "is not one of the Latin letters A to J"),
        ("C²", "one letter and one number"),
        ("C" + "9" * 5000, "one letter and one number"),
    ],
)
def test_b1_a_wrong_square_is_refused_with_the_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        GRID.square(typed)


def test_b2_the_fleet():
    assert Board().view("blue")["lengths"] == {
        "Carrier": 5,
        "Battleship": 4,
        "Destroyer": 3,
        "Submarine": 3,
        "Patrol Boat": 2,
    }


def test_b3_ships_may_touch():
    huddled = drawn("""
        C C C C C
        B B B B P
        D D D . P
        S S S . .
    """)
    assert Board().play("blue", place(huddled)).view("blue")["fleet"] == huddled


def test_b3_a_ship_may_be_written_from_either_end():
    board = Board().play("blue", place(FLEET | {"Battleship": "j10 - j7"}))
    assert board.view("blue")["fleet"]["Battleship"] == "J7-J10"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"Patrol Boat": "E5-F6"}, "Patrol Boat: E5-F6 does not lie along a row or a column"),
        ({"Patrol Boat": "J1-A2"}, "does not lie along"),
        ({"Patrol Boat": "J1-\N{CYRILLIC CAPITAL LETTER EN}1"}, "not one of the Latin letters"),
        ({"Patrol Boat": "J1-K1"}, "K1 is off the grid"),
        ({"Patrol Boat": "E5-E7"}, "has length 2, but E5-E7 has length 3"),
        ({"Patrol Boat": "E1-E2"}, "Carrier and the Patrol Boat overlap at E1"),
        ({"Patrol Boat": "somewhere"}, "not a run of squares"),
        ({"Patrol Boat": 5}, "ships.Patrol Boat should be text"),
        ({"Canoe": "H1-H2"}, "no 'Canoe' in this fleet"),
    ],
)
def test_b3_a_wrong_placing_is_refused_with_the_reason(change, reason):
    with pytest.raises(Refusal, match=reason):
        Board().play("blue", place(FLEET | change))


def test_b3_the_whole_fleet_is_placed_at_once_and_never_moves():
    with pytest.raises(Refusal, match="Missing: Battleship, Destroyer, Submarine, Patrol Boat"):
        Board().play("blue", place({"Carrier": "A1-E1"}))
    with pytest.raises(OutOfTurn, match="already placed"):
        Board().play("blue", place()).play("blue", place())


def test_b3_firing_starts_when_both_fleets_are_down_in_either_order():
    board = Board().play("red", place())
    assert board.to_act == ["blue"]
    with pytest.raises(OutOfTurn, match="both fleets"):
        board.fire("red", "A1")
    assert board.play("blue", place()).view("red")["phase"] == "firing"


def test_b3_who_starts():
    assert Board(starts="red").placed().to_act == ["red"]
    starters = Counter(game.start({}, Random(seed))["starts"] for seed in range(200))
    assert min(starters["blue"], starters["red"]) > 70


def test_b4_players_alternate_and_a_hit_does_not_name_the_ship():
    board = Board().placed()
    assert board.fire("blue", "A1") == ["hit"]
    with pytest.raises(OutOfTurn, match="not your turn"):
        board.fire("blue", "B1")
    assert board.fire("red", "F1") == ["miss"]


@pytest.mark.parametrize(
    ("squares", "reason"),
    [
        (["a 1"], "already fired at A1"),
        (["K1"], "off the grid"),
        ([], "one square, not 0"),
        (["B1", "C1"], "one square, not 2"),
    ],
)
def test_b4_a_refused_shot_keeps_the_turn(squares, reason):
    board = Board().placed()
    board.shell("A1")
    with pytest.raises(Refusal, match=reason):
        board.fire("blue", *squares)
    assert board.fire("blue", "B1") == ["hit"]


def test_b5_the_last_square_sinks_her_by_name_and_earns_no_shot():
    board = Board().placed()
    assert board.shell("C3", "A3") == ["hit", "hit"]
    assert board.fire("blue", "B3") == ["sunk Destroyer"]
    assert board.to_act == ["red"]
    assert "A3-C3" not in str(board.view(None))


def test_b6_sinking_all_five_wins_at_once():
    board = Board().placed()
    board.shell(*AFLOAT[:-1])
    assert board.match.outcome is None
    board.shell(AFLOAT[-1])
    assert board.match.outcome == ("blue", "sunk")
    assert board.to_act == []
    with pytest.raises(OutOfTurn, match="over"):
        board.fire("red", "A1")


def test_b6_a_player_may_resign_at_any_time():
    resign = {"type": "resign"}
    assert Board().play("blue", resign).match.outcome == ("red", "resigned")
    assert Board().placed().play("red", resign).match.outcome == ("blue", "resigned")


def test_b7_each_sees_its_own_fleet_and_a_spectator_none_until_the_end():
    other = FLEET | {"Carrier": "F2-J2"}
    board = Board().play("blue", place()).play("red", place(other)).play("blue", fire("F2"))
    blue, red, spectator = map(board.view, ("blue", "red", None))
    assert (blue["fleet"], red["fleet"]) == (FLEET, other)
    assert [shot["square"] for shot in blue["shots"]] == ["F2"]
    assert blue["shots"] == red["incoming"] == spectator["shots"]
    assert "fleet" not in spectator
    assert "fleets" not in blue | red | spectator

    board.play("red", {"type": "resign"})
    for seat in ("blue", "red", None):
        assert board.view(seat)["fleets"] == {"blue": FLEET, "red": other}


@pytest.mark.parametrize(
    "action",
    [
        None,
        [],
        {},
        {"type": "dance"},
        {"type": ["fire"]},
        {"type": "fire"},
        {"type": "fire", "squares": "A1"},
        {"type": "fire", "squares": [7]},
        {"type": "fire", "squares": ["A1"], "step": "1"},
    ],
)
def test_what_cannot_be_read_is_malformed(action):
    with pytest.raises(Malformed):
        Board().placed().play("blue", action)
