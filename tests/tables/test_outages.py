"""Clocks against outages, on real databases. The wall clock is the test's to move."""

import asyncio
import time
from contextlib import closing, contextmanager
from random import Random
from types import SimpleNamespace

import pytest
from sqlalchemy import delete, event

from tests.support.boards import fire, place
from weathergage.tables import auto_moves, seating
from weathergage.tables.clock import LEAST_GRACE, MOST_GRACE
from weathergage.tables.commands import Commands
from weathergage.tables.errors import StoreDamaged, StoreUnavailable
from weathergage.tables.outages import Outages
from weathergage.tables.store import log, pulse, schema
from weathergage.tables.store.database import Database
from weathergage.tables.table import Table

RNG = Random(0)
ON_BOTH = pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)
HOUR, WEEK = 3600, 7 * 24 * 3600


class WallClock:
    now = 2_000_000_000.0
    served = 0.0


@pytest.fixture(autouse=True)
def wall(monkeypatch):
    clock = WallClock()
    monkeypatch.setattr(time, "time", lambda: clock.now)
    steady = SimpleNamespace(time=time.time, monotonic=lambda: clock.served)
    monkeypatch.setattr(auto_moves, "time", steady)
    return clock


@pytest.fixture
def database(request, tmp_path):
    is_shared = getattr(request, "param", None) == "postgresql"
    url = request.getfixturevalue("postgres").new_database() if is_shared else None
    with closing(Database.open(url or f"sqlite:///{tmp_path / 'games.db'}")) as opened:
        yield opened


@pytest.fixture
def start(database):
    """Starts a server's parts. Their chores are done only when the test says."""
    with asyncio.Runner() as runner:
        started = []

        def start():
            started.append(Keeper(database, runner.run))
            return started[-1].tick()

        yield start
        for keeper in started:
            runner.run(keeper.outages.close())
            runner.run(keeper.commands.close())


class Keeper:
    def __init__(self, database, run):
        self.run, self.log = run, log.Log(database, "test")
        self.commands, self.outages = Commands(self.log), Outages(database)
        self.commands.find_owed = self.outages.find_owed
        self.auto_moves = auto_moves.AutoMoves(self.commands, self.log, self.outages, workers=None)

    def make_game(self, time_limit):
        """With blue to fire."""
        settings = {"starts": "blue"}
        new = seating.create_table("battleships", settings, "hot-seat", RNG, time_limit=time_limit)
        self.run(self.commands.open(0, lambda: new))
        for seat in new.tokens:
            self.act(new.game_id, seat, place())
        return new.game_id

    def act(self, game, seat, action):
        self.run(self.commands.change(game, lambda table: table.match.decide(seat, action, RNG)))

    def table(self, game):
        return self.run(self.commands.table(game))

    def left(self, game):
        return self.table(game).deadline - time.time()

    def tick(self):
        self.run(self.outages.keep_time())
        return self.attend()

    def attend(self):
        async def attend():
            await self.auto_moves.start_all_due()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

        self.run(attend())
        return self

    def serve(self, wall, seconds):
        for _ in range(seconds // 2):
            wall.now, wall.served = wall.now + 2, wall.served + 2
            self.tick()


@contextmanager
def refusing_writes(database):
    def refuse():
        raise StoreUnavailable("the disk is full")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "writing", refuse)
        yield


def count_commits(database):
    commits = []
    event.listen(database.engine, "commit", commits.append)
    return commits


@pytest.mark.parametrize("limit", [30, WEEK])
@pytest.mark.parametrize("restarted", [False, True], ids=["frozen", "restarted"])
def test_a_player_has_what_was_left_and_enough_to_reconnect(start, wall, limit, restarted):
    server = start()
    game = server.make_game(limit)
    server.serve(wall, 20)
    wall.now += 2 * WEEK
    # Due games are looked at before the pulse is, as may happen when a process wakes.
    server = start() if restarted else server.attend().tick()
    assert server.left(game) == limit - 20 + MOST_GRACE
    version = server.table(game).version
    server.serve(wall, 6)
    assert (server.left(game), server.table(game).version) == (limit - 26 + MOST_GRACE, version)


@ON_BOTH
def test_time_still_runs_out_and_a_game_that_nobody_reads_costs_no_write(start, wall):
    server = start()
    quick, slow = server.make_game(4), server.make_game(WEEK)
    entries = len(server.log.read(slow))
    for _ in range(3):
        wall.now += HOUR
        server.tick()
    server.serve(wall, 2 + MOST_GRACE)
    assert not server.table(quick).match.outcome
    server.serve(wall, 2)
    assert server.table(quick).match.outcome == ("red", "timeout")
    assert len(server.log.read(slow)) == entries
    assert server.left(slow) == WEEK - 4  # Graces never add up past the limit.


