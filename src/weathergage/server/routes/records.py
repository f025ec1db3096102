"""A game's record, made from its log."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from weathergage.game import OutOfTurn
from weathergage.messages import t
from weathergage.server.dependencies import Bearer, Service
from weathergage.server.working import Work
from weathergage.tables.errors import DamagedGame
from weathergage.tables.records import Wanted, fetch_record, unpack, write_record
from weathergage.tables.threads import MIDDLING

LONGEST_SHORT_LOG = 750_000
"""Bytes. Such a game's record takes less time than starting a worker, or waiting for one."""
VARIES = {"Vary": "Accept-Encoding"}

router = APIRouter(prefix="/games")


@router.get("/{game_id}/record")
async def record(
    game_id: str, token: Bearer, request: Request, service: Service, work: Work
) -> Response:
    """The whole game, once it is over. A referee may have it at any time."""
    table = await service.commands.table(game_id)
    if not table.is_referee(table.access.seat_of(token)) and not table.match.outcome:
        raise OutOfTurn("record-not-disclosed", t("The record is disclosed when the game is over."))
    wanted = Wanted.of(table.match)
    is_small = table.size <= LONGEST_SHORT_LOG and table.weight <= MIDDLING
    del table  # It must not be kept in memory while a worker is waited for.
    try:
        if is_small:
            packed = await work.run_on_thread(write_record, service.log, wanted)
        else:
            packed = await work.run(fetch_record, service.database.engine.url, wanted)
    except DamagedGame as damage:
        await asyncio.to_thread(service.log.note_damage, damage)
        raise
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, 200, {"Content-Encoding": "gzip", **VARIES}, "application/json")
    request.scope["hold"].grow_to(len(packed))  # The guard counts only what it is sent whole.
    return StreamingResponse(unpack(packed), 200, VARIES, "application/json")
