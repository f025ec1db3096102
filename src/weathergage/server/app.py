"""The application, put together."""

from importlib.metadata import version

from fastapi import FastAPI

from weathergage.server import problems
from weathergage.server.compression import Compression
from weathergage.server.guard import Guard
from weathergage.server.limits import RateLimiter
from weathergage.server.pages import serve_pages
from weathergage.server.public_url import PublicAddress
from weathergage.server.routes import (
    battleships,
    campaigns,
    club,
    coach,
    games,
    language,
    live,
    me,
    owner,
    paperwork,
    players,
    pratt,
    printing,
    puzzles,
    records,
    seats,
    seeks,
    site,
    strangers,
    tally,
)
from weathergage.server.shortcut import Shortcut
from weathergage.tables.service import TableService

PUBLIC = (games, records, seats, live, players, seeks)
FOR_THE_PAGES = (
    *(site, owner, me, strangers, puzzles, campaigns),
    *(battleships, coach, pratt, club, tally, paperwork, printing),
)


def create_app(
    service: TableService,
    public_address: PublicAddress,
    *,
    rate_limit: bool = True,
    strangers_welcome: bool = True,
) -> FastAPI:
    app = FastAPI(
        title="Weathergage",
        version=version("weathergage"),
        lifespan=lambda app: service.running(),
        responses=problems.DOCUMENTED,
        redirect_slashes=False,
        docs_url=None,  # FastAPI's pages for these load their scripts from another site.
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.service = service
    app.state.public_address = public_address
    app.state.strangers_welcome = strangers_welcome
    app.state.limits = RateLimiter(rate_limit)
    app.add_middleware(Compression)
    app.add_middleware(Shortcut)
    app.add_middleware(Guard, limits=app.state.limits)
    problems.answer_errors(app)
    for subject in (*PUBLIC, *FOR_THE_PAGES):
        tag = "public" if subject in PUBLIC else "private"
        app.include_router(subject.router, prefix="/api/v1", tags=[tag])
    app.include_router(language.router, tags=["public"])

    @app.head("/healthz", include_in_schema=False)  # What many monitors send.
    @app.get("/healthz", tags=["public"])
    async def health() -> dict[str, str]:
        """Answers 200 while the database takes writes."""
        await service.check_database()
        return {"status": "ok"}

    serve_pages(app)
    return app
