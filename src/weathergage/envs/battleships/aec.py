"""Battleships as an AEC environment: one square, or one ship, at each step."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers
from pettingzoo.utils.env_logger import EnvLogger
from PIL.Image import Image

from weathergage.battleships import game
from weathergage.battleships.fleet import place_action, random_fleet
from weathergage.battleships.grid import each
from weathergage.envs.battleships.board import NAMED, Board, Observation, answer
from weathergage.envs.battleships.pictures import Waters, describe, draw
from weathergage.envs.episodes import Episodes
from weathergage.envs.policy_bot import Policy
from weathergage.envs.rendering import RENDER_METADATA, Rendered, read_render_mode
from weathergage.game import Json, Refusal, Seat


def battleships_env(
    variant: str | Json = "classic", *, placing: bool = False, render_mode: str | None = None
) -> Any:
    """Fleets are laid at random, unless the agents do their own `placing`.

    As in PettingZoo's own board games, an action that the mask forbids loses at once.
    """
    env = BattleshipsEnv(variant, placing, render_mode)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(env))


class BattleshipsEnv(Rendered, AECEnv):  # type: ignore[misc]
    metadata: ClassVar[Json] = {
        "name": "weathergage_battleships_v0",
        "is_parallelizable": False,
        **RENDER_METADATA,
    }
    game_name = game.NAME

    def __init__(self, variant: str | Json, placing: bool, render_mode: str | None = None) -> None:
        super().__init__()
        self.render_mode = read_render_mode(render_mode)
        self._episodes = Episodes(game, {"variant": variant})
        self._variant = self._episodes.match.state.variant
        self._placing = placing
        self.possible_agents = list(self._episodes.match.seats)
        size, depth = self._variant.size, NAMED + len(self._variant.lengths)
        actions = size**2 * (3 if placing else 1)
        self.action_spaces = {seat: spaces.Discrete(actions) for seat in self.possible_agents}
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(0, 1, (size, size, depth), np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for seat in self.possible_agents
        }
        self.state_space = spaces.Box(0, 1, (size, size, 2 * depth), np.int8)

    def observation_space(self, agent: Seat) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: Seat) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        self._episodes.begin(seed)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._skip_agent_selection = None
        self._boards = {seat: Board(self._variant, self._placing) for seat in self.agents}
        if not self._placing:
            for seat in self.agents:
                fleet = random_fleet(self._variant, self._episodes.rng)
                self._episodes.play(seat, place_action(self._variant, fleet))
        self._take_stock()
        self._show()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._cumulative_rewards[agent] = 0.0
        try:
            whole = self._update_board(agent).take(action)
        except Refusal as refusal:
            self._forfeit(agent, refusal)
        else:
            if whole:
                self._episodes.play(agent, whole)
                self._take_stock()
        self._accumulate_rewards()
        self._show()

    def observe(self, agent: Seat) -> Observation:
        acting = agent == self.agent_selection and not self._episodes.outcome
        return self._update_board(agent).observe(acting=acting)

    def state(self) -> NDArray[np.int8]:
        """Blue's planes and then red's, so it holds both fleets. It is for a critic only."""
        return np.dstack([self.observe(seat)["observation"] for seat in self.possible_agents])

    def record(self) -> Json:
        """The finished game, for the replay page."""
        return self._episodes.record()

    def answer(self, envelope: Json, policy: Policy) -> Json:
        return answer(envelope, policy, self._variant, placing=self._placing)

    def _update_board(self, agent: Seat) -> Board:
        board = self._boards[agent]
        board.update(game.view(self._episodes.match.state, agent))
        return board

    def _take_stock(self) -> None:
        match = self._episodes.match
        self.rewards = {seat: self._episodes.reward(seat) for seat in self.agents}
        self.terminations = dict.fromkeys(self.agents, match.outcome is not None)
        self.infos: dict[Seat, Json] = {seat: {} for seat in self.agents}
        self.agent_selection: Seat = (match.to_act or self.agents)[0]

    def _forfeit(self, agent: Seat, refusal: Refusal) -> None:
        """It ends as under PettingZoo's `TerminateIllegalWrapper`, but has a record."""
        EnvLogger.warn_on_illegal_move()
        self._episodes.forfeit(agent, str(refusal))
        self.rewards = {seat: -1.0 if seat == agent else 0.0 for seat in self.agents}
        self.terminations = dict.fromkeys(self.agents, True)
        self.truncations = dict.fromkeys(self.agents, True)
        self._deads_step_first()

    def _chart(self, side: Seat) -> Waters:
        """As a spectator sees it, so the fleet is shown only once the game is over."""
        view, grid = game.view(self._episodes.match.state, side), self._variant.grid
        answers = {grid.square(shot["square"]): shot["result"] for shot in view["incoming"]}
        runs = (self._episodes.outcome and view["fleet"]) or {}
        return Waters(side, grid, answers, list(each(sum(map(grid.run, runs.values())))))

    def _describe(self) -> str:
        return describe([self._chart(side) for side in self.possible_agents])

    def _draw(self) -> Image:
        return draw([self._chart(side) for side in self.possible_agents])
