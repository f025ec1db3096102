"""Spoiling the enemy's aim. An S-turn moves a ship sideways, and her heading does not show it."""

import math
from collections.abc import Sequence
from random import Random

from weathergage.pratt.captains.appraisal import Threat
from weathergage.pratt.captains.helm import Concern, Course
from weathergage.pratt.captains.plot import Command, Plot
from weathergage.pratt.movement import steam
from weathergage.pratt.rulebook import RuleBook

TRIES = 4
WORTH = 0.3
"""The most that she will give up for a weave, in the helm's terms."""
HEAVY_FIRE = 0.1
"""Fire that could do this share of her points in a turn makes it worth that much."""
AMPLE_RUN = 9
"""In a move this many times her depth as a target, a small S-turn is as good as a wide one."""


def weave(
    plot: Plot,
    ship: Command,
    course: Course,
    concerns: Sequence[Concern],
    threats: Sequence[Threat],
    boldness: float,
    rng: Random,
) -> Course:
    """An S-turn to the same heading as `course`, if she is under fire and can afford one.

    The heading is settled first, and she takes the first S-turn that will do and not the best, so
    that nothing which the enemy can see or work out tells him which way she went.
    """
    if not threats:
        return course
    rules, run = plot.rules, course.speed * plot.rules.scale.knot
    fire = sum(threat.damage for threat in threats) / ship.card["points"]
    affordable = course.cost(concerns) + WORTH * min(1, fire / HEAVY_FIRE)
    for _ in range(TRIES):
        turns = _make_s_turn(
            sum(course.turns), boldness * _draw_size(ship, run, rules, rng), rules, rng
        )
        s_turn = Course(course.speed, turns, steam(ship.pose, run, turns))
        if s_turn.cost(concerns) <= affordable:
            return s_turn
    return course


def _draw_size(ship: Command, run: float, rules: RuleBook, rng: Random) -> float:
    """Any share of the widest S-turn, but a slow ship needs most of it to clear her own beam."""
    evenness = min(1, run / (AMPLE_RUN * (ship.beam + rules.shooting.beyond)))
    return math.pow(rng.random(), evenness)


def _make_s_turn(net: float, size: float, rules: RuleBook, rng: Random) -> list[float]:
    """The two angles add up to less than the greatest turn (P5), so a hard turn stays plain."""
    spare = max(0, rules.moving.greatest_turn - abs(net) - 2)
    back = math.copysign(round(size * spare / 2), net)
    return [turn for turn in rng.sample([net + back, -back], 2) if turn]
