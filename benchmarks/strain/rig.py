"""A real server with a database of its own, under a cap on its memory and its workers'."""

import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

CAP = 1_000_000_000
SECONDS_A_SAMPLE = 0.1


class Address(NamedTuple):
    """All that another process needs to know of the server."""

    port: int
    pid: int
    database: str


class Rig:
    def __init__(self, address: Address, log: Path) -> None:
        self.address, self.log = address, log
        self.peak = 0

    def list_processes(self) -> list[psutil.Process]:
        with suppress(psutil.NoSuchProcess):
            server = psutil.Process(self.address.pid)
            return [server, *server.children(recursive=True)]
        return []

    def kill(self) -> None:
        for process in self.list_processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def watch_memory(self, done: threading.Event) -> None:
        """Resident memory, in which a library that several have loaded counts each time."""
        while not done.wait(SECONDS_A_SAMPLE):
            self.peak = max(self.peak, sum(map(_measure, self.list_processes())))
            if self.peak > CAP:
                self.kill()
                return


@contextmanager
def capped_server(*, rate_limit: bool) -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as folder:
        database, log = f"{folder}/games.db", Path(folder, "log")
        command = [sys.executable, "-m", "weathergage", "serve", "--port", "0", "--no-browser"]
        command += ["--database", f"sqlite:///{database}", *["--no-rate-limit"] * (not rate_limit)]
        with (
            log.open("w") as errors,
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors) as server,
        ):
            assert server.stdout
            if not (greeting := server.stdout.readline()):
                sys.exit(f"The server did not start:\n{log.read_text()}")
            rig = Rig(Address(int(greeting.rpartition(b":")[2]), server.pid, database), log)
            done = threading.Event()
            threading.Thread(target=rig.watch_memory, args=[done], daemon=True).start()
            try:
                yield rig
            finally:
                done.set()
                rig.kill()


def _measure(process: psutil.Process) -> int:
    with suppress(psutil.NoSuchProcess):
        return int(process.memory_info().rss)
    return 0
