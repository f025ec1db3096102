import subprocess
import sys
from contextlib import ExitStack

import distributed
import pytest

from tests.arena.support import Troublemaker
from tests.support.servers import PATIENCE, free_port, wait_for


@pytest.fixture(autouse=True)
def journals(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return tmp_path / "state" / "weathergage" / "tournaments"


@pytest.fixture
def patient(monkeypatch):
    """However slow the machine, a bot has the time to finish with each envelope."""
    monkeypatch.setattr("weathergage.arena.process.GRACE", PATIENCE)


@pytest.fixture
def troublemaker(tmp_path):
    bot = Troublemaker(tmp_path)
    yield bot
    wait_for(lambda: not bot.processes(), "the bots' processes to go")


class Cluster(ExitStack):
    """A real scheduler and its workers, each a process, on loopback."""

    def __init__(self, folder):
        super().__init__()
        self._folder, port = folder, free_port()
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = self._start("scheduler", "--port", str(port))

    def add_workers(self, count):
        words = ["worker", self.address, "--nthreads", "1", "--no-nanny"]
        workers = [self._start(*words) for _ in range(count)]
        with distributed.Client(self.address, timeout=PATIENCE) as client:
            client.wait_for_workers(count, PATIENCE)
        return workers

    def _start(self, role, *words):
        loopback = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *words, *loopback]
        log = self.enter_context((self._folder / f"{role}.log").open("a"))
        process = subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log)
        self.callback(process.wait, PATIENCE)
        self.callback(process.kill)
        return process


@pytest.fixture(scope="session")
def scheduler(tmp_path_factory):
    """The address of a cluster with one worker."""
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.add_workers(1)
        yield cluster.address


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path) as running:
        yield running
