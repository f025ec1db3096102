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
from weathergage.pratt.geometry import ahead, bearing_of
from weathergage.pratt.muster import MOST_CAPTAINS, MOST_SHIPS_ONLINE, MOST_WEAPONS_A_SHIP
from weathergage.pratt.optional.land import MOST_CORNERS
from weathergage.pratt.scenario import MOST_POLYGONS, SIDES
from weathergage.reuse import Parts
from weathergage.server.garbage import Collector
from weathergage.tables.envelopes import Encoder
from weathergage.tables.table import Table

CLASSES = ("King George V", "Bismarck", "Hood", "Exeter", "Ajax")
HULK = {
    "name": "Hulk",
    "tons": 30_000,
    "top_speed": 20,
    "batteries": [{"calibre": 14, "guns": MOST_WEAPONS_A_SHIP}],
    "points": 10**9,
}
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
    settings = two_lines(MOST_SHIPS_ONLINE, captains, **more)
    for start in settings["scenario"]["ships"]:
        start |= {"ship": HULK, "x": MARGIN, "y": MARGIN}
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
            match = match.after(events)._replace(events=())
    return match


def time_turn(match: Match) -> float:
    collector = Collector()  # Garbage is collected as it is in a server, and its time counts.
    parts, rng, taken = Parts(), Random(1), 0.0
    for seat in match.seats:
        parts.lend_to(match.envelope, seat)
    for _ in ("moving", "shooting"):
        for seat, action in plan_phase(match):
            started = time.process_time()
            match = match.play(seat, action, rng)
            parts.drop_unused()
            for each in match.seats:
                parts.lend_to(match.envelope, each)
            collector.collect_young()
            taken += time.process_time() - started
    return taken


def show_turns() -> None:
    for ships, most in MOST_SECONDS.items():
        for sighting in ("plain", "lookouts"):
            match = under_way(two_lines(ships, sighting=sighting), TURNS_BEFORE)
            taken = sorted(time_turn(match) for _ in range(3))[1]
            print(f"{ships} ships, {sighting}: {taken:.2f} s of CPU a turn; the aim is {most} s.")


def armed(settings: Json, **particulars: Any) -> Json:
    for start in settings["scenario"]["ships"]:
        start["ship"] = HULK | particulars
    return settings


def ragged_coast(ships: int) -> list[list[list[float]]]:
    """One long island between the lines, with as many corners as are allowed."""
    middle, half = MARGIN + APART / 2, MOST_CORNERS // 2
    shore = [(2 + n % 2, 10 + n * (SPACING * ships / 2 + 2 * MARGIN) / half) for n in range(half)]
    return [[[middle + x, y] for x, y in shore] + [[middle - x, y] for x, y in reversed(shore)]]


def islets(ships: int) -> list[list[list[float]]]:
    """A chain of them between the lines, with gaps too narrow to see much through."""
    step = SPACING * ships / 2 / MOST_POLYGONS
    middles = [(MARGIN + APART / 2, MARGIN + n * step) for n in range(MOST_POLYGONS)]
    return [[list(ahead(at, 18 * n, 0.49 * step)) for n in range(20)] for at in middles]


def moving_with(**more: Any) -> Captain:
    def captain(envelope: Json) -> Json:
        action = orders_for(envelope)
        if action["type"] == "move":
            action["ships"] = {name: order | more for name, order in action["ships"].items()}
        return action

    return captain


def launching(envelope: Json) -> Json:
    """Every torpedo at once, in a fan towards the other line."""
    towards = 90 if envelope["side"] == SIDES[0] else 270
    fan = [towards + n for n in range(MOST_WEAPONS_A_SHIP)] if envelope["view"]["turn"] == 1 else []
    return moving_with(torpedoes=fan)(envelope)


def deputing(envelope: Json) -> Json:
    ships = list(orders_for(envelope)["ships"])
    divisions = [{"ships": ships, "deputy": "admiral"}]
    return {"type": "move", "divisions": divisions, "then": "hold-fire"}


def firing_again(envelope: Json) -> Json:
    action = orders_for(envelope, one_shell_each=True)
    is_repeat = action["type"] == "move" and envelope["view"]["turn"] > 1
    return action | {"then": "fire-again"} if is_repeat else action


