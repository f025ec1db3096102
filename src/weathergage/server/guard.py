"""What stands before every route: the limits on the way in, the safety headers on the way out."""

import asyncio

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from weathergage.game import Refusal
from weathergage.messages import t
from weathergage.server.dependencies import service_of
from weathergage.server.jobs.json_text import check_request
from weathergage.server.limits import FILES, REQUESTS, RateLimiter
from weathergage.server.problems import problem_response
from weathergage.server.transit import (
    PIECE,
    UNCOUNTED,
    Hold,
    Transit,
    check_size,
    read_body,
    send_in_pieces,
)
from weathergage.server.working import unless_gone
from weathergage.shapes import parse_json
from weathergage.tables.budget import MEGABYTE, SENDER
from weathergage.tables.errors import Busy
from weathergage.tables.workers import QUICK

LARGEST_BODY = 1 * MEGABYTE
LARGEST_UPLOAD = 5 * MEGABYTE
LARGEST_READ_UNCHECKED = 100 * 1024  # At worst a few milliseconds of the event loop.
GROWTH_WHEN_PARSED = 12
UPLOADS = ("/upload", "/print", "/export", "/cards")
"""Only a worker reads these."""
JSON_TYPE = (b"content-type", b"application/json")
POLICY = (
    b"default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
# Any port, since the owner's changes when the server restarts under a page that stays open.
OWNERS_POLICY = POLICY + b"; connect-src 'self' http://127.0.0.1:*"
SAFETY_HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
STOPPING = Refusal("server-stopping", t("The server is stopping. Try again in a moment."))


class Guard:
    def __init__(self, app: ASGIApp, limits: RateLimiter) -> None:
        self._app, self._limits = app, limits
        self._transit = Transit()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        budget = self._limits.find_budget(scope)
        before = SENDER.set(budget)
        hold = scope["hold"] = Hold(self._transit, budget)
        try:
            if scope["type"] == "http":
                await self._serve(Exchange(scope, receive, send, hold))
            else:
                await self._app(scope, receive, send)
        finally:
            hold.resize(0)
            SENDER.reset(before)

    async def _serve(self, exchange: "Exchange") -> None:
        try:
            self._limits.spend(exchange.scope, REQUESTS if exchange.is_api else FILES)
            await exchange.admit_body()
            await self._app(exchange.scope, exchange.receive, exchange.send)
        except ClientDisconnect:
            pass
        except Refusal as refusal:
            await exchange.refuse(refusal)
        except asyncio.CancelledError:
            # Uvicorn has stopped waiting for us, and would call that a mistake of ours.
            await exchange.refuse(STOPPING, 503)


class Exchange:
    """One request and its answer."""

    def __init__(self, scope: Scope, receive: Receive, send: Send, hold: Hold) -> None:
        self.scope, self._receive, self._send, self._hold = scope, receive, send, hold
        self.is_api = scope["path"].startswith(("/api/", "/healthz"))
        self._is_upload = scope["path"].endswith(UPLOADS)
        self._is_body_unread = False
        self._head: Message | None = None
        self._has_answered = self._is_refused = False

    async def admit_body(self) -> None:
        """Put the whole body in the scope, once it is safe to read."""
        scope, limit = self.scope, LARGEST_UPLOAD if self._is_upload else LARGEST_BODY
        for name, value in scope["headers"]:
            if name == b"content-length":
                check_size(int(value), limit)
        body = scope["body"] = await read_body(self._receive, limit, self._hold)
        self._is_body_unread = True
        if not body or self._is_upload:
            return
        is_action = scope["path"].endswith("/actions")  # Its route reads it, and only once.
        if len(body) > LARGEST_READ_UNCHECKED:
            request = Request(scope, self._receive)
            checking = service_of(request).workers.run(check_request, body, lane=QUICK)
            await unless_gone(request, checking)
        elif not is_action:
            parse_json(body, t("the request"))
        if len(body) > UNCOUNTED:
            self._hold.grow_to(len(body) * GROWTH_WHEN_PARSED)
        if not is_action:
            # It is JSON whatever it claims to be: `curl -d` calls everything a form.
            scope["headers"] = [JSON_TYPE, *scope["headers"]]

    async def receive(self) -> Message:
        if self._is_body_unread:
            self._is_body_unread = False
            return {"type": "http.request", "body": self.scope["body"]}
        return await self._receive()

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self._head = message  # It waits until we know that there is room for the rest.
            return
        size = len(message.get("body", b""))
        if size > PIECE and self.is_api and not self._has_answered:
            await self._make_room(size)
        if self._is_refused:
            return
        if self._head:
            head, self._head, self._has_answered = self._head, None, True
            await self._send(self._add_headers(head))
        await (send_in_pieces(self._send, message) if size >= PIECE else self._send(message))

    async def refuse(self, refusal: Refusal, status: int | None = None) -> None:
        if not self._has_answered:
            response = problem_response(Request(self.scope), refusal, status)
            await response(self.scope, self._receive, self.send)
            self._is_refused = True

    async def _make_room(self, size: int) -> None:
        if self.scope["method"] != "GET" and not self._is_upload:
            self._hold.resize(size)  # It may have changed something, so it is too late to refuse.
            return
        try:
            self._hold.grow_to(size)
        except Busy as refusal:
            await self.refuse(refusal)

    def _add_headers(self, head: Message) -> Message:
        policy = OWNERS_POLICY if "owners_port" in self.scope else POLICY
        headers = [*head["headers"], (b"content-security-policy", policy), *SAFETY_HEADERS]
        if b"cache-control" not in dict(headers):
            # A page is asked for each time, so that an upgrade shows at once.
            headers.append((b"cache-control", b"no-store" if self.is_api else b"no-cache"))
        head["headers"] = headers
        return head
