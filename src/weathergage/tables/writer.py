"""Group commit: whatever arrives during one commit goes to disk together in the next."""

import asyncio
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias

from weathergage.tables.errors import is_outage
from weathergage.tables.store.log import Append, Log

LARGEST_GROUP = 500
BYTES_A_GROUP = 256_000  # Past this a group takes no more, and one entry is committed by itself.
SECONDS_TO_GATHER = 0.003  # A commit costs as much as twenty rows, so a busy server fills it.

Waiting: TypeAlias = deque[tuple[Append, asyncio.Future[bool]]]


class Writer:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._small: Waiting = deque()
        self._large: Waiting = deque()
        self._thread = ThreadPoolExecutor(1, "writer")  # Its own, so that reads never delay it.
        self._committing: asyncio.Task[None] | None = None

    async def append(self, append: Append) -> bool:
        """Returns once the entry is durable, or with False if the log is not as it supposed."""
        won: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        (self._large if append.size > BYTES_A_GROUP else self._small).append((append, won))
        if not self._committing or self._committing.done():
            self._committing = asyncio.create_task(self._commit_all())
        return await won

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._thread.shutdown()

    async def _commit_all(self) -> None:
        """The two queues take turns, so a move never waits behind more than one large entry."""
        while self._small or self._large:
            for waiting in (self._small, self._large):
                if waiting:
                    await self._commit_group(waiting)
            if self._small:  # Others are playing. A game that is alone never waits.
                await asyncio.sleep(SECONDS_TO_GATHER)

    async def _commit_group(self, waiting: Waiting) -> None:
        appends: list[Append] = []
        futures, size = [], 0
        while waiting and len(appends) < LARGEST_GROUP and size < BYTES_A_GROUP:
            append, won = waiting.popleft()
            appends.append(append)
            futures.append(won)
            size += append.size
        loop = asyncio.get_running_loop()
        results = await loop.run_in_executor(self._thread, self._commit, appends)
        for won, result in zip(futures, results, strict=True):
            if won.cancelled():
                continue
            if isinstance(result, Exception):
                won.set_exception(result)
            else:
                won.set_result(result)

    def _commit(self, appends: list[Append]) -> Sequence[bool | Exception]:
        """A group that fails is halved until the entry at fault stands alone.

        Not after an outage: that may have come after the commit, and is no entry's fault.
        """
        try:
            return self._log.append(appends)
        except Exception as error:
            if is_outage(error) or len(appends) == 1:
                return [error] * len(appends)
        half = len(appends) // 2
        return [*self._commit(appends[:half]), *self._commit(appends[half:])]
