"""A server refuses a damaged game honestly, and everything else on it goes on."""

from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.players.support import RESIGN, Player
from tests.support.boards import fire
from tests.support.logs import damage, store_game, wreck_page
from tests.support.remote import Remote, hear
from tests.support.servers import Server
from weathergage.tables.store.database import Database

DAMAGED = (500, "game-damaged")


def problem(answer):
    return answer.status_code, answer.json().get("code")


def test_a_number_that_cannot_be_stored_is_bad_input(api):
    ship = '{"name": "A", "tons": 1, "top_speed": 1, "rows": 1e999}'
    body = (
        f'{{"game": "pratt-tally", "settings": {{"ships": [{{"side": "blue", "ship": {ship}}}]}}}}'
    )
    answer = api.post("/api/v1/games", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code == 422


def test_damaged_games_are_refused_and_named_once_while_the_rest_goes_on(tmp_path):
    server = Server(tmp_path)
    with closing(Database.open(server.database)) as database:
        timed = store_game(database, time_limit=1)
        damage(database, timed.id, 3, "events = '[{'")
    with server, server.client() as api:
        ann = Player(api, "Zebedee")
        gapped, unplayable = ann.start().placed(), ann.start().placed()
        unplayable.act("red", RESIGN)
        with closing(Database.open(server.database)) as database:
            store_game(database, shots=60)
            paged = ann.start().placed()
            paged.post("red", "/name", {"name": "Marker"})
            store_game(database, shots=60)
            sound = ann.start().placed()
            damage(database, gapped.id, 0)
            damage(database, unplayable.id, 2, "events = '[{}]'")
        server.stop()
        wreck_page(tmp_path / "games.db", b"Marker")
        server.start()

        listed = {game["id"] for game in ann.get("/me/games")["unfinished"]}
        assert listed == {gapped.id, paged.id, sound.id}
        assert ann.reckon()["unreckoned"] == 0
        for game in (gapped, unplayable, paged) * 2:
            assert problem(game.get("blue")) == problem(game.attempt("blue", RESIGN)) == DAMAGED
        assert problem(Remote.existing(api, timed.id, {}, {}).get(None)) == DAMAGED
        assert sound.act("blue", fire("A1"))["to_act"] == ["red"]
        assert ann.call("GET", f"/players/{ann.id}/export").status_code == 200
        assert ann.call("DELETE", f"/players/{ann.id}").status_code == 204

        with closing(Database.open(server.database)) as database:
            with database.reading() as connection:
                opening = "SELECT events FROM entries WHERE game_id = ? AND version = 0"
                assert (
                    "Zebedee" not in connection.exec_driver_sql(opening, (unplayable.id,)).scalar()
                )
            with sound.watching("red", extras=True) as socket:
                damage(database, sound.id, hear(socket, id=sound.id)["version"])
                assert problem(sound.attempt("red", fire("A1"))) == DAMAGED
                assert hear(socket, type="problem")["code"] == "game-damaged"
                with pytest.raises(ConnectionClosed, match=r"4500.* This game is damaged"):
                    hear(socket)

    assert [server.log.count(game.id) for game in (gapped, unplayable, paged, sound)] == [1] * 4
    assert server.log.count(timed.id) <= 2  # Once for each start that came to it.
    assert "Traceback" not in server.log
