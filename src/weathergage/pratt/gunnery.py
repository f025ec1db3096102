"""Measuring: where each shell falls, and what it hits (P8, P9)."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from weathergage.game import Json, Side
from weathergage.pratt.arithmetic import drop_noise
from weathergage.pratt.battle import Fleets, Vessel, afloat
from weathergage.pratt.card import CardBattery
from weathergage.pratt.damage import face_struck, shell_blow
from weathergage.pratt.events import Fall, Salvo, Shell
from weathergage.pratt.geometry import Pose, acute_angle, ahead
from weathergage.pratt.hulls import Crossing, Flags, InLine, Line, hulls_in_line
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import SIDES

Hull: TypeAlias = Crossing[Vessel] | None


class LaidArrow(NamedTuple):
    """An arrow with its blanks filled in."""

    ship: Vessel
    number: int
    battery: int
    gun: CardBattery
    bearing: float
    range: float
    shells: int
    interval: float

    def ladder(self) -> Iterator[float]:
        """Each shell's own range. One that would not clear the ship is not fired."""
        for rung in range(self.shells):
            flight = drop_noise(self.range - rung * self.interval)
            if flight > self.ship.length / 2:
                yield flight

    def from_funnel(self, flight: float) -> float:
        return from_funnel(self.ship.pose, self.ship.length, self.bearing, flight)

    def line_of_fire(self) -> Line:
        return Line(*self.ship.pose.centre, self.bearing, self.from_funnel(self.gun["range"]))


def from_funnel(pose: Pose, length: float, bearing: float, flight: float) -> float:
    """How far along a ship's line of fire lies the point that is `flight` from her bow."""
    to_bow, off_bow = length / 2, math.radians(bearing - pose.heading)
    across = to_bow * math.sin(off_bow)
    return to_bow * math.cos(off_bow) + math.sqrt(max(0, flight**2 - across**2))


def measure(ships: Fleets, arrows_by_ship: Json, rules: RuleBook) -> list[Salvo]:
    """All fire is simultaneous: every shell is measured against the fleets as they stood."""
    on_the_floor = list(afloat(ships))
    arrows = [
        laid_arrow(ship, number, written, rules)
        for ship in on_the_floor
        for number, written in enumerate(arrows_by_ship.get(ship.name, ()))
    ]
    in_line = hulls_in_line([arrow.line_of_fire() for arrow in arrows], on_the_floor, rules)
    places = {ship.name: place for place, ship in enumerate(on_the_floor)}
    # An enemy that is not seen makes no difference to the call, or blind fire would find her.
    seen = np.array([not ship.hidden for ship in on_the_floor], bool)
    marks = {side: enemies & seen for side, enemies in flag_enemies(on_the_floor).items()}
    salvos = []
    for arrow, hulls in zip(arrows, in_line, strict=True):
        others = hulls.where(hulls.numbers != places[arrow.ship.name])
        salvos.append(_measure_salvo(arrow, others, hulls.among(marks[arrow.ship.side]), rules))
    return salvos


def flag_enemies(ships: Sequence[Vessel]) -> dict[Side, Flags]:
    return {side: np.array([ship.side != side for ship in ships], bool) for side in SIDES}


def laid_arrow(ship: Vessel, number: int, written: Mapping[str, Any], rules: RuleBook) -> LaidArrow:
    battery = written.get("battery", 0)
    return LaidArrow(
        ship=ship,
        number=number,
        battery=battery,
        gun=ship.condition.card["batteries"][battery],
        bearing=written["bearing"],
        range=written["range"],
        shells=written.get("shells", ship.condition.guns[battery]),
        interval=written.get("interval", rules.shooting.interval),
    )


def _measure_salvo(
    arrow: LaidArrow, hulls: InLine[Vessel], marks: InLine[Vessel], rules: RuleBook
) -> Salvo:
    flights = list(arrow.ladder())
    spots = [arrow.from_funnel(flight) for flight in flights]
    struck, nearest = (
        _find_hulls_struck(spots, hulls, rules.shooting.beyond),
        nearest_hulls(spots, marks),
    )
    rungs = zip(flights, spots, struck, nearest, strict=True)
    return Salvo(
        by=arrow.ship.name,
        arrow=arrow.number,
        battery=arrow.battery,
        bearing=arrow.bearing,
        range=arrow.range,
        interval=arrow.interval,
        shells=[_measure_shell(arrow, *rung, rules) for rung in rungs],
    )


def _measure_shell(
    arrow: LaidArrow, flight: float, along: float, struck: Hull, mark: Hull, rules: RuleBook
) -> Shell:
    x, y = ahead(arrow.ship.pose.centre, arrow.bearing, along)
    shell: Shell = {
        "x": drop_noise(x),
        "y": drop_noise(y),
        "range": flight,
        "hit": None,
        "fall": None,
    }
    if struck:
        target = struck.ship
        shell["hit"] = target.name
        shell["angle"] = acute_angle(arrow.bearing, target.pose.heading)
        face = face_struck(shell["angle"], rules)
        shell["blow"] = shell_blow(arrow.gun, flight, target.condition.card, face, rules)
    if not struck or (struck.ship.hidden and struck.ship.side != arrow.ship.side):
        shell["fall"] = _judge_fall(along, mark)
    return shell


def _find_hulls_struck(
    spots: Sequence[float], hulls: InLine[Vessel], beyond: float
) -> Sequence[Hull]:
    """A hull that each falls on or just beyond: of two, the first met going back along the line."""
    if not hulls:
        return [None] * len(spots)
    along = np.array(spots)[:, None]
    under = (hulls.enters <= along) & (along <= hulls.leaves + beyond)
    return hulls.first_by(np.where(under, np.maximum(0, along - hulls.leaves), np.inf))


def nearest_hulls(spots: Sequence[float], hulls: InLine[Vessel]) -> Sequence[Hull]:
    if len(hulls) < 2:
        return [hulls[0] if hulls else None] * len(spots)
    along = np.array(spots)[:, None]
    return hulls.first_by(np.maximum(hulls.enters - along, along - hulls.leaves))


def _judge_fall(along: float, mark: Hull) -> Fall | None:
    """A miss is over or short of the nearest enemy hull on the line of fire (P14)."""
    if mark is None:
        return None
    return "short" if along < mark.enters else "over"
