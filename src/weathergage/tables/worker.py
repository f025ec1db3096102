"""One worker process, from both ends of its pipe. Each one imports this, so keep it light."""

import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import psutil

SPAWN = multiprocessing.get_context("spawn")  # Forking a process with threads is unsafe.


class Reply(NamedTuple):
    result: Any
    error: Exception | None
    seconds: float
    """Of processor time, since the process began."""


class Worker:
    """The server's end. Its figures are as of the last reply or `measure`."""

    def __init__(self, niceness: int) -> None:
        self._pipe, far_end = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_serve, args=(far_end, niceness), daemon=True)
        with far_end:
            self._process.start()
        self._meter = psutil.Process(self._process.pid)
        self._thread = ThreadPoolExecutor(1, "worker")  # Its own, to leave the default pool free.
        self._seconds_before = self._seconds_in_all = 0.0
        self.memory = 0
        self.unshared_memory = 0

    @property
    def seconds(self) -> float:
        """The processor time of its latest job."""
        return max(self._seconds_in_all - self._seconds_before, 0)

    def call(
        self, function: Callable[..., Any], args: tuple[object, ...]
    ) -> asyncio.Future[Reply | None]:
        """There is no reply if the process ends first."""
        self._seconds_before = self._seconds_in_all
        return asyncio.wrap_future(self._thread.submit(self._exchange, function, args))

    def measure(self) -> None:
        with suppress(psutil.Error):  # It has just died, which `call` will find.
            times, memory = self._meter.cpu_times(), self._meter.memory_info()
            self._seconds_in_all = times.user + times.system
            self.memory = memory.rss
            # Only Linux says how much of it is libraries, which all the workers share.
            self.unshared_memory = memory.rss - getattr(memory, "shared", 0)

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def stop(self) -> None:
        self._process.kill()
        self._thread.submit(self._process.join)
        self._thread.submit(self._pipe.close)
        self._thread.shutdown(wait=False)

    def _exchange(self, function: Callable[..., Any], args: tuple[object, ...]) -> Reply | None:
        try:
            self._pipe.send((function, args))
            reply: Reply = self._pipe.recv()
        except (EOFError, OSError):
            return None
        self._seconds_in_all = reply.seconds
        return reply


def _serve(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Or importing numpy starts one for each core.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_do_job(pipe.recv_bytes()))


def _do_job(job: bytes) -> bytes:
    try:
        function, args = pickle.loads(job)
        return pickle.dumps(Reply(function(*args), None, time.process_time()))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps(Reply(None, error, time.process_time()))


def _leave_with_the_server() -> None:
    """A server that is killed outright cannot tell its workers to stop."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
