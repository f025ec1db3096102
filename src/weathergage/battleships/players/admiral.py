"""The admiral counts the odds, leans towards the smallest ship, and plays the ending out.

docs/odds.md explains each part, and `benchmarks.admiral` measures the whole.
"""

from functools import lru_cache
from random import Random

import numpy as np

from weathergage.battleships.evidence import Evidence, gather
from weathergage.battleships.grid import Square, each
from weathergage.battleships.players import habits, wariness
from weathergage.battleships.players.plans import draw_plan, weigh_waste
from weathergage.battleships.players.salvo import weigh_squares
from weathergage.battleships.solver.census import BRISK, Census, take_census
from weathergage.battleships.solver.chart import Counts, chart_of, flags
from weathergage.battleships.solver.warming import is_warm
from weathergage.battleships.state import Shot
from weathergage.battleships.variants import VARIANTS, Variant

OPENING_SLACK = (0.04, 0.005)
"""How far below the best each of the first shots may fall, so that no two games open alike."""
TIE = 1e-9

ENDGAME = 2_000
"""The most fleets to play out."""
FEWEST_TRIALS, MOST_TRIALS, FLEETS_IN_ALL_TRIALS = 4, 12, 1_000


def aim(variant: Variant, shots: list[Shot], count: int, rng: Random) -> list[Square]:
    evidence = gather(variant, shots)
    if variant.salvo:
        return _call_salvo(evidence, count, rng)
    nothing_sunk = len(evidence.afloat) == len(variant.lengths)
    well_trodden = nothing_sunk and variant.name in VARIANTS
    find = _opening_book if well_trodden and is_warm() else _find_best_squares
    return [rng.choice(find(evidence, variant.named_hits))]


def _call_salvo(evidence: Evidence, count: int, rng: Random) -> list[Square]:
    census = take_census(evidence, BRISK)
    by_place = _weigh_places(evidence, census) if census.fleets else census.by_place
    chosen: list[Square] = []
    left = evidence
    for _ in range(count):
        worth = weigh_squares(left, by_place, called=evidence.unshot & ~left.unshot)
        # Nothing is worth a shot if sampling found no fleet, or there are more shots than targets.
        best = _find_near_best(worth, left) if worth.any() else _find_likeliest_ship_by_ship(left)
        chosen.append(rng.choice(best))
        left = left.called(chosen[-1])
    return chosen


def _find_best_squares(evidence: Evidence, named_hits: bool) -> list[Square]:
    """Squares with nothing to choose between them."""
    chart, census = chart_of(evidence.atlas), take_census(evidence, BRISK)
    unshot = flags(evidence.unshot, chart.size**2)
    odds = chart.by_square(census.by_place) * unshot
    counts = odds.sum(axis=0)
    if not counts.any():  # Sampling found no fleet.
        return _find_likeliest_ship_by_ship(evidence)
    certain: list[Square] = np.flatnonzero(counts >= census.fleets * (1 - TIE)).tolist()
    if certain:
        return certain

    plan, by_place = draw_plan(evidence.atlas, odds), _weigh_places(evidence, census)
    odds = chart.by_square(by_place) * unshot
    ending = census.fleets <= ENDGAME and not _find_opening_slack(evidence) and is_warm()
    if ending and (best := _play_out(evidence, odds, (plan, np.ones_like(plan)), named_hits)):
        return best
    worth = (odds * plan).sum(axis=0) - weigh_waste(evidence.atlas, by_place)
    return _find_near_best(np.where(counts > 0, worth, -np.inf), evidence)


# The positions before the first sinking take longest to count, and come up in game after game.
_opening_book = lru_cache(maxsize=50_000)(_find_best_squares)


def _weigh_places(evidence: Evidence, census: Census) -> Counts:
    return wariness.weigh_places(evidence.atlas, habits.weigh_places(evidence, census, BRISK))


def _play_out(
    evidence: Evidence, odds: Counts, plans: tuple[Counts, ...], named_hits: bool
) -> list[Square]:
    """Of each plan's favourite squares, those that leave the fewest misses to come."""
    from weathergage.battleships.solver import exact

    fleets = exact.every_fleet(evidence, ENDGAME)
    if fleets is None:
        return []
    atlas = evidence.atlas
    weights = habits.weigh_fleets(atlas, fleets) * wariness.weigh_fleets(atlas, fleets)
    endgame = exact.Endgame(evidence, fleets, weights, named_hits)
    trials = min(MOST_TRIALS, max(FEWEST_TRIALS, FLEETS_IN_ALL_TRIALS // len(fleets)))
    tried: list[tuple[float, Square]] = []
    for plan in plans:
        worth = (odds * plan).sum(axis=0)
        favourites = np.argsort(-worth, kind="stable")[: min(trials, np.count_nonzero(worth))]
        tried += zip(endgame.misses(plan, favourites), favourites.tolist(), strict=True)
    fewest, _ = min(tried)
    return sorted({square for misses, square in tried if misses <= fewest + TIE})


def _find_likeliest_ship_by_ship(evidence: Evidence) -> list[Square]:
    """The squares under the most places, each ship being taken by herself."""
    places = evidence.places_afloat
    room = {at: (places & evidence.atlas.over[at]).bit_count() for at in each(evidence.unshot)}
    most = max(room.values())
    return [square for square in room if room[square] == most]


def _find_near_best(worth: Counts, evidence: Evidence) -> list[Square]:
    most, slack = worth.max(), _find_opening_slack(evidence) or TIE
    squares: list[Square] = np.flatnonzero(worth >= most - abs(most) * slack).tolist()
    return squares


def _find_opening_slack(evidence: Evidence) -> float:
    fired = evidence.atlas.grid.size**2 - evidence.unshot.bit_count()
    return OPENING_SLACK[fired] if fired < len(OPENING_SLACK) else 0.0
