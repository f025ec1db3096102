"""One game in progress, whichever game, with no clock, secrets or storage around it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Self

from weathergage.game import (
    Action,
    Envelope,
    Event,
    Game,
    Json,
    Kind,
    Malformed,
    Outcome,
    OutOfTurn,
    Seat,
    Seated,
    Side,
)
from weathergage.shapes import quote

RECORD_FORMAT = 1


class Occupant(NamedTuple):
    side: Side | None
    name: str = ""
    kind: Kind = "open"
    level: str | None = None


@dataclass(frozen=True, slots=True)
class Match:
    """A fold of a game's events. Immutable: each change returns the next match."""

    id: str
    game: Game[Any]
    state: Any
    seats: Mapping[Seat, Occupant]
    events: tuple[Event, ...]
    version: int = 0

    @classmethod
    def start(cls, id: str, game: Game[Any], settings: Mapping[str, Any], rng: Random) -> Self:
        return cls.opened_by(id, game, game.start(settings, rng))

    @classmethod
    def opened_by(cls, id: str, game: Game[Any], opening: Event) -> Self:
        state = game.set_up(opening)
        seats = {seat: Occupant(side) for seat, side in game.sides(state).items()}
        return cls(id, game, state, seats, (opening,))

    @property
    def to_act(self) -> Sequence[Seat]:
        return self.game.to_act(self.state)

    @property
    def step(self) -> int:
        return self.game.step(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def decide(self, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
        """What comes of an action, which may carry the `step` that it answers."""
        if not isinstance(action, Mapping):
            raise Malformed('An action is a JSON object, such as {"type": "resign"}.')
        if self.outcome:
            raise OutOfTurn("The game is over.")
        if "step" in action:
            self._check_step(action["step"])
            action = {key: value for key, value in action.items() if key != "step"}
        return self.game.decide(self.state, seat, action, rng)

    def after(self, events: Iterable[Event]) -> Self:
        """The match one version on, however many events that takes."""
        state, seats, events = self.state, self.seats, tuple(events)
        for event in events:
            if event["type"] == "seated":
                occupant = Occupant(event["side"], event["name"], event["kind"], event["level"])
                seats = {**seats, event["seat"]: occupant}
            state = self.game.evolve(state, event)
        return type(self)(self.id, self.game, state, seats, self.events + events, self.version + 1)

    def play(self, seat: Seat, action: Action, rng: Random) -> Self:
        return self.after(self.decide(seat, action, rng))

    def seating(self, seat: Seat, kind: Kind, name: str = "", level: str | None = None) -> Seated:
        """The event that puts somebody in a seat. A seat that is new to the game is a referee's."""
        side = self.seats[seat].side if seat in self.seats else None
        return Seated(type="seated", seat=seat, side=side, name=name, kind=kind, level=level)

    def envelope(self, seat: Seat | None) -> Envelope:
        return {
            "id": self.id,
            "game": self.game.NAME,
            "version": self.version,
            "step": self.step,
            "seat": seat,
            "side": None if seat is None else self.seats[seat].side,
            "to_act": list(self.to_act),
            "outcome": self._describe_outcome(),
            "seats": self._describe_seats(),
            "view": self.game.view(self.state, seat),
        }

    def record(self) -> Json:
        """The whole game with its secrets disclosed. The caller decides who may have it."""
        return {
            "format": RECORD_FORMAT,
            "id": self.id,
            "game": self.game.NAME,
            "seats": self._describe_seats(),
            "outcome": self._describe_outcome(),
            "history": self.game.history(self.events),
        }

    def _check_step(self, step: object) -> None:
        if step is not None and type(step) is not int:
            raise Malformed(f"The step should be a whole number, not {quote(step)}.")
        if step not in (None, self.step):
            raise OutOfTurn(f"That answers step {quote(step)}; the game is at step {self.step}.")

    def _describe_outcome(self) -> Json | None:
        outcome = self.outcome
        return outcome._asdict() if outcome else None

    def _describe_seats(self) -> list[Json]:
        return [
            {"seat": seat, "side": side, "name": name, "kind": kind, "level": level}
            for seat, (side, name, kind, level) in self.seats.items()
        ]
