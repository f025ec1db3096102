"""The shapes of a battle's happenings. `by` is null for a ship that fired unseen."""

from typing import Literal, TypeAlias, TypedDict

from weathergage.game import BaseHappening, ResignedHappening, Seat, TimedOutHappening
from weathergage.pratt.battle import OrdersPhase
from weathergage.pratt.view_types import PointJson, PoseJson

# `from` is a keyword, so a class cannot declare it.
Passage = TypedDict("Passage", {"from": PoseJson | None, "to": PoseJson})
Stretch = TypedDict("Stretch", {"from": PointJson, "to": PointJson})


class Run(Stretch):
    """One move of a torpedo."""

    by: str | None
    bearing: float
    hit: str | None
    moves_left: int


class InTurn(BaseHappening):
    turn: int


class MovedHappening(InTurn):
    """The ships moved, and the torpedoes ran. What came of it follows."""

    what: Literal["moved"]
    ships: dict[str, Passage]
    torpedoes: list[Run]


class MeasuredHappening(InTurn):
    """The shells fell, where the view's tees and log say. What came of it follows."""

    what: Literal["measured"]
    asked: bool
    """Whether this seat was asked for shooting orders, and so had time to take in the move."""


class TorpedoHitHappening(InTurn):
    """Told for as many turns as the log covers."""

    what: Literal["torpedo-hit"]
    by: str | None
    ship: str


class HitHappening(InTurn):
    what: Literal["hit"]
    by: str | None
    ship: str
    shells: int


class DamagedHappening(InTurn):
    """What one phase cost a ship of this seat's."""

    what: Literal["damaged"]
    ship: str
    damage: int
    knots: int
    guns: list[int]
    """How many were lost, for each battery."""
    mounts: list[list[int]]
    """Which were lost, for each battery."""
    tubes: int


class WreckedHappening(InTurn):
    what: Literal["wrecked"]
    ship: str


class SailedHappening(InTurn):
    what: Literal["sailed"]
    ship: str


class CaptainResigned(ResignedHappening):
    turn: int
    phase: OrdersPhase
    heir: Seat | None
    ships: list[str]
    """Those afloat that passed to the heir."""


class CaptainTimedOut(TimedOutHappening):
    turn: int
    phase: OrdersPhase


Happening: TypeAlias = (
    MovedHappening
    | MeasuredHappening
    | TorpedoHitHappening
    | HitHappening
    | DamagedHappening
    | WreckedHappening
    | SailedHappening
    | CaptainResigned
    | CaptainTimedOut
)
