"""How long does it take to measure a turn in which every gun fires, and how does that grow?

    python -m benchmarks.measuring

Pairs of King George Vs lie on a lattice, so the density is the same at each size. What is timed
is all that follows the last captain's arrows: measuring, damage, and the check for an ending.
"""

import math
import statistics
import sys
import time
from functools import reduce
from random import Random

from weathergage.pratt import game
from weathergage.pratt.battle import Battle
from weathergage.pratt.geometry import bearing_of
from weathergage.pratt.muster import muster
from weathergage.pratt.opening import open_battle
from weathergage.pratt.referee import carry_out
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.scenario import MOST_SHIPS_WRITTEN, Scenario, Settings

SHIPS_A_SIDE = 60
SPACING = 20  # inches between neighbours
MOST_MILLISECONDS = 50
MOST_GROWTH = 15
ROUNDS = 15


def ready_to_measure(ships_a_side: int) -> Battle:
    rng, rules = Random(1), rule_book()
    across = math.ceil(math.sqrt(ships_a_side))
    ships = [
        {
            "name": f"{side} {number}",
            "ship": "King George V",
            "side": side,
            "x": SPACING * (1 + 2 * (number % across) + (side == "red")),
            "y": SPACING * (1 + number // across),
            "heading": rng.uniform(0, 360),
        }
        for number in range(ships_a_side)
        for side in ("blue", "red")
    ]
    floor = [SPACING * (2 * across + 1), SPACING * (across + 1)]
    mustered = muster(Scenario(floor=floor, ships=ships), rules, {}, MOST_SHIPS_WRITTEN)
    battle = game.set_up(open_battle(mustered, Settings(), rng))
    battle = reduce(game.evolve, carry_out(battle, rng), battle)
    arrows = {name: ladders(battle, name) for name in battle.ships}
    return game.evolve(battle, {"type": "ordered", "seat": "blue", "ships": arrows})


def ladders(battle: Battle, name: str) -> list[dict]:
    """Both batteries, long on her opposite number."""
    side, number = name.split()
    own = battle.ships[name].pose.centre
    enemy = battle.ships[f"{'red' if side == 'blue' else 'blue'} {number}"].pose.centre
    arrow = {"bearing": bearing_of(enemy, own), "range": min(math.dist(own, enemy) + 6, 34)}
    return [{**arrow, "battery": 0}, {**arrow, "battery": 1, "interval": 0.5}]


def measure(battle: Battle) -> tuple[float, int, int]:
    """Milliseconds of CPU, shells and hits."""
    started = time.process_time()
    events = carry_out(battle, Random(1))
    reduce(game.evolve, events, battle)
    taken = (time.process_time() - started) * 1000
    shells = [shell for salvo in events[0]["salvos"] for shell in salvo["shells"]]
    return taken, len(shells), sum(shell["hit"] is not None for shell in shells)


def main() -> None:
    sizes = (SHIPS_A_SIDE, 10 * SHIPS_A_SIDE)
    battles = [ready_to_measure(size) for size in sizes]
    rounds = [[measure(battle) for battle in battles] for _ in range(ROUNDS)]
    medians = []
    for size, runs in zip(sizes, zip(*rounds, strict=True), strict=True):
        medians.append(statistics.median(taken for taken, _, _ in runs))
        _, shells, hits = runs[0]
        print(f"{size} ships a side: {shells:,} shells, {hits:,} hits, {medians[-1]:.1f} ms")
    growth = medians[1] / medians[0]
    print(f"Ten times the ships take {growth:.1f} times as long.")
    if medians[0] >= MOST_MILLISECONDS or growth > MOST_GROWTH:
        sys.exit(f"The aim is under {MOST_MILLISECONDS} ms, and at most {MOST_GROWTH} times.")


if __name__ == "__main__":
    main()
