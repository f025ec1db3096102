"""Dealing a fresh battle: two fleets of a period, a start, and sometimes an objective."""

from random import Random
from typing import Annotated

from pydantic import Field

from weathergage.game import Json
from weathergage.messages import Message, t
from weathergage.pratt.dealing.fleets import Fleet, deal_fleets
from weathergage.pratt.dealing.missions import deal_mission
from weathergage.pratt.dealing.starts import deal_islands, deal_starts
from weathergage.pratt.number_types import Whole
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import SIDES, Scenario, to_scale
from weathergage.pratt.stored_text import MANOEUVRES, MEETING
from weathergage.shapes import Shape
from weathergage.validation import refused_as

FEWEST_POINTS, MOST_POINTS = 5_000, 3_000_000
FIRST_YEAR, LAST_YEAR = 1895, 1950
USUAL_POINTS = (60_000, 120_000, 200_000, 300_000)
"""Fleets of a handful of ships, which one person can command."""

# How often a battle has each.
NIGHT, SMOKE, ISLANDS = 0.2, 0.35, 0.25

NIGHT_SIGHT = (0.4, 0.65)  # of the guns' range
OPENING_RANGE = (0.85, 1.25)  # of the guns' range by day, and of twice the visibility by night

Points = Annotated[
    Whole,
    Field(ge=FEWEST_POINTS, le=MOST_POINTS),
    refused_as(
        "bad-points",
        t("Choose points from {least} to {most}.", least=FEWEST_POINTS, most=MOST_POINTS),
    ),
]
Year = Annotated[
    Whole,
    Field(ge=FIRST_YEAR, le=LAST_YEAR),
    refused_as(
        "bad-year",
        t("Choose a year from {first} to {last}.", first=str(FIRST_YEAR), last=str(LAST_YEAR)),
    ),
]


class Deal(Shape):
    """What is left out is drawn."""

    points: Points | None = None
    year: Year | None = None
    seed: Whole | None = None


def deal(asked: Deal, rules: RuleBook) -> Json:
    """A battle file, with its distances at the rule book's scale and its words in English."""
    rng = Random(asked.seed)
    year, fleets = deal_fleets(asked.points or rng.choice(USUAL_POINTS), asked.year, rules, rng)
    reach = min(fleet.gun_range for fleet in fleets)
    visibility = round(reach * rng.uniform(*NIGHT_SIGHT)) if rng.random() < NIGHT else None
    apart = (2 * visibility if visibility else reach) * rng.uniform(*OPENING_RANGE)
    floor, starts = deal_starts(fleets, apart, rng)

    # The colours are drawn last, so that nothing which is dealt can favour either.
    sides = rng.sample(SIDES, 2)
    ships = [
        start | {"side": side} for side, own in zip(sides, starts, strict=True) for start in own
    ]
    blue, red = fleets if sides[0] == "blue" else fleets[::-1]
    mission = deal_mission(ships, sides, rng)
    written = {
        "title": str(_make_title(blue, red, year)),
        "briefing": str(mission.briefing),
        "floor": floor,
        "scatter": 1,
        "fleet_scatter": round(apart / 12),
        "visibility": visibility,
        "smoke": rng.random() < SMOKE or None,
        "land": deal_islands(floor, ships, rng) or None if rng.random() < ISLANDS else None,
        **mission.terms,
        "ships": sorted(ships, key=lambda ship: ship["side"]),
    }
    return to_scale(Scenario.model_validate(written), rules).model_dump(exclude_none=True)


def _make_title(blue: Fleet, red: Fleet, year: int) -> Message:
    if blue.navy == red.navy or not (blue.navy and red.navy):
        return MANOEUVRES.given(year=str(year))
    return MEETING.given(blue=blue.navy, red=red.navy, year=str(year))
