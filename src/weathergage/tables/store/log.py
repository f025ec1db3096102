"""The append-only log of every game."""

import json
import time
from collections.abc import Sequence
from typing import NamedTuple, Self

from sqlalchemy import Connection, bindparam, delete, select, update

from weathergage.game import Event
from weathergage.tables.store import notify, ratings, summaries
from weathergage.tables.store.database import Database
from weathergage.tables.store.schema import due, entries
from weathergage.tables.summary import RatedResult, Summary, find_rated_result, summarise
from weathergage.tables.table import Entry, Table

MOST_DUE_AT_ONCE = 500


class Append(NamedTuple):
    """An entry, with what it changes in the tables that are written with the log."""

    entry: Entry
    was_due: float | None = None
    now_due: float | None = None
    summary: Summary | None = None
    rated: RatedResult | None = None

    @classmethod
    def opening(cls, game_id: str, events: Sequence[Event]) -> Self:
        """A new game's first entry."""
        entry = Entry(game_id, 0, time.time(), events)
        return cls.between(None, entry, Table.created_by(entry))

    @classmethod
    def between(cls, before: Table | None, entry: Entry, after: Table) -> Self:
        summary = summarise(after)
        if not before:
            return cls(entry, None, after.due, summary)
        is_news = summary != summarise(before)
        rated = find_rated_result(before, after)
        return cls(entry, before.due, after.due, summary if is_news else None, rated)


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
        with self._database.writing() as connection:
            return self.append_within(connection, appends)

    def append_within(self, connection: Connection, appends: Sequence[Append]) -> list[bool]:
        """The same, as part of a larger transaction."""
        first = {append.entry[:2]: append for append in reversed(appends)}
        # Every server locks rows in the same order, so that none deadlocks with another.
        rows = [_row(first[key].entry) for key in sorted(first)]
        won = {tuple(row): first[row[0], row[1]] for row in connection.execute(self._add, rows)}
        winners = [won[key] for key in sorted(won)]
        self._set_due(connection, winners)
        if changed := [each.summary for each in winners if each.summary]:
            summaries.write(self._database, connection, changed)
        if results := [each.rated for each in winners if each.rated]:
            ratings.settle(self._database, connection, results)
        notify.send(connection, self._server, "table", [game_id for game_id, _ in won])
        return [won.get(append.entry[:2]) is append for append in appends]

    def rewrite_within(self, connection: Connection, entry: Entry) -> None:
        """Only for erasing a name. Nothing else in the log ever changes."""
        stored = update(entries).filter_by(game_id=entry.game_id, version=entry.version)
        connection.execute(stored.values(events=_row(entry)["events"]))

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
    row = {**entry._asdict(), "events": events}
    del row["size"]
    return row
