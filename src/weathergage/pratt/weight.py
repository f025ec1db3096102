"""Roughly how many bytes a battle takes in a server. `benchmarks.fleets` checks the figures."""

import json

from weathergage.pratt.battle import TURNS_LOGGED, Battle
from weathergage.pratt.card import Card
from weathergage.pratt.events import BattleOpened, Measured, Moved

PHASES_HELD = 2 * TURNS_LOGGED + 1

A_BATTLE = 10_000
A_CAPTAIN = 2_000
A_SHIP = 2_500
A_WEAPON = 200
"""Before it is fired, so that a battle is known to be heavy before its first heavy turn."""
A_PHASE = 1_500
A_SHIP_MOVED = 700
A_MARKER = 330
"""A shell, a salvo, a blow, a torpedo's run or a collision."""
A_CORNER = 140
A_CORNER_CHARTED, CORNERS_CHARTED = 3_000, 100
"""Deputies chart the ways round land, but only by so many of its corners."""
SHARE_SHOWN = 0.3
"""What a seat's JSON takes, against the phases that it shows."""
SIDES_PARTS = 3
"""The objects that both sides' JSON is made from take as much as so many seats' does."""


def weigh(battle: Battle) -> int:
    shown = sum(battle.phase_weights[-2:])
    views = (
        (len(battle.sides) + SIDES_PARTS) * SHARE_SHOWN * (shown + A_SHIP_MOVED * len(battle.ships))
    )
    orders = A_MARKER * sum(len(each) for own in battle.orders.values() for each in own.values())
    return battle.opening_weight + sum(battle.phase_weights) + orders + int(views)


def weigh_opening(opening: BattleOpened) -> int:
    """Its settings are kept as they were written, so it is weighed by its brackets and commas."""
    text = json.dumps(opening, separators=(",", ":"))
    written = len(text) + 150 * text.count("{") + 60 * text.count("[") + 20 * text.count(",")
    cards = [opening["classes"][ship["class_name"]] for ship in opening["ships"]]
    captains = {ship["captain"] for ship in opening["ships"]}
    ships = sum(A_SHIP + A_WEAPON * _count_weapons(card) for card in cards)
    corners = sum(map(len, opening.get("options", {}).get("land", ())))
    charts = A_CORNER_CHARTED * min(corners, CORNERS_CHARTED)
    return A_BATTLE + written + ships + charts + A_CAPTAIN * len(captains)


def add_move(battle: Battle, moved: Moved) -> tuple[int, ...]:
    """The weights of the phases that are held once this one is."""
    runs = 2 * len(moved["torpedoes"]) + len(moved["torpedo_hits"])
    markers = runs + len(moved.get("collisions", ()))
    corners = sum(len(cloud["track"]) for cloud in moved.get("clouds", ()))
    weight = A_SHIP_MOVED * len(battle.ships) + A_MARKER * markers + A_CORNER * corners
    return _add(battle, weight)


def add_measuring(battle: Battle, measured: Measured) -> tuple[int, ...]:
    shells = [shell for salvo in measured["salvos"] for shell in salvo["shells"]]
    blows = sum(1 for shell in shells if shell["hit"])
    return _add(battle, A_MARKER * (2 * len(measured["salvos"]) + len(shells) + blows))


def _add(battle: Battle, weight: int) -> tuple[int, ...]:
    return (*battle.phase_weights, A_PHASE + weight)[-PHASES_HELD:]


def _count_weapons(card: Card) -> int:
    return card["tubes"] + sum(sum(battery["mounts"]) for battery in card["batteries"])
