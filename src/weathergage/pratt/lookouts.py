"""Where a side's lookouts place the enemy (P14)."""

import math
from collections.abc import Iterable

from weathergage.game import Side
from weathergage.pratt.arithmetic import drop_noise
from weathergage.pratt.battle import Fleets, Posts, Scene, Vessel
from weathergage.pratt.dice import Dice
from weathergage.pratt.events import Misjudgements
from weathergage.pratt.geometry import Point, Pose
from weathergage.pratt.hulls import nearest
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import SIDES


def first_misjudgements(dice: Dice, rules: RuleBook) -> Misjudgements:
    spread = rules.lookouts.first_error
    return {
        name: [drop_noise(rng.gauss(0, spread)) for _ in range(2)] for name, rng in dice.items()
    }


def drift(misjudgements: Misjudgements, dice: Dice, rules: RuleBook) -> Misjudgements:
    """Drawn once a move and stored, so that asking again gives the same picture."""
    memory, spread = rules.lookouts.memory, rules.lookouts.fresh_error
    return {
        name: [drop_noise(memory * share + dice[name].gauss(0, spread)) for share in shares]
        for name, shares in misjudgements.items()
    }


def posts_of(ships: Fleets) -> Posts:
    """They stand until the next draw, whoever is wrecked or arrives meanwhile.

    The same error, shown from a second place, would give the enemy's true place away.
    """
    return {side: _find_observers(ships, side) for side in SIDES}


def displacements(
    scene: Scene, side: Side, ships: Iterable[Vessel], rules: RuleBook
) -> dict[str, Point]:
    """How far out `side` places each enemy among these ships. A wreck lies where all can see."""
    enemies = [ship for ship in ships if ship.side != side and not ship.condition.wrecked]
    seen_from = nearest([enemy.pose.centre for enemy in enemies], scene.posts[side])
    shifts = {}
    for enemy, (x, y) in zip(enemies, seen_from, strict=True):
        along, across = scene.misjudgements[enemy.name]
        across *= rules.lookouts.across
        east, north = enemy.pose.x - x, enemy.pose.y - y
        shifts[enemy.name] = along * east + across * north, along * north - across * east
    return shifts


def apparent_poses(scene: Scene, side: Side, ships: Fleets, rules: RuleBook) -> dict[str, Pose]:
    """Each of these ships as `side` sees her."""
    poses = {name: ship.pose for name, ship in ships.items()}
    for name, (east, north) in displacements(scene, side, ships.values(), rules).items():
        x, y, heading = poses[name]
        poses[name] = as_judged(Pose(drop_noise(x + east), drop_noise(y + north), heading), rules)
    return poses


def as_judged(pose: Pose, rules: RuleBook) -> Pose:
    """Lookouts give a heading only to the nearest step."""
    step = rules.lookouts.heading_step
    return Pose(pose.x, pose.y, math.floor(pose.heading / step + 0.5) * step % 360)


def _find_observers(ships: Fleets, side: Side) -> list[Point]:
    """A side with none afloat looks on from where its ships are expected, or were lost."""
    own = [ship for ship in ships.values() if ship.side == side]
    best = [ship for ship in own if ship.afloat] or [ship for ship in own if ship.expected] or own
    return [ship.pose.centre for ship in best]
