"""The games that this server has in memory. Memory is only a cache of the log."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from weathergage.game import Seat
from weathergage.messages import t
from weathergage.tables import budget
from weathergage.tables.envelopes import BySeat, Encoder
from weathergage.tables.errors import Busy
from weathergage.tables.store.signals import Activity
from weathergage.tables.table import Table
from weathergage.tables.threads import LIGHT, MIDDLING

IDLE_SECONDS = 300
MOST_IDLE_SLOTS = 2000
MOST_IDLE_WEIGHT = 60_000_000
MOST_WATCHED_WEIGHT = 250_000_000
KEPT_FOR_MIDDLING_GAMES = 100_000_000
WOKEN_AT_ONCE = 32  # Sockets. Other games have their turn between one batch and the next.


@dataclass(eq=False)
class Watcher:
    """A socket."""

    changed: asyncio.Event = field(default_factory=asyncio.Event)
    seat: Seat | None = None
    weight: int = 0
    """What it would hold if it stopped reading."""


@dataclass(eq=False)
class Slot:
    """One game's place in memory. Whoever reads or writes its log holds the lock meanwhile."""

    game_id: str
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    table: Table | None = None
    envelopes: BySeat = field(default_factory=dict)
    """Those of this table that have been wanted so far."""
    encoder: Encoder = field(default_factory=Encoder)
    encoding: asyncio.Lock = field(default_factory=asyncio.Lock)
    activity: Activity | None = None
    watchers: set[Watcher] = field(default_factory=set)
    used_at: float = 0

    @property
    def weight(self) -> int:
        return self.table.weight if self.table else 0

    @property
    def seats_watching(self) -> set[Seat | None]:
        return {watcher.seat for watcher in self.watchers}

    @property
    def weight_with_sockets(self) -> int:
        return self.weight + sum(watcher.weight for watcher in self.watchers)

    def wake_watchers(self) -> None:
        """Each sends the latest state when it can, so nothing queues up behind a slow one."""
        _wake(list(self.watchers))


class TableCache:
    """A slot lasts while a socket or a request holds it, and for a little while after."""

    def __init__(self) -> None:
        self._held: WeakValueDictionary[str, Slot] = WeakValueDictionary()
        self._recent: OrderedDict[Slot, int] = OrderedDict()
        self._recent_weight = 0

    def __len__(self) -> int:
        return len(self._held)

    def enter(self, game_id: str) -> Slot:
        return self._held.get(game_id) or self._held.setdefault(game_id, Slot(game_id))

    def cached(self, game_id: str) -> Table | None:
        """The table if it is in memory, though the log may have moved on."""
        slot = self._held.get(game_id)
        return slot.table if slot else None

    def watched(self, game_ids: list[str] | None = None) -> list[Slot]:
        """Those of these games, or of all, that have a socket here."""
        slots = self._held.values() if game_ids is None else map(self._held.get, game_ids)
        return [slot for slot in slots if slot and slot.watchers]

    @contextmanager
    def holding(self, slot: Slot, watcher: Watcher) -> Iterator[None]:
        """While a socket keeps a game in memory. There is always space for a light one."""
        if slot.weight > LIGHT:
            others = [each for each in self.watched() if each.weight > LIGHT and each is not slot]
            weight = sum(each.weight_with_sockets for each in (slot, *others))
            kept_back = KEPT_FOR_MIDDLING_GAMES if slot.weight > MIDDLING else 0
            # One stored game opens whatever it weighs.
            if (weight if others else weight - slot.weight) > MOST_WATCHED_WEIGHT - kept_back:
                raise Busy(
                    "too-many-large-games",
                    t("This server has too many large games open. Try again later."),
                )
        with budget.holding(slot.game_id, slot.weight, watcher.weight):
            yield

    def keep(self, slot: Slot) -> None:
        """The latest always stays, so that a game past every limit is not read for each move."""
        slot.used_at, weight = time.monotonic(), slot.weight
        self._recent_weight += weight - self._recent.pop(slot, 0)
        while self._recent and (
            len(self._recent) >= MOST_IDLE_SLOTS or self._recent_weight > MOST_IDLE_WEIGHT
        ):
            self._let_oldest_go()
        self._recent[slot] = weight

    def sweep(self, now: float) -> None:
        while self._recent and next(iter(self._recent)).used_at < now - IDLE_SECONDS:
            self._let_oldest_go()

    def _let_oldest_go(self) -> None:
        self._recent_weight -= self._recent.popitem(last=False)[1]


def _wake(watchers: list[Watcher]) -> None:
    for watcher in watchers[:WOKEN_AT_ONCE]:
        watcher.changed.set()
    if rest := watchers[WOKEN_AT_ONCE:]:
        asyncio.get_running_loop().call_soon(_wake, rest)
