"""Computer captains who command some of a person's divisions, until they are taken back."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from weathergage.game import Json, Seat
from weathergage.pratt.battle import Battle
from weathergage.pratt.captains import CAPTAINS
from weathergage.pratt.captains.plot import Plot
from weathergage.pratt.events import Division
from weathergage.pratt.view import view


def deputy_orders(battle: Battle, seat: Seat, divisions: Sequence[Division], rng: Random) -> Json:
    """This phase's orders by ship, for those divisions that have a deputy."""
    commands: dict[str, set[str]] = defaultdict(set)
    for division in divisions:
        if division["deputy"]:
            commands[division["deputy"]].update(division["ships"])
    if not commands:
        return {}
    # Like any computer, a deputy sees through lookouts (P14), whatever the seat itself sees.
    seen = view(battle, seat, "lookouts")
    orders: Json = {}
    for level, ships in commands.items():
        # To a deputy, the seat's other ships are an ally's.
        plot = Plot.from_view(seen, battle.sides[seat], ships)
        orders |= CAPTAINS[level].act(plot, battle.phase, rng)["ships"]
    return orders
