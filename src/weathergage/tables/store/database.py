"""Opening a database, bringing its schema up to date, and transactions on it."""

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import Self

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, ColumnElement, Connection, Table, exc, inspect, make_url
from sqlalchemy.dialects import postgresql, sqlite

from weathergage.game import CommandError, Refusal
from weathergage.tables.errors import StoreUnavailable
from weathergage.tables.store import engines, schema

MIGRATIONS = Path(__file__).with_name("migrations")
MIGRATION_LOCK = 0x5747  # Any number, so long as every server uses the same.

logger = logging.getLogger(__name__)


def default_url() -> str:
    folder = user_data_path("weathergage", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return f"sqlite:///{folder / 'games.db'}"


class Database:
    def __init__(self, url: URL, *, read_only: bool = False) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self.shared = url.get_backend_name() != "sqlite"
        make_engine = engines.make_postgresql if self.shared else engines.make_sqlite
        self.engine = make_engine(url, read_only)
        # SQLite takes one writer at a time, and would make a second one poll for its turn.
        self._turn: AbstractContextManager[object] = (
            nullcontext() if self.shared else threading.Lock()
        )

    @classmethod
    def open(cls, url: str, *, create: bool = True) -> Self:
        """Connect and migrate, or refuse with the cause, leaving the database as it was."""
        database = cls(read_url(url, create))
        with database._opening():
            if create and database.shared:
                database._check_encoding()
            database._migrate()
        return database

    @classmethod
    def open_to_read(cls, url: str) -> Self:
        """In whichever format it has. Nothing can be changed through it."""
        database = cls(read_url(url, create=False), read_only=True)
        with database._opening(), database.reading() as connection:
            if not _read_format(connection, _configure_migrations()):
                raise CommandError("no Weathergage server has ever used it.")
        return database

    @classmethod
    def check_format(cls, url: str) -> None:
        """Refuse one that is not ours to change, as `open` would, but migrate nothing."""
        # Not read-only, which would leave SQLite unable to clear away its -wal and -shm files.
        database = cls(read_url(url, create=True))
        with database._opening(), database.snapshot() as connection:
            _read_format(connection, _configure_migrations())
        database.close()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with engines.naming_trouble(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction, durable once the block is left."""
        with engines.naming_trouble(), self._turn, self.engine.begin() as connection:
            if not self.shared:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every read on this connection sees the same moment."""
        with self.reading() as connection:
            connection.exec_driver_sql(
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.shared else "BEGIN"
            )
            yield connection

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that offers ON CONFLICT, which both databases spell alike."""
        return postgresql.insert(table) if self.shared else sqlite.insert(table)

    def upsert(
        self, table: Table, changing: Iterable[str], where: ColumnElement[bool] | None = None
    ) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that changes these columns instead, where the key is there already."""
        insert = self.insert(table)
        return insert.on_conflict_do_update(
            index_elements=table.primary_key.columns,
            set_={name: insert.excluded[name] for name in changing},
            where=where,
        )

    @contextmanager
    def _opening(self) -> Iterator[None]:
        try:
            yield
        except (StoreUnavailable, Refusal) as trouble:
            self.close()
            raise CommandError(f"Cannot use the database {self.name}: {trouble}") from None

    def _check_encoding(self) -> None:
        """One that is in use already still opens. Its logs are ASCII, so its games are whole."""
        with self.reading() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            is_new = not _read_format(connection, _configure_migrations())
        if encoding in ("UTF8", "SQL_ASCII"):  # The second keeps whatever bytes it is given.
            return
        advice = (
            f"its encoding, {encoding}, cannot hold every name or signal. Make another with "
            "'createdb --encoding UTF8 --locale C --template template0 NAME'."
        )
        if is_new:
            raise CommandError(advice)
        logger.warning("%s: %s 'weathergage db copy' moves the games into it.", self.name, advice)

    def _migrate(self) -> None:
        config = _configure_migrations()
        with self.writing() as connection:
            if self.shared:
                connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            _read_format(connection, config)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        if not self.shared:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _configure_migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _read_format(connection: Connection, config: Config) -> str | None:
    """None if the database is empty. Refuses one that is not ours to change."""
    scripts = ScriptDirectory.from_config(config)
    found = MigrationContext.configure(connection).get_current_heads()
    if not set(found) <= {script.revision for script in scripts.walk_revisions()}:
        raise CommandError(
            f"its format, {', '.join(found)}, is from a newer release or another program. "
            "Upgrade Weathergage to open it. It has not been changed."
        )
    if not found and set(inspect(connection).get_table_names()) & set(schema.metadata.tables):
        raise CommandError("it holds another program's tables. It has not been changed.")
    return next(iter(found), None)


def read_url(text: str, create: bool) -> URL:
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        if not find_spec("psycopg"):
            raise CommandError(
                'PostgreSQL needs an extra. In the project\'s folder: pip install ".[postgres]" '
                "(or, if you use scripts/run: scripts/setup postgres)"
            )
        return url
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise CommandError(
            "The database should be given as sqlite:///FILE or postgresql://HOST/NAME."
        )
    file = Path(str(url.database)).expanduser()
    if not (file.parent if create else file).exists():
        raise CommandError(
            f"Cannot use the database: {file.parent if create else file} does not exist."
        )
    return url.set(database=str(file))
