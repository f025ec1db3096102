"""Carrying out a phase, once all its orders are in."""

from collections.abc import Collection
from random import Random

from weathergage.game import Json, Outcome, Side
from weathergage.pratt import ending, lookouts, torpedoes
from weathergage.pratt.battle import Battle, Vessel, afloat, enemy_of, evolve, move_ships
from weathergage.pratt.events import (
    BattleEnded,
    BattleEvent,
    Lull,
    Measured,
    Moved,
    ShipMoved,
    TorpedoRun,
)
from weathergage.pratt.gunnery import measure
from weathergage.pratt.movement import is_on_floor, steam
from weathergage.pratt.scenario import SIDES
from weathergage.pratt.sight import ships_in_sight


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
    orders, rules = battle.orders_by_ship, battle.rules
    in_the_water = [*battle.torpedoes, *_launch_torpedoes(battle, orders)]
    moves = {
        ship.name: _move(battle, ship, orders.get(ship.name, {})) for ship in afloat(battle.ships)
    }
    ships = move_ships(battle.ships, moves)
    runs = torpedoes.run_all(in_the_water, ships, rules)
    moved = Moved(
        type="moved",
        ships=moves,
        torpedoes=runs,
        torpedo_hits=torpedoes.hits_of(runs, ships, rules),
        misjudgements=lookouts.drift(battle.misjudgements, rules, rng),
    )
    outcome = ending.after_moving(evolve(battle, moved).ships.values(), rules)
    return [moved, *close_battle(battle, outcome)]


def _resolve_salvos(battle: Battle) -> list[BattleEvent]:
    in_sight: dict[Side, Collection[str]] = {side: ships_in_sight(battle, side) for side in SIDES}
    salvos = measure(battle.ships, battle.orders_by_ship, in_sight, battle.rules)
    events: list[BattleEvent] = [Measured(type="measured", turn=battle.turn, salvos=salvos)]
    after = evolve(battle, events[0])
    if ending.is_quiet(after):
        events.append(Lull(type="lull", turns=battle.quiet_turns + 1))
        after = evolve(after, events[-1])
    return [*events, *close_battle(battle, ending.after_measuring(after, battle.turn))]


def _launch_torpedoes(battle: Battle, orders: Json) -> list[TorpedoRun]:
    firing = [ship for ship in afloat(battle.ships) if orders.get(ship.name, {}).get("torpedoes")]
    shifts = {}
    for side in {enemy_of(ship.side) for ship in firing}:
        shifts.update(lookouts.displacements(battle.scene, side, battle.rules))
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
