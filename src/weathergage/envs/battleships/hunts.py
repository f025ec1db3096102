"""What `Battleships-v0` is, for one game or for many: hunts for a hidden fleet."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import ArrayLike

from weathergage.battleships import game
from weathergage.battleships.fleet import place_action
from weathergage.battleships.variants import read_variant
from weathergage.envs.battleships.batch import (
    AFLOAT,
    ANSWERED,
    SHIP,
    Batch,
    Flags,
    Results,
    deal,
    step,
)
from weathergage.envs.battleships.board import RESULTS, Observation, not_an_action
from weathergage.envs.battleships.fleets import Berths
from weathergage.envs.battleships.pictures import Waters
from weathergage.envs.episodes import Episodes, no_record_yet
from weathergage.game import Json, Malformed, OutOfTurn
from weathergage.messages import t


class Hunts:
    def __init__(self, variant: str | Json, games: int) -> None:
        self.variant = read_variant(variant)
        self._berths = Berths.of(self.variant)
        self._batch = Batch.of(self.variant, games)
        self.begun = False
        size = self.variant.size
        highest = np.ones((size, size, self._batch.planes.shape[-1]), np.int8)
        highest[..., SHIP] = len(self.variant.lengths)
        self._shape = games, *highest.shape
        self.action_space = spaces.Discrete(size**2)
        self.observation_space: spaces.Space[Any] = spaces.Dict(
            observation=spaces.Box(0, highest, dtype=np.int8),
            action_mask=spaces.Box(0, 1, (size**2,), np.int8),
        )

    @property
    def over(self) -> Flags:
        return self._batch.over

    def begin(self, chosen: Flags, seeds: Sequence[int | None], rng: np.random.Generator) -> None:
        """With no seed, a game's luck runs on from its last fleet, or at first comes from `rng`."""
        streams = self._batch.streams
        if not self.begun:
            streams[:] = rng.integers(2**64, size=streams.shape, dtype=np.uint64)
        for index, seed in enumerate(seeds):
            if seed is not None and chosen[index]:
                streams[index] = seeding.np_random(seed)[0].integers(2**64, dtype=np.uint64)
        deal(self._batch, self._berths, chosen | (not self.begun))
        self.begun = True

    def step(self, actions: ArrayLike) -> Results:
        """A game that is over ignores its action, and begins again."""
        self._check_begun()
        given, games = np.asarray(actions), len(self.over)
        if given.shape != (games,) or given.dtype.kind not in "iu":
            found = f"{given.dtype} {given.shape}"
            raise Malformed(
                "wrong-actions-shape",
                t(
                    "The actions should be whole numbers in the shape {shape}, not {found}.",
                    shape=str((games,)),
                    found=found,
                ),
            )
        results = np.zeros(games), np.zeros(games, np.bool_), np.zeros(games, np.bool_)
        if (bad := step(self._batch, self._berths, given.astype(np.int64), results)) >= 0:
            raise not_an_action(int(given[bad]), self.variant.size**2)
        return results

    def observe(self) -> Observation:
        planes = self._batch.planes.reshape(self._shape)
        return {"observation": planes.copy(), "action_mask": self._batch.masks.copy()}

    def chart(self, index: int) -> Waters:
        """The fleet is shown only once the game is over."""
        self._check_begun()
        planes, ships = self._batch.planes[index], self._batch.ships[index]
        answers = {int(square): RESULTS[plane] for square, plane in np.argwhere(planes[:, :SHIP])}
        fleet = np.flatnonzero(ships).tolist() if self.over[index] else []
        return Waters("red", self.variant.grid, answers, fleet)

    def record(self, index: int) -> Json:
        """The engine plays the game again. Red holds its fire, and blue's fleet is only a copy."""
        batch, grid = self._batch, self.variant.grid
        if not batch.over[index]:
            raise no_record_yet()
        again = Episodes(game, {"variant": self.variant.as_setting(), "starts": "blue"})
        fleet = self._berths.read_fleet(self.variant, batch.fleets[index])
        for seat in again.match.seats:
            again.play(seat, place_action(self.variant, fleet))
        shots = [grid.names[at] for at in batch.shots[index, : batch.counts[index, ANSWERED]]]
        for first in range(0, len(shots), batch.allowance):
            action = {"type": "fire", "squares": shots[first : first + batch.allowance]}
            fired, *ended = again.match.decide("blue", action, again.rng)
            again.match = again.match.after([{**fired, "next": "blue"}, *ended])
        if batch.counts[index, AFLOAT]:
            again.forfeit("blue", str(t("The shots ran out, since some were fired twice.")))
        return again.record()

    def _check_begun(self) -> None:
        if not self.begun:
            raise no_game()


def no_game() -> OutOfTurn:
    return OutOfTurn("no-game", t("No game is being played. Call reset() first."))
