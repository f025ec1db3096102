import json
from pathlib import Path

import pytest

from weathergage.battleships import odds
from weathergage.battleships.notation import read_shots, write_shot
from weathergage.battleships.variants import CLASSIC, VARIANTS, read_variant
from weathergage.game import Malformed

CASES = list(map(json.loads, Path(__file__).with_name("odds.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("case", CASES, ids=range(1, len(CASES) + 1))
def test_every_count_agrees_with_the_baseline(case):
    found = odds(case["shots"])
    assert found.exact
    assert found.fleets == case["fleets"]
    assert [found.counts[square] for square in CLASSIC.grid.names] == case["counts"]


def test_the_empty_grid_has_the_counts_of_b9_as_plain_integers():
    found = odds("")
    assert (found.fleets, found.counts["A1"]) == (30_093_975_536, 2_407_483_864)
    assert {type(count) for count in (found.fleets, *found.counts.values())} == {int}


def test_the_order_of_the_hits_tells_where_a_wreck_lies():
    # She lies on A1 and B1, and the ship on A2 must run on to A3.
    assert odds("B2 miss, B1 hit, A1 sunk Patrol Boat, A2 hit").chance("A3") == 1
    # Now she may lie on A1 and A2 instead.
    assert odds("B2 miss, B1 hit, A2 hit, A1 sunk Patrol Boat").chance("A3") < 0.6


@pytest.mark.parametrize(
    ("shots", "culprit"),
    [
        ("C7 miss, D4 sunk Patrol Boat, E5 miss", "Shot 2, D4 sunk Patrol Boat,"),
        ("A2 miss, B1 miss, A1 hit, J10 miss, J9 hit", "Shot 3, A1 hit,"),
        ("A1 hit, A2 miss, B1 miss, J10 miss", "Shot 3, B1 miss,"),
        ("A1 hit, A2 sunk Patrol Boat, C1 hit, C2 sunk Patrol Boat", "Shot 4, C2 sunk"),
        ("A1 hit, A2 miss, C1 miss, B1 hit", "Shot 4, B1 hit,"),
        # Each corner could hold only the Patrol Boat, and there is but one.
        ("A2 miss, C1 miss, A1 hit, J9 miss, H10 miss, J10 hit, E5 miss", "Shot 6, J10 hit,"),
    ],
)
def test_the_first_impossible_shot_is_named(shots, culprit):
    with pytest.raises(ValueError, match=f"^{culprit}.* is impossible"):
        odds(shots)


def test_a_miscall_is_caught_in_a_variant_too_big_to_count():
    with pytest.raises(ValueError, match=r"^Shot 3, F6 hit, is impossible"):
        odds("A1 miss, E5 hit, F6 hit, J1 miss", "morskoi-boi")


def test_a_variant_too_big_to_count_is_estimated_and_says_so():
    found = odds("", "morskoi-boi")
    assert not found.exact
    # The known count does not tell sister ships apart. Naming them gives 2! 3! 4! times more.
    assert found.fleets == pytest.approx(1_855_545_978_831_780 * 2 * 6 * 24, rel=0.03)
    assert sum(found.counts.values()) == pytest.approx(20 * found.fleets)


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "morskoi-boi"])
def test_every_other_variant_is_counted_exactly(variant):
    found = odds("", variant)
    assert found.exact
    assert sum(found.counts.values()) == found.fleets * sum(VARIANTS[variant].lengths.values())


@pytest.mark.parametrize(
    "written",
    [
        "c7 MISS;d4 Hit;d5 SUNK patrol boat",
        "C 7 miss\r\n4D hit\r\n\r\nD-5 sunk  Patrol\tBoat\r\n",
        "\N{BYTE ORDER MARK}C7: miss, D4 - hit, D5: sunk: Patrol Boat.",
        "C,7 miss, D, 4 hit,5,D sunk Patrol Boat",
        '"C7 miss","D4 hit","D5 sunk Patrol Boat",',
    ],
)
def test_shots_are_read_as_people_write_them(written):
    shots = [write_shot(CLASSIC, shot) for shot in read_shots(CLASSIC, written)]
    assert shots == ["C7 miss", "D4 hit", "D5 sunk Patrol Boat"]


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("A1 miss, K1 miss", "Shot 2, 'K1 miss': K1 is off the grid"),
        ("A1 miss, a1 hit", "Shot 2, 'a1 hit': that square was already fired at, by shot 1"),
        ("A1", "write a square and then miss, hit or sunk"),
        ("hit", "write a square and then miss, hit or sunk"),
        ("A1 miss A2 miss", "Put a comma between shots"),
        ("A1 hit Carrier", "nothing follows hit in this game"),
        ("A1 hit, A2 sunk", "say which ship sank: Carrier, Battleship"),
        ("A1 hit, A2 sunk Dinghy", "there is no 'Dinghy' in this fleet"),
    ],
)
def test_a_shot_that_cannot_be_read_is_refused_with_the_reason(written, words):
    with pytest.raises(ValueError, match=words):
        odds(written)


@pytest.mark.parametrize(
    ("written", "ships"),
    [
        ("A1 sunk Boat, C1 sunk boat", ["Boat 1", "Boat 2"]),
        ("A1 sunk Boat, C1 sunk Boat 1, E1 sunk Boat", ["Boat 2", "Boat 1", "Boat 3"]),
    ],
)
def test_a_sister_ship_needs_no_number(written, ships):
    assert [shot["ship"] for shot in read_shots(VARIANTS["morskoi-boi"], written)] == ships


def test_one_sister_too_many_is_impossible():
    with pytest.raises(ValueError, match=r"^Shot 3, .* is impossible"):
        odds("A1 sunk Boat, C1 sunk Boat, E1 sunk Boat", {"size": 5, "lengths": [2, 1, 1]})


@pytest.mark.parametrize("options", [{"lengths": [6, 5]}, {"lengths": [5, 5], "named_hits": True}])
def test_a_number_is_asked_for_where_it_matters(options):
    with pytest.raises(ValueError, match="say which one: Carrier 1 or Carrier 2"):
        read_shots(read_variant(options), "A1 sunk Carrier")


def test_unreadable_is_told_apart_from_impossible():
    with pytest.raises(Malformed):
        odds("A1 splash")
    with pytest.raises(ValueError, match="impossible") as refusal:
        odds("A1 sunk Carrier")
    assert not isinstance(refusal.value, Malformed)
    assert refusal.value.args == (str(refusal.value),)  # As any ValueError has.
