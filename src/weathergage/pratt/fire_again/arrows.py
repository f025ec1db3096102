"""Last turn's arrows, carried over a move. The page does the same in orders/arrows.js."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Self, cast

import numpy as np

from weathergage.game import Side
from weathergage.pratt.card import CardBattery
from weathergage.pratt.geometry import Point, Pose, bearing_of, swing
from weathergage.pratt.hulls import Floats
from weathergage.pratt.view_types import ArrowOrderJson, ShipJson, View

NEAR_ENOUGH = 2
"""Degrees by which an arrow may pass clear of a ship and still be meant for her."""


class DraftArrow(NamedTuple):
    """Each battery in action has one, which is blank until a range is written on it."""

    battery: int
    bearing: float
    range: float | None
    shells: int
    interval: float


class SeenShip(NamedTuple):
    """A ship where the view has her."""

    listed: ShipJson
    pose: Pose

    @classmethod
    def of(cls, ship: ShipJson) -> Self:
        return cls(ship, Pose(ship["x"], ship["y"], ship["heading"]))

    @property
    def name(self) -> str:
        return self.listed["name"]

    @property
    def centre(self) -> Point:
        return self.pose.centre

    @property
    def afloat(self) -> bool:
        return self.listed["status"] == "afloat"

    def before_moving(self) -> Self:
        before = self.listed["before"]
        return self._replace(pose=Pose(**before)) if before else self

    def bearing_to(self, other: Self) -> float:
        return bearing_of(other.centre, self.centre)

    def degrees_off(self, bearing: float, other: Self) -> float:
        return abs(swing(bearing, self.bearing_to(other)))


def to_tenths(number: float) -> float:
    return math.floor(number * 10 + 0.5) / 10


def round_bearing(bearing: float) -> float:
    return to_tenths(bearing % 360) % 360


def batteries_of(view: View, ship: SeenShip) -> Sequence[CardBattery]:
    return view["classes"][ship.listed["class"]]["batteries"]


class Outlook:
    """Some other ships, as they bear from one. She may have hundreds of arrows to lay on them."""

    def __init__(self, ship: SeenShip, others: Sequence[SeenShip]) -> None:
        self._ship, self._others = ship, others

    def target_of(self, bearing: float) -> SeenShip | None:
        """The one that a bearing is meant for."""
        return self.pointed_at(bearing, 0) or self.pointed_at(bearing, NEAR_ENOUGH)

    def pointed_at(self, bearing: float, slack: float) -> SeenShip | None:
        """The one that a bearing points at most squarely, of any that it passes within `slack`."""
        if not self._others:
            return None
        bearings, distances, headings, lengths, beams = self._figures
        degrees_off = abs((bearings - bearing + 180) % 360 - 180)
        half_widths = np.maximum(abs(np.sin(np.radians(headings - bearing))) * lengths, beams) / 2
        touched = degrees_off <= np.degrees(np.arctan2(half_widths, distances)) + slack
        best = np.where(touched, degrees_off, np.inf).argmin()
        return self._others[int(best)] if touched[best] else None

    @cached_property
    def _figures(self) -> Floats:
        ship = self._ship
        return np.array(
            [
                (
                    ship.bearing_to(other),
                    math.dist(ship.centre, other.centre),
                    other.pose.heading,
                    other.listed["length"],
                    other.listed["beam"],
                )
                for other in self._others
            ]
        ).T


class Enemies(NamedTuple):
    """Those in the view, and where they were when last turn's arrows were laid."""

    now: Mapping[str, SeenShip]
    afloat_before: Sequence[SeenShip]
    gone: Sequence[SeenShip]

    @classmethod
    def of(cls, view: View, side: Side) -> Self:
        enemies = [SeenShip.of(ship) for ship in view["ships"] if ship["side"] != side]
        gone = [enemy.before_moving() for enemy in enemies if not enemy.afloat]
        return cls(
            now={enemy.name: enemy for enemy in enemies},
            afloat_before=[enemy.before_moving() for enemy in enemies if enemy.afloat],
            gone=gone + [SeenShip.of(cast(ShipJson, contact)) for contact in view["contacts"]],
        )


def carried_over(view: View, ship: SeenShip, enemies: Enemies) -> list[DraftArrow]:
    """Each follows the ship that it pointed at, and is rubbed out if she has gone or is unseen.

    The range stays as it was written: judging how it has changed is the game.
    """
    firer = ship.before_moving()
    afloat, gone = Outlook(firer, enemies.afloat_before), Outlook(firer, enemies.gone)

    def carry(order: ArrowOrderJson) -> DraftArrow:
        arrow = _fill_in(view, ship, order)
        if target := afloat.target_of(arrow.bearing):
            aim_off = swing(firer.bearing_to(target), arrow.bearing)
            return arrow._replace(
                bearing=round_bearing(ship.bearing_to(enemies.now[target.name]) + aim_off)
            )
        if gone.pointed_at(arrow.bearing, NEAR_ENOUGH):
            return arrow._replace(range=None)
        return arrow

    return [carry(order) for order in view["last_orders"]["shoot"].get(ship.name, ())]


def arrows_of(view: View, ship: SeenShip, arrows: Sequence[DraftArrow]) -> Iterator[DraftArrow]:
    """Some arrows cut down to the guns in action, with a blank for each idle battery."""
    for battery, gun in enumerate(batteries_of(view, ship)):
        spare = ship.listed["guns"][battery] if gun["range"] else 0
        blank = DraftArrow(battery, 0, None, spare, view["rules"]["shooting"]["interval"])
        for arrow in [arrow for arrow in arrows if arrow.battery == battery] or [blank]:
            if shells := min(arrow.shells, spare):
                spare -= shells
                yield arrow._replace(shells=shells)


def _fill_in(view: View, ship: SeenShip, order: ArrowOrderJson) -> DraftArrow:
    battery = order.get("battery", 0)
    shells = order.get("shells", ship.listed["guns"][battery])
    interval = order.get("interval", view["rules"]["shooting"]["interval"])
    return DraftArrow(battery, order["bearing"], order["range"], shells, interval)
