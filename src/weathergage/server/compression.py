"""Compressing answers, but never those that hand out a key to a seat.

The length of a compressed answer tells an eavesdropper whether text of his choosing, such as a
name, repeats a secret beside it (the BREACH attack).
"""

from ipaddress import ip_address

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

SMALLEST = 1400  # Anything less goes in one packet as it is.
ONE_FLIGHT = 14_000  # What TCP sends before it waits for an answer.
LEVEL = 4  # Of 9. Higher ones take twice the time to save a twentieth.
GETS_WITH_KEYS = ("/me/games",)
# A POST is taken to hand out a key, unless it is listed here for its long answers.
POSTS_WITHOUT_KEYS = ("/odds", "/review", "/battle", "/cards", "/upload")


class Compression:
    def __init__(self, app: ASGIApp) -> None:
        self._app, self._compressing = app, GZipMiddleware(app, SMALLEST, LEVEL)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        safe = scope["type"] == "http" and _has_no_key(scope["method"], scope["path"])
        await (self._compressing if safe else self._app)(scope, receive, send)


def compress_envelope(request: Request, response: Response) -> ASGIApp:
    """For an action's answer: only if that saves the player a wait, and as quickly as can be."""
    if len(response.body) <= ONE_FLIGHT or _is_on_this_network(request):
        return response
    return GZipMiddleware(response, compresslevel=1)


def _is_on_this_network(request: Request) -> bool:
    if "x-forwarded-for" in request.headers or not request.client:
        return False
    return ip_address(request.client.host).is_private


def _has_no_key(method: str, path: str) -> bool:
    if method == "GET":
        return not path.endswith(GETS_WITH_KEYS)
    return path.endswith(POSTS_WITHOUT_KEYS)
