"""Can one sender spoil other people's games?

    python -m benchmarks.strain [--no-rate-limit] [CASE ...]

Each case has a new server, which is killed if it and its workers take over 1 GB. The case is sent
by another process from 127.0.0.2, while this one plays Battleships and Pratt's duel at 30 moves a
second. A move's delay runs from when it was due until both players have heard of it.

`turns` has no small games: it gives the server's CPU for a turn with 24 captains on sockets.
"""

import argparse
import asyncio
import math
import multiprocessing
import os
import sys
import time
from collections.abc import Collection, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import httpx

from benchmarks.load.driving import allow_many_sockets
from benchmarks.strain.bystanders import Timetable, plan_quick_routes, plan_small_games
from benchmarks.strain.cases import CASES, WITH_QUICK_ROUTES, play_case
from benchmarks.strain.rig import CAP, Rig, capped_server
from benchmarks.strain.sender import send
from benchmarks.strain.turns import MOST_SECONDS, time_turns

MOST_MILLISECONDS = 100  # For 99% of moves.
MOST_FOR_A_QUICK_ROUTE = 2000
MOST_LOGGED = 10_000  # Bytes.
NICENESS = 5  # A real sender would not share the server's processors.
ROW = "{:<22}{:>7}{:>8}{:>8}{:>8}{:>8}{:>9}{:>8}"


def describe(name: str, timetables: Collection[Timetable], *more: str) -> tuple[float, int]:
    """Print a row. Returns its 99th percentile and its failures."""
    delays = sorted(delay for each in timetables for delay in each.delays) or [math.inf]
    failures = [failure for each in timetables for failure in each.failures]
    figures = [delays[math.ceil(share * len(delays)) - 1] for share in (0.5, 0.99, 1)]
    shown = (f"{figure:,.0f}" for figure in figures)
    print(ROW.format(name, len(delays), *shown, len(failures), *more or ("", "")), *failures[:1])
    return figures[1], len(failures)


async def stand_by(name: str, rig: Rig, elsewhere: ProcessPoolExecutor) -> list[str]:
    """Run a case beside the small games. Returns the aims that it missed."""
    port, loop = rig.address.port, asyncio.get_running_loop()
    url = f"http://127.0.0.1:{port}"
    async with httpx.AsyncClient(base_url=url, timeout=None, trust_env=False) as api:
        games = plan_small_games(port)
        routes = plan_quick_routes(port, api) if name in WITH_QUICK_ROUTES else {}
        for timetable in (timetables := [*games.values(), *routes.values()]):
            await timetable.work()  # The server has been in use before the case begins.
        ending: asyncio.Future[float] = loop.create_future()
        keeping = asyncio.gather(*(timetable.keep(ending) for timetable in timetables))
        case = partial(play_case, name)
        outcome, is_sound = await loop.run_in_executor(elsewhere, send, rig.address, case)
        ending.set_result(time.perf_counter())
        await keeping
    logged = rig.log.stat().st_size
    delay, failures = describe(name, games.values(), f"{rig.peak / 1e6:,.0f}", f"{logged:,}")
    aims = {
        "the small games' delay": delay < MOST_MILLISECONDS,
        "a move failed": not failures,
        "memory": rig.peak <= CAP,
        "the operator's log": logged <= MOST_LOGGED,
        "the case itself": is_sound,
    }
    for route, timetable in routes.items():
        delay, failures = describe(f"  {route}", [timetable])
        aims[route] = delay < MOST_FOR_A_QUICK_ROUTE and not failures
    print(f"  {outcome}", flush=True)
    if not is_sound or logged > MOST_LOGGED:
        print(rig.log.read_text()[-2000:], file=sys.stderr)
    return [f"{name}: {aim}" for aim, is_met in aims.items() if not is_met]


def show_turns(rig: Rig) -> Iterator[str]:
    """Yields the aims that are missed."""
    for ships, most in MOST_SECONDS.items():
        for sockets, cost in send(rig.address, partial(time_turns, ships=ships)).items():
            print(
                f"A turn of {ships} ships, {sockets}: {cost.seconds:.2f} s of CPU"
                f" (the aim is {most} s), {cost.pushed / 1e6:,.0f} MB pushed"
            )
            if cost.seconds > most:
                yield f"a turn of {ships} ships, {sockets}"


def main() -> None:
    known = [*CASES, "turns"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strain")
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(known))
    parser.add_argument("--no-rate-limit", action="store_true", help="as the server's own flag")
    asked = parser.parse_args()
    if unknown := [name for name in asked.cases if name not in known]:
        parser.error(f"There is no case {unknown[0]}. Choose from {', '.join(known)}.")
    allow_many_sockets()
    missed: list[str] = []
    print(
        ROW.format("Delays in ms", "moves", "median", "99%", "worst", "failed", "peak MB", "log B")
    )
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, os.nice, (NICENESS,)) as elsewhere:
        for name in asked.cases or known:
            with capped_server(rate_limit=not asked.no_rate_limit) as rig:
                if name == "turns":
                    missed += show_turns(rig)
                else:
                    missed += asyncio.run(stand_by(name, rig, elsewhere))
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
