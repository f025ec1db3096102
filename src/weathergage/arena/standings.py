"""What a tournament's results say about its bots, and how surely. Intervals are of 95%."""

import math
import statistics
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from weathergage.arena.referee import Result

Matrix: TypeAlias = NDArray[np.float64]

Z = statistics.NormalDist().inv_cdf(0.975)
ELO = 400 / math.log(10)  # Rating points to one unit of log-odds.
MEAN_RATING = 1500
FEWEST_FOR_AN_INTERVAL = 5
NEWTON_STEPS = 50


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None


class BotResult(NamedTuple):
    """`score` is the share of games won, with a draw as half."""

    entrant: int
    wins: int
    losses: int
    draws: int
    score: Estimate
    rating: Estimate
    shots: Estimate | None


class Standings(NamedTuple):
    """The best first, and the neighbours among them whose order cannot be trusted."""

    rows: list[BotResult]
    too_close: list[tuple[int, int]]


def standings(entrants: int, results: Collection[Result]) -> Standings:
    wins, draws = np.zeros((2, entrants, entrants))
    shots: list[list[int]] = [[] for _ in range(entrants)]
    for result in results:
        _, _, blue, red = result.fixture
        winner, loser = (blue, red) if result.winner == "blue" else (red, blue)
        (wins if result.winner else draws)[winner, loser] += 1
        if result.shots is not None:
            shots[winner].append(result.shots)
    draws += draws.T
    strengths, covariance = _fit_bradley_terry(wins + draws / 2)

    def row(bot: int) -> BotResult:
        won, lost, drawn = int(wins[bot].sum()), int(wins[:, bot].sum()), int(draws[bot].sum())
        rating = _make_estimate(
            MEAN_RATING + ELO * strengths[bot], ELO * Z * covariance[bot, bot] ** 0.5
        )
        score = _estimate_by_wilson(won + drawn / 2, won + lost + drawn)
        return BotResult(bot, won, lost, drawn, score, rating, _estimate_mean(shots[bot]))

    def too_close(one: int, other: int) -> bool:
        variance = covariance[one, one] + covariance[other, other] - 2 * covariance[one, other]
        return bool(strengths[one] - strengths[other] <= Z * variance**0.5)

    rows = sorted(map(row, range(entrants)), key=lambda standing: -standing.score.value)
    neighbours = pairwise(standing.entrant for standing in rows)
    return Standings(rows, [pair for pair in neighbours if too_close(*pair)])


def _fit_bradley_terry(points: Matrix) -> tuple[Matrix, Matrix]:
    """The likeliest strengths, as log-odds about 0, and their covariance.

    They are fitted to all the games at once, so the order of play does not matter. Each pairing
    is given one more game, drawn, or a bot that never lost would be infinitely strong.
    """
    points = points + (1 - np.eye(len(points))) / 2
    games, strengths = points + points.T, np.zeros(len(points))
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(strengths - strengths[:, None]))
        weights = games * chances * chances.T
        # Only differences count, so the information is singular until the mean is pinned.
        pin = 1 / len(points)
        covariance = np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + pin) - pin
        strengths += covariance @ (points - games * chances).sum(axis=1)
    return strengths, covariance


def _estimate_by_wilson(points: float, games: int) -> Estimate:
    middle = (points + Z**2 / 2) / (games + Z**2)
    margin = Z * math.sqrt(points * (games - points) / games + Z**2 / 4) / (games + Z**2)
    return Estimate(points / games, (max(0.0, middle - margin), min(1.0, middle + margin)))


def _estimate_mean(values: Sequence[int]) -> Estimate | None:
    if len(values) < FEWEST_FOR_AN_INTERVAL:
        return Estimate(statistics.fmean(values), None) if values else None
    freedom = len(values) - 1
    t = Z + 2.37 / freedom + 3.5 / freedom**2  # Student's, to within half a percent.
    return _make_estimate(
        statistics.fmean(values), t * statistics.stdev(values) / math.sqrt(len(values))
    )


def _make_estimate(value: float, margin: float) -> Estimate:
    return Estimate(float(value), (float(value - margin), float(value + margin)))
