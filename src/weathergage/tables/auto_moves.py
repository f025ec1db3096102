"""Plays for those who cannot ask: computer seats, and people whose time has run out.

Any number of servers may move for one table. The log takes only the first of them.
"""

import asyncio
import logging
import time
from collections.abc import Sequence
from functools import partial
from weakref import WeakValueDictionary

from weathergage.game import Action, Event, Refusal, Seat
from weathergage.tables import budget
from weathergage.tables.commands import RNG, Commands
from weathergage.tables.errors import Busy, DamagedGame, NoSuchGame, is_outage
from weathergage.tables.outages import Outages
from weathergage.tables.store.log import Log
from weathergage.tables.table import Table
from weathergage.tables.thinking import think
from weathergage.tables.workers import LONG_THOUGHT, THOUGHT, Lane, Workers

LARGE_FLEET = 2_000_000  # A game's weight, past which its computers think apart from the rest.
# For one address. Each holds a game and an envelope in memory while it waits for a worker.
MOST_THOUGHTS = {THOUGHT: 64, LONG_THOUGHT: 1}
SHORT_REST, LONG_REST, LONGEST_REST = 1, 60, 3600  # Seconds for which a due game is left alone.

logger = logging.getLogger(__name__)


class AutoMoves:
    def __init__(self, commands: Commands, log: Log, outages: Outages, workers: Workers) -> None:
        self._commands, self._log, self._outages, self._workers = commands, log, outages, workers
        self._running: dict[str, asyncio.Task[None]] = {}
        self._resting_until: dict[str, float] = {}
        self._failures: dict[str, int] = {}
        self._faulty_computers: set[str] = set()
        self._thoughts: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    def start(self, game_id: str, table: Table | None = None) -> None:
        if game_id not in self._running:
            self._running[game_id] = asyncio.create_task(
                self._attend(game_id, is_fresh=bool(table))
            )

    async def start_all_due(self) -> None:
        if self._outages.is_on:
            return
        now = time.monotonic()
        self._resting_until = {game: end for game, end in self._resting_until.items() if end > now}
        in_hand = {*self._running, *self._resting_until}
        for game_id in await asyncio.to_thread(self._log.due_by, time.time(), in_hand):
            self.start(game_id)

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def _attend(self, game_id: str, *, is_fresh: bool) -> None:
        """Whatever goes wrong, the game is still due, so it will come round again after a rest."""
        rest = SHORT_REST
        try:
            if not is_fresh:
                await self._commands.table(game_id)  # Another server may have moved it on.
            while await self._make_due_move(game_id):
                self._failures.pop(game_id, None)
                rest = 0
        except (DamagedGame, NoSuchGame):
            rest = LONG_REST  # The log has named it.
        except Busy:
            rest = SHORT_REST
        except Exception as error:
            if is_outage(error):
                self._outages.note(error)
                return
            failures = self._failures[game_id] = self._failures.get(game_id, 0) + 1
            if failures == 1:
                logger.exception("Could not attend to game %s", game_id)
            rest = min(SHORT_REST * 2**failures, LONGEST_REST)
        finally:
            del self._running[game_id]
        if rest:
            self._resting_until[game_id] = time.monotonic() + rest

    async def _make_due_move(self, game_id: str) -> bool:
        """Whether there was one."""
        table = await self._find(game_id)
        if table.computers_to_act:
            lane = LONG_THOUGHT if table.weight > LARGE_FLEET else THOUGHT
            del table  # It need not stay in memory while it waits.
            turn = self._thoughts.setdefault(
                (budget.find_sender(), lane), asyncio.Semaphore(MOST_THOUGHTS[lane])
            )
            async with turn:
                await self._play_computer(await self._find(game_id), lane)
            return True
        if table.deadline is None or table.deadline > time.time():
            return False
        await self._outages.check_writing(since=table.deadline)
        return (await self._commands.change(game_id, self._call_time)).version > table.version

    async def _find(self, game_id: str) -> Table:
        return self._commands.cache.cached(game_id) or await self._commands.table(game_id)

    def _call_time(self, table: Table) -> Sequence[Event]:
        return table.time_out(RNG) if self._outages.has_run_out(table) else []

    async def _play_computer(self, table: Table, lane: Lane) -> None:
        if not table.computers_to_act:
            return
        match, seat = table.match, table.computers_to_act[0]
        envelope = await self._commands.compute(table, match.envelope, seat)
        party = ("computer", budget.find_sender()), table.id
        action: Action | None = None
        try:
            level = match.seats[seat].level
            action = await self._workers.run(think, level, envelope, lane=lane, party=party)
        except Busy:
            raise
        except Exception:
            self._report_computer(table)
        await self._commands.change(table.id, partial(self._decide, seat, match.step, action))

    def _decide(
        self, seat: Seat, step: int, action: Action | None, table: Table
    ) -> Sequence[Event]:
        """The computer's action, unless another server has answered that step for it."""
        match = table.match
        if match.step != step or seat not in match.to_act:
            return []
        try:
            if action is not None:
                return match.decide(seat, action, RNG)
        except Refusal:
            self._report_computer(table)
        # A faulty computer must not leave a person waiting for ever.
        return match.decide(seat, match.game.default_action(match.state, seat), RNG)

    def _report_computer(self, table: Table) -> None:
        if table.id not in self._faulty_computers:
            self._faulty_computers.add(table.id)
            logger.exception("The computer failed in game %s", table.id)
