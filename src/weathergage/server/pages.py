"""The pages: which there are, and what each one loads."""

from pathlib import Path

from fastapi import APIRouter, FastAPI, HTTPException, Request
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from weathergage.messages import t
from weathergage.server import manual
from weathergage.server.assets import routes as asset_routes
from weathergage.server.assets.snapshot import AssetFolder
from weathergage.server.dependencies import Service, language_headers, language_of
from weathergage.server.frame import Page, render_frame
from weathergage.server.manual_text import Article, render_markdown
from weathergage.server.routes import install

WEB = Path(__file__).parents[1] / "web"

GAME = Page(
    "common/shell/main.js",
    "common/shell/shell.css",
    description=t("A seat at a naval game. No account is needed."),
    indexed=False,
)
FRONT = Page(
    "front/main.js",
    "front/front.css",
    description=t(
        "Battleships and Fletcher Pratt’s naval wargame, against a friend or the computer. "
        "No account is needed."
    ),
)
MANUAL = Page("common/manual.js", "common/manual.css")
SETUP = ("pratt/setup/main.js", "pratt/setup/battle.css")
# Each is served at /NAME.
PAGES = {
    "battle": Page(*SETUP, t("Set up a battle")),
    "campaign": Page(
        "campaign/main.js",
        "campaign/campaign.css",
        t("Campaigns"),
        t("Linked battles in Pratt’s wargame, in which damage and losses carry over."),
    ),
    "design": Page(
        "design/main.js",
        "design/design.css",
        t("Design a ship"),
        t("Design a ship for Pratt’s wargame, and see her points and her card as you type."),
    ),
    "kit": Page(
        *SETUP,
        t("Printed kit"),
        t("Print ship cards, sticks and charts for Pratt’s wargame."),
    ),
    "ladder": Page("strangers/ladder.js", "strangers/ladder.css", t("The ladder")),
    "me": Page("player/main.js", "player/player.css", t("Your record"), indexed=False),
    "odds": Page("coach/paper.js", "coach/paper.css", t("The odds")),
    "puzzle": Page(
        "puzzles/main.js",
        "puzzles/puzzles.css",
        t("Today’s puzzle"),
        t("One hidden fleet to sink, and five ranges to guess. New each day."),
    ),
    "replay": Page("common/replay/main.js", "common/replay/replay.css", t("Replay")),
    "school": Page(
        "pratt/school/main.js",
        "pratt/school/school.css",
        t("Gunnery school"),
        t("Learn Fletcher Pratt’s naval wargame in five minutes."),
    ),
    "ships": Page("pratt/ships/main.js", "pratt/ships/ships.css", t("The ships")),
    "tally": Page(
        *SETUP,
        t("Referee’s tally"),
        t("Keep the damage for Pratt’s wargame on a real floor."),
    ),
}

router = APIRouter(include_in_schema=False)
READ = ["GET", "HEAD"]


def serve_pages(app: FastAPI) -> None:
    """Call this last: its catch-all route would hide any added later."""
    app.state.assets = AssetFolder(WEB)
    app.include_router(asset_routes.router)
    app.include_router(install.router)
    pictures = StaticFiles(directory=manual.FOLDER / "pictures", check_dir=False)
    app.mount("/manual/pictures", pictures)
    app.include_router(router)


@router.api_route("/", methods=READ)
async def front_page(request: Request) -> HTMLResponse:
    return _respond(request, FRONT)


@router.api_route("/games/{game_id}", methods=READ)
async def game_page(game_id: str, request: Request, service: Service) -> HTMLResponse:
    preload = []
    # A hint is not worth waiting for the database.
    if table := service.commands.cache.cached(game_id):
        folder = table.match.game.NAME.rpartition("-")[2]  # As in common/games.js.
        preload = [f"{folder}/page.js", f"{folder}/page.css"]
    return _respond(request, GAME._replace(preload=preload))


@router.api_route("/manual", methods=READ)
@router.api_route("/manual/", methods=READ)
def manual_contents(request: Request) -> HTMLResponse:
    return _respond_with_article(request, manual.contents_page(language_of(request)))


@router.api_route("/manual/{topic}", methods=READ)
def manual_page(topic: str, request: Request) -> HTMLResponse:
    article = manual.find_article(topic.removesuffix(".md"), language_of(request))
    if not article:
        raise HTTPException(404)
    return _respond_with_article(request, article)


@router.api_route("/{name}", methods=READ)
async def other_page(name: str, request: Request) -> HTMLResponse:
    if name not in PAGES:
        raise HTTPException(404)
    return _respond(request, PAGES[name])


def missing_page(request: Request) -> HTMLResponse:
    markdown = t(
        "# Nothing at this address\n\nIf somebody sent you the link, check that you have all of "
        "it. Games start from the [front page](/)."
    )
    article = render_markdown(language_of(request).say(markdown))
    return _respond_with_article(request, article, 404)


def _respond_with_article(request: Request, article: Article, status: int = 200) -> HTMLResponse:
    body = manual.with_contents(article, language_of(request))
    return _respond(request, MANUAL._replace(title=article.title), body, status)


def _respond(request: Request, page: Page, body: str = "", status: int = 200) -> HTMLResponse:
    language = language_of(request)
    html = render_frame(page, request.app.state.assets.refresh(), language, body)
    return HTMLResponse(html, status, language_headers(language))
