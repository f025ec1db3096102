"""`Battleships-v0`: sink one hidden fleet, with as few misses as may be."""

from typing import Any

import gymnasium
import numpy as np
from PIL.Image import Image

from weathergage.battleships import game
from weathergage.envs.battleships.board import CALLED, NAMED, Observation, answer, read_action
from weathergage.envs.battleships.hunts import Hunts, no_game
from weathergage.envs.battleships.pictures import describe, draw
from weathergage.envs.policy_bot import Policy
from weathergage.envs.rendering import RENDER_METADATA, Rendered, read_render_mode
from weathergage.game import Json


class BattleshipsGymEnv(Rendered, gymnasium.Env[Observation, Any]):
    metadata = {**RENDER_METADATA}  # noqa: RUF012 (Gymnasium declares it on instances)
    game_name = game.NAME

    def __init__(self, variant: str | Json = "classic", render_mode: str | None = None) -> None:
        self.render_mode = read_render_mode(render_mode)
        self._hunts = Hunts(variant, games=1)
        self.observation_space = self._hunts.observation_space
        self.action_space = self._hunts.action_space

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        self._hunts.begin(np.ones(1, np.bool_), [seed], self.np_random)
        self._show()
        return self._observe(), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Json]:
        """A repeated shot is wasted: it costs as much as a miss, and changes nothing."""
        if self._hunts.over[0]:
            raise no_game()
        square = read_action(action, self._hunts.variant.size**2)
        reward, terminated, truncated = self._hunts.step([square])
        self._show()
        return self._observe(), reward.item(), terminated.item(), truncated.item(), {}

    def record(self) -> Json:
        """The finished game, for the replay page."""
        return self._hunts.record(0)

    def answer(self, envelope: Json, policy: Policy) -> Json:
        variant = self._hunts.variant
        return answer(envelope, lambda seen: policy(self._condense(seen)), variant, placing=False)

    def _observe(self) -> Observation:
        return {key: rows[0] for key, rows in self._hunts.observe().items()}

    def _condense(self, seen: Observation) -> Observation:
        """This environment's observation, from the fuller one of `battleships_env`."""
        planes, variant = seen["observation"], self._hunts.variant
        ships = planes[..., NAMED:] @ np.arange(1, len(variant.lengths) + 1, dtype=np.int8)
        called = [planes[..., CALLED]] if variant.salvo else []
        return {**seen, "observation": np.dstack([planes[..., :CALLED], ships, *called])}

    def _describe(self) -> str:
        return describe([self._hunts.chart(0)])

    def _draw(self) -> Image:
        return draw([self._hunts.chart(0)])
