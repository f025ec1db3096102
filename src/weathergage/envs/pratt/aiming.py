"""Actions that aim at a target, as lawful orders. Figures run from -1 to 1."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from weathergage.envs.pratt.arrays import SHORTEST_RANGE, ladder_interval, move_order, so_many
from weathergage.envs.pratt.targets import (
    RANGE_OFFSET,
    TARGETS,
    Target,
    bow_of,
    centre_of,
    own_ships,
    targets_for,
)
from weathergage.game import Json, Seat
from weathergage.pratt.geometry import bearing_of
from weathergage.pratt.view_types import ShipJson, View

BEARING_OFFSET = 3  # Degrees.
TORPEDO_OFFSET = 90  # Degrees. A torpedo is little faster than a ship, so it needs a long lead.
HOLD_FIRE = -0.5  # Below the middle, so that a policy fires before it has learnt anything.


class ShipAction(NamedTuple):
    """One ship's part of an action."""

    target: float
    speed: float
    turn: float
    turn_back: float
    torpedoes: float
    torpedo_bearing: float
    smoke: float
    fire: float
    bearing: float
    range: float
    interval: float


ACTION_FIGURES = len(ShipAction._fields)


def aimed_orders(view: View, seat: Seat | None, figures: Sequence[float]) -> Json:
    moving = view["phase"] == "moving"
    ships: Json = {}
    for number, ship in enumerate(own_ships(view, seat)):
        if ship["status"] == "afloat":
            action = ShipAction(*figures[number * ACTION_FIGURES : (number + 1) * ACTION_FIGURES])
            target = _choose_target(targets_for(ship, view), action.target)
            if moving:
                ships[ship["name"]] = _move(ship, target, view, action)
            elif target and action.fire > HOLD_FIRE:
                ships[ship["name"]] = list(_lay_arrows(ship, target, view, action))
    return {"type": "move" if moving else "shoot", "ships": ships}


def _choose_target(targets: Sequence[Target], figure: float) -> Target | None:
    return targets[min(so_many(figure, TARGETS - 1), len(targets) - 1)] if targets else None


def _move(ship: ShipJson, target: Target | None, view: View, action: ShipAction) -> Json:
    towards = bearing_of(centre_of(target or ship), centre_of(ship))
    helm = action.speed, action.turn, action.turn_back, action.torpedoes if target else 0
    bearing = towards + TORPEDO_OFFSET * action.torpedo_bearing
    return move_order(ship, view, helm, bearing, smoke=action.smoke > 0)


def _lay_arrows(ship: ShipJson, target: Target, view: View, action: ShipAction) -> Iterator[Json]:
    """Each battery that reaches the guess fires a ladder whose middle falls on it."""
    bearing = bearing_of(centre_of(target), centre_of(ship)) + BEARING_OFFSET * action.bearing
    apparent = math.dist(bow_of(ship, ship["length"]), centre_of(target))
    guess = apparent * (1 + RANGE_OFFSET * action.range)
    interval = ladder_interval(action.interval, view)
    batteries = view["classes"][ship["class"]]["batteries"]
    for number, (battery, guns) in enumerate(zip(batteries, ship["guns"], strict=True)):
        reach = battery["range"]
        if guns and SHORTEST_RANGE * reach < guess <= reach:
            top = min(guess + interval * (guns - 1) / 2, reach)
            yield {"battery": number, "bearing": bearing, "range": top, "interval": interval}
