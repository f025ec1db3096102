"""Learn to beat the cadet in a duel, in a few minutes, and then play as a bot.

pip install ".[envs,arena]" stable-baselines3
python examples/train_pratt.py
weathergage arena pratt --bot "python examples/train_pratt.py play" --bot cadet --start-time 60
"""

import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import cycle

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

from weathergage.envs import run_bot

WEIGHTS, STEPS, DUELS = "pratt.zip", 120_000, 500
SEATS = "blue", "red"  # The arena swaps sides, so a policy must know both.

make_env = partial(gymnasium.make, "weathergage.envs:Pratt-v0", scenario="duel", opponent="cadet")


def make_model() -> PPO:
    seats = cycle(SEATS)
    return PPO(
        "MlpPolicy",
        make_vec_env(lambda: make_env(seat=next(seats)), n_envs=8),
        policy_kwargs={"log_std_init": -1},  # With the usual noise, few salvos would hit.
        gamma=0.9,  # A duel is about twenty steps, and most of them are rewarded.
        gae_lambda=0.8,
        n_steps=128,
        batch_size=256,
        learning_rate=0.001,
        seed=1,
        verbose=1,
    )


def choose(model: PPO, seen: np.ndarray) -> np.ndarray:
    return model.predict(seen, deterministic=True)[0]


def report(name: str, policy: Callable[[np.ndarray], np.ndarray]) -> None:
    envs, results = cycle(make_env(seat=seat) for seat in SEATS), Counter[float]()
    for duel in range(DUELS):
        env = next(envs)
        seen, _ = env.reset(seed=1_000_000 + duel)  # Training had other seeds.
        over = False
        while not over:
            seen, _, over, _, info = env.step(policy(seen))
        results[info["result"]] += 1
    print(f"{name} won {results[1]} of {DUELS} duels, drew {results[0]} and lost {results[-1]}")


if __name__ == "__main__":
    torch.set_num_threads(1)
    if sys.argv[1:] == ["play"]:
        run_bot(partial(choose, PPO.load(WEIGHTS)), make_env())
    elif sys.argv[1:]:
        sys.exit(__doc__)
    else:
        model = make_model().learn(STEPS, log_interval=20)
        model.save(WEIGHTS)
        report("The trained policy", partial(choose, model))
        untrained = make_model()
        report("The untrained policy", partial(choose, untrained))
        report("Random play", lambda _: untrained.action_space.sample())
