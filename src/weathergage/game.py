"""What every game offers, and the words that the rest of the program uses to talk to one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from random import Random
from typing import (
    Any,
    Generic,
    Literal,
    NamedTuple,
    NotRequired,
    Protocol,
    Self,
    TypeAlias,
    TypedDict,
    TypeVar,
)

from weathergage.messages import Text, figures_of, joined, quote, t

Json: TypeAlias = dict[str, Any]
Seat: TypeAlias = str
Side: TypeAlias = str
Kind: TypeAlias = Literal["person", "computer", "open"]

Action: TypeAlias = Mapping[str, Any]
"""What a seat asks for, as it came off the wire. Only `Game.decide` may trust it."""

Event: TypeAlias = Mapping[str, Any]
"""What happened, with its results, as plain JSON with a `type`. Stored as it is, for good."""


class Refusal(ValueError):
    """Something against the rules. It tells no secret.

    The code and the figures are for programs, and the message, which `str` gives in English, is
    for the player. One code has one meaning.
    """

    def __init__(self, code: str, message: Text, /, **figures: Any) -> None:
        super().__init__(str(message))
        self.code = code
        self.message = message
        self.figures = figures_of(message) | figures

    def within(self, message: Text) -> Self:
        """The same refusal, in a longer message that says where it arose."""
        placed = copy(self)
        Refusal.__init__(placed, self.code, message, **self.figures)
        return placed

    def __reduce__(self) -> tuple[Any, ...]:
        """It comes back from a worker process whole, whatever its own class's constructor takes."""
        return ValueError.__new__, (type(self), *self.args), vars(self)


class Malformed(Refusal):
    """Input that cannot be read at all, as opposed to a move that is not allowed."""


class OutOfTurn(Refusal):
    """An action from a seat that is not to act, or one made in the wrong phase."""


class CommandError(Refusal):
    """Something that stops a command. Only a terminal shows it, so it is in plain English."""

    def __init__(self, message: str) -> None:
        super().__init__("command-failed", message)


class Outcome(NamedTuple):
    winner: Side | None
    reason: str


class Seated(TypedDict):
    """Who now sits in a seat, and on which side. Every game is shown this event.

    A game makes one itself only to add an open seat in mid-game, or to move a seat to another side.
    """

    type: Literal["seated"]
    seat: Seat
    side: Side | None
    name: str
    kind: Kind
    level: str | None


class Unseated(TypedDict):
    """An open seat that the game had no use for is gone. The game is shown this, but makes none."""

    type: Literal["unseated"]
    seat: Seat


class TimedOut(TypedDict):
    """A seat's time ran out, and its default action follows. No game makes this event either."""

    type: Literal["timed-out"]
    seat: Seat


class BaseHappening(TypedDict):
    """Something that has just happened, as one seat may know it: a code in `what`, and figures.

    `version` is that of the envelope which first told of it. Several may share one.
    """

    version: int


class JoinedHappening(BaseHappening):
    """A person took an open seat."""

    what: Literal["joined"]
    seat: Seat


class TimedOutHappening(BaseHappening):
    """It comes before whatever the clock played for that seat."""

    what: Literal["timed-out"]
    seat: Seat


class ResignedHappening(BaseHappening):
    what: Literal["resigned"]
    seat: Seat


class OutcomeJson(TypedDict):
    winner: Side | None
    """Nobody, in a draw."""
    reason: str


class EndedHappening(BaseHappening, OutcomeJson):
    what: Literal["ended"]


MatchHappening: TypeAlias = JoinedHappening | EndedHappening
"""Those that the match tells, alike for every game."""


class OccupantJson(TypedDict):
    seat: Seat
    side: Side | None
    """A referee has none."""
    name: str
    """Empty when none was given."""
    kind: Kind
    level: str | None


class Envelope(TypedDict):
    """All that a seat ever gets, and enough to play from."""

    id: str
    game: str
    version: int
    step: int
    seat: Seat | None
    """A spectator has none."""
    side: Side | None
    to_act: list[Seat]
    outcome: OutcomeJson | None
    seats: list[OccupantJson]
    view: Json


class Strangers(TypedDict):
    rated: bool
    """Whether it counts for the ratings, once both have fired."""


class Handovers(TypedDict):
    """How often a seat has gone to another device, by an invite from the server's owner."""

    seat: Seat
    count: int
    at: float
    """The last time, in Unix seconds."""


