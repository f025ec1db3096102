"""Taking a player's name out of stored games, and deleting a player.

Each game gains an entry that says so, which every cache and socket follows. The name is also
blanked in its earlier entries. No rule reads a name, so the game itself is just as it was.
A game that cannot be replayed gains no entry. Its name is only blanked, wherever it can be read.
"""

import asyncio
import json
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Select, delete, exists, select

from weathergage.game import Event, Refusal, Seat
from weathergage.players.export import OWNED_TABLES
from weathergage.tables.errors import Busy, DamagedGame, StoreDamaged
from weathergage.tables.loading import read_sound, replay
from weathergage.tables.seating import make_released_event
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Append, Log
from weathergage.tables.store.schema import entries, player_seats, players, seeks
from weathergage.tables.store.upkeep import salvage_entries
from weathergage.tables.table import Entry, Table

GAMES_AT_ONCE = 50
BYTES_AT_ONCE = 2_000_000


class Erasure(NamedTuple):
    """What one game needs."""

    append: Append
    blanked: list[Entry]


Planner: TypeAlias = Callable[[Table, list[Seat]], list[Event]]
"""The events to add to a game, given the player's seats in it."""


@dataclass
class Eraser:
    """It works a few games at a time, so that after a crash it can simply be run again."""

    database: Database
    log: Log
    compute: Callable[..., Awaitable[Any]] = asyncio.to_thread
    """Runs a function somewhere off the event loop."""

    async def hide_name(self, player_id: str) -> list[str]:
        """In the games that strangers see. Returns those that changed."""
        game_ids = await asyncio.to_thread(self._list_games, player_id)
        return await self._erase(player_id, game_ids, _unname_in_public)

    async def delete_player(self, player_id: str) -> list[str]:
        """Returns the games that changed. The key goes last, so that it can ask again."""
        changed: list[str] = []
        done: set[str] = set()
        while game_ids := await asyncio.to_thread(self._delete_rows, player_id, done):
            changed += await self._erase(player_id, game_ids, _unname_and_release)
            done.update(game_ids)
        return changed

    async def _erase(self, player_id: str, game_ids: list[str], plan: Planner) -> list[str]:
        changed: list[str] = []
        waiting = deque(game_ids)
        while waiting:
            logs, unread = await asyncio.to_thread(self._read_some, waiting)
            try:
                erasures, unplayable = await self.compute(_plan_erasures, logs, player_id, plan)
            except Busy:
                raise
            except Refusal:  # Only the last of them can have been too large for a worker.
                *others, too_large = (log[0].game_id for log in logs)
                await asyncio.to_thread(self._blank, too_large, player_id)
                waiting.extend(others)
                erasures, unplayable = [], []
            for damage in (*unread, *unplayable):
                await asyncio.to_thread(self.log.note_damage, damage)
                await asyncio.to_thread(self._blank, damage.game_id, player_id)
            for game_id, is_stored in (await asyncio.to_thread(self._store, erasures)).items():
                # A game that has moved on meanwhile is read again.
                (changed if is_stored else waiting).append(game_id)
        return changed

    def _read_some(self, waiting: deque[str]) -> tuple[list[list[Entry]], list[DamagedGame]]:
        logs: list[list[Entry]] = []
        damaged, size = [], 0
        while waiting and len(logs) < GAMES_AT_ONCE and size < BYTES_AT_ONCE:
            try:
                if log := read_sound(self.log, waiting.popleft()):
                    logs.append(log)
                    size += sum(entry.size for entry in log)
            except DamagedGame as damage:
                damaged.append(damage)
        return logs, damaged

    def _blank(self, game_id: str, player_id: str) -> None:
        blanked = []
        own = select(player_seats.c.seat).filter_by(game_id=game_id, player_id=player_id)
        with suppress(StoreDamaged):
            with self.database.reading() as connection:
                seats = list(connection.scalars(own))
                for row in salvage_entries(connection, game_id):
                    with suppress(ValueError, LookupError, TypeError):  # This one is the damage.
                        entry = Entry(game_id, row["version"], row["at"], json.loads(row["events"]))
                        blanked += _blank_names([entry], seats)
            with self.database.writing() as connection:
                for entry in blanked:
                    self.log.rewrite_within(connection, entry)

    def _list_games(self, player_id: str) -> list[str]:
        with self.database.reading() as connection:
            return list(connection.scalars(_select_games(player_id)))

    def _store(self, erasures: Sequence[Erasure]) -> Mapping[str, bool]:
        if not erasures:
            return {}
        with self.database.writing() as connection:
            won = self.log.append_within(connection, [each.append for each in erasures])
            for erasure in compress(erasures, won):
                for entry in erasure.blanked:
                    self.log.rewrite_within(connection, entry)
        return dict(zip((each.append.entry.game_id for each in erasures), won, strict=True))

    def _delete_rows(self, player_id: str, done: set[str]) -> list[str]:
        """Unless there are games still to be done, which it then returns."""
        player = players.c.id == player_id
        with self.database.writing() as connection:
            # Seeks before the player, and the oldest first, or this would deadlock with a pairing.
            own_seeks = select(seeks.c.id).where(seeks.c.player_id == player_id)
            connection.execute(own_seeks.order_by(seeks.c.created_at, seeks.c.id).with_for_update())
            # Whatever writes a seat or a rating waits for this lock, then finds the player gone.
            connection.execute(select(players.c.id).where(player).with_for_update())
            if left := sorted(set(connection.scalars(_select_games(player_id))) - done):
                return left
            for table in OWNED_TABLES:
                connection.execute(delete(table).where(table.c.player_id == player_id))
            connection.execute(delete(players).where(player))
        return []


def _select_games(player_id: str) -> Select[str]:
    """Those that have not been pruned."""
    stored = exists().where(entries.c.game_id == player_seats.c.game_id)
    own = select(player_seats.c.game_id).where(player_seats.c.player_id == player_id)
    return own.where(stored).distinct()


def _plan_erasures(
    logs: list[list[Entry]], player_id: str, plan: Planner
) -> tuple[list[Erasure], list[DamagedGame]]:
    erasures, damaged = [], []
    for log in logs:
        try:
            table = replay(log)
        except DamagedGame as damage:
            damaged.append(damage)
            continue
        if not table:
            continue
        seats = [seat for seat, claim in table.access.claims.items() if claim.player == player_id]
        if events := plan(table, seats):
            entry = Entry(table.id, table.version + 1, time.time(), events)
            append = Append.between(table, entry, table.after([entry]))
            erasures.append(Erasure(append, _blank_names(log, seats)))
    return erasures, damaged


def _unname(table: Table, seats: list[Seat]) -> list[Event]:
    match = table.match
    return [match.seating(seat, match.seats[seat].kind) for seat in seats if match.seats[seat].name]


def _unname_in_public(table: Table, seats: list[Seat]) -> list[Event]:
    return _unname(table, seats) if table.is_public else []


def _unname_and_release(table: Table, seats: list[Seat]) -> list[Event]:
    return [*_unname(table, seats), *map(make_released_event, seats)]


def _blank_names(log: Sequence[Entry], seats: list[Seat]) -> list[Entry]:
    """The entries that name whoever has these seats, as they are without the name."""

    def has_name(event: Event) -> bool:
        return event["type"] == "seated" and event["seat"] in seats and bool(event["name"])

    def blank(event: Event) -> Event:
        return {**event, "name": ""} if has_name(event) else event

    naming = (entry for entry in log if any(map(has_name, entry.events)))
    return [entry._replace(events=list(map(blank, entry.events))) for entry in naming]
