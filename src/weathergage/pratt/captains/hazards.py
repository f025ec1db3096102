"""Keeping off the land (P19), and out of the way of other hulls (P22)."""

import math
from collections.abc import Mapping

import shapely

from weathergage.pratt.captains.helm import CRAMPED, Concern, Course
from weathergage.pratt.captains.plot import Command, Plot, Sighted, by_distance
from weathergage.pratt.geometry import Point, Pose, ahead
from weathergage.pratt.movement import track_of

CHORDS = 8
HULLS_HEEDED = 24  # Any more so near are a heap, which no course would keep clear of.
GRAZE = 0.01  # of a move: more than so few chords can be out by

# What each of these counts for, in the helm's terms.
AGROUND = 10_000
GRAZING = 100
SHOALING = 20
COLLIDING = 12

STRANGER = 0.3
"""How far out a ship whose orders are not known may be, as a share of her move."""


def hazards(plot: Plot, ship: Command, taken: Mapping[str, Course]) -> list[Concern]:
    """Those that this move could meet. `taken` has the courses already given to other ships."""
    near_land = plot.land and plot.coast.are_within([ship.centre], [3 * ship.run]).any()
    return [
        *([_keep_off_land(plot, ship)] if near_land else []),
        *(_keep_clear_of_hulls(plot, ship, taken) if plot.collisions else []),
    ]


def _keep_off_land(plot: Plot, ship: Command) -> Concern:
    """She can always crawl round, so long as she ends each move with room to."""
    knot, reach = plot.rules.scale.knot, 3 * ship.run
    x, y = ship.centre
    coast = plot.coast.shape.intersection(shapely.box(x - reach, y - reach, x + reach, y + reach))
    room = 2 * max(1, plot.rules.moving.least_speed) * knot

    def concern(course: Course) -> float:
        distance, pose = course.speed * knot, course.pose
        track = shapely.LineString(track_of(ship.pose, distance, course.turns, distance, CHORDS))
        clearance = track.distance(coast)
        if not clearance:
            return AGROUND
        next_move = shapely.LineString([pose.centre, ahead(pose.centre, pose.heading, ship.run)])
        return (
            GRAZING * (clearance < GRAZE * distance)
            + SHOALING * max(0, 1 - shapely.Point(pose.centre).distance(coast) / room)
            + CRAMPED / 2 * next_move.intersects(coast)
        )

    return concern


def _keep_clear_of_hulls(plot: Plot, ship: Command, taken: Mapping[str, Course]) -> list[Concern]:
    def apart_from(other: Sighted) -> Concern:
        known = taken.get(other.name)
        there = known.pose if known else Pose(*other.after(1), other.pose.heading)
        keel = _draw_keel(there, other.length)
        doubt = 0 if known else STRANGER * other.best_run
        berth = (ship.beam + other.beam) / 2 + doubt

        def concern(course: Course) -> float:
            if math.dist(course.pose.centre, there.centre) > _measure_span(ship, other) + berth:
                return 0
            gap = _draw_keel(course.pose, ship.length).distance(keel)
            return COLLIDING * (gap <= berth) * (1 - gap / berth if doubt else 2)

        return concern

    near = [
        other
        for other in (*plot.friends.values(), *plot.enemies)
        if other.name != ship.name
        and math.dist(ship.centre, other.centre)
        < ship.run + other.best_run + _measure_span(ship, other)
    ]
    if len(near) > HULLS_HEEDED:
        near = by_distance(near, ship.centre)[:HULLS_HEEDED]
    return [apart_from(other) for other in near]


def _measure_span(one: Sighted, other: Sighted) -> float:
    return (one.length + other.length) / 2


def _draw_keel(pose: Pose, length: float) -> shapely.LineString:
    ends: list[Point] = [pose.bow(length), pose.bow(-length)]
    return shapely.LineString(ends)
