"""Pratt's game behind the interface that every game offers."""

from collections.abc import Iterator, Mapping, Sequence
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
    TimedOutHappening,
)
from weathergage.pratt import battle as battles
from weathergage.pratt import history as histories
from weathergage.pratt import view as views
from weathergage.pratt.battle import Battle, enemy_of
from weathergage.pratt.ending import heir_to
from weathergage.pratt.events import BattleEvent, BattleOpened, Ordered, Resigned
from weathergage.pratt.muster import muster_for
from weathergage.pratt.opening import open_battle
from weathergage.pratt.orders import JUDGES, check_command
from weathergage.pratt.referee import carry_out, closing
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.scenario import Settings
from weathergage.shapes import Shape, parse, quote

NAME = "pratt"
TURNS_TOLD = {"timed-out": 1, "ended": 1}
ORDERS_FOR = {"moving": "move", "shooting": "shoot"}


class Orders(Shape):
    type: Literal["move", "shoot"]
    ships: dict[str, Any] | None = None


class Resignation(Shape):
    type: Literal["resign"]


def start(settings: Mapping[str, Any], rng: Random) -> Event:
    chosen = parse(Settings, settings, "the settings")
    rules = rule_book(chosen.rules)
    return open_battle(muster_for(chosen, rules), chosen, rules, rng)


def set_up(opening: Event) -> Battle:
    return battles.set_up(cast(BattleOpened, opening))


def decide(state: Battle, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
    kind = action.get("type")
    if kind not in ("move", "shoot", "resign"):
        raise Malformed(f'An action\'s type is "move", "shoot" or "resign", not {quote(kind)}.')
    if state.outcome:
        raise OutOfTurn("The battle is over.")
    if seat not in state.sides or seat in state.resigned:
        raise OutOfTurn("You have no command in this battle.")
    if kind == "resign":
        parse(Resignation, action, "the action")
        return _resign(state, seat, rng)
    return _and_what_follows(state, _accept_orders(state, seat, action), rng)


def evolve(state: Battle, event: Event) -> Battle:
    return battles.evolve(state, cast(BattleEvent, event))


def view(state: Battle, seat: Seat | None) -> Json:
    return views.view(state, seat)


def happenings(
    state: Battle, seat: Seat | None, change: Change[Battle]
) -> Iterator[TimedOutHappening]:
    if change.event["type"] == "timed-out":
        yield {"version": change.version, "what": "timed-out", "seat": change.event["seat"]}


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


def history(events: Sequence[Event]) -> Json:
    return histories.history(cast(BattleOpened, events[0]), cast(Sequence[BattleEvent], events[1:]))


def rematch(state: Battle) -> Json:
    return state.opening["settings"]


def _accept_orders(battle: Battle, seat: Seat, action: Action) -> Ordered:
    expected = ORDERS_FOR[battle.phase]
    if action["type"] != expected:
        raise OutOfTurn(f'This is the {battle.phase} phase, which takes "{expected}" orders.')
    if seat in battle.orders:
        raise OutOfTurn("Your orders for this phase are already given.")
    if seat not in battle.awaited:
        raise OutOfTurn("You have no ship left on the floor.")
    written = parse(Orders, action, "the action").ships or {}
    check_command(battle, seat, written)
    judge = JUDGES[expected]
    ships = {
        name: judge(battle.ships[name], order, battle.rules) for name, order in written.items()
    }
    return Ordered(type="ordered", seat=seat, ships=ships)


def _resign(battle: Battle, seat: Seat, rng: Random) -> list[BattleEvent]:
    resigned = Resigned(type="resigned", seat=seat, heir=heir_to(battle, seat))
    if resigned["heir"] is None:
        return [resigned, *closing(battle, Outcome(enemy_of(battle.sides[seat]), "resigned"))]
    return _and_what_follows(battle, resigned, rng)


def _and_what_follows(battle: Battle, event: BattleEvent, rng: Random) -> list[BattleEvent]:
    """The phase is carried out as soon as nobody is awaited."""
    after = battles.evolve(battle, event)
    return [event] if after.awaited else [event, *carry_out(after, rng)]
