"""What is stored beside a game's log, so that lists and ratings never have to read it."""

from typing import Literal, NamedTuple, TypeAlias

from weathergage.game import Seat
from weathergage.registry import TALLIES
from weathergage.tables.table import Table

SHORTEST_LISTING = 60  # Seconds for which a game stays listed after a move, with nobody there.
LONGEST_LISTING = 24 * 60 * 60  # The same, where a move may take that long.

State: TypeAlias = Literal["open", "playing", "over"]
Result: TypeAlias = Literal["won", "lost", "drawn"]


class PlayerSeat(NamedTuple):
    seat: Seat
    player_id: str
    salt: str
    against: str
    """`computer:LEVEL`, `friend`, `stranger`, `hot-seat`, or in a tally `floor`."""
    result: Result | None


class Summary(NamedTuple):
    game_id: str
    game: str
    state: State
    time_limit: float | None
    listed_as: str | None
    listed_until: float | None
    seats: list[PlayerSeat]


class RatedResult(NamedTuple):
    game_id: str
    game: str
    players: dict[Seat, str]
    winner: Seat | None


def summarise(table: Table) -> Summary | None:
    """Nothing looks for a game that is not listed, and has never had a player."""
    if not (table.listed_as or table.access.has_had_players):
        return None
    state = _find_state(table)
    listed_as = None if state == "over" else table.listed_as
    lasts = min(max(SHORTEST_LISTING, table.time_limit or 0), LONGEST_LISTING)
    return Summary(
        table.id,
        table.match.game.NAME,
        state,
        table.time_limit,
        listed_as,
        table.changed_at + lasts if listed_as else None,
        [
            PlayerSeat(seat, player, salt, _name_opponent(table, seat), _find_result(table, seat))
            for seat, (player, salt, _) in table.access.claims.items()
        ],
    )


def find_rated_result(before: Table, after: Table) -> RatedResult | None:
    """Only the entry that ends a game has one, and the log takes that entry once."""
    match = after.match
    if not after.rated_players or not match.outcome or before.match.outcome:
        return None
    if match.game.turn(match.state) == 1:
        return None  # It was given up before both had fired.
    winners = [seat for seat in after.rated_players if _find_result(after, seat) == "won"]
    return RatedResult(
        after.id, match.game.NAME, dict(after.rated_players), next(iter(winners), None)
    )


def _find_state(table: Table) -> State:
    if table.match.outcome:
        return "over"
    return "open" if any(who.kind == "open" for who in table.match.seats.values()) else "playing"


def _name_opponent(table: Table, seat: Seat) -> str:
    if table.match.game.NAME in TALLIES:
        return "floor"
    if table.hot_seat:
        return "hot-seat"
    if table.strangers:
        return "stranger"
    seats = table.match.seats
    levels = {who.level for who in seats.values() if who.side != seats[seat].side}
    level = levels.pop() if len(levels) == 1 else None
    return f"computer:{level}" if level else "friend"


def _find_result(table: Table, seat: Seat) -> Result | None:
    outcome = table.match.outcome
    if not outcome:
        return None
    if outcome.winner is None:
        return "drawn"
    return "won" if outcome.winner == table.match.seats[seat].side else "lost"
