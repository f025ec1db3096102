"""What a tally leaves behind: its log, for a spreadsheet, and its survivors."""

from fastapi import APIRouter, Response

from weathergage.game import OutOfTurn, Refusal
from weathergage.messages import t
from weathergage.paperwork.tally_log import log_as_csv
from weathergage.pratt.tally import game as tally
from weathergage.pratt.tally.survivors import survivors as survivors_of
from weathergage.server.dependencies import COSTLY, Bearer, Service, as_json, language_headers
from weathergage.server.working import Work
from weathergage.tables.table import Table

CSV = "text/csv"

router = APIRouter(prefix="/games/{game_id}", dependencies=[COSTLY])


@router.get("/log", response_class=Response, responses={200: {"content": {CSV: {}}}})
async def log(game_id: str, token: Bearer, service: Service, work: Work) -> Response:
    """A tally's entries as CSV: for a referee at any time, and for anyone once it is over."""
    table = _check_disclosure(await service.commands.table(game_id), token)
    saved_as = {"Content-Disposition": f'attachment; filename="tally-{table.id}.csv"'}
    sheet = await work.run_on_thread(log_as_csv, table.match, work.language, weight=table.weight)
    return Response(sheet, media_type=CSV, headers=saved_as | language_headers(work.language))


@router.get("/survivors")
async def survivors(game_id: str, token: Bearer, service: Service, work: Work) -> Response:
    """The ships that are not wrecked, as a battle file, for those who may have the log."""
    table = _check_disclosure(await service.commands.table(game_id), token)
    return as_json(await work.run_on_thread(survivors_of, table.match.state, weight=table.weight))


def _check_disclosure(table: Table, token: str | None) -> Table:
    seat = table.access.seat_of(token)
    if table.match.game.NAME != tally.NAME:
        raise Refusal(
            "not-a-tally", t("Only a tally has a log to export. Other games have their record.")
        )
    if not table.is_referee(seat) and not table.match.outcome:
        raise OutOfTurn("log-not-disclosed", t("The log is disclosed when the battle is over."))
    return table
