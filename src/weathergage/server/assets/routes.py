"""Assets live at /static/EDITION/PATH, so a browser may keep them for ever and never mix two."""

import json

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse

from weathergage.server.assets.scripts import CannotJoin
from weathergage.server.assets.snapshot import Snapshot, language_of_edition
from weathergage.server.dependencies import ReadersLanguage

KEEP_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}
GZIPPED = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
NEVER_KEEP = {"Cache-Control": "no-store"}
# It never finishes, so the page that imported it goes no further.
RELOAD = "location.reload();\nawait new Promise(() => {});\n"

router = APIRouter(prefix="/static", include_in_schema=False)


@router.get("/version")
def current_edition(request: Request, language: ReadersLanguage) -> Response:
    """A page asks, to learn if the server has been upgraded or another language chosen since."""
    edition = request.app.state.assets.snapshot().edition(language)
    return PlainTextResponse(edition, headers=NEVER_KEEP)


@router.api_route("/{edition}/{path:path}", methods=["GET", "HEAD"])
def asset(edition: str, path: str, request: Request) -> Response:
    snapshot: Snapshot = request.app.state.assets.snapshot()
    language = language_of_edition(edition)
    is_current = edition == snapshot.edition(language)
    if not is_current and path.endswith(".js"):
        # Asked for by a page from before an upgrade. The first release puts a folder here.
        return _script(RELOAD)
    if not is_current or path not in snapshot:
        raise HTTPException(404)
    try:
        media_type, body, gzipped = snapshot.asset(path, language)
    except CannotJoin as mistake:  # A developer looks for it in the browser's console.
        return _script(f"throw new SyntaxError({json.dumps(str(mistake))});")
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(gzipped, 200, KEEP_FOR_EVER | GZIPPED, media_type)
    return Response(body, 200, KEEP_FOR_EVER, media_type)


def _script(code: str) -> Response:
    return Response(code, headers=NEVER_KEEP, media_type="text/javascript")
