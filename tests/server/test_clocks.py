import sys
import time

import psutil
import pytest

from tests.support.boards import fire, place
from tests.support.remote import Remote, hear
from tests.support.servers import Server
from weathergage.tables.clock import LEAST_GRACE


def test_a_battleships_player_who_runs_out_of_time_forfeits(api):
    game = Remote(api, time_limit=1)
    assert game.envelope()["deadline"] is None  # Nobody is hurried while a seat is open.
    game.act("blue", place())
    ended = game.join().when(None, lambda envelope: envelope["outcome"])
    assert ended["outcome"] == {"winner": "blue", "reason": "timeout"}
    assert ended["deadline"] is None


def test_nobody_loses_on_time_a_rematch_that_they_have_not_taken_up(api):
    first = Remote(api, time_limit=3600).join()
    first.act("red", {"type": "resign"})
    second = first.but(id=first.post("blue", "/rematch").json()["next_game"])
    assert second.act("blue", place())["deadline"] is None
    assert second.act("red", place())["deadline"] > time.time()


def test_a_captain_who_runs_out_of_time_holds_course_and_does_not_fire(api):
    game = Remote(api, "pratt", time_limit=1)
    before = game.envelope("blue")["view"]["ships"]
    view = game.join().when("blue", lambda envelope: envelope["view"]["turn"] > 1)["view"]
    assert view["tees"] == []
    for was, now in zip(before, view["ships"], strict=True):
        assert now["heading"] == was["heading"]
        assert (now["x"], now["y"]) != (was["x"], was["y"])


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits another process's files")
def test_neither_a_kill_nor_a_full_disk_costs_a_player_time(tmp_path):
    with Server(tmp_path) as server, server.client() as api:
        game = Remote(api, time_limit=3600).placed()
        deadline = game.envelope()["deadline"]
        server.kill()
        server.start()
        assert game.envelope()["deadline"] >= deadline + LEAST_GRACE

        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        with game.watching("blue", extras=True) as socket:
            hear(socket, connected=["blue"])
            process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
            hear(socket, clock_held=True)  # With nobody writing.
            before = game.envelope()
            assert {game.attempt("blue", fire("A1")).status_code for _ in range(5)} == {503}
            assert api.get("/healthz").status_code == 503

            process.rlimit(psutil.RLIMIT_FSIZE, usual)
            assert hear(socket, version=before["version"] + 1)["deadline"] > before["deadline"]
        assert api.get("/healthz").status_code == 200
    assert server.log.count("The database is unavailable") == 1
