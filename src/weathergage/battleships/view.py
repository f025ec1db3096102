"""Who sees what (B7)."""

from collections.abc import Iterator, Sequence
from typing import Literal, NotRequired, TypeAlias, cast

from weathergage.battleships.state import EMPTY, ENEMY, SIDES, Fired, Phase, Shot, State
from weathergage.battleships.variants import Rules, Variant
from weathergage.game import (
    BaseHappening,
    Change,
    Event,
    ResignedHappening,
    Seat,
    Side,
    TimedOutHappening,
)

TURNS_TOLD = dict.fromkeys(("placed", "fired", "timed-out", "ended"), 1)

Runs: TypeAlias = dict[str, str]


class View(Rules):
    phase: Phase
    starts: Side
    placed: list[Side]
    allowance: int
    """How many squares this side's next turn must name."""
    shots: list[Shot]
    incoming: list[Shot]
    fleet: NotRequired[Runs | None]
    """Each ship's run, such as "A1-E1", once they are placed. A spectator has no fleet."""
    fleets: NotRequired[dict[Side, Runs | None]]
    """Both, when the game is over."""


class PlacedHappening(BaseHappening):
    what: Literal["placed"]
    side: Side


class FiredHappening(BaseHappening):
    what: Literal["fired"]
    side: Side
    shots: list[Shot]


Happening: TypeAlias = PlacedHappening | FiredHappening | TimedOutHappening | ResignedHappening


class RecordedShot(Shot):
    by: Side


class History(Rules):
    starts: Side
    fleets: dict[Side, Runs | None]
    shots: list[RecordedShot]


def view(state: State, seat: Seat | None) -> View:
    """A spectator looks over blue's shoulder at the shots, and sees no fleet."""
    side = seat or SIDES[0]
    seen: View = {
        **state.variant.listed(),
        "phase": state.phase,
        "starts": state.starts,
        "placed": [side for side in SIDES if side in state.oceans],
        "allowance": state.allowance(side),
        "shots": list(state.oceans.get(ENEMY[side], EMPTY).shots),
        "incoming": list(state.oceans.get(side, EMPTY).shots),
    }
    if seat:
        seen["fleet"] = _fleet_of(state, seat)
    if state.outcome:
        seen["fleets"] = {side: _fleet_of(state, side) for side in SIDES}
    return seen


def happenings(state: State, seat: Seat | None, change: Change[State]) -> Iterator[Happening]:
    """Everybody hears the same: only where a fleet lies is a secret."""
    version, _, event, _ = change
    match event["type"]:
        case "fired":
            yield {
                "version": version,
                "what": "fired",
                "side": event["side"],
                "shots": event["shots"],
            }
        case "placed":
            yield {"version": version, "what": "placed", "side": event["side"]}
        case "timed-out":
            yield {"version": version, "what": "timed-out", "seat": event["seat"]}
        case "ended" if event["reason"] == "resigned":
            yield {"version": version, "what": "resigned", "seat": ENEMY[event["winner"]]}


def history(events: Sequence[Event]) -> History:
    opening = events[0]
    placed = {event["side"]: event["ships"] for event in events if event["type"] == "placed"}
    volleys = (cast(Fired, event) for event in events if event["type"] == "fired")
    return {
        **Variant.from_listed(opening).listed(),
        "starts": opening["starts"],
        "fleets": {side: placed.get(side) for side in SIDES},
        "shots": [{"by": fired["side"], **shot} for fired in volleys for shot in fired["shots"]],
    }


def _fleet_of(state: State, side: Side) -> Runs | None:
    ocean = state.oceans.get(side)
    return dict(ocean.runs) if ocean else None
