"""The commander keeps the belt to the enemy, and corrects fire from the fall of shot."""

from random import Random

from weathergage.game import Json
from weathergage.pratt.captains import helm
from weathergage.pratt.captains.appraisal import opponent, threats_to, usual_range
from weathergage.pratt.captains.duties import ON_DUTY, duty_of
from weathergage.pratt.captains.gunlaying import as_orders, choices
from weathergage.pratt.captains.hazards import hazards
from weathergage.pratt.captains.plot import Plot
from weathergage.pratt.captains.reckoning import reckon_enemies
from weathergage.pratt.captains.screens import Thrift, with_smoke
from weathergage.pratt.captains.tubes import comb_tracks, stretches_of, with_torpedoes
from weathergage.pratt.captains.weaving import weave

TORPEDOES_AT_ONCE = 1
SMOKE = Thrift(alarm=1, blinding=0.5)
BOLDNESS = 0.6  # of the widest S-turn
COURSE_DOUBT = 0.05  # of a steady enemy's run
COVER = 7  # standard deviations of the range, for a ladder to cover


def move(plot: Plot, rng: Random) -> Json:
    own_torpedoes = [torpedo for torpedo in plot.torpedoes if torpedo["by"] in plot.friends]
    tracks = list(stretches_of(plot, own_torpedoes))
    courses: dict[str, helm.Course] = {}
    for ship in plot.commands:
        enemy, threats = opponent(plot, ship), threats_to(plot, ship)
        duty = duty_of(plot, ship)
        concerns = [
            helm.belt_kept(plot, threats, ON_DUTY if duty else 1),
            *(duty or [helm.sea_room(plot, ship)]),
            helm.station_kept(ship, courses.values()),
            comb_tracks(plot, ship, tracks),
            *hazards(plot, ship, courses),
        ]
        if enemy and not duty:
            concerns.append(helm.range_kept(ship, enemy, usual_range(plot, ship, enemy)))
        course = helm.best_course(plot, ship, concerns)
        courses[ship.name] = weave(plot, ship, course, concerns, threats, BOLDNESS, rng)
    return with_smoke(plot, with_torpedoes(plot, courses, TORPEDOES_AT_ONCE), courses, SMOKE)


def shoot(plot: Plot) -> Json:
    fixes = reckon_enemies(plot, COURSE_DOUBT, shrewdness=0)
    return as_orders(
        [
            min(by_distance, key=lambda ladder: ladder.target.name not in plot.quarry)
            for by_distance in choices(plot, fixes, COVER)
        ]
    )
