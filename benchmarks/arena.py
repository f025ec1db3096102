"""Do two Dask workers play nearly twice the games a second of one?

    python -m benchmarks.arena [--games 200] [--bot NAME_OR_COMMAND --bot ...]

It needs two quiet cores. The same tournament is played on a cluster of each size in turn. The time
includes starting the bots, but not the cluster. By default an example bot plays the cadet.
"""

import argparse
import shlex
import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from weathergage.arena.cluster import local_cluster, play_on
from weathergage.arena.plan import Plan
from weathergage.arena.program import TimeLimits

EXAMPLE = shlex.join([sys.executable, str(Path(__file__).parents[1] / "examples/bots/hunter.py")])
ROUNDS = 3
LEAST_GAIN = 1.6


def games_a_second(scheduler: str, plan: Plan) -> float:
    started = time.perf_counter()
    games = sum(1 for _ in play_on(scheduler, plan, list(plan.heats())))
    return games / (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--bot", action="append")
    options = parser.parse_args()
    bots = tuple(options.bot or [EXAMPLE, "cadet"])
    plan = Plan("battleships", {}, bots, options.games, seed=1, limits=TimeLimits(60, 60))
    gains = []
    with local_cluster(1) as one, local_cluster(2) as two:
        for scheduler in (one, two):
            games_a_second(scheduler, replace(plan, games=8))  # The workers import the games.
        for _ in range(ROUNDS):
            alone, together = games_a_second(one, plan), games_a_second(two, plan)
            gains.append(together / alone)
            print(f"One worker: {alone:.1f} games a second. Two: {together:.1f}.")
    print(f"Two workers play {statistics.median(gains):.2f} times the games of one (the median).")
    if statistics.median(gains) < LEAST_GAIN:
        sys.exit(f"The aim is {LEAST_GAIN} times.")


if __name__ == "__main__":
    main()
