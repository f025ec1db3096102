"""What a worker runs for a computer seat. It is apart so that the worker imports no database."""

from random import Random

from weathergage.game import Envelope, Json
from weathergage.registry import find_player


def think(level: str, envelope: Envelope) -> Json:
    """It is sent the envelope and nothing else."""
    return find_player(envelope["game"], level)(envelope, Random())
