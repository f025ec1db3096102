import asyncio

import pytest
from sqlalchemy import select

from tests.players.support import RESIGN, Player, names_in
from tests.support.boards import fire
from tests.support.remote import hear, refusal
from tests.support.strangers import exchange_shots, pair
from weathergage.game import Refusal
from weathergage.players import erasure
from weathergage.players.erasure import Eraser
from weathergage.players.export import OWNED_TABLES
from weathergage.tables.keys import digest
from weathergage.tables.store.log import Log
from weathergage.tables.store.schema import metadata


def tables_naming(database, text, but=()):
    with database.reading() as connection:
        tables = (table for table in metadata.sorted_tables if table.name not in but)
        return [each.name for each in tables if text in str(connection.execute(select(each)).all())]


def play_rated(one, other):
    game = exchange_shots(pair(one, other))
    game.act(other.seat, RESIGN)
    return game


def test_an_export_has_every_table_and_no_secret(ann, bob):
    game = play_rated(ann, bob)
    ann.reckon()
    answer = ann.call("GET", f"/players/{ann.id}/export")
    exported = answer.json()
    assert list(exported) == ["player", *(table.name for table in OWNED_TABLES)]
    assert (exported["player"]["name"], exported["ratings"][0]["games"]) == ("Ann", 1)
    [seat] = exported["player_seats"]
    assert (seat["game_id"], seat["result"], seat["figures"]) == (game.id, "won", {})
    for secret in (ann.key, ann.token, *ann.resume(game).values(), bob.id):
        assert secret not in answer.text
        assert digest(secret) not in answer.text
    for method, route in (("GET", "/export"), ("DELETE", "")):
        assert refusal(bob.call(method, f"/players/{ann.id}{route}")).startswith("403")


def test_deleting_leaves_no_name_and_the_opponents_games_whole(api, bob, database):
    leaver = Player(api, "Zebedee")
    rated = play_rated(leaver, bob)
    going_on = bob.join(leaver.start()).placed()
    going_on.post("blue", "/name", {"name": "Zebedee II"}).raise_for_status()
    going_on.act("blue", fire("A1"))
    derived = leaver.resume(going_on)["blue"]
    history, bobs = rated.get(None, "/record").json()["history"], bob.get("/me/past-games")

    with going_on.watching("red") as socket:
        version = hear(socket, id=going_on.id)["version"]
        assert leaver.call("DELETE", f"/players/{leaver.id}").status_code == 204
        assert [each["name"] for each in hear(socket, version=version + 1)["seats"]] == ["", "Bob"]

    assert tables_naming(database, "Zebedee") == []
    assert tables_naming(database, leaver.id, but=["entries"]) == []
    assert leaver.call("GET", "/me/record").status_code == going_on.get(derived).status_code == 401
    assert rated.get(None, "/record").json()["history"] == history
    assert (bob.get("/me/past-games"), bob.rating()["games"]) == (bobs, 1)
    assert going_on.act("red", fire("A1"))["to_act"] == ["blue"]


def test_deleting_can_be_taken_up_again_after_a_crash(api, database, monkeypatch):
    leaver = Player(api, "Yorick")
    games = [leaver.start() for _ in range(3)]
    monkeypatch.setattr(erasure, "GAMES_AT_ONCE", 1)
    lives = iter(range(2))

    async def compute_then_crash(function, *arguments):
        if next(lives, None) is None:
            raise SystemError
        return function(*arguments)

    eraser = Eraser(database, Log(database, "test"), compute_then_crash)
    with pytest.raises(SystemError):
        asyncio.run(eraser.delete_player(leaver.id))
    assert sorted(names_in(game)["blue"] for game in games) == ["", "", "Yorick"]
    assert leaver.call("DELETE", f"/players/{leaver.id}").status_code == 204
    assert tables_naming(database, "Yorick") == []


def test_a_game_that_is_too_large_to_replay_does_not_stop_the_deleting(api, database):
    leaver = Player(api, "Wilhelmina")
    large, _, _ = sorted(leaver.start().id for _ in range(3))

    async def compute_unless_large(function, logs, *arguments):
        if any(log[0].game_id == large for log in logs):
            raise Refusal("job-too-large", "Too large.")
        return function(logs, *arguments)

    asyncio.run(
        Eraser(database, Log(database, "test"), compute_unless_large).delete_player(leaver.id)
    )
    assert tables_naming(database, "Wilhelmina") == []


def test_games_may_end_and_begin_in_the_middle_of_deleting(api, bob, database):
    leaver = Player(api, "Xerxes")
    game = exchange_shots(pair(leaver, bob))

    async def compute_while_playing(function, *arguments):
        if not game.envelope()["outcome"]:
            game.act(leaver.seat, RESIGN)
            game.post(bob.seat, "/rematch").raise_for_status()
        return function(*arguments)

    eraser = Eraser(database, Log(database, "test"), compute_while_playing)
    assert len(asyncio.run(eraser.delete_player(leaver.id))) == 2
    assert tables_naming(database, "Xerxes") == []
    assert tables_naming(database, leaver.id, but=["entries"]) == []
    assert bob.rating()["games"] == 1


def test_an_operator_removes_a_name_wherever_strangers_see_it(api, bob, server, cli):
    def operate(*words):
        return cli("players", *words, "--database", server.database)

    rude = Player(api, "Ärgerlich")
    rated, listed, private = play_rated(rude, bob), rude.list_game(), rude.start()
    [_, row] = operate("list", "ärger").out.splitlines()
    assert (row.split()[0], row.split()[2:]) == (rude.id, ["3", "Ärgerlich"])
    in_the_game = operate("list", f"https://example.org/games/{rated.id}").out.splitlines()[1:]
    assert [row.split()[0] for row in in_the_game] == [rude.id, bob.id]

    assert 'Removed the name "Ärgerlich"' in operate("remove-name", rude.id).out
    for path in ("/ladder", "/lobby", f"/players/{rude.id}", f"/games/{rated.id}"):
        assert "Ärgerlich" not in bob.call("GET", path).text
    assert (names_in(listed)["blue"], names_in(private)["blue"]) == ("", "Ärgerlich")
    assert names_in(rated)[bob.seat] == "Bob"
    assert rude.get("/me")["name_removed"]
    assert refusal(rude.call("POST", "/me/name", {"name": "Again"})).startswith("403 This server")
    assert "(removed)" in operate("list", rude.id).out

    operate("allow-name", rude.id)
    assert rude.call("POST", "/me/name", {"name": "Polite"}).json()["name"] == "Polite"
    assert operate("remove-name", "nobody")[::2] == (
        2,
        "weathergage: There is no such player on this server.\n",
    )
