"""What an operator does to a database: back it up, copy it, and clear out old games."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Select, Table, delete, func, inspect, select

from weathergage.game import CommandError
from weathergage.tables.errors import StoreDamaged
from weathergage.tables.store.database import Database
from weathergage.tables.store.engines import naming_trouble
from weathergage.tables.store.schema import (
    due,
    entries,
    metadata,
    player_seats,
    players,
    presence,
    seeks,
    signals,
    site,
    summaries,
)

ROWS_AT_A_TIME = 1000
ENTRIES_AT_A_TIME = 100
BESIDE_THE_LOG = (due, signals, summaries)
OF_A_GAME = (entries, *BESIDE_THE_LOG)
PASSING = (presence, seeks)  # They mean nothing once their server has stopped.

logger = logging.getLogger(__name__)


def back_up(database: Database, file: Path) -> None:
    """A consistent copy of a SQLite database, which may be in use meanwhile."""
    if database.shared:
        raise CommandError("This backs up SQLite. For PostgreSQL, use pg_dump.")
    if file.exists():
        raise CommandError(f"{file} already exists, and a back-up never overwrites.")
    if not file.parent.is_dir():
        raise CommandError(f"There is no folder {file.parent} to put the back-up in.")
    unfinished = file.with_name(f"{file.name}.part")
    unfinished.unlink(missing_ok=True)
    try:
        with database.reading() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(unfinished),))
        unfinished.rename(file)
    finally:
        unfinished.unlink(missing_ok=True)


def copy_games(source: Database, target: Database) -> tuple[int, int]:
    """Copy all or nothing. Returns how many games were copied, and how many were there already.

    A damaged game is copied as far as it can be read, and is still seen to be damaged.
    """
    with source.snapshot() as old, target.writing() as new:
        wanted, present = list_games(source, old), list_games(target, new)
        for game_id in sorted(wanted - present):
            salvaged = salvage_entries(old, game_id)
            while some := list(islice(salvaged, ENTRIES_AT_A_TIME)):
                new.execute(entries.insert(), some)
            for table in BESIDE_THE_LOG:
                if copies := _read_rows(old, select(table).where(table.c.game_id == game_id)):
                    new.execute(table.insert(), copies)
        _copy_players(old, target, new)
    return len(wanted - present), len(wanted & present)


def list_games(database: Database, connection: Connection) -> set[str]:
    """Every game of which there is a trace, whichever of its rows are lost."""
    tables = [
        each for each in (entries, due, summaries) if inspect(connection).has_table(each.name)
    ]
    sources = [table.name for table in tables]
    found: set[str] = set()
    while sources:
        source = sources.pop()
        try:
            with naming_trouble():
                listing = connection.exec_driver_sql(f"SELECT DISTINCT game_id FROM {source}")
                found.update(listing.scalars())
        except StoreDamaged:
            if database.shared:
                raise
            if source == entries.name:  # That read only its index, so the rows may be sound.
                sources.append(f"{source} NOT INDEXED")
    return {game_id for game_id in found if isinstance(game_id, str)}


def salvage_entries(connection: Connection, game_id: str) -> Iterator[dict[str, Any]]:
    """A game's rows. One that cannot be read comes blank, so that it is still missed."""
    own = select(entries).where(entries.c.game_id == game_id).order_by(entries.c.version)
    try:
        with naming_trouble():
            listed = connection.scalars(own.with_only_columns(entries.c.version))
            versions = [version for version in listed if isinstance(version, int)]
    except StoreDamaged:  # It is in the index, which a search by an expression does without.
        unindexed = select(entries).where(entries.c.game_id + "" == game_id)
        yield from _read_sound(connection, unindexed).values()
        return
    for first in range(0, len(versions), ENTRIES_AT_A_TIME):
        some = versions[first : first + ENTRIES_AT_A_TIME]
        rows = _read_sound(connection, own.where(entries.c.version.in_(some)))
        for version in some:
            if version not in rows:
                rows |= _read_sound(connection, own.filter_by(version=version))
            blank = {"at": 0.0, "events": "", "key": None, "fingerprint": None}
            yield rows.get(version) or {"game_id": game_id, "version": version, **blank}


def _read_sound(connection: Connection, query: Select[Any]) -> dict[int, dict[str, Any]]:
    """By version, the entries that any database could hold."""
    return {
        row["version"]: row
        for row in _read_rows(connection, query)
        if isinstance(row["at"], float)
        and isinstance(row["events"], str)
        and "\0" not in row["events"]
    }


def _read_rows(connection: Connection, query: Select[Any]) -> list[dict[str, Any]]:
    """None of them, if one lies on a damaged page."""
    with suppress(StoreDamaged), naming_trouble():
        return [row._asdict() for row in connection.execute(query)]
    return []


def forget_games(database: Database, untouched_since: float) -> int:
    """Delete every game in which nothing has happened since then. Results and ratings stay."""
    idle = select(entries.c.game_id).group_by(entries.c.game_id)
    idle = idle.having(func.max(entries.c.at) < untouched_since)
    with database.writing() as connection:
        if database.shared:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        game_ids = connection.scalars(idle).all()
        for game_id in game_ids:
            for table in (*OF_A_GAME, *PASSING):
                connection.execute(delete(table).where(table.c.game_id == game_id))
            unfinished = (player_seats.c.game_id == game_id) & player_seats.c.result.is_(None)
            connection.execute(delete(player_seats).where(unfinished))
    return len(game_ids)


def _copy_players(old: Connection, target: Database, new: Connection) -> None:
    """With all else that is not one game's. What the target has already is left alone."""
    # Players' cookies are named after their database's id.
    if not new.scalar(select(players.c.id).limit(1)):
        for own_id in _read_rows(old, select(site).filter_by(name="id")):
            new.execute(target.upsert(site, ["value"]), own_id)
    for table in metadata.sorted_tables:
        if table not in (*OF_A_GAME, *PASSING, site):
            insert = target.insert(table).on_conflict_do_nothing()
            for rows in _salvage_table(old, table):
                new.execute(insert, rows)


def _salvage_table(connection: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    """Its rows, some at a time, as far as the first damaged page."""
    some = []
    try:
        with naming_trouble():
            for row in connection.execute(select(table)):
                some.append(row._asdict())
                if len(some) == ROWS_AT_A_TIME:
                    yield some
                    some = []
    except StoreDamaged:
        logger.warning("The table '%s' is damaged, and some or all of it is left out.", table.name)
    if some:
        yield some
