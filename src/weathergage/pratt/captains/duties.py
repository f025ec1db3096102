"""What a ship has to do besides fight: run for an edge, screen those who do, hunt, or search."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import fmean

from weathergage.pratt.captains import helm
from weathergage.pratt.captains.appraisal import Threat, opponent, threats_to
from weathergage.pratt.captains.helm import Concern, Course
from weathergage.pratt.captains.plot import Command, Plot, Sighted, by_distance
from weathergage.pratt.captains.routes import next_mark
from weathergage.pratt.captains.screens import smoke_laid, under_fire
from weathergage.pratt.captains.search import where_to_look
from weathergage.pratt.geometry import Edge, Point, ahead, bearing_of
from weathergage.pratt.movement import edges_passed

# What each of these counts for, against a move that is wasted.
HASTE = 3
SHYNESS = 0.8

ON_DUTY = 0.25
"""How much she heeds her belt, when she has somewhere to be."""

EXITS = 12  # places along an edge at which leaving it is considered
OUTCLASSED = 3  # times her points; against such an enemy, an escort's smoke is her best weapon
SCREEN = 0.3  # of the way from the convoy to the enemy
VAN = 4  # moves ahead of the convoy
LEASH = 1.25  # of the enemy's reach: an escort lets him be, if he is further from the convoy


def duty_of(plot: Plot, ship: Command, pressing: float = 1) -> list[Concern]:
    """Empty, if she is free to fight as her captain thinks best."""
    if ship.name in plot.runners:
        return _run_for_edge(plot, ship, plot.runners[ship.name])
    if ship.card.get("merchant"):
        return [*_keep_away(plot, ship), helm.sea_room(plot, ship)]
    duty = _screen_wards(plot, ship) if plot.wards else None
    duty = duty or _hunt(plot, ship, pressing)
    return [duty, helm.sea_room(plot, ship)] if duty else []


def retreat(plot: Plot, ship: Command, threats: Sequence[Threat]) -> list[Concern]:
    """Away, and off the floor if she can get there. Her own smoke hides her only from astern."""
    away = _keep_away(plot, ship)
    return away if ship.smoke else [helm.belt_kept(plot, threats), *away]


def _run_for_edge(plot: Plot, ship: Command, edge: Edge | None) -> list[Concern]:
    onward = _steer_for(plot, ship, _find_exits(plot, ship, edge), through=True)
    nearest = threats_to(plot, ship)[:1]
    present_berth = sum(math.dist(ship.centre, threat.centre) for threat in nearest)

    def concern(course: Course) -> float:
        passed = edges_passed(course.pose.centre, plot.floor)
        if passed:
            return -HASTE if edge in (None, *passed) else helm.OFF_THE_FLOOR
        if edge and set(edges_passed(_look_two_crawls_ahead(plot, course), plot.floor)) - {edge}:
            return helm.OFF_THE_FLOOR / 2
        berth = sum(math.dist(course.pose.centre, threat.centre) for threat in nearest)
        return HASTE * onward(course) - SHYNESS * (berth - present_berth) / ship.run

    return [concern]


def _look_two_crawls_ahead(plot: Plot, course: Course) -> Point:
    """She needs so much room ahead, to be sure of turning away from an edge."""
    crawl = plot.rules.moving.least_speed * plot.rules.scale.knot
    return ahead(course.pose.centre, course.pose.heading, 2 * crawl)


def _find_exits(plot: Plot, ship: Command, edge: Edge | None) -> list[Point]:
    """Just beyond the edge: straight ahead of her, and all along it in case land is in the way."""
    (width, height), (x, y), beyond = plot.floor, ship.centre, plot.rules.scale.knot
    shares = [(number + 0.5) / EXITS for number in range(EXITS)]
    xs, ys = [x, *(width * share for share in shares)], [y, *(height * share for share in shares)]
    exits: dict[Edge, list[Point]] = {
        "north": [(x, height + beyond) for x in xs],
        "east": [(width + beyond, y) for y in ys],
        "south": [(x, -beyond) for x in xs],
        "west": [(-beyond, y) for y in ys],
    }
    return exits[edge] if edge else [place for places in exits.values() for place in places]


def _keep_away(plot: Plot, ship: Command) -> list[Concern]:
    """From her opponent, or from where the nearest enemy was last seen, if any ever was."""
    enemy = opponent(plot, ship)
    lost = (contact.pose.centre for contact in plot.contacts)
    there = (
        enemy.after(helm.LEAD)
        if enemy
        else min(lost, key=partial(math.dist, ship.centre), default=None)
    )
    return [helm.distance_kept(ship, there, 2 * math.hypot(*plot.floor))] if there else []


def _screen_wards(plot: Plot, ship: Command) -> Concern | None:
    """She keeps between her wards and the enemy, until he comes near enough to be fought."""
    wards = plot.wards
    convoy = _find_middle([ward.after(1) for ward in wards])
    if not plot.enemies:
        return _steer_for(plot, ship, [_find_middle([ward.after(VAN) for ward in wards])])
    enemy = by_distance(plot.enemies, convoy)[0]
    apart = math.dist(convoy, enemy.after(1))
    between = ahead(convoy, bearing_of(enemy.after(1), convoy), SCREEN * apart)
    on_station = _steer_for(plot, ship, [between])
    is_outclassed = enemy.card["points"] > OUTCLASSED * ship.card["points"]
    if ship.smoke and is_outclassed and (lines := under_fire(plot, wards, {})):
        smoke = smoke_laid(plot, ship, lines)
        return lambda course: on_station(course) + smoke(course)
    is_far = apart > LEASH * enemy.gun_range + enemy.best_run
    is_in_her_reach = math.dist(ship.centre, enemy.centre) <= ship.gun_range
    return on_station if is_far and not is_in_her_reach else None


def _hunt(plot: Plot, ship: Command, pressing: float) -> Concern | None:
    """Straight for a quarry that is out of reach, round land, or in search."""
    enemy = opponent(plot, ship)
    if enemy is None:
        return _steer_for(plot, ship, [where_to_look(plot, ship)])
    apart = math.dist(ship.centre, enemy.centre)
    runs = (
        enemy.name in plot.quarry
        and math.dist(ship.centre, enemy.after(1)) > apart + enemy.last_run / 2
    )
    if apart <= ship.gun_range * (pressing if runs else 1) or not ship.batteries:
        return None
    if enemy.name in plot.quarry or plot.has_land_between(ship.centre, enemy.centre):
        return _steer_for(plot, ship, [_find_meeting_point(plot, ship, enemy)])
    return None


def _find_meeting_point(plot: Plot, ship: Command, enemy: Sighted) -> Point:
    moves = math.dist(ship.centre, enemy.centre) / (ship.run + enemy.best_run)
    there = enemy.after(moves)
    return enemy.centre if plot.land and plot.coast.covers(there) else there


def _steer_for(plot: Plot, ship: Command, goals: Sequence[Point], through: bool = False) -> Concern:
    """She goes `through` a mark at full speed, as she does any that is only on her way."""
    mark = next_mark(plot, ship.centre, goals)
    if through or mark not in goals:
        far = max(math.dist(ship.centre, mark), 3 * ship.run)
        mark = ahead(ship.centre, bearing_of(mark, ship.centre), far)
    at_best = math.dist(ship.centre, mark) - 1.5 * ship.run

    def concern(course: Course) -> float:
        pose, half_a_move = course.pose, course.speed * plot.rules.scale.knot / 2
        return (math.dist(ahead(pose.centre, pose.heading, half_a_move), mark) - at_best) / ship.run

    return concern


def _find_middle(points: Sequence[Point]) -> Point:
    return fmean(x for x, _ in points), fmean(y for _, y in points)
