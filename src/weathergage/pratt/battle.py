"""The whole truth of a battle."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeAlias

from weathergage.game import Json, Kind, Outcome, Seat, Side
from weathergage.pratt.condition import Condition
from weathergage.pratt.events import (
    BattleOpened,
    Cloud,
    Misjudgements,
    Objective,
    Options,
    Ordered,
    Resigned,
    Salvo,
    Sequel,
    TorpedoHit,
    TorpedoRun,
)
from weathergage.pratt.geometry import Point, Pose
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import SIDES, Aiming, Polygon

OrdersPhase: TypeAlias = Literal["moving", "shooting"]
Phase: TypeAlias = Literal[OrdersPhase, "over"]
Fate: TypeAlias = Literal["afloat", "wrecked", "sailed"]
Status: TypeAlias = Literal["expected", Fate]

TURNS_LOGGED = 6


@dataclass(frozen=True, slots=True)
class Vessel:
    """A model on the floor. Her length and beam are the model's, in inches."""

    name: str
    class_name: str
    side: Side
    captain: Seat
    length: float
    beam: float
    pose: Pose
    condition: Condition
    last_speed: int
    division: str | None = None
    sailed: bool = False
    arrives: int | None = None
    """The turn for which she is expected, until it comes (P18)."""
    hidden: bool = False
    """Whether the enemy does not see her."""
    smoke: int | None = None
    """The moves in which she can still make it, if the battle allows any (P21)."""

    @property
    def expected(self) -> bool:
        return self.arrives is not None

    @property
    def status(self) -> Status:
        if self.expected:
            return "expected"
        return "wrecked" if self.condition.wrecked else "sailed" if self.sailed else "afloat"

    @property
    def afloat(self) -> bool:
        return not (self.sailed or self.arrives or self.condition.wrecked)

    @property
    def in_play(self) -> bool:
        return self.status in ("afloat", "expected")

    @property
    def speed(self) -> int:
        """Her last speed, or her best if that is now lower (P4)."""
        return min(self.last_speed, self.condition.top_speed)


Fleets: TypeAlias = Mapping[str, Vessel]
"""Both sides' ships by name, in the battle's order."""

Posts: TypeAlias = Mapping[Side, Sequence[Point]]
"""Where each side's lookouts were when the misjudgements were drawn."""


class Scene(NamedTuple):
    """The ships at one moment, how they were then misjudged, and from where."""

    ships: Fleets
    misjudgements: Misjudgements
    posts: Posts


class Move(NamedTuple):
    before: Scene
    after: Scene
    torpedo_hits: Sequence[TorpedoHit]


class Measuring(NamedTuple):
    """A turn's salvos, with the scene in which they were fired and the one that they left."""

    turn: int
    salvos: Sequence[Salvo]
    before: Scene
    after: Scene


class Contact(NamedTuple):
    """The last turn in which a ship's enemy saw her, and the step and scene in which he did."""

    turn: int
    step: int
    scene: Scene


@dataclass(frozen=True)
class Battle:
    opening: BattleOpened
    rules: RuleBook
    sides: Mapping[Seat, Side]
    ships: Fleets
    misjudgements: Misjudgements
    posts: Posts
    turn: int = 1
    phase: Phase = "moving"
    step: int = 0
    orders: Mapping[Seat, Json] = field(default_factory=dict)
    sequels: Mapping[Seat, Sequel] = field(default_factory=dict)
    unasked: frozenset[Seat] = frozenset()
    """The seats whose orders for this phase the referee wrote."""
    last_moves: Json = field(default_factory=dict)
    last_arrows: Json = field(default_factory=dict)
    last_move: Move | None = None
    torpedoes: Sequence[TorpedoRun] = ()
    measurings: Sequence[Measuring] = ()
    clouds: Sequence[Cloud] = ()
    contacts: Mapping[str, Contact] = field(default_factory=dict)
    sighted: Sequence[str] = ()
    """The ships that their enemy has seen, the earliest first."""
    fire_opened: bool = False
    quiet_turns: int = 0
    kinds: Mapping[Seat, Kind] = field(default_factory=dict)
    resigned: Sequence[Seat] = ()
    outcome: Outcome | None = None
    opening_weight: int = 0
    phase_weights: Sequence[int] = ()
    """The bytes that each of the latest phases left in memory (`weight.py`)."""
    # `replace` leaves this behind, so any change but an order makes a battle stand afresh.
    _standing: Self | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def standing(self) -> Self:
        """The battle before its latest orders, which change nothing that anybody sees."""
        return self._standing or self

    def with_orders(self, ordered: Ordered) -> Self:
        seat = ordered["seat"]
        after = replace(
            self,
            orders={**self.orders, seat: ordered["ships"]},
            sequels={**self.sequels, seat: ordered["sequel"]}
            if "sequel" in ordered
            else self.sequels,
            unasked=self.unasked | {seat} if ordered.get("unasked") else self.unasked,
        )
        object.__setattr__(after, "_standing", self.standing)
        return after

    @cached_property
    def scene(self) -> Scene:
        return Scene(self.ships, self.misjudgements, self.posts)

    @property
    def aiming(self) -> Aiming:
        return aiming_in(self.opening)

    @property
    def options(self) -> Options:
        return self.opening.get("options", {})

    @property
    def objectives(self) -> Sequence[Objective]:
        return self.opening.get("objectives", ())

    @property
    def land(self) -> Sequence[Polygon]:
        return self.options.get("land", ())

    @property
    def visibility(self) -> float:
        return self.options.get("visibility", math.inf)

    @property
    def can_hide(self) -> bool:
        return "hidden" in self.opening

    @cached_property
    def flashes(self) -> frozenset[str]:
        """The ships that fired in the last measuring."""
        salvos = self.measurings[-1].salvos if self.measurings else ()
        return frozenset(salvo["by"] for salvo in salvos if salvo["shells"])

    @property
    def orders_phase(self) -> OrdersPhase:
        """The phase, for use while the battle goes on."""
        return "moving" if self.phase == "moving" else "shooting"

    @property
    def standing_measuring(self) -> Measuring | None:
        """The one whose tees are on the floor. By eye they are lifted when the ships move."""
        lifted = self.aiming == "by-eye" and self.phase == "shooting"
        return self.measurings[-1] if self.measurings and not lifted else None

    @cached_property
    def captains_at_sea(self) -> Sequence[Seat]:
        """Those with a ship that, for all the enemy knows, could move or fire."""
        at_sea = {ship.captain for ship in self.ships.values() if ship.afloat or ship.hidden}
        return [seat for seat in self.sides if seat in at_sea]

    @cached_property
    def awaited(self) -> Sequence[Seat]:
        if self.outcome:
            return []
        return [seat for seat in self.standing.captains_at_sea if seat not in self.orders]

    @cached_property
    def orders_by_ship(self) -> Json:
        """Orders given by a captain who has since resigned stand, unless the heir's follow them."""
        return {name: order for given in self.orders.values() for name, order in given.items()}


def aiming_in(opening: BattleOpened) -> Aiming:
    return opening.get("aiming", "assisted")


def afloat(ships: Fleets, side: Side | None = None) -> Iterator[Vessel]:
    return (ship for ship in ships.values() if ship.afloat and side in (None, ship.side))


def enemy_of(side: Side) -> Side:
    blue, red = SIDES
    return red if side == blue else blue


def passing_to_heir(ships: Fleets, resigned: Resigned) -> list[str]:
    """Of some ships as they were before a resignation, those in play that change hands."""
    own = [
        name for name, ship in ships.items() if ship.in_play and ship.captain == resigned["seat"]
    ]
    return own if resigned["heir"] else []
