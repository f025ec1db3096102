"""Where to look for an enemy who is not in sight.

A captain remembers nothing, so the sweep is a timetable: it goes by the turn.
"""

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product

from weathergage.pratt.captains.plot import Command, Lost, Plot
from weathergage.pratt.geometry import Point, ahead, along_and_across, bearing_of
from weathergage.pratt.movement import is_on_floor

TRAIL = 5  # turns for which a lost ship is followed
LIKELY_RUN = 0.7  # of her best
LANE = 1.5  # of the visibility, between the legs of a sweep
WIDEST_LANE = 10  # moves; by day, only land and smoke need be looked behind
FEWEST_LANES, MOST_LANES = 3, 12


def where_to_look(plot: Plot, ship: Command) -> Point:
    """Along the freshest trail, or else in her place in the side's sweep."""
    if trails := [each for each in plot.contacts if plot.turn - each.turn <= TRAIL]:
        return _follow(plot, ship, trails)
    flagship = max(plot.friends.values(), key=lambda friend: friend.card["points"])
    pace = LIKELY_RUN * flagship.best_run
    lane = min(LANE * plot.visibility, WIDEST_LANE * pace, min(plot.floor) / FEWEST_LANES)
    lane = max(lane, max(plot.floor) / MOST_LANES)
    mark = _find_mark_due(plot, list(_list_marks(plot, lane)), pace)
    course = bearing_of(mark, flagship.centre)
    abreast = sorted(plot.commands, key=lambda each: along_and_across(mark, course, each.centre)[1])
    place = (abreast.index(ship) + 0.5) / len(abreast) - 0.5
    return _keep_at_sea(plot, ahead(mark, course + 90, place * lane), otherwise=mark)


def _follow(plot: Plot, ship: Command, trails: Sequence[Lost]) -> Point:
    def promise(lost: Lost) -> tuple[bool, int, float]:
        return lost.name in plot.quarry, lost.turn, -math.dist(lost.pose.centre, ship.centre)

    _, pose, turn, best_run = max(trails, key=promise)
    reckoned = ahead(pose.centre, pose.heading, LIKELY_RUN * best_run * (plot.turn - turn))
    return _keep_at_sea(plot, reckoned, otherwise=pose.centre)


def _keep_at_sea(plot: Plot, point: Point, otherwise: Point) -> Point:
    return point if is_on_floor(point, plot.floor) and not plot.coast.covers(point) else otherwise


def _find_mark_due(plot: Plot, marks: Sequence[Point], pace: float) -> Point:
    """The first leg is as long as from an edge to the middle. After the last, it begins again."""
    legs = [min(plot.floor) / 2, *(math.dist(one, other) for one, other in pairwise(marks))]
    steamed = pace * (plot.turn - 1) % sum(legs)
    return marks[min(bisect(list(accumulate(legs)), steamed), len(marks) - 1)]


def _list_marks(plot: Plot, lane: float) -> Iterator[Point]:
    """The middle of the floor, then widening rings. The sides go opposite ways, so as to meet."""
    width, height = plot.floor
    middle = width / 2, height / 2
    across, up = (max(0, math.floor((side - lane / 2) / 2 / lane)) for side in plot.floor)
    way = 1 if plot.side == "blue" else -1
    cells = sorted(
        product(range(-across, across + 1), range(-up, up + 1)),
        key=lambda cell: (max(map(abs, cell)), way * bearing_of(cell, (0, 0)) % 360),
    )
    marks = [(middle[0] + east * lane, middle[1] + north * lane) for east, north in cells]
    yield from [mark for mark in marks if not plot.coast.covers(mark)] or [middle]
