"""What an enemy is likely to have done with her helm, going by what she has done before.

A hit shows where she truly is (P14). So two hits in turns running show a whole move of hers, and
with it any S-turn, which her heading alone would hide.
"""

from collections import defaultdict

import numpy as np

from weathergage.pratt.captains.plot import Plot
from weathergage.pratt.geometry import Pose, bearing_of, swing
from weathergage.pratt.hulls import Floats

S_TURNS = np.linspace(-1, 1, 9)
"""Shares of the widest that her change of heading leaves room for; positive is to starboard."""
STEADY: Floats = (S_TURNS == 0).astype(float)
ANY: Floats = np.full(len(S_TURNS), 1 / len(S_TURNS))
WIDEST: Floats = (abs(S_TURNS) == 1) / 2
UNKNOWN = 0.1 * STEADY + 0.6 * ANY + 0.3 * WIDEST
"""The widest S-turn is the easiest to order, and so the likeliest."""

NEARLY = 0.85  # of the widest, to count as it
OPEN_MIND = 0.3
"""What that first guess counts for, against one move that has just been seen."""
FADING = 0.6
"""What a move counts for, against the one after it."""


def expect_s_turns(plot: Plot, shrewdness: float) -> defaultdict[str, Floats]:
    """For each enemy, the weight of each S-turn, before the lookouts are heard.

    `shrewdness` is how far the captain expects one who made the widest S-turn to do so again.
    """
    found: defaultdict[str, dict[int, Pose]] = defaultdict(dict)
    for salvo in plot.log:
        for name, pose in salvo.get("found", {}).items():  # An older server's log has none.
            found[name][salvo["turn"]] = Pose(**pose)
    weights: defaultdict[str, Floats] = defaultdict(lambda: OPEN_MIND * UNKNOWN)
    for name, poses in found.items():
        for turn in poses.keys() - {plot.turn - 1}:
            # A ship that was found and then missed was not where a steady one would have been.
            lost = turn + 1 not in poses
            shown = ANY if lost else _weigh_evidence(plot, poses[turn], poses[turn + 1], shrewdness)
            weights[name] += FADING ** (plot.turn - 2 - turn) * shown
    return weights


def widest_slant(plot: Plot, start: Pose, end: Pose) -> float:
    """About how many degrees an S-turn can put between her track and that of a single arc."""
    greatest, turned = plot.rules.moving.greatest_turn, swing(start.heading, end.heading)
    return max(0, greatest**2 - turned**2) / (4 * greatest)


def _weigh_evidence(plot: Plot, start: Pose, end: Pose, shrewdness: float) -> Floats:
    single_arc = start.heading + swing(start.heading, end.heading) / 2
    slant = abs(swing(single_arc, bearing_of(end.centre, start.centre)))
    if slant <= plot.rules.lookouts.heading_step / 2:  # No more than the rounding of a heading.
        return STEADY
    if slant < NEARLY * widest_slant(plot, start, end):
        return ANY
    return shrewdness * WIDEST + (1 - shrewdness) * ANY
