"""Pratt's game for Gymnasium: one captain against the computer, one phase at each step."""

from random import Random
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike
from PIL.Image import Image

from weathergage.envs.episodes import Episodes
from weathergage.envs.policy_bot import Policy
from weathergage.envs.pratt.aiming import ACTION_FIGURES, aimed_orders
from weathergage.envs.pratt.arrays import Vector
from weathergage.envs.pratt.checks import check_seat, no_battle, read_action, wrong_battle
from weathergage.envs.pratt.pictures import describe_battle, draw_battle
from weathergage.envs.pratt.relative import SEEN_FIGURES, relative_observation
from weathergage.envs.pratt.reward import reckon_gain
from weathergage.envs.pratt.targets import own_ships
from weathergage.envs.rendering import RENDER_METADATA, Rendered, read_render_mode
from weathergage.game import Json, Seat
from weathergage.pratt import game
from weathergage.pratt.captains import CAPTAINS
from weathergage.pratt.captains.plot import Plot
from weathergage.pratt.view_types import View
from weathergage.registry import find_player


class PrattGymEnv(Rendered, gymnasium.Env[Vector, Vector]):
    """The agent has `seat`, or else the first. All others, even allies, play as `opponent`."""

    metadata = RENDER_METADATA.copy()
    game_name = game.NAME

    def __init__(
        self,
        scenario: str | Json = "duel",
        opponent: str = "cadet",
        *,
        seat: Seat | None = None,
        rules: str | Json | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = read_render_mode(render_mode)
        find_player(game.NAME, opponent)  # Refuses a level that there is not.
        self._opponent, self._opponents_rng = opponent, Random()
        settings = {"scenario": scenario, "rules": rules, "sighting": "lookouts"}
        self._episodes = Episodes(game, settings)
        seats = list(self._episodes.match.seats)
        self._seat = seats[0] if seat is None else seat
        check_seat(self._seat, seats)
        self._ship_counts = {each: len(own_ships(self._look(each), each)) for each in seats}
        ships = self._ship_counts[self._seat]
        self.observation_space = spaces.Box(-1, 1, (ships * SEEN_FIGURES,), np.float32)
        self.action_space = spaces.Box(-1, 1, (ships * ACTION_FIGURES,), np.float32)
        self._view = self._look(self._seat)
        self._is_fighting = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, Json]:
        super().reset(seed=seed)
        referees, opponents = self.np_random.integers(2**63, size=2).tolist()
        self._episodes.begin(referees)
        self._opponents_rng.seed(opponents)
        self._view, self._is_fighting = self._look(self._seat), True
        self._show()
        return relative_observation(self._view, self._seat), {}

    def step(self, action: ArrayLike) -> tuple[Vector, float, bool, bool, Json]:
        """Once the agent has no ship left, its allies fight to the end within the step."""
        if not self._is_fighting:
            raise no_battle()
        episodes, seat = self._episodes, self._seat
        figures = read_action(action, seat, self.action_space.shape)
        reward = self._play_phase(figures)
        while not episodes.outcome and seat not in episodes.match.to_act:
            reward += self._play_phase(figures)
        info: Json = {}
        if episodes.outcome:
            self._is_fighting, result = False, episodes.reward(seat)
            reward, info = reward + result, {"result": result, "is_success": result > 0}
        self._show()
        return relative_observation(self._view, seat), reward, not self._is_fighting, False, info

    def record(self) -> Json:
        """The finished battle, for the replay page."""
        return self._episodes.record()

    def answer(self, envelope: Json, policy: Policy) -> Json:
        """The arena swaps sides, so this serves for the fleet of any seat in the scenario."""
        view, seat = envelope["view"], envelope["seat"]
        ships = own_ships(view, seat)
        if len(ships) not in self._ship_counts.values():
            raise wrong_battle(seat)
        action = policy(relative_observation(view, seat))
        return aimed_orders(view, seat, read_action(action, seat, (len(ships) * ACTION_FIGURES,)))

    def _play_phase(self, figures: list[float]) -> float:
        """Returns what it gained the agent."""
        episodes, before = self._episodes, self._view
        for seat in episodes.match.to_act:
            if seat == self._seat:
                episodes.play(seat, aimed_orders(before, seat, figures))
            else:
                episodes.play(seat, self._ask_computer(seat))
        self._view = self._look(self._seat)
        return reckon_gain(before, self._view, self._seat)

    def _ask_computer(self, seat: Seat) -> Json:
        """It plays as from its envelope, but for the happenings, which are slow and go unread."""
        view = self._look(seat)
        own = own_ships(view, seat)
        plot = Plot.from_view(view, own[0]["side"], {ship["name"] for ship in own})
        return CAPTAINS[self._opponent].act(plot, view["phase"], self._opponents_rng)

    def _look(self, seat: Seat) -> View:
        return game.view(self._episodes.match.state, seat)

    def _describe(self) -> str:
        return describe_battle([self._view], self._episodes.outcome)

    def _draw(self) -> Image:
        return draw_battle([self._view], self._episodes.outcome)
