"""A game with no server, against the computer or between two people at one keyboard."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import TypeAlias, cast

from weathergage.battleships import game
from weathergage.battleships.players import LEVELS
from weathergage.battleships.state import SIDES
from weathergage.client import Client
from weathergage.game import (
    Action,
    CommandError,
    Json,
    OutOfTurn,
    Seat,
    Side,
    TableEnvelope,
)
from weathergage.match import Match
from weathergage.messages import quote

HOT_SEAT = "hot-seat"
OPPONENTS = (*LEVELS, HOT_SEAT)
USUAL_OPPONENT, USUAL_VARIANT = "cadet", "classic"
BLUE, RED = SIDES


class LocalGame:
    """Answers as a `Client` does. The computer thinks in the thread that reads `envelopes`."""

    _match: Match
    _seat: Seat
    _covered = False

    def __init__(self, opponent: str, variant: str | Json, rng: Random) -> None:
        if opponent not in OPPONENTS:
            raise CommandError(
                f"There is no opponent {quote(opponent)}. Choose {', '.join(OPPONENTS)}."
            )
        self.hot_seat = opponent == HOT_SEAT
        self._opponent, self._rng = opponent, rng
        self._wins: Counter[Side] = Counter()
        self._lock, self._changed = threading.Lock(), threading.Event()
        self._closed = False
        self._start({"variant": variant})

    def look(self) -> TableEnvelope:
        """The envelope of whoever has the keyboard."""
        with self._lock:
            score = {side: self._wins[side] for side in SIDES}
            envelope = self._match.envelope(None if self._covered else self._seat)
            return cast(TableEnvelope, {**envelope, "score": score})

    def envelopes(self) -> Iterator[TableEnvelope]:
        while self._changed.wait() and not self._closed:
            self._changed.clear()
            yield self.look()
            if not self.hot_seat and RED in (match := self._match).to_act:
                action = LEVELS[self._opponent](match.envelope(RED), self._rng)
                with suppress(OutOfTurn):  # Blue may have resigned in the meantime.
                    self._play(RED, action, match.step)

    def act(self, action: Action, step: int | None = None) -> None:
        self._play(self._seat, action, step)

    def hand_over(self) -> None:
        """Give the keyboard to the seat that is to act."""
        with self._lock:
            self._seat = next(iter(self._match.to_act), self._seat)
            self._covered = False
            self._changed.set()

    def rematch(self) -> None:
        with self._lock:
            if self._match.outcome:
                self._covered = self.hot_seat  # Either player may have asked for it.
                self._start(game.rematch(self._match.state))

    def close(self) -> None:
        self._closed = True
        self._changed.set()

    def _start(self, settings: Json) -> None:
        match = Match.start(f"game-{self._wins.total() + 1}", game, settings, self._rng)
        level = self._opponent
        computer = match.seating(RED, "computer", level.title(), level)
        red = match.seating(RED, "person") if self.hot_seat else computer
        self._match = match.after([match.seating(BLUE, "person"), red])
        self._seat = BLUE
        self._changed.set()

    def _play(self, seat: Seat, action: Action, step: int | None) -> None:
        with self._lock:
            self._match = self._match.play(seat, {**action, "step": step}, self._rng)
            if (outcome := self._match.outcome) and outcome.winner:
                self._wins[outcome.winner] += 1
            self._changed.set()


GameSource: TypeAlias = LocalGame | Client
"""Where envelopes come from and actions go."""
