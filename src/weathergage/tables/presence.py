"""Presence and signals at a table, on this server and every other."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from weathergage.game import Refusal, Seat, Side
from weathergage.messages import t, tn
from weathergage.tables import budget
from weathergage.tables.cache import Slot, TableCache
from weathergage.tables.errors import NotAllowed
from weathergage.tables.store.signals import BOTH_SIDES, SignalStore
from weathergage.tables.table import Table

PRESENCE_LASTS = 15  # Seconds until a dead server's players are shown as gone.
MOST_SIGNALS, MOST_PHRASES = 1000, 20  # From one seat in one game.


class Presence:
    def __init__(self, store: SignalStore, cache: TableCache) -> None:
        self._store, self._cache = store, cache
        self._sockets: dict[str, Counter[Seat]] = {}
        self._unreported: set[str] = set()

    @contextmanager
    def present(self, game_id: str, seat: Seat | None) -> Iterator[None]:
        """Count a seat as connected. Spectators come and go unremarked."""
        self._count(game_id, seat, +1)
        try:
            yield
        finally:
            self._count(game_id, seat, -1)

    async def signal(self, table: Table, seat: Seat, text: str) -> None:
        if table.is_public:
            raise NotAllowed(
                "no-free-text", t("Strangers have a few fixed phrases, and no signals.")
            )
        side = table.match.seats[seat].side
        if side is None:
            raise NotAllowed("no-allies", t("Signals pass between allies, and a referee has none."))
        if not await self._add_signal(table, side, seat, text, MOST_SIGNALS):
            raise Refusal(
                "too-many-signals",
                tn(
                    "You may send {count} signal in a game.",
                    "You may send {count} signals in a game.",
                    MOST_SIGNALS,
                ),
            )

    async def say_phrase(self, table: Table, seat: Seat, phrase: str) -> None:
        if not table.strangers:
            raise NotAllowed("not-strangers", t("Phrases are for games between strangers."))
        if not await self._add_signal(table, BOTH_SIDES, seat, phrase, MOST_PHRASES):
            raise Refusal(
                "too-many-phrases",
                tn(
                    "You may say {count} phrase in a game.",
                    "You may say {count} phrases in a game.",
                    MOST_PHRASES,
                ),
            )

    async def refresh(self, slot: Slot) -> None:
        async with slot.lock:
            activity = await asyncio.to_thread(self._store.read, slot.game_id)
            if activity != slot.activity:
                slot.activity = activity
                slot.wake_watchers()

    async def report_presence(self) -> None:
        """Store the latest comings and goings, all in one commit."""
        game_ids, self._unreported = self._unreported, set()
        if not game_ids:
            return
        seats = {game_id: list(self._sockets.get(game_id, ())) for game_id in game_ids}
        try:
            await asyncio.to_thread(self._store.set_presence, seats, time.time() + PRESENCE_LASTS)
        except BaseException:
            self._unreported |= game_ids
            raise
        await self._refresh_watched(list(game_ids))

    async def renew_presence(self) -> None:
        now = time.time()
        kept, lapsed = await asyncio.to_thread(
            self._store.renew_presence, now, now + PRESENCE_LASTS
        )
        if kept < sum(map(len, self._sockets.values())):
            self._unreported |= self._sockets.keys()  # Ours lapsed while the database was away.
        await self._refresh_watched(lapsed)

    async def _add_signal(self, table: Table, side: Side, seat: Seat, text: str, most: int) -> bool:
        """False if the seat has already sent the most that it may."""
        slot = self._cache.enter(table.id)
        async with slot.lock:
            if await asyncio.to_thread(self._store.count_signals, table.id, side, seat) >= most:
                return False
            budget.spend_bytes(len(text.encode()))
            await asyncio.to_thread(self._store.add_signal, table.id, side, seat, text)
        await self._refresh_watched([table.id])
        return True

    async def _refresh_watched(self, game_ids: list[str]) -> None:
        for slot in self._cache.watched(game_ids):
            if slot.activity:
                await self.refresh(slot)

    def _count(self, game_id: str, seat: Seat | None, change: int) -> None:
        if seat is None:
            return
        if sockets := self._sockets.pop(game_id, Counter()) + Counter({seat: change}):
            self._sockets[game_id] = sockets
        self._unreported.add(game_id)
