"""What does a big battle cost a server, before anything is encoded or sent?

    python -m benchmarks.fleets [turn] [worst] [weight]

`turn`: each of 24 captains gives both phases' orders, and after each order every captain's
envelope is built. `worst`: the costliest action in the most awkward battles that may be made.
`weight`: what a battle is reckoned to weigh, against what it takes.

Other benchmarks borrow these battles and their orders.
"""

import gc
import json
import math
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

from weathergage.game import Json
from weathergage.match import Match
from weathergage.pratt import game
from weathergage.pratt.captains import LEVELS
from weathergage.pratt.geometry import bearing_of
from weathergage.pratt.muster import MOST_CAPTAINS, MOST_SHIPS_ONLINE, MOST_WEAPONS_A_SHIP
from weathergage.pratt.scenario import SIDES
from weathergage.reuse import Parts
from weathergage.tables.envelopes import Envelopes
from weathergage.tables.table import Table

CLASSES = ("King George V", "Bismarck", "Hood", "Exeter", "Ajax")
SPACING = 12  # inches between neighbours in a line
APART = 30  # inches between the lines
MARGIN = 300
TURNS_BEFORE = 6
"""Enough to fill the captains' logs."""
MOST_SECONDS = {50: 0.12, 250: 0.9}

Captain = Callable[[Json], Json]


