"""Find the mixture that the admiral hides from in a variant, and write it into the package.

    python -m scripts.self_play classic

In each round fleets are drawn from the mixture, and sunk by an admiral that has partly learnt it.
Traits that cost it shots gain weight, but never so far that a simpler player finds the fleets
easier than random ones. It takes about a quarter of an hour. Check it with `benchmarks.admiral`.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.admiral.games import count_shots
from benchmarks.admiral.rivals import RIVALS
from benchmarks.admiral.sparring import spar, study_mixture
from weathergage.battleships.fleet import Fleet
from weathergage.battleships.players import Aim, aim_of
from weathergage.battleships.players.hiding import MIXTURES, Mixture, draw_from, name_traits
from weathergage.battleships.solver.chart import Counts
from weathergage.battleships.variants import VARIANTS, Variant

ROUNDS, FLEETS = 8, 3_000
ROUNDS_KEPT = 3
"""The last rounds circle about the answer, so their mean is taken."""
STEP = 0.2
"""What a trait's logarithm gains in a round, for each shot that the trait costs."""
PULL = 0.5
"""Back towards random, in shots for each unit of a logarithm."""
PLACES_LEARNT, PAIRS_LEARNT = 0.35, 0.16
"""The powers of the weights that it goes by. At 1, the mixture gains too little on anybody else."""
SLACK = 0.2
"""The shots that a simpler player may save."""
DOUBT = 20.0
"""Ridge regression's penalty, which keeps a rare trait from gaining by luck."""

SIMPLER = (aim_of("commander"), RIVALS["border-first"])


def train_mixture(variant: Variant, rng: Random) -> Mixture:
    mixture: Mixture = {}
    fleets = [draw_from(mixture, variant, rng) for _ in range(FLEETS)]
    traits = sorted({trait for fleet in fleets for trait in count_traits(variant, fleet)})
    logarithms = [np.zeros(len(traits))]
    tables: list[Counts] = []
    simpler_shots: list[list[int]] = [[] for _ in SIMPLER]
    for number in range(1, ROUNDS + 1):
        counts = [count_traits(variant, fleet) for fleet in fleets]
        tables.append(table := np.array([[its[trait] for trait in traits] for its in counts]))
        places, pairs = study_mixture(variant, mixture)
        shots = sink_all(variant, fleets, spar(places**PLACES_LEARNT, pairs**PAIRS_LEARNT), rng)
        for player, so_far in zip(SIMPLER, simpler_shots, strict=True):
            so_far += sink_all(variant, fleets, player, rng)
        means = [np.mean(each[-FLEETS:]) for each in (shots, *simpler_shots)]
        print(f"Round {number}:", *(f"{mean:.2f}" for mean in means), flush=True)

        step = STEP * (price_traits(table, shots) - PULL * logarithms[-1])
        prices = [price_traits(np.vstack(tables), so_far) for so_far in simpler_shots]
        logarithms.append(logarithms[-1] + hold_back(step, prices, table, tables[0]))
        mixture = write_mixture(traits, logarithms[-1])
        fleets = [draw_from(mixture, variant, rng) for _ in range(FLEETS)]
    return write_mixture(traits, np.mean(logarithms[-ROUNDS_KEPT:], axis=0))


def write_mixture(traits: Sequence[str], logarithms: Counts) -> Mixture:
    return dict(zip(traits, np.exp(logarithms).round(2).tolist(), strict=True))


def count_traits(variant: Variant, fleet: Fleet) -> Counter[str]:
    runs = list(fleet.values())
    named = (name_traits(variant.grid, run, runs[:ship]) for ship, run in enumerate(runs))
    return Counter(trait for hers in named for trait in hers)


def sink_all(variant: Variant, fleets: Iterable[Fleet], player: Aim, rng: Random) -> list[int]:
    return [count_shots(variant, fleet, player, rng) for fleet in fleets]


def price_traits(table: Counts, shots: Sequence[int]) -> Counts:
    """The shots that each trait adds to a game. The table has a row of traits for each fleet."""
    centred = table - table.mean(axis=0)
    doubt = DOUBT * np.eye(table.shape[1])
    return np.linalg.solve(centred.T @ centred + doubt, centred.T @ shots)


def hold_back(step: Counts, prices: Sequence[Counts], table: Counts, usual: Counts) -> Counts:
    """Bend a step until it leaves each simpler player no more than the slack."""
    drift, response = table.mean(axis=0) - usual.mean(axis=0), np.cov(table.T)
    for price in 20 * list(prices):
        saved = -price @ (drift + response @ step)
        step = step + price * max(0, saved - SLACK) / (price @ response @ price)
    return step


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("variant", choices=VARIANTS)
    name = parser.parse_args().variant
    print("Mean shots of the admiral, the commander, and one who searches the border first")
    mixture = train_mixture(VARIANTS[name], Random(name))
    mixtures = json.loads(MIXTURES.read_bytes()) | {name: mixture}
    Path(str(MIXTURES)).write_text(json.dumps(mixtures, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
