"""Setting the ships on the floor, and drawing the secrets that a battle starts with."""

import math
from collections.abc import Sequence
from random import Random

from weathergage.messages import t
from weathergage.pratt import lookouts
from weathergage.pratt.arithmetic import settled, tidy
from weathergage.pratt.condition import draw_mount_order
from weathergage.pratt.events import BattleOpened, ShipAtStart
from weathergage.pratt.geometry import Point, ahead
from weathergage.pratt.muster import Entrant, Muster
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import SIDES, Colour, Scenario, Settings

UNTITLED = t("Battle")  # Stored in English, as a scenario's title is, for a page to translate.


def open_battle(muster: Muster, settings: Settings, rules: RuleBook, rng: Random) -> BattleOpened:
    scenario = muster.scenario
    shifts = _fleet_shifts(scenario, rng)
    ships = [
        _ship_at_start(entrant, shifts[entrant.start.side], muster, rng)
        for entrant in muster.entrants
    ]
    return BattleOpened(
        type="opened",
        settings=settings.model_dump(),
        title=scenario.title or str(UNTITLED),
        briefing=scenario.briefing,
        sighting=settings.sighting,
        aiming=settings.aiming,
        rules=rules.model_dump(),
        floor=[tidy(side) for side in scenario.floor],
        last_turn=scenario.last_turn,
        classes=dict(muster.classes),
        ships=ships,
        misjudgements=lookouts.first_misjudgements([ship["name"] for ship in ships], rules, rng),
    )


def _ship_at_start(entrant: Entrant, shift: Point, muster: Muster, rng: Random) -> ShipAtStart:
    start = entrant.start
    mount_order = draw_mount_order(muster.classes[entrant.class_name], rng)
    mark = start.x + shift[0], start.y + shift[1]
    x, y = _kept_on(muster.scenario.floor, _scatter(mark, muster.scenario.scatter, rng))
    return ShipAtStart(
        name=entrant.name,
        class_name=entrant.class_name,
        side=start.side,
        captain=entrant.captain,
        x=x,
        y=y,
        heading=start.heading,
        damage=start.damage,
        mount_order=mount_order,
        division=start.division,
    )


def _fleet_shifts(scenario: Scenario, rng: Random) -> dict[Colour, Point]:
    """A side is shifted as a whole, which changes the range and keeps its formation."""
    if not scenario.fleet_scatter:  # Nothing is drawn, so a seeded battle file keeps its result.
        return dict.fromkeys(SIDES, (0, 0))
    return {side: _scatter((0, 0), scenario.fleet_scatter, rng) for side in SIDES}


def _scatter(mark: Point, scatter: float, rng: Random) -> Point:
    """Anywhere within the scatter of a mark, evenly."""
    shift = scatter * math.sqrt(rng.random())
    return ahead(mark, rng.uniform(0, 360), shift)


def _kept_on(floor: Sequence[float], point: Point) -> Point:
    (width, height), (x, y) = floor, point
    return settled(min(max(x, 0), width)), settled(min(max(y, 0), height))
