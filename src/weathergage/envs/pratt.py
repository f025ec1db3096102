"""Pratt's game as a Parallel environment: one phase at each step, for every captain at once."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike
from pettingzoo import ParallelEnv

from weathergage.envs.episodes import Episodes
from weathergage.envs.pratt_arrays import Layout, Vector, observation, orders
from weathergage.game import Json, Malformed, OutOfTurn, Seat
from weathergage.messages import joined, quote, t
from weathergage.pratt import game

Observations = dict[Seat, Vector]
Flags = dict[Seat, bool]
Infos = dict[Seat, Json]


def pratt_env(scenario: str | Json = "duel", *, rules: str | Json | None = None) -> "PrattEnv":
    """`scenario` and `rules` are as in a battle's settings."""
    return PrattEnv({"scenario": scenario, "rules": rules, "sighting": "lookouts"})


class PrattEnv(ParallelEnv):  # type: ignore[misc]
    metadata: ClassVar[Json] = {"name": "weathergage_pratt_v0", "render_modes": []}
    render_mode = None

    def __init__(self, settings: Json) -> None:
        self._episodes = Episodes(game, settings)
        match = self._episodes.match
        self.possible_agents = list(match.seats)
        self.agents: list[Seat] = []
        self._layouts = {seat: Layout.of(match.state, seat) for seat in self.possible_agents}
        self.observation_spaces = {
            seat: spaces.Box(-1, 1, seen.shape, np.float32)
            for seat, seen in self._observations().items()
        }
        self.action_spaces = {
            seat: spaces.Box(-1, 1, layout.orders_shape, np.float32)
            for seat, layout in self._layouts.items()
        }

    def observation_space(self, agent: Seat) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: Seat) -> spaces.Box:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observations, Infos]:
        self._episodes.begin(seed)
        self.agents = list(self.possible_agents)
        return self._observations(), {seat: {} for seat in self.agents}

    def step(
        self, actions: Mapping[Seat, ArrayLike]
    ) -> tuple[Observations, dict[Seat, float], Flags, Flags, Infos]:
        """A captain with no action holds course, or fire. One with no ship left only watches."""
        if not self.agents:
            raise OutOfTurn("no-battle", t("No battle is being fought. Call reset() first."))
        match = self._episodes.match
        arrays = {seat: self._read(seat, action) for seat, action in actions.items()}
        for seat in match.to_act:
            if seat in arrays:
                view = game.view(match.state, seat)
                self._episodes.play(seat, orders(view, self._layouts[seat], arrays[seat]))
            else:
                self._episodes.play(seat, game.default_action(match.state, seat))
        seats, over = self.possible_agents, self._episodes.match.outcome is not None
        self.agents = [] if over else self.agents
        rewards = {seat: self._episodes.reward(seat) for seat in seats}
        ended, truncated = dict.fromkeys(seats, over), dict.fromkeys(seats, False)
        return self._observations(), rewards, ended, truncated, {seat: {} for seat in seats}

    def record(self) -> Json:
        """The finished battle, for the replay page."""
        return self._episodes.record()

    def _observations(self) -> Observations:
        battle = self._episodes.match.state
        return {
            seat: observation(game.view(battle, seat), layout)
            for seat, layout in self._layouts.items()
        }

    def _read(self, seat: Seat, action: ArrayLike) -> list[list[float]]:
        if seat not in self.agents:
            raise Malformed(
                "no-such-agent",
                t(
                    "There is no agent {agent}. There are {agents}.",
                    agent=quote(seat),
                    agents=joined(self.agents),
                ),
            )
        array, shape = np.asarray(action, np.float64), self.action_spaces[seat].shape
        if array.shape != shape or np.isnan(array).any():
            raise Malformed(
                "wrong-action-shape",
                t(
                    "The action of {agent} should be numbers in the shape {shape}.",
                    agent=seat,
                    shape=str(shape),
                ),
            )
        rows: list[list[float]] = array.clip(-1, 1).tolist()
        return rows
