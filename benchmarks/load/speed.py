"""Actions for each second of a server's CPU, against the first release's, turn and turn about."""

import argparse
import asyncio
import gc
import statistics
import sys
import tempfile
from pathlib import Path

import psutil
import uvloop

from benchmarks.load.driving import SERVE, Load, allow_many_sockets, flat_out, serving
from tests.support.history import FIRST_RELEASE, check_out

AIM = 1.5
ROUNDS = 9
SHOTS_A_ROUND = 10  # In each game. Nine rounds are as long as a game usually is.
LONGEST_RUN = 900


def cpu_seconds(server: psutil.Process) -> float:
    family = [server, *server.children(recursive=True)]
    return sum(sum(process.cpu_times()[:2]) for process in family)


async def play_round(load: Load, server: psutil.Process) -> float:
    shots, before = SHOTS_A_ROUND * len(load.duels), cpu_seconds(server)
    await flat_out(load.port, shots, load.shoot)
    return shots / (cpu_seconds(server) - before)


async def compare(games: int, *servers: tuple[int, psutil.Process]) -> float:
    loads = [(Load(port), server) for port, server in servers]
    for load, _ in loads:
        await flat_out(load.port, games, load.start_one)
    gc.freeze()
    rounds = [[await play_round(*each) for each in loads] for _ in range(ROUNDS)]
    now, released = map(statistics.harmonic_mean, zip(*rounds, strict=True))
    ratios = ", ".join(f"{ours / theirs:.2f}" for ours, theirs in rounds)
    print(f"{games:,} games on {2 * games:,} sockets. Actions for each second of CPU:")
    print(f"{now:,.0f} now, and {released:,.0f} at {FIRST_RELEASE}")
    print(f"{now / released:.2f} times, against an aim of {AIM} (rounds: {ratios})")
    return now / released


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        released_source = check_out(FIRST_RELEASE, Path(folder, "released"))
        with (
            serving(*SERVE, f"sqlite:///{folder}/now.db") as now,
            serving(*SERVE, f"sqlite:///{folder}/released.db", env=released_source) as released,
        ):
            ratio = uvloop.run(asyncio.wait_for(compare(games, now, released), LONGEST_RUN))
    sys.exit(ratio < AIM)


if __name__ == "__main__":
    main()
