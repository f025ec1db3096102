"""The player whose browser this is: the cookie, the name, the games and the record."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field, StringConstraints

from weathergage.game import Seat
from weathergage.messages import t
from weathergage.players import names, record, seats
from weathergage.players.identity import Identity, find_player_by_key
from weathergage.server.dependencies import COSTLY, Service, as_json
from weathergage.server.identity import PAGE_HEADER, MaybePlayer, ThePlayer, keep_in_cookie
from weathergage.server.routes.players import NewPlayer, make_player
from weathergage.server.routes.seats import Naming
from weathergage.server.working import unless_gone
from weathergage.shapes import Shape
from weathergage.tables.errors import WrongSecret

MOST_GAMES_HELD = 200
MOST_SEATS_CLAIMED = 200
MOST_GAMES_SKIPPED = 1_000_000

router = APIRouter(prefix="/me")

Secret = Annotated[str, StringConstraints(max_length=200)]


class Link(Shape):
    key: Secret


class Claiming(Shape):
    tokens: Annotated[list[Secret], Field(max_length=MOST_SEATS_CLAIMED)]


@router.get("")
async def find_player(
    player: MaybePlayer, request: Request, response: Response
) -> dict[str, Any] | None:
    """Makes none. Every visit asks, so the cookie never lapses for someone who comes back."""
    return player and _welcome(player, request, response)


@router.post("")
async def ensure_player(
    new: NewPlayer, player: MaybePlayer, request: Request, response: Response, service: Service
) -> dict[str, Any]:
    """The name is heeded only if this makes the player."""
    welcomed = _welcome(player or await make_player(new, request, service), request, response)
    return {**welcomed, "is_new": player is None}


@router.delete("", status_code=204)
async def leave_device(_: ThePlayer, request: Request, response: Response) -> None:
    """Take the cookie away. The player stays."""
    keep_in_cookie(request, response, None)


@router.post("/name")
def rename(naming: Naming, player: ThePlayer, service: Service) -> dict[str, Any]:
    names.rename(service.database, player.id, naming.name)
    return _describe(player._replace(name=naming.name))


@router.post("/link")
async def make_link(player: ThePlayer) -> Link:
    """The key itself, since the server keeps nothing from which it could be made again."""
    return Link(key=player.key)


@router.post("/link/check")
def check_link(link: Link, service: Service) -> dict[str, Any]:
    """Whose link it is. Nothing changes."""
    return _describe(_find_linked(link, service))


@router.post("/link/accept")
def accept_link(
    link: Link, request: Request, response: Response, service: Service
) -> dict[str, Any]:
    return _welcome(_find_linked(link, service), request, response)


@router.get("/games")
def list_current_games(
    player: MaybePlayer,
    service: Service,
    held: Annotated[list[str], Query(max_length=MOST_GAMES_HELD, default_factory=list)],
) -> Response:
    """`held` are the games that this device has seats in."""
    if not player:
        return as_json(seats.CurrentGames(unfinished=[], finished=[], forgotten=[]))
    return as_json(seats.list_current(service.database, player, held))


@router.post("/games/{game_id}/resume")
def resume_game(game_id: str, player: MaybePlayer, service: Service) -> dict[str, dict[Seat, str]]:
    """The tokens of the player's seats in it, if any."""
    return {"tokens": seats.resume(service.database, player, game_id) if player else {}}


@router.post("/games/{game_id}/claim", status_code=204)
async def claim_game(game_id: str, claiming: Claiming, player: ThePlayer, service: Service) -> None:
    """Make these seats the player's, but for any that are already a player's."""
    await service.commands.change(
        game_id, lambda table: seats.claim(table, player, claiming.tokens)
    )


@router.delete("/games/{game_id}", status_code=204)
def forget_game(game_id: str, player: MaybePlayer, service: Service) -> None:
    """Take it off the lists on every device. Its result still counts."""
    if player:
        seats.set_forgotten(service.database, player.id, game_id, True)


@router.get("/past-games")
def list_past_games(
    player: ThePlayer,
    service: Service,
    skip: Annotated[int, Query(ge=0, le=MOST_GAMES_SKIPPED)] = 0,
) -> Response:
    return as_json(record.read_past_games(service.database, player.id, skip))


@router.get("/record")
def read_record(player: ThePlayer, service: Service) -> dict[str, Any]:
    return record.read_record(service.database, player.id)


@router.post("/record/reckon", dependencies=[COSTLY])
async def reckon_record(player: ThePlayer, request: Request, service: Service) -> dict[str, Any]:
    """The record, with fewer games `unreckoned`."""
    await unless_gone(request, record.reckon_some(service, player.id))
    return await asyncio.to_thread(record.read_record, service.database, player.id)


def _find_linked(link: Link, service: Service) -> Identity:
    player = find_player_by_key(service.database, link.key)
    if not player:
        raise WrongSecret(
            "wrong-player-link",
            t(
                "That link opens no player here. It may be incomplete, or for another server, "
                "or its player may have been deleted."
            ),
        )
    return player


def _welcome(player: Identity, request: Request, response: Response) -> dict[str, Any]:
    # Only for our own pages, or another site's form could swap the player in a browser.
    if PAGE_HEADER in request.headers:
        keep_in_cookie(request, response, player.key)
    return _describe(player)


def _describe(player: Identity) -> dict[str, Any]:
    return {"id": player.id, "name": player.name, "name_removed": player.name_removed}
