"""A game of Battleships as it stands, and the events that bring it there."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

from weathergage.battleships.fleet import Fleet
from weathergage.battleships.grid import Grid, Squares
from weathergage.battleships.variants import Variant
from weathergage.game import Event, Outcome, Side

Phase: TypeAlias = Literal["placing", "firing", "over"]

SIDES = ("blue", "red")
ENEMY = {"blue": "red", "red": "blue"}


class Shot(TypedDict):
    """A square and its answer, which both sides hear."""

    square: str
    result: Literal["miss", "hit", "sunk"]
    ship: NotRequired[str]
    volley: int
    """Shots called together share one."""


class Placed(TypedDict):
    type: Literal["placed"]
    side: Side
    ships: dict[str, str]


class Fired(TypedDict):
    type: Literal["fired"]
    side: Side
    shots: list[Shot]
    next: Side


class Ended(TypedDict):
    type: Literal["ended"]
    winner: Side | None
    reason: str


class Ocean(NamedTuple):
    """One side's waters: its fleet, and the enemy's shots at it."""

    fleet: Fleet
    runs: Mapping[str, str]
    """The same fleet as it is written, which every view needs."""
    shots: tuple[Shot, ...] = ()
    shot_at: Squares = 0
    sunk: int = 0


class State(NamedTuple):
    variant: Variant
    starts: Side
    turn: Side
    oceans: Mapping[Side, Ocean]
    volleys: int = 0
    round: int = 1
    """It ends when the guns come back to the side that started."""
    phase: Phase = "placing"
    outcome: Outcome | None = None

    def allowance(self, side: Side) -> int:
        """How many squares a side's next turn names: in salvo, one for each ship afloat."""
        if not self.variant.salvo:
            return 1
        own, enemy = self.oceans.get(side, EMPTY), self.oceans.get(ENEMY[side], EMPTY)
        return min(len(self.variant.lengths) - own.sunk, self.variant.size**2 - len(enemy.shots))


EMPTY = Ocean(fleet={}, runs={})


def squares_of(grid: Grid, shots: Iterable[Shot]) -> Squares:
    return sum(1 << grid.square(shot["square"]) for shot in shots)


def set_up(opening: Event) -> State:
    return State(Variant.from_listed(opening), opening["starts"], opening["starts"], oceans={})


def evolve(state: State, event: Event) -> State:
    match event["type"]:
        case "fired":
            variant, starts, _, oceans, volleys, round, phase, _ = state
            target = ENEMY[event["side"]]
            oceans = {**oceans, target: _apply_shots(variant.grid, oceans[target], event["shots"])}
            round += event["next"] == target == starts
            return State(variant, starts, event["next"], oceans, volleys + 1, round, phase)
        case "placed":
            fleet = {ship: state.variant.grid.run(run) for ship, run in event["ships"].items()}
            oceans = {**state.oceans, event["side"]: Ocean(fleet, event["ships"])}
            ready = len(oceans) == len(SIDES)
            return state._replace(oceans=oceans, phase="firing" if ready else "placing")
        case "ended":
            return state._replace(phase="over", outcome=Outcome(event["winner"], event["reason"]))
        case "seated" | "unseated" | "timed-out":
            return state
    raise ValueError(f"Battleships has no such event: {event['type']}")


def _apply_shots(grid: Grid, ocean: Ocean, shots: list[Shot]) -> Ocean:
    fleet, runs, earlier, shot_at, sunk = ocean
    for shot in shots:
        shot_at |= 1 << grid.square(shot["square"])
        sunk += shot["result"] == "sunk"
    return Ocean(fleet, runs, earlier + tuple(shots), shot_at, sunk)
