"""A computer player's next shot, for a position that is written down."""

from random import Random

from weathergage.battleships.notation import read_shots
from weathergage.battleships.players import LEVELS, aim_of
from weathergage.battleships.solver.odds import refuse_if_impossible
from weathergage.battleships.solver.warming import warm_up
from weathergage.battleships.variants import read_variant
from weathergage.game import Json, Refusal, find_level
from weathergage.messages import t


def choose_shot(
    shots: str = "",
    level: str = "admiral",
    seed: int | None = None,
    *,
    variant: str | Json = "classic",
) -> str:
    """The square to fire at after shots such as `C7 miss, D4 hit`. A seed makes it repeatable.

    Raises a `ValueError` that names the first shot which cannot be read, or is impossible.
    """
    find_level(LEVELS, level)  # Refuses one that there is not.
    rules = read_variant(variant)
    history = read_shots(rules, shots)
    if level == "admiral" and seed is not None:
        warm_up()  # Until then it goes by estimates, and might choose otherwise.
    refuse_if_impossible(rules, history)
    if sum(shot["result"] == "sunk" for shot in history) == len(rules.lengths):
        raise Refusal(
            "fleet-sunk", t("The whole fleet is sunk, so there is nothing left to fire at.")
        )
    # With the seed alone, a player would make the same draw at every shot of a game.
    rng = Random(None if seed is None else f"{seed} {[shot['square'] for shot in history]}")
    (square,) = aim_of(level)(rules, history, 1, rng)
    return rules.grid.names[square]
