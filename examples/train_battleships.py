"""Learn Battleships from the reward alone, in a few minutes, and then play it as a bot.

pip install ".[envs,arena]" sb3-contrib
python examples/train_battleships.py
weathergage arena battleships --bot "python examples/train_battleships.py play" --bot cadet
"""

import sys
from functools import partial
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecEnv, VecMonitor
from torch import nn

from weathergage.envs import run_bot

ENV, WEIGHTS = "weathergage.envs:Battleships-v0", "battleships.zip"
STEPS, CHANNELS = 500_000, 16


class Batched(VecEnv):
    """Stable-Baselines3 has its own kind of vector environment, which resets a game as it ends."""

    def __init__(self, games: int) -> None:
        self.env = gymnasium.make_vec(ENV, games)
        planes = self.env.single_observation_space["observation"]
        super().__init__(games, planes, self.env.single_action_space)

    def reset(self) -> np.ndarray:
        self.seen, _ = self.env.reset(seed=self._seeds)
        self._reset_seeds()
        return self.seen["observation"]

    def step_async(self, actions: np.ndarray) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[dict]]:
        _, rewards, sunk, _, _ = self.env.step(self.actions)  # Within the mask, none is truncated.
        self.seen, _ = self.env.reset(options={"reset_mask": sunk})
        return self.seen["observation"], rewards, sunk, [{} for _ in sunk]

    def action_masks(self) -> np.ndarray:
        return self.seen["action_mask"]

    def env_method(self, method_name: str, *_: Any, **__: Any) -> Any:
        return getattr(self, method_name)()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, attr_name, None)] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        self.env.close()


class Squares(BaseFeaturesExtractor):
    """Features of each square, from the answers within four squares of it."""

    def __init__(self, space: gymnasium.spaces.Box) -> None:
        super().__init__(space, features_dim=space.shape[0] ** 2 * CHANNELS)
        self.layers = nn.Sequential(
            nn.Conv2d(space.shape[-1] + 1, CHANNELS, 5, padding="same"),
            nn.ReLU(),
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding="same"),
            nn.ReLU(),
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding="same"),
            nn.ReLU(),
        )

    def forward(self, planes: torch.Tensor) -> torch.Tensor:
        untried = (planes == 0).all(dim=-1, keepdim=True)  # It also shows where the grid ends.
        features = self.layers(torch.cat([planes, untried], dim=-1).permute(0, 3, 1, 2))
        return features.permute(0, 2, 3, 1).flatten(1)


class Gunner(MaskableActorCriticPolicy):
    """A square's logit comes from its own features, so what is learnt of one serves for all."""

    def _build(self, lr_schedule: Any) -> None:
        super()._build(lr_schedule)
        by_square = nn.Unflatten(1, (-1, CHANNELS))
        self.action_net = nn.Sequential(by_square, nn.Linear(CHANNELS, 1), nn.Flatten())
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1))


def train() -> MaskablePPO:
    model = MaskablePPO(
        Gunner,
        VecMonitor(Batched(games=256)),
        policy_kwargs={"features_extractor_class": Squares, "net_arch": []},
        gamma=0.5,  # A short horizon: a shot is judged by whether it and the next few hit.
        n_steps=16,
        batch_size=256,
        n_epochs=2,
        learning_rate=lambda left: 0.002 * left,
        seed=1,
        verbose=1,
    )
    return model.learn(STEPS, log_interval=10)


def choose(model: MaskablePPO, seen: dict[str, np.ndarray]) -> np.ndarray:
    planes, mask = seen["observation"], seen["action_mask"]
    return model.predict(planes, action_masks=mask, deterministic=True)[0]


def count_shots(model: MaskablePPO, games: int) -> np.ndarray:
    env = gymnasium.make_vec(ENV, games)
    seen, _ = env.reset(seed=1_000_000)  # Training had other seeds.
    shots, afloat = np.zeros(games), np.ones(games, bool)
    while afloat.any():
        seen, _, sunk, truncated, _ = env.step(choose(model, seen))
        shots += afloat
        afloat &= ~(sunk | truncated)
    return shots


if __name__ == "__main__":
    torch.set_num_threads(1)
    if sys.argv[1:] == ["play"]:
        run_bot(partial(choose, MaskablePPO.load(WEIGHTS)), gymnasium.make(ENV))
    elif sys.argv[1:]:
        sys.exit(__doc__)
    else:
        model = train()
        model.save(WEIGHTS)
        shots = count_shots(model, games=2_000)
        error = 1.96 * shots.std() / len(shots) ** 0.5
        print(f"{shots.mean():.1f} ± {error:.1f} shots to sink each of {len(shots):,} new fleets")
