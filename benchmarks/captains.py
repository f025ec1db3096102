"""Does each computer captain beat the one below, and is the admiral hard to hit?

    python -m benchmarks.captains [--battles 200] [--aiming by-eye] [--rules hall] [--seed N]

Every line is a series of duels, with the sides taken in turn. The captains were tuned on seeds
under 2,000,000. One opponent comes from the repository's history, so this needs a full clone.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, product
from typing import get_args

from benchmarks.battles import Series, fight_series, share_hit
from benchmarks.rivals import S_TURNS, Reckoner, plain_admiral, with_s_turns
from weathergage.game import Json, Player
from weathergage.pratt.captains import LEVELS
from weathergage.pratt.rulebook import read_overrides
from weathergage.pratt.scenario import Aiming

FEWEST_TURNS, MOST_TURNS = 6, 14
FEWEST_HITS, MOST_HITS = 0.15, 0.45
WINS_OVER_THE_LEVEL_BELOW = 0.7
WINS_OVER_A_WEAVER = 0.65
MOST_HITS_BY_RECKONING = 0.25

WIDE_LADDER = 1
INTERVALS = (0, 0.4, WIDE_LADDER)


@dataclass(frozen=True)
class Trials:
    """Each trial prints its series, and yields a sentence for every aim that was missed."""

    settings: Json
    seeds: range

    def between_admirals(self) -> Iterator[str]:
        series = self._fight("admiral", "admiral", lambda: LEVELS["admiral"])
        hits = share_hit(series.shells_fired + series.shells_faced)
        if not FEWEST_TURNS <= series.median_turns <= MOST_TURNS:
            yield f"Duels between admirals take {series.median_turns:g} turns."
        if not FEWEST_HITS <= hits <= MOST_HITS:
            yield f"Between admirals, {hits:.0%} of shells hit."

    def between_levels(self) -> Iterator[str]:
        for worse, better in pairwise(LEVELS):
            series = self._fight(better, worse, partial(LEVELS.__getitem__, worse))
            if series.share_won < WINS_OVER_THE_LEVEL_BELOW:
                yield f"The {better} wins only {series.share_won:.0%} against the {worse}."

    def against_weavers(self) -> Iterator[str]:
        plain = plain_admiral()
        for kind, s_turn in S_TURNS.items():
            rival = f"a plain admiral with S-turns ({kind})"
            series = self._fight("admiral", rival, partial(with_s_turns, plain, s_turn))
            if series.share_won < WINS_OVER_A_WEAVER:
                yield f"The admiral wins only {series.share_won:.0%} against {rival}."

    def against_reckoners(self) -> Iterator[str]:
        for learns, interval in product((False, True), INTERVALS):
            given = "after each hit" if learns else "once"
            rival = f"a reckoner given the range {given} (interval {interval})"
            series = self._fight("admiral", rival, partial(Reckoner, interval, learns), plain=True)
            hits = share_hit(series.shells_faced)
            # Six shells an inch apart span every S-turn, so that one hits, and is given the range,
            # nearly every turn. It shows what weaving cannot prevent, and is not judged.
            if hits > MOST_HITS_BY_RECKONING and not (learns and interval == WIDE_LADDER):
                yield f"The admiral is hit by {hits:.0%} of the shells of {rival}."

    def _fight(
        self, level: str, rival: str, new_rival: Callable[[], Player], plain: bool = False
    ) -> Series:
        series = fight_series(self.settings, LEVELS[level], new_rival, self.seeds, plain)
        print(f"{level} against {rival}:\n  {series}", flush=True)
        return series


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--aiming", choices=get_args(Aiming), default="assisted")
    parser.add_argument("--rules", type=read_overrides)
    parser.add_argument("--seed", type=int, default=2_000_000)
    options = parser.parse_args()
    settings = {"scenario": "duel", "aiming": options.aiming, "rules": options.rules}
    trials = Trials(settings, range(options.seed, options.seed + options.battles))
    if faults := [
        *trials.between_admirals(),
        *trials.between_levels(),
        *trials.against_weavers(),
        *trials.against_reckoners(),
    ]:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
