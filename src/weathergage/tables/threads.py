"""Where a game's own work is done: at once if the game is light, and else on a thread.

A game's state is too large to send to a worker process for each move. Threads share Python's
global lock with the event loop, so there are only two: a club's battle never waits for a monster.
"""

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar, TypeVarTuple

from weathergage.tables import budget

LIGHT = 300_000  # Weights, in bytes. A light game's move takes a few milliseconds at most.
MIDDLING = 12_000_000  # About a hundred ships.
SECONDS_TO_YIELD = 0.0005  # The loop waits this long for the lock, many times in each move.

Inputs = TypeVarTuple("Inputs")
Result = TypeVar("Result")


class GameThreads:
    def __init__(self) -> None:
        self._middling, self._heavy = (
            ThreadPoolExecutor(1, name, sys.setswitchinterval, (SECONDS_TO_YIELD,))
            for name in ("middling", "heavy")
        )

    async def run(self, weight: int, work: Callable[[*Inputs], Result], *inputs: *Inputs) -> Result:
        """The sender pays for the time, even if the work is refused or the sender has gone."""
        if weight <= LIGHT:
            return work(*inputs)
        loop, sender = asyncio.get_running_loop(), copy_context()

        def work_and_charge() -> Result:
            began = time.thread_time()
            try:
                return work(*inputs)
            finally:
                seconds = time.thread_time() - began
                loop.call_soon_threadsafe(budget.charge_time, seconds, context=sender)

        thread = self._middling if weight <= MIDDLING else self._heavy
        return await loop.run_in_executor(thread, work_and_charge)

    def close(self) -> None:
        for thread in (self._middling, self._heavy):
            thread.shutdown(wait=False, cancel_futures=True)


def weigh_request(size: int) -> int:
    """The most that so many bytes of JSON are likely to become."""
    return 100 * size


def weigh_log(size: int) -> int:
    """For choosing where a log of so many bytes is replayed. Most of a log is soon forgotten."""
    return 8 * size
