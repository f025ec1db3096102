"""How servers that share PostgreSQL tell each other "this game changed", and nothing more."""

import logging
import threading
from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from sqlalchemy import Connection, func, select

from weathergage.tables.store.database import Database

Topic: TypeAlias = Literal["table", "company"]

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
        import psycopg  # An extra, and only a shared database starts this thread.

        args, options = self._database.engine.dialect.create_connect_args(self._database.engine.url)
        while not self._stopping.is_set():
            try:
                with psycopg.connect(*args, **options, autocommit=True) as connection:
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
