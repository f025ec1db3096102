"""How much one address may ask. A club of 24 behind one router should never notice."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NamedTuple

from starlette.types import Scope

from weathergage.messages import Message, t, tn
from weathergage.tables.budget import Budget
from weathergage.tables.errors import Busy

MOST_ADDRESSES_REMEMBERED = 50_000
MOST_BUDGETS_REMEMBERED = 10_000
MOST_SOCKETS = 10_000
MOST_SOCKETS_AN_ADDRESS = 500


class Rate(NamedTuple):
    name: str
    complaint: Message
    burst: int
    a_second: float


FILES = Rate(
    "files",
    t("Too many pages and files from your address. Wait a moment and try again."),
    burst=10_000,
    a_second=500,
)
REQUESTS = Rate(
    "requests",
    t("Too many requests from your address. Wait a moment and try again."),
    burst=1_000,
    a_second=100,
)
NEW_GAMES = Rate(
    "new-games",
    t("Too many new games from your address. Wait a moment and try again."),
    burst=200,
    a_second=2,
)
NEW_PLAYERS = Rate(
    "new-players",
    t("Too many new players from your address. Wait a moment and try again."),
    burst=200,
    a_second=1,
)
COSTLY_WORK = Rate(
    "costly-work",
    t(
        "Too many odds, reviews, uploads and print jobs from your address. "
        "Wait a moment and try again."
    ),
    burst=150,
    a_second=10,
)


class RateLimiter:
    """A token bucket for each address and rate, a count of open sockets, and their budgets."""

    def __init__(self, by_address: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self._by_address = by_address
        self._clock = clock
        self._full_at: OrderedDict[tuple[str, str], float] = OrderedDict()
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0
        self._budget_of = lru_cache(MOST_BUDGETS_REMEMBERED)(
            partial(Budget, limited=by_address, clock=clock)
        )

    def find_budget(self, scope: Scope) -> Budget:
        return self._budget_of(_address_of(scope))

    def spend(self, scope: Scope, rate: Rate) -> None:
        if not self._by_address:
            return
        bucket, now = (_address_of(scope), rate.name), self._clock()
        full_at = max(self._full_at.get(bucket, now), now) + 1 / rate.a_second
        if round((full_at - now) * rate.a_second, 3) > rate.burst:
            raise Busy("too-many-requests", rate.complaint, limit=rate.name)
        self._full_at[bucket] = full_at
        self._full_at.move_to_end(bucket)
        if len(self._full_at) > MOST_ADDRESSES_REMEMBERED:
            self._full_at.popitem(last=False)

    @contextmanager
    def socket(self, scope: Scope) -> Iterator[None]:
        address = _address_of(scope)
        if self._all_sockets >= MOST_SOCKETS:
            raise Busy(
                "server-full",
                tn(
                    "This server already has {count} socket open.",
                    "This server already has {count} sockets open.",
                    MOST_SOCKETS,
                ),
            )
        if self._by_address and self._sockets[address] >= MOST_SOCKETS_AN_ADDRESS:
            raise Busy(
                "too-many-sockets",
                tn(
                    "Your address already has {count} socket open.",
                    "Your address already has {count} sockets open.",
                    MOST_SOCKETS_AN_ADDRESS,
                ),
            )
        self._sockets[address] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def _address_of(scope: Scope) -> str:
    return _household_of(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=4096)
def _household_of(host: str) -> str:
    """One IPv6 customer has a whole /64 to choose addresses from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
