"""The odds of a position (B9), or the first shot that makes it impossible."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from weathergage.battleships.evidence import gather
from weathergage.battleships.notation import read_shots, write_shot
from weathergage.battleships.solver.census import GLANCE, THOROUGH, Effort, take_census
from weathergage.battleships.solver.chart import chart_of
from weathergage.battleships.solver.smoothing import smooth
from weathergage.battleships.solver.warming import warm_up
from weathergage.battleships.state import Shot
from weathergage.battleships.variants import Variant, read_variant
from weathergage.game import Json, Refusal
from weathergage.messages import t


@dataclass(frozen=True)
class Odds:
    fleets: int
    """How many placings of the fleet would have given exactly these answers."""
    counts: dict[str, int]
    """For every square, how many of those placings cover it."""
    exact: bool
    """False when there were too many to count, and the figures are unbiased estimates."""
    margin: float = 0.0
    """How far an estimated chance may be out: 0.02 is two points of a percentage."""

    def chance(self, square: str) -> float:
        return self.counts[square] / self.fleets


def odds(shots: str = "", variant: str | Json = "classic") -> Odds:
    """The odds after shots such as `C7 miss, D4 hit, D5 sunk Patrol Boat`.

    Raises a `ValueError` that names the first shot which cannot be read, or is impossible.
    """
    rules = read_variant(variant)
    history = read_shots(rules, shots)
    warm_up()
    return find_odds(rules, history)


def find_odds(variant: Variant, shots: Sequence[Shot]) -> Odds:
    if found := try_odds(variant, shots, THOROUGH):
        return found
    refuse_if_impossible(variant, shots)
    raise Refusal(
        "too-crowded-to-count",
        t("The grid is too crowded to count its placings, or to find any by sampling."),
    )


def try_odds(variant: Variant, shots: Sequence[Shot], effort: Effort) -> Odds | None:
    """None if no fleet was found."""
    evidence = gather(variant, shots)
    fleets, by_place, exact, by_family = take_census(evidence, effort)
    if not fleets:
        return None
    if exact:
        counts, margin = chart_of(evidence.atlas).by_square(by_place).sum(axis=0), 0.0
    else:
        counts, margin = smooth(evidence, by_family)
    whole = [min(round(count), round(fleets)) for count in counts.tolist()]
    return Odds(round(fleets), dict(zip(variant.grid.names, whole, strict=True)), exact, margin)


def refuse_if_impossible(variant: Variant, shots: Sequence[Shot]) -> None:
    def is_impossible(length: int) -> bool:
        evidence = gather(variant, shots[:length])
        if take_census(evidence, GLANCE).fleets:
            return False
        census = take_census(evidence, THOROUGH)
        return census.exact and not census.fleets

    if is_impossible(len(shots)):
        number = bisect_left(range(len(shots)), True, key=is_impossible)
        raise Refusal(
            "impossible-shot",
            t(
                "Shot {number}, {shot}, is impossible: no placing of the fleet gives that answer "
                "and all those before it. One of them was miscalled.",
                number=number,
                shot=write_shot(variant, shots[number - 1]),
            ),
        )
