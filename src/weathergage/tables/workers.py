"""Processes for heavy work. Even one busy thread would hold up every socket on the event loop.

Each kind of job has a lane with processes of its own, so no kind waits for another. Within a lane,
whoever has had least time lately goes first.
"""

import asyncio
import os
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine, Hashable
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from weathergage.game import Refusal
from weathergage.messages import t, tn
from weathergage.tables import budget
from weathergage.tables.budget import MEGABYTE
from weathergage.tables.errors import Busy
from weathergage.tables.worker import Reply, Worker

MOST_JOBS_A_LANE = 100
MOST_JOBS_AN_ADDRESS = 50
MOST_MEMORY = 400 * MEGABYTE  # In all, beside about 100 MB of libraries that they share.
MOST_MEMORY_A_JOB = 400 * MEGABYTE
MOST_MEMORY_IDLE = 260 * MEGABYTE
SECONDS_IDLE = 600
SECONDS_OF_GRACE = 0.5  # For a job that nobody waits for: finishing may cost less than a restart.
SECONDS_BETWEEN_CHECKS = 0.1
SECONDS_TO_FORGET_HALF = 30

Result = TypeVar("Result")
Party: TypeAlias = tuple[Hashable, Hashable]
"""Whose job it is: a group, such as an address, and a member of it, such as a game."""


@dataclass(frozen=True, eq=False)
class Lane:
    processes: int
    seconds: int
    """The processor time after which a job moves to the `overflow` lane, or else is refused."""
    overflow: "Lane | None" = None
    keeps_processes: bool = True
    # Behind people's moves, but not far: at 10, a busy machine gives a worker a tenth of its share.
    niceness: int = 2


THOUGHT = Lane(processes=2 if (os.cpu_count() or 1) > 2 else 1, seconds=60)
LONG_THOUGHT = Lane(processes=1, seconds=120)
LONG = Lane(processes=1, seconds=300, keeps_processes=False)
QUICK = Lane(processes=1, seconds=5, overflow=LONG)
"""For a request that somebody expects at once, and that seldom has much work in it."""
USUAL = Lane(processes=1, seconds=5, overflow=LONG)
"""For any other request: a print job, say, or a ship list."""
CHORE = Lane(processes=1, seconds=600, keeps_processes=False, niceness=10)


@dataclass(eq=False)
class Job(Generic[Result]):
    function: Callable[..., Result]
    args: tuple[object, ...]
    lane: Lane
    party: Party
    payer: Context = field(default_factory=Context)
    """That of the request, if its sender pays."""
    answer: asyncio.Future[Result] = field(default_factory=asyncio.Future)
    began: float = 0


