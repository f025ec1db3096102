"""What the environments do alike: dealing games from a seed, scoring them, and their records."""

from collections.abc import Mapping
from copy import copy, deepcopy
from random import Random
from typing import Any, Self

from weathergage.game import Action, Game, Json, Outcome, Refusal, Seat
from weathergage.match import Match
from weathergage.messages import t
from weathergage.registry import GAMES


class Episodes:
    """One game after another. Every seat is a computer's, so in Pratt it sees through lookouts."""

    match: Match
    _forfeit: Json | None

    def __init__(self, game: Game[Any], settings: Mapping[str, Any]) -> None:
        self._settings = deepcopy(settings)
        self.rng = Random()
        self._start(game)

    def begin(self, seed: int | None) -> None:
        """With no seed, the luck runs on from the last game."""
        if seed is not None:
            self.rng.seed(int(seed))
        self._start(self.match.game)

    def play(self, seat: Seat, action: Action) -> None:
        self.match = self.match.play(seat, action, self.rng)

    def forfeit(self, seat: Seat, detail: str) -> None:
        """End the game as the arena ends that of a bot which breaks a rule."""
        side = self.match.seats[seat].side
        self._forfeit = {"side": side, "reason": "illegal", "detail": detail, "log": ""}

    @property
    def outcome(self) -> Outcome | None:
        forfeit = self._forfeit
        return self.match.award_forfeit(forfeit["side"]) if forfeit else self.match.outcome

    def reward(self, seat: Seat) -> float:
        outcome = self.outcome
        if outcome is None or outcome.winner is None:
            return 0.0
        return 1.0 if outcome.winner == self.match.seats[seat].side else -1.0

    def record(self) -> Json:
        if not self.outcome:
            raise no_record_yet()
        match, forfeit = self.match, self._forfeit
        record: Json = match.record_forfeit(forfeit) if forfeit else dict(match.record())
        return deepcopy(record)  # Copies of an environment share their match.

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """A match never changes, so a search may copy its environment cheaply."""
        twin = copy(self)
        twin.rng = copy(self.rng)
        return twin

    def __getstate__(self) -> Json:
        """A game is a module, which pickle cannot store."""
        return {**vars(self), "match": {**self.match._asdict(), "game": self.match.game.NAME}}

    def __setstate__(self, state: Json) -> None:
        match = state["match"]
        vars(self).update(state, match=Match(**{**match, "game": GAMES[match["game"]]}))

    def _start(self, game: Game[Any]) -> None:
        self.match = Match.start("episode", game, self._settings, self.rng).seat_computers()
        self._forfeit = None


def no_record_yet() -> Refusal:
    return Refusal(
        "no-record-yet", t("A record tells every secret, so there is none until the game is over.")
    )
