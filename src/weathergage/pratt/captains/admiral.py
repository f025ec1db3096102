"""The admiral chooses the range, follows each enemy closely, and fights a fleet as one."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from weathergage.game import Json
from weathergage.pratt.captains import helm
from weathergage.pratt.captains.appraisal import (
    BADLY_HURT,
    Threat,
    best_range,
    chance_within,
    damage_dealt,
    is_beaten,
    opponent,
    threats_to,
)
from weathergage.pratt.captains.duties import ON_DUTY, duty_of, retreat
from weathergage.pratt.captains.gunlaying import Ladder, as_orders, choices
from weathergage.pratt.captains.hazards import hazards
from weathergage.pratt.captains.plot import Command, Plot
from weathergage.pratt.captains.reckoning import reckon_enemies
from weathergage.pratt.captains.screens import (
    Thrift,
    kept_hidden,
    smoke_laid,
    under_fire,
    with_smoke,
)
from weathergage.pratt.captains.tubes import comb_tracks, stretches_of, with_torpedoes
from weathergage.pratt.captains.weaving import weave
from weathergage.pratt.damage import face_struck, shell_blow
from weathergage.pratt.geometry import acute_angle
from weathergage.pratt.rulebook import RuleBook

TORPEDOES_AT_ONCE = 4
SMOKE = Thrift(alarm=1, blinding=0.9)
BOLDNESS = 1  # of the widest S-turn
COURSE_DOUBT = 0.04  # of a steady enemy's run
SHREWDNESS = 0.8  # how far a weaver is expected to repeat herself
COVER = 5.4  # standard deviations of the range, for a ladder to cover
PRESSING = 0.6
"""A quarry that runs is chased to this share of her guns' range, before she turns broadside."""
CONCENTRATION = 1.5
"""How much better a target is for being under a consort's fire already."""
OVERKILL = 0.2
"""How much worse, once she has been allotted enough to wreck her."""
QUARRY = 4
"""How much better, for being one that the side has come to sink."""


def move(plot: Plot, rng: Random) -> Json:
    dealt = damage_dealt(plot)
    # Nobody breaks off while there are ships to be screened.
    beaten = [ship for ship in plot.commands if not plot.wards and _breaks_off(plot, ship, dealt)]
    tracks = list(stretches_of(plot, plot.torpedoes))
    courses: dict[str, helm.Course] = {}
    for ship in plot.commands:
        threats = threats_to(plot, ship)
        care = [
            helm.station_kept(ship, courses.values()),
            comb_tracks(plot, ship, tracks),
            *hazards(plot, ship, courses),
        ]
        aims = retreat(plot, ship, threats) if ship in beaten else _list_aims(plot, ship, threats)
        concerns = [*aims, *care, *_cover(plot, ship, threats, beaten, courses)]
        course = helm.best_course(plot, ship, concerns)
        courses[ship.name] = weave(plot, ship, course, concerns, threats, BOLDNESS, rng)
    orders = with_torpedoes(plot, courses, TORPEDOES_AT_ONCE)
    return with_smoke(plot, orders, courses, SMOKE, beaten)


def shoot(plot: Plot) -> Json:
    fixes = reckon_enemies(plot, COURSE_DOUBT, SHREWDNESS)
    dealt, allotted = damage_dealt(plot), Counter[str]()
    stoutest = max(
        (each.card["points"] for each in plot.enemies if each.name in plot.quarry), default=0
    )

    def worth(ladder: Ladder) -> float:
        """Wrecking one ship silences more guns than hurting two, so fire draws fire."""
        name, points = ladder.target.name, ladder.target.card["points"]
        damage = _estimate_damage(ladder, plot.rules)
        if name in plot.quarry:  # Any sinking counts as one, so the frailest are the best.
            damage *= QUARRY * stoutest / points
        if allotted[name] and dealt[name] + allotted[name] >= points:
            return damage * OVERKILL
        return damage * (CONCENTRATION if allotted[name] else 1) * (1 + dealt[name] / points)

    chosen = []
    for ladders in choices(plot, fixes, COVER):
        chosen.append(best := max(ladders, key=worth))
        allotted[best.target.name] += math.ceil(_estimate_damage(best, plot.rules))
    return as_orders(chosen)


def _breaks_off(plot: Plot, ship: Command, dealt: Counter[str]) -> bool:
    """Once she is out of his sight, a badly hurt ship does not go back to look for him."""
    if enemy := opponent(plot, ship):
        return is_beaten(ship, enemy, dealt)
    return bool(plot.contacts) and ship.damage >= BADLY_HURT * ship.card["points"]


def _list_aims(plot: Plot, ship: Command, threats: Sequence[Threat]) -> list[helm.Concern]:
    duty, enemy = duty_of(plot, ship, PRESSING), opponent(plot, ship)
    if duty or not enemy:
        return [helm.belt_kept(plot, threats, ON_DUTY), *duty]
    at_range = helm.range_kept(ship, enemy, best_range(plot, ship, enemy))
    return [helm.belt_kept(plot, threats), at_range, helm.sea_room(plot, ship)]


def _cover(
    plot: Plot,
    ship: Command,
    threats: Sequence[Threat],
    beaten: Sequence[Command],
    courses: Mapping[str, helm.Course],
) -> list[helm.Concern]:
    """Smoke, for herself if she would be hidden, or else for a beaten consort."""
    if ship in beaten or plot.is_shy(ship):
        return [kept_hidden(plot, ship)] if threats and (ship.smoke or plot.clouds) else []
    lines = under_fire(plot, beaten, courses) if ship.smoke else []
    return [smoke_laid(plot, ship, lines)] if lines else []


def _estimate_damage(ladder: Ladder, rules: RuleBook) -> float:
    target, guns = ladder.target, ladder.guns
    angle = acute_angle(ladder.bearing, target.pose.heading)
    blow = shell_blow(guns.gun, ladder.longest, target.card, face_struck(angle, rules), rules)
    sine = math.sin(math.radians(angle))
    width = max(target.beam, target.length * sine)
    depth = target.length * target.beam / width + rules.shooting.beyond
    in_range = chance_within(0, depth / 2, ladder.fix.doubt)
    in_line = chance_within(0, width / 2, ladder.longest * _estimate_bearing_doubt(rules))
    return guns.shells * in_range * in_line * blow["damage"]


def _estimate_bearing_doubt(rules: RuleBook) -> float:
    return rules.lookouts.fresh_error * rules.lookouts.across