def two_lines(
    ships: int, captains: int = MOST_CAPTAINS, sighting: str = "plain", **more: Any
) -> Json:
    """The settings of a battle of two lines ahead, in range. `more` is added to its scenario."""
    starts = [
        {
            "name": f"Ship {number}",
            "ship": CLASSES[number // 2 % len(CLASSES)],
            "side": SIDES[number % 2],
            "captain": f"Captain {number % captains}",
            "x": MARGIN + APART * (number % 2),
            "y": MARGIN + SPACING * (number // 2),
            "heading": 0,
        }
        for number in range(ships)
    ]
    floor = [2 * MARGIN + APART, 2 * MARGIN + SPACING * ships]
    scenario = {"floor": floor, "last_turn": 100, "ships": starts, **more}
    return {"scenario": scenario, "sighting": sighting}


def pile(captains: int = 2, **more: Any) -> Json:
    """The settings of the largest battle, with the most guns, and every ship on one spot."""
    ship = {
        "name": "Hulk",
        "tons": 30_000,
        "top_speed": 20,
        "batteries": [{"calibre": 14, "guns": MOST_WEAPONS_A_SHIP}],
        "points": 10**9,
    }
    settings = two_lines(MOST_SHIPS_ONLINE, captains, **more)
    for start in settings["scenario"]["ships"]:
        start |= {"ship": ship, "x": MARGIN, "y": MARGIN}
    return settings


def orders_for(envelope: Mapping[str, Any], one_shell_each: bool = False) -> Json:
    """A seat's action. Each ship weaves, and fires all that can reach the nearest enemy.

    The ladders are long, so that few shells hit and the fleets last.
    """
    view = envelope["view"]
    afloat = [ship for ship in view["ships"] if ship["status"] == "afloat"]
    own = [ship for ship in afloat if ship["captain"] == envelope["seat"]]
    if view["phase"] == "moving":
        speeds = {ship["name"]: min(ship["top_speed"], 20) for ship in own}
        moves = {name: {"speed": speed, "turns": [10, -10]} for name, speed in speeds.items()}
        return {"type": "move", "ships": moves}
    enemies = [(ship["x"], ship["y"]) for ship in afloat if ship["side"] != envelope["side"]]
    arrows = {ship["name"]: list(_ladders(view, ship, enemies)) for ship in own}
    if one_shell_each:
        arrows = {
            name: [each | {"shells": 1} for each in ladders for _ in range(each["shells"])]
            for name, ladders in arrows.items()
        }
    return {"type": "shoot", "ships": arrows}


def _ladders(view: Json, ship: Json, enemies: list[tuple[float, float]]) -> Iterator[Json]:
    here = ship["x"], ship["y"]
    target = min(enemies, key=lambda enemy: math.dist(here, enemy), default=(0, 0))
    distance = math.dist(here, target) if enemies else APART
    for number, battery in enumerate(view["classes"][ship["class"]]["batteries"]):
        if (guns := ship["guns"][number]) and battery["range"] > distance:
            yield {
                "battery": number,
                "bearing": round(bearing_of(target, here), 1),
                "range": round(min(distance + 5, battery["range"]), 1),
                "shells": guns,
                "interval": 2,
            }


def plan_phase(match: Match, captain: Captain = orders_for) -> list[tuple[str, Json]]:
    parts = Parts()
    return [(seat, captain(parts.lend_to(match.envelope, seat))) for seat in match.to_act]


def under_way(settings: Json, turns: int, captain: Captain = orders_for) -> Match:
    """As a server has it after a restart: from stored events, which it does not keep."""
    rng = Random(1)
    match = Match.opened_by("fleets", game, json.loads(json.dumps(game.start(settings, rng))))
    while match.state.turn <= turns and not match.outcome:
        for seat, action in plan_phase(match, captain):
            events = json.loads(json.dumps(match.decide(seat, action, rng)))
            match = match.after(events)._replace(events=match.events)
    return match


def time_turn(match: Match) -> float:
    parts, rng, taken = Parts(), Random(1), 0.0
    for seat in match.seats:
        parts.lend_to(match.envelope, seat)
    for _ in ("moving", "shooting"):
        for seat, action in plan_phase(match):
            started = time.process_time()
            match = match.play(seat, action, rng)
            parts.begin_version()
            for each in match.seats:
                parts.lend_to(match.envelope, each)
            taken += time.process_time() - started
    return taken


def show_turns() -> None:
    for ships, most in MOST_SECONDS.items():
        for sighting in ("plain", "lookouts"):
            match = under_way(two_lines(ships, sighting=sighting), TURNS_BEFORE)
            taken = sorted(time_turn(match) for _ in range(3))[1]
            print(f"{ships} ships, {sighting}: {taken:.2f} s of CPU a turn; the aim is {most} s.")


def compare_weight(settings: Json, turns: int, captain: Captain) -> tuple[int, int]:
    """What it is reckoned to weigh and what it takes, with every seat's envelope ready."""
    tracemalloc.start()
    match = under_way(settings, turns, captain)
    table, envelopes = Table(match, "", None, None, {}, hot_seat=False), Envelopes()
    envelopes.encode(table, None, match.seats)
    gc.collect()
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return game.weigh(match.state), taken


def show_weights() -> None:
    def admiral(envelope: Any) -> Json:
        return LEVELS["admiral"](envelope, Random(envelope["version"]))

    single_shells = partial(orders_for, one_shell_each=True)
    battles: dict[str, tuple[Json, int, Captain]] = {
        "A duel, at the start": ({"scenario": "duel"}, 0, admiral),
        "A duel": ({"scenario": "duel"}, 14, admiral),
        "River Plate": ({"scenario": "river-plate"}, 14, admiral),
        "Jutland": ({"scenario": "jutland"}, 8, admiral),
        "50 ships": (two_lines(50), 13, orders_for),
        "250 ships, at the start": (two_lines(250), 0, orders_for),
        "250 ships": (two_lines(250, sighting="lookouts"), 4, orders_for),
        "A pile": (pile(), 1, single_shells),
    }
    for name, (settings, turns, captain) in battles.items():
        under_way(settings, 0).envelope(None)  # What is loaded once is no part of its weight.
        reckoned, taken = compare_weight(settings, turns, captain)
        print(f"{name}: reckoned at {reckoned / 1000:,.0f} kB, and takes {taken / 1000:,.0f} kB.")


def main() -> None:
    shows = {"turn": show_turns, "weight": show_weights}
    for name in sys.argv[1:] or ["turn"]:
        shows[name]()


if __name__ == "__main__":
    main()
