"""The games that this server has in memory. Memory is only a cache of the log."""

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from weathergage.tables.store.signals import Activity
from weathergage.tables.table import Table

IDLE_SECONDS = 300
MOST_IDLE_ROOMS = 2000


@dataclass(eq=False)
class Room:
    """One game's place in memory. Whoever reads or writes its log holds the lock meanwhile."""

    game_id: str
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    table: Table | None = None
    activity: Activity | None = None
    watchers: set[asyncio.Event] = field(default_factory=set)
    used_at: float = 0

    def wake_watchers(self) -> None:
        """Each sends the latest state when it can, so nothing queues up behind a slow one."""
        for changed in self.watchers:
            changed.set()


class Rooms:
    """A room lasts while a socket or a request holds it, and for a little while after."""

    def __init__(self) -> None:
        self._held: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Room] = OrderedDict()

    def __len__(self) -> int:
        return len(self._held)

    def enter(self, game_id: str) -> Room:
        return self._held.get(game_id) or self._held.setdefault(game_id, Room(game_id))

    def cached(self, game_id: str) -> Table | None:
        """The table if it is in memory, though the log may have moved on."""
        room = self._held.get(game_id)
        return room.table if room else None

    def watched(self, game_ids: list[str] | None = None) -> list[Room]:
        """Those of these games, or of all, that have a socket here."""
        rooms = self._held.values() if game_ids is None else map(self._held.get, game_ids)
        return [room for room in rooms if room and room.watchers]

    def keep(self, room: Room) -> None:
        room.used_at = time.monotonic()
        self._recent[room.game_id] = room
        self._recent.move_to_end(room.game_id)
        if len(self._recent) > MOST_IDLE_ROOMS:
            self._recent.popitem(last=False)

    def sweep(self, now: float) -> None:
        while self._recent and next(iter(self._recent.values())).used_at < now - IDLE_SECONDS:
            self._recent.popitem(last=False)
