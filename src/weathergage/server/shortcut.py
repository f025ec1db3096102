"""The way of an action, past the framework's routing, which costs more than most moves do."""

import re

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from weathergage.server.compression import compress_envelope
from weathergage.server.problems import trouble_response
from weathergage.server.routes.games import act
from weathergage.tables.errors import StoreUnavailable

ACTIONS = re.compile(r"/api/v1/games/(?P<game_id>[^/]+)/actions")


class Shortcut:
    """It stands inside the guard, which answers any refusal."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (found := ACTIONS.fullmatch(scope["path"])):
            return await self._app(scope, receive, send)
        scope["path_params"] = found.groupdict()
        request = Request(scope)
        try:
            answer = compress_envelope(request, await act(request))
        except StoreUnavailable as trouble:
            answer = trouble_response(request, trouble)
        return await answer(scope, receive, send)
