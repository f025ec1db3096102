"""Making a game, playing it and reading it."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from weathergage.game import Malformed
from weathergage.messages import tn
from weathergage.registry import add_house_rules
from weathergage.server.dependencies import (
    MAKES_A_GAME,
    Bearer,
    Service,
    answer_envelope,
    check_strangers_welcome,
    service_of,
    token_of,
)
from weathergage.server.identity import MaybePlayer, require_player
from weathergage.server.working import unless_gone
from weathergage.shapes import OptionalName, Shape
from weathergage.strangers.lobby import check_open_tables
from weathergage.strangers.open_tables import name_listing
from weathergage.strangers.terms import is_rated, leave_to_chance
from weathergage.tables import seating
from weathergage.tables.commands import RNG
from weathergage.tables.threads import weigh_request

LONGEST_TIME_LIMIT = 30 * 24 * 60 * 60
LONGEST_KEY = 255
AN_ACTION = {
    "parameters": [
        {"name": "game_id", "in": "path", "required": True, "schema": {"type": "string"}},
        {"name": "Idempotency-Key", "in": "header", "schema": {"type": "string"}},
    ],
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"type": "object", "required": ["type"]}}},
    },
}

router = APIRouter(prefix="/games")


class NewGame(Shape):
    game: str
    opponent: str | None = None
    settings: dict[str, Any] | None = None
    name: OptionalName = ""
    time_limit: Annotated[float, Field(ge=1, le=LONGEST_TIME_LIMIT)] | None = None
    listed: bool = False


# A busy server lives in this route, so `shortcut.py` calls it, and it can have no dependencies.
@router.post("/{game_id}/actions", openapi_extra=AN_ACTION)
async def act(request: Request) -> Response:
    """Play an action. The answer comes once it is durably stored."""
    token, key = token_of(request), request.headers.get("idempotency-key")
    if key and len(key) > LONGEST_KEY:
        raise Malformed(
            "key-too-long",
            tn(
                "An Idempotency-Key has at most {count} character.",
                "An Idempotency-Key has at most {count} characters.",
                LONGEST_KEY,
            ),
        )
    service = service_of(request)
    body = request.scope["body"] or b"null"
    table = await service.commands.act(request.path_params["game_id"], token, body, key)
    return await answer_envelope(service, table, token)


@router.post("", status_code=201, dependencies=[MAKES_A_GAME])
async def create(
    new: NewGame, player: MaybePlayer, request: Request, service: Service
) -> dict[str, Any]:
    """Make a game. Its tokens and invites are told this once."""
    name = new.name
    opponent = "friend" if new.opponent is None else new.opponent
    if new.listed:
        await check_strangers_welcome(request)
        maker = await require_player(player)
        name = maker.name  # The one that an operator can remove.
        if opponent == "friend":
            await asyncio.to_thread(check_open_tables, service.database, maker.id)

    def make_table() -> seating.NewTable:
        settings, marks = new.settings or {}, {}
        if new.listed:
            marks["listed_as"] = name_listing(new.game, settings, opponent, service.house_rules)
            if opponent == "friend" and is_rated(new.game, marks["listed_as"]):
                settings = leave_to_chance(settings)
        return seating.create_table(
            new.game,
            add_house_rules(new.game, settings, service.house_rules),
            opponent,
            RNG,
            name=name,
            time_limit=new.time_limit,
            make_claim=player.make_claim if player else None,
            marks=marks,
        )

    opening = service.commands.open(weigh_request(len(request.scope["body"])), make_table)
    new_table = await unless_gone(request, opening)
    return {"id": new_table.game_id, "tokens": new_table.tokens, "invites": new_table.invites}


@router.get("/{game_id}")
async def envelope(game_id: str, token: Bearer, service: Service) -> Response:
    """What the seat may know, or with no token what a spectator may."""
    table = await service.commands.table(game_id)
    return await answer_envelope(service, table, token)


@router.post("/{game_id}/rematch", dependencies=[MAKES_A_GAME])
async def rematch(game_id: str, token: Bearer, request: Request, service: Service) -> Response:
    """Make the next game of the series, which this envelope then names as `next_game`."""
    if (await service.commands.table(game_id)).strangers:
        await check_strangers_welcome(request)
    table = await service.commands.rematch(game_id, token)
    return await answer_envelope(service, table, token)
