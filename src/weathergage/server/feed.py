"""What one socket has been sent, and so what it has still to be told."""

import asyncio
import time
from collections.abc import Iterator, Mapping

import msgspec

from weathergage.shapes import Shape
from weathergage.tables.cache import Slot, Watcher
from weathergage.tables.envelopes import Encoded
from weathergage.tables.service import TableService
from weathergage.tables.store.signals import BOTH_SIDES, Activity
from weathergage.tables.table import Table

HEARTBEAT = 20  # Seconds. A page cannot see pings, so it knows a dead socket by its silence.


class Hello(Shape):
    token: str | None
    extras: bool = False
    changes: bool = False


class Feed:
    def __init__(self, service: TableService, slot: Slot, watcher: Watcher, hello: Hello) -> None:
        self._service, self._slot, self._watcher, self._hello = service, slot, watcher, hello
        self._version: int | None = None
        self._last_envelope: Encoded | None = None
        self._presence: tuple[list[str], bool] | None = None
        self._last_signal = 0
        self._told_at = time.monotonic()

    async def begin(self) -> None:
        """Find the socket's seat, and what it weighs."""
        commands, watcher = self._service.commands, self._watcher
        table = await commands.table(self._slot.game_id)
        watcher.seat = table.access.seat_of(self._hello.token)
        watcher.weight = (await commands.encode(table, watcher.seat)).size
        if self._hello.extras:
            await self._service.presence.refresh(self._slot)

    async def gather_news(self) -> list[str]:
        slot, commands, news = self._slot, self._service.commands, []
        table = slot.table or await commands.table(slot.game_id)  # Which says why it has gone.
        if table.version != self._version:
            # It may have been cut off.
            self._watcher.seat = table.access.seat_of(self._hello.token)
            self._version = table.version
            news.append(self._cut_down(await commands.encode(table, self._watcher.seat)).join())
        if self._hello.extras and slot.activity:
            for extra in self._extras(table, slot.activity):
                news.append(msgspec.json.encode(extra).decode())
        if news:
            self._told_at = time.monotonic()
        return news

    async def keep_alive(self) -> None:
        """Who is connected is news again after a silence."""
        while True:
            silence = time.monotonic() - self._told_at
            if silence >= HEARTBEAT:
                self._presence, silence = None, 0
                self._watcher.changed.set()
            await asyncio.sleep(HEARTBEAT - silence)

    def _cut_down(self, envelope: Encoded) -> Encoded:
        if not (self._hello.changes and envelope.view):
            return envelope
        earlier, self._last_envelope = self._last_envelope, envelope
        return envelope.since(earlier) if earlier else envelope

    def _extras(self, table: Table, activity: Activity) -> Iterator[Mapping[str, object]]:
        seat = self._watcher.seat
        is_held = self._service.outages.holds(table)
        if (activity.connected, is_held) != self._presence:
            self._presence = activity.connected, is_held
            held = {"clock_held": True} if is_held else {}
            yield {"type": "presence", "connected": activity.connected, **held}
        for side, number, sender, text in activity.signals:
            if not seat or number <= self._last_signal:
                continue
            # Strangers have no signals, so one game never has both.
            if side == BOTH_SIDES:
                self._last_signal = number
                yield {"type": "phrase", "id": number, "seat": sender, "phrase": text}
            elif side == table.match.seats[seat].side:
                self._last_signal = number
                yield {"type": "signal", "id": number, "seat": sender, "text": text}
