"""Bodies on their way in and answers on their way out, which take memory until they are through."""

import asyncio

from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive, Send

from weathergage.game import Malformed
from weathergage.messages import t, tn
from weathergage.server.problems import TooLarge
from weathergage.tables.budget import MEGABYTE, Budget
from weathergage.tables.errors import Busy

MOST_IN_TRANSIT = 96 * MEGABYTE
MOST_IN_TRANSIT_AN_ADDRESS = 40 * MEGABYTE
KEPT_FOR_THE_SMALL = 32 * MEGABYTE  # So that uploads cannot shut out a fleet's orders.
SMALL = MEGABYTE
UNCOUNTED = 8 * 1024  # So an ordinary move is never refused for want of room.
PIECE = 256 * 1024
SECONDS_TO_SEND_A_BODY = 120
SECONDS_TO_READ_A_PIECE = 120


class Transit:
    """The bytes that one server holds for requests in hand."""

    def __init__(self) -> None:
        self.size = 0


class Hold:
    """One request's part of them."""

    def __init__(self, transit: Transit, budget: Budget) -> None:
        self._transit, self._budget = transit, budget
        self._size = 0

    def grow_to(self, size: int) -> None:
        """Nothing is refused for its own size, only for what others hold."""
        own, budget = self._size, self._budget
        if budget.limited and budget.in_transit - own >= MOST_IN_TRANSIT_AN_ADDRESS:
            raise Busy(
                "too-much-in-transit",
                t("Your address is sending or fetching too much at once. Try again in a moment."),
            )
        room = MOST_IN_TRANSIT if size <= SMALL else MOST_IN_TRANSIT - KEPT_FOR_THE_SMALL
        if self._transit.size - own >= room:
            raise Busy(
                "server-crowded",
                t("The server is sending or receiving too much at once. Try again in a moment."),
            )
        self.resize(size)

    def resize(self, size: int) -> None:
        self._transit.size += size - self._size
        self._budget.in_transit += size - self._size
        self._size = size


async def read_body(receive: Receive, limit: int, hold: Hold) -> bytes:
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(SECONDS_TO_SEND_A_BODY):
            while more:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise ClientDisconnect
                body += message.get("body", b"")
                more = message.get("more_body", False)
                if len(body) > UNCOUNTED:
                    check_size(len(body), limit)
                    hold.grow_to(len(body))
    except TimeoutError:
        raise Malformed(
            "too-slow",
            tn(
                "The body did not arrive in {count} second.",
                "The body did not arrive in {count} seconds.",
                SECONDS_TO_SEND_A_BODY,
            ),
        ) from None
    return bytes(body)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise TooLarge(
            "too-large",
            t("That is larger than the limit of {megabytes} MB.", megabytes=limit // MEGABYTE),
        )


async def send_in_pieces(send: Send, message: Message) -> None:
    """Each waits until the last is on its way. Sent whole, it would be buffered without limit."""
    body = message["body"]
    for start in range(0, len(body), PIECE):
        more = start + PIECE < len(body) or message.get("more_body", False)
        try:
            async with asyncio.timeout(SECONDS_TO_READ_A_PIECE):
                await send({**message, "body": body[start : start + PIECE], "more_body": more})
        except TimeoutError:
            raise ClientDisconnect from None
