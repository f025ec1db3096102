"""How a battle ends (P15)."""

import math
from collections.abc import Collection
from fractions import Fraction
from typing import Protocol

from weathergage.game import Outcome, Seat, Side
from weathergage.pratt.arithmetic import drop_noise, exact
from weathergage.pratt.battle import Battle, afloat, enemy_of
from weathergage.pratt.condition import Condition
from weathergage.pratt.hulls import nearest
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import SIDES


class Combatant(Protocol):
    @property
    def side(self) -> Side: ...
    @property
    def condition(self) -> Condition: ...
    @property
    def in_play(self) -> bool: ...


def after_moving(ships: Collection[Combatant], rules: RuleBook) -> Outcome | None:
    disabled = [
        side for side in SIDES if all(ship.condition.wrecked for ship in _list_fleet(ships, side))
    ]
    if disabled:
        return Outcome(enemy_of(disabled[0]) if len(disabled) == 1 else None, "disabled")
    if not all(_holds_the_floor(ships, side) for side in SIDES):
        return on_points(ships, rules, "broke-contact")
    return None


def after_measuring(battle: Battle, turn: int) -> Outcome | None:
    ships, rules = battle.ships.values(), battle.rules
    if outcome := after_moving(ships, rules):
        return outcome
    if battle.quiet_turns >= rules.ending.quiet_turns:
        return on_points(ships, rules, "broke-contact")
    if turn >= battle.opening["last_turn"]:
        return on_points(ships, rules, "nightfall")
    return None


def on_points(ships: Collection[Combatant], rules: RuleBook, reason: str) -> Outcome:
    """A side still on the floor wins if it is clearly the less damaged. Both must have ships."""
    for side in SIDES:
        lead = _share_damaged(ships, enemy_of(side)) - _share_damaged(ships, side)
        if lead > 0 and lead >= exact(rules.ending.margin) and _holds_the_floor(ships, side):
            return Outcome(side, reason)
    return Outcome(None, reason)


def is_quiet(battle: Battle) -> bool:
    """Whether, with fire once opened, no torpedo runs and no gun reaches an enemy."""
    if not battle.fire_opened or any(not run.get("phantom") for run in battle.torpedoes):
        return False
    return not any(_has_an_enemy_in_reach(battle, side) for side in SIDES)


def heir_to(battle: Battle, seat: Seat) -> Seat | None:
    """Who takes over a resigning captain's ships: a person if possible. If nobody, it is lost."""
    allies = [
        ally
        for ally, side in battle.sides.items()
        if side == battle.sides[seat] and ally != seat and ally not in battle.resigned
    ]
    people = [ally for ally in allies if battle.kinds.get(ally) == "person"]
    heirs = people if people or battle.kinds.get(seat) == "person" else allies
    return heirs[0] if heirs else None


def _has_an_enemy_in_reach(battle: Battle, side: Side) -> bool:
    enemies = [ship.pose.centre for ship in afloat(battle.ships, enemy_of(side))]
    if not enemies:
        return False
    armed = [ship for ship in afloat(battle.ships, side) if ship.condition.gun_range]
    closest = nearest([ship.pose.centre for ship in armed], enemies)
    return any(
        drop_noise(math.dist(ship.pose.centre, enemy)) <= ship.condition.gun_range
        for ship, enemy in zip(armed, closest, strict=True)
    )


def _share_damaged(ships: Collection[Combatant], side: Side) -> Fraction:
    fleet = [ship.condition for ship in _list_fleet(ships, side)]
    return Fraction(sum(ship.damage for ship in fleet), sum(ship.card["points"] for ship in fleet))


def _holds_the_floor(ships: Collection[Combatant], side: Side) -> bool:
    return any(ship.in_play for ship in _list_fleet(ships, side))


def _list_fleet(ships: Collection[Combatant], side: Side) -> list[Combatant]:
    return [ship for ship in ships if ship.side == side]