class TableJson(TypedDict):
    """What a server tells every seat alike: the clock and the series."""

    creator: Seat
    previous_game: str | None
    next_game: NotRequired[str]
    score: dict[Side, int]
    """Wins over the series."""
    time_limit: float | None
    deadline: float | None
    """In Unix seconds."""
    on_the_clock: list[Seat]
    """Those to act or, in hot-seat, the one of them who should have the device."""
    listed: NotRequired[Literal[True]]
    strangers: NotRequired[Strangers]
    """Only if the players met by a seek, or at an open table."""
    handovers: NotRequired[list[Handovers]]
    """Over the whole series, once there has been one."""
    reinvited: NotRequired[list[Seat]]
    """The taken seats, if any, to which the server's owner has made an invite that is unspent."""


class TableEnvelope(Envelope, TableJson):
    """An envelope as a server sends it."""

    campaign: NotRequired[str]
    """Only for the player whose campaign this battle is part of: its id."""
    invited: NotRequired[dict[Seat, int]]
    """For those who may invite: the version at which each seat's live invite was issued."""
    removable: NotRequired[list[Seat]]
    """Only for those who may cut a seat off or remove it: the seats that can now be removed."""


class GameRecord(TypedDict):
    """A whole game, with its secrets disclosed."""

    format: int
    id: str
    game: str
    seats: list[OccupantJson]
    outcome: OutcomeJson | None
    history: Mapping[str, Any]


Player: TypeAlias = Callable[[Envelope, Random], Json]
"""A computer player. It remembers nothing: the envelope is all that it knows."""


def find_level(levels: Mapping[str, Player], level: str) -> Player:
    if level not in levels:
        raise Refusal(
            "no-such-level",
            t(
                "There is no level {level}. Choose {levels}.",
                level=quote(level),
                levels=joined(levels),
            ),
        )
    return levels[level]


State = TypeVar("State")


class Change(NamedTuple, Generic[State]):
    """An event with the states on either side of it, and the version that it belongs to."""

    version: int
    before: State
    event: Event
    after: State


class Game(Protocol[State]):
    """The rules of one game: a module of pure functions over an immutable state."""

    NAME: str

    @property
    def TURNS_TOLD(self) -> Mapping[str, int]:  # noqa: N802
        """For how many turns after its own each type of event is told. Others make no happenings.

        Whichever type ends the game must be among them.
        """

    def start(self, settings: Mapping[str, Any], rng: Random) -> Event:
        """Judge the settings and make the first event, which carries all that the game needs."""

    def set_up(self, opening: Event) -> State:
        """The state that the first event describes."""

    def decide(self, state: State, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
        """What comes of an action, or a `Refusal`. The only place where rules are judged.

        A player may always send `{"type": "resign"}`.
        """

    def evolve(self, state: State, event: Event) -> State:
        """Apply an event. Judges nothing and draws nothing."""

    def view(self, state: State, seat: Seat | None) -> Mapping[str, Any]:
        """What a seat, or a spectator, may know. Built by listing fields, never by deleting."""

    def happenings(
        self, state: State, seat: Seat | None, change: Change[State]
    ) -> Iterable[BaseHappening]:
        """What a seat may know of a recent change, now that the game stands at `state`.

        Every game that is played tells of `resigned` and `timed-out`. The match tells the rest
        that all games share.
        """

    def viewpoint(self, state: State, seat: Seat | None) -> tuple[State, Seat | None]:
        """A state and a seat that have the same happenings, and that as many as possible share.

        A server tells the happenings once for each viewpoint (`reuse.py`).
        """

    def pare(self, state: State) -> State:
        """No more of a state than `happenings` and `outcome` need of a past one."""

    def weigh(self, state: State) -> int:
        """Roughly how many bytes a server needs to hold the state, its views and its recent past.

        It must be quick. A server keeps the work of a heavy game away from the others.
        """

    def sides(self, state: State) -> Mapping[Seat, Side | None]:
        """The seats, the creator's first, and their sides. A seat with no side is a referee."""

    def to_act(self, state: State) -> Sequence[Seat]:
        """The seats that the game is waiting for."""

    def step(self, state: State) -> int:
        """A number that grows whenever a new shot or phase is awaited."""

    def turn(self, state: State) -> int:
        """The number of the turn, in which each side has its whole go."""

    def outcome(self, state: State) -> Outcome | None:
        """How the game ended, once it has."""

    def default_action(self, state: State, seat: Seat) -> Action:
        """What a seat plays when its time runs out."""

    def history(self, events: Sequence[Event]) -> Mapping[str, Any]:
        """The whole game with every secret disclosed, for its record and its replay."""

    def rematch(self, state: State) -> Json:
        """The settings of the next game between the same seats."""
