"""The Battleships coach: for shots that are written down, and for a game against the computer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, Response
from pydantic import Field

from weathergage.battleships import game as battleships
from weathergage.battleships.coach.advice import advise, advise_on_paper
from weathergage.battleships.coach.review import review
from weathergage.battleships.solver.warming import fill_cache, is_cache_filled
from weathergage.battleships.variants import Variant
from weathergage.game import OutOfTurn, Refusal
from weathergage.messages import ENGLISH, t, tn
from weathergage.server.dependencies import COSTLY, Bearer, Service
from weathergage.server.working import Work
from weathergage.shapes import Shape
from weathergage.tables.errors import NotAllowed
from weathergage.tables.workers import CHORE, QUICK, Workers
from weathergage.validation import refused_as

LONGEST_HISTORY = 20_000
LONGEST_TAG = 35


@asynccontextmanager
async def _warming_up(app: FastAPI) -> AsyncIterator[None]:
    compiling = asyncio.create_task(_fill_the_cache(app.state.service.workers))
    yield
    compiling.cancel()


async def _fill_the_cache(workers: Workers) -> None:
    """Compile the solver in a process that then leaves, taking the compiler's memory with it."""
    # If it dies, whichever worker first needs the solver will compile it instead.
    if not is_cache_filled():
        with suppress(Refusal):
            await workers.run(fill_cache, lane=CHORE)


router = APIRouter(dependencies=[COSTLY], lifespan=_warming_up)


class _WrittenGame(Shape):
    shots: Annotated[
        str,
        Field(max_length=LONGEST_HISTORY),
        refused_as(
            "bad-shots",
            tn(
                "Write the shots as text, in at most {count} character.",
                "Write the shots as text, in at most {count} characters.",
                LONGEST_HISTORY,
            ),
        ),
    ] = ""
    variant: str | dict[str, Any] = "classic"


class PaperGame(_WrittenGame):
    language: str = Field(
        default=ENGLISH.tag,
        max_length=LONGEST_TAG,
        description="The language of `shots`: its columns, its answers and its ships' names.",
    )


class PlayedGame(_WrittenGame):
    volleys: list[int] | None = None


@router.post("/battleships/odds")
async def paper_odds(paper: PaperGame, work: Work) -> Response:
    """Each square's chance, and a hint, after shots such as `C7 miss, D4 hit`."""
    return await work.answer(
        advise_on_paper, paper.variant, paper.shots, paper.language, lane=QUICK
    )


@router.post("/battleships/review")
async def review_shots(played: PlayedGame, work: Work) -> Response:
    """One side's shots, each with the odds that it faced, the best square and any slip."""
    return await work.answer(review, played.variant, played.shots, played.volleys)


@router.get("/games/{game_id}/coach")
async def coach(game_id: str, token: Bearer, service: Service, work: Work) -> Response:
    """Each square's chance, and a hint, for a seat that is playing the computer."""
    table = await service.commands.table(game_id)
    seat, match = table.access.holder_of(token), table.match
    if match.game.NAME != battleships.NAME:
        raise Refusal("coach-wrong-game", t("The coach knows only Battleships."))
    if any(who.kind != "computer" for other, who in match.seats.items() if other != seat):
        raise NotAllowed(
            "coach-not-allowed", t("The coach helps only a player whose opponent is the computer.")
        )
    view = match.envelope(seat)["view"]
    if view["phase"] != "firing":
        raise OutOfTurn(
            "coach-not-firing", t("The coach gives hints only while the fleets are firing.")
        )
    return await work.answer(advise, Variant.from_listed(view), view["shots"], lane=QUICK)
