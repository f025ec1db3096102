"""Who is about, and what they are playing or waiting for. It reads summaries, never a log."""

import json
import time
from collections import Counter, defaultdict
from typing import Any, TypedDict

from sqlalchemy import Connection, Row, exists, func, select

from weathergage.game import Json
from weathergage.messages import tn
from weathergage.strangers.seeks import is_waiting
from weathergage.strangers.terms import choose_clock, is_rated, name_built_in
from weathergage.tables.errors import Busy
from weathergage.tables.store.database import Database
from weathergage.tables.store.schema import (
    player_seats,
    players,
    presence,
    ratings,
    seeks,
    summaries,
)
from weathergage.tables.summary import State

MOST_SHOWN = 20  # Of each kind.
MOST_OPEN_TABLES = 10  # On the list at once, for one player.
LONGEST_BUILT_IN = 200  # Characters. Settings that are any longer are somebody's own.


class About(TypedDict):
    seeking: int
    playing: int


class ListedPlayer(TypedDict):
    name: str
    rating: int | None


class Listing(TypedDict):
    id: str
    game: str
    listed_as: str
    time_limit: float | None
    rated: bool
    yours: bool
    players: list[ListedPlayer]
    computer: str | None


class Sought(TypedDict):
    game: str
    settings: Json
    count: int


class Lobby(TypedDict):
    open: list[Listing]
    playing: list[Listing]
    about: About
    seeks: list[Sought]


def read_lobby(database: Database, player_id: str | None) -> Lobby:
    with database.reading() as connection:
        attended = _read_attended(connection)
        return Lobby(
            open=_list_games(connection, "open", attended, player_id),
            playing=_list_games(connection, "playing", attended, player_id),
            about=_count_people(connection, player_id),
            seeks=_list_seeks(connection, player_id),
        )


def read_about(database: Database, player_id: str) -> About:
    with database.reading() as connection:
        return _count_people(connection, player_id)


def check_open_tables(database: Database, player_id: str) -> None:
    """Before listing another. One that was left, and has dropped off the list, does not count."""
    is_attended = exists().where(presence.c.game_id == summaries.c.game_id)
    on_the_list = (
        select(func.count())
        .join_from(player_seats, summaries, summaries.c.game_id == player_seats.c.game_id)
        .where(player_seats.c.player_id == player_id, summaries.c.state == "open")
        .where(summaries.c.listed_as.is_not(None))
        .where((summaries.c.listed_until > time.time()) | is_attended)
    )
    with database.reading() as connection:
        count = connection.execute(on_the_list).scalar_one()
    if count >= MOST_OPEN_TABLES:
        raise Busy(
            "too-many-open-tables",
            tn(
                "A player may have {count} open table at once. Take it off the list first.",
                "A player may have {count} open tables at once. Take one off the list first.",
                MOST_OPEN_TABLES,
            ),
        )


def _count_people(connection: Connection, but: str | None) -> About:
    seekers = select(func.count(seeks.c.player_id.distinct())).where(
        is_waiting(time.time()), seeks.c.player_id != but
    )
    seats = select(presence.c.game_id, presence.c.seat).distinct().subquery()
    return About(
        seeking=connection.execute(seekers).scalar_one(),
        playing=connection.execute(select(func.count()).select_from(seats)).scalar_one(),
    )


def _list_seeks(connection: Connection, but: str | None) -> list[Sought]:
    waiting = connection.execute(
        select(seeks.c.terms, seeks.c.game, seeks.c.settings).where(
            is_waiting(time.time()),
            seeks.c.player_id != but,
            func.length(seeks.c.settings) <= LONGEST_BUILT_IN,
        )
    ).all()
    examples = {terms: (game, json.loads(settings)) for terms, game, settings in waiting}
    counts = Counter(row.terms for row in waiting if name_built_in(*examples[row.terms]))
    return [
        Sought(game=examples[terms][0], settings=examples[terms][1], count=count)
        for terms, count in counts.most_common(MOST_SHOWN)
    ]


def _read_attended(connection: Connection) -> list[Row[Any]]:
    """Asked in two steps, so that no planner chooses to go through every summary instead."""
    listing = select(summaries.c.listed_as).where(summaries.c.game_id == presence.c.game_id)
    listed = select(presence.c.game_id).where(listing.scalar_subquery().is_not(None)).distinct()
    chosen = select(summaries).where(summaries.c.game_id.in_(connection.scalars(listed).all()))
    return list(connection.execute(chosen.order_by(summaries.c.listed_until.desc())))


def _list_games(
    connection: Connection, state: State, attended: list[Row[Any]], player_id: str | None
) -> list[Listing]:
    """First those that somebody is at, then those that have only just been left."""
    recent = connection.execute(
        select(summaries)
        .where(summaries.c.state == state, summaries.c.listed_until > time.time())
        .order_by(summaries.c.listed_until.desc())
        .limit(MOST_SHOWN)
    )
    games = {row.game_id: row for row in (*attended, *recent) if row.state == state}
    shown = list(games.values())[:MOST_SHOWN]
    seated = _read_seated(connection, [game.game_id for game in shown])
    return [
        _describe(game, seated[game.game_id], player_id)
        for game in shown
        if game.listed_as and game.game_id in seated
    ]


def _read_seated(connection: Connection, game_ids: list[str]) -> dict[str, list[Row[Any]]]:
    """Names are the players' own as they now stand, so that one which is removed goes at once."""
    rated = (ratings.c.player_id == players.c.id) & (ratings.c.game == player_seats.c.game)
    seated = defaultdict(list)
    for row in connection.execute(
        select(player_seats, players.c.name, ratings.c.mu)
        .join(players, players.c.id == player_seats.c.player_id)
        .outerjoin(ratings, rated)
        .where(player_seats.c.game_id.in_(game_ids))
        .order_by(player_seats.c.seat)
    ):
        seated[row.game_id].append(row)
    return seated


def _describe(game: Row[Any], seated: list[Row[Any]], player_id: str | None) -> Listing:
    kind, _, level = seated[0].against.partition(":")
    is_open = game.state == "open"
    return Listing(
        id=game.game_id,
        game=game.game,
        listed_as=game.listed_as,
        time_limit=choose_clock(game.game, game.time_limit) if is_open else game.time_limit,
        rated=(is_open or kind == "stranger") and is_rated(game.game, game.listed_as),
        yours=any(each.player_id == player_id for each in seated),
        players=[{"name": each.name, "rating": each.mu and round(each.mu)} for each in seated],
        computer=level or None,
    )
