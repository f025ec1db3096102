"""The tally behind the interface that every game offers."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, cast

from weathergage.game import (
    Action,
    BaseHappening,
    Change,
    Event,
    Json,
    Malformed,
    Outcome,
    OutOfTurn,
    Seat,
    Side,
)
from weathergage.pratt.tally import bookkeeping
from weathergage.pratt.tally import state as states
from weathergage.pratt.tally import view as views
from weathergage.pratt.tally.entries import CLAIMS, Request
from weathergage.pratt.tally.events import TallyOpened, Written
from weathergage.pratt.tally.opening import open_tally
from weathergage.pratt.tally.state import Tally
from weathergage.shapes import parse, quote

NAME = "pratt-tally"
TURNS_TOLD = {"ended": 1}
CHANGES_OF_PHASE = {"end-phase": bookkeeping.end_phase, "reopen-phase": bookkeeping.reopen_phase}
ACTIONS = (*CLAIMS, *CHANGES_OF_PHASE, "end-battle")


def start(settings: Mapping[str, Any], rng: Random) -> Event:
    return open_tally(settings, rng)


def set_up(opening: Event) -> Tally:
    return states.set_up(cast(TallyOpened, opening))


def decide(state: Tally, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
    if seat not in state.referees:
        raise OutOfTurn("Only a referee writes in the tally. Captains read their cards.")
    kind: Any = action.get("type")
    if kind not in ACTIONS:
        raise Malformed(f"An action's type is one of {', '.join(ACTIONS)}, not {quote(kind)}.")
    if kind in CLAIMS:
        return [bookkeeping.enter(state, seat, kind, parse(CLAIMS[kind], action, "the entry"))]
    request = parse(Request, action, "the action")
    if kind == "end-battle":
        return [bookkeeping.end_battle(state)]
    another_was_first = request.period not in (None, state.period)
    return [] if another_was_first else [CHANGES_OF_PHASE[kind](state)]


def evolve(state: Tally, event: Event) -> Tally:
    return states.evolve(state, cast(Written, event))


def view(state: Tally, seat: Seat | None) -> Json:
    return views.view(state, seat)


def happenings(state: Tally, seat: Seat | None, change: Change[Tally]) -> Iterable[BaseHappening]:
    return ()


def sides(state: Tally) -> Mapping[Seat, Side | None]:
    captains = {ship.captain: ship.side for ship in state.ships.values()}
    return {**dict.fromkeys(state.referees), **captains}


def to_act(state: Tally) -> Sequence[Seat]:
    return () if state.outcome else state.referees


def step(state: Tally) -> int:
    return state.step


def turn(state: Tally) -> int:
    return states.turn_of(state.period)


def outcome(state: Tally) -> Outcome | None:
    return state.outcome


def default_action(state: Tally, seat: Seat) -> Action:
    return {"type": "end-phase"}


def history(events: Sequence[Event]) -> Json:
    return views.history(cast(TallyOpened, events[0]), cast(Sequence[Written], events[1:]))


def rematch(state: Tally) -> Json:
    return state.opening["settings"]
