"""Errors leave as `application/problem+json`: a `code` and `figures`, and a `detail` to read."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from weathergage.game import Malformed, OutOfTurn, Refusal
from weathergage.messages import t
from weathergage.server.dependencies import language_headers, language_of, service_of
from weathergage.server.pages import missing_page
from weathergage.tables.errors import (
    Busy,
    DamagedGame,
    NotAllowed,
    NotFound,
    StoreDamaged,
    StoreUnavailable,
    Taken,
    WrongSecret,
)
from weathergage.validation import explain

MEDIA_TYPE = "application/problem+json"


class TooLarge(Refusal):
    """A body past its limit."""


class Problem(BaseModel):
    title: str
    status: int
    detail: str = Field(description="For the player, in the language of Accept-Language.")
    code: str = Field(description="For a program: the same in every language and release.")
    figures: dict[str, Any] = Field(description="The names and numbers that the detail gives.")


STATUSES = {
    WrongSecret: 401,
    NotAllowed: 403,
    NotFound: 404,
    OutOfTurn: 409,
    Taken: 409,
    TooLarge: 413,
    Busy: 429,
    DamagedGame: 500,
}
HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}
DOCUMENTED: dict[int | str, dict[str, object]] = {
    statuses: {
        "description": meaning,
        "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}},
    }
    for statuses, meaning in (
        ("4XX", "Refused; nothing changed"),
        (500, "The game or the database is damaged"),
        (503, "The database is unreachable"),
    )
}
DATABASE_UNREACHABLE = Refusal(
    "database-unreachable",
    t(
        "The server cannot reach its database, or its disk is full. "
        "Nothing that it has acknowledged is lost. Try again in a moment."
    ),
)
DATABASE_DAMAGED = Refusal(
    "database-damaged",
    t("Part of the server’s database is damaged, so this cannot be done. Tell its operator."),
)
SERVER_ERROR = Refusal("server-error", t("The server made a mistake, and has noted it in its log."))


def status_of(refusal: Refusal) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(refusal, kind)), 422)


def note_trouble(connection: HTTPConnection, trouble: StoreUnavailable) -> tuple[Refusal, int]:
    """Tells the operator, once. Returns what to tell the player, and its status."""
    service_of(connection).outages.note(trouble)
    if isinstance(trouble, StoreDamaged):
        return DATABASE_DAMAGED, 500
    return DATABASE_UNREACHABLE, 503


def describe_problem(
    connection: HTTPConnection, refusal: Refusal, status: int | None = None
) -> Problem:
    status = status or status_of(refusal)
    return Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        detail=language_of(connection).say(refusal.message),
        code=refusal.code,
        figures=refusal.figures,
    )


def problem_response(
    request: Request,
    refusal: Refusal,
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
) -> Response:
    problem = describe_problem(request, refusal, status)
    headers = {
        **(headers or HEADERS.get(problem.status, {})),
        **language_headers(language_of(request)),
    }
    if "retry_after" in refusal.figures:
        headers["Retry-After"] = str(refusal.figures["retry_after"])
    return Response(problem.model_dump_json(), problem.status, headers, MEDIA_TYPE)


def trouble_response(request: Request, trouble: StoreUnavailable) -> Response:
    return problem_response(request, *note_trouble(request, trouble))


def _wants_a_page(request: Request) -> bool:
    from_a_browser = "text/html" in request.headers.get("accept", "")
    return from_a_browser and not request.url.path.startswith("/api/")


def _refuse_route(request: Request, status: int) -> Refusal:
    match status:
        case 404:
            return Refusal("not-found", t("There is nothing at this address."))
        case 405:
            return Refusal(
                "wrong-method", t("This address does not take {method}.", method=request.method)
            )
    return Malformed("bad-request", t("The server cannot answer that request."))


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return problem_response(request, refusal)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        faults = [{**fault, "loc": fault["loc"][1:] or fault["loc"]} for fault in error.errors()]
        return problem_response(request, explain(faults, t("the request")))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and _wants_a_page(request):
            return missing_page(request)
        refusal = _refuse_route(request, error.status_code)
        return problem_response(request, refusal, error.status_code, error.headers)

    @app.exception_handler(StoreUnavailable)
    async def unavailable(request: Request, trouble: StoreUnavailable) -> Response:
        return trouble_response(request, trouble)

    @app.exception_handler(Exception)
    async def failed(request: Request, error: Exception) -> Response:
        return problem_response(request, SERVER_ERROR, 500)
