from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.boards import AFLOAT, FLEET, WATER, fire, place
from tests.support.remote import GAMES, Remote, refusal

RESIGN = {"type": "resign"}


def test_a_whole_game_and_its_record(api):
    game = Remote(api).placed()
    for ship, water in zip(AFLOAT[:-1], WATER, strict=False):
        game.act("blue", fire(ship))
        game.act("red", fire(water))
    assert refusal(game.get("blue", "/record")).startswith("409 The record is disclosed when")
    assert game.act("blue", fire(AFLOAT[-1]))["outcome"] == {"winner": "blue", "reason": "sunk"}

    record = game.get(None, "/record").json()
    assert record["history"]["fleets"] == {"blue": FLEET, "red": FLEET}
    assert len(record["history"]["shots"]) == 33


@pytest.mark.parametrize(
    ("opponent", "tokens", "invites", "kind"),
    [
        ("friend", ["blue"], ["red"], "open"),
        ("hot-seat", ["blue", "red"], [], "person"),
        ("computer:cadet", ["blue"], [], "computer"),
    ],
)
@pytest.mark.parametrize("name", ["battleships", "pratt"])
def test_the_creator_gets_tokens_for_its_seats_and_invites_for_open_ones(
    api, name, opponent, tokens, invites, kind
):
    game = Remote(api, name, opponent)
    assert (list(game.tokens), list(game.invites)) == (tokens, invites)
    assert [seat["kind"] for seat in game.envelope()["seats"]] == ["person", kind]


def test_version_counts_every_change_and_step_every_new_shot(api):
    game = Remote(api)
    counts = [game.envelope(), game.act("blue", place()), game.join().envelope()]
    counts += [game.act("red", place()), game.act("blue", fire("A1"))]
    assert [each["version"] for each in counts] == [0, 1, 2, 3, 4]
    assert [each["step"] for each in counts] == [0, 0, 0, 1, 2]


def test_a_request_with_no_token_is_a_spectators(api):
    envelope = Remote(api).placed().envelope()
    assert (envelope["seat"], envelope["side"]) == (None, None)
    assert "fleet" not in envelope["view"]


@pytest.mark.parametrize(
    ("seat", "action", "problem"),
    [
        (None, fire("A1"), "401 Only a seat can do that"),
        ("not-a-token", fire("A1"), "401 That token holds no seat"),
        ("red", fire("A1"), "409 It is not your turn"),
        ("blue", place(), "409 Your fleet is already placed"),
        ("blue", fire("A1") | {"step": 0}, "409 That answers step 0; the game is at step 1"),
        ("blue", fire("K1"), "422 K1 is off the grid"),
        ("blue", {"type": "timeout"}, "422 An action's type should be place, fire or resign"),
        ("blue", {"squares": ["A1"]}, "422 An action needs a type"),
        ("blue", ["fire"], "422 An action is a JSON object"),
        ("blue", None, "422 An action is a JSON object"),
    ],
)
def test_a_refused_action_names_the_cause_and_changes_nothing(api, seat, action, problem):
    game = Remote(api).placed()
    before = game.envelope("blue")
    assert refusal(game.attempt(seat, action)).startswith(problem)
    assert game.envelope("blue") == before


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "game is missing"),
        ([], "body should be an object."),
        (
            {"game": "battleships", "settings": {"variant": {"lengths": []}}},
            "A fleet has from 1 to 12 ships",
        ),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"game": "battleships", "opponent": "me"}, "friend, hot-seat or computer:LEVEL"),
        ({"game": "battleships", "opponent": "computer:god"}, "no level 'god'"),
        ({"game": "battleships", "settings": {"starts": "green"}}, "starts should be"),
        ({"game": "battleships", "time_limit": 0}, "time_limit should be greater"),
        ({"game": "battleships", "name": "\x1b[2J"}, "A name is one line of plain text"),
        ({"game": "pratt", "settings": {"scenario": "trafalgar"}}, "trafalgar"),
    ],
)
def test_a_wrong_new_game_is_refused_with_the_cause(api, body, cause):
    problem = refusal(api.post(GAMES, json=body))
    assert problem.startswith("422")
    assert cause in problem


@pytest.mark.parametrize("game_id", ["0123456789abcdef", "nonsense", "%00"])
def test_an_unknown_game_is_404(api, game_id):
    assert refusal(api.get(f"{GAMES}/{game_id}")).startswith("404 There is no such game")


def test_a_repeated_key_acts_once_whoevers_turn_it_now_is(api):
    game = Remote(api).placed()
    first = game.act("blue", fire("A1"), key="k")
    assert game.act("blue", fire("A1"), key="k") == first
    assert refusal(game.attempt("blue", fire("B1"), key="k")).startswith("422 That Idempotency-Key")

    game.act("red", fire("G1"), key="k")  # Each seat has keys of its own.
    assert game.act("blue", fire("A1"), key="k")["version"] == first["version"] + 1


def test_a_refused_action_does_not_spend_its_key(api):
    game = Remote(api).placed()
    assert game.attempt("blue", fire("K1"), key="k").status_code == 422
    assert len(game.act("blue", fire("A1"), key="k")["view"]["shots"]) == 1


def test_of_sixteen_racing_shots_exactly_one_counts(api):
    game = Remote(api).placed()
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda square: game.attempt("blue", fire(square)), WATER[:16]))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 15
    assert len(game.envelope("blue")["view"]["shots"]) == 1


def test_the_computer_answers_after_the_request(api):
    game = Remote(api, opponent="computer:cadet").placed()
    game.when("blue", lambda envelope: envelope["view"]["phase"] == "firing")
    assert game.act("blue", fire("A1"))["to_act"] == ["red"]
    assert len(game.turn_of("blue")["view"]["incoming"]) == 1


def test_a_rematch_keeps_the_tokens_and_the_score_and_the_other_side_starts(api):
    game = Remote(api, name="Ann").placed()
    assert refusal(game.post("blue", "/rematch")).startswith("409")
    game.act("blue", RESIGN)
    assert refusal(game.post(None, "/rematch")).startswith("401")
    next_game = game.post("red", "/rematch").json()["next_game"]
    assert game.post("blue", "/rematch").json()["next_game"] == next_game

    second = game.but(id=next_game, invites={}).placed()
    envelope = second.envelope("blue")
    assert (envelope["to_act"], envelope["previous_game"]) == (["red"], game.id)
    assert envelope["seats"][0]["name"] == "Ann"
    assert second.act("blue", RESIGN)["score"] == {"blue": 0, "red": 2}


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_monitor_may_ask_after_the_servers_health_either_way(api, method):
    assert api.request(method, "/healthz").status_code == 200
