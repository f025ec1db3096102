"""What a side sees (P13, P14). `sees` decides, and all that a seat is told passes through it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from weathergage.game import Seat, Side
from weathergage.pratt.arithmetic import settled
from weathergage.pratt.battle import Battle, Scene, Vessel
from weathergage.pratt.events import Shell, TorpedoRun
from weathergage.pratt.geometry import Point, Pose
from weathergage.pratt.lookouts import apparent_poses, as_judged
from weathergage.pratt.scenario import Sighting


class Thing(NamedTuple):
    """Anything on the floor. A `blow` is a shell's fall or a torpedo's hit."""

    kind: Literal["ship", "torpedo", "blow"]
    ship: Vessel
    """The ship herself, or the one that fired."""
    place: Point
    struck: Vessel | None = None


class Watcher(NamedTuple):
    """A seat or a spectator, as the battle now stands. One that `misjudges` relies on lookouts."""

    battle: Battle
    seat: Seat | None
    side: Side | None
    misjudges: bool

    def commands(self, name: str) -> bool:
        return self.battle.ships[name].captain == self.seat

    def is_friend(self, name: str) -> bool:
        return self.battle.ships[name].side == self.side


def sees(watcher: Watcher, thing: Thing, scene: Scene) -> bool:
    """Whether a watcher is told of something, with the floor as it lies in `scene`."""
    if watcher.side in (thing.ship.side, (thing.struck or thing.ship).side):
        return True
    if watcher.misjudges:  # A spectator has no lookouts, and they do not report the enemy's fire.
        return watcher.side is not None and thing.kind != "blow"
    return True


def sighting_for(battle: Battle, seat: Seat | None) -> Sighting:
    is_computer = seat is not None and battle.kinds.get(seat) == "computer"
    return "lookouts" if is_computer else battle.opening["sighting"]


def watcher_at(battle: Battle, seat: Seat | None) -> Watcher:
    side = None if seat is None else battle.sides.get(seat)
    misjudges = sighting_for(battle, seat) == "lookouts" and not battle.outcome
    return Watcher(battle, seat, side, misjudges)


def ships_in_sight(battle: Battle, side: Side | None) -> dict[str, Vessel]:
    """Lookouts keep secret where a ship is, and not that she is there."""
    return Picture(Watcher(battle, None, side, misjudges=False), battle.scene).ships


@dataclass(frozen=True)
class Picture:
    """One moment, as one watcher saw it."""

    watcher: Watcher
    scene: Scene

    @cached_property
    def ships(self) -> dict[str, Vessel]:
        return {
            name: ship
            for name, ship in self.scene.ships.items()
            if sees(self.watcher, Thing("ship", ship, ship.pose.centre), self.scene)
        }

    @cached_property
    def poses(self) -> dict[str, Pose]:
        """Where each of those seems to be."""
        watcher = self.watcher
        if watcher.misjudges and watcher.side:
            apparent = apparent_poses(self.scene, watcher.side, watcher.battle.rules)
            return {name: apparent[name] for name in self.ships}
        return {name: ship.pose for name, ship in self.ships.items()}

    def identify(self, name: str | None) -> str | None:
        """A ship that is not seen is not named, whatever she fires or suffers."""
        return name if name in self.ships else None

    def found_at(self, name: str) -> Pose:
        """A hit shows her true place, but no more of her heading."""
        pose = self.ships[name].pose
        return as_judged(pose, self.watcher.battle.rules) if self.watcher.misjudges else pose

    def shows_fall(self, by: str, shell: Shell) -> bool:
        ships = self.scene.ships
        struck = ships[shell["hit"]] if shell["hit"] else None
        return self._shows(Thing("blow", ships[by], (shell["x"], shell["y"]), struck))

    def shows_torpedo_hit(self, by: str, hit: str) -> bool:
        struck = self.ships.get(hit)
        return struck is not None and self._shows(
            Thing("blow", self.scene.ships[by], struck.pose.centre, struck)
        )

    def shows_torpedo(self, run: TorpedoRun) -> bool:
        """Where a run ends in a hit that is not seen, so much as its length would tell of it."""
        if run["hit"]:
            return self.shows_torpedo_hit(run["by"], run["hit"])
        return self.shows_track_at(run, run["x"], run["y"])

    def shows_track_at(self, run: TorpedoRun, x: float, y: float) -> bool:
        return self._shows(Thing("torpedo", self.scene.ships[run["by"]], (x, y)))

    def place_on(self, run: TorpedoRun, x: float, y: float) -> Point:
        """Where a point on a torpedo's track seems to be."""
        misplaced = self.watcher.misjudges and not self.watcher.is_friend(run["by"])
        east, north = run["shift"] if misplaced else (0, 0)
        return settled(x + east), settled(y + north)

    def _shows(self, thing: Thing) -> bool:
        return sees(self.watcher, thing, self.scene)
