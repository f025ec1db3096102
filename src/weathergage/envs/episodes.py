"""What both environments do alike: dealing games from a seed, and scoring them."""

from collections.abc import Mapping
from random import Random
from typing import Any

from weathergage.game import Action, Game, Json, Refusal, Seat
from weathergage.match import Match
from weathergage.messages import t


class Episodes:
    """One game after another. Every seat is a computer's, so in Pratt it sees through lookouts."""

    def __init__(self, game: Game[Any], settings: Mapping[str, Any]) -> None:
        self._game, self._settings = game, settings
        self.rng = Random()
        self.begin(seed=None)

    def begin(self, seed: int | None) -> None:
        """With no seed, the luck runs on from the last game."""
        if seed is not None:
            self.rng.seed(int(seed))
        match = Match.start("episode", self._game, self._settings, self.rng)
        self.match = match.after([match.seating(seat, "computer") for seat in match.seats])

    def play(self, seat: Seat, action: Action) -> None:
        self.match = self.match.play(seat, action, self.rng)

    def reward(self, seat: Seat) -> float:
        outcome = self.match.outcome
        if outcome is None or outcome.winner is None:
            return 0.0
        return 1.0 if outcome.winner == self.match.seats[seat].side else -1.0

    def record(self) -> Json:
        if not self.match.outcome:
            raise Refusal(
                "no-record-yet",
                t("A record tells every secret, so there is none until the game is over."),
            )
        return dict(self.match.record())
