"""Who can be seen, by night and behind land or smoke (P20)."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

from weathergage.game import Side
from weathergage.pratt.battle import Battle, Vessel, afloat
from weathergage.pratt.events import BattleOpened
from weathergage.pratt.geometry import Point
from weathergage.pratt.obstacles import Obstacles, coast_of
from weathergage.pratt.optional.hooks import OptionalRule
from weathergage.pratt.scenario import SIDES, Scenario


class Visibility(OptionalRule):
    def is_used(self, opening: BattleOpened) -> bool:
        return not opening.get("options", {}).keys().isdisjoint({"visibility", "land", "smoke"})

    def can_hide(self, scenario: Scenario) -> bool:
        return scenario.visibility is not None or bool(scenario.land or scenario.smoke)

    def hides_ships(self, before: Battle, after: Battle, ships: Sequence[Vessel]) -> Iterator[str]:
        """Gun flashes carry any distance, but not through land or smoke."""
        yield from (ship.name for ship in ships if ship.hidden and _is_settled(before, after, ship))
        in_doubt = [
            ship for ship in ships if not ship.expected and not _is_settled(before, after, ship)
        ]
        obstacles = _find_obstacles(after)
        for side in SIDES:
            enemies = [ship for ship in in_doubt if ship.side != side]
            reaches = [
                math.inf if ship.name in after.flashes else after.visibility for ship in enemies
            ]
            spots = [ship.pose.centre for ship in enemies]
            seen = obstacles.in_sight(spots, reaches, _find_lookouts(after, side))
            yield from (ship.name for ship in compress(enemies, ~seen))

    def hides_spots(self, battle: Battle, side: Side, spots: Sequence[Point]) -> Iterable[Point]:
        seen = _find_obstacles(battle).in_sight(
            spots, battle.visibility, _find_lookouts(battle, side)
        )
        return compress(spots, ~seen)


def _is_settled(before: Battle, after: Battle, ship: Vessel) -> bool:
    """Whether an event that moves nothing must leave her as seen, or unseen, as she was."""
    if before.phase == "shooting":  # A measuring can show her no better than by her flashes.
        return ship.hidden and ship.name in before.flashes
    is_new_turn = after.phase == "moving" and after.turn > 1
    return is_new_turn and not ship.hidden  # Arrivals and lifting smoke hide nobody.


def _find_obstacles(battle: Battle) -> Obstacles:
    tracks = [cloud["track"] for cloud in battle.clouds]
    return Obstacles(coast_of(battle.land), tracks, battle.rules.smoke.spread)


def _find_lookouts(battle: Battle, side: Side) -> list[Point]:
    return [ship.pose.centre for ship in afloat(battle.ships, side)]
