"""Both games as PettingZoo environments."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ImportError(
        'The learning environments need an extra. In the project\'s folder: pip install ".[envs]"'
    )

from weathergage.envs.battleships import battleships_env
from weathergage.envs.pratt import pratt_env

__all__ = ["battleships_env", "pratt_env"]
