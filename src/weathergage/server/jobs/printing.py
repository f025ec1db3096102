"""PDFs: a battle's paper, a tally's cards, and grids for Battleships."""

import json
from typing import Annotated, Any

from pydantic import Field

from weathergage.battleships.variants import read_variant
from weathergage.game import Json, Malformed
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
from weathergage.server.jobs.json_text import read_request
from weathergage.server.jobs.pratt import Ships
from weathergage.shapes import Shape

LONGEST_LINK = 250  # The QR code of a longer one would be too fine to scan from a card.

Link = Annotated[str, Field(max_length=LONGEST_LINK, pattern=r"^https?://[!-~]+$")]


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


def print_paper(body: bytes, house_rules: Json | None, tag: str) -> tuple[str, Printed]:
    """With a name for the file."""
    job, language = read_request(PrintJob, body), choose_language(tag)
    if job.ships if job.battle is not None else job.parts is not None:
        raise Malformed(
            "ships-or-battle", t("Give either some ships, or a battle and the parts of its paper.")
        )
    if job.battle is not None:
        return "battle", _print_battle(job, house_rules, language)
    return "kit" if job.kit else "cards", _print_ships(job, house_rules, language)


def print_tally_cards(body: bytes, envelope: str, tag: str) -> Printed:
    job, view = read_request(TallyJob, body), json.loads(envelope)["view"]
    return print_tally(view, job.links, job.paper, choose_language(tag))


def print_paper_grids(body: bytes, tag: str) -> Printed:
    job = read_request(GridsJob, body)
    return print_grids(read_variant(job.variant), job.paper, choose_language(tag))


def _print_ships(job: PrintJob, house_rules: Json | None, language: Language) -> Printed:
    rules = rule_book(house_rules if job.rules is None else job.rules)
    ships = ships_called_for(job.ships)
    return print_ships(ships, rules, job.paper, kit=job.kit, players=job.players, language=language)


def _print_battle(job: PrintJob, house_rules: Json | None, language: Language) -> Printed:
    if job.rules is None:
        muster = muster_draft(*read_at_house(job.battle, house_rules))
    else:
        muster = muster_draft(*read_battle(job.battle, job.rules))
    parts = {*(USUAL_PARTS if job.parts is None else job.parts)}
    if job.kit:
        parts.add("kit")
    return print_battle(muster, parts, job.paper, players=job.players, language=language)
