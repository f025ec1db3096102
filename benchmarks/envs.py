"""How many steps do the Battleships environments take in a second of CPU, beside POPGym's?

    pip install popgym
    python -m benchmarks.envs

Every game fires at its squares in a random order, with no repeats. The orders are drawn before
the clock starts, alike for all, so no policy is timed. Resets, with their new fleets, and fresh
observations are. A step that only resets a batched game is timed, but not counted.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import gymnasium
import numpy as np
from numpy.typing import NDArray
from popgym.envs.battleship import Battleship

from weathergage.battleships.variants import VARIANTS
from weathergage.envs import battleships_env

GAMES = 1024
ROUNDS = 5
LEAST_RATIO = 50
POPGYM, BATCHED = "POPGym's Battleship", f"Battleships-v0, {GAMES:,} games of"

Run = Callable[[], int]
"""Plays for a fraction of a second, and returns the steps taken."""


def shuffle_squares(games: int, size: int = 10) -> NDArray[np.int64]:
    return np.random.default_rng(1).permuted(np.tile(np.arange(size**2), (games, 1)), axis=1)


def play_singly(env: gymnasium.Env, orders: list[list]) -> int:
    steps = 0
    for order in orders:
        env.reset()
        for action in order:
            _, _, terminated, truncated, _ = env.step(action)
            steps += 1
            if terminated or truncated:
                break
    return steps


def play_batched(env: gymnasium.vector.VectorEnv, orders: NDArray[np.int64]) -> int:
    """Each game goes round and round its order, so no square comes twice between resets."""
    env.reset()
    steps = ended = 0
    for step in range(1_000):
        _, _, terminated, _, _ = env.step(orders[step % len(orders)])
        steps += GAMES - ended
        ended = np.count_nonzero(terminated)
    return steps


def play_both_sides(orders: list[list[int]]) -> int:
    env, steps = battleships_env(), 0
    for order in orders:
        env.reset()
        squares = {"blue": iter(order), "red": reversed(order)}
        for agent in env.agent_iter():
            _, _, over, _, _ = env.last()
            env.step(None if over else next(squares[agent]))
            steps += not over
    return steps


def prepare_runs() -> dict[str, Run]:
    orders = shuffle_squares(500).tolist()
    pairs = [[divmod(square, 10) for square in order] for order in orders]
    single = gymnasium.make("weathergage.envs:Battleships-v0")
    runs: dict[str, Run] = {
        POPGYM: partial(play_singly, Battleship(10, [5, 4, 3, 3, 2]), pairs),
        "battleships_env": partial(play_both_sides, orders[:20]),
        "Battleships-v0": partial(play_singly, single, orders[:100]),
    }
    for name, variant in VARIANTS.items():
        env = gymnasium.make_vec("weathergage.envs:Battleships-v0", GAMES, variant=name)
        by_step = shuffle_squares(GAMES, variant.size).T.copy()
        runs[f"{BATCHED} {name}"] = partial(play_batched, env, by_step)
    return runs


def measure(run: Run) -> float:
    started = time.process_time()
    return run() / (time.process_time() - started)


def main() -> None:
    runs = prepare_runs()
    runs["Battleships-v0"]()  # Compiles.
    rounds = [{name: measure(run) for name, run in runs.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(each[name] for each in rounds) for name in runs}
    for name, rate in rates.items():
        print(f"{name:44} {rate:12,.0f} steps a CPU second {rate / rates[POPGYM]:8.2f} times")
    if rates[f"{BATCHED} classic"] < LEAST_RATIO * rates[POPGYM]:
        sys.exit(f"The aim is at least {LEAST_RATIO} times POPGym's, for classic.")


if __name__ == "__main__":
    main()
