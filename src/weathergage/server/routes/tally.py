"""The tally's log, for a spreadsheet."""

import asyncio
from collections.abc import Iterable

from fastapi import APIRouter, Response

from weathergage.game import Json, OutOfTurn, Refusal
from weathergage.messages import t
from weathergage.paperwork.spreadsheet import as_csv
from weathergage.pratt.tally import game as tally
from weathergage.pratt.tally.view import log as log_of
from weathergage.server.dependencies import Bearer, Service
from weathergage.tables.table import Table

CSV = "text/csv"
COLUMNS = (
    *("entry", "turn", "phase", "status", "referee", "type", "by", "target", "battery", "range"),
    *("armour", "count", "penetrated", "damage", "working", "launch", "undoes", "note"),
)

router = APIRouter(prefix="/games/{game_id}")


@router.get("/log", response_class=Response, responses={200: {"content": {CSV: {}}}})
async def log(game_id: str, token: Bearer, service: Service) -> Response:
    """A tally's entries as CSV: for a referee at any time, and for anyone once it is over."""
    table = await service.commands.table(game_id)
    seat = table.seat_of(token)
    if table.match.game.NAME != tally.NAME:
        raise Refusal(
            "not-a-tally", t("Only a tally has a log to export. Other games have their record.")
        )
    if not table.is_referee(seat) and not table.match.outcome:
        raise OutOfTurn("log-not-disclosed", t("The log is disclosed when the battle is over."))
    saved_as = {"Content-Disposition": f'attachment; filename="tally-{table.id}.csv"'}
    return Response(await asyncio.to_thread(_as_csv, table), media_type=CSV, headers=saved_as)


def _as_csv(table: Table) -> bytes:
    names = {seat: who.name or seat for seat, who in table.match.seats.items()}
    entries: Iterable[Json] = (
        {**entry, "referee": names[entry["referee"]]} for entry in log_of(table.match.state)
    )
    rows = [[entry.get(column, "") for column in COLUMNS] for entry in entries]
    return as_csv([COLUMNS, *rows])