@ON_BOTH
def test_a_move_that_is_turned_away_is_not_lost_on_time_however_short_the_outage(start, wall):
    server = start()
    game = server.make_game(2.5)
    server.serve(wall, 2)
    server.outages.note(StoreUnavailable("the disk is full"))
    wall.now += 1
    server.attend().tick()
    assert server.left(game) == 0.5 + LEAST_GRACE


def test_one_games_damage_buys_nobody_time_and_is_logged_once(start, wall, caplog):
    server = start()
    game = server.make_game(30)
    for _ in range(2):
        server.outages.note(StoreDamaged("a bad page"))
        server.serve(wall, 2)
    assert server.left(game) == 26
    assert caplog.messages == ["The database is damaged: a bad page. Run: weathergage db check"]


def test_a_move_made_before_the_outage_is_noticed_gains_only_the_grace(start, wall):
    server = start()
    game = server.make_game(30)
    wall.now += WEEK
    server.act(game, "blue", fire("A1"))
    wall.now += 1
    assert server.tick().left(game) == 30 + MOST_GRACE


@pytest.mark.parametrize("restarted", [False, True])
def test_a_wall_clock_set_back_costs_nobody_time_and_keeps_nobody_waiting(start, wall, restarted):
    server = start()
    game = server.make_game(20)
    wall.now += HOUR
    server.tick().serve(wall, 14)
    wall.now -= WEEK
    server = start() if restarted else server.attend().tick()
    assert 20 <= server.left(game) <= 21
    server.act(game, "blue", fire("A1"))
    assert server.left(game) == 20
    server.serve(wall, 20)
    assert server.table(game).match.outcome == ("blue", "timeout")


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_one_of_two_servers_being_down_is_no_outage(start, wall):
    first, second = start(), start()
    game = first.make_game(60)
    first.outages.note(StoreUnavailable("its network is down"))
    second.serve(wall, 20)
    assert first.tick().left(game) == start().left(game) == 40

    wall.now += HOUR  # Both were down, and both find that out.
    assert first.tick().left(game) == second.tick().left(game) == 40 + MOST_GRACE


@ON_BOTH
def test_a_database_with_no_pulse_starts_each_clock_afresh(start, database, wall):
    game = start().make_game(30)
    with database.writing() as connection:
        connection.execute(delete(schema.site).filter_by(name="pulse"))
    wall.now += 50 * WEEK
    assert start().left(game) == 30 + MOST_GRACE


def test_a_game_that_was_out_of_reach_starts_its_clock_afresh(start, wall, monkeypatch):
    server = start()
    game = server.make_game(2)
    with monkeypatch.context() as patch:
        patch.setattr(server.log, "due_by", lambda *_: [])
        server.serve(wall, 70)
    assert server.tick().left(game) >= 2


def test_old_outages_are_merged_and_none_is_forgotten(start, wall, monkeypatch):
    monkeypatch.setattr(pulse, "MOST_OUTAGES", 2)
    server = start()
    game = server.make_game(WEEK)
    for _ in range(5):
        server.serve(wall, 20)
        wall.now += HOUR
        server.tick()
    assert WEEK - 100 <= server.left(game) <= WEEK - 20


def test_health_follows_writes_and_an_outage_is_logged_once(start, database, wall, caplog):
    server = start()

    def check():
        server.run(server.outages.check_writing(since=time.time() - 1))

    with refusing_writes(database):
        for _ in range(5):
            wall.now += 2
            with pytest.raises(StoreUnavailable):
                check()
    check()
    assert caplog.messages == ["The database is unavailable: the disk is full"]


def test_an_idle_server_writes_nothing_and_a_flood_of_health_checks_writes_once(
    start, database, wall
):
    server = start()
    commits = count_commits(database)
    server.serve(wall, 10)
    assert len(commits) == 0

    async def flood():
        await asyncio.gather(*(server.outages.check_writing(wall.now - 1) for _ in range(50)))

    server.run(flood())
    server.run(flood())
    assert len(commits) == 1
    assert server.left(game := server.make_game(30)) == 30
    server.serve(wall, 2)
    assert server.left(game) == 28  # The rest was no outage.


def test_a_game_that_fails_is_logged_once_and_keeps_no_other_waiting(
    start, wall, monkeypatch, caplog
):
    server = start()
    faulty, sound = server.make_game(1), server.make_game(2)
    attempts, time_out = [], Table.time_out

    def fail_for_one(table, rng):
        attempts.append(table.id)
        return 1 / 0 if table.id == faulty else time_out(table, rng)

    monkeypatch.setattr(Table, "time_out", fail_for_one)
    monkeypatch.setattr(log, "MOST_DUE_AT_ONCE", 1)
    server.serve(wall, 2)
    assert server.attend().table(sound).match.outcome
    server.serve(wall, 40)
    assert attempts.count(faulty) == 5  # After 2, 4, 8 and 16 seconds.
    assert caplog.messages == [f"Could not attend to game {faulty}"]
