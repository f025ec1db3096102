"""The tally behind the interface that every game offers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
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
from weathergage.pratt.tally import bookkeeping, entries, weight
from weathergage.pratt.tally import happenings as telling
from weathergage.pratt.tally import history as histories
from weathergage.pratt.tally import state as states
from weathergage.pratt.tally import view as views
from weathergage.pratt.tally.captains import Enlistment, Transfer, seats_for
from weathergage.pratt.tally.claims import EntryRequest, Request, Telling
from weathergage.pratt.tally.events import EntryType, Occasion, TallyOpened
from weathergage.pratt.tally.format_1 import upgrade
from weathergage.pratt.tally.opening import open_tally
from weathergage.pratt.tally.periods import turn_of
from weathergage.pratt.tally.permissions import check_captain_may
from weathergage.pratt.tally.shells import Hits
from weathergage.pratt.tally.state import Tally
from weathergage.pratt.tally.view_types import Happening, History, View
from weathergage.shapes import parse

NAME = "pratt-tally"
TURNS_TOLD = dict.fromkeys(get_args(Occasion), 1)
ENTRIES: Mapping[EntryType, type[EntryRequest] | type[Enlistment]] = {
    "hits": Hits,
    "torpedo": entries.TorpedoHitClaim,
    "launch": entries.Launch,
    "collision": entries.Collision,
    "aground": entries.Grounding,
    "sail": entries.Sailing,
    "adjust": entries.Adjustment,
    "enlist": Enlistment,
    "transfer": Transfer,
    "undo": entries.Undo,
}
CHANGES_OF_PHASE = {"end-phase": bookkeeping.end_phase, "reopen-phase": bookkeeping.reopen_phase}
ACTIONS = (*ENTRIES, "told", *CHANGES_OF_PHASE, "end-battle")


def start(settings: Mapping[str, Any], rng: Random) -> Event:
    return open_tally(settings, rng)


def set_up(opening: Event) -> Tally:
    return states.set_up(cast(TallyOpened, opening))


def decide(state: Tally, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
    kind: Any = action.get("type")
    if kind == "told":
        return [bookkeeping.mark_told(state, seat, parse(Telling, action, t("the action")).ships)]
    if seat not in state.writers:
        raise OutOfTurn(
            "not-a-referee", t("Only a referee writes in the tally. Captains read their cards.")
        )
    if kind not in ACTIONS:
        raise Malformed(
            "unknown-tally-action",
            t(
                "An action's type is one of {types}, not {found}.",
                types=joined(ACTIONS),
                found=quote(kind),
            ),
        )
    if kind in ENTRIES:
        return _enter(state, seat, kind, parse(ENTRIES[kind], action, t("the entry")), rng)
    request = parse(Request, action, t("the action"))
    if kind == "end-battle":
        return [bookkeeping.end_battle(state)]
    another_was_first = request.period not in (None, state.period)
    return [bookkeeping.let_pass(state) if another_was_first else CHANGES_OF_PHASE[kind](state)]


def _enter(
    state: Tally, seat: Seat, kind: EntryType, request: EntryRequest | Enlistment, rng: Random
) -> Sequence[Event]:
    if not state.is_refereed:
        check_captain_may(state, seat, request)
    if isinstance(request, Enlistment):
        event = bookkeeping.enlist(state, seat, request.recruit(state, rng))
    else:
        event = bookkeeping.enter(state, seat, kind, request)
    return [*seats_for(state, event), event]


def evolve(state: Tally, event: Event) -> Tally:
    return states.evolve(state, upgrade(state, event))


def view(state: Tally, seat: Seat | None) -> View:
    return views.view(state, seat)


def happenings(state: Tally, seat: Seat | None, change: Change[Tally]) -> Iterator[Happening]:
    return telling.happenings(state, seat, change)


def viewpoint(state: Tally, seat: Seat | None) -> tuple[Tally, Seat | None]:
    return telling.viewpoint(state, seat)


def pare(state: Tally) -> Tally:
    """Every change copies what is indexed by ship, which no happening needs."""
    log, bulletin = replace(state.log, accounts={}), replace(state.bulletin, by_ship={})
    return replace(state, log=log, bulletin=bulletin)


def weigh(state: Tally) -> int:
    return weight.weigh(state)


def sides(state: Tally) -> Mapping[Seat, Side | None]:
    """A captain who is left with no ship to his name is not among them."""
    needed = {*state.referees, *state.captains.values()}
    return {seat: who["side"] for seat, who in state.seats.items() if seat in needed}


def to_act(state: Tally) -> Sequence[Seat]:
    return () if state.outcome else state.writers


def step(state: Tally) -> int:
    return state.step


def turn(state: Tally) -> int:
    return turn_of(state.period)


def outcome(state: Tally) -> Outcome | None:
    return state.outcome


def default_action(state: Tally, seat: Seat) -> Action:
    return {"type": "end-phase"}


def history(events: Sequence[Event]) -> History:
    return histories.history(events)


def rematch(state: Tally) -> Json:
    return state.opening["settings"]
