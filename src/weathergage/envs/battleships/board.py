"""A seat's view as planes, and its turn as steps of one square or one ship each."""

import operator
import reprlib
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from weathergage.battleships.fleet import berth, place_action, random_fleet
from weathergage.battleships.grid import Square, Squares, each
from weathergage.battleships.variants import Variant
from weathergage.battleships.view import View
from weathergage.envs.policy_bot import Policy
from weathergage.game import Json, Malformed, Refusal
from weathergage.messages import quote, t

Observation: TypeAlias = dict[str, NDArray[np.int8]]

# The planes of an observation. One for each ship follows: the shots whose answers named her.
MISS, HIT, SUNK, CALLED, FLEET, INCOMING, NAMED = range(7)
RESULTS = ("miss", "hit", "sunk")
PLANE_OF = {result: plane for plane, result in enumerate(RESULTS)}
MOST_STEPS = 1_000  # In one turn. A policy may lay the same hopeless fleet for ever.


class Board:
    """It knows only one seat's views, and what has been chosen so far in this turn."""

    def __init__(self, variant: Variant, placing: bool) -> None:
        self._variant = variant
        squares = variant.size**2
        self._planes = np.zeros((squares, NAMED + len(variant.lengths)), np.int8)
        self._untried = np.zeros(squares * (3 if placing else 1), np.int8)
        self._untried[:squares] = 1
        self._shots = self._incoming = self._allowance = 0
        self._placed = False
        self._laid: dict[str, Squares] = {}
        self._called: list[Square] = []

    def update(self, view: View) -> None:
        """Only what is new since the last view is marked."""
        grid, planes = self._variant.grid, self._planes
        if not self._placed and view["fleet"]:
            planes[list(each(sum(map(grid.run, view["fleet"].values())))), FLEET] = 1
            self._placed = True
        for shot in view["shots"][self._shots :]:
            square = grid.square(shot["square"])
            planes[square, PLANE_OF[shot["result"]]] = 1
            planes[square, CALLED] = self._untried[square] = 0
            if "ship" in shot:
                planes[square, NAMED + list(self._variant.lengths).index(shot["ship"])] = 1
        for shot in view["incoming"][self._incoming :]:
            planes[grid.square(shot["square"]), INCOMING] = 1
        self._shots, self._incoming = len(view["shots"]), len(view["incoming"])
        self._allowance = view["allowance"]

    def observe(self, *, acting: bool) -> Observation:
        planes, size = self._planes.copy(), self._variant.size
        if acting and self._placed:
            mask = self._untried.copy()
        else:
            mask = np.zeros_like(self._untried)
            if acting:
                planes[list(each(sum(self._laid.values()))), FLEET] = 1
                mask[list(self._find_berths())] = 1
        return {"observation": planes.reshape(size, size, -1), "action_mask": mask}

    def take(self, action: Any) -> Json | None:
        """The engine's action, once the turn is whole. One that the mask forbids is refused."""
        number = read_action(action, len(self._untried))
        return self._call(number) if self._placed else self._lay(number)

    def _call(self, square: Square) -> Json | None:
        if not self._untried[square]:
            raise _refuse_action(square)
        self._untried[square], self._planes[square, CALLED] = 0, 1
        self._called.append(square)
        if len(self._called) < self._allowance:
            return None
        called, self._called = self._called, []
        return {"type": "fire", "squares": [self._variant.grid.names[at] for at in called]}

    def _lay(self, action: int) -> Json | None:
        if not (run := self._find_berths().get(action)):
            raise _refuse_action(action)
        self._laid[self._next_ship] = run
        if len(self._laid) == len(self._variant.lengths):
            return place_action(self._variant, self._laid)
        if not self._find_berths():
            self._laid = {}  # No room is left for the next ship, so the fleet is laid again.
        return None

    @property
    def _next_ship(self) -> str:
        return list(self._variant.lengths)[len(self._laid)]

    def _find_berths(self) -> dict[int, Squares]:
        """The places left for the next ship, by the action that puts her there."""
        grid, taken = self._variant.grid, berth(self._variant, sum(self._laid.values()))
        berths = {}
        for run in grid.runs(self._variant.lengths[self._next_ship]):
            if not run & taken:
                first = next(each(run))
                down = run >> first + grid.size & 1
                berths[grid.size**2 * (1 + down) + first] = run
        return berths


def answer(envelope: Json, policy: Policy, variant: Variant, *, placing: bool) -> Json:
    """A bot's answer. Its fleet is laid at random, unless the policy does its own `placing`."""
    view = envelope["view"]
    played = Variant.from_listed(view)
    if played != variant or list(played.lengths) != list(variant.lengths):
        raise Refusal(
            "policy-for-another-variant",
            t(
                "This game's rules are not those of the policy's environment, {variant}. "
                "Make the environment with this game's variant, {found}.",
                variant=quote(variant.name),
                found=quote(played.name),
            ),
        )
    if view["phase"] == "placing" and not placing:
        return place_action(variant, random_fleet(variant, Random(envelope.get("seed"))))
    board = Board(variant, placing)
    board.update(view)
    for _ in range(MOST_STEPS):
        if action := board.take(policy(board.observe(acting=True))):
            return action
    raise Refusal("policy-never-places", t("The policy never leaves room for its whole fleet."))


def read_action(action: Any, actions: int) -> int:
    try:
        number = operator.index(action)
    except TypeError:
        raise not_an_action(action, actions) from None
    if not 0 <= number < actions:
        raise not_an_action(number, actions)
    return number


def not_an_action(action: Any, actions: int) -> Malformed:
    return Malformed(
        "not-an-action",
        t(
            "An action is one whole number from 0 to {last}, not {found}.",
            last=actions - 1,
            found=reprlib.repr(action),
        ),
    )


def _refuse_action(action: int) -> Refusal:
    return Refusal("action-forbidden", t("The action mask forbids {action}.", action=action))
