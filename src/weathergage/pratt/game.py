"""Pratt's game behind the interface that every game offers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from random import Random
from typing import Any, Literal, cast

from weathergage.game import (
    Action,
    Change,
    Event,
    Json,
    Malformed,
    Outcome,
    OutOfTurn,
    Seat,
    Side,
)
from weathergage.messages import quote, t
from weathergage.pratt import evolving, weight
from weathergage.pratt import happenings as told
from weathergage.pratt import history as histories
from weathergage.pratt import view as views
from weathergage.pratt.battle import Battle, enemy_of
from weathergage.pratt.deputies import deputy_orders
from weathergage.pratt.ending import heir_to
from weathergage.pratt.events import BattleEvent, BattleOpened, Ordered, Resigned, Sequel, Then
from weathergage.pratt.fire_again.orders import orders_to_follow
from weathergage.pratt.happening_types import Happening
from weathergage.pratt.history_types import History
from weathergage.pratt.muster import muster_for
from weathergage.pratt.opening import open_battle
from weathergage.pratt.orders import JUDGES, Divisions, check_command, check_then, judge_divisions
from weathergage.pratt.referee import carry_out, close_battle
from weathergage.pratt.scenario import Settings
from weathergage.pratt.view_types import View
from weathergage.reuse import Parts
from weathergage.shapes import Shape, parse

NAME = "pratt"
TURNS_TOLD = told.TURNS_TOLD
ORDERS_FOR = {"moving": "move", "shooting": "shoot"}


class Orders(Shape):
    type: Literal["move", "shoot"]
    ships: dict[str, Any] | None = None
    then: Then | None = None
    divisions: Divisions | None = None


class Resignation(Shape):
    type: Literal["resign"]


def start(settings: Mapping[str, Any], rng: Random) -> Event:
    chosen = parse(Settings, settings, t("the settings"))
    return open_battle(muster_for(chosen), chosen, rng)


def set_up(opening: Event) -> Battle:
    return evolving.set_up(cast(BattleOpened, opening))


def decide(state: Battle, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
    kind = action.get("type")
    if kind not in ("move", "shoot", "resign"):
        raise Malformed(
            "not-a-battle-action",
            t('An action\'s type is "move", "shoot" or "resign", not {found}.', found=quote(kind)),
        )
    if state.outcome:
        raise OutOfTurn("game-over", t("The game is over."))
    if seat not in state.sides or seat in state.resigned:
        raise OutOfTurn("no-command", t("You have no command in this battle."))
    if kind == "resign":
        parse(Resignation, action, t("the action"))
        return _resign(state, seat, rng)
    return _add_what_follows(state, _accept_orders(state, seat, action, rng), rng)


def evolve(state: Battle, event: Event) -> Battle:
    return evolving.evolve(state, cast(BattleEvent, event))


def view(state: Battle, seat: Seat | None) -> View:
    return views.view(state, seat)


def happenings(state: Battle, seat: Seat | None, change: Change[Battle]) -> Iterator[Happening]:
    return told.happenings(state, seat, change)


def viewpoint(state: Battle, seat: Seat | None) -> tuple[Battle, Seat | None]:
    return state.standing, seat


def pare(state: Battle) -> Battle:
    return replace(state, measurings=(), last_move=None, last_arrows={}, contacts={}, clouds=())


def weigh(state: Battle) -> int:
    return weight.weigh(state)


def sides(state: Battle) -> Mapping[Seat, Side | None]:
    return state.sides


def to_act(state: Battle) -> Sequence[Seat]:
    return state.awaited


def step(state: Battle) -> int:
    return state.step


def turn(state: Battle) -> int:
    return state.turn


def outcome(state: Battle) -> Outcome | None:
    return state.outcome


def default_action(state: Battle, seat: Seat) -> Action:
    """No orders: every ship holds her course and speed, or her fire."""
    return {"type": ORDERS_FOR[state.phase], "ships": {}}


def history(events: Sequence[Event]) -> History:
    return histories.history(events)


def rematch(state: Battle) -> Json:
    return state.opening["settings"]


def _accept_orders(battle: Battle, seat: Seat, action: Action, rng: Random) -> Ordered:
    _check_turn(battle, seat, action["type"])
    orders = parse(Orders, action, t("the action"))
    written = orders.ships or {}
    check_command(battle, seat, written)
    check_then(battle, orders.then)
    divisions = judge_divisions(battle, seat, orders.divisions or [])
    judge = JUDGES[orders.type]
    ships = {
        name: judge(battle.ships[name], order, battle.rules) for name, order in written.items()
    }
    deputed = deputy_orders(battle, seat, divisions, rng)
    ordered = Ordered(type="ordered", seat=seat, ships=deputed | ships)
    if orders.then:
        ordered["sequel"] = Sequel(then=orders.then, divisions=divisions)
    return ordered


def _check_turn(battle: Battle, seat: Seat, kind: str) -> None:
    if battle.phase == "moving" and kind != "move":
        raise OutOfTurn("moving-phase", t('This is the moving phase, which takes "move" orders.'))
    if battle.phase == "shooting" and kind != "shoot":
        raise OutOfTurn(
            "shooting-phase", t('This is the shooting phase, which takes "shoot" orders.')
        )
    if seat in battle.orders:
        raise OutOfTurn("orders-given", t("Your orders for this phase are already given."))
    if seat not in battle.awaited:
        raise OutOfTurn("no-ship-left", t("You have no ship left on the floor."))


def _resign(battle: Battle, seat: Seat, rng: Random) -> list[BattleEvent]:
    resigned = Resigned(type="resigned", seat=seat, heir=heir_to(battle, seat))
    if resigned["heir"] is None:
        return [resigned, *close_battle(battle, Outcome(enemy_of(battle.sides[seat]), "resigned"))]
    return _add_what_follows(battle, resigned, rng)


def _add_what_follows(battle: Battle, event: BattleEvent, rng: Random) -> list[BattleEvent]:
    """A phase is carried out as soon as nobody is awaited, and a move's sequels follow at once."""
    battle = evolving.evolve(battle, event)
    if battle.awaited:
        return [event]
    results = carry_out(battle, rng)
    return [event, *results, *_play_sequels(battle, results, rng)]


def _play_sequels(battle: Battle, results: list[BattleEvent], rng: Random) -> list[BattleEvent]:
    if not battle.sequels:
        return []
    moved = reduce(evolving.evolve, results, battle)
    sequels = [(seat, battle.sequels[seat]) for seat in moved.awaited if seat in battle.sequels]
    parts = Parts()  # Each is written from its seat's view, and allies share most of that.
    written = (parts.lend_to(orders_to_follow, moved, *sequel, rng) for sequel in sequels)
    orders: list[BattleEvent] = [ordered for ordered in written if ordered]
    after = reduce(evolving.evolve, orders, moved)
    return [*orders, *carry_out(after, rng)] if orders and not after.awaited else orders
