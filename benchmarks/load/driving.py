"""Starting a server, and playing many games on it, flat out or at a steady pace."""

import asyncio
import resource
import subprocess
import sys
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager

import psutil

from benchmarks.load.games import Duel
from benchmarks.load.wire import Line

CONNECTIONS = 128
SERVE = ("weathergage", "serve", "--port", "0", "--no-browser", "--no-rate-limit", "--database")


def allow_many_sockets() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))


@contextmanager
def serving(
    *arguments: str, env: Mapping[str, str] | None = None
) -> Iterator[tuple[int, psutil.Process]]:
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as process:
        assert process.stdout
        try:
            yield int(process.stdout.readline().rpartition(b":")[2]), psutil.Process(process.pid)
        finally:
            process.terminate()


async def flat_out(port: int, count: int, job: Callable[[Line], Awaitable[object]]) -> float:
    """Do a job so many times over all the connections. Returns jobs a second."""
    jobs = iter(range(count))

    async def work() -> None:
        with Line(port) as line:
            for _ in jobs:
                await job(line)

    began = time.perf_counter()
    await asyncio.gather(*(work() for _ in range(CONNECTIONS)))
    return count / (time.perf_counter() - began)


class Load:
    def __init__(self, port: int) -> None:
        self.port = port
        self.duels: deque[Duel] = deque()

    async def start_one(self, line: Line) -> None:
        self.duels.append(await Duel.start(line, self.port))

    async def shoot(self, line: Line) -> float:
        duel = self.duels.popleft()
        heard_at = await duel.shoot(line)
        self.duels.append(duel)
        return heard_at

    async def paced(self, rate: float, seconds: float) -> list[float]:
        """Milliseconds from when each shot was due, so that a stall cannot hide by delaying it."""
        began, delays = time.perf_counter() + 0.1, []
        timetable = (began + shot / rate for shot in range(int(rate * seconds)))

        async def work() -> None:
            with Line(self.port) as line:
                for due in timetable:
                    await asyncio.sleep(due - time.perf_counter())
                    delays.append(1000 * (await self.shoot(line) - due))

        await asyncio.gather(*(work() for _ in range(CONNECTIONS)))
        return delays
