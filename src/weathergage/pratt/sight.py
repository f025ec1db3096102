"""What a side sees (P13, P14, P20). `sees` decides, and all that a seat is told passes by it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from weathergage.game import Seat, Side
from weathergage.pratt.arithmetic import drop_noise
from weathergage.pratt.battle import Battle, Scene, Vessel
from weathergage.pratt.events import Shell, TorpedoRun
from weathergage.pratt.geometry import Point, Pose
from weathergage.pratt.lookouts import apparent_poses, as_judged
from weathergage.pratt.scenario import Sighting
from weathergage.reuse import reusable

Thing: TypeAlias = Literal["ship", "torpedo", "blow"]
"""Anything on the floor. A `blow` is a shell's fall or a torpedo's hit."""


class Watcher(NamedTuple):
    """A side or a spectator, as the battle now stands. One that `misjudges` relies on lookouts.

    Captains who see alike share one, and so share whatever is built for it.
    """

    battle: Battle
    side: Side | None
    misjudges: bool

    @property
    def sees_floor(self) -> bool:
        """A spectator could tell one side what it cannot see, or see only roughly."""
        if self.side or self.battle.outcome:
            return True
        return not self.misjudges and not self.battle.can_hide

    def is_friend(self, name: str) -> bool:
        return self.battle.ships[name].side == self.side

    def is_privy_to(self, side: Side) -> bool:
        """Whether it may read a side's briefing and objectives (P23)."""
        return side == self.side or self.battle.outcome is not None


def sees(
    watcher: Watcher, thing: Thing, whose: Side, hidden: bool, struck: Side | None = None
) -> bool:
    """`hidden` is whether the referee found the thing to be out of its enemy's sight."""
    if watcher.side in (whose, struck or whose) or watcher.battle.outcome:
        return True
    if thing == "blow" and watcher.misjudges:  # Lookouts do not report the enemy's fire.
        return False
    return not hidden and watcher.sees_floor


def sees_ship(watcher: Watcher, ship: Vessel) -> bool:
    return sees(watcher, "ship", ship.side, ship.hidden)


def sighting_for(battle: Battle, seat: Seat | None) -> Sighting:
    is_computer = seat is not None and battle.kinds.get(seat) == "computer"
    return "lookouts" if is_computer else battle.opening["sighting"]


def watcher_at(battle: Battle, seat: Seat | None, sighting: Sighting | None = None) -> Watcher:
    side = None if seat is None else battle.sides.get(seat)
    misjudges = (sighting or sighting_for(battle, seat)) == "lookouts" and not battle.outcome
    return _watcher(battle.standing, side, misjudges)


_watcher = reusable(Watcher)


def ships_known(watcher: Watcher) -> list[Vessel]:
    """Its own side's, then those that it has ever seen, in the order that it did.

    Lookouts keep secret where a ship is, and not that she is there.
    """
    battle, ships = watcher.battle, watcher.battle.ships
    if battle.outcome or not battle.can_hide:
        return list(ships.values())
    if watcher.side is None:
        return []
    own = [ship for ship in ships.values() if ship.side == watcher.side]
    return own + [ships[name] for name in battle.sighted if not watcher.is_friend(name)]


@dataclass(frozen=True)
class Picture:
    """One moment, as one watcher saw it."""

    watcher: Watcher
    scene: Scene

    @cached_property
    def ships(self) -> dict[str, Vessel]:
        watcher, ships = self.watcher, self.scene.ships.items()
        return {name: ship for name, ship in ships if sees(watcher, "ship", ship.side, ship.hidden)}

    @cached_property
    def poses(self) -> dict[str, Pose]:
        """Where each of those seems to be."""
        return self.poses_of(self.ships)

    def poses_of(self, ships: dict[str, Vessel]) -> dict[str, Pose]:
        watcher = self.watcher
        if watcher.misjudges and watcher.side:
            return apparent_poses(self.scene, watcher.side, ships, watcher.battle.rules)
        return {name: ship.pose for name, ship in ships.items()}

    def identify(self, name: str | None) -> str | None:
        """A ship that is not seen is not named, whatever she fires or suffers."""
        return name if name in self.ships else None

    def found_at(self, name: str) -> Pose:
        """A hit shows her true place, but no more of her heading."""
        pose = self.scene.ships[name].pose
        return as_judged(pose, self.watcher.battle.rules) if self.watcher.misjudges else pose

    def falls_of(self, by: str, shells: Iterable[Shell]) -> list[Shell]:
        """Those of a ship's shells that were seen to fall."""
        watcher, ships, whose = self.watcher, self.scene.ships, self.scene.ships[by].side
        if sees(watcher, "blow", whose, hidden=True):
            return list(shells)
        return [
            shell
            for shell in shells
            if sees(
                watcher, "blow", whose, "hidden" in shell, (hit := shell["hit"]) and ships[hit].side
            )
        ]

    def shows_torpedo_hit(self, by: str, hit: str) -> bool:
        struck = self.ships.get(hit)
        return struck is not None and sees(
            self.watcher, "blow", self.scene.ships[by].side, False, struck.side
        )

    def shows_torpedo(self, run: TorpedoRun) -> bool:
        """Where a run ends in a hit that is not seen, so much as its length would tell of it."""
        if "phantom" in run and (
            run["phantom"] != self.watcher.side or self.watcher.battle.outcome
        ):
            return False
        if run["hit"]:
            return self.shows_torpedo_hit(run["by"], run["hit"])
        return self._shows_track(run, run.get("hidden", False))

    def shows_start_of(self, run: TorpedoRun) -> bool:
        return self._shows_track(run, run.get("start_hidden", False))

    def place_on(self, run: TorpedoRun, x: float, y: float) -> Point:
        """Where a point on a torpedo's track seems to be."""
        misplaced = self.watcher.misjudges and not self.watcher.is_friend(run["by"])
        east, north = run["shift"] if misplaced else (0, 0)
        return drop_noise(x + east), drop_noise(y + north)

    def _shows_track(self, run: TorpedoRun, hidden: bool) -> bool:
        return sees(self.watcher, "torpedo", self.scene.ships[run["by"]].side, hidden)


picture_of = reusable(Picture)


def identify_firer(name: str, before: Picture, after: Picture) -> str | None:
    """She is known if she was seen as she fired, or is now seen by her flashes."""
    return before.identify(name) or after.identify(name)
