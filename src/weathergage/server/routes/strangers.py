"""Open tables, games to watch, the ladder, and phrases."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Response

from weathergage.game import Seat
from weathergage.server.dependencies import (
    STRANGERS_WELCOME,
    Bearer,
    Service,
    answer_envelope,
    as_json,
)
from weathergage.server.identity import MaybePlayer, ThePlayer
from weathergage.server.routes.seats import OwnSecret
from weathergage.shapes import Shape
from weathergage.strangers import open_tables
from weathergage.strangers.ladder import read_ladder, read_stakes
from weathergage.strangers.lobby import read_lobby

router = APIRouter(dependencies=[STRANGERS_WELCOME])


class SitRequest(Shape):
    token: OwnSecret


class Saying(Shape):
    phrase: Literal[
        "hello", "good-luck", "good-shot", "close-one", "well-played", "thanks", "goodbye"
    ]


@router.get("/lobby")
async def lobby(player: MaybePlayer, service: Service) -> Response:
    player_id = player.id if player else None
    return as_json(await asyncio.to_thread(read_lobby, service.database, player_id))


@router.get("/ladder")
async def ladder(player: MaybePlayer, service: Service) -> Response:
    player_id = player.id if player else None
    return as_json(await asyncio.to_thread(read_ladder, service.database, player_id))


@router.post("/games/{game_id}/sit")
async def sit(
    game_id: str, sitting: SitRequest, player: ThePlayer, service: Service
) -> dict[str, dict[Seat, str]]:
    """Take the empty seat at an open table."""
    table = await service.commands.change(
        game_id, lambda table: open_tables.sit(table, player, sitting.token)
    )
    return {"tokens": {table.access.holder_of(sitting.token): sitting.token}}


@router.post("/games/{game_id}/unlist")
async def unlist(game_id: str, token: Bearer, service: Service) -> Response:
    table = await service.commands.change(
        game_id, lambda table: open_tables.unlist(table, table.access.holder_of(token))
    )
    return await answer_envelope(service, table, token)


@router.get("/games/{game_id}/ratings")
async def ratings(game_id: str, service: Service) -> Response:
    table = await service.commands.table(game_id)
    return as_json(await asyncio.to_thread(read_stakes, service.database, table))


@router.post("/games/{game_id}/phrases", status_code=204)
async def say(game_id: str, saying: Saying, token: Bearer, service: Service) -> None:
    table = await service.commands.table(game_id)
    await service.presence.say_phrase(table, table.access.holder_of(token), saying.phrase)
