"""The append-only log of every game."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select

from weathergage.tables.store import notify
from weathergage.tables.store.database import Database
from weathergage.tables.store.schema import due, entries
from weathergage.tables.table import Entry

MOST_DUE_AT_ONCE = 500


class Append(NamedTuple):
    """An entry, with when its table was due before it and is due after it."""

    entry: Entry
    was_due: float | None = None
    now_due: float | None = None


class Log:
    def __init__(self, database: Database, server: str) -> None:
        self._database = database
        self._server = server
        self._add = (
            database.insert(entries)
            .on_conflict_do_nothing()
            .returning(entries.c.game_id, entries.c.version)
        )
        self._since = (
            select(entries)
            .where(entries.c.game_id == bindparam("game"), entries.c.version > bindparam("after"))
            .order_by(entries.c.version)
        )

    def read(self, game_id: str, after: int = -1) -> list[Entry]:
        with self._database.reading() as connection:
            rows = connection.execute(self._since, {"game": game_id, "after": after}).all()
        return [
            Entry(game_id, row.version, row.at, json.loads(row.events), row.key, row.fingerprint)
            for row in rows
        ]

    def append(self, appends: Sequence[Append]) -> list[bool]:
        """Commit all at once, and say of each whether it won its version."""
        first = {append.entry[:2]: append for append in reversed(appends)}
        # Every server locks rows in the same order, so that none deadlocks with another.
        rows = [_row(first[key].entry) for key in sorted(first)]
        with self._database.writing() as connection:
            won = {tuple(row): first[row[0], row[1]] for row in connection.execute(self._add, rows)}
            self._set_due(connection, [won[key] for key in sorted(won)])
            notify.send(connection, self._server, "table", [game_id for game_id, _ in won])
        return [won.get(append.entry[:2]) is append for append in appends]

    def due_by(self, now: float) -> list[str]:
        overdue = select(due.c.game_id).where(due.c.at <= now).order_by(due.c.at)
        with self._database.reading() as connection:
            return list(connection.scalars(overdue.limit(MOST_DUE_AT_ONCE)))

    def _set_due(self, connection: Connection, appends: list[Append]) -> None:
        changed = {
            each.entry.game_id: each.now_due for each in appends if each.now_due != each.was_due
        }
        if changed:
            connection.execute(delete(due).where(due.c.game_id.in_(changed)))
        if rows := [{"game_id": game_id, "at": at} for game_id, at in changed.items() if at]:
            connection.execute(due.insert(), rows)


def _row(entry: Entry) -> dict[str, object]:
    events = json.dumps(entry.events, separators=(",", ":"), allow_nan=False)
    return {**entry._asdict(), "events": events}
