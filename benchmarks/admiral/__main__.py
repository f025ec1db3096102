"""How many shots does a computer player need to sink a fleet, and how long does it think?

    python -m benchmarks.admiral --games 40000
    python -m benchmarks.admiral --games 2000 --fleets smallest-at-border --level released

Game N draws its fleet and its player's choices from the seed "trial N", which was not used in
tuning. `released` is the admiral of the first release, so it needs a full clone.
"""

import argparse
import statistics
import time
from itertools import pairwise
from random import Random

from benchmarks.admiral.games import describe_mean, sink
from benchmarks.admiral.rivals import SHOOTERS, find_shooter
from benchmarks.admiral.tricks import TRICKS, WAYS, draw_fleet
from weathergage.battleships.fleet import Fleet
from weathergage.battleships.variants import VARIANTS, Variant

REPORT_EVERY = 2_000


def report(lengths: list[int], seconds: list[float]) -> str:
    slow = statistics.quantiles(seconds, n=100)[-1]
    return (
        f"{len(lengths):,} games: {describe_mean(lengths)} shots. "
        f"CPU for a move: mean {1000 * statistics.fmean(seconds):.2f} ms, "
        f"99th percentile {1000 * slow:.1f} ms, longest {1000 * max(seconds):.0f} ms."
    )


def report_tricks(variant: Variant, fleets: list[Fleet], lengths: list[int]) -> None:
    """Random fleets that happen to have a trick are a fair sample of that trick."""
    by_size = [sorted(fleet.values(), key=int.bit_count) for fleet in fleets]
    for name, has_trick in TRICKS.items():
        games = zip(by_size, lengths, strict=True)
        its = [length for ships, length in games if has_trick(variant.grid, ships)]
        if len(its) > 1:
            print(f"  {name}, {len(its):,} of them: {describe_mean(its)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--level", choices=SHOOTERS, default="admiral")
    parser.add_argument("--variant", choices=VARIANTS, default="classic")
    parser.add_argument("--fleets", choices=WAYS, default="random")
    parser.add_argument("--seed", default="trial", help="Use any other for tuning.")
    options = parser.parse_args()
    if options.games < 2:
        parser.error("a standard error needs at least two games")

    variant, aim = VARIANTS[options.variant], find_shooter(options.level)
    fleets, lengths, seconds = [], [], []
    for game in range(1, options.games + 1):
        rng = Random(f"{options.seed} {game}")
        fleets.append(draw_fleet(variant, options.fleets, rng))
        times = [time.process_time()]
        times += (time.process_time() for _ in sink(variant, fleets[-1], aim, rng))
        lengths.append(len(times) - 1)
        seconds += (end - start for start, end in pairwise(times))
        if game % REPORT_EVERY == 0 or game == options.games:
            print(report(lengths, seconds), flush=True)
    if options.fleets == "random":
        report_tricks(variant, fleets, lengths)


if __name__ == "__main__":
    main()
