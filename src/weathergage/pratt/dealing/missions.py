"""What the sides of a dealt battle have come to do."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from weathergage.game import Json, Side
from weathergage.messages import Message
from weathergage.pratt.geometry import Edge
from weathergage.pratt.stored_text import DEALT_BRIEFINGS

# How often each is dealt.
FLAGSHIPS, BREAKTHROUGH = 0.15, 0.15


class Mission(NamedTuple):
    """`terms` are keys of the battle."""

    briefing: Message
    terms: Json


def deal_mission(ships: Sequence[Json], sides: Sequence[Side], rng: Random) -> Mission:
    flagships = [next(ship for ship in ships if ship["side"] == side) for side in sides]
    chance = rng.random()
    if chance < BREAKTHROUGH:
        return _deal_breakthrough(*flagships)
    if chance < BREAKTHROUGH + FLAGSHIPS and len(ships) > 2:
        one, other = flagships
        objectives = [_order_to_sink(one, by=other), _order_to_sink(other, by=one)]
        return Mission(DEALT_BRIEFINGS["flagships"], {"objectives": objectives})
    return Mission(DEALT_BRIEFINGS["melee"], {})


def _deal_breakthrough(runner: Json, guard: Json) -> Mission:
    east, north = guard["x"] - runner["x"], guard["y"] - runner["y"]
    beyond: dict[Edge, float] = {"north": north, "east": east, "south": -north, "west": -east}
    escape = {
        "side": runner["side"],
        "goal": "escape",
        "ships": [runner["ship"]],
        "edge": max(beyond, key=beyond.__getitem__),
    }
    objectives = [escape, _order_to_sink(runner, by=guard)]
    return Mission(DEALT_BRIEFINGS["breakthrough"], {"objectives": objectives})


def _order_to_sink(target: Json, by: Json) -> Json:
    return {"side": by["side"], "goal": "sink", "ships": [target["ship"]]}