class Workers:
    """Processes start when first needed, and go when idle, swollen or past a limit."""

    def __init__(self) -> None:
        self._waiting: defaultdict[Lane, list[Job[Any]]] = defaultdict(list)
        self._running: dict[Worker, Job[Any]] = {}
        self._idle: dict[Worker, tuple[Lane, float]] = {}
        self._senders: defaultdict[Lane, list[str | None]] = defaultdict(list)
        self._time_had: dict[Hashable, float] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._watch: asyncio.Task[None] | None = None

    async def run(
        self,
        function: Callable[..., Result],
        *args: object,
        lane: Lane = USUAL,
        party: Party | None = None,
        kind: Hashable = None,
    ) -> Result:
        """Cancelling this stops the job. Without a `party`, it counts against the sender.

        A sender's jobs then take turns by `kind`, which is the function unless it is given.
        """
        if party:
            return await self._wait_for(Job(function, args, lane, party))
        sender, senders = budget.find_sender(), self._senders[lane]
        budget.check_time()
        if len(senders) >= MOST_JOBS_A_LANE or (
            budget.is_limited() and senders.count(sender) >= MOST_JOBS_AN_ADDRESS
        ):
            raise _refuse_as_busy()
        job = Job(function, args, lane, (sender, kind or function), copy_context())
        senders.append(sender)
        try:
            return await self._wait_for(job)
        finally:
            senders.remove(sender)

    def close(self) -> None:
        """Their results have nowhere left to go, so do not wait for them."""
        for task in self._tasks:
            task.cancel()
        for waiting in self._waiting.values():
            while waiting:
                waiting.pop().answer.cancel()
        for worker in [*self._running]:
            self._stop(worker).answer.cancel()
        while self._idle:
            self._idle.popitem()[0].stop()

    async def _wait_for(self, job: Job[Result]) -> Result:
        self._waiting[job.lane].append(job)
        self._start_jobs()
        try:
            return await job.answer
        except asyncio.CancelledError:
            if job in self._waiting[job.lane]:
                self._waiting[job.lane].remove(job)
            else:
                asyncio.get_running_loop().call_later(SECONDS_OF_GRACE, self._abandon, job)
            raise

    def _abandon(self, job: Job[Any]) -> None:
        for worker in [each for each in self._running if self._running[each] is job]:
            self._stop(worker)
        self._start_jobs()

    def _start_jobs(self) -> None:
        for lane, waiting in self._waiting.items():
            while waiting and self._has_room(lane):
                job = min(waiting, key=self._rank)
                waiting.remove(job)
                try:
                    job.payer.run(budget.check_time)  # Its earlier jobs may have used it all.
                    worker = self._take_worker(lane)
                except Busy as refusal:
                    _fail(job, refusal)
                    continue
                self._running[worker], job.began = job, time.monotonic()
                self._start(self._attend(worker, job, worker.call(job.function, job.args)))
        if self._running and (not self._watch or self._watch.done()):
            self._watch = self._start(self._keep_watch())

    def _has_room(self, lane: Lane) -> bool:
        return sum(job.lane is lane for job in self._running.values()) < lane.processes

    def _rank(self, job: Job[Any]) -> tuple[float, float]:
        return self._time_had.get(job.party[0], 0), self._time_had.get(job.party, 0)

    def _take_worker(self, lane: Lane) -> Worker:
        for worker in [each for each, (home, _) in self._idle.items() if home is lane]:
            del self._idle[worker]
            if worker.is_alive():
                return worker
            worker.stop()
        try:
            return Worker(lane.niceness)
        except OSError:  # The system has no process or file to spare.
            raise _refuse_as_busy() from None

    async def _attend(
        self, worker: Worker, job: Job[Any], call: asyncio.Future[Reply | None]
    ) -> None:
        try:
            reply = await call
        except Exception as error:  # It cannot be pickled, or its reply unpickled.
            _fail(job, error)
            reply = None
        if worker not in self._running:
            return  # Whatever stopped it has seen to the job.
        if reply and job.lane.keeps_processes:
            self._release(worker)
            self._idle[worker] = (job.lane, time.monotonic())
        else:
            self._stop(worker)
        if not reply:
            stopped = t("A worker process stopped, and has been replaced. Try again.")
            _fail(job, Busy("worker-stopped", stopped))
        elif reply.error:
            _fail(job, reply.error)
        elif not job.answer.done():
            job.answer.set_result(reply.result)
        self._start_jobs()

    def _release(self, worker: Worker) -> Job[Any]:
        job = self._running.pop(worker)
        job.payer.run(budget.charge_time, worker.seconds)
        held = time.monotonic() - job.began
        for who in (job.party[0], job.party):
            self._time_had[who] = self._time_had.get(who, 0) + held
        return job

    def _stop(self, worker: Worker) -> Job[Any]:
        worker.stop()
        return self._release(worker)

    async def _keep_watch(self) -> None:
        forgot_at = checked_at = time.monotonic()
        while self._running or self._idle:
            await asyncio.sleep(SECONDS_BETWEEN_CHECKS)
            now = time.monotonic()
            self._check_times()
            self._check_idle(checked_at, now)
            self._check_memory()
            checked_at = now
            self._start_jobs()
            if now - forgot_at > SECONDS_TO_FORGET_HALF:
                forgot_at = now
                self._time_had = {who: had / 2 for who, had in self._time_had.items() if had > 0.01}

    def _check_times(self) -> None:
        for worker, job in [*self._running.items()]:
            worker.measure()
            lane = job.lane
            if worker.seconds <= lane.seconds or job.answer.done():
                continue
            if not lane.overflow:
                _fail(self._stop(worker), _refuse_as_too_long(lane))
                continue
            if not self._has_room(lane.overflow):  # It will have to begin again.
                self._waiting[lane.overflow].append(self._stop(worker))
            job.lane = lane.overflow

    def _check_idle(self, checked_at: float, now: float) -> None:
        for worker, (_, since) in [*self._idle.items()]:
            if since >= checked_at:  # Most jobs begin and end between two checks.
                worker.measure()
            if worker.memory > MOST_MEMORY_IDLE or now - since > SECONDS_IDLE:
                self._dismiss(worker)

    def _check_memory(self) -> None:
        for worker in [each for each in self._running if each.memory > MOST_MEMORY_A_JOB]:
            _fail(self._stop(worker), _refuse_as_too_large())
        while sum(each.unshared_memory for each in [*self._idle, *self._running]) > MOST_MEMORY:
            if self._idle:
                self._dismiss(next(iter(self._idle)))  # The one that has been idle longest.
            else:
                largest = max(self._running, key=lambda each: each.unshared_memory)
                _fail(self._stop(largest), _refuse_as_busy())

    def _dismiss(self, worker: Worker) -> None:
        del self._idle[worker]
        worker.stop()

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work, context=Context())  # It is no one sender's.
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _fail(job: Job[Any], error: Exception) -> None:
    if not job.answer.done():
        job.answer.set_exception(error)


def _refuse_as_busy() -> Busy:
    return Busy("server-busy", t("The server has too much work waiting. Try again in a moment."))


def _refuse_as_too_long(lane: Lane) -> Refusal:
    return Refusal(
        "job-too-long",
        tn(
            "That takes more than {count} second to work out. Ask for less at a time.",
            "That takes more than {count} seconds to work out. Ask for less at a time.",
            lane.seconds,
        ),
    )


def _refuse_as_too_large() -> Refusal:
    return Refusal(
        "job-too-large",
        t(
            "That needs more than {megabytes} MB of memory to work out. Ask for less at a time.",
            megabytes=MOST_MEMORY_A_JOB // MEGABYTE,
        ),
    )
