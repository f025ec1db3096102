"""A computer captain who commands some of a person's ships, until they are taken back."""

from collections.abc import Mapping
from random import Random

from weathergage.game import Envelope, Json
from weathergage.pratt.captains import LEVELS


def deputy_orders(envelope: Envelope, levels: Mapping[str, str], rng: Random) -> Json:
    """This phase's orders by ship, where `levels` says which captain has each."""
    orders: Json = {}
    for level in dict.fromkeys(levels.values()):
        # To a deputy, the seat's other ships are an ally's.
        ships = [
            ship if levels.get(ship["name"]) == level else {**ship, "captain": None}
            for ship in envelope["view"]["ships"]
        ]
        own: Envelope = {**envelope, "view": {**envelope["view"], "ships": ships}}
        orders |= LEVELS[level](own, rng)["ships"]
    return orders
