"""A division's fire follows its director's. The page does the same in orders/division-fire.js.

No range is measured to an enemy: each comes from the captain's guess, and from the fall of shot.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from weathergage.pratt.events import Firing
from weathergage.pratt.fire_again.arrows import (
    DraftArrow,
    Outlook,
    SeenShip,
    arrows_of,
    batteries_of,
    round_bearing,
    to_tenths,
)
from weathergage.pratt.geometry import ahead, bearing_of, swing
from weathergage.pratt.gunnery import from_funnel
from weathergage.pratt.view_types import SalvoJson, View

SAME_TARGET = 15
"""Degrees. An arrow within this of a ship, or of last turn's arrow, is meant for the same one."""
OUT_OF_HER_WAY = 3
"""Rather than fire so many of her lengths out of her way, a ship shares a target."""
ABOUT_AS_FAR = 0.9


class Aim(NamedTuple):
    bearing: float
    middle: float
    """The range of the middle of the ladder."""


def director_of(view: View, ships: Sequence[SeenShip]) -> SeenShip:
    """The first whose guns reach about as far as any. A ship afloat has lost no whole battery."""

    def reach(ship: SeenShip) -> float:
        return max((battery["range"] for battery in batteries_of(view, ship)), default=0)

    furthest = max(map(reach, ships))
    return next(ship for ship in ships if reach(ship) >= ABOUT_AS_FAR * furthest)


@dataclass(frozen=True, slots=True)
class DivisionFire:
    view: View
    director: SeenShip
    followers: Sequence[SeenShip]
    enemies: Sequence[SeenShip]
    """Those afloat."""
    last_salvos: Mapping[tuple[str, int], Sequence[SalvoJson]]
    """Last turn's, by ship and battery."""

    def following(self, leads: Sequence[DraftArrow], firing: Firing) -> dict[str, list[DraftArrow]]:
        """Each battery of each follower follows the director's of the same rank, or her first."""
        arrows: dict[str, list[DraftArrow]] = {ship.name: [] for ship in self.followers}
        firsts = {lead.battery: lead for lead in reversed(leads)}
        aims = {lead: self._aims(lead, firing) for lead in firsts.values()}
        for index, ship in enumerate(self.followers if leads else ()):
            for blank in arrows_of(self.view, ship, ()):
                lead = firsts.get(blank.battery, leads[0])
                if aims[lead]:
                    spaced = blank._replace(interval=lead.interval)
                    arrows[ship.name].append(self._ladder(ship, spaced, aims[lead][index]))
        return arrows

    def _aims(self, lead: DraftArrow, firing: Firing) -> list[Aim]:
        if lead.range is None:
            return []
        guess = Aim(lead.bearing, _find_middle_range(lead.range, lead.interval, lead.shells))
        target = self._meant_for(lead.bearing)
        if firing == "one":
            return [self._concentrate(ship, guess, target) for ship in self.followers]
        if target is None:
            return [guess for _ in self.followers]
        return list(self._pair_off(guess, lead.battery, target))

    def _concentrate(self, ship: SeenShip, guess: Aim, target: SeenShip | None) -> Aim:
        """She fires at the spot that the director has guessed."""
        director = self.director
        along = from_funnel(director.pose, director.listed["length"], guess.bearing, guess.middle)
        spot = ahead(director.centre, guess.bearing, along)
        middle = math.dist(ship.pose.bow(ship.listed["length"]), spot)
        if target is None:
            return Aim(bearing_of(spot, ship.centre), middle)
        return Aim(ship.bearing_to(target) + self._aim_off(guess, target), middle)

    def _pair_off(self, guess: Aim, battery: int, first: SeenShip) -> Iterator[Aim]:
        """Each fires at her opposite number, at the director's range.

        She then adds what the last salvos showed her own target to lie beyond the director's.
        """
        taken = {first.name}
        directors = self._spot(self.director, battery, guess.bearing)
        # A correction never takes her out of action, or she would have no salvo to correct from.
        reach = batteries_of(self.view, self.director)[battery]["range"]
        for ship in self.followers:
            target = self._opposite_number(ship, first, taken)
            if target is first:
                yield self._concentrate(ship, guess, first)
                continue
            taken.add(target.name)
            bearing = ship.bearing_to(target) + self._aim_off(guess, first)
            own = self._spot(ship, battery, bearing)
            beyond = own - directors if own and directors else 0
            yield Aim(bearing, min(guess.middle + beyond, reach))

    def _opposite_number(self, ship: SeenShip, first: SeenShip, taken: set[str]) -> SeenShip:
        station = math.dist(self.director.centre, ship.centre)
        opposite = ahead(first.centre, self.director.bearing_to(ship), station)
        detour = OUT_OF_HER_WAY * ship.listed["length"]
        return min(
            self.enemies,
            key=lambda enemy: math.dist(opposite, enemy.centre) + detour * (enemy.name in taken),
        )

    def _meant_for(self, bearing: float) -> SeenShip | None:
        def degrees_off(enemy: SeenShip) -> float:
            return self.director.degrees_off(bearing, enemy)

        faced = min(self.enemies, key=degrees_off, default=None)
        enemy = Outlook(self.director, self.enemies).target_of(bearing) or faced
        return enemy if enemy and degrees_off(enemy) <= SAME_TARGET else None

    def _aim_off(self, guess: Aim, target: SeenShip) -> float:
        """No arrow is laid better than the director's."""
        return swing(self.director.bearing_to(target), guess.bearing)

    def _spot(self, ship: SeenShip, battery: int, bearing: float) -> float | None:
        """The range that last turn's ladder on much the same bearing points to.

        That is between its overs and its shorts or, if all fell one way, half a ladder beyond it.
        """
        salvos = self.last_salvos.get((ship.name, battery), ())
        alike = (each for each in salvos if abs(swing(each["bearing"], bearing)) <= SAME_TARGET)
        salvo = next(alike, None)
        if salvo is None or not salvo["shells"]:
            return None
        shells, over, interval = salvo["shells"], salvo["over"], salvo["interval"]
        # The referee makes no call on a ship that is out of reach.
        short = shells - over - sum(salvo["hits"].values())
        usual: float = self.view["rules"]["shooting"]["interval"]
        rung = 2 * max(interval, usual) if shells in (over, short) else interval
        return _find_middle_range(salvo["range"], interval, shells) + rung * (short - over) / 2

    def _ladder(self, ship: SeenShip, arrow: DraftArrow, aim: Aim) -> DraftArrow:
        """She holds her fire if even the foot of the ladder is out of her reach."""
        reach = batteries_of(self.view, ship)[arrow.battery]["range"]
        half = arrow.interval * (arrow.shells - 1) / 2
        head = min(reach, to_tenths(aim.middle + half))
        fires = aim.middle - half <= reach and head > 0
        return arrow._replace(bearing=round_bearing(aim.bearing), range=head if fires else None)


def _find_middle_range(head: float, interval: float, shells: int) -> float:
    return head - interval * (shells - 1) / 2
