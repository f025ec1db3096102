"""Handing a request's work to a worker process or a thread, for as long as its sender waits."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request, Response
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from weathergage.game import Json
from weathergage.server.dependencies import language_headers, language_of, service_of
from weathergage.server.jobs.json_text import write_answer
from weathergage.tables import budget
from weathergage.tables.threads import MIDDLING
from weathergage.tables.workers import QUICK, USUAL, Lane

LARGEST_QUICK_BODY = 4096  # A few ships.

Result = TypeVar("Result")


async def unless_gone(request: Request, work: Awaitable[Result]) -> Result:
    """Cancel the work if the sender hangs up first."""
    working, leaving = asyncio.ensure_future(work), asyncio.create_task(_wait_until_gone(request))
    try:
        done, _ = await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        leaving.cancel()
    if working not in done:
        raise ClientDisconnect
    return working.result()


async def _wait_until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


class RequestsWork:
    def __init__(self, request: Request) -> None:
        self._request, self._service = request, service_of(request)
        self.house_rules = self._service.house_rules
        self.language = language_of(request)
        self.body: bytes = request.scope["body"]

    @property
    def lane_for_body(self) -> Lane:
        """For work that grows with the body, and is slight if that is short."""
        return QUICK if len(self.body) <= LARGEST_QUICK_BODY else USUAL

    def keep(self, content: str) -> None:
        """Count this too among the bytes in transit, since it may have long to wait."""
        self._request.scope["hold"].grow_to(len(self.body) + len(content))

    async def run(
        self, function: Callable[..., Result], *args: object, lane: Lane = USUAL
    ) -> Result:
        return await self._run(function, function, *args, lane=lane)

    async def answer(
        self, function: Callable[..., Any], *args: object, lane: Lane = USUAL
    ) -> Response:
        """As JSON in the reader's language, which the worker writes too."""
        body = await self._run(
            function, write_answer, self.language.tag, function, *args, lane=lane
        )
        return Response(body, 200, language_headers(self.language), "application/json")

    async def run_on_thread(
        self, function: Callable[..., Result], *args: object, weight: int = MIDDLING
    ) -> Result:
        """For work on a game in memory, or that takes less time than starting a worker."""

        async def run_in_turn() -> Result:
            async with budget.taking_turns():
                return await self._service.commands.threads.run(weight, function, *args)

        return await unless_gone(self._request, run_in_turn())

    async def _run(
        self, kind: object, function: Callable[..., Result], *args: object, lane: Lane
    ) -> Result:
        job = self._service.workers.run(function, *args, lane=lane, kind=kind)
        return await unless_gone(self._request, job)


async def _work(request: Request) -> RequestsWork:
    return RequestsWork(request)


Work = Annotated[RequestsWork, Depends(_work)]


def describe_body(shape: type[BaseModel]) -> Json:
    """For the OpenAPI document, where it is a worker that reads the body."""
    content = {"application/json": {"schema": shape.model_json_schema()}}
    return {"requestBody": {"required": True, "content": content}}
