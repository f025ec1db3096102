"""A player's seats, which the key opens on any device."""

from collections.abc import Sequence
from typing import Any, TypedDict

from sqlalchemy import ColumnElement, Row, Select, func, select, update

from weathergage.game import Event, Seat
from weathergage.players.identity import Identity
from weathergage.tables.errors import StoreDamaged
from weathergage.tables.keys import is_id
from weathergage.tables.seating import make_claimed_event, may_change
from weathergage.tables.store.database import Database
from weathergage.tables.store.schema import entries, player_seats
from weathergage.tables.table import Table

MOST_UNFINISHED = 200


class Unfinished(TypedDict):
    id: str
    tokens: dict[Seat, str]
    moved_at: float


class CurrentGames(TypedDict):
    """The last two name only games that the device said it holds."""

    unfinished: list[Unfinished]
    finished: list[str]
    forgotten: list[str]


def list_current(database: Database, player: Identity, held: Sequence[str]) -> CurrentGames:
    own = select(player_seats).where(player_seats.c.player_id == player.id)
    last_entry = select(entries.c.at).where(entries.c.game_id == player_seats.c.game_id)
    last_at = last_entry.order_by(entries.c.version.desc()).limit(1).scalar_subquery()
    try:
        seats = _read_unfinished(database, own, func.coalesce(last_at, player_seats.c.changed_at))
    except StoreDamaged:  # One game's log must not hide the others.
        seats = _read_unfinished(database, own, player_seats.c.changed_at)
    with database.reading() as connection:
        known = connection.execute(own.where(_match_seats(player.id, *held))).all()
    games: dict[str, Unfinished] = {}
    for seat in seats:
        game = Unfinished(id=seat.game_id, tokens={}, moved_at=seat.moved_at)
        games.setdefault(seat.game_id, game)["tokens"][seat.seat] = player.derive_token(seat.salt)
    return CurrentGames(
        unfinished=list(games.values()),
        finished=sorted({seat.game_id for seat in known if seat.result}),
        forgotten=sorted({seat.game_id for seat in known if seat.forgotten}),
    )


def resume(database: Database, player: Identity, game_id: str) -> dict[Seat, str]:
    """The tokens of the player's seats in a game. To come back to it is to remember it again."""
    own = select(player_seats).where(_match_seats(player.id, game_id))
    with database.reading() as connection:
        seats = connection.execute(own.order_by(player_seats.c.seat)).all()
    if any(seat.forgotten for seat in seats):
        set_forgotten(database, player.id, game_id, False)
    return {seat.seat: player.derive_token(seat.salt) for seat in seats}


def set_forgotten(database: Database, player_id: str, game_id: str, forgotten: bool) -> None:
    seats = update(player_seats).where(_match_seats(player_id, game_id))
    with database.writing() as connection:
        connection.execute(seats.values(forgotten=forgotten))


def claim(table: Table, player: Identity, tokens: Sequence[str]) -> list[Event]:
    """A seat that a player has already stays theirs. One who is deleted has released them all."""
    seats = dict.fromkeys(map(table.access.holder_of, tokens))
    free = (seat for seat in seats if seat not in table.access.claims and may_change(table, seat))
    return [make_claimed_event(seat, player.make_claim()) for seat in free]


def _read_unfinished(
    database: Database, own: Select[Any], moved_at: ColumnElement[Any]
) -> Sequence[Row[Any]]:
    going_on = (
        own.add_columns(moved_at.label("moved_at"))
        .where(player_seats.c.result.is_(None), ~player_seats.c.forgotten)
        .order_by(player_seats.c.changed_at.desc(), player_seats.c.game_id)
    )
    with database.reading() as connection:
        return connection.execute(going_on.limit(MOST_UNFINISHED)).all()


def _match_seats(player_id: str, *game_ids: str) -> ColumnElement[bool]:
    own = player_seats.c.player_id == player_id
    return own & player_seats.c.game_id.in_(list(filter(is_id, game_ids)))
