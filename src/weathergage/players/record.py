"""A player's record: results against each kind of opponent, mean shots, gunnery and past games."""

import asyncio
import json
from statistics import fmean
from typing import Any, TypedDict

from sqlalchemy import ColumnElement, Select, exists, func, select, tuple_, update

from weathergage.game import Refusal, Seat
from weathergage.players.figures import Figures, Reckoning, fetch_reckoning
from weathergage.registry import TALLIES
from weathergage.tables.errors import Busy, DamagedGame
from weathergage.tables.service import TableService
from weathergage.tables.store import ratings
from weathergage.tables.store.database import Database
from weathergage.tables.store.schema import entries, player_seats

GAMES_IN_FIGURES = 1000
BATTLES_CHARTED = 40
RECKONED_AT_ONCE = 20
PAGE_OF_PAST_GAMES = 20

seats, others = player_seats.c, player_seats.alias().c
LATEST_FIRST = (seats.changed_at.desc(), seats.game_id)


class PastGame(TypedDict):
    id: str
    game: str
    against: str
    result: str | None
    """None for a tally, or where the player had more than one seat."""
    ended_at: float
    figures: Figures
    kept: bool
    """Whether the server still has the game itself."""


class PastGames(TypedDict):
    games: list[PastGame]
    more: bool


def read_record(database: Database, player_id: str) -> dict[str, Any]:
    kinds = (seats.game, seats.against, seats.result)
    results = _select_counted(player_id).with_only_columns(*kinds, func.count().label("games"))
    with database.reading() as connection:
        counts = connection.execute(results.group_by(*kinds)).all()
        latest = connection.execute(_select_latest(player_id)).all()
        rated = ratings.read_all(connection, player_id)
    reckoned = [(seat, json.loads(seat.figures)) for seat in latest if seat.figures]
    shots = [figures["shots"] for _, figures in reckoned if "shots" in figures]
    battles = [
        {"id": seat.game_id, "ended_at": seat.changed_at, **figures["gunnery"]}
        for seat, figures in reckoned
        if "gunnery" in figures
    ]
    return {
        "ratings": rated,
        "results": [count._asdict() for count in counts],
        "shots": {"mean": fmean(shots), "fewest": min(shots), "games": len(shots)}
        if shots
        else None,
        "battles": battles[:BATTLES_CHARTED][::-1],
        "unreckoned": len(latest) - len(reckoned),
        "games_in_figures": GAMES_IN_FIGURES,
    }


def read_past_games(database: Database, player_id: str, skip: int) -> PastGames:
    first_seats = _select_games(player_id).add_columns(func.min(others.seat))
    first_seat = tuple_(seats.game_id, seats.seat).in_(first_seats)
    kept = exists().where(entries.c.game_id == seats.game_id, entries.c.version == 0)
    finished = select(
        player_seats, _is_counted(player_id).label("counted"), kept.label("kept")
    ).where(seats.player_id == player_id, seats.result.is_not(None), ~seats.forgotten, first_seat)
    page = finished.order_by(*LATEST_FIRST).offset(skip).limit(PAGE_OF_PAST_GAMES + 1)
    with database.reading() as connection:
        rows = connection.execute(page).all()
    games = [
        PastGame(
            id=row.game_id,
            game=row.game,
            against=row.against,
            result=row.result if row.counted else None,
            ended_at=row.changed_at,
            figures=json.loads(row.figures or "{}"),
            kept=row.kept,
        )
        for row in rows[:PAGE_OF_PAST_GAMES]
    ]
    return PastGames(games=games, more=len(rows) > len(games))


async def reckon_some(service: TableService, player_id: str) -> None:
    """Work out and keep the figures of a few of the finished games that have none yet."""
    database = service.database
    for game_id, seat in await asyncio.to_thread(_list_unreckoned, database, player_id):
        reckoning = Reckoning({}, None)  # One that cannot be replayed must not hold up the rest.
        try:
            if service.log.was_damaged(game_id):
                await service.commands.table(game_id)  # A worker cannot tell that an end is lost.
            reckoning = await service.workers.run(
                fetch_reckoning, database.engine.url, game_id, seat
            )
        except DamagedGame as damage:
            await asyncio.to_thread(service.log.note_damage, damage)
        except Busy:
            raise
        except Refusal:
            pass
        await asyncio.to_thread(_keep, database, player_id, game_id, reckoning)


def _list_unreckoned(database: Database, player_id: str) -> list[tuple[str, Seat]]:
    latest = _select_latest(player_id).subquery()
    waiting = select(latest.c.game_id, latest.c.seat).where(latest.c.figures.is_(None))
    with database.reading() as connection:
        some = waiting.order_by(latest.c.changed_at.desc()).limit(RECKONED_AT_ONCE)
        return list(connection.execute(some).tuples())


def _keep(database: Database, player_id: str, game_id: str, reckoning: Reckoning) -> None:
    """A game that was claimed long after it ended now takes its true place among the others."""
    seat = update(player_seats).where(seats.player_id == player_id, seats.game_id == game_id)
    ended_at = reckoning.ended_at or seats.changed_at
    with database.writing() as connection:
        connection.execute(seat.values(figures=json.dumps(reckoning.figures), changed_at=ended_at))


def _select_counted(player_id: str) -> Select[Any]:
    own = select(player_seats).where(seats.player_id == player_id)
    return own.where(seats.result.is_not(None), _is_counted(player_id))


def _select_latest(player_id: str) -> Select[Any]:
    return _select_counted(player_id).order_by(*LATEST_FIRST).limit(GAMES_IN_FIGURES)


def _is_counted(player_id: str) -> ColumnElement[bool]:
    """Nobody can say whose result it is when one player has two seats, as in hot-seat."""
    shared = _select_games(player_id).having(func.count() > 1)
    return seats.game.not_in(TALLIES) & seats.game_id.not_in(shared)


def _select_games(player_id: str) -> Select[Any]:
    """A row for each. Asking about every seat in turn would make SQLite's work quadratic."""
    return select(others.game_id).where(others.player_id == player_id).group_by(others.game_id)
