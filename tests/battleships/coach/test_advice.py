import pytest

from weathergage.battleships import odds
from weathergage.battleships.coach.advice import advise_on_paper
from weathergage.battleships.solver.warming import warm_up

WRECK = "J9 hit, J10 sunk Patrol Boat"


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    warm_up()


def test_the_heat_map_has_the_exact_chance_of_each_square_not_fired_at():
    advice, found = advise_on_paper("classic", WRECK), odds(WRECK)
    assert (advice["exact"], advice["fleets"]) == (True, found.fleets)
    assert set(found.counts) - set(advice["chances"]) == {"J9", "J10"}
    assert advice["chances"]["E5"] == found.counts["E5"] / found.fleets


@pytest.mark.parametrize(
    ("shots", "squares", "reason"),
    [
        ("", {"E5", "F5", "E6", "F6"}, "Hunt on a checkerboard: the shortest ship afloat covers 2"),
        ("E5 miss", {"F6", "G7"}, "Hunt on a checkerboard"),
        ("A2 hit", {"A3"}, "After a hit, try its neighbours."),
        ("B5 hit, C5 hit", {"D5"}, "Follow the line until the ship sinks"),
        (
            "E5 hit, F5 hit, D5 miss, G5 miss",
            {"E4", "F4", "E6", "F6"},
            "After a hit, try its neighbours.",
        ),
    ],
)
def test_a_hint_gives_its_reason_in_the_words_of_b10(shots, squares, reason):
    hint = advise_on_paper("classic", shots)["hint"]
    assert hint["square"] in squares
    assert str(hint["reason"]).startswith(reason)


def test_a_hint_keeps_track_of_the_lengths_still_afloat():
    reason = advise_on_paper("classic", f"{WRECK}, C1 miss, B2 miss, A3 miss")["hint"]["reason"]
    assert "covers 3 squares" in str(reason)
    assert "Skip gaps too small" in str(reason)


def test_there_is_no_hint_once_the_fleet_is_sunk():
    assert advise_on_paper({"lengths": [2]}, "A1 hit, A2 sunk Destroyer")["hint"] is None
