"""Pratt's game as a Parallel environment: one phase at each step, for every captain at once."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike
from pettingzoo import ParallelEnv
from PIL.Image import Image

from weathergage.envs.episodes import Episodes
from weathergage.envs.policy_bot import Policy
from weathergage.envs.pratt.arrays import Layout, Vector, observation, orders
from weathergage.envs.pratt.checks import check_seat, no_battle, read_action, wrong_battle
from weathergage.envs.pratt.pictures import describe_battle, draw_battle
from weathergage.envs.rendering import RENDER_METADATA, Rendered, read_render_mode
from weathergage.game import Json, Seat
from weathergage.pratt import game

Observations = dict[Seat, Vector]
Flags = dict[Seat, bool]
Infos = dict[Seat, Json]


def pratt_env(
    scenario: str | Json = "duel",
    *,
    rules: str | Json | None = None,
    render_mode: str | None = None,
) -> "PrattEnv":
    """`scenario` and `rules` are as in a battle's settings."""
    return PrattEnv({"scenario": scenario, "rules": rules, "sighting": "lookouts"}, render_mode)


class PrattEnv(Rendered, ParallelEnv):  # type: ignore[misc]
    metadata: ClassVar[Json] = {"name": "weathergage_pratt_v0", **RENDER_METADATA}
    game_name = game.NAME

    def __init__(self, settings: Json, render_mode: str | None = None) -> None:
        self.render_mode = read_render_mode(render_mode)
        self._episodes = Episodes(game, settings)
        match = self._episodes.match
        self.possible_agents = list(match.seats)
        self.agents: list[Seat] = []
        self._layouts = {seat: Layout.of(match.state, seat) for seat in self.possible_agents}
        self._look()
        self.observation_spaces = {
            seat: spaces.Box(-1, 1, seen.shape, np.float32)
            for seat, seen in self._observations().items()
        }
        self.action_spaces = {
            seat: spaces.Box(-1, 1, layout.orders_shape, np.float32)
            for seat, layout in self._layouts.items()
        }
        self.state_space = spaces.Box(-1, 1, self.state().shape, np.float32)

    def observation_space(self, agent: Seat) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: Seat) -> spaces.Box:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observations, Infos]:
        self._episodes.begin(seed)
        self._look()
        self.agents = list(self.possible_agents)
        self._show()
        return self._observations(), {seat: {} for seat in self.agents}

    def step(
        self, actions: Mapping[Seat, ArrayLike]
    ) -> tuple[Observations, dict[Seat, float], Flags, Flags, Infos]:
        """A captain with no action holds course, or fire. One with no ship left only watches."""
        if not self.agents:
            raise no_battle()
        match = self._episodes.match
        arrays = {seat: self._read(seat, action) for seat, action in actions.items()}
        for seat in match.to_act:
            if seat in arrays:
                view = self._views[seat]
                self._episodes.play(seat, orders(view, self._layouts[seat], arrays[seat]))
            else:
                self._episodes.play(seat, game.default_action(match.state, seat))
        self._look()
        seats, over = self.possible_agents, self._episodes.match.outcome is not None
        self.agents = [] if over else self.agents
        rewards = {seat: self._episodes.reward(seat) for seat in seats}
        ended, truncated = dict.fromkeys(seats, over), dict.fromkeys(seats, False)
        self._show()
        return self._observations(), rewards, ended, truncated, {seat: {} for seat in seats}

    def state(self) -> Vector:
        """Every captain's observation, end to end. Each knows the truth of his own ships."""
        return np.concatenate(list(self._observations().values()))

    def record(self) -> Json:
        """The finished battle, for the replay page."""
        return self._episodes.record()

    def answer(self, envelope: Json, policy: Policy) -> Json:
        view, seat = envelope["view"], envelope["seat"]
        layout = self._layouts.get(seat)
        if layout is None or not layout.fits(view, seat):
            raise wrong_battle(seat)
        action = policy(observation(view, layout))
        return orders(view, layout, read_action(action, seat, layout.orders_shape))

    def _look(self) -> None:
        battle = self._episodes.match.state
        self._views = {seat: game.view(battle, seat) for seat in self.possible_agents}

    def _observations(self) -> Observations:
        return {seat: observation(view, self._layouts[seat]) for seat, view in self._views.items()}

    def _read(self, seat: Seat, action: ArrayLike) -> list[list[float]]:
        check_seat(seat, self.agents)
        return read_action(action, seat, self.action_spaces[seat].shape)

    def _describe(self) -> str:
        return describe_battle(list(self._views.values()), self._episodes.outcome)

    def _draw(self) -> Image:
        return draw_battle(list(self._views.values()), self._episodes.outcome)
