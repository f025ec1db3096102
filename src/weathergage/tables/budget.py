"""What one address may make the server compute, store and hold.

The guard names the sender of each request and socket, and the functions here apply to that
sender. The server's own chores have none, and nothing is refused them.
"""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import NamedTuple

from weathergage.messages import t, tn
from weathergage.tables.errors import Busy

MEGABYTE = 1024 * 1024
SECONDS_AT_ONCE, SECONDS_A_SECOND = 300, 0.5
STORED_AT_ONCE, STORED_A_SECOND = 100 * MEGABYTE, MEGABYTE / 10
MOST_HELD_OPEN = 100 * MEGABYTE


class Allowance:
    """So much at once, and then so much a second. The last spending may overdraw it."""

    def __init__(self, at_once: float, a_second: float, clock: Callable[[], float]) -> None:
        self._seconds_to_fill, self._a_second, self._clock = at_once / a_second, a_second, clock
        self._full_at = -math.inf

    def spend(self, amount: float) -> None:
        self._full_at = max(self._full_at, self._clock()) + amount / self._a_second

    @property
    def seconds_to_wait(self) -> int:
        """Until it is no longer overdrawn."""
        return math.ceil(max(self._full_at - self._clock() - self._seconds_to_fill, 0))


class OpenSocket(NamedTuple):
    game_id: str
    game_weight: int
    weight: int


class Budget:
    """One address's. If it is not `limited`, it serves only to tell senders apart."""

    def __init__(
        self, address: str, *, limited: bool = True, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.address = address
        self.limited = limited
        self.time = Allowance(SECONDS_AT_ONCE, SECONDS_A_SECOND, clock)
        self.storage = Allowance(STORED_AT_ONCE, STORED_A_SECOND, clock)
        self.in_transit = 0
        self.sockets: list[OpenSocket] = []
        self.turn, self.quick_turn = asyncio.Lock(), asyncio.Lock()


SENDER: ContextVar[Budget | None] = ContextVar("sender", default=None)


def find_sender() -> str | None:
    """The address whose request is being served."""
    budget = SENDER.get()
    return budget.address if budget else None


def is_limited() -> bool:
    return _find_limited() is not None


def check_time() -> None:
    """Before heavy work, whose cost is known only afterwards."""
    if (budget := _find_limited()) and (seconds := budget.time.seconds_to_wait):
        raise Busy(
            "too-much-work",
            tn(
                "Your address has given the server too much to work out. "
                "Try again in {count} second.",
                "Your address has given the server too much to work out. "
                "Try again in {count} seconds.",
                seconds,
            ),
            retry_after=seconds,
        )


@asynccontextmanager
async def taking_turns(*, quick: bool = False) -> AsyncIterator[None]:
    """Around heavy work in the server's own process. An address does one piece at a time.

    Threads serve whoever came first, so a burst would otherwise hold up every game behind it.
    What is `quick` has a queue of its own.
    """
    budget = SENDER.get()
    async with (budget.quick_turn if quick else budget.turn) if budget else nullcontext():
        check_time()
        yield


def charge_time(seconds: float) -> None:
    if budget := _find_limited():
        budget.time.spend(seconds)


def spend_bytes(count: int) -> None:
    """Before storing so many. Nothing is refused for its own size, only for what came before."""
    if not (budget := _find_limited()):
        return
    if seconds := budget.storage.seconds_to_wait:
        raise Busy(
            "too-much-stored",
            tn(
                "Your address has given the server too much to keep. Try again in {count} second.",
                "Your address has given the server too much to keep. Try again in {count} seconds.",
                seconds,
            ),
            retry_after=seconds,
        )
    budget.storage.spend(count)


@contextmanager
def holding(game_id: str, weight: int, socket_weight: int = 0) -> Iterator[None]:
    """While a socket keeps a game in memory. An address's first socket always opens."""
    if not (budget := _find_limited()):
        yield
        return
    socket = OpenSocket(game_id, weight, socket_weight)
    if budget.sockets and _weigh([*budget.sockets, socket]) > MOST_HELD_OPEN:
        raise Busy(
            "too-much-open",
            t("Your address has too many pages open on large games. Close some of them."),
        )
    budget.sockets.append(socket)
    try:
        yield
    finally:
        budget.sockets.remove(socket)


def _weigh(sockets: list[OpenSocket]) -> int:
    """Each game counts once, but an only game not at all: a club can open it however heavy."""
    games = {each.game_id: each.game_weight for each in sockets}
    return sum(each.weight for each in sockets) + (sum(games.values()) if len(games) > 1 else 0)


def _find_limited() -> Budget | None:
    budget = SENDER.get()
    return budget if budget and budget.limited else None
