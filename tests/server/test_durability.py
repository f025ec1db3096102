"""An action is acknowledged only once it is durable, and never counts twice."""

import signal
import sys

import psutil
import pytest

from tests.support.boards import FLEET, fire, place
from tests.support.kills import TARGETS, KillTest
from tests.support.remote import Remote, refusal
from tests.support.servers import Server, is_alive, wait_for


def test_nothing_is_lost_or_doubled_when_the_server_is_killed_in_each_kind_of_write(tmp_path):
    with Server(tmp_path) as server:
        test = KillTest(server, seed=1).run(kills=len(TARGETS))
    assert test.faults == []
    assert len(test.killed_at) == len(TARGETS)
    assert len({ledger.kind for ledger in test.ledgers if ledger.accepted}) == 5


def test_a_computer_that_was_to_move_carries_on_after_a_kill(tmp_path):
    with Server(tmp_path) as server, server.client() as api:
        game = Remote(api, opponent="computer:cadet").placed()
        game.when("blue", lambda envelope: envelope["step"])
        thinkers = psutil.Process(server.process.pid).children()
        for thinker in thinkers:
            thinker.suspend()
        assert game.act("blue", fire("A1"), key="k")["to_act"] == ["red"]
        server.kill()
        for thinker in thinkers:
            thinker.resume()

        server.start()
        assert len(game.turn_of("blue")["view"]["incoming"]) == 1
        assert len(game.act("blue", fire("A1"), key="k")["view"]["shots"]) == 1
        wait_for(lambda: not any(map(is_alive, thinkers)), "the dead server's workers to leave")


def test_orders_given_before_a_restart_are_still_given(tmp_path):
    with Server(tmp_path) as server, server.client() as api:
        battle, game = Remote(api, "pratt").join(), Remote(api)
        ships = battle.envelope("blue")["view"]["ships"]
        ours = next(ship["name"] for ship in ships if ship["side"] == "blue")
        ordered = battle.act("blue", {"type": "move", "ships": {ours: {"speed": 10}}})
        game.act("blue", place())
        assert server.stop(signal.SIGTERM) == 0

        server.start()
        assert battle.envelope("blue") == ordered
        assert ordered["view"]["orders"][ours]["speed"] == 10
        assert game.join().envelope("blue")["view"]["fleet"] == FLEET


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits another process's files")
def test_a_full_disk_is_a_503_and_the_server_recovers_by_itself(tmp_path):
    with Server(tmp_path) as server, server.client() as api:
        game, process = Remote(api).placed(), psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "games.db-wal").stat().st_size, usual[1]))
        problem = refusal(game.attempt("blue", fire("A1"), key="k"))
        assert problem.startswith("503 The server cannot reach its database, or its disk is full")
        assert game.envelope("blue")["view"]["shots"] == []

        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert len(game.act("blue", fire("A1"), key="k")["view"]["shots"]) == 1
