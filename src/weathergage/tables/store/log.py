"""The append-only log of every game."""

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Self, TypeAlias

from sqlalchemy import Connection, Row, bindparam, delete, exists, func, select, update

from weathergage.game import Event
from weathergage.tables.errors import DamagedGame, NoSuchGame, StoreDamaged
from weathergage.tables.store import notify, ratings, schema, summaries
from weathergage.tables.store.database import Database
from weathergage.tables.store.quarantine import Quarantine
from weathergage.tables.store.rows import ENCODER, decode_entry, encode_events
from weathergage.tables.store.schema import due, entries
from weathergage.tables.summary import RatedResult, Summary, find_rated_result, summarise
from weathergage.tables.table import Entry, Table

MOST_DUE_AT_ONCE = 500
ROWS_A_READ = 100

Key: TypeAlias = tuple[str, int]
"""A game's id and a version."""

IN_GAME = entries.c.game_id == bindparam("game")
ROWS_AFTER = (
    select(*entries.c["version", "at", "events", "key", "fingerprint"])
    .where(IN_GAME, entries.c.version > bindparam("after"))
    .order_by(entries.c.version)
    .limit(bindparam("most"))
)
LAST_VERSION = select(entries.c.version).where(IN_GAME).order_by(entries.c.version.desc()).limit(1)
# Asked in turn, since format 1 has only the first of these tables.
TRACES_OF_A_LOST_LOG = [
    select(~exists().where(IN_GAME) & exists().where(table.c.game_id == bindparam("game")))
    for table in (due, schema.summaries)
]
# Written out, since compiling it for each group would cost more than running it. A row goes in
# only behind the one before it, so nothing is acknowledged on top of an entry that has been lost.
ADD_ROWS = """
    INSERT INTO entries (game_id, version, at, events, key, fingerprint)
    SELECT column1, column2, column3, column4, column5, column6 FROM (VALUES {rows}) AS added
    WHERE column7 OR (SELECT true FROM entries WHERE game_id = column1 AND version = column2 - 1)
    ON CONFLICT DO NOTHING
"""


@dataclass(slots=True)
class Append:
    """An entry, with what it changes in the tables that are written with the log.

    Making one encodes its events, so one that cannot be stored is refused before it joins others.
    """

    entry: Entry
    was_due: float | None = None
    now_due: float | None = None
    summary: Summary | None = None
    rated: RatedResult | None = None
    encoded: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.encoded = encode_events(self.entry.events)

    @property
    def size(self) -> int:
        return len(self.encoded)

    @classmethod
    def opening(cls, game_id: str, events: Sequence[Event]) -> Self:
        """A new game's first entry."""
        entry = Entry(game_id, 0, time.time(), events)
        return cls.between(None, entry, Table.created_by(entry))

    @classmethod
    def between(cls, before: Table | None, entry: Entry, after: Table) -> Self:
        if not before:
            return cls(entry, None, after.due, summarise(after))
        summary = summarise(after) if _may_change_summary(before, after) else None
        news = summary if summary and summary != summarise(before) else None
        return cls(entry, before.due, after.due, news, find_rated_result(before, after))


def _may_change_summary(before: Table, after: Table) -> bool:
    """Most entries are moves in a game that is not listed, and those change nothing in it."""
    return bool(
        before.listed_as
        or before.access.claims is not after.access.claims
        or before.match.seats is not after.match.seats
        or before.strangers != after.strangers
        or after.match.outcome
    )


