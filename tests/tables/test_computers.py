"""Computer seats, with a stand-in for the workers that they think in."""

import asyncio
from contextlib import closing
from random import Random

import pytest

from weathergage.tables import auto_moves, budget, seating
from weathergage.tables.commands import Commands
from weathergage.tables.outages import Outages
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log
from weathergage.tables.workers import LONG_THOUGHT, THOUGHT

RNG = Random(0)


class Thinkers:
    """Each thought waits for the test to give its result."""

    def __init__(self):
        self.asked = asyncio.Queue()

    async def run(self, function, level, envelope, *, lane, party):
        result = asyncio.get_running_loop().create_future()
        self.asked.put_nowait((envelope["id"], lane, result))
        return await result


@pytest.fixture
def play(tmp_path):
    async def play(script, database):
        log, thinkers = Log(database, "test"), Thinkers()
        commands = Commands(log)
        moves = auto_moves.AutoMoves(commands, log, Outages(database), thinkers)
        commands.on_computers_turn = moves.start
        try:
            await script(commands, thinkers.asked)
        finally:
            moves.close()
            await commands.close()

    with closing(Database.open(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        yield lambda script: asyncio.run(asyncio.wait_for(play(script, database), 120))


async def make(commands, game, address):
    budget.SENDER.set(budget.Budget(address))
    new = seating.create_table(game, {}, "computer:cadet", RNG)
    return (await commands.open(0, lambda: new)).game_id


def test_the_large_battles_of_one_address_take_turns_and_hold_up_no_other_game(play, monkeypatch):
    async def script(commands, asked):
        small = await commands.table(await make(commands, "battleships", "greedy"))
        await asked.get()
        monkeypatch.setattr(auto_moves, "LARGE_FLEET", small.weight)
        first, second = [await make(commands, "pratt", "greedy") for _ in range(2)]
        others = await make(commands, "pratt", "modest")
        another_small = await make(commands, "battleships", "greedy")
        thoughts = [await asked.get() for _ in range(3)]
        lanes = {game: lane for game, lane, _ in thoughts}
        assert lanes == {first: LONG_THOUGHT, others: LONG_THOUGHT, another_small: THOUGHT}
        thoughts[0][2].set_result({"type": "move"})
        assert (await asked.get())[0] == second

    play(script)


def test_a_faulty_computer_holds_its_course_and_is_logged_once(play, caplog):
    async def script(commands, asked):
        game = await make(commands, "pratt", "anyone")
        for step, kind in enumerate(("move", "shoot")):
            await commands.change(
                game, lambda table, kind=kind: table.match.decide("blue", {"type": kind}, RNG)
            )
            *_, result = await asked.get()
            result.set_exception(KeyError()) if step else result.set_result({"type": "nonsense"})
            while (await commands.table(game)).match.step == step:
                await asyncio.sleep(0.01)
        assert caplog.messages == [f"The computer failed in game {game}"]

    play(script)
