"""Pairing and rating happen once, through races, unless they are switched off."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

from sqlalchemy import func, select, text

from tests.support.servers import Server, wait_for
from tests.support.strangers import Seeker, exchange_shots, pair
from weathergage.players.erasure import Eraser
from weathergage.players.identity import create_player
from weathergage.strangers.seeks import Seeks
from weathergage.strangers.terms import read_terms
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log
from weathergage.tables.store.schema import entries

RESIGN = {"type": "resign"}


def count_games(url):
    with closing(Database.open(url)) as database, database.reading() as connection:
        return connection.scalar(select(func.count()).where(entries.c.version == 0))


def test_seekers_on_two_servers_are_each_paired_once_and_rated_once(postgres, tmp_path):
    url = postgres.new_database()
    with (
        Server(tmp_path, database=url) as one,
        Server(tmp_path, database=url) as other,
        one.client() as first,
        other.client() as second,
        ThreadPoolExecutor(12) as pool,
    ):
        seekers = [Seeker(api) for api in (first, second) * 12]
        list(pool.map(Seeker.seek, seekers))
        list(pool.map(Seeker.found, seekers))
        assert sorted(Counter(map(Seeker.found, seekers)).values()) == [2] * 12
        assert count_games(url) == 12

        # One player ends six games at once, each on both servers.
        ann = Seeker(first)
        games = [(exchange_shots(pair(ann, rival)), ann.seat) for rival in seekers[:6]]
        ends = [(game.but(api=api), seat) for game, seat in games for api in (first, second)]
        answers = pool.map(lambda end: end[0].attempt(end[1], RESIGN).status_code, ends)
        assert sorted(answers) == [200] * 6 + [409] * 6
        changes = [game.get(None, "/ratings").json()[seat]["change"] for game, seat in games]
        assert (ann.rating()["games"], ann.rating()["rating"]) == (6, 1500 + sum(changes))
    assert "Traceback" not in one.log + other.log


def test_a_player_may_be_deleted_in_the_middle_of_being_paired(postgres, monkeypatch):
    with closing(Database.open(postgres.new_database())) as database, ThreadPoolExecutor() as pool:
        log, deleting = Log(database, "pairing"), []
        eraser = Eraser(database, Log(database, "deleting"))
        seeks = Seeks(SimpleNamespace(database=database, log=log, house_rules=None))
        leaver, other = (create_player(database, name) for name in ("Ann", "Bob"))

        def append_once_deleting_waits(connection, appends):
            deleting.append(pool.submit(asyncio.run, eraser.delete_player(leaver.id)))
            wait_for(lambda: connection.scalar(text("SELECT 1 FROM pg_locks WHERE NOT granted")))
            return Log.append_within(log, connection, appends)

        monkeypatch.setattr(log, "append_within", append_once_deleting_waits)
        for player in (leaver, other):
            seek = seeks.add(player, read_terms("battleships", {}, None), player.key)
        assert deleting[0].result() == [seeks.find_game(other, seek)]


def test_an_operator_can_switch_strangers_off(tmp_path):
    with Server(tmp_path, "--no-strangers") as server, server.client() as api:
        ann = Seeker(api)
        refused = [
            ann.try_seek(),
            ann.call("POST", "/games", {"game": "battleships", "listed": True}),
            *(ann.call("GET", path) for path in ("/lobby", "/ladder")),
        ]
        assert {answer.json()["code"] for answer in refused} == {"strangers-off"}
        assert ann.get("/server")["strangers"] is False
        assert ann.call("POST", "/games", {"game": "battleships"}).status_code == 201
