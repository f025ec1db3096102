"""One server's share of the games: its parts, and the chores that keep them going."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from functools import partial

from weathergage.game import Json
from weathergage.tables.auto_moves import AutoMoves
from weathergage.tables.cache import Slot
from weathergage.tables.commands import Commands
from weathergage.tables.errors import DamagedGame, NoSuchGame, StoreDamaged, StoreUnavailable
from weathergage.tables.outages import SECONDS_A_BEAT, Outages
from weathergage.tables.presence import PRESENCE_LASTS, Presence
from weathergage.tables.store import site
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log
from weathergage.tables.store.notify import Listener
from weathergage.tables.store.signals import SignalStore
from weathergage.tables.workers import Workers

RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


class TableService:
    def __init__(self, database: Database, house_rules: Json | None = None) -> None:
        self.house_rules = house_rules
        self.database = database
        self.site_id = site.read(database, "id")
        self._name = secrets.token_hex(4)
        self.log = Log(database, self._name)
        self.commands = Commands(self.log)
        self.outages = Outages(database)
        self.outages.on_change = self._handle_outage
        self.commands.find_owed = self.outages.find_owed
        self.presence = Presence(SignalStore(database, self._name), self.commands.cache)
        self.workers = Workers()
        self._auto_moves = AutoMoves(self.commands, self.log, self.outages, self.workers)
        self.commands.on_computers_turn = self._auto_moves.start
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        later: Callable[..., object] = asyncio.get_running_loop().call_soon_threadsafe
        listener = Listener(
            self.database,
            self._name,
            partial(later, self._handle_notice),
            partial(later, self._handle_missed_notices),
        )
        if self.database.shared:
            listener.start()
        with suppress(StoreUnavailable):
            await self.outages.keep_time()  # So that the first envelope has the true deadline.
        self._start(self._every(0.25, self.outages.keep_time))
        self._start(self._every(0.25, self._auto_moves.start_all_due))
        self._start(self._every(0.1, self.presence.report_presence))
        self._start(self._every(PRESENCE_LASTS / 3, self.presence.renew_presence))
        self._start(self._every(30, self._sweep))
        try:
            yield
        finally:
            listener.stop()
            await self._close()

    async def check_database(self) -> None:
        """Raises `StoreUnavailable` unless a move could be stored. Many askers share one write."""
        await self.outages.check_writing(since=time.time() - SECONDS_A_BEAT)

    async def _close(self) -> None:
        self._auto_moves.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StoreUnavailable):
            await self.presence.report_presence()
        await self.outages.close()
        await self.commands.close()
        self.workers.close()

    async def _sweep(self) -> None:
        self.commands.cache.sweep(time.monotonic())

    def _handle_notice(self, topic: str, game_ids: list[str] | None) -> None:
        for slot in self.commands.cache.watched(game_ids):
            self._start(self._refresh(topic, slot))

    def _handle_missed_notices(self) -> None:
        self._handle_notice("table", None)
        self._handle_notice("presence", None)

    def _handle_outage(self) -> None:
        """Pages hold their clocks as it begins, and are given their time back as it ends."""
        for slot in self.commands.cache.watched():
            if slot.table and slot.table.deadline:
                slot.wake_watchers()
                if not self.outages.is_on and self.outages.find_owed(slot.table):
                    self._start(self._refresh("table", slot))

    async def _refresh(self, topic: str, slot: Slot) -> None:
        """Bring a game's sockets up to date, however long the database is unreachable."""
        while slot.watchers:
            try:
                if topic == "table":
                    await self.commands.table(slot.game_id)
                elif slot.activity:
                    await self.presence.refresh(slot)
            except (NoSuchGame, DamagedGame, StoreDamaged):
                return
            except StoreUnavailable:
                await asyncio.sleep(RETRY_SECONDS)
            else:
                return

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work, context=Context())  # No sender's to pay for.
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        """Do a chore for ever, reporting a failure once rather than each time round."""
        failing = False
        while True:
            try:
                await chore()
                failing = False
            except StoreUnavailable as trouble:
                self.outages.note(trouble)
            except Exception:
                if not failing:
                    logger.exception("A chore failed")
                failing = True
            await asyncio.sleep(seconds)