class Log:
    def __init__(self, database: Database, server: str) -> None:
        self._database = database
        self._server = server
        self._quarantine = Quarantine()
        self._make_due = database.upsert(due, ["at"])

    def read(self, game_id: str, after: int = -1) -> list[Entry]:
        """Raises `DamagedGame` rather than give a log with a gap or an unreadable entry."""
        try:
            return list(self.stream(game_id, after))
        except DamagedGame as damage:
            self.note_damage(damage)
            raise

    def stream(self, game_id: str, after: int = -1) -> Iterator[Entry]:
        """The entries in order, a few in memory at a time. No connection is held between them."""
        version, most = after, ROWS_A_READ
        while True:
            try:
                rows = self._fetch(game_id, version, most)
            except StoreDamaged as trouble:
                if most == 1:
                    raise DamagedGame(game_id, version + 1, str(trouble)) from None
                most = 1  # To find which.
                continue
            for row in rows:
                version += 1
                yield decode_entry(game_id, version, row)
            if len(rows) < most:
                return

    def measure(self, game_id: str) -> int:
        """How many bytes a replay would read: none, for a game that will be refused."""
        case = self._quarantine.find(game_id)
        if case and case.is_held:
            return 0
        length = func.octet_length if self._database.shared else func.length
        size = select(func.sum(length(entries.c.events))).where(entries.c.game_id == game_id)
        with suppress(StoreDamaged), self._database.reading() as connection:
            return connection.scalar(size) or 0
        return 0

    @contextmanager
    def minding_damage(self, game_id: str) -> Iterator[int | None]:
        """Around a replay: refuses a game that is still as it was when found damaged.

        If it may since have been mended, this gives the version at which it was damaged.
        """
        case = self._quarantine.find(game_id)
        if case and case.is_held and case.evidence == self._take_evidence(game_id, case.version):
            raise DamagedGame(game_id, case.version, case.cause)
        try:
            yield case.version if case else None
        except DamagedGame as damage:
            self.note_damage(damage)
            raise
        except NoSuchGame:
            self._quarantine.release(game_id)
            raise
        if case:
            self._quarantine.release(game_id)

    def note_damage(self, damage: DamagedGame) -> None:
        self._quarantine.admit(damage, self._take_evidence(damage.game_id, damage.version))

    def was_damaged(self, game_id: str) -> bool:
        return game_id in self._quarantine

    def append(self, appends: Sequence[Append]) -> list[bool]:
        """Commit all at once, and say of each whether it won its version."""
        with self._database.writing() as connection:
            return self.append_within(connection, appends)

    def append_within(self, connection: Connection, appends: Sequence[Append]) -> list[bool]:
        """The same, as part of a larger transaction. A damaged game wins nothing."""
        sound = (each for each in reversed(appends) if each.entry.game_id not in self._quarantine)
        first = {append.entry[:2]: append for append in sound}
        won = {key: first[key] for key in self._add(connection, first)} if first else {}
        winners = list(won.values())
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
        connection.execute(stored.values(events=ENCODER.encode(entry.events)))

    def due_by(self, now: float, but: Collection[str] = ()) -> list[str]:
        """Damaged games are left out, but for a look now and then at whether they are mended."""
        left_out = {*self._quarantine.list_held(), *but}
        overdue = select(due.c.game_id).where(due.c.at <= now).order_by(due.c.at)
        with self._database.reading() as connection:
            found = connection.scalars(overdue.limit(MOST_DUE_AT_ONCE + len(left_out)))
            return [game_id for game_id in found if game_id not in left_out][:MOST_DUE_AT_ONCE]

    def _fetch(self, game_id: str, after: int, most: int) -> Sequence[Row[Any]]:
        game = {"game": game_id}
        with self._database.reading() as connection:
            last = connection.scalar(LAST_VERSION, game)
            if last is None:
                if any(connection.scalar(trace, game) for trace in TRACES_OF_A_LOST_LOG):
                    raise DamagedGame(game_id, 0, "every entry is missing")
                if after >= 0:
                    raise NoSuchGame  # It has been pruned.
                return []
            if last == after:
                return []
            if rows := connection.execute(ROWS_AFTER, game | {"after": after, "most": most}).all():
                return rows
        raise DamagedGame(game_id, after, "the entry was stored, and has since been lost")

    def _take_evidence(self, game_id: str, version: int) -> int:
        try:
            return hash(tuple(self._fetch(game_id, version - 1, 1)))
        except (StoreDamaged, DamagedGame, NoSuchGame) as trouble:
            return hash(type(trouble))

    def _add(self, connection: Connection, appends: dict[Key, Append]) -> list[Key]:
        """The keys that were free, in order."""
        keys = sorted(appends)  # Every server locks rows in one order, so that none deadlocks.
        values: list[object] = []
        for game_id, version in keys:
            append = appends[game_id, version]
            entry, follows = append.entry, version == 0 or (game_id, version - 1) in appends
            values += game_id, version, entry.at, append.encoded, entry.key, entry.fingerprint
            values.append(follows)
        row = "(%s,%s,%s,%s,%s,%s,%s)" if self._database.shared else "(?,?,?,?,?,?,?)"
        add = ADD_ROWS.format(rows=",".join([row] * len(keys)))
        if self._database.shared:
            added = connection.exec_driver_sql(f"{add} RETURNING game_id, version", tuple(values))
        else:
            # SQLite gives up the GIL for each value that it returns, so ask only if some lost.
            count = connection.exec_driver_sql(add, tuple(values)).rowcount
            if count == len(keys):
                return keys
            latest = "SELECT game_id, version FROM entries ORDER BY rowid DESC LIMIT ?"
            added = connection.exec_driver_sql(latest, (count,))
        return sorted((game_id, version) for game_id, version in added)

    def _set_due(self, connection: Connection, appends: list[Append]) -> None:
        changed = {
            each.entry.game_id: each.now_due for each in appends if each.now_due != each.was_due
        }
        if over := [game_id for game_id, at in changed.items() if not at]:
            connection.execute(delete(due).where(due.c.game_id.in_(over)))
        if rows := [{"game_id": game_id, "at": at} for game_id, at in changed.items() if at]:
            connection.execute(self._make_due, rows)
