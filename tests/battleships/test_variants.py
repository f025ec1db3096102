from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.boards import FLEET, Board, drawn, place
from weathergage.battleships.fleet import berth, random_fleet, read_fleet, write_fleet
from weathergage.battleships.packing import pack
from weathergage.battleships.variants import VARIANTS, Variant, fleet_of_lengths, read_variant
from weathergage.game import Refusal


def any_fleet(name):
    return write_fleet(VARIANTS[name].grid, random_fleet(VARIANTS[name], Random(1)))


def test_named_hits_names_the_ship_by_the_older_names():
    fleet = FLEET | {"Cruiser": "A3-C3", "Destroyer": "E5-E6"}
    del fleet["Patrol Boat"]
    answers = Board("named-hits").placed(fleet).shell("A3", "E5", "F5", "E6")
    assert answers == ["hit Cruiser", "hit Destroyer", "miss", "sunk Destroyer"]


def test_a_salvo_is_answered_in_the_order_called_and_shrinks_with_the_fleet():
    board = Board("salvo").placed()
    answers = board.fire("blue", "E6", "G1", "E5", "A1", "G2")
    assert answers == ["hit", "miss", "sunk Patrol Boat", "hit", "miss"]
    assert (board.view("blue")["allowance"], board.view("red")["allowance"]) == (5, 4)
    with pytest.raises(Refusal, match="4 squares, not 5"):
        board.fire("red", "G1", "G2", "G3", "G4", "G5")
    with pytest.raises(Refusal, match="G1 is named twice"):
        board.fire("red", "G1", "G2", "G3", "1g")


def test_the_last_salvo_is_every_square_that_is_left():
    board = Board({"size": 5, "lengths": [1, 1, 1], "salvo": True})
    board.placed({"Boat 1": "C5", "Boat 2": "D5", "Boat 3": "E5"})
    squares = [f"{column}{row}" for row in "12345" for column in "ABCDE"]
    for first in range(0, 21, 3):
        board.fire("blue", *squares[first : first + 3])
        board.fire("red", *squares[first : first + 3])
    board.fire("blue", "B5", "C5", "D5")
    board.fire("red", "B5")
    assert board.view("blue")["allowance"] == 1
    assert board.fire("blue", "E5") == ["sunk Boat 3"]


def test_in_morskoi_boi_a_hit_or_a_sinking_earns_another_shot():
    ships = dict(zip("abcdefghij", VARIANTS["morskoi-boi"].lengths, strict=True))
    picture = """
        a a a a . b b b . g
        . . . . . . . . . .
        c c c . d d . e e .
        . . . . . . . . . .
        f f . h . i . j . .
    """
    board = Board("morskoi-boi").placed(drawn(picture, ships))
    assert board.fire("blue", "A1") + board.fire("blue", "J1") == ["hit", "sunk Boat 1"]
    assert board.fire("blue", "E1") == ["miss"]
    assert board.to_act == ["red"]


@pytest.mark.parametrize("torpilleur", ["F1-G1", "A2-B2", "F2-G2"])
def test_french_ships_may_not_touch_even_at_a_corner(torpilleur):
    fleet = dict(zip(VARIANTS["french"].lengths, FLEET.values(), strict=False))
    fleet |= {"Croiseur": "J7-J10", "Contre-torpilleur": "A9-C9", "Sous-marin": "A5-A7"}
    assert Board("french").play("blue", place(fleet | {"Torpilleur": "G1-H1"})).to_act == ["red"]
    with pytest.raises(Refusal, match="touch"):
        Board("french").play("blue", place(fleet | {"Torpilleur": torpilleur}))


def test_travel_has_a_small_grid_and_numbers_its_sisters():
    board = Board("travel").placed(any_fleet("travel"))
    assert board.view("blue")["lengths"] == {
        "Battleship": 4,
        "Cruiser 1": 3,
        "Cruiser 2": 3,
        "Destroyer 1": 2,
        "Destroyer 2": 2,
        "Destroyer 3": 2,
    }
    with pytest.raises(Refusal, match="columns run A to H"):
        board.fire("blue", "I1")


@pytest.mark.parametrize(
    ("variant", "reason"),
    [
        ("modern", "Choose classic, named-hits, salvo, morskoi-boi, french, travel"),
        ({"size": 4}, "^A grid is from 5 to 15 squares across, not 4.$"),
        ({"size": 16}, "^A grid is from 5 to 15 squares across, not 16.$"),
        ({"lengths": [1] * 13}, "at most 12"),
        ({"lengths": []}, "^A fleet has from 1 to 12 ships"),
        ({"lengths": [0]}, "^A ship is from 1 to 15 squares long, not 0.$"),
        ({"lengths": [20, 3]}, "^A ship is from 1 to 15 squares long, not 20.$"),
        ({"lengths": {"Ark": 2, "ARK": 3}}, "same name"),
        ({"lengths": {"Ark\x1b[2J": 2}}, "^A name is one line of plain text"),
        ({"size": 5, "lengths": [6]}, "6 squares long, and the grid only 5"),
        ({"size": 5, "lengths": [5, 5, 5, 5, 5, 1]}, "cannot be placed"),
        ({"size": 5, "lengths": [1] * 10, "touching": False}, "without ships touching"),
        ({"salvoes": True}, "salvoes is not a known key"),
    ],
)
def test_a_wrong_variant_is_refused_with_the_reason(variant, reason):
    with pytest.raises(Refusal, match=reason):
        read_variant(variant)


@pytest.mark.parametrize(
    "options",
    [
        {"size": 5, "lengths": [5] * 5},
        {"size": 5, "lengths": [1] * 9, "touching": False},
        {"size": 15, "lengths": [15] * 8, "touching": False},
    ],
)
def test_a_grid_with_no_room_to_spare_still_gets_a_lawful_random_fleet(options):
    variant = read_variant(options)
    fleet = random_fleet(variant, Random(1))
    assert read_fleet(variant, write_fleet(variant.grid, fleet)) == fleet


def can_be_placed(variant, lengths, taken=0, after=-1):
    """Tries everything. Sisters go down in order, which spares only their swaps."""
    if not lengths:
        return True
    length, *rest = lengths
    return any(
        can_be_placed(
            variant, rest, taken | berth(variant, run), run if rest[:1] == [length] else -1
        )
        for run in variant.grid.runs(length)
        if run > after and not run & taken
    )


@settings(max_examples=60)
@given(st.lists(st.integers(2, 5), min_size=3, max_size=6), st.booleans())
def test_a_fleet_is_refused_exactly_when_brute_force_cannot_place_it(lengths, touching):
    variant = Variant("custom", fleet_of_lengths(lengths), size=5, touching=touching)
    expected = can_be_placed(variant, sorted(lengths, reverse=True))
    assert bool(pack(5, tuple(sorted(lengths)), touching)) == expected


def test_every_placing_is_drawn_equally_often():
    variant = read_variant({"size": 5, "lengths": {"Long": 5, "Short": 4}})
    runs = variant.grid.runs
    placings = [pair for pair in product(runs(5), runs(4)) if not pair[0] & pair[1]]
    rng, each = Random(1), 200
    drawn = Counter(tuple(random_fleet(variant, rng).values()) for _ in placings * each)
    chi_squared = sum((drawn[placing] - each) ** 2 / each for placing in placings)
    assert chi_squared < 1.5 * len(placings)
