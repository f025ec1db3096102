"""Does `choose_shot` play as well with one seed throughout a game as with a new one for each shot?

    python -m benchmarks.admiral.seeds [--games 4000] [--level commander] [--released]

Each fleet is sunk both ways, from the same first seed. `--released` needs a full clone.
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import count, repeat
from random import Random

from benchmarks.admiral.games import count_shots, describe_mean
from benchmarks.released import import_released
from weathergage import battleships
from weathergage.battleships.fleet import random_fleet
from weathergage.battleships.grid import Square
from weathergage.battleships.players import LEVELS, Aim
from weathergage.battleships.state import Shot
from weathergage.battleships.variants import CLASSIC, Variant


def ask(choose_shot: Callable[..., str], level: str, seeds: Iterator[int]) -> Aim:
    def aim(variant: Variant, shots: list[Shot], count: int, rng: Random) -> list[Square]:
        calls = (f"{shot['square']} {shot['result']} {shot.get('ship', '')}" for shot in shots)
        return [variant.grid.square(choose_shot(", ".join(calls), level, next(seeds)))]

    return aim


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=4_000)
    parser.add_argument("--level", choices=LEVELS, default="admiral")
    parser.add_argument("--released", action="store_true", help="Ask the first release.")
    options = parser.parse_args()
    choose_shot = (import_released("battleships") if options.released else battleships).choose_shot

    one, many = [], []
    for game in range(options.games):
        rng = Random(f"trial {game}")
        fleet, first = random_fleet(CLASSIC, rng), rng.getrandbits(31)
        for shots, seeds in ((one, repeat(first)), (many, count(first))):
            shots.append(count_shots(CLASSIC, fleet, ask(choose_shot, options.level, seeds), rng))
    more = [a - b for a, b in zip(one, many, strict=True)]
    print(f"One seed: {describe_mean(one)} shots. A new one for each shot: {describe_mean(many)}.")
    print(f"Fleet for fleet, one seed takes {describe_mean(more, '+.2f')} more.")


if __name__ == "__main__":
    main()
