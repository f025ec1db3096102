"""The orders that follow a move's `then`. They are written from that seat's view alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from weathergage.game import Json, Seat, Side
from weathergage.pratt.battle import Battle
from weathergage.pratt.deputies import deputy_orders
from weathergage.pratt.events import Division, Ordered, Sequel
from weathergage.pratt.fire_again.arrows import Enemies, SeenShip, arrows_of, carried_over
from weathergage.pratt.fire_again.divisions import DivisionFire, director_of
from weathergage.pratt.view import view
from weathergage.pratt.view_types import View


def orders_to_follow(battle: Battle, seat: Seat, sequel: Sequel, rng: Random) -> Ordered | None:
    """None if the captain must be asked after all."""
    divisions = sequel["divisions"]
    ships: Json | None = {}
    try:
        if sequel["then"] == "fire-again":
            seen, side = view(battle, seat), battle.sides[seat]
            ships = fire_again(seen, seat, side, divisions, may_ask=not battle.can_hide)
        if ships is None:
            return None
        ships |= deputy_orders(battle, seat, divisions, rng)
    except (ArithmeticError, ValueError):
        # Last turn's figures may be absurd, and the enemy's move must not fail for them.
        return None
    return Ordered(type="ordered", seat=seat, ships=ships, unasked=True)


def fire_again(
    seen: View, seat: Seat, side: Side, divisions: Sequence[Division], may_ask: bool = True
) -> Json | None:
    """The arrows of each ship that is not handed over, or None if one has lost all her targets.

    The enemy sees whether a captain is awaited, so her arrows are judged before they are cut
    down to the guns that she has left. Where she might be unseen, he is not asked at all.
    """
    enemies = Enemies.of(seen, side)
    afloat = [enemy for enemy in enemies.now.values() if enemy.afloat]
    last_salvos = defaultdict(list)
    for salvo in seen["log"]:
        if salvo["turn"] == seen["turn"] - 1:
            last_salvos[salvo["by"], salvo["battery"]].append(salvo)
    arrows = {}
    for division, ships in _list_units(seen, seat, divisions):
        director = director_of(seen, ships)
        carried = carried_over(seen, director, enemies)
        if may_ask and carried and all(arrow.range is None for arrow in carried):
            return None
        arrows[director.name] = leads = list(arrows_of(seen, director, carried))
        if followers := [ship for ship in ships if ship is not director]:
            fire = DivisionFire(seen, director, followers, afloat, last_salvos)
            arrows |= fire.following(leads, division["firing"])
    return {
        name: [arrow._asdict() for arrow in own if arrow.range is not None]
        for name, own in arrows.items()
    }


def _list_units(
    seen: View, seat: Seat, divisions: Sequence[Division]
) -> Iterator[tuple[Division, list[SeenShip]]]:
    """What fires as one, with its ships afloat. A ship in no division is one by herself."""
    own = {
        ship["name"]: SeenShip.of(ship)
        for ship in seen["ships"]
        if ship["captain"] == seat and ship["status"] == "afloat"
    }
    posted = {name for division in divisions for name in division["ships"]}
    lone = [Division(ships=[name], firing="one", deputy=None) for name in own if name not in posted]
    for division in (*divisions, *lone):
        ships = [own[name] for name in division["ships"] if name in own]
        if ships and not division["deputy"]:
            yield division, ships
