"""The tally behind the interface that every game offers."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, cast, get_args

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
from weathergage.messages import joined, quote, t
from weathergage.pratt.tally import bookkeeping
from weathergage.pratt.tally import state as states
from weathergage.pratt.tally import view as views
from weathergage.pratt.tally.entries import CLAIMS, Request
from weathergage.pratt.tally.events import Occasion, TallyOpened
from weathergage.pratt.tally.format_1 import upgrade
from weathergage.pratt.tally.opening import open_tally
from weathergage.pratt.tally.state import Tally
from weathergage.pratt.tally.view_types import Happening, History, View
from weathergage.shapes import parse

NAME = "pratt-tally"
TURNS_TOLD = dict.fromkeys(get_args(Occasion), 1)
CHANGES_OF_PHASE = {"end-phase": bookkeeping.end_phase, "reopen-phase": bookkeeping.reopen_phase}
ACTIONS = (*CLAIMS, *CHANGES_OF_PHASE, "end-battle")


def start(settings: Mapping[str, Any], rng: Random) -> Event:
    return open_tally(settings, rng)


def set_up(opening: Event) -> Tally:
    return states.set_up(cast(TallyOpened, opening))


def decide(state: Tally, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
    if seat not in state.referees:
        raise OutOfTurn(
            "not-a-referee", t("Only a referee writes in the tally. Captains read their cards.")
        )
    kind: Any = action.get("type")
    if kind not in ACTIONS:
        raise Malformed(
            "unknown-tally-action",
            t(
                "An action's type is one of {types}, not {found}.",
                types=joined(ACTIONS),
                found=quote(kind),
            ),
        )
    if kind in CLAIMS:
        return [bookkeeping.enter(state, seat, kind, parse(CLAIMS[kind], action, t("the entry")))]
    request = parse(Request, action, t("the action"))
    if kind == "end-battle":
        return [bookkeeping.end_battle(state)]
    another_was_first = request.period not in (None, state.period)
    return [] if another_was_first else [CHANGES_OF_PHASE[kind](state)]


def evolve(state: Tally, event: Event) -> Tally:
    return states.evolve(state, upgrade(state, event))


def view(state: Tally, seat: Seat | None) -> View:
    return views.view(state, seat)


def happenings(state: Tally, seat: Seat | None, change: Change[Tally]) -> Iterator[Happening]:
    return views.happenings(state, seat, change)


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


def history(events: Sequence[Event]) -> History:
    return views.history(cast(TallyOpened, events[0]), events[1:])


def rematch(state: Tally) -> Json:
    return state.opening["settings"]
