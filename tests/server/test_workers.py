"""The pool, with real processes. A job that is held up waits for a file, so nothing is timed."""

import asyncio
import os
from contextlib import closing
from functools import partial

import psutil
import pytest

from tests.support import jobs
from tests.support.servers import PATIENCE
from weathergage.game import Refusal
from weathergage.tables import budget, workers
from weathergage.tables.budget import MEGABYTE, SENDER, Budget
from weathergage.tables.errors import Busy
from weathergage.tables.workers import LONG, QUICK, THOUGHT, USUAL, Lane, Workers


def with_pool(scenario):
    async def main():
        with closing(Workers()) as pool:
            async with asyncio.timeout(PATIENCE):
                await scenario(pool)

    asyncio.run(main())


async def until(condition):
    while not (value := condition()):
        await asyncio.sleep(0.02)
    return value


async def hold_up(pool, file, job=jobs.wait_while, **options):
    """A job that is running until the file is deleted, and its process's id."""
    running = asyncio.create_task(pool.run(job, file, **options))
    return running, int(await until(lambda: file.exists() and file.read_text()))


async def send_from(address, work):
    SENDER.set(address if isinstance(address, Budget) else Budget(address))
    return await work


def test_a_job_stops_with_its_sender_whether_it_runs_or_waits(tmp_path):
    async def scenario(pool):
        running, pid = await hold_up(pool, tmp_path / "first")
        waiting = asyncio.create_task(pool.run(jobs.wait_while, tmp_path / "second"))
        await asyncio.sleep(0)
        waiting.cancel()
        running.cancel()
        await until(lambda: not psutil.pid_exists(pid))
        assert await pool.run(os.getpid) != pid
        assert not (tmp_path / "second").exists()

    with_pool(scenario)


def test_long_jobs_hold_up_neither_quick_ones_nor_the_computers(tmp_path):
    async def scenario(pool):
        held = [await hold_up(pool, tmp_path / str(id(lane)), lane=lane) for lane in (USUAL, LONG)]
        assert await pool.run(abs, -1, lane=QUICK) == 1
        thinker = psutil.Process(await pool.run(os.getpid, lane=THOUGHT, party=("computer", "a")))
        assert thinker.nice() <= psutil.Process().nice() + 2
        assert not any(running.done() for running, _ in held)

    with_pool(scenario)


def test_addresses_take_turns_and_so_do_one_addresss_kinds_of_job(tmp_path):
    async def scenario(pool):
        finished = []

        async def note(name, kind):
            finished.append(await pool.run(str, name, kind=kind))

        SENDER.set(Budget("flood"))
        await hold_up(pool, tmp_path / "first", kind="print")
        waiting = [
            asyncio.create_task(send_from(address, note(f"{address} {kind}", kind)))
            for address, kind in [("flood", "print"), ("flood", "list"), ("club", "print")]
        ]
        await asyncio.sleep(0)
        (tmp_path / "first").unlink()
        await asyncio.gather(*waiting)
        assert finished == ["club print", "flood list", "flood print"]

    with_pool(scenario)


def test_a_job_that_outgrows_its_lane_moves_on_or_waits_to_begin_again(tmp_path):
    long = Lane(processes=1, seconds=PATIENCE)
    short = Lane(processes=1, seconds=0, overflow=long)

    async def scenario(pool):
        first = asyncio.create_task(pool.run(jobs.work_while, tmp_path / "first", lane=short))
        pid = int(await until(lambda: first_file.exists() and first_file.read_text()))
        second = asyncio.create_task(pool.run(jobs.work_while, tmp_path / "second", lane=short))
        await until(lambda: pool._waiting[long])
        (tmp_path / "second").unlink(missing_ok=True)
        first_file.unlink()
        assert await first == pid  # It lost no work in moving.
        await until((tmp_path / "second").exists)
        (tmp_path / "second").unlink()
        assert await second

    first_file = tmp_path / "first"
    with_pool(scenario)


def test_a_job_past_its_time_is_refused_and_so_are_its_senders_next(tmp_path, monkeypatch):
    monkeypatch.setattr(budget, "SECONDS_AT_ONCE", 0)

    async def scenario(pool):
        SENDER.set(Budget("flood", clock=lambda: 0))
        lane = Lane(processes=1, seconds=0)
        sent = [pool.run(jobs.work_while, tmp_path / "file", lane=lane) for _ in range(2)]
        refusals = await asyncio.gather(*sent, return_exceptions=True)
        assert [each.code for each in refusals] == ["job-too-long", "too-much-work"]
        assert "takes more than 0 seconds" in str(refusals[0])
        with pytest.raises(Busy, match="too much to work out"):
            await pool.run(abs, -1)

    with_pool(scenario)


@pytest.mark.parametrize(
    ("limit", "code"), [("MOST_MEMORY_A_JOB", "job-too-large"), ("MOST_MEMORY", "server-busy")]
)
def test_the_job_that_takes_too_much_memory_fails_alone(tmp_path, monkeypatch, limit, code):
    monkeypatch.setattr(workers, limit, 100 * MEGABYTE)

    async def scenario(pool):
        modest, pid = await hold_up(pool, tmp_path / "modest", lane=QUICK)
        with pytest.raises(Refusal) as refused:
            await pool.run(jobs.hoard_while, tmp_path / "greedy", 100 * MEGABYTE)
        assert refused.value.code == code
        (tmp_path / "modest").unlink()
        assert await modest == pid

    with_pool(scenario)


@pytest.mark.parametrize("limit", ["SECONDS_IDLE", "MOST_MEMORY_IDLE"])
def test_a_process_is_used_again_until_it_is_long_idle_or_swollen(monkeypatch, limit):
    async def scenario(pool):
        pid = await pool.run(os.getpid)
        assert await pool.run(os.getpid) == pid
        monkeypatch.setattr(workers, limit, 0)
        await until(lambda: not psutil.pid_exists(pid))

    with_pool(scenario)


def test_a_job_fails_alone_however_it_fails():
    async def scenario(pool):
        with pytest.raises(ValueError, match="invalid literal"):
            await pool.run(int, "x")
        with pytest.raises(Busy, match="has been replaced"):
            await pool.run(os._exit, 1)
        with pytest.raises(Exception, match="local object"):
            await pool.run(lambda: None)
        assert await pool.run(abs, -1) == 1

    with_pool(scenario)


def test_one_address_cannot_fill_a_lane_and_a_full_lane_refuses_only_its_own(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "MOST_JOBS_AN_ADDRESS", 1)
    monkeypatch.setattr(workers, "MOST_JOBS_A_LANE", 2)

    async def scenario(pool):
        wait = partial(pool.run, jobs.wait_while, tmp_path / "file")
        senders = ["flood", "flood", "club", "another"]
        sent = [asyncio.create_task(send_from(address, wait())) for address in senders]
        assert await pool.run(abs, -1, lane=QUICK) == 1
        assert [each.done() and each.exception().code for each in sent] == [
            *(False, "server-busy", False, "server-busy")
        ]

    with_pool(scenario)
