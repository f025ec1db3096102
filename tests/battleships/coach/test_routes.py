import pytest

from tests.support.boards import fire, place
from tests.support.remote import Remote, refusal

ODDS, REVIEW = "/api/v1/battleships/odds", "/api/v1/battleships/review"


def test_the_coach_helps_against_the_computer_from_the_seats_own_shots(api):
    game = Remote(api, opponent="computer:admiral")
    assert refusal(game.get("blue", "/coach")).startswith("409 The coach gives hints only while")
    game.act("blue", place())
    game.turn_of("blue")
    (shot,) = game.act("blue", fire("E5"))["view"]["shots"]
    assert len(game.turn_of("blue")["view"]["incoming"]) == 1

    advice = game.get("blue", "/coach").raise_for_status().json()
    on_paper = api.post(ODDS, json={"shots": f"E5 {shot['result']}"}).json()
    assert advice["chances"] == pytest.approx(on_paper["chances"], abs=0.05)  # One may be sampled.
    assert advice["hint"]["square"] in advice["chances"]
    assert refusal(game.get(None, "/coach")).startswith("401")
    assert refusal(game.get("a wrong token", "/coach")).startswith("401")


@pytest.mark.parametrize("opponent", ["friend", "hot-seat"])
@pytest.mark.parametrize("seat", ["blue", "red"])
def test_the_coach_gives_no_help_against_a_person(api, opponent, seat):
    game = Remote(api, opponent=opponent).placed()
    assert refusal(game.get(seat, "/coach")).startswith("403 The coach helps only a player whose")


def test_the_coach_knows_only_battleships(api):
    game = Remote(api, game="pratt", opponent="computer:cadet", settings={})
    assert refusal(game.get("blue", "/coach")) == "422 The coach knows only Battleships."


@pytest.mark.parametrize("route", [ODDS, REVIEW])
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"shots": "A1 miss, C3 sunk Carrier"}, "Shot 2, C3 sunk Carrier, is impossible"),
        ({"shots": "I9 miss", "variant": "travel"}, "I9 is off the grid"),
        ({"variant": "nautical"}, "There is no variant 'nautical'"),
        ({"shots": ["A1"]}, "Write the shots as text"),
    ],
)
def test_bad_shots_are_refused_with_the_reason(api, route, body, words):
    answer = refusal(api.post(route, json=body))
    assert answer.startswith("422")
    assert words in answer


def test_a_review_is_given_for_any_shots(api):
    found = api.post(REVIEW, json={"shots": "B1 miss, A2 miss, A1 miss"}).json()
    assert found["shots"][found["worst"][0] - 1]["square"] == "A1"
