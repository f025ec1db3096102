"""How servers that share PostgreSQL tell each other "this game changed", and nothing more."""

import logging
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias

from sqlalchemy import Connection, func, select

from weathergage.tables.store.database import Database
from weathergage.tables.store.engines import PATIENCE

if TYPE_CHECKING:
    import psycopg

Topic: TypeAlias = Literal["table", "presence"]
"""A game's log; or who is there, and their signals."""

CHANNEL = "weathergage"
GAMES_A_NOTICE = 400  # A notice holds under 8,000 bytes.
PULSE = 1.0  # Seconds between signs of life, and between attempts to reconnect.

logger = logging.getLogger(__name__)


def send(connection: Connection, server: str, topic: Topic, game_ids: Sequence[str]) -> None:
    """Sent when the transaction commits. SQLite has one server, so there is nobody to tell."""
    if connection.dialect.name != "postgresql":
        return
    for first in range(0, len(game_ids), GAMES_A_NOTICE):
        notice = " ".join([server, topic, *game_ids[first : first + GAMES_A_NOTICE]])
        connection.execute(select(func.pg_notify(CHANNEL, notice)))


def can_be_heard(database: Database) -> bool:
    """A pooler in transaction mode accepts LISTEN, and then passes nothing on."""
    import psycopg

    try:
        with _connect(database) as listening, _connect(database) as sending:
            listening.execute(f"LISTEN {CHANNEL}_trial")
            sending.execute(f"NOTIFY {CHANNEL}_trial")
            return bool(list(listening.notifies(timeout=PATIENCE, stop_after=1)))
    except psycopg.Error:
        return False


def _connect(database: Database) -> "psycopg.Connection":
    import psycopg  # An extra, and only a shared database comes here.

    args, options = database.engine.dialect.create_connect_args(database.engine.url)
    return psycopg.connect(*args, **options, autocommit=True)


class Listener(threading.Thread):
    """Hears the other servers. Notices sent while it is away are lost: `missed` says so."""

    def __init__(
        self,
        database: Database,
        server: str,
        heard: Callable[[str, list[str]], object],
        missed: Callable[[], object],
    ) -> None:
        super().__init__(name="listener", daemon=True)
        self._database, self._server = database, server
        self._heard, self._missed = heard, missed
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        import psycopg

        while not self._stopping.is_set():
            try:
                with _connect(self._database) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._missed()
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=PULSE):
                            self._pass_on(notice.payload)
                        connection.execute("SELECT 1")  # A dead line is silent, too.
            except psycopg.Error as error:
                logger.debug("Not hearing other servers: %s", error)
                self._stopping.wait(PULSE)

    def _pass_on(self, notice: str) -> None:
        server, _, rest = notice.partition(" ")
        topic, _, game_ids = rest.partition(" ")
        if server != self._server and not self._stopping.is_set():
            self._heard(topic, game_ids.split())
