"""The browser client, served as it is, and the manual, rendered from the project's docs."""

import html
import mimetypes
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, FastAPI, HTTPException
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

PACKAGE = Path(__file__).parents[1]
WEB = PACKAGE / "web"
FONTS = [("font_source_sans_pro", "files"), ("font_source_serif_pro", "files")]
# A wheel carries the docs inside the package; a checkout keeps them at its top.
MANUAL = PACKAGE / "manual" if (PACKAGE / "manual").is_dir() else PACKAGE.parents[1] / "docs"
MISSING = """# Nothing at this address

If somebody sent you the link, check that you have all of it. Games start from the [front page](/).
"""

router = APIRouter(include_in_schema=False)
READ = ["GET", "HEAD"]


def serve_pages(app: FastAPI) -> None:
    """Call this last: its catch-all route would hide any added later."""
    # Windows may say otherwise, and modules then fail.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=WEB))
    app.mount("/fonts", StaticFiles(packages=[*FONTS]))
    app.mount("/manual/pictures", StaticFiles(directory=MANUAL / "pictures", check_dir=False))
    app.include_router(router)


@router.api_route("/", methods=READ)
async def front_page() -> FileResponse:
    return FileResponse(WEB / "pages" / "index.html")


@router.api_route("/games/{game_id}", methods=READ)
async def game_page(game_id: str) -> FileResponse:
    return FileResponse(WEB / "pages" / "game.html")


@router.api_route("/manual/{topic}", methods=READ)
def manual_page(topic: str) -> HTMLResponse:
    return HTMLResponse(_render_page(_find(MANUAL, topic.removesuffix(".md"), ".md")))


@router.api_route("/{name}", methods=READ)
async def other_page(name: str) -> FileResponse:
    if name in ("game", "manual"):  # These two are frames, and show nothing by themselves.
        raise HTTPException(404)
    return FileResponse(_find(WEB / "pages", name, ".html"))


def missing_page() -> HTMLResponse:
    return HTMLResponse(_render_markdown(MISSING), 404)


def _find(folder: Path, name: str, suffix: str) -> Path:
    file = folder / (name + suffix)
    if not re.fullmatch("[a-z-]{1,40}", name) or not file.is_file():
        raise HTTPException(404)
    return file


@cache
def _render_page(page: Path) -> str:
    return _render_markdown(page.read_text(encoding="utf-8"))


@cache
def _render_markdown(text: str) -> str:
    markdown = MarkdownIt("js-default").use(anchors_plugin, max_level=3)
    # Column alignment comes as an inline style, which the Content-Security-Policy forbids.
    body = re.sub(r' style="text-align:(\w+)"', r' align="\1"', markdown.render(text))
    title = html.escape(text.partition("\n")[0].lstrip("# "))
    frame = (WEB / "pages" / "manual.html").read_text(encoding="utf-8")
    return frame.replace("{{title}}", title).replace("{{body}}", body)
