import pytest

from weathergage.battleships import odds
from weathergage.battleships.coach.review import review
from weathergage.battleships.solver.warming import warm_up


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    warm_up()


def test_each_shot_faces_the_odds_before_it():
    first, second = review("classic", "E5 hit, E6 miss")["shots"]
    assert (first["best"], first["slip"]) == ("E5", None)
    assert first["chances"]["E5"] == odds("").chance("E5")
    assert second["chances"]["E6"] == odds("E5 hit").chance("E6")


@pytest.mark.parametrize(
    ("shots", "slip"),
    [
        ("B1 miss, A2 miss, A1 miss", "No ship still afloat fits there."),
        ("E5 hit, F5 hit, F6 miss", "Off the line of hits"),
        ("E5 hit, J1 miss", "Back to hunting too soon"),
        ("E5 miss, A10 miss", "Off the checkerboard"),
        ("E5 miss, A1 miss", "The ships still afloat had more room elsewhere."),
    ],
)
def test_a_slip_is_named(shots, slip):
    assert str(review("classic", shots)["shots"][-1]["slip"]).startswith(slip)


def test_the_worst_slips_come_first_and_a_hopeless_shot_is_the_worst():
    found = review("classic", "B1 miss, A2 miss, J10 miss, A1 miss, E5 hit, J1 miss")
    assert found["worst"] == [4, 6, 3]


def test_a_salvo_is_not_blamed_for_what_its_own_answers_showed():
    shots = "E5 hit, G7 miss"
    assert review("classic", shots)["worst"] == [2]
    assert review("salvo", shots, volleys=[1, 1])["worst"] == []


def test_volleys_must_match_the_shots_and_the_shots_must_be_possible():
    with pytest.raises(ValueError, match="a volley for each shot: 1, not 2"):
        review("salvo", "A1 miss", volleys=[1, 1])
    with pytest.raises(ValueError, match="Shot 1, A1 sunk Carrier, is impossible"):
        review("classic", "A1 sunk Carrier")
