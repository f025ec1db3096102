"""Runs each measurement in turn, against an empty database, and prints its figures."""

import argparse
import asyncio
import gc
import statistics
import tempfile
from contextlib import closing

import psutil
import uvloop
from sqlalchemy import func, literal, select

from benchmarks.load.driving import SERVE, Load, allow_many_sockets, flat_out, serving
from benchmarks.load.games import keep_an_admiral_thinking
from weathergage.tables.store.database import Database
from weathergage.tables.store.schema import entries

ROUNDS = 5
ADMIRALS = 20
GENTLE_RATE = 100
LONGEST_RUN = 900


def spread(delays: list[float]) -> str:
    worst = statistics.quantiles(delays, n=100)[-1]
    return f"median {statistics.median(delays):.1f} ms, 99% within {worst:.1f} ms"


def megabytes(server: psutil.Process) -> str:
    own = server.memory_info().rss
    workers = sum(child.memory_info().rss for child in server.children(recursive=True))
    return (
        f"{(own + workers) / 1e6:.0f} MB resident, of which {workers / 1e6:.0f} in other processes"
    )


def store_ten_times_as_many(url: str) -> int:
    """Copy every game nine times, under ids that are spread through the index as real ones are."""
    with closing(Database.open(url)) as database:
        for copy in range(1, 10):
            copies = select(entries.c.game_id + literal(str(copy)), *list(entries.c)[1:])
            copies = copies.where(func.length(entries.c.game_id) == 16)
            with database.writing() as connection:
                if database.shared:
                    connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
                connection.execute(entries.insert().from_select(entries.c.keys(), copies))
        with database.reading() as connection:
            return connection.scalar(select(func.count()).where(entries.c.version == 0)) or 0


async def measure(url: str, games: int, port: int, server: psutil.Process, empty: int) -> None:
    load = Load(port)
    await flat_out(port, games, load.start_one)
    gc.freeze()  # The load's own pauses are not the server's.
    gc.disable()
    print(f"{games:,} games on {2 * games:,} sockets: {megabytes(server)}")

    # In alternating rounds, so that both rates meet the same machine.
    rates = [
        (
            await flat_out(empty, 20 * games, lambda line: line.post("/empty")),
            await flat_out(port, 6 * games, load.shoot),
        )
        for _ in range(ROUNDS)
    ]
    bare, top = map(statistics.median, zip(*rates, strict=True))
    ratios = ", ".join(f"{ours / theirs:.3f}" for theirs, ours in rates)
    print(f"Empty route {bare:,.0f}/s, actions {top:,.0f}/s: {top / bare:.3f} (rounds: {ratios})")
    print(f"At half that rate, shot to opponent: {spread(await load.paced(top / 2, 20))}")
    shots = statistics.mean(duel.shots for duel in load.duels)
    print(f"After {shots:.0f} shots a game: {megabytes(server)}")

    print(f"At {GENTLE_RATE}/s, {games:,} stored: {spread(await load.paced(GENTLE_RATE, 10))}")
    stored = await asyncio.to_thread(store_ten_times_as_many, url)
    await load.paced(GENTLE_RATE, 5)  # The database tidies up after so large a write.
    print(f"At {GENTLE_RATE}/s, {stored:,} stored: {spread(await load.paced(GENTLE_RATE, 10))}")

    moves: list[float] = []
    admirals = [asyncio.create_task(keep_an_admiral_thinking(port, moves)) for _ in range(ADMIRALS)]
    delays = await load.paced(GENTLE_RATE, 20)
    for admiral in admirals:
        if not admiral.cancel():
            admiral.result()
    print(f"While {ADMIRALS} admirals make {len(moves):,} moves: {spread(delays)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="an empty database; by default, SQLite")
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        url = options.database or f"sqlite:///{folder}/load.db"
        with (
            serving(*SERVE, url) as (port, server),
            serving("benchmarks.load.empty") as (empty, _),
        ):
            uvloop.run(
                asyncio.wait_for(measure(url, options.games, port, server, empty), LONGEST_RUN)
            )


if __name__ == "__main__":
    main()
