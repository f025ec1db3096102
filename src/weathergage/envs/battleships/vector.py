"""`Battleships-v0`, natively batched. It plays just as a `SyncVectorEnv` of single ones would."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray
from PIL.Image import Image

from weathergage.envs.battleships.batch import Flags
from weathergage.envs.battleships.board import Observation
from weathergage.envs.battleships.hunts import Hunts
from weathergage.envs.battleships.pictures import Waters, describe, draw
from weathergage.envs.rendering import RENDER_METADATA, Rendered, read_render_mode
from weathergage.game import Json, Malformed
from weathergage.messages import t


class BattleshipsVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    metadata = {**RENDER_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self, num_envs: int, variant: str | Json = "classic", render_mode: str | None = None
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise Malformed(
                "bad-num-envs",
                t("num_envs should be a whole number from 1, not {found}.", found=repr(num_envs)),
            )
        self.num_envs = int(num_envs)
        self.render_mode = read_render_mode(render_mode)
        self._hunts = Hunts(variant, self.num_envs)
        self.single_observation_space = self._hunts.observation_space
        self.single_action_space = self._hunts.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        """The option `reset_mask` chooses the games to begin again. By default it is all."""
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise Malformed("bad-reset-mask", t("A reset_mask has one boolean for each game."))
        seeds: Sequence[int | None] = ()
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(int(seed), int(seed) + self.num_envs)
        elif seed is not None:
            listed = np.asarray(seed, object)
            if listed.shape != chosen.shape:
                raise Malformed("bad-seeds", t("Give one whole seed, or one for each game."))
            seeds = listed.tolist()
        self._hunts.begin(chosen, seeds, self.np_random)
        self._show()
        return self._hunts.observe(), {}

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], Flags, Flags, Json]:
        results = self._hunts.step(actions)
        self._show()
        return self._hunts.observe(), *results, {}

    def render(self) -> tuple[Any, ...]:
        charts = map(self._hunts.chart, range(self.num_envs))
        return tuple(_Frame(chart, self.render_mode).render() for chart in charts)

    def record(self, index: int) -> Json:
        """A game that the last step ended, for the replay page."""
        return self._hunts.record(index)

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()


@dataclass
class _Frame(Rendered):
    waters: Waters
    render_mode: str | None

    def _describe(self) -> str:
        return describe([self.waters])

    def _draw(self) -> Image:
        return draw([self.waters])
