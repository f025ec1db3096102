"""A captain's view as numbers from -1 to 1, and such numbers as lawful orders."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from weathergage.envs.pratt.optional import optional_figures
from weathergage.envs.pratt.targets import centre_of, direction
from weathergage.game import Json, Seat, Side
from weathergage.pratt.battle import Battle
from weathergage.pratt.view_types import PointJson, ShipJson, TorpedoJson, View

Vector: TypeAlias = NDArray[np.float32]

TORPEDOES_SEEN = 16
TORPEDO_FIGURES = 6
SHIP_FIGURES = 15  # And one for each battery.
HELM_FIGURES, BATTERY_FIGURES = 5, 4
WIDEST_INTERVAL = 4  # Inches, at the standard scale.
SHORTEST_RANGE = 0.001  # Of the guns' own: a range of nothing is against the rules.
WIDEST_S_TURN = 0.999  # Of the greatest turn, which an S-turn must stay under.


class Layout(NamedTuple):
    """Where each ship comes in a seat's arrays, however a view lists her, and if it does not."""

    side: Side
    own: Sequence[str]
    others: Sequence[str]
    """Allies, then enemies."""
    batteries: int
    smoke: bool
    optional: bool
    """Whether the battle has rules that add to the observation."""

    @classmethod
    def of(cls, battle: Battle, seat: Seat) -> Self:
        side, ships = battle.sides[seat], battle.ships.values()
        friends_first = sorted(ships, key=lambda ship: ship.side != side)
        return cls(
            side=side,
            own=[ship.name for ship in ships if ship.captain == seat],
            others=[ship.name for ship in friends_first if ship.captain != seat],
            batteries=max(len(ship.condition.card["batteries"]) for ship in ships),
            smoke="smoke" in battle.options,
            optional=battle.can_hide or bool(battle.objectives),
        )

    def fits(self, view: View, seat: Seat) -> bool:
        """Whether the seat has these very ships, and all else that it sees has a place."""
        own = {ship["name"] for ship in view["ships"] if ship["captain"] == seat}
        others = {ship["name"] for ship in view["ships"]} - own
        batteries = max(len(card["batteries"]) for card in view["classes"].values())
        return own == set(self.own) and others <= set(self.others) and batteries <= self.batteries

    @property
    def orders_shape(self) -> tuple[int, int]:
        """A row for each of the captain's ships: her helm, each of her batteries, and any smoke."""
        return len(self.own), HELM_FIGURES + BATTERY_FIGURES * self.batteries + self.smoke


def observation(view: View, layout: Layout) -> Vector:
    """The battle, each ship, and the nearest torpedoes. A ship that is not seen is all noughts."""
    listed = {ship["name"]: ship for ship in view["ships"]}
    figures = [view["phase"] == "shooting", view["turn"] / view["last_turn"]]
    for name in (*layout.own, *layout.others):
        if ship := listed.get(name):
            figures += _as_seen(ship, view, layout.side)
            figures += card_figures(ship, view, layout.batteries) + _measure_shooting(ship, view)
        else:
            figures += [0] * (SHIP_FIGURES + layout.batteries)

    own = [centre_of(listed[name]) for name in layout.own]

    def distance(torpedo: TorpedoJson) -> float:
        return min(math.dist(centre_of(torpedo), centre) for centre in own)

    nearest = sorted(view["torpedoes"], key=distance)[:TORPEDOES_SEEN]
    for torpedo in nearest:
        moves = torpedo["moves_left"] / view["rules"]["torpedoes"]["moves"]
        figures += [1, *_place(torpedo, view), *direction(torpedo["bearing"]), moves]
    figures += [0] * TORPEDO_FIGURES * (TORPEDOES_SEEN - len(nearest))
    if layout.optional:
        figures += optional_figures(view, layout.own, layout.others)
    return np.array(figures, np.float32).clip(-1, 1)


def orders(view: View, layout: Layout, rows: Sequence[Sequence[float]]) -> Json:
    kind, order = ("move", _move) if view["phase"] == "moving" else ("shoot", _read_arrows)
    afloat = {ship["name"]: ship for ship in view["ships"] if ship["status"] == "afloat"}
    ships = {
        name: order(afloat[name], view, row)
        for name, row in zip(layout.own, rows, strict=True)
        if name in afloat
    }
    return {"type": kind, "ships": ships}


