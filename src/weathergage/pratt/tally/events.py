"""The events of a tally, as they are stored.

Time is counted in periods, one for each phase: 0 is the first turn's moving, 1 its shooting.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from weathergage.game import Json, Seat, Side
from weathergage.pratt.card import Card
from weathergage.pratt.damage import Face

EntryType: TypeAlias = Literal["hits", "torpedo", "launch", "adjust", "sail", "undo"]
Occasion: TypeAlias = Literal["entered", "phase-ended", "phase-reopened", "ended"]


class TallyShipAtStart(TypedDict):
    name: str
    class_name: str
    side: Side
    captain: Seat
    damage: int
    mount_order: list[list[int]]


class TallyOpened(TypedDict):
    type: Literal["opened"]
    settings: Json
    rules: Json
    classes: dict[str, Card]
    ships: list[TallyShipAtStart]


class Finding(TypedDict, total=False):
    """What a referee reported, and what the rules make of it. `damage` is before the cap."""

    what: str
    by: str
    target: str
    battery: int
    range: float
    armour: Face
    count: int
    launch: int
    undoes: int
    nth: int
    penetrated: bool
    damage: int
    working: str
    note: str
    caution: str


class TallyEntry(Finding):
    """A line of the log, numbered from 1. It takes effect when its period is ended."""

    entry: int
    type: EntryType
    referee: Seat
    period: int
    undone: bool


class ShipTotals(TypedDict):
    """What the entries in effect come to, for one ship."""

    damage: int
    torpedoes_fired: int
    sailed: bool


class CardReport(TypedDict):
    """What a captain is told when a card changes, during the period that it names."""

    ship: str
    period: int
    heading: str
    line: str


class Written(TypedDict):
    """Whatever a referee does: the entries that it adds or revises, and the cards it changes."""

    type: Occasion
    period: int
    entries: list[TallyEntry]
    ships: dict[str, ShipTotals]
    reports: list[CardReport]
    outcome: NotRequired[Json]
