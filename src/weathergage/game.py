"""What every game offers, and the words that the rest of the program uses to talk to one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, Self, TypeAlias, TypedDict, TypeVar

from weathergage.messages import Text, figures_of

Json: TypeAlias = dict[str, Any]
Seat: TypeAlias = str
Side: TypeAlias = str
Kind: TypeAlias = Literal["person", "computer", "open"]

Action: TypeAlias = Mapping[str, Any]
"""What a seat asks for, as it came off the wire. Only `Game.decide` may trust it."""

Event: TypeAlias = Mapping[str, Any]
"""An event with its results, as plain JSON with a `type`. Stored as it is, for good."""


class Refusal(ValueError):
    """Something against the rules. It tells no secret.

    The code and the figures are for programs, and the message, which `str` gives in English, is
    for the player. One code has one message.
    """

    def __init__(self, code: str, message: Text | None = None, /, **figures: Any) -> None:
        if message is None:
            code, message = "refused", code
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.figures = figures_of(message) | figures

    def __str__(self) -> str:
        return str(self.message)

    def within(self, message: Text) -> Self:
        """The same refusal, in a longer message that says where it arose."""
        return type(self)(self.code, message, **self.figures)


class Malformed(Refusal):
    """Input that cannot be read at all, as opposed to a move that is not allowed."""


class OutOfTurn(Refusal):
    """An action from a seat that is not to act, or one made in the wrong phase."""


class Outcome(NamedTuple):
    winner: Side | None
    reason: str


class Seated(TypedDict):
    """The one event that every game is shown but none makes: who now sits in a seat."""

    type: Literal["seated"]
    seat: Seat
    side: Side | None
    name: str
    kind: Kind
    level: str | None


class Envelope(TypedDict):
    """All that a seat ever gets, and enough to play from."""

    id: str
    game: str
    version: int
    step: int
    seat: Seat | None
    side: Side | None
    to_act: list[Seat]
    outcome: Json | None
    seats: list[Json]
    view: Json


Player: TypeAlias = Callable[[Envelope, Random], Json]
"""A computer player. It remembers nothing: the envelope is all that it knows."""

State = TypeVar("State")


class Game(Protocol[State]):
    """The rules of one game: a module of pure functions over an immutable state."""

    NAME: str

    def start(self, settings: Mapping[str, Any], rng: Random) -> Event:
        """Judge the settings and make the first event, which carries all that the game needs."""

    def set_up(self, opening: Event) -> State:
        """The state that the first event describes."""

    def decide(self, state: State, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
        """What comes of an action, or a `Refusal`. The only place where rules are judged."""

    def evolve(self, state: State, event: Event) -> State:
        """Apply an event. Judges nothing and draws nothing."""

    def view(self, state: State, seat: Seat | None) -> Json:
        """What a seat, or a spectator, may know. Built by listing fields, never by deleting."""

    def sides(self, state: State) -> Mapping[Seat, Side | None]:
        """The seats, the creator's first, and their sides. A seat with no side is a referee."""

    def to_act(self, state: State) -> Sequence[Seat]:
        """The seats that the game is waiting for."""

    def step(self, state: State) -> int:
        """A number that grows whenever a new shot or phase is awaited."""

    def outcome(self, state: State) -> Outcome | None:
        """How the game ended, once it has."""

    def default_action(self, state: State, seat: Seat) -> Action:
        """What a seat plays when its time runs out."""

    def history(self, events: Sequence[Event]) -> Json:
        """The whole game with every secret disclosed, for its record and its replay."""

    def rematch(self, state: State) -> Json:
        """The settings of the next game between the same seats."""


def fold(game: Game[State], state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = game.evolve(state, event)
    return state
