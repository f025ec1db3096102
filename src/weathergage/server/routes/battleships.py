"""What a page needs before a game of Battleships: the variants, and a fleet to start from."""

from typing import Any

from fastapi import APIRouter, Response

from weathergage.battleships.variants import OFFERS
from weathergage.server.dependencies import COSTLY, ReadersLanguage, as_worded_json
from weathergage.server.jobs.fleets import draw_fleet
from weathergage.server.working import Work
from weathergage.tables.workers import QUICK

# A newcomer's first fleet should not wait for a worker to start.
QUICKLY_DRAWN = [
    {"size": variant.size, "lengths": dict(variant.lengths), "touching": True}
    for _, _, variant in OFFERS
    if variant.touching
]

router = APIRouter(prefix="/battleships")


@router.get("/variants")
async def variants(language: ReadersLanguage) -> Response:
    offers = [
        {"name": variant.name, "title": title, "summary": summary, **variant.listed()}
        for title, summary, variant in OFFERS
    ]
    return as_worded_json(offers, language)


@router.post("/fleet", dependencies=[COSTLY])
async def fleet(options: dict[str, Any], work: Work) -> dict[str, dict[str, str]]:
    """A random lawful placing for a custom game's options, however crowded."""
    if options in QUICKLY_DRAWN:
        return {"ships": draw_fleet(options)}
    return {"ships": await work.run(draw_fleet, options, lane=QUICK)}
