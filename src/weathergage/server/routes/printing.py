"""PDFs: a battle's paper, a tally's cards, and grids for Battleships.

Each answer's `Print-Notes` header lists, as JSON, what could not be printed.
"""

import json
from textwrap import shorten
from typing import Annotated, Any, cast

from fastapi import APIRouter, Response
from pydantic import Field

from weathergage.battleships.variants import read_variant
from weathergage.game import Json, Malformed, Refusal
from weathergage.languages import choose_language
from weathergage.messages import Language, t
from weathergage.paperwork.printing.evening import USUAL_PARTS, Part, print_battle
from weathergage.paperwork.printing.grids import print_grids
from weathergage.paperwork.printing.kit import MOST_PLAYERS
from weathergage.paperwork.printing.press import Paper, Printed
from weathergage.paperwork.printing.ships import print_ships
from weathergage.paperwork.printing.tally import print_tally
from weathergage.pratt.checking import read_at_house
from weathergage.pratt.muster import muster_draft, read_battle
from weathergage.pratt.register import ships_called_for
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.tally import game as tally
from weathergage.pratt.tally.view_types import View
from weathergage.server.dependencies import (
    COSTLY,
    Bearer,
    ReadersLanguage,
    Service,
    language_headers,
)
from weathergage.server.routes.pratt import Ships
from weathergage.shapes import Shape

PDF = "application/pdf"
A_PDF: dict[int | str, Json] = {200: {"content": {PDF: {}}}}
LONGEST_NOTE = 250  # A proxy allows only a few kilobytes of headers.
LONGEST_LINK = 250  # The QR code of a longer one would be too fine to scan from a card.

Link = Annotated[str, Field(max_length=LONGEST_LINK, pattern=r"^https?://[!-~]+$")]

router = APIRouter(dependencies=[COSTLY], default_response_class=Response, responses=A_PDF)


class PrintJob(Shape):
    ships: Ships = Field(default=[])
    battle: Any = Field(default=None, description="A battle or a built-in name, in place of ships.")
    parts: list[Part] | None = Field(default=None, description="Of a battle's paper.")
    rules: Any = Field(default=None, description='"hall", or overrides of the rule book as JSON.')
    paper: Paper = "a4"
    kit: bool = False
    players: Annotated[int, Field(ge=1, le=MOST_PLAYERS)] | None = None


class TallyJob(Shape):
    paper: Paper = "a4"
    links: dict[str, Link] = Field(default={}, description="By captain, for the QR codes.")


class GridsJob(Shape):
    variant: Any = Field(default="classic", description="A name, or a custom game's options.")
    paper: Paper = "a4"


@router.post("/pratt/print")
async def print_job(job: PrintJob, service: Service, language: ReadersLanguage) -> Response:
    """The paper for a battle, or cards for some ships, and the kit if it is asked for."""
    if job.ships if job.battle is not None else job.parts is not None:
        raise Malformed(
            "ships-or-battle", t("Give either some ships, or a battle and the parts of its paper.")
        )
    printer = _print_ships if job.battle is None else _print_battle
    printed = await service.workers.run(printer, job, service.house_rules, language.tag)
    name = "battle" if job.battle is not None else "kit" if job.kit else "cards"
    return _as_file(name, printed, language)


@router.post("/games/{game_id}/print")
async def print_tally_cards(
    game_id: str, job: TallyJob, token: Bearer, service: Service, language: ReadersLanguage
) -> Response:
    """The cards that this seat may read, as they now stand."""
    table = await service.commands.table(game_id)
    seat = table.holder_of(token)
    if table.match.game.NAME != tally.NAME:
        raise Refusal("not-a-tally-to-print", t("Only a tally has cards to print."))
    view = table.match.envelope(seat)["view"]
    printed = await service.workers.run(_print_tally, view, job, language.tag)
    return _as_file("cards", printed, language)


@router.post("/battleships/print")
async def print_grids_job(job: GridsJob, service: Service, language: ReadersLanguage) -> Response:
    """Grids for two players, for pencil and paper."""
    return _as_file("grids", await service.workers.run(_print_grids, job, language.tag), language)


def _as_file(name: str, printed: Printed, language: Language) -> Response:
    notes = [shorten(language.say(note), LONGEST_NOTE) for note in printed.notes]
    headers = {
        "Content-Disposition": f'attachment; filename="{name}.pdf"',
        "Print-Notes": json.dumps(notes),
        **language_headers(language),
    }
    return Response(printed.pdf, media_type=PDF, headers=headers)


def _print_ships(job: PrintJob, house_rules: Json | None, tag: str) -> Printed:
    rules = rule_book(house_rules if job.rules is None else job.rules)
    ships, language = ships_called_for(job.ships), choose_language(tag)
    return print_ships(ships, rules, job.paper, kit=job.kit, players=job.players, language=language)


def _print_battle(job: PrintJob, house_rules: Json | None, tag: str) -> Printed:
    if job.rules is None:
        muster = muster_draft(*read_at_house(job.battle, house_rules))
    else:
        muster = muster_draft(*read_battle(job.battle, job.rules))
    parts = {*(USUAL_PARTS if job.parts is None else job.parts)}
    if job.kit:
        parts.add("kit")
    return print_battle(
        muster, parts, job.paper, players=job.players, language=choose_language(tag)
    )


def _print_tally(view: Json, job: TallyJob, tag: str) -> Printed:
    return print_tally(cast(View, view), job.links, job.paper, choose_language(tag))


def _print_grids(job: GridsJob, tag: str) -> Printed:
    return print_grids(read_variant(job.variant), job.paper, choose_language(tag))
