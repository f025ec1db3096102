"""The events of a battle, as they are stored. Each carries its results, and all its secrets."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from weathergage.game import Json, Seat, Side
from weathergage.pratt.card import Card
from weathergage.pratt.damage import Blow, TorpedoBlow
from weathergage.pratt.scenario import Aiming, Sighting

Fall: TypeAlias = Literal["over", "short"]

Then: TypeAlias = Literal["fire-again", "hold-fire"]
Firing: TypeAlias = Literal["one", "pairs"]
"""Whether a division all fire at one ship, or each at her opposite number."""

Misjudgements: TypeAlias = dict[str, list[float]]
"""For each ship, the shares by which her enemies' lookouts misplace her: along, then across."""


class ShipAtStart(TypedDict):
    name: str
    class_name: str
    side: Side
    captain: Seat
    x: float
    y: float
    heading: float
    damage: int
    mount_order: list[list[int]]
    division: NotRequired[str | None]  # Format 1 has none.


class BattleOpened(TypedDict):
    type: Literal["opened"]
    settings: Json
    title: str
    briefing: str
    sighting: Sighting
    aiming: NotRequired[Aiming]  # Format 1 has none, and is assisted.
    rules: Json
    floor: list[float]
    last_turn: int
    classes: dict[str, Card]
    ships: list[ShipAtStart]
    misjudgements: Misjudgements


class Division(TypedDict):
    """Ships that fire as one, the director first. `deputy` is the computer that has them."""

    ships: list[str]
    firing: Firing
    deputy: str | None


class Sequel(TypedDict):
    """What a captain wants of the shooting that follows a move."""

    then: Then
    divisions: list[Division]


class Ordered(TypedDict):
    """A captain's orders for this phase, by ship."""

    type: Literal["ordered"]
    seat: Seat
    ships: Json
    sequel: NotRequired[Sequel]
    unasked: NotRequired[bool]
    """Whether the referee wrote them, as a sequel."""


class ShipMoved(TypedDict):
    x: float
    y: float
    heading: float
    speed: int
    launched: int
    sailed: bool


class TorpedoRun(TypedDict):
    """One move of a torpedo. `shift` is how far out the enemy's lookouts place it."""

    by: str
    bearing: float
    start: list[float]
    x: float
    y: float
    moves_left: int
    shift: list[float]
    hit: str | None


class TorpedoHit(TorpedoBlow):
    by: str
    hit: str


class Moved(TypedDict):
    type: Literal["moved"]
    ships: dict[str, ShipMoved]
    torpedoes: list[TorpedoRun]
    torpedo_hits: list[TorpedoHit]
    misjudgements: Misjudgements


class Shell(TypedDict):
    """A hit has the `angle` at which it met the keel, and its `blow`."""

    x: float
    y: float
    range: float
    hit: str | None
    fall: Fall | None
    angle: NotRequired[float]
    blow: NotRequired[Blow]


class Salvo(TypedDict):
    """The shells of one arrow, which is number `arrow` in its ship's orders."""

    by: str
    arrow: int
    battery: int
    bearing: float
    range: float
    interval: float
    shells: list[Shell]


class Measured(TypedDict):
    type: Literal["measured"]
    turn: int
    salvos: list[Salvo]


class Lull(TypedDict):
    """The turn just measured ended with nothing in reach, as have so many running."""

    type: Literal["lull"]
    turns: int


class Resigned(TypedDict):
    type: Literal["resigned"]
    seat: Seat
    heir: Seat | None


class BattleEnded(TypedDict):
    type: Literal["ended"]
    turn: int
    winner: Side | None
    reason: str


BattleEvent: TypeAlias = Ordered | Moved | Measured | Lull | Resigned | BattleEnded
