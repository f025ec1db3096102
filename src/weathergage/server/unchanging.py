"""Answers that stay the same while a server runs. Each is made once for each language."""

import asyncio
import gzip
from collections.abc import Callable
from functools import cache
from typing import Any

from fastapi import Request, Response

from weathergage.server.dependencies import VARIES_BY_LANGUAGE, language_headers, language_of
from weathergage.server.jobs.json_text import write_answer

GZIPPED = {"Content-Encoding": "gzip", "Vary": f"{VARIES_BY_LANGUAGE}, Accept-Encoding"}


class Unchanging:
    """For a server's lifespan. A thread makes each, since a worker would take longer to start."""

    def __init__(self) -> None:
        self._start_making = cache(_start_making)

    async def answer(self, request: Request, make: Callable[[], Any]) -> Response:
        language = language_of(request)
        plain, gzipped = await asyncio.shield(self._start_making(make, language.tag))
        headers = language_headers(language)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(gzipped, 200, headers | GZIPPED, "application/json")
        return Response(plain, 200, headers, "application/json")


def _start_making(make: Callable[[], Any], tag: str) -> asyncio.Task[tuple[bytes, bytes]]:
    def write() -> tuple[bytes, bytes]:
        plain = write_answer(tag, make)
        return plain, gzip.compress(plain, mtime=0)

    return asyncio.create_task(asyncio.to_thread(write))
