"""A written battle as plain text: who meets whom, and on what terms."""

from collections.abc import Iterator

from weathergage.game import Json
from weathergage.messages import ENGLISH
from weathergage.pratt.muster import Muster, muster_for
from weathergage.pratt.scenario import SIDES, Colour, Scenario, Settings
from weathergage.pratt.words import counted


def battle_text(battle: Json) -> str:
    muster = muster_for(Settings(scenario=battle))
    scenario = muster.scenario
    fleets = [line for side in SIDES for line in _describe_fleet(muster, side)]
    return "\n".join([scenario.title or "", scenario.briefing, _describe_waters(scenario), *fleets])


def _describe_waters(scenario: Scenario) -> str:
    width, height = map(ENGLISH.say, scenario.floor)
    terms = [
        f"A floor of {width} by {height} inches",
        scenario.visibility is not None and f"visibility {ENGLISH.say(scenario.visibility)} inches",
        scenario.land and counted(len(scenario.land), "island"),
        scenario.smoke and "smoke allowed",
    ]
    return ", ".join(term for term in terms if isinstance(term, str)) + "."


def _describe_fleet(muster: Muster, side: Colour) -> Iterator[str]:
    yield f"\n{side.capitalize()}: {counted(muster.points(side), 'point')}"
    for name, class_name, _, start in muster.entrants:
        if start.side == side:
            yield f"  {name:<28}{muster.classes[class_name]['points']:>9,}"
    for objective in muster.scenario.objectives or ():
        if objective.side == side:
            ships = ", ".join(objective.ships)
            escape = f"get {ships} off the {objective.edge} edge"
            yield f"  Objective: {f'sink {ships}' if objective.goal == 'sink' else escape}"
