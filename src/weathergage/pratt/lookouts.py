"""Where a side's lookouts place the enemy (P14)."""

import math
from collections.abc import Iterable, Sequence
from random import Random

from weathergage.game import Side
from weathergage.pratt.arithmetic import settled
from weathergage.pratt.battle import Scene, Vessel, afloat, enemy_of
from weathergage.pratt.events import Misjudgements
from weathergage.pratt.geometry import Point, Pose
from weathergage.pratt.hulls import nearest
from weathergage.pratt.rulebook import RuleBook


def first_misjudgements(names: Iterable[str], rules: RuleBook, rng: Random) -> Misjudgements:
    spread = rules.lookouts.first_error
    return {name: [settled(rng.gauss(0, spread)) for _ in range(2)] for name in names}


def drift(misjudgements: Misjudgements, rules: RuleBook, rng: Random) -> Misjudgements:
    """Drawn once a move and stored, so that asking again gives the same picture."""
    memory, spread = rules.lookouts.memory, rules.lookouts.fresh_error
    return {
        name: [settled(memory * share + rng.gauss(0, spread)) for share in shares]
        for name, shares in misjudgements.items()
    }


def displacements(scene: Scene, side: Side, rules: RuleBook) -> dict[str, Point]:
    """How far out `side` places each enemy. A wreck lies where all can see."""
    observers = [ship.pose.centre for ship in afloat(scene.ships, side)]
    enemies = _drop_wrecks(scene, enemy_of(side))
    seen_from = nearest([enemy.pose.centre for enemy in enemies], observers)
    shifts = {}
    for enemy, (x, y) in zip(enemies, seen_from, strict=True):
        along, across = scene.misjudgements[enemy.name]
        across *= rules.lookouts.across
        east, north = enemy.pose.x - x, enemy.pose.y - y
        shifts[enemy.name] = along * east + across * north, along * north - across * east
    return shifts


def apparent_poses(scene: Scene, side: Side, rules: RuleBook) -> dict[str, Pose]:
    """Every ship as `side` sees her."""
    poses = {name: ship.pose for name, ship in scene.ships.items()}
    for name, (east, north) in displacements(scene, side, rules).items():
        x, y, heading = poses[name]
        poses[name] = as_judged(Pose(settled(x + east), settled(y + north), heading), rules)
    return poses


def as_judged(pose: Pose, rules: RuleBook) -> Pose:
    """Lookouts give a heading only to the nearest step."""
    step = rules.lookouts.heading_step
    return pose._replace(heading=math.floor(pose.heading / step + 0.5) * step % 360)


def _drop_wrecks(scene: Scene, side: Side) -> Sequence[Vessel]:
    ships = scene.ships.values()
    return [ship for ship in ships if ship.side == side and not ship.condition.wrecked]
