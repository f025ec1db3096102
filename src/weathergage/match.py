"""One game in progress, whichever game, with no clock, secrets or storage around it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Self, TypeAlias

from weathergage.game import (
    Action,
    BaseHappening,
    Change,
    EndedHappening,
    Envelope,
    Event,
    Game,
    GameRecord,
    JoinedHappening,
    Json,
    Kind,
    Malformed,
    OccupantJson,
    Outcome,
    OutcomeJson,
    OutOfTurn,
    Seat,
    Seated,
    Side,
    TimedOut,
)
from weathergage.messages import quote, t
from weathergage.reuse import join_runs, reusable

RECORD_FORMAT = 1
CHANGES_A_RUN = 32  # A new change is told along with the rest of its run, and no others.
MOST_RECENT_RUNS = 32  # Each change holds two states, and a tally's turn has no set length.


class Occupant(NamedTuple):
    side: Side | None
    name: str = ""
    kind: Kind = "open"
    level: str | None = None


Run: TypeAlias = tuple[tuple[Change[Any], int], ...]
"""Some changes that views still tell of, each with the last turn in which they will."""


class Match(NamedTuple):
    """A fold of a game's events. Immutable: each change returns the next match."""

    id: str
    game: Game[Any]
    state: Any
    seats: Mapping[Seat, Occupant]
    events: tuple[Event, ...]
    """All so far, or none where a log keeps them instead."""
    version: int = 0
    recent: tuple[Run, ...] = ()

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

    @property
    def spare_seats(self) -> list[Seat]:
        """The open seats that the game can do without: a referee's, or one with no ships."""
        needed = {seat for seat, side in self.game.sides(self.state).items() if side}
        return [
            seat for seat, who in self.seats.items() if who.kind == "open" and seat not in needed
        ]

    def decide(self, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
        """What comes of an action, which may carry the `step` that it answers."""
        if not isinstance(action, Mapping):
            raise Malformed(
                "action-not-an-object",
                t("An action is a JSON object, such as {example}.", example='{"type": "resign"}'),
            )
        if self.outcome:
            raise OutOfTurn("game-over", t("The game is over."))
        if "step" in action:
            self._check_step(action["step"])
            action = {key: value for key, value in action.items() if key != "step"}
        return self.game.decide(self.state, seat, action, rng)

    def time_out(self, seats: Sequence[Seat], rng: Random) -> Sequence[Event]:
        """What comes of these seats' time running out: each plays its default action."""
        events: list[Event] = [TimedOut(type="timed-out", seat=seat) for seat in seats]
        match = self
        for seat in seats:
            if seat in match.to_act:
                played = match.decide(seat, self.game.default_action(match.state, seat), rng)
                match = match.after(played)
                events += played
        return events

    def after(self, events: Iterable[Event], *, bulky: bool = False) -> Self:
        """The match one version on, however many events that takes.

        A `bulky` version begins a run of changes, so that few such are remembered.
        """
        game, state, seats, events = self.game, self.state, self.seats, tuple(events)
        version, recent = self.version + 1, self.recent
        turn = first_turn = game.turn(state)
        for event in events:
            if event["type"] == "seated":
                occupant = Occupant(event["side"], event["name"], event["kind"], event["level"])
                seats = {**seats, event["seat"]: occupant}
                turns_told = 1 if self._is_joining(event) else None
            elif event["type"] == "unseated":
                seats = {seat: who for seat, who in seats.items() if seat != event["seat"]}
                turns_told = None
            else:
                turns_told = game.TURNS_TOLD.get(event["type"])
            before, state = state, game.evolve(state, event)
            if turns_told is not None:
                change = Change(version, game.pare(before), event, game.pare(state))
                recent, bulky = _remember(recent, change, turn + turns_told, bulky), False
            turn = game.turn(state)
        if turn != first_turn:
            recent = _forget_before(recent, turn)
        so_far = self.events and self.events + events
        return type(self)(self.id, game, state, seats, so_far, version, recent)

    def play(self, seat: Seat, action: Action, rng: Random) -> Self:
        return self.after(self.decide(seat, action, rng))

    def seating(self, seat: Seat, kind: Kind, name: str = "", level: str | None = None) -> Seated:
        """The event that puts somebody in a seat. A seat that is new to the game is a referee's."""
        side = self.seats[seat].side if seat in self.seats else None
        return Seated(type="seated", seat=seat, side=side, name=name, kind=kind, level=level)

    def seat_computers(self) -> Self:
        """For bots and agents, which see as the computer does: in Pratt's game, by lookouts."""
        return self.after([self.seating(seat, "computer") for seat in self.seats])

    def envelope(self, seat: Seat | None) -> Envelope:
        game, state = self.game, self.state
        happenings = _tell(game, self.recent, *game.viewpoint(state, seat))
        return {
            "id": self.id,
            "game": self.game.NAME,
            "version": self.version,
            "step": self.step,
            "seat": seat,
            "side": None if seat is None else self.seats[seat].side,
            "to_act": list(self.to_act),
            "outcome": self._describe_outcome(),
            "seats": _describe_seats(self.seats),
            "view": {**game.view(state, seat), "happenings": happenings},
        }

    def record(self) -> GameRecord:
        """The whole game with its secrets disclosed. The caller decides who may have it."""
        return self.record_with(self.game.history(self.events))

    def record_with(self, history: Mapping[str, Any]) -> GameRecord:
        return {
            "format": RECORD_FORMAT,
            "id": self.id,
            "game": self.game.NAME,
            "seats": _describe_seats(self.seats),
            "outcome": self._describe_outcome(),
            "history": history,
        }

    def award_forfeit(self, loser: Side | None) -> Outcome:
        (winner,) = {occupant.side for occupant in self.seats.values()} - {loser}
        return Outcome(winner, "forfeit")

    def record_forfeit(self, forfeit: Json) -> Json:
        """The record of a game that ends here, by the fault of the forfeit's `side`."""
        outcome = self.award_forfeit(forfeit["side"])
        return {**self.record(), "outcome": outcome._asdict(), "forfeit": forfeit}

    def _is_joining(self, seated: Event) -> bool:
        """Of all that can happen to a seat, only a person's joining a game is worth telling."""
        taken = {seat for seat, occupant in self.seats.items() if occupant.kind != "open"}
        # With no seat taken, the game is being created.
        return bool(taken) and seated["kind"] == "person" and seated["seat"] not in taken

    def _check_step(self, step: object) -> None:
        if step is not None and type(step) is not int:
            raise Malformed(
                "step-not-whole",
                t("The step should be a whole number, not {found}.", found=quote(step)),
            )
        if step not in (None, self.step):
            raise OutOfTurn(
                "wrong-step",
                t(
                    "That answers step {found}; the game is at step {step}.",
                    found=quote(step),
                    step=quote(self.step),
                ),
            )

    def _describe_outcome(self) -> OutcomeJson | None:
        outcome = self.outcome
        return OutcomeJson(winner=outcome.winner, reason=outcome.reason) if outcome else None


@reusable
def _describe_seats(seats: Mapping[Seat, Occupant]) -> list[OccupantJson]:
    return [
        {"seat": seat, "side": side, "name": name, "kind": kind, "level": level}
        for seat, (side, name, kind, level) in seats.items()
    ]


def _remember(
    recent: tuple[Run, ...], change: Change[Any], last_turn: int, begins_run: bool
) -> tuple[Run, ...]:
    run = ((change, last_turn),)
    if recent and not begins_run and len(recent[-1]) < CHANGES_A_RUN:
        return (*recent[:-1], recent[-1] + run)
    return (*recent[-MOST_RECENT_RUNS:], run)


def _forget_before(recent: tuple[Run, ...], turn: int) -> tuple[Run, ...]:
    runs = [tuple([(change, last) for change, last in run if last >= turn]) for run in recent]
    return tuple(filter(None, runs))


@reusable
def _tell(
    game: Game[Any], recent: Sequence[Run], state: Any, seat: Seat | None
) -> list[BaseHappening]:
    return join_runs([_tell_run(game, run, state, seat) for run in recent])


@reusable
def _tell_run(game: Game[Any], run: Run, state: Any, seat: Seat | None) -> list[BaseHappening]:
    outcome = game.outcome(state)
    told: list[BaseHappening] = []
    for change, _ in run:
        version, before, event, after = change
        if event["type"] == "seated":
            told.append(JoinedHappening(version=version, what="joined", seat=event["seat"]))
            continue
        told += game.happenings(state, seat, change)
        if outcome and game.outcome(after) and not game.outcome(before):
            winner, reason = outcome
            told.append(EndedHappening(version=version, what="ended", winner=winner, reason=reason))
    return told
