"""What does a turn of a big battle cost a server, before anything is encoded or sent?

    python -m benchmarks.fleets

Each of 24 captains gives both phases' orders, and after each order every captain's envelope is
built. Other benchmarks borrow these battles and their orders.
"""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from weathergage.game import Json
from weathergage.pratt.geometry import bearing_of
from weathergage.pratt.muster import MOST_CAPTAINS, MOST_SHIPS_ONLINE, MOST_WEAPONS_A_SHIP
from weathergage.pratt.scenario import SIDES

CLASSES = ("King George V", "Bismarck", "Hood", "Exeter", "Ajax")
SPACING = 12  # inches between neighbours in a line
APART = 30  # inches between the lines
MARGIN = 300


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
