"""The shapes in which a tally is sent. The client's types are generated from these."""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from weathergage.game import BaseHappening, Json, OutcomeJson, Seat, Side
from weathergage.pratt.battle import Phase
from weathergage.pratt.card import Card
from weathergage.pratt.condition import ConditionJson
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.tally.events import (
    CardReport,
    Occasion,
    SpareShip,
    TallyEntry,
    Terms,
    TurnPhase,
)
from weathergage.pratt.tally.wording import EntryWords, ReportWords
from weathergage.pratt.view_types import ModelJson, ObjectiveJson, PoseJson

EntryStatus: TypeAlias = Literal["pending", "counted", "undone"]


class When(TypedDict):
    turn: int
    phase: TurnPhase


class Listed(ModelJson):
    arrives: NotRequired[int]
    """The turn, of a reinforcement."""
    start: NotRequired[PoseJson]
    """Where a reinforcement is to be put, for her side and the referees."""
    since: NotRequired[int]
    """For those who write: the first period in which she is on the floor."""
    until: NotRequired[int | None]
    """And the first in which she no longer is."""


class KnownShip(Listed, ConditionJson):
    """A ship whose card this seat may read. The tally hears no orders, so `speed` is her best."""

    torpedoes_taken: int


class Running(TypedDict):
    """The torpedoes of one launch that are still in the water."""

    launch: NotRequired[int]
    """The number of its entry, for those who see the log."""
    by: str
    count: int
    moves_left: int


class LoggedEntry(TallyEntry, When, EntryWords):
    """An entry, with when it was made and whether it counts. Its words are in English."""

    status: EntryStatus
    void: NotRequired[bool]
    """It does nothing, since one of its ships had left the floor."""


class WordedReport(CardReport, ReportWords):
    """A report's figures, and the same in English."""


class NumberedReport(WordedReport):
    number: int
    """Among that ship's, from 1."""
    told: bool
    """It has been read out, or shown to her captain."""


class Honours(TypedDict):
    """What a captain did to the enemy. Damage beyond that which wrecked a ship does not count."""

    captain: Seat
    side: Side
    damage: int
    shell_hits: int
    torpedo_hits: int
    sunk: list[str]
    """The ships that this captain hit in the phase that wrecked them."""


class View(Terms):
    refereed: bool
    phase: Phase
    turn: int
    period: int
    """How many phases have been ended."""
    rules: Annotated[Json, RuleBook]
    classes: dict[str, Card]
    ships: list[Listed | KnownShip]
    torpedoes: list[Running]
    reports: list[NumberedReport]
    briefings: dict[Side, str]
    objectives: list[ObjectiveJson]
    """Like the briefings, a captain has only his own side's until the end."""
    entries: NotRequired[list[LoggedEntry]]
    """For those who write, and for everyone at the end."""
    reserve: NotRequired[list[SpareShip]]
    verdict: NotRequired[OutcomeJson]
    """For those who write, once the rules say that the battle is decided."""
    honours: NotRequired[list[Honours]]


class EnteredHappening(BaseHappening):
    """For those who see the log."""

    what: Literal["entered"]
    entry: int
    referee: Seat


class PhaseHappening(BaseHappening, When):
    """It names the phase that was ended, or that is open again."""

    what: Literal["phase-ended", "phase-reopened"]


class CardChangedHappening(BaseHappening, CardReport):
    """For her captain and the referees."""

    what: Literal["card-changed"]


class LaunchedHappening(BaseHappening):
    what: Literal["launched"]
    by: str
    count: int


class FateHappening(BaseHappening):
    """A ship comes onto the floor or leaves it. A correction restores her."""

    what: Literal["arrived", "aground", "wrecked", "sailed", "restored"]
    ship: str


class CollidedHappening(BaseHappening):
    what: Literal["collided"]
    ship: str
    other: str


class CommandHappening(BaseHappening):
    what: Literal["enlisted", "transferred"]
    ship: str
    captain: Seat


Happening: TypeAlias = (
    EnteredHappening
    | PhaseHappening
    | CardChangedHappening
    | LaunchedHappening
    | FateHappening
    | CollidedHappening
    | CommandHappening
)


class RecordedChange(When):
    """The end of a phase, or a correction, and what it did to the cards."""

    type: Occasion
    ships: dict[str, KnownShip]
    """Among them any that has just been enlisted."""
    withdrawn: NotRequired[list[str]]
    """Those whose enlisting was undone."""
    reports: list[WordedReport]


class History(TypedDict):
    rules: Annotated[Json, RuleBook]
    classes: dict[str, Card]
    ships: list[KnownShip]
    """As they began."""
    changes: list[RecordedChange]
    entries: list[LoggedEntry]
    honours: list[Honours]
