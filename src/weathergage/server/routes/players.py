"""Making a player, what anyone may know of one, and exporting or deleting one's own."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from weathergage.messages import t
from weathergage.players.erasure import Eraser
from weathergage.players.export import export_player
from weathergage.players.identity import Identity, create_player
from weathergage.players.names import read_name
from weathergage.server.dependencies import COSTLY, Service
from weathergage.server.identity import PAGE_HEADER, ThePlayer, keep_in_cookie
from weathergage.server.limits import NEW_PLAYERS
from weathergage.server.working import Work
from weathergage.shapes import OptionalName, Shape
from weathergage.tables import budget
from weathergage.tables.errors import DamagedGame, NotAllowed
from weathergage.tables.store import ratings

router = APIRouter(prefix="/players")


class NewPlayer(Shape):
    name: OptionalName = ""


async def make_player(new: NewPlayer, request: Request, service: Service) -> Identity:
    request.app.state.limits.spend(request.scope, NEW_PLAYERS)
    return await asyncio.to_thread(create_player, service.database, new.name)


async def _require_own(player_id: str, player: ThePlayer) -> Identity:
    if player_id != player.id:
        raise NotAllowed("another-player", t("That is another player than the one who is asking."))
    return player


OwnPlayer = Annotated[Identity, Depends(_require_own)]


@router.post("", status_code=201)
async def create(new: NewPlayer, request: Request, service: Service) -> dict[str, str]:
    """Make a player. The key is told this once."""
    player = await make_player(new, request, service)
    return {"id": player.id, "key": player.key}


@router.get("/{player_id}")
def describe(player_id: str, service: Service) -> dict[str, Any]:
    """The name, and a rating for each game in which the player has been rated."""
    with service.database.reading() as connection:
        name = read_name(connection, player_id)
        return {"name": name, "ratings": ratings.read_all(connection, player_id)}


@router.get("/{player_id}/export", dependencies=[COSTLY])
async def export(player: OwnPlayer, service: Service, work: Work) -> Response:
    """All that is stored of the player whose key is sent."""
    exported = await work.run_on_thread(export_player, service.database, player.id)
    return Response(exported, media_type="application/json")


@router.delete("/{player_id}", status_code=204, dependencies=[COSTLY])
async def delete(player: OwnPlayer, request: Request, response: Response, service: Service) -> None:
    """Delete the player whose key is sent. Their games stay, without their name."""
    eraser = Eraser(service.database, service.log, service.workers.run)
    async with budget.taking_turns():  # It reads whole logs.
        changed = await eraser.delete_player(player.id)
    for slot in service.commands.cache.watched(changed):
        with suppress(DamagedGame):
            await service.commands.table(slot.game_id)  # Catching up wakes its sockets.
    if PAGE_HEADER in request.headers:
        keep_in_cookie(request, response, None)
