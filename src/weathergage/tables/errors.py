"""What can go wrong at a table, beyond the rules of its game."""

from typing import TypeGuard

from weathergage.game import Refusal, Seat
from weathergage.messages import t
from weathergage.seat_names import quote_seat


class NotFound(Refusal):
    """An id that names nothing here."""


class NoSuchGame(NotFound):
    def __init__(self) -> None:
        super().__init__("no-such-game", t("There is no such game on this server."))


class WrongSecret(Refusal):
    """A token or an invite that opens nothing here."""


class NotAllowed(Refusal):
    """A known seat asking for something that is another's to ask."""


class Taken(Refusal):
    """A seat that somebody already has."""


class SeatTaken(Taken):
    def __init__(self, seat: Seat) -> None:
        super().__init__("seat-taken", t("The seat {seat} is taken.", seat=quote_seat(seat)))


class Busy(Refusal):
    """Too much asked too quickly. The same request will do later."""


class StoreUnavailable(Exception):
    """The database cannot be reached or written just now."""


class StoreDamaged(StoreUnavailable):
    """The database answers, but one thing in it is broken. Trying again will not help."""


def is_outage(error: Exception) -> TypeGuard[StoreUnavailable]:
    return isinstance(error, StoreUnavailable) and not isinstance(error, StoreDamaged)


class Unstorable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "cannot-be-stored",
            t("That holds a number or some text that cannot be stored. Nothing has changed."),
        )


class DamagedGame(Refusal):
    """A game whose log cannot be trusted. Where and why are for the operator, not for players."""

    def __init__(self, game_id: str, version: int, cause: str) -> None:
        super().__init__(
            "game-damaged",
            t(
                "This game is damaged in the server’s database, and cannot be opened. "
                "The server’s operator may have a back-up."
            ),
        )
        self.game_id, self.version, self.cause = game_id, version, cause

    @property
    def report(self) -> str:
        return f"Game {self.game_id} is damaged at version {self.version}: {self.cause}."
