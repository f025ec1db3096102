"""The puzzle in Battleships: one hidden fleet, which never fires back."""

from collections.abc import Sequence
from random import Random
from typing import NotRequired, TypedDict

from weathergage.battleships import game
from weathergage.battleships.fleet import random_fleet, write_fleet
from weathergage.battleships.players import aim_of
from weathergage.battleships.solver.warming import warm_up
from weathergage.battleships.state import Fired, Placed, Shot, State
from weathergage.battleships.variants import VARIANTS, Rules, Variant
from weathergage.battleships.view import Runs

NAME = game.NAME
GUNNER, HIDER = "blue", "red"


class Puzzle(TypedDict):
    rules: Rules
    fleet: Runs
    admiral: list[Shot]


class FleetBoard(TypedDict):
    rules: Rules
    shots: list[Shot]
    admirals_score: int
    fleet: NotRequired[Runs]
    """Once it is sunk."""
    admirals_shots: NotRequired[list[Shot]]
    """Likewise."""


def deal(rng: Random) -> Puzzle:
    variant = VARIANTS["classic"]
    fleet = write_fleet(variant.grid, random_fleet(variant, rng))
    puzzle = Puzzle(rules=variant.listed(), fleet=fleet, admiral=[])
    return {**puzzle, "admiral": play_admiral(puzzle, rng)}


def play_admiral(puzzle: Puzzle, rng: Random) -> list[Shot]:
    """The admiral is shown what a seat is shown, and no more."""
    warm_up()  # Until then it goes by estimates, and would set an easier score.
    shots: list[Shot] = []
    while score(puzzle, shots) is None:
        seen = game.view(_replay_shots(puzzle, shots), GUNNER)
        variant = Variant.from_listed(seen)
        (square,) = aim_of("admiral")(variant, seen["shots"], seen["allowance"], rng)
        shots.append(judge(puzzle, shots, variant.grid.names[square]))
    return shots


def judge(puzzle: Puzzle, shots: Sequence[Shot], square: str) -> Shot:
    fire = {"type": "fire", "squares": [square]}
    fired, *_ = game.decide(_replay_shots(puzzle, shots), GUNNER, fire, Random(0))
    shot: Shot = fired["shots"][0]
    return shot


def score(puzzle: Puzzle, shots: Sequence[Shot]) -> int | None:
    sunk = sum(shot["result"] == "sunk" for shot in shots)
    return len(shots) if sunk == len(puzzle["fleet"]) else None


def view(puzzle: Puzzle, shots: Sequence[Shot]) -> FleetBoard:
    seen = FleetBoard(
        rules=puzzle["rules"], shots=list(shots), admirals_score=len(puzzle["admiral"])
    )
    if score(puzzle, shots) is None:
        return seen
    return {**seen, "fleet": puzzle["fleet"], "admirals_shots": puzzle["admiral"]}


def _replay_shots(puzzle: Puzzle, shots: Sequence[Shot]) -> State:
    """A game in which the gunner has no fleet, and has every turn."""
    state = game.set_up({**puzzle["rules"], "starts": GUNNER})
    state = game.evolve(state, Placed(type="placed", side=HIDER, ships=puzzle["fleet"]))
    for shot in shots:
        state = game.evolve(state, Fired(type="fired", side=GUNNER, shots=[shot], next=GUNNER))
    return state._replace(phase="firing")
