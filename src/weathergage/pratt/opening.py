"""Setting the ships on the floor, and drawing the secrets that a battle starts with."""

import math
from collections.abc import Sequence
from random import Random
from typing import cast

from weathergage.pratt import lookouts
from weathergage.pratt.arithmetic import drop_noise, tidy
from weathergage.pratt.condition import draw_mount_order
from weathergage.pratt.dice import dice_for
from weathergage.pratt.events import BattleOpened, Objective, Options, ShipAtStart
from weathergage.pratt.evolving import set_up
from weathergage.pratt.geometry import Point, ahead, bearing_of
from weathergage.pratt.muster import Entrant, Muster
from weathergage.pratt.observing import hidden_ships
from weathergage.pratt.obstacles import Coast, coast_of
from weathergage.pratt.optional.registry import OPTIONAL_RULES
from weathergage.pratt.scenario import SIDES, Colour, Scenario, Settings, WrittenObjective
from weathergage.pratt.stored_text import UNTITLED


def open_battle(muster: Muster, settings: Settings, rng: Random) -> BattleOpened:
    scenario, rules = muster.scenario, muster.rules
    can_hide = any(rule.can_hide(scenario) for rule in OPTIONAL_RULES)
    shifts, coast = _draw_fleet_shifts(scenario, rng), coast_of(scenario.land or ())
    dice = dice_for((entrant.name for entrant in muster.entrants), rng, apart=can_hide)
    ships = [
        _place_ship(entrant, shifts[entrant.start.side], muster, coast, dice[entrant.name])
        for entrant in muster.entrants
    ]
    opening = BattleOpened(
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
        misjudgements=lookouts.first_misjudgements(dice, rules),
    )
    if options := options_of(scenario):
        opening["options"] = options
    if scenario.objectives:
        opening["objectives"] = [objective_of(written) for written in scenario.objectives]
    if scenario.briefings:
        opening["briefings"] = scenario.briefings.model_dump(exclude_none=True)
    if can_hide:
        battle = set_up(opening)
        opening["hidden"] = hidden_ships(battle, battle)
    return opening


def options_of(scenario: Scenario) -> Options:
    given = scenario.model_dump(include=set(Options.__annotations__), exclude_none=True)
    return cast(Options, {key: each for key, each in given.items() if each})


def objective_of(written: WrittenObjective) -> Objective:
    return Objective(
        side=written.side,
        goal=written.goal,
        ships=written.ships,
        count=written.count or len(written.ships),
        edge=None if written.edge == "any" else written.edge,
    )


def _place_ship(
    entrant: Entrant, shift: Point, muster: Muster, coast: Coast, rng: Random
) -> ShipAtStart:
    start = entrant.start
    mount_order = draw_mount_order(muster.classes[entrant.class_name], rng)
    mark = start.x + shift[0], start.y + shift[1]
    scattered = _keep_on_floor(muster.scenario.floor, _scatter(mark, muster.scenario.scatter, rng))
    x, y = _keep_off_land(coast, (start.x, start.y), scattered)
    ship = ShipAtStart(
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
    if start.arrives and start.is_late:
        ship["arrives"] = start.arrives
    return ship


def _draw_fleet_shifts(scenario: Scenario, rng: Random) -> dict[Colour, Point]:
    """A side is shifted as a whole, which changes the range and keeps its formation."""
    if not scenario.fleet_scatter:  # Nothing is drawn, so a seeded battle file keeps its result.
        return dict.fromkeys(SIDES, (0, 0))
    return {side: _scatter((0, 0), scenario.fleet_scatter, rng) for side in SIDES}


def _scatter(mark: Point, scatter: float, rng: Random) -> Point:
    """Anywhere within the scatter of a mark, evenly."""
    shift = scatter * math.sqrt(rng.random())
    return ahead(mark, rng.uniform(0, 360), shift)


def _keep_on_floor(floor: Sequence[float], point: Point) -> Point:
    (width, height), (x, y) = floor, point
    return drop_noise(min(max(x, 0), width)), drop_noise(min(max(y, 0), height))


def _keep_off_land(coast: Coast, written: Point, scattered: Point) -> Point:
    """A ship is never scattered onto land or across it: she goes only half way to the shore."""
    if (shore := coast.first_touch([written, scattered])) is None:
        return scattered
    x, y = ahead(written, bearing_of(scattered, written), shore / 2)
    return drop_noise(x), drop_noise(y)
