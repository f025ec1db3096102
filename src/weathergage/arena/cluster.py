"""Sharing a tournament's heats among Dask workers."""
# mypy: allow-untyped-calls

import json
import logging
import secrets
import signal
import sys
import time
import zlib
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import dask.config
import distributed
from dask.system import CPU_COUNT
from distributed.comm.core import CommClosedError

from weathergage.arena.bots import LEVELS
from weathergage.arena.plan import Fixture, Plan
from weathergage.arena.referee import Played, Result, check_bots, play_heat
from weathergage.game import CommandError

LOOPBACK = "127.0.0.1"
TOPIC = "weathergage-games"
CONNECTING_TIME = 10
POLL_INTERVAL = 0.5
LONGEST_HOLD = 0.2


@contextmanager
def local_cluster(workers: int | None, most: int = CPU_COUNT) -> Iterator[str]:
    """A scheduler's address, with one worker for each core unless told otherwise."""
    # Started in another thread, where an interruption cannot leave it half made.
    with ThreadPoolExecutor() as pool:
        starting = pool.submit(_start_cluster, workers or min(CPU_COUNT, most))
        try:
            yield starting.result().scheduler_address
        finally:
            starting.result().close()


def play_on(
    scheduler: str,
    plan: Plan,
    heats: Sequence[Sequence[Fixture]],
    *,
    with_records: bool = False,
    note: Callable[[str], None] = lambda words: None,
) -> Generator[Played, None, None]:
    """Each game as it ends, once, though Dask plays a heat again if its worker dies."""
    awaited = {fixture for heat in heats for fixture in heat}
    run, folder = secrets.token_hex(8), str(Path.cwd())
    inbox: SimpleQueue[Any] = SimpleQueue()
    with _connect(scheduler) as client:
        if not client.nthreads():
            note(f"The scheduler at {scheduler} has no workers yet. Waiting for one.")
        client.submit(check_bots, plan, folder, pure=False).result()
        client.subscribe_topic(TOPIC, lambda event: inbox.put(event[1]))
        keys = [f"heat-{run}-{number}" for number in range(len(heats))]
        running = set(client.map(partial(_play, plan, folder, run, with_records), heats, key=keys))
        for future in running:
            future.add_done_callback(inbox.put)
        while awaited or running:
            message = _receive(inbox, client)
            if isinstance(message, distributed.Future):
                if message.status in ("error", "cancelled"):
                    message.result()
                running.remove(message)
                message.release()  # Or Dask would play it again if its worker died.
            elif message["run"] == run:
                for sent, record in json.loads(zlib.decompress(message["games"])):
                    result = Result.model_validate(sent)
                    if result.fixture in awaited:
                        awaited.remove(result.fixture)
                        yield Played(result, record)


def _start_cluster(workers: int) -> distributed.LocalCluster:
    if sys.platform != "win32":
        # The workers inherit this, and so leave Ctrl-C to us. Starting the tracker would undo it.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    with dask.config.set({"distributed.worker.profile.enabled": False}):
        return distributed.LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            memory_limit=0,
            host=LOOPBACK,
            dashboard_address=f"{LOOPBACK}:0",
            scheduler_kwargs={"dashboard": False},
            silence_logs=logging.CRITICAL,
        )


def _play(plan: Plan, folder: str, run: str, with_records: bool, heat: Sequence[Fixture]) -> None:
    """Runs on a worker. Games are sent as they end, so that an interrupted heat is not lost."""
    worker = distributed.get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    # Two built-in bots can end a game in little more time than it takes to send one.
    quick = all(plan.bots[entrant] in LEVELS for entrant in heat[0].bots.values())
    unsent, due = [], 0.0
    games = play_heat(
        plan, heat, folder, lambda: task.state != "cancelled", with_records=with_records
    )
    with closing(games):
        for result, record in games:
            unsent.append([result.model_dump(), record])
            if not quick or time.monotonic() >= due or result.fixture == heat[-1]:
                # The scheduler keeps a topic's last thousand events, so records go compressed.
                packed = zlib.compress(json.dumps(unsent).encode(), level=int(with_records))
                worker.log_event(TOPIC, {"run": run, "games": packed})
                unsent, due = [], time.monotonic() + LONGEST_HOLD


def _receive(inbox: SimpleQueue[Any], client: distributed.Client) -> Any:
    while client.status == "running":
        with suppress(Empty):
            return inbox.get(timeout=POLL_INTERVAL)
    raise CancelledError


@contextmanager
def _connect(scheduler: str) -> Iterator[distributed.Client]:
    try:
        client = distributed.Client(scheduler, timeout=CONNECTING_TIME, set_as_default=False)
    except (OSError, ValueError) as error:
        raise CommandError(f"Cannot reach a Dask scheduler at {scheduler}: {error}.") from None
    with closing(client):
        try:
            yield client
        except distributed.KilledWorker:
            raise CommandError(
                "One worker after another died on the same games. A bot may be using up the memory."
            ) from None
        except (CancelledError, CommClosedError):
            raise CommandError(f"Lost the Dask scheduler at {scheduler}.") from None
