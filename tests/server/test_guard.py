"""The guard by itself, before an application that does as each test says."""

import asyncio
import json

import pytest
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from weathergage.server import transit
from weathergage.server.guard import Guard
from weathergage.server.limits import RateLimiter
from weathergage.server.working import unless_gone
from weathergage.tables import budget
from weathergage.tables.budget import MEGABYTE

UPLOAD, ACTION = "/api/v1/pratt/lists/upload", "/api/v1/games/a/actions"
FIVE_MEGABYTES = b" " * (5 * MEGABYTE)


class Caller:
    """One request, which sends and reads only when it is told to."""

    def __init__(self, guard, path, body=b"", *, more=False, address="192.0.2.1", method="POST"):
        self.incoming, self.heard, self.reading = asyncio.Queue(), [], asyncio.Event()
        self.incoming.put_nowait({"type": "http.request", "body": body, "more_body": more})
        scope = {"type": "http", "method": method, "path": path, "headers": []}
        scope["client"] = (address, 50000)
        self.task = asyncio.create_task(guard(scope, self.incoming.get, self._hear))

    async def _hear(self, message):
        self.heard.append(message)
        if message.get("more_body"):
            await self.reading.wait()

    async def hang_up(self):
        self.incoming.put_nowait({"type": "http.disconnect"})
        await self.task

    async def answer(self):
        self.reading.set()
        await self.task
        return self.heard[0]["status"], b"".join(each["body"] for each in self.heard[1:])

    async def code(self):
        status, body = await self.answer()
        return status, json.loads(body)["code"]


def guarding(app, *, by_address=True):
    return Guard(app, RateLimiter(by_address))


def test_slow_uploads_fill_only_their_addresss_share_and_only_while_they_last():
    async def scenario():
        guard = guarding(Response(b"read"))
        slow = [Caller(guard, UPLOAD, FIVE_MEGABYTES, more=True) for _ in range(8)]
        assert await Caller(guard, UPLOAD, FIVE_MEGABYTES).code() == (429, "too-much-in-transit")
        assert await Caller(guard, ACTION, b"{}").answer() == (200, b"read")
        neighbour = Caller(guard, UPLOAD, FIVE_MEGABYTES, address="192.0.2.2")
        assert await neighbour.answer() == (200, b"read")
        await slow[0].hang_up()
        assert await Caller(guard, UPLOAD, FIVE_MEGABYTES).answer() == (200, b"read")

    asyncio.run(scenario())


def test_with_no_limit_on_addresses_uploads_still_leave_room_for_a_fleets_orders():
    async def scenario():
        guard = guarding(Response(b"read"), by_address=False)
        slow = [Caller(guard, UPLOAD, FIVE_MEGABYTES, more=True) for _ in range(20)]
        assert await slow[-1].code() == (429, "server-crowded")
        assert sum(not each.task.done() for each in slow) == 13
        assert await Caller(guard, ACTION, b" " * 50_000).answer() == (200, b"read")

    asyncio.run(scenario())


def test_large_answers_wait_for_their_readers_and_only_so_many_are_held():
    async def scenario():
        guard = guarding(Response(FIVE_MEGABYTES))
        *slow, last = [Caller(guard, "/api/v1/record", method="GET") for _ in range(9)]
        assert await last.code() == (429, "too-much-in-transit")
        assert [len(each["body"]) for each in slow[0].heard[1:]] == [transit.PIECE]
        assert await Caller(guard, ACTION, b"{}").answer() == (200, FIVE_MEGABYTES)
        assert await slow[0].answer() == (200, FIVE_MEGABYTES)

    asyncio.run(scenario())


@pytest.mark.parametrize("limit", ["SECONDS_TO_SEND_A_BODY", "SECONDS_TO_READ_A_PIECE"])
def test_nobody_is_waited_for_without_end(monkeypatch, limit):
    monkeypatch.setattr(transit, limit, 0)
    sending = limit == "SECONDS_TO_SEND_A_BODY"

    async def scenario():
        caller = Caller(guarding(Response(FIVE_MEGABYTES)), UPLOAD, b"Name", more=sending)
        await caller.task
        assert caller.heard[0]["status"] == (422 if sending else 200)
        assert len(caller.heard) == 2

    asyncio.run(scenario())


def test_nor_is_one_who_stops_reading_a_stream(monkeypatch):
    monkeypatch.setattr(transit, "SECONDS_TO_READ_A_PIECE", 0)

    async def scenario():
        caller = Caller(guarding(StreamingResponse(iter([b" " * transit.PIECE] * 3))), UPLOAD)
        await caller.task
        assert len(caller.heard) == 2

    asyncio.run(scenario())


def test_work_is_done_in_its_senders_name_and_cancelled_when_it_hangs_up():
    async def scenario():
        work, senders = asyncio.Future(), []

        async def app(scope, receive, send):
            senders.append(budget.find_sender())
            await unless_gone(Request(scope, receive), work)

        caller = Caller(guarding(app), UPLOAD)
        await caller.hang_up()
        assert (work.cancelled(), caller.heard, senders) == (True, [], ["192.0.2.1"])

    asyncio.run(scenario())


def test_a_request_that_a_shutdown_cuts_short_is_told_to_try_again():
    async def scenario():
        caller = Caller(guarding(lambda *_: asyncio.Future()), ACTION, b"{}")
        await asyncio.sleep(0)
        caller.task.cancel()
        assert await caller.code() == (503, "server-stopping")
        assert (b"retry-after", b"1") in caller.heard[0]["headers"]

    asyncio.run(scenario())
