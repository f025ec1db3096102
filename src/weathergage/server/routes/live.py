"""The socket that sends a seat its envelope whenever it changes."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from weathergage.game import Malformed, Refusal
from weathergage.messages import t
from weathergage.server.dependencies import service_of
from weathergage.server.feed import Feed, Hello
from weathergage.server.limits import REQUESTS, RateLimiter
from weathergage.server.problems import Problem, describe_problem, note_trouble
from weathergage.shapes import parse, parse_json
from weathergage.tables.cache import Watcher
from weathergage.tables.errors import StoreUnavailable

LARGEST_MESSAGE = 4096
SECONDS_TO_SAY_HELLO = 10
LONGEST_REASON = 123  # Bytes that a close frame can carry.
TRY_AGAIN_LATER = 1013

router = APIRouter()


@router.websocket("/games/{game_id}/live")
async def live(socket: WebSocket, game_id: str) -> None:
    """A refusal closes the socket with 4000 plus the status that HTTP would have given."""
    limits: RateLimiter = socket.app.state.limits
    with suppress(WebSocketDisconnect):
        await socket.accept()
        hello = None
        try:
            limits.spend(socket.scope, REQUESTS)
            with limits.socket(socket.scope):
                hello = await _hello(socket)
                await _watch(socket, game_id, hello)
        except Refusal as refusal:
            problem = describe_problem(socket, refusal)
            await _close(socket, 4000 + problem.status, problem, hello)
        except StoreUnavailable as trouble:
            problem = describe_problem(socket, *note_trouble(socket, trouble))
            code = TRY_AGAIN_LATER if problem.status == 503 else 4000 + problem.status
            await _close(socket, code, problem, hello)


async def _close(socket: WebSocket, code: int, problem: Problem, hello: Hello | None) -> None:
    """A close frame has room only for a short sentence, and only `extras` allows another frame."""
    if hello and hello.extras:
        await socket.send_json({"type": "problem", **problem.model_dump()})
    await socket.close(code, _cut_short(problem.detail))


def _cut_short(detail: str) -> str:
    """As many whole sentences as a close frame can carry, or else the start of the first."""
    kept = detail.encode()[:LONGEST_REASON].decode(errors="ignore")
    return kept if kept == detail or ". " not in kept else kept[: kept.rindex(". ") + 1]


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(SECONDS_TO_SAY_HELLO):
            message = await _receive(socket)
    except TimeoutError:
        raise Malformed("no-hello", t('Send {"token": TOKEN or null} first.')) from None
    what = t("the first message")
    return parse(Hello, parse_json(message, what), what)


async def _watch(socket: WebSocket, game_id: str, hello: Hello) -> None:
    service, watcher = service_of(socket), Watcher()
    commands = service.commands
    slot = commands.slot(game_id)
    if not slot.watchers:
        slot.activity = None  # Nobody has been keeping it fresh.
    slot.watchers.add(watcher)  # Before reading, so that no change falls between the two.
    try:
        feed = Feed(service, slot, watcher, hello)
        await feed.begin()
        with commands.cache.holding(slot, watcher), service.presence.present(game_id, watcher.seat):
            chores = [feed.keep_alive()] if hello.extras else []
            await _until_any_ends(_tell(socket, feed, watcher), _listen(socket), *chores)
    finally:
        slot.watchers.discard(watcher)


async def _tell(socket: WebSocket, feed: Feed, watcher: Watcher) -> None:
    while True:
        watcher.changed.clear()
        for message in await feed.gather_news():
            await socket.send_text(message)
        await watcher.changed.wait()


async def _listen(socket: WebSocket) -> None:
    """Nothing more is wanted from the client, but its leaving is only learnt by listening."""
    while True:
        await _receive(socket)
        socket.app.state.limits.spend(socket.scope, REQUESTS)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _until_any_ends(*work: Coroutine[None, None, None]) -> None:
    try:
        async with asyncio.TaskGroup() as tasks:
            for each in work:
                tasks.create_task(each)
    except ExceptionGroup as endings:
        raise endings.exceptions[0] from None
