"""Clocks do not run while no server can store a move.

While any clock runs, each server writes a pulse once a second. A gap in it is an outage, whatever
the cause, and each game is given that time back when it is next read. Time is called on nobody
until a pulse has been written after their deadline.
"""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from weathergage.game import Event
from weathergage.tables.clock import make_set_event
from weathergage.tables.errors import StoreDamaged, StoreUnavailable
from weathergage.tables.store import pulse
from weathergage.tables.store.database import Database
from weathergage.tables.store.pulse import LONGEST_SILENCE
from weathergage.tables.table import Table

SECONDS_A_BEAT = 1
QUIET_SECONDS = 30  # Trouble that comes back sooner is the same outage, to the operator.
OVERLOOKED = 60  # Seconds past a deadline, by when any server that could would have called time.

logger = logging.getLogger(__name__)


class Outages:
    def __init__(self, database: Database) -> None:
        self.on_change: Callable[[], object] = lambda: None
        """Called when an outage begins, and when games may be owed time."""
        self._database = database
        self._thread = ThreadPoolExecutor(1, "pulse")  # Its own, so that no flood can delay it.
        self._beating: asyncio.Task[None] | None = None
        self._pulse = pulse.read(database)
        self._has_begun = False
        self._written_at = 0.0
        self._set_back_from = 0.0
        self._failed_at: float | None = None
        self._failures = 0
        self._last_failure = -math.inf
        self._damage: deque[str] = deque(maxlen=100)
        self._stopped = False

    @property
    def is_on(self) -> bool:
        """Whether this server has failed to use its database, and has not written to it since."""
        return self._failed_at is not None

    def note(self, trouble: StoreUnavailable) -> None:
        """Tell the operator, once. Damage is no outage, since the other games go on."""
        if isinstance(trouble, StoreDamaged):
            if str(trouble) not in self._damage:
                self._damage.append(str(trouble))
                logger.error("The database is damaged: %s. Run: weathergage db check", trouble)
            return
        if time.monotonic() - self._last_failure > QUIET_SECONDS:
            logger.warning("The database is unavailable: %s", trouble)
        self._last_failure = time.monotonic()
        self._failures += 1
        if not self.is_on:
            self._failed_at = time.time()
            self.on_change()

    async def keep_time(self) -> None:
        """A chore for several times a second, so that it sees a jump of the wall clock at once."""
        if self._stopped:
            return
        is_fresh = self._has_begun and 0 <= time.time() - self._pulse.at < SECONDS_A_BEAT
        if self.is_on or not is_fresh:
            await self._share_a_beat(may_rest=not self.is_on)

    async def check_writing(self, since: float) -> None:
        """Raises `StoreUnavailable`, unless a move could be stored at that time or later."""
        while self.is_on or not min(since, time.time()) <= self._written_at <= time.time():
            await self._share_a_beat(may_rest=False)

    def has_run_out(self, table: Table) -> bool:
        """By a pulse, and never by the wall clock alone: this process may have just been woken."""
        if table.deadline is None or self._stopped or self.holds(table):
            return False
        return table.deadline <= self._written_at <= time.time()

    def holds(self, table: Table) -> bool:
        """Whether its deadline is not to be trusted, until the time lost has been given back."""
        return table.deadline is not None and (self.is_on or bool(self.find_owed(table)))

    def find_owed(self, table: Table) -> Sequence[Event]:
        """The event, if any, that gives a game the time that it has lost."""
        if table.deadline is None or not table.time_limit:
            return ()
        now, outages = self._pulse
        clock = table.clock.allow_for(outages, table.time_limit)
        was_set_back = now + LONGEST_SILENCE < clock.since <= self._set_back_from
        # It was damaged, or has been copied from another database.
        was_overlooked = clock.deadline is not None and clock.deadline + OVERLOOKED < now
        if was_set_back or was_overlooked:
            clock = clock.set_to(now + table.time_limit + SECONDS_A_BEAT, now)
        return () if clock is table.clock else [make_set_event(clock)]

    def stop(self) -> None:
        """The server takes no more moves, though it may be some time in finishing."""
        self._stopped = True

    async def close(self) -> None:
        self.stop()
        if self._beating:
            await asyncio.gather(self._beating, return_exceptions=True)
        self._thread.shutdown()

    async def _share_a_beat(self, *, may_rest: bool) -> None:
        if not self._beating or self._beating.done():
            self._beating = asyncio.create_task(self._beat(may_rest))
        await asyncio.shield(self._beating)

    async def _beat(self, may_rest: bool) -> None:
        run, database = asyncio.get_running_loop().run_in_executor, self._database
        before, failed_at, failures = self._pulse, self._failed_at, self._failures
        if not (self._has_begun or database.shared):
            failed_at = math.inf  # A file has one server, so however quick a restart, it was down.
        try:
            idle = await run(self._thread, pulse.read_if_idle, database) if may_rest else None
            after = idle or await run(self._thread, pulse.beat, database, before.at, failed_at)
        except StoreUnavailable as trouble:
            self.note(trouble)
            raise
        self._pulse, self._has_begun = after, True
        if not idle:
            self._written_at = after.at
        was_on = self.is_on
        self._failed_at = None if failures == self._failures else time.time()
        is_set_back = after.at < before.at - LONGEST_SILENCE
        if is_set_back:
            self._set_back_from = max(self._set_back_from, before.at + LONGEST_SILENCE)
        if was_on != self.is_on or is_set_back or after.outages != before.outages:
            self.on_change()
