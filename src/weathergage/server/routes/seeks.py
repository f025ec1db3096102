"""Finding an opponent."""

import asyncio
from typing import Any

from fastapi import APIRouter

from weathergage.server.dependencies import MAKES_A_GAME, STRANGERS_WELCOME, Service
from weathergage.server.identity import ThePlayer
from weathergage.server.routes.seats import OwnSecret
from weathergage.server.working import Work
from weathergage.shapes import Shape
from weathergage.strangers.lobby import read_about
from weathergage.strangers.seeks import Seeks
from weathergage.strangers.terms import read_terms
from weathergage.tables import budget
from weathergage.tables.keys import new_secret
from weathergage.tables.threads import MIDDLING, weigh_request

router = APIRouter(prefix="/seeks", dependencies=[STRANGERS_WELCOME])


class NewSeek(Shape):
    game: str
    settings: dict[str, Any] | None = None
    token: OwnSecret | None = None


@router.post("", status_code=201, dependencies=[MAKES_A_GAME])
async def seek(new: NewSeek, player: ThePlayer, service: Service, work: Work) -> dict[str, str]:
    """Wait for somebody who wants the same game. Without a token of your own, you are given one."""
    token = new.token or new_secret()
    size = len(work.body)
    weight = max(weigh_request(size), MIDDLING)
    terms = await work.run_on_thread(
        read_terms, new.game, new.settings or {}, work.house_rules, weight=weight
    )
    budget.spend_bytes(size)
    seek_id = await asyncio.to_thread(Seeks(service).add, player, terms, token)
    return {"id": seek_id} if new.token else {"id": seek_id, "token": token}


@router.get("/{seek_id}")
async def ask_after(seek_id: str, player: ThePlayer, service: Service) -> dict[str, Any]:
    """The game, once there is one. A seek that nobody asks after for ten seconds is not paired."""
    game_id = await asyncio.to_thread(Seeks(service).find_game, player, seek_id)
    about = await asyncio.to_thread(read_about, service.database, player.id)
    return {"game_id": game_id, "about": about}


@router.delete("/{seek_id}", status_code=204)
async def cancel(seek_id: str, player: ThePlayer, service: Service) -> None:
    """Stop waiting. Once there is a game, it is too late: 409."""
    await asyncio.to_thread(Seeks(service).cancel, player, seek_id)
