"""What a phone needs to keep the site on its home screen: a manifest, icons and a worker."""

import json

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse

from weathergage.languages import choose_language
from weathergage.messages import t
from weathergage.server.assets.fonts import OWN
from weathergage.server.assets.snapshot import Snapshot, language_of_edition
from weathergage.server.dependencies import ReadersLanguage, language_headers
from weathergage.server.frame import BAR_COLOURS, MARK, Page, render_frame, sheets_of

OFFLINE = Page("install/offline.js", "install/offline.css", indexed=False)
OFFLINE_FONTS = ("SourceSansPro-Regular", "SourceSansPro-Semibold", "SourceSerifPro-Semibold")
ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]
SHORTCUTS = {"/puzzle": t("Today’s puzzle"), "/campaign": t("Campaigns")}
KEEP_FOR_A_WEEK = {"Cache-Control": "public, max-age=604800"}
READ = ["GET", "HEAD"]

router = APIRouter(include_in_schema=False)


@router.api_route("/manifest.webmanifest", methods=READ)
async def manifest(language: ReadersLanguage) -> Response:
    content = {
        "id": "/",
        "name": "Weathergage",
        "short_name": "Weathergage",
        "description": language.say(t("Battleships and Fletcher Pratt’s naval wargame.")),
        "lang": language.tag,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": BAR_COLOURS["light"],
        "background_color": BAR_COLOURS["light"],
        "categories": ["games"],
        "icons": [
            {"src": f"/icons/{name}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
            for name, n, use in ICONS
        ],
        "shortcuts": [{"name": language.say(name), "url": url} for url, name in SHORTCUTS.items()],
    }
    return JSONResponse(content, 200, language_headers(language), "application/manifest+json")


@router.api_route("/icons/{name}", methods=READ)
def icon(name: str, request: Request) -> Response:
    """Its address names no release: to a phone, an icon with a new address is a new icon."""
    assets, path = _assets(request), f"install/icons/{name}"
    if path not in assets:
        raise HTTPException(404)
    media_type, body, _ = assets.asset(path)
    return Response(body, 200, KEEP_FOR_A_WEEK, media_type)


@router.api_route("/service-worker.js", methods=READ)
def service_worker(request: Request, tag: str = "") -> Response:
    """A browser replaces its worker when this text changes, and so keeps the kit up to date."""
    assets, language = _assets(request), choose_language(tag)
    fonts = [f"fonts/{name}-{OWN}.ttf" for name in OFFLINE_FONTS]
    files = (OFFLINE.script, *sheets_of(OFFLINE), MARK, *fonts)
    kit = {
        "edition": assets.edition(language),
        "page": f"/offline/{assets.edition(language)}",
        "files": [assets.url(path, language) for path in files],
    }
    script = f"{assets.source('install/worker.js')}\nstartWorker(self, {json.dumps(kit)});\n"
    return Response(script, media_type="text/javascript")


@router.api_route("/offline/{edition}", methods=READ)
def offline_page(edition: str, request: Request) -> Response:
    """In the language of the files that the worker keeps with it, whatever is chosen meanwhile."""
    assets, language = _assets(request), language_of_edition(edition)
    if edition != assets.edition(language):
        raise HTTPException(404)
    return HTMLResponse(render_frame(OFFLINE, assets, language))


def _assets(request: Request) -> Snapshot:
    snapshot: Snapshot = request.app.state.assets.snapshot()
    return snapshot
