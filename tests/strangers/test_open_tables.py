import time

import pytest
from sqlalchemy import update

from tests.support.remote import Remote, hear
from tests.support.strangers import change_stored, exchange_shots
from weathergage.strangers.lobby import MOST_OPEN_TABLES
from weathergage.tables.store.schema import summaries


def listing(player, game):
    """Where the game is listed, and as what."""
    lobby = player.get("/lobby")
    found = [(part, each) for part in ("open", "playing") for each in lobby[part]]
    return next(((part, each) for part, each in found if each["id"] == game.id), (None, None))


def test_a_stranger_sits_at_an_open_table_which_is_then_watched_and_rated(ann, bob, cy):
    game = ann.list_game(name="Visit my site", time_limit=1)
    assert listing(bob, game) == (
        "open",
        {
            "id": game.id,
            "game": "battleships",
            "listed_as": "classic",
            "time_limit": 60,
            "rated": True,
            "yours": False,
            "players": [{"name": "Ann", "rating": None}],
            "computer": None,
        },
    )
    assert listing(ann, game)[1]["yours"]
    assert ann.sit(game).json()["code"] == "own-table"

    game.tokens |= bob.sit(game).json()["tokens"]
    assert bob.sit(game, bob.token).json() == {"tokens": {"red": bob.token}}
    assert cy.sit(game).json()["code"] == "table-not-open"
    assert game.post(None, "/join", {"invite": game.invites.pop("red")}).status_code == 409
    envelope = game.envelope()
    assert [who["name"] for who in envelope["seats"]] == ["Ann", "Bob"]
    assert envelope["deadline"] - time.time() > 1
    assert listing(cy, game)[0] == "playing"

    exchange_shots(game).act("red", {"type": "resign"})
    assert listing(cy, game) == (None, None)
    assert ann.rating()["rating"] > bob.rating()["rating"]


def test_a_game_is_listed_only_while_its_maker_chooses(api, ann, bob):
    unlisted = Remote.existing(api, **ann.call("POST", "/games", {"game": "pratt"}).json())
    game = ann.list_game("pratt")
    assert (listing(bob, unlisted)[0], listing(bob, game)[0]) == (None, "open")
    game.post("blue", "/unlist").raise_for_status()
    assert listing(bob, game)[0] is None
    assert bob.sit(game).status_code == bob.sit(unlisted).status_code == 409

    watched = ann.list_game(opponent="computer:cadet")
    assert listing(bob, watched)[1]["computer"] == "cadet"
    assert bob.sit(watched).status_code == 409


def test_whoever_joins_a_listed_game_by_its_invite_has_only_a_players_name(api, ann, bob):
    for joiner, shown in ((bob.bearer, "Bob"), ({}, "")):
        game = ann.list_game()
        joining = {"invite": game.invites["red"], "name": "Visit my site"}
        api.post(f"{game.path}/join", json=joining, headers=joiner).raise_for_status()
        assert [who["name"] for who in game.envelope()["seats"]] == ["Ann", shown]
    assert game.post("blue", "/signals", {"text": "Boo"}).json()["code"] == "no-free-text"


def test_the_maker_of_a_rated_table_cannot_keep_the_first_shot(ann):
    games = (ann.list_game(settings={"starts": "blue"}).placed() for _ in range(40))
    assert any(game.envelope()["to_act"] == ["red"] for game in games)


def test_a_table_whose_maker_has_gone_is_not_listed(server, ann, bob):
    game = ann.list_game()
    change_stored(server, update(summaries).values(listed_until=time.time() - 1))
    assert listing(bob, game)[0] is None
    with game.watching("blue", extras=True) as socket:
        hear(socket, connected=["blue"])
        assert listing(bob, game)[0] == "open"
        assert bob.get("/lobby")["about"]["playing"] >= 1


@pytest.mark.parametrize(
    ("new", "code"),
    [
        ({"settings": {"variant": {"lengths": {"Rude word": 3}}}}, "own-game-listed"),
        ({"game": "pratt", "settings": {"captains": {"Renown": "Rude word"}}}, "own-game-listed"),
        ({"opponent": "hot-seat"}, "hot-seat-listed"),
    ],
)
def test_nothing_in_its_makers_own_words_is_listed(ann, new, code):
    refused = ann.call("POST", "/games", {"game": "battleships", "listed": True, **new})
    assert refused.json()["code"] == code


def test_a_player_has_only_so_many_tables_on_the_list(ann, bob):
    games = [ann.list_game() for _ in range(MOST_OPEN_TABLES)]
    another = {"game": "battleships", "listed": True}
    assert ann.call("POST", "/games", another).json()["code"] == "too-many-open-tables"
    games.pop().post("blue", "/unlist").raise_for_status()
    for game in [*games, ann.list_game(), bob.list_game()]:
        game.post("blue", "/unlist").raise_for_status()
