"""What each kind of database must be told as we connect, and what its errors mean."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc

from weathergage.game import CommandError
from weathergage.tables.errors import StoreDamaged, StoreUnavailable, Unstorable

PATIENCE = 5  # Seconds to wait for a lock, a connection or a statement.
OLDEST_SQLITE = (3, 35)  # The first with RETURNING.

# Sent as statements, since a pooler refuses them as start-up options, and a user's own would
# replace them. A user may choose another time-out, or a stricter commit.
POSTGRESQL_SETTINGS = f"""
    SELECT set_config(name, '{PATIENCE}s', false) FROM pg_settings
    WHERE name = 'statement_timeout' AND source <> 'client'
    UNION ALL
    SELECT set_config(name, 'on', false) FROM pg_settings
    WHERE name = 'synchronous_commit' AND setting <> 'remote_apply'
"""
POSTGRESQL_READ_ONLY = "SET default_transaction_read_only = on; SET statement_timeout = 0"

SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
POSTGRESQL_DAMAGE = ("XX", "P0")  # Classes of SQLSTATE: corruption, and a trigger's objection.
POSTGRESQL_TOO_LARGE = "54"


def make_sqlite(url: URL, read_only: bool) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CommandError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Weathergage needs "
            f"{OLDEST_SQLITE[0]}.{OLDEST_SQLITE[1]} or newer. Use a newer Python, or PostgreSQL."
        )
    if read_only:
        file = Path(str(url.database)).resolve()
        url = url.set(database=file.as_uri(), query={"mode": "ro", "uri": "true"})
    options = {"timeout": PATIENCE, "isolation_level": None}  # `writing` says when to BEGIN.
    engine = create_engine(url, connect_args=options, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def sync_every_commit(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore these.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        # Each game's moves go to a page of their own, which a checkpoint copies only once.
        connection.execute("PRAGMA wal_autocheckpoint = 4000")
        connection.execute("PRAGMA cache_size = -8000")  # In kilobytes.

    return engine


def make_postgresql(url: URL, read_only: bool) -> Engine:
    defaults = {"connect_timeout": str(PATIENCE), "tcp_user_timeout": str(PATIENCE * 1000)}
    query = {**defaults, **url.query, "client_encoding": "UTF8"}
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query=query),
        pool_pre_ping=True,
        pool_timeout=PATIENCE,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def set_up_session(connection: Any, _: object) -> None:
        connection.execute(POSTGRESQL_READ_ONLY if read_only else POSTGRESQL_SETTINGS)
        connection.commit()

    return engine


@contextmanager
def naming_trouble() -> Iterator[None]:
    """Tells an outage, which will pass, from damage and from a bad value, which will not."""
    try:
        yield
    except exc.DBAPIError as error:
        raise _name_trouble(error) from error
    except UnicodeEncodeError as error:  # The drivers' own, for half of a surrogate pair.
        raise Unstorable from error
    except exc.TimeoutError as error:
        raise StoreUnavailable("every connection is busy") from error


def _name_trouble(error: exc.DBAPIError) -> Exception:
    words = str(error.orig).partition("\n")[0]
    state = getattr(error.orig, "sqlstate", None) or ""
    code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF  # Without its extension.
    if words.startswith("Could not decode to UTF-8"):  # It goes on to quote the whole value.
        return StoreDamaged("some stored text is not UTF-8")
    if code in SQLITE_DAMAGE or state.startswith(POSTGRESQL_DAMAGE):
        return StoreDamaged(words)
    if isinstance(error, exc.IntegrityError):  # Only tables that disagree can break a constraint.
        return StoreDamaged(words)
    if isinstance(error, exc.DataError) or state.startswith(POSTGRESQL_TOO_LARGE):
        return Unstorable()
    return StoreUnavailable(words)
