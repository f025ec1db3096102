"""Making smoke where it will hide a ship that is under fire, and should not be (P21)."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import shapely

from weathergage.game import Json
from weathergage.pratt.captains.helm import Concern, Course
from weathergage.pratt.captains.plot import Command, Plot, Sighted, by_distance
from weathergage.pratt.geometry import Point
from weathergage.pratt.movement import track_of

CHORDS = 6
LOOKOUTS_HEEDED = 6

# What each of these counts for, in the helm's terms.
SCREENING = 3
HIDDEN = 2
HIDDEN_BY_MORE_SMOKE = 1.4


class Thrift(NamedTuple):
    """When a captain thinks smoke worth making."""

    alarm: float
    """The share of his guns' range within which an enemy must be."""
    blinding: float
    """The share of the lookouts on one ship that a cloud must blind."""


class Sightline(NamedTuple):
    """As it will be after this move. The `weight` of all those on one ship comes to 1."""

    lookout: Point
    target: Point
    weight: float


def under_fire(
    plot: Plot, ships: Iterable[Sighted], courses: Mapping[str, Course], alarm: float = 1
) -> list[Sightline]:
    """The lines on which they are seen, of those ships that are within the enemy's range."""
    return [
        line
        for ship in ships
        for line in _find_sightlines(
            plot, courses[ship.name].pose.centre if ship.name in courses else ship.after(1), alarm
        )
    ]


def smoke_laid(plot: Plot, ship: Command, lines: Sequence[Sightline]) -> Concern:
    """The more of these lines that her smoke would cut, the better."""

    def concern(course: Course) -> float:
        return -SCREENING * math.sqrt(
            _weigh_sightlines(_cut(plot, ship, course, lines)) / _weigh_sightlines(lines)
        )

    return concern


def kept_hidden(plot: Plot, ship: Command) -> Concern:
    """Best is to stay in the lee of land or standing smoke, and next to get behind her own."""

    def concern(course: Course) -> float:
        lines = _find_sightlines(plot, course.pose.centre, alarm=math.inf)
        if not lines:
            return -HIDDEN
        is_hidden = ship.smoke and len(_cut(plot, ship, course, lines)) == len(lines)
        return -HIDDEN_BY_MORE_SMOKE if is_hidden else 0

    return concern


def with_smoke(
    plot: Plot,
    orders: Json,
    courses: Mapping[str, Course],
    thrift: Thrift,
    retreating: Iterable[Sighted] = (),
) -> Json:
    """Each ship makes it if it covers a retreat or a ward, and no consort's smoke already does."""
    makers = [ship for ship in plot.commands if ship.smoke]
    lines = under_fire(plot, [*retreating, *plot.wards], courses, thrift.alarm) if makers else []
    for ship in makers:
        cut = _cut(plot, ship, courses[ship.name], lines)
        if _weigh_sightlines(cut) >= thrift.blinding:
            orders[ship.name]["smoke"] = True
            lines = [line for line in lines if line not in cut]
    return orders


def _find_sightlines(plot: Plot, target: Point, alarm: float) -> list[Sightline]:
    """Any one of the enemy's ships can see for all his guns."""
    enemies = [(enemy.after(1), enemy.gun_range) for enemy in by_distance(plot.enemies, target)]
    if not any(math.dist(there, target) <= alarm * reach for there, reach in enemies):
        return []
    near = [there for there, _ in enemies[:LOOKOUTS_HEEDED]]
    lookouts = near[:1] + [each for each in near[1:] if math.dist(each, target) <= plot.visibility]
    clear = list(compress(lookouts, plot.obstacles.are_clear([(at, target) for at in lookouts])))
    return [Sightline(lookout, target, 1 / len(clear)) for lookout in clear]


def _cut(plot: Plot, ship: Command, course: Course, lines: Sequence[Sightline]) -> list[Sightline]:
    rules, distance = plot.rules.smoke, course.speed * plot.rules.scale.knot
    if distance <= rules.clear_astern or not lines:
        return []
    covered = distance - rules.clear_astern
    cloud = shapely.linestrings(track_of(ship.pose, distance, course.turns, covered, CHORDS))
    is_cut = shapely.dwithin(cloud, shapely.linestrings([line[:2] for line in lines]), rules.spread)
    return list(compress(lines, is_cut))


def _weigh_sightlines(lines: Iterable[Sightline]) -> float:
    return sum(line.weight for line in lines)
