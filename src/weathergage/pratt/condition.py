"""A ship's card as it now stands (P3). Nothing here knows where she is."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import itemgetter
from random import Random
from typing import Self, TypedDict

from weathergage.pratt.card import Card, Row, whole_knots


class ConditionJson(TypedDict):
    """A ship's card as it now stands, which only her captain knows."""

    damage: int
    speed: int
    top_speed: int
    guns: list[int]
    """In action, for each battery."""
    mounts: list[list[bool]]
    """Whether each still stands, for each battery."""
    torpedoes: int


def draw_mount_order(card: Card, rng: Random) -> list[list[int]]:
    """For each battery, the secret order in which its mounts will be lost."""
    counts = (len(battery["mounts"]) for battery in card["batteries"])
    return [rng.sample(range(count), count) for count in counts]


@dataclass(frozen=True)
class Condition:
    card: Card
    mount_order: Sequence[Sequence[int]]
    damage: int = 0
    torpedoes_fired: int = 0
    torpedoes_taken: int = 0

    def damaged_by(self, points: int) -> Self:
        """Damage accumulates up to her points, and a correction cannot take it below nothing."""
        return replace(self, damage=max(0, min(self.damage + points, self.card["points"])))

    def as_json(self, speed: int) -> ConditionJson:
        return {
            "damage": self.damage,
            "speed": speed,
            "top_speed": self.top_speed,
            "guns": self.guns,
            "mounts": self.mounts,
            "torpedoes": self.torpedoes,
        }

    @cached_property
    def wrecked(self) -> bool:
        return self.damage >= self.card["points"]

    @property
    def rows_reached(self) -> list[Row]:
        rows = self.card["rows"]
        return rows[: bisect_right(rows, self.damage, key=itemgetter("damage"))]

    @cached_property
    def top_speed(self) -> int:
        if self.wrecked:
            return 0
        speeds = [row["speed"] for row in self.rows_reached if "speed" in row]
        return min(speeds) if speeds else whole_knots(self.card["top_speed"])

    @cached_property
    def mounts(self) -> list[list[bool]]:
        """For each battery, whether each of its mounts still stands."""
        struck = [row["battery"] for row in self.rows_reached if "battery" in row]
        standing = []
        for battery, order in enumerate(self.mount_order):
            left = set() if self.wrecked else set(order[struck.count(battery) :])
            standing.append([mount in left for mount in range(len(order))])
        return standing

    @cached_property
    def guns(self) -> list[int]:
        """The guns in action in each battery."""
        return [
            sum(guns for guns, stands in zip(battery["mounts"], standing, strict=True) if stands)
            for battery, standing in zip(self.card["batteries"], self.mounts, strict=True)
        ]

    @property
    def gun_range(self) -> float:
        """How far her longest gun in action can shoot."""
        batteries = zip(self.card["batteries"], self.guns, strict=True)
        return max((battery["range"] for battery, guns in batteries if guns), default=0)

    @cached_property
    def tubes_lost(self) -> int:
        return sum("tube" in row for row in self.rows_reached)

    @property
    def torpedoes(self) -> int:
        """How many she can still fire. The tubes that she loses are taken to be the empty ones."""
        if self.wrecked:
            return 0
        return self.card["tubes"] - max(self.tubes_lost, self.torpedoes_fired)
