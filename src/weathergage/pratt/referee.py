"""Carrying out a phase, once all its orders are in."""

from random import Random

from weathergage.game import Json, Outcome
from weathergage.pratt import ending, lookouts, torpedoes
from weathergage.pratt.battle import Battle, Vessel, afloat
from weathergage.pratt.dice import dice_for
from weathergage.pratt.events import (
    BattleEnded,
    BattleEvent,
    Lull,
    Measured,
    Moved,
    ShipMoved,
    TorpedoRun,
    TurnBegan,
)
from weathergage.pratt.evolving import evolve, move_ships
from weathergage.pratt.gunnery import measure
from weathergage.pratt.movement import is_on_floor, steam
from weathergage.pratt.observing import hidden_ships, observe_measuring, observe_move
from weathergage.pratt.optional.registry import in_use
from weathergage.pratt.scenario import SIDES


def carry_out(battle: Battle, rng: Random) -> list[BattleEvent]:
    return _resolve_moves(battle, rng) if battle.phase == "moving" else _resolve_salvos(battle)


def close_battle(battle: Battle, outcome: Outcome | None) -> list[BattleEvent]:
    if outcome is None:
        return []
    return [
        BattleEnded(type="ended", turn=battle.turn, winner=outcome.winner, reason=outcome.reason)
    ]


def _resolve_moves(battle: Battle, rng: Random) -> list[BattleEvent]:
    """Torpedoes are launched, then ships move and may sail away, then all torpedoes run."""
    orders, rules, optional = battle.orders_by_ship, battle.rules, in_use(battle.opening)
    in_the_water = [*battle.torpedoes, *_launch_torpedoes(battle, orders)]
    dice = dice_for(battle.ships, rng, apart=battle.can_hide)
    moved = Moved(
        type="moved",
        ships={
            ship.name: _move(battle, ship, orders.get(ship.name, {}))
            for ship in afloat(battle.ships)
        },
        torpedoes=[],
        torpedo_hits=[],
        misjudgements=lookouts.drift(battle.misjudgements, dice, rules),
    )
    runs = torpedoes.next_runs(in_the_water, rules)
    stops: dict[int, float] = {}
    for rule in optional:
        rule.after_steaming(battle, moved)
        stops |= rule.stops_torpedoes(battle, runs)

    # A ship that this move has wrecked is on the floor until the phase ends (P3).
    ships = move_ships(battle.ships, moved["ships"])
    hulls = [ships[name] for name, move in moved["ships"].items() if not move["sailed"]]
    moved["torpedoes"] = torpedoes.run_all(in_the_water, stops, hulls, rules)
    moved["torpedo_hits"] = torpedoes.hits_of(moved["torpedoes"], ships, rules)

    after = evolve(battle, moved)
    if battle.can_hide:
        observe_move(battle, after, moved, torpedoes.run_all(in_the_water, stops, [], rules))
    outcome = _find_verdict(after, ending.after_moving(after.ships.values(), rules))
    return [moved, *close_battle(battle, outcome)]


def _resolve_salvos(battle: Battle) -> list[BattleEvent]:
    salvos = measure(battle.ships, battle.orders_by_ship, battle.rules)
    measured = Measured(type="measured", turn=battle.turn, salvos=salvos)
    events: list[BattleEvent] = [measured]
    after = evolve(battle, measured)
    if battle.can_hide:
        observe_measuring(battle, after, measured)
        after = evolve(battle, measured)  # The next turn begins from what is now seen.
    may_lull = not any(rule.forbids_lull(after) for rule in in_use(battle.opening))
    if may_lull and ending.is_quiet(after):
        events.append(Lull(type="lull", turns=battle.quiet_turns + 1))
        after = evolve(after, events[-1])
    outcome = _find_verdict(after, ending.after_measuring(after, battle.turn))
    return [*events, *(close_battle(battle, outcome) or _begin_turn(after))]


def _begin_turn(battle: Battle) -> list[BattleEvent]:
    began = TurnBegan(type="turn-began", arrived=[], smoke_lifted=False)
    for rule in in_use(battle.opening):
        rule.as_turn_begins(battle, began)
    if not began["arrived"] and not began["smoke_lifted"]:
        return []
    if battle.can_hide:
        began["hidden"] = hidden_ships(battle, evolve(battle, began))
    return [began]


def _find_verdict(battle: Battle, outcome: Outcome | None) -> Outcome | None:
    for rule in in_use(battle.opening):
        outcome = rule.verdict(battle, outcome)
    return outcome


def _launch_torpedoes(battle: Battle, orders: Json) -> list[TorpedoRun]:
    firing = [ship for ship in afloat(battle.ships) if orders.get(ship.name, {}).get("torpedoes")]
    shifts = {}
    for side in SIDES if firing else ():
        shifts.update(lookouts.displacements(battle.scene, side, firing, battle.rules))
    return [
        torpedoes.launch(ship, bearing, shifts[ship.name], battle.rules)
        for ship in firing
        for bearing in orders[ship.name]["torpedoes"]
    ]


def _move(battle: Battle, ship: Vessel, order: Json) -> ShipMoved:
    speed = order.get("speed", ship.speed)
    pose = steam(ship.pose, speed * battle.rules.scale.knot, order.get("turns", ()))
    return ShipMoved(
        x=pose.x,
        y=pose.y,
        heading=pose.heading,
        speed=speed,
        launched=len(order.get("torpedoes", ())),
        sailed=not is_on_floor(pose.centre, battle.opening["floor"]),
    )
