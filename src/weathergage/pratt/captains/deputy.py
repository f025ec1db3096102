"""A computer captain who commands some of a person's ships, until they are taken back."""

from collections.abc import Mapping
from random import Random
from typing import Any

from weathergage.game import Json, Side
from weathergage.pratt.captains import CAPTAINS
from weathergage.pratt.captains.plot import Plot


def deputy_orders(
    view: Mapping[str, Any], side: Side | None, levels: Mapping[str, str], rng: Random
) -> Json:
    """This phase's orders by ship, where `levels` says which captain has each."""
    orders: Json = {}
    for level in dict.fromkeys(levels.values()):
        # To a deputy, the seat's other ships are an ally's.
        plot = Plot.from_view(view, side, {name for name in levels if levels[name] == level})
        orders |= CAPTAINS[level].act(plot, view["phase"], rng)["ships"]
    return orders
