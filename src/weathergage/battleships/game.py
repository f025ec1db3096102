"""The rules of Battleships (B3 to B6), as a `weathergage.game.Game`."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal

from weathergage.battleships.fleet import Fleet, read_fleet, write_fleet
from weathergage.battleships.grid import Grid, Square, SquareName, Squares
from weathergage.battleships.state import (
    ENEMY,
    SIDES,
    Ended,
    Fired,
    Placed,
    Shot,
    State,
    evolve,
    set_up,
)
from weathergage.battleships.variants import read_variant
from weathergage.battleships.view import TURNS_TOLD, happenings, history, view
from weathergage.game import Action, Event, Json, Malformed, Outcome, OutOfTurn, Refusal, Seat, Side
from weathergage.messages import either, quote, t, tn
from weathergage.shapes import Shape, parse

__all__ = [
    "NAME",
    "TURNS_TOLD",
    "decide",
    "default_action",
    "evolve",
    "happenings",
    "history",
    "outcome",
    "pare",
    "rematch",
    "set_up",
    "sides",
    "start",
    "step",
    "to_act",
    "turn",
    "view",
    "viewpoint",
    "weigh",
]

NAME = "battleships"
WEIGHT = 20_000  # Bytes, which hardly depend on the variant.
ACTIONS = either(["place", "fire", "resign"])
OUT_OF_TIME: Action = {"type": "timeout"}
"""Known by its identity, so that only the clock can play it: a seat's copy is refused."""


class _Settings(Shape):
    variant: Any = "classic"
    starts: Literal["blue", "red", "random"] = "random"


class _Place(Shape):
    type: str
    ships: dict[str, str]


class _Fire(Shape):
    type: str
    squares: list[str]


def start(settings: Mapping[str, Any], rng: Random) -> Event:
    chosen = parse(_Settings, settings, t("the settings"))
    starts = rng.choice(SIDES) if chosen.starts == "random" else chosen.starts
    return {"type": "started", **read_variant(chosen.variant).listed(), "starts": starts}


def decide(state: State, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
    if state.outcome:
        raise OutOfTurn("game-over", t("The game is over."))
    match action.get("type"):
        case "fire":
            return _fire(state, seat, action)
        case "place":
            return _place(state, seat, action)
        case "resign":
            return [Ended(type="ended", winner=ENEMY[seat], reason="resigned")]
        case "timeout" if action is OUT_OF_TIME:
            winner = ENEMY[seat] if ENEMY[seat] in state.oceans else None
            return [Ended(type="ended", winner=winner, reason="timeout")]
        case None:
            raise Malformed(
                "action-without-type", t("An action needs a type: {types}.", types=ACTIONS)
            )
        case other:
            raise Malformed(
                "unknown-action-type",
                t(
                    "An action's type should be {types}, not {found}.",
                    types=ACTIONS,
                    found=quote(other),
                ),
            )


def viewpoint(state: State, seat: Seat | None) -> tuple[State, Seat | None]:
    return state, None  # Everybody hears the same.


def pare(state: State) -> State:
    return state


def weigh(state: State) -> int:
    return WEIGHT


def sides(state: State) -> Mapping[Seat, Side]:
    return {side: side for side in SIDES}


def to_act(state: State) -> Sequence[Seat]:
    if state.phase == "firing":
        return (state.turn,)
    return () if state.outcome else [side for side in SIDES if side not in state.oceans]


def step(state: State) -> int:
    return state.volleys + (len(state.oceans) == len(SIDES))


def turn(state: State) -> int:
    return state.round


def outcome(state: State) -> Outcome | None:
    return state.outcome


def default_action(state: State, seat: Seat) -> Action:
    return OUT_OF_TIME


def rematch(state: State) -> Json:
    return {"variant": state.variant.as_setting(), "starts": ENEMY[state.starts]}


def _place(state: State, side: Side, action: Action) -> Sequence[Event]:
    if side in state.oceans:
        raise OutOfTurn("already-placed", t("Your fleet is already placed, and ships never move."))
    fleet = read_fleet(state.variant, parse(_Place, action, t("the placing")).ships)
    return [Placed(type="placed", side=side, ships=write_fleet(state.variant.grid, fleet))]


def _fire(state: State, side: Side, action: Action) -> Sequence[Event]:
    if state.phase == "placing":
        raise OutOfTurn("still-placing", t("Firing starts when both fleets are placed."))
    if side != state.turn:
        raise OutOfTurn("not-your-turn", t("It is not your turn."))
    enemy, grid, shots = ENEMY[side], state.variant.grid, []
    fleet, _, _, shot_at, sunk = state.oceans[enemy]
    for square in _read_squares(grid, _read_names(action), state.allowance(side), shot_at):
        shot_at |= 1 << square
        shots.append(_answer_shot(state, fleet, grid.names[square], 1 << square, shot_at))
        sunk += shots[-1]["result"] == "sunk"
    again = state.variant.extra_shot and any(shot["result"] != "miss" for shot in shots)
    fired: Fired = {"type": "fired", "side": side, "shots": shots, "next": side if again else enemy}
    if sunk == len(fleet):
        return [fired, Ended(type="ended", winner=side, reason="sunk")]
    return [fired]


def _read_names(action: Action) -> list[str]:
    """The usual shot is let past `parse`, the slowest part of a turn."""
    names = action.get("squares")
    if len(action) == 2 and type(names) is list and len(names) == 1 and type(names[0]) is str:
        return names
    return parse(_Fire, action, t("the shot")).squares


def _read_squares(grid: Grid, names: list[str], allowance: int, shot_at: Squares) -> list[Square]:
    """The squares of one turn: the right number, all different, and none fired at before."""
    if len(names) != allowance:
        raise Refusal(
            "wrong-number-of-squares",
            tn(
                "This turn must name one square, not {found}.",
                "This turn must name {count} squares, not {found}.",
                allowance,
                found=len(names),
            ),
        )
    squares: list[Square] = []
    for square in map(grid.square, names):
        if shot_at >> square & 1:
            raise Refusal(
                "already-fired",
                t("You have already fired at {square}.", square=SquareName(grid.names[square])),
            )
        if square in squares:
            raise Refusal(
                "square-named-twice",
                t("{square} is named twice in this salvo.", square=SquareName(grid.names[square])),
            )
        squares.append(square)
    return squares


def _answer_shot(
    state: State, fleet: Fleet, name: str, aimed_at: Squares, shot_at: Squares
) -> Shot:
    volley = state.volleys + 1
    for ship, squares in fleet.items():
        if squares & aimed_at:
            if not squares & ~shot_at:
                return {"square": name, "result": "sunk", "ship": ship, "volley": volley}
            if state.variant.named_hits:
                return {"square": name, "result": "hit", "ship": ship, "volley": volley}
            return {"square": name, "result": "hit", "volley": volley}
    return {"square": name, "result": "miss", "volley": volley}