def _place(thing: PointJson, view: View) -> list[float]:
    """Both in the floor's longer side, so that angles and distances are kept."""
    return [thing["x"] / max(view["floor"]), thing["y"] / max(view["floor"])]


def _as_seen(ship: ShipJson, view: View, side: Side) -> list[float]:
    return [
        ship["status"] == "afloat",
        ship["side"] == side,
        *_place(ship, view),
        *direction(ship["heading"]),
        *_place(ship["before"] or ship, view),
    ]


def card_figures(ship: ShipJson, view: View, batteries: int) -> list[float]:
    """Shares of her undamaged card. They are 0 where the view keeps them secret."""
    card = view["classes"][ship["class"]]
    parts = [
        (ship.get("damage", 0), card["points"]),
        (ship.get("speed", 0), card["top_speed"]),
        (ship.get("top_speed", 0), card["top_speed"]),
        (ship.get("torpedoes", 0), card["tubes"]),
    ]
    shares = [part / (whole or 1) for part, whole in parts]
    in_action = zip(ship.get("guns", ()), card["batteries"], strict=False)
    guns = [left / sum(battery["mounts"]) for left, battery in in_action]
    return shares + guns + [0] * (batteries - len(guns))


def _measure_shooting(ship: ShipJson, view: View) -> list[float]:
    """Of her last shells that the captain saw, the shares that hit, fell over and fell short."""
    tees = [tee for tee in view["tees"] if tee["by"] == ship["name"]]
    falls = ["hit" if tee["hit"] else tee.get("fall") for tee in tees]
    return [falls.count(fall) / (len(falls) or 1) for fall in ("hit", "over", "short")]


def _move(ship: ShipJson, view: View, row: Sequence[float]) -> Json:
    *helm, aim = row[:HELM_FIGURES]
    return move_order(ship, view, helm, _read_bearing(ship, aim), smoke=row[-1] > 0)


def move_order(
    ship: ShipJson, view: View, helm: Sequence[float], bearing: float, *, smoke: bool
) -> Json:
    """Any torpedoes go on `bearing`, and she makes smoke only if she has some."""
    speed, turn, turn_back, torpedoes = helm
    rules, best = view["rules"]["moving"], ship["top_speed"]
    least = min(rules["least_speed"], best)
    back = min(turn_back, WIDEST_S_TURN - abs(turn))
    turns = [turn, -math.copysign(back, turn)] if turn and back > 0 else [turn]
    return {
        **({"smoke": True} if smoke and ship.get("smoke") else {}),
        "speed": round(least + _share(speed) * (best - least)),
        "turns": [share * rules["greatest_turn"] for share in turns],
        "torpedoes": [bearing] * so_many(torpedoes, ship["torpedoes"]),
    }


def _read_arrows(ship: ShipJson, view: View, row: Sequence[float]) -> list[Json]:
    arrows = []
    for number, battery in enumerate(view["classes"][ship["class"]]["batteries"]):
        first = HELM_FIGURES + BATTERY_FIGURES * number
        guns, aim, reach, interval = row[first : first + BATTERY_FIGURES]
        shells = so_many(guns, ship["guns"][number])
        if shells and battery["range"]:
            arrows.append(
                {
                    "battery": number,
                    "shells": shells,
                    "bearing": _read_bearing(ship, aim),
                    "range": max(_share(reach), SHORTEST_RANGE) * battery["range"],
                    "interval": ladder_interval(interval, view),
                }
            )
    return arrows


def ladder_interval(figure: float, view: View) -> float:
    widest: float = WIDEST_INTERVAL * view["rules"]["scale"]["range_factor"]
    return _share(figure) * widest


def _share(figure: float) -> float:
    return (figure + 1) / 2


def so_many(figure: float, most: int) -> int:
    """None up to 0, and all at 1."""
    return max(0, math.ceil(figure * most))


def _read_bearing(ship: ShipJson, figure: float) -> float:
    return float(ship["heading"] + 180 * figure)
