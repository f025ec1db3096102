"""Firing torpedoes at where a ship will be, and keeping out of the way of others'."""

import math
from collections.abc import Iterable, Iterator, Mapping
from heapq import nsmallest
from typing import NamedTuple

from weathergage.game import Json
from weathergage.pratt.captains.appraisal import chance_within
from weathergage.pratt.captains.helm import Concern, Course
from weathergage.pratt.captains.plot import Command, Plot, Sighted, by_distance
from weathergage.pratt.geometry import Point, Pose, ahead, along_and_across, bearing_of

TARGETS_CONSIDERED = 4
LONGEST_LEAD = 3  # moves; by then she has had every chance to turn away
SPACING = 0.6  # between the torpedoes of a spread, as a share of the target's length
STRETCHES_HEEDED = 150  # Among so many torpedoes, no course is much safer than another.

MISPLACED = 0.2
"""How far out the lookouts may be about a torpedo, as a share of one move's run."""
TORPEDOED = 12
"""How bad it is to lie broadside across a track, in the helm's terms."""
LATER = 0.4
"""How much less that matters with one more move in hand."""


class Stretch(NamedTuple):
    """What a torpedo will cover so many moves from now."""

    start: Point
    bearing: float
    moves: int


def with_torpedoes(plot: Plot, courses: Mapping[str, Course], at_once: int) -> Json:
    """The orders for these courses, with whatever torpedoes can usefully be fired."""
    return {
        ship.name: {
            **courses[ship.name].order(),
            "torpedoes": _aim_spread(plot, ship, at_once, courses),
        }
        for ship in plot.commands
    }


def _aim_spread(plot: Plot, ship: Command, most: int, courses: Mapping[str, Course]) -> list[float]:
    """Bearings for up to `most` torpedoes, fanned about the point where one would meet an enemy."""
    count = min(most, ship.torpedoes)
    if not count:
        return []
    for enemy in by_distance(plot.enemies, ship.centre)[:TARGETS_CONSIDERED]:
        meeting = _find_intercept(plot, ship, enemy)
        if meeting and not plot.has_land_between(ship.centre, meeting):
            middle = bearing_of(meeting, ship.centre)
            step = math.degrees(math.atan2(SPACING * enemy.length, math.dist(ship.centre, meeting)))
            fan = [round(middle + step * (each - (count - 1) / 2), 1) for each in range(count)]
            if safe := [each for each in fan if not _endangers_friends(plot, ship, each, courses)]:
                return safe
    return []


def comb_tracks(plot: Plot, ship: Command, stretches: Iterable[Stretch]) -> Concern:
    """The least of her is in a torpedo's way when she lies along its track."""
    run, own_run = plot.rules.torpedoes.run, ship.run
    slack = MISPLACED * run
    near = [
        stretch
        for stretch in stretches
        if math.dist(stretch.start, ship.centre) <= run + own_run * stretch.moves + ship.length
    ]
    if len(near) > STRETCHES_HEEDED:
        near = nsmallest(STRETCHES_HEEDED, near, lambda each: math.dist(each.start, ship.centre))

    def danger(pose: Pose, stretch: Stretch) -> float:
        centre = ahead(pose.centre, pose.heading, own_run * (stretch.moves - 1))
        along, across = along_and_across(stretch.start, stretch.bearing, centre)
        crossing = math.radians(pose.heading - stretch.bearing)
        width = max(ship.beam, ship.length * abs(math.sin(crossing)))
        depth = max(ship.beam, ship.length * abs(math.cos(crossing)))
        in_line = chance_within(across, width / 2, slack)
        reached = chance_within(along - run / 2, (run + depth) / 2, slack)
        return in_line * reached * (1 if stretch.moves == 1 else LATER)

    return lambda course: TORPEDOED * sum(danger(course.pose, stretch) for stretch in near)


def _find_intercept(plot: Plot, ship: Command, enemy: Sighted) -> Point | None:
    """A torpedo hits only in the move whose run takes in the place where she then lies (P6)."""
    torpedoes = plot.rules.torpedoes
    for moves in range(1, min(LONGEST_LEAD, torpedoes.moves) + 1):
        there = enemy.after(moves)
        if (moves - 1) * torpedoes.run <= math.dist(ship.centre, there) <= moves * torpedoes.run:
            return there
    return None


def _endangers_friends(
    plot: Plot, ship: Command, bearing: float, courses: Mapping[str, Course]
) -> bool:
    """She herself is safe: they cannot hit her in this move, and she will steer clear after it."""
    run, knot = plot.rules.torpedoes.run, plot.rules.scale.knot
    for friend in (friend for friend in plot.friends.values() if friend.name != ship.name):
        course = courses.get(friend.name)
        for moves in range(1, plot.rules.torpedoes.moves + 1):
            there = (
                ahead(course.pose.centre, course.pose.heading, course.speed * knot * (moves - 1))
                if course
                else friend.after(moves)
            )
            along, across = along_and_across(ship.centre, bearing, there)
            berth = friend.length / 2 + MISPLACED * run * (moves - 1)
            if abs(across) <= berth and abs(along - run * (moves - 0.5)) <= run / 2 + berth:
                return True
    return False


def stretches_of(plot: Plot, torpedoes: Iterable[Json]) -> Iterator[Stretch]:
    run = plot.rules.torpedoes.run
    for torpedo in torpedoes:
        at, bearing = (torpedo["x"], torpedo["y"]), torpedo["bearing"]
        yield Stretch(at, bearing, 1)
        if torpedo["moves_left"] > 1:
            yield Stretch(ahead(at, bearing, run), bearing, 2)
