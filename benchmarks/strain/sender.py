"""The one who strains the server, from an address of its own, and what it is told."""

import asyncio
import re
import sqlite3
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import closing
from itertools import count
from typing import Any, NamedTuple, TypeVar

import httpx
import msgspec
from websockets.asyncio.client import connect

from benchmarks.strain.rig import Address
from weathergage.game import Json
from weathergage.tables.keys import new_id

HOST = "127.0.0.2"
SECONDS = 6  # For which a short case is repeated.
VERSION = re.compile(rb'"version":(\d+)')

Result = TypeVar("Result")


class RefusedError(Exception):
    """A case that expects to meet a limit catches this. In any other it is a failure."""


class Made(NamedTuple):
    id: str
    tokens: dict[str, str]
    invites: dict[str, str]


class Socket:
    """Reads all that it is sent, and decodes none of it."""

    def __init__(self) -> None:
        self.version, self.bytes = -1, 0
        self.closed: str | None = None
        self._heard = asyncio.Event()

    async def listen(self, url: str, hello: Json) -> None:
        options: Json = {"proxy": None, "ping_interval": None, "open_timeout": None}
        async with connect(url, local_addr=(HOST, 0), max_size=None, **options) as socket:
            await socket.send(msgspec.json.encode(hello), text=True)
            try:
                while message := await socket.recv(decode=False):
                    self.bytes += len(message)
                    if found := VERSION.search(message):
                        self.version = int(found[1])
                        self._heard.set()
            finally:
                self.closed = f"closed with {socket.close_code} ({socket.close_reason})"
                self._heard.set()

    async def hears(self, version: int) -> None:
        while self.version < version and not self.closed:
            self._heard.clear()
            await self._heard.wait()


class Sender:
    def __init__(self, server: Address) -> None:
        self.server = server
        self.answers: dict[str, list[float]] = defaultdict(list)
        """Seconds taken, by status and code."""
        self.largest = 0
        self._listening: list[asyncio.Task[None]] = []
        self._api = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{server.port}/api/v1",
            transport=httpx.AsyncHTTPTransport(local_address=HOST),
            timeout=None,
            trust_env=False,
        )

    def rounds(self) -> Iterator[int]:
        ends = time.monotonic() + SECONDS
        for number in count():
            if time.monotonic() > ends:
                return
            yield number

    async def send(self, path: str, body: Any = None, token: str | None = None) -> httpx.Response:
        """A GET if there is no body. Bytes go as they are."""
        content = body if body is None or isinstance(body, bytes) else msgspec.json.encode(body)
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        method, began = "GET" if body is None else "POST", time.perf_counter()
        answer = await self._api.request(method, path, content=content, headers=headers)
        code = f" {answer.json()['code']}" if answer.is_error else ""
        self.answers[f"{answer.status_code}{code}"].append(time.perf_counter() - began)
        self.largest = max(self.largest, len(answer.content))
        return answer

    async def insist(self, path: str, body: Any = None, token: str | None = None) -> bytes:
        """Wait out the limit on requests a second, but no other."""
        while (answer := await self.send(path, body, token)).is_error:
            if answer.json()["code"] != "too-many-requests":
                raise RefusedError(answer.json()["detail"])
            await asyncio.sleep(1)
        return answer.content

    async def make(
        self, game: str, settings: Json, opponent: str = "hot-seat", **more: Any
    ) -> Made:
        new = {"game": game, "settings": settings, "opponent": opponent, **more}
        return Made(**msgspec.json.decode(await self.insist("/games", new)))

    async def read(self, game: Made, seat: str) -> Json:
        envelope: Json = msgspec.json.decode(
            await self.insist(f"/games/{game.id}", None, game.tokens[seat])
        )
        return envelope

    async def act(self, game: Made, seat: str, action: Json) -> int:
        """The version that it made."""
        answer = await self.insist(f"/games/{game.id}/actions", action, game.tokens[seat])
        found = VERSION.search(answer)
        assert found
        return int(found[1])

    async def watch(self, game: Made, seats: Iterable[str], **hello: bool) -> list[Socket]:
        url, sockets = f"ws://127.0.0.1:{self.server.port}/api/v1/games/{game.id}/live", []
        for seat in seats:
            sockets.append(socket := Socket())
            listening = socket.listen(url, {"token": game.tokens[seat], **hello})
            self._listening.append(asyncio.create_task(listening))
            await socket.hears(0)
        return sockets

    async def hang_up(self) -> None:
        for task in self._listening:
            task.cancel()
        await asyncio.gather(*self._listening, return_exceptions=True)
        self._listening.clear()

    def copy_on_disk(self, game: Made, *damage: str) -> Made:
        """The same game, which the server has yet to load. Each statement names it as :copy."""
        names = {"original": game.id, "copy": new_id()}
        copying = (
            "INSERT INTO entries SELECT :copy, version, at, events, key, fingerprint"
            " FROM entries WHERE game_id = :original",
            "INSERT INTO due SELECT :copy, at FROM due WHERE game_id = :original",
        )
        with closing(sqlite3.connect(self.server.database, timeout=30)) as database, database:
            for statement in (*copying, *damage):
                database.execute(statement, names)
        return game._replace(id=names["copy"])

    def describe_answers(self) -> str:
        return ", ".join(
            f"{len(taken):,} × {answer} in {1000 * statistics.median(taken):,.0f} ms"
            for answer, taken in self.answers.items()
        )


def send(server: Address, work: Callable[[Sender], Awaitable[Result]]) -> Result:
    async def run() -> Result:
        sender = Sender(server)
        try:
            return await work(sender)
        finally:
            await sender.hang_up()

    return asyncio.run(run())
