"""Coasts, which wreck ships and stop torpedoes (P19)."""

from collections.abc import Mapping, Sequence
from itertools import compress, pairwise

import numpy as np
import shapely

from weathergage.game import Refusal
from weathergage.messages import t, tn
from weathergage.pratt.arithmetic import drop_noise
from weathergage.pratt.battle import Battle
from weathergage.pratt.events import BattleOpened, Moved
from weathergage.pratt.geometry import ahead
from weathergage.pratt.hulls import Line
from weathergage.pratt.movement import chords_for, steam_part, track_of
from weathergage.pratt.obstacles import coast_of
from weathergage.pratt.optional.hooks import OptionalRule
from weathergage.pratt.scenario import Polygon, Scenario, Start

MOST_CORNERS = 10_000
MOST_CROSSINGS = 2_000
"""Of one polygon's coast with another's. Each is a corner of the land that they make together."""
BATCH = 64
TOLERANCE = 0.0002  # inches


class Land(OptionalRule):
    def is_used(self, opening: BattleOpened) -> bool:
        return "land" in opening.get("options", {})

    def check(self, scenario: Scenario, starts: Mapping[str, Start]) -> None:
        land = scenario.land or []
        if (corners := sum(map(len, land))) > MOST_CORNERS:
            raise Refusal(
                "too-many-corners",
                tn(
                    "A battle's land has at most {count} corner in all, not {found}.",
                    "A battle's land has at most {count} corners in all, not {found}.",
                    MOST_CORNERS,
                    found=corners,
                ),
            )
        for number, polygon in enumerate(land, 1):
            _check_polygon(number, polygon, scenario.floor)
        _check_crossings(land)
        coast = coast_of(land)
        for name, start in starts.items():
            if coast.covers((start.x, start.y)):
                raise Refusal(
                    "starts-on-land",
                    t("{ship} starts on land, at ({x}, {y}).", ship=name, x=start.x, y=start.y),
                )

    def after_steaming(self, battle: Battle, moved: Moved) -> None:
        coast, moves = coast_of(battle.land), moved["ships"]
        poses = [battle.ships[name].pose for name in moves]
        distances = [move["speed"] * battle.rules.scale.knot for move in moves.values()]
        inshore = coast.are_within([pose.centre for pose in poses], distances)
        for name, pose, distance in compress(zip(moves, poses, distances, strict=True), inshore):
            move, turns = moves[name], battle.orders_by_ship.get(name, {}).get("turns", ())
            chords = chords_for(distance, turns, TOLERANCE)
            run = coast.first_touch(track_of(pose, distance, turns, distance, chords))
            if run is not None:
                move["x"], move["y"], move["heading"] = steam_part(pose, distance, turns, run)
                move["sailed"], move["aground_after"] = False, drop_noise(run)

    def stops_torpedoes(self, battle: Battle, runs: Sequence[Line]) -> Mapping[int, float]:
        coast = coast_of(battle.land)
        return {
            number: reach
            for number, (x, y, bearing, length) in enumerate(runs)
            if (reach := coast.first_touch([(x, y), ahead((x, y), bearing, length)])) is not None
        }


def _check_polygon(number: int, corners: Polygon, floor: Sequence[float]) -> None:
    if len({tuple(corner) for corner in corners}) < 3:
        raise Refusal(
            "land-too-few-corners",
            t("Polygon {number} of the land needs three corners or more.", number=number),
        )
    polygon = shapely.Polygon(corners)
    if not polygon.convex_hull.area:
        raise Refusal(
            "land-has-no-area",
            t("Polygon {number} of the land has all its corners in one line.", number=number),
        )
    if not polygon.is_valid:
        raise Refusal(
            "land-crosses-itself",
            t(
                "Polygon {number} of the land crosses or touches itself. "
                "Give its corners in order, round the coast.",
                number=number,
            ),
        )
    if not polygon.intersects(shapely.box(0, 0, floor[0], floor[1])):
        raise Refusal(
            "land-off-floor",
            t("Polygon {number} of the land lies wholly off the floor.", number=number),
        )


def _check_crossings(land: Sequence[Polygon]) -> None:
    """Counted a few shores at a time, so as to give up early."""
    ends = [(one, other) for corners in land for one, other in pairwise([*corners, corners[0]])]
    owner = np.repeat(np.arange(len(land)), [len(corners) for corners in land])
    shores = np.asarray(shapely.linestrings(np.reshape(ends, (-1, 2, 2))))
    index, met = shapely.STRtree(shores), 0
    for first in range(0, len(shores), BATCH):
        one, other = index.query(shores[first : first + BATCH], predicate="intersects")
        met += int(np.count_nonzero(owner[first + one] < owner[other]))
        if met > MOST_CROSSINGS:
            raise Refusal(
                "land-too-tangled",
                tn(
                    "The polygons of the land cross one another more than {count} time.",
                    "The polygons of the land cross one another more than {count} times.",
                    MOST_CROSSINGS,
                ),
            )
