"""Both games as Gymnasium and PettingZoo environments. Importing this registers the former."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ImportError(
        'The learning environments need an extra. In the project\'s folder: pip install ".[envs]"'
    )

import gymnasium

from weathergage.envs.battleships.aec import battleships_env
from weathergage.envs.policy_bot import run_bot
from weathergage.envs.pratt.parallel import pratt_env

__all__ = ["battleships_env", "pratt_env", "run_bot"]

gymnasium.register(
    "Battleships-v0",
    entry_point="weathergage.envs.battleships.gym:BattleshipsGymEnv",
    vector_entry_point="weathergage.envs.battleships.vector:BattleshipsVectorEnv",
)
gymnasium.register("Pratt-v0", entry_point="weathergage.envs.pratt.gym:PrattGymEnv")
