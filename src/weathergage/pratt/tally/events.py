"""The events of a tally, as they are stored."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from weathergage.game import Json, Seat, Side
from weathergage.pratt.battle import Fate
from weathergage.pratt.card import Card
from weathergage.pratt.damage import Blow, Face
from weathergage.pratt.events import Objective, Options
from weathergage.pratt.geometry import Edge
from weathergage.pratt.view_types import PoseJson

EntryType: TypeAlias = Literal[
    "hits",
    "torpedo",
    "launch",
    "collision",
    "aground",
    "sail",
    "adjust",
    "enlist",
    "transfer",
    "undo",
]
TurnPhase: TypeAlias = Literal["moving", "shooting"]
Occasion: TypeAlias = Literal["entered", "phase-ended", "phase-reopened", "ended"]


class TallyShipAtStart(TypedDict):
    name: str
    class_name: str
    side: Side
    captain: Seat
    damage: int
    mount_order: list[list[int]]
    start: NotRequired[PoseJson]
    arrives: NotRequired[int]


class Terms(Options, total=False):
    """What both sides know of the battle from which a tally was opened."""

    title: str
    briefing: str
    floor: list[float]
    room: list[float]
    last_turn: int


class SpareShip(TypedDict):
    """One of the club's reserve, as she may be enlisted."""

    name: str
    ship: str | Json
    side: NotRequired[Side]
    captain: NotRequired[Seat]
    damage: NotRequired[int]


class TallyOpened(TypedDict):
    type: Literal["opened"]
    settings: Json
    rules: Json
    classes: dict[str, Card]
    ships: list[TallyShipAtStart]
    host: NotRequired[Seat]
    """With no referee, the captain who opened it."""
    terms: NotRequired[Terms]
    briefings: NotRequired[dict[Side, str]]
    objectives: NotRequired[list[Objective]]
    reserve: NotRequired[list[SpareShip]]


class ShellFigures(Blow):
    """What one shell of an entry does, and the gun that it came from."""

    calibre: float
    full_damage: int


class TorpedoFigures(TypedDict):
    """The share of her points that a ship of her tonnage loses."""

    share: str
    tons: float
    points: int


class Doubt(TypedDict):
    """More hits have been entered for a battery in one phase than it has guns."""

    hits: int
    guns: int


class Finding(TypedDict, total=False):
    """What a referee reported, and what the rules make of it. `damage` is before the cap."""

    by: str
    target: str
    battery: int
    range: float
    within: bool
    """In place of a range: whether it was inside that at which the gun pierces the plate."""
    armour: Face
    count: int
    launch: int
    undoes: int
    nth: int
    penetrated: bool
    damage: int
    damage_to_other: int
    """In a collision, to the ship that is named in `by`."""
    edge: Edge
    side: Side
    captain: Seat
    shell: ShellFigures
    torpedo: TorpedoFigures
    note: str
    label: str
    doubt: Doubt


class TallyEntry(Finding):
    """A line of the log, numbered from 1. It takes effect when its period is ended."""

    entry: int
    type: EntryType
    referee: Seat
    """Whoever made it."""
    period: int
    undone: bool
    early: NotRequired[bool]
    """Its period has yet to begin."""
    missed: NotRequired[bool]
    """A ship that it would harm had already left the floor."""
    unfired: NotRequired[bool]
    """The ship that was to fire it had."""


class ShipTotals(TypedDict):
    """What the entries in effect come to, for one ship."""

    damage: int
    torpedoes_fired: int
    sailed: bool


class Shift(TypedDict):
    was: int
    now: int


class DamageChange(Shift):
    points: int


class BatteryChange(Shift):
    """Of its guns in action. Mounts are numbered from 1, so that a paper card can follow."""

    calibre: float
    mounts: list[int]


class CardReport(TypedDict):
    """What a captain is told when a card changes, during the period that it names.

    Only what has changed is listed, and of a wreck only her hits, damage and status.
    """

    ship: str
    period: int
    correction: bool
    """If not, it comes of ending the period before."""
    shell_hits: NotRequired[int]
    torpedo_hits: NotRequired[int]
    collided: NotRequired[bool]
    aground: NotRequired[bool]
    damage: NotRequired[DamageChange]
    status: NotRequired[Fate]
    top_speed: NotRequired[Shift]
    batteries: NotRequired[list[BatteryChange]]
    torpedoes_left: NotRequired[int]


class Recruit(TypedDict):
    ship: TallyShipAtStart
    card: Card


class Written(TypedDict):
    """Whatever a referee does: the entries that it adds or revises, and the cards it changes."""

    type: Occasion
    period: int
    entries: list[TallyEntry]
    ships: dict[str, ShipTotals]
    reports: list[CardReport]
    recruit: NotRequired[Recruit]
    outcome: NotRequired[Json]


class Told(TypedDict):
    """So many of each ship's reports have now been read out, or shown to her captain."""

    type: Literal["told"]
    ships: dict[str, int]


class Passed(TypedDict):
    """An action changed nothing, since another had already done the same."""

    type: Literal["passed"]
