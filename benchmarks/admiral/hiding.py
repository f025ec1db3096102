"""Is there a player who finds the admiral's fleets easier to sink than random ones?

    python -m benchmarks.admiral.hiding [--games 5000] [--variant NAME]

A learner studies a hundred of the admiral's fleets, and is replaced by another after every hundred
games. The same learner fires at both kinds of fleet.
"""

import argparse
import sys
from collections.abc import Callable
from random import Random
from statistics import fmean

from benchmarks.admiral.games import count_shots, describe_mean
from benchmarks.admiral.rivals import find_shooter
from benchmarks.admiral.sparring import learn_lies, learn_squares, spar, study_mixture
from weathergage.battleships.fleet import random_fleet
from weathergage.battleships.players import Aim
from weathergage.battleships.players.hiding import find_mixture, hide_fleet
from weathergage.battleships.solver.chart import Counts
from weathergage.battleships.variants import VARIANTS, Variant

STUDIED = 100
MOST_SAVED = 0.5


def compare(
    variant: Variant, summon: Callable[[], Aim], games: int, rng: Random
) -> list[list[int]]:
    """The shots for the admiral's fleets, and for random ones."""
    shots: list[list[int]] = [[], []]
    for game in range(games):
        if game % STUDIED == 0:
            aim = summon()
        for its, draw in zip(shots, (hide_fleet, random_fleet), strict=True):
            its.append(count_shots(variant, draw(variant, rng), aim, rng))
    return shots


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=5_000)
    parser.add_argument("--variant", choices=VARIANTS, default="classic")
    options = parser.parse_args()
    variant, rng = VARIANTS[options.variant], Random("trial")
    usual = [random_fleet(variant, rng) for _ in range(options.games)]

    def train(learn: Callable[..., Counts]) -> Aim:
        return spar(learn(variant, [hide_fleet(variant, rng) for _ in range(STUDIED)], usual))

    players: dict[str, Callable[[], Aim]] = {
        "The commander": lambda: find_shooter("commander"),
        "The border first, on one colour": lambda: find_shooter("border-first"),
        "The border first, every square": lambda: find_shooter("whole-border-first"),
        "A learner of squares": lambda: train(learn_squares),
        "A learner of how each ship lies": lambda: train(learn_lies),
    }
    print("Shots to sink the admiral's fleets, and random ones")
    saved = []
    for name, summon in players.items():
        hidden, random = compare(variant, summon, options.games, rng)
        print(f"{name}: {describe_mean(hidden)}, {describe_mean(random)}", flush=True)
        saved.append(fmean(random) - fmean(hidden))
    told = spar(*study_mixture(variant, find_mixture(variant)))
    shots = [count_shots(variant, hide_fleet(variant, rng), told, rng) for _ in usual]
    print(f"One who is told the whole mixture: {describe_mean(shots)}")
    if max(saved) > MOST_SAVED:
        sys.exit(f"The aim is that nobody saves over {MOST_SAVED} shots.")


if __name__ == "__main__":
    main()
