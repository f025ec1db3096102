"""What a route can ask to be given."""

from typing import Annotated, Any

import pydantic_core
from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from weathergage.languages import choose_language
from weathergage.messages import Language, t
from weathergage.server.jobs.json_text import word_json
from weathergage.server.limits import COSTLY_WORK, NEW_GAMES, Rate
from weathergage.tables.errors import NotAllowed, WrongSecret
from weathergage.tables.service import TableService
from weathergage.tables.table import Table

LANGUAGE_COOKIE = "weathergage-language"
VARIES_BY_LANGUAGE = "Accept-Language, Cookie"


def service_of(connection: HTTPConnection) -> TableService:
    service: TableService = connection.app.state.service
    return service


def token_of(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise WrongSecret(
            "not-bearer", t("Send the seat's token as 'Authorization: Bearer TOKEN'.")
        )
    return token.strip()


def language_of(connection: HTTPConnection) -> Language:
    """The one chosen on a page, or else the best that we have of those that the sender asks for."""
    chosen = connection.cookies.get(LANGUAGE_COOKIE, "")
    return choose_language(f"{chosen},{connection.headers.get('accept-language', '')}")


def language_headers(language: Language) -> dict[str, str]:
    """For an answer that has words in it."""
    return {"Content-Language": language.tag, "Vary": VARIES_BY_LANGUAGE}


def as_worded_json(content: object, language: Language) -> Response:
    """For JSON with messages in it, which are said in the reader's language."""
    worded = word_json(content, language)
    return Response(worded, headers=language_headers(language), media_type="application/json")


def as_json(content: object, status: int = 200) -> Response:
    """For what is plain JSON already, which FastAPI would walk through again to check."""
    return Response(pydantic_core.to_json(content), status, media_type="application/json")


async def answer_envelope(service: TableService, table: Table, token: str | None) -> Response:
    encoded = await service.commands.encode(table, table.access.seat_of(token))
    return Response(encoded.join(), media_type="application/json")


# FastAPI runs a dependency in a thread unless it is a coroutine.
async def _get_service(request: Request) -> TableService:
    return service_of(request)


async def _get_token(request: Request) -> str | None:
    return token_of(request)


async def _get_language(request: Request) -> Language:
    return language_of(request)


async def check_strangers_welcome(request: Request) -> None:
    if not request.app.state.strangers_welcome:
        raise NotAllowed("strangers-off", t("This server has no play among strangers."))


def _limited_to(rate: Rate) -> Any:
    async def spend(request: Request) -> None:
        request.app.state.limits.spend(request.scope, rate)

    return Depends(spend)


Service = Annotated[TableService, Depends(_get_service)]
Bearer = Annotated[str | None, Depends(_get_token)]
ReadersLanguage = Annotated[Language, Depends(_get_language)]
COSTLY = _limited_to(COSTLY_WORK)
STRANGERS_WELCOME = Depends(check_strangers_welcome)
MAKES_A_GAME = _limited_to(NEW_GAMES)
