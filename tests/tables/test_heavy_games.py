"""A heavy game is worked on apart from the others, and no log grows for ever."""

import asyncio
import json
import threading
from contextlib import closing
from random import Random

import pytest

from tests.support.boards import place
from weathergage.game import Refusal
from weathergage.pratt import game as pratt
from weathergage.tables import budget, table
from weathergage.tables.commands import RNG, Commands
from weathergage.tables.errors import Busy
from weathergage.tables.fingerprints import add_fingerprint, is_repeat
from weathergage.tables.seating import create_table
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log
from weathergage.tables.threads import MIDDLING

HOLD_COURSE = {"type": "move", "ships": {}}


class Game:
    def __init__(self, commands, new):
        self.commands, self.id, self.tokens = commands, new.game_id, new.tokens

    @classmethod
    async def open(cls, commands, game, **settings):
        return cls(
            commands, await commands.open(0, lambda: create_table(game, settings, "hot-seat", RNG))
        )

    async def act(self, action, seat="blue"):
        return await self.commands.act(
            self.id, self.tokens[seat], json.dumps(action).encode(), None
        )


@pytest.fixture
def run(tmp_path):
    """Runs a coroutine function on commands that have nothing in memory."""

    async def with_commands(work):
        commands = Commands(Log(database, "test"))
        try:
            return await work(commands)
        finally:
            await commands.close()

    with closing(Database.open(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        yield lambda work: asyncio.run(with_commands(work))


def test_a_heavy_game_is_never_decided_or_viewed_on_the_event_loop(run, monkeypatch):
    threads = []

    def noting_its_thread(function):
        return lambda *given: threads.append(threading.current_thread()) or function(*given)

    for name in ("start", "set_up", "decide", "evolve", "view"):
        monkeypatch.setattr(pratt, name, noting_its_thread(getattr(pratt, name)))

    async def play(commands):
        battle = await Game.open(commands, "pratt", scenario="jutland")
        await commands.encode(await battle.act(HOLD_COURSE), "blue")
        return battle.id

    game_id = run(play)
    run(lambda commands: commands.table(game_id))
    assert len(threads) > 5
    assert threading.main_thread() not in threads


def test_other_games_go_on_while_the_heaviest_is_worked_on(run):
    async def play(commands):
        finished = threading.Event()
        monster = asyncio.create_task(commands.threads.run(MIDDLING + 1, finished.wait))
        try:
            small = await (await Game.open(commands, "battleships")).act(place())
            club = await (await Game.open(commands, "pratt", scenario="jutland")).act(HOLD_COURSE)
        finally:
            finished.set()
        return small.version, club.version, await monster

    assert run(play) == (1, 1, True)


def test_a_long_action_with_no_token_never_keeps_a_small_game_waiting_for_a_thread(run):
    async def play(commands):
        small, finished = await Game.open(commands, "battleships"), threading.Event()
        busy = asyncio.create_task(commands.threads.run(MIDDLING, finished.wait))
        try:
            with pytest.raises(Refusal, match="Only a seat"):
                await commands.act(small.id, None, b"{%b}" % (b" " * 50_000), None)
            return (await small.act(place())).version
        finally:
            finished.set()
            await busy

    assert run(play) == 1


def test_one_address_with_a_burst_of_new_games_takes_turns_with_another(run):
    begun = []

    async def open_from(sender, commands):
        def make():
            begun.append(sender.address)
            return create_table("battleships", {}, "friend", RNG)

        budget.SENDER.set(sender)
        await commands.open(0, make)

    async def open_all(commands):
        senders = [budget.Budget("greedy")] * 10 + [budget.Budget("other")]
        await asyncio.gather(*(open_from(sender, commands) for sender in senders))

    run(open_all)
    assert begun.index("other") == 1


def test_an_address_that_has_overdrawn_its_time_still_plays_its_small_games(run):
    async def play(commands):
        budget.SENDER.set(budget.Budget("address"))
        small = await Game.open(commands, "battleships")
        club = await Game.open(commands, "pratt", scenario="jutland")
        budget.charge_time(10 * budget.SECONDS_AT_ONCE)
        with pytest.raises(Busy, match="too much to work out"):
            await club.act(HOLD_COURSE)
        return (await small.act(place())).version

    assert run(play) == 1


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "LARGEST_LOG"])
def test_a_game_at_the_limit_of_its_log_opens_and_can_only_be_ended(run, monkeypatch, limit):
    async def begin(commands):
        game = await Game.open(commands, "battleships")
        return game, await game.act(place())

    async def finish(commands):
        game.commands = commands
        assert (await commands.table(game.id)).size == placed.size > 0
        with pytest.raises(Refusal, match="can only be ended"):
            await game.act(place(), "red")
        return await game.act({"type": "resign"}, "red")

    game, placed = run(begin)
    monkeypatch.setattr(table, limit, placed.size if limit == "LARGEST_LOG" else placed.version)
    assert run(finish).match.outcome.winner == "blue"


def test_every_key_is_remembered_in_few_layers():
    layers, keys = (), [str(number) for number in Random(1).sample(range(10**6), 1000)]
    for key in keys:
        assert not is_repeat(layers, key, key)
        layers = add_fingerprint(layers, key, key)
        assert len(layers) <= 10
    assert all(is_repeat(layers, key, key) for key in keys)
    with pytest.raises(Refusal, match="different action"):
        is_repeat(layers, keys[0], "another")
