"""PDFs: a battle's paper, a tally's cards, and grids for Battleships.

Each answer's `Print-Notes` header lists, as JSON, what could not be printed.
"""

import json
from textwrap import shorten

from fastapi import APIRouter, Response

from weathergage.game import Json, Refusal
from weathergage.messages import Language, t
from weathergage.paperwork.printing.press import Printed
from weathergage.pratt.tally import game as tally
from weathergage.server.dependencies import COSTLY, Bearer, Service, language_headers
from weathergage.server.jobs import printing as jobs
from weathergage.server.working import Work, describe_body

PDF = "application/pdf"
A_PDF: dict[int | str, Json] = {200: {"content": {PDF: {}}}}
LONGEST_NOTE = 250  # A proxy allows only a few kilobytes of headers.

router = APIRouter(dependencies=[COSTLY], default_response_class=Response, responses=A_PDF)


@router.post("/pratt/print", openapi_extra=describe_body(jobs.PrintJob))
async def print_job(work: Work) -> Response:
    """The paper for a battle, or cards for some ships, and the kit if it is asked for."""
    name, printed = await work.run(jobs.print_paper, work.body, work.house_rules, work.language.tag)
    return _as_file(name, printed, work.language)


@router.post("/games/{game_id}/print", openapi_extra=describe_body(jobs.TallyJob))
async def print_tally_cards(game_id: str, token: Bearer, service: Service, work: Work) -> Response:
    """The cards that this seat may read, as they now stand."""
    table = await service.commands.table(game_id)
    seat = table.access.holder_of(token)
    if table.match.game.NAME != tally.NAME:
        raise Refusal("not-a-tally-to-print", t("Only a tally has cards to print."))
    envelope = (await service.commands.encode(table, seat)).join()
    del table  # It must not be kept in memory while a worker is waited for.
    work.keep(envelope)
    printed = await work.run(jobs.print_tally_cards, work.body, envelope, work.language.tag)
    return _as_file("cards", printed, work.language)


@router.post("/battleships/print", openapi_extra=describe_body(jobs.GridsJob))
async def print_grids_job(work: Work) -> Response:
    """Grids for two players, for pencil and paper."""
    printed = await work.run(jobs.print_paper_grids, work.body, work.language.tag)
    return _as_file("grids", printed, work.language)


def _as_file(name: str, printed: Printed, language: Language) -> Response:
    notes = [shorten(language.say(note), LONGEST_NOTE) for note in printed.notes]
    headers = {
        "Content-Disposition": f'attachment; filename="{name}.pdf"',
        "Print-Notes": json.dumps(notes),
        **language_headers(language),
    }
    return Response(printed.pdf, media_type=PDF, headers=headers)
