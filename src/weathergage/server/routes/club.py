"""Fitting a battle to a club's room, and to the number who turn up."""

from fastapi import APIRouter, Response

from weathergage.server.dependencies import COSTLY
from weathergage.server.jobs import pratt as jobs
from weathergage.server.working import Work

router = APIRouter(prefix="/pratt/battle", dependencies=[COSTLY])


@router.post("/room")
async def fit_to_room(asked: jobs.RoomRequest, work: Work) -> Response:
    """A battle file rescaled to a room, with its own rule book, checked and with any `notes`."""
    return await work.answer(jobs.fit_to_room, asked, work.house_rules)


@router.post("/players")
async def fit_to_players(asked: jobs.PlayersRequest, work: Work) -> Response:
    """A battle file for so many captains, checked, with `notes` on what has changed."""
    return await work.answer(jobs.fit_to_players, asked, work.house_rules)
