"""Processes for heavy work. Even one busy thread would hold up every socket on the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from weathergage.messages import t
from weathergage.tables.errors import Busy

PROCESSES = min(os.cpu_count() or 1, 4)
NICENESS = 10  # People's games come first.

Result = TypeVar("Result")


class Workers:
    """A pool whose processes start when first needed, and are replaced if one dies."""

    def __init__(self, most_waiting: int | None = None) -> None:
        self._most_waiting = most_waiting
        self._waiting = 0
        self._pool = _new_pool()

    async def run(self, function: Callable[..., Result], *args: object) -> Result:
        if self._waiting == self._most_waiting:
            raise Busy(
                "server-busy", t("The server has too much work waiting. Try again in a moment.")
            )
        pool = self._pool
        self._waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(function, *args))
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = _new_pool()
            raise Busy(
                "worker-stopped", t("A worker process stopped, and has been replaced. Try again.")
            ) from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def stop_all_workers() -> None:
    """Their results have nowhere left to go, so do not wait for them."""
    for process in multiprocessing.active_children():
        process.terminate()


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(
        PROCESSES,
        multiprocessing.get_context("spawn"),  # Forking a process with threads is unsafe.
        initializer=_settle_in,
    )


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    """A server that is killed outright cannot tell its workers to stop."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
