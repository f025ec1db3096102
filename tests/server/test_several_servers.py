"""Two real servers on one real PostgreSQL, with a player on each."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.boards import WATER, fire
from tests.support.remote import Remote, hear, refusal
from tests.support.servers import Server, wait_for
from weathergage.tables.outages import SECONDS_A_BEAT
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("several"), postgres.new_database()
    pair = Server(folder, database=url), Server(folder, database=url)
    with ThreadPoolExecutor() as pool:
        list(pool.map(Server.start, pair))  # At once, so that both try to make the tables.
    yield pair
    for server in pair:
        assert server.stop() == 0
        assert "Traceback" not in server.log


@pytest.fixture
def seen_from_both(servers):
    with servers[0].client() as first, servers[1].client() as second:

        def make(*arguments, **options):
            game = Remote(first, *arguments, **options)
            return game, game.but(api=second)

        yield make


def test_a_shot_a_signal_and_presence_reach_the_other_servers_sockets(seen_from_both):
    here, there = seen_from_both()
    there.placed()
    with here.watching("blue"), there.watching("red", extras=True) as red:
        hear(red, connected=["blue", "red"])
        version = here.act("blue", fire("A1"))["version"]
        assert hear(red, version=version)["to_act"] == ["red"]
        here.post("red", "/signals", {"text": "Engage"})
        assert hear(red, type="signal")["text"] == "Engage"


def test_requests_may_go_to_either_server(seen_from_both):
    here, there = seen_from_both()
    here.placed()
    for square in WATER[:3]:
        here.act("blue", fire(square), key=square)
        there.act("blue", fire(square), key=square)
        there.act("red", fire(square))
    assert here.envelope("blue") == there.envelope("blue")
    assert here.envelope("blue")["step"] == 7


def test_of_sixteen_shots_racing_through_both_exactly_one_counts(seen_from_both):
    both = seen_from_both()
    both[0].placed()
    with ThreadPoolExecutor(16) as pool:
        shots = pool.map(lambda game, square: game.attempt("blue", fire(square)), both * 8, WATER)
        assert sorted(shot.status_code for shot in shots) == [200] + [409] * 15


def test_a_time_out_happens_once_though_both_servers_watch_the_clock(servers, seen_from_both):
    here, there = seen_from_both(time_limit=1)
    ended = there.join().when(None, lambda envelope: envelope["outcome"])
    assert here.envelope() == ended
    with closing(Database.open_to_read(servers[0].database)) as database:
        later = Log(database, "test").read(here.id, after=1)
    # A machine that stalls gives the time back, in an entry of its own.
    assert len([each for each in later if each.events[0]["type"] != "table/clock-set"]) == 1


def test_play_goes_on_when_a_server_is_killed_and_then_the_database(
    servers, postgres, seen_from_both
):
    here, there = seen_from_both()
    here.placed()
    with there.watching("red") as red:
        here.act("blue", fire("A1"))
        solo, solo_there = seen_from_both(opponent="computer:cadet", settings={"starts": "red"})
        solo.placed()
        servers[0].kill()
        assert len(solo_there.turn_of("blue")["view"]["incoming"]) == 1
        there.act("red", fire("G1"))
        servers[0].start()

        time.sleep(SECONDS_A_BEAT)  # Or /healthz would trust a pulse from before this test.
        postgres.stop()
        try:
            assert refusal(here.attempt("blue", fire("B1"), key="k")).startswith("503")
            assert refusal(there.api.get("/healthz")).startswith("503")
        finally:
            postgres.start()
        wait_for(lambda: here.attempt("blue", fire("B1"), key="k").is_success)
        incoming = hear(red, step=4)["view"]["incoming"]
    assert [shot["square"] for shot in incoming] == ["A1", "B1"]
    assert solo.envelope()["step"] == 2