def admiral(envelope: Any) -> Json:
    return LEVELS["admiral"](envelope, Random(envelope["version"]))


def list_awkward_battles() -> dict[str, tuple[Json, Captain]]:
    most, single_shells = MOST_SHIPS_ONLINE, partial(orders_for, one_shell_each=True)
    tubes = {"batteries": [], "tubes": MOST_WEAPONS_A_SHIP}
    return {
        "8,000 arrows in a pile": (pile(), single_shells),
        "The same, fired again": (pile(), firing_again),
        "Collisions in a pile": (pile(collisions=True), orders_for),
        "8,000 torpedoes in a pile": (armed(pile(), **tubes), launching),
        "8,000 torpedoes at a coast": (
            armed(two_lines(most, 2, land=ragged_coast(most)), **tubes),
            launching,
        ),
        "Firing over a coast": (two_lines(most, 2, land=ragged_coast(most)), orders_for),
        "Firing over islets": (two_lines(most, 2, land=islets(most)), orders_for),
        "All making smoke": (two_lines(most, 2, smoke=True), moving_with(smoke=True)),
        "Deputies for all": (two_lines(most), deputing),
        "Admirals": (two_lines(most, 2), admiral),
        "Admirals in a pile": (pile(), admiral),
        "Admirals by a coast": (two_lines(most, 2, land=islets(most), smoke=True), admiral),
    }


def time_worst(settings: Json, captain: Captain) -> tuple[float, float]:
    """Over two turns: the costliest action with the envelopes after it, and the longest thought."""
    rng, worst, thought = Random(1), 0.0, 0.0
    match = Match.start("fleets", game, settings, rng)
    while match.state.turn <= 2 and not match.outcome:
        started = time.process_time()
        plans = plan_phase(match, captain)
        thought = max(thought, (time.process_time() - started) / len(plans))
        for seat, action in plans:
            started, step, parts = time.process_time(), match.step, Parts()
            match = match.play(seat, action, rng)
            for each in match.seats if match.step != step else ():
                parts.lend_to(match.envelope, each)
            worst = max(worst, time.process_time() - started)
    return worst, thought


def show_worst() -> None:
    for name, (settings, captain) in list_awkward_battles().items():
        worst, thought = time_worst(settings, captain)
        thinking = f", and {thought:.2f} s to think of" if captain is admiral else ""
        print(f"{name}: the costliest action takes {worst:.2f} s of CPU{thinking}.")


def compare_weight(settings: Json, turns: int, captain: Captain) -> tuple[int, int]:
    """What it is reckoned to weigh and what it takes, with every seat's envelope ready."""
    tracemalloc.start()
    match = under_way(settings, turns, captain)
    table = Table(match, "", None, None, {}, False, weight=game.weigh(match.state))
    encoder = Encoder()
    encoder.encode(table, match.seats)
    gc.collect()
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return game.weigh(match.state), taken


def show_weights() -> None:
    single_shells = partial(orders_for, one_shell_each=True)
    battles: dict[str, tuple[Json, int, Captain]] = {
        "A duel, at the start": ({"scenario": "duel"}, 0, admiral),
        "A duel": ({"scenario": "duel"}, 10, admiral),
        "River Plate": ({"scenario": "river-plate"}, 10, admiral),
        "Jutland": ({"scenario": "jutland"}, 7, orders_for),
        "50 ships": (two_lines(50), 7, orders_for),
        "250 ships, at the start": (two_lines(250), 0, orders_for),
        "250 ships": (two_lines(250, sighting="lookouts"), 2, orders_for),
        "A pile": (pile(), 1, single_shells),
    }
    for name, (settings, turns, captain) in battles.items():
        under_way({"scenario": "duel"}, 2, admiral)  # What is loaded once is no part of it.
        reckoned, taken = compare_weight(settings, turns, captain)
        print(f"{name}: reckoned at {reckoned / 1000:,.0f} kB, and takes {taken / 1000:,.0f} kB.")


def main() -> None:
    shows = {"turn": show_turns, "worst": show_worst, "weight": show_weights}
    for name in sys.argv[1:] or ["turn"]:
        shows[name]()


if __name__ == "__main__":
    main()
