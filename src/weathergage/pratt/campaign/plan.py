"""What a campaign is played from: its file, with the ships and the rule book of the day."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Annotated

from pydantic import Field

from weathergage.game import Json, Refusal
from weathergage.messages import joined, quote, t
from weathergage.pratt.card import Card, at_scale, card_for
from weathergage.pratt.register import built_in
from weathergage.pratt.rulebook import RuleBook, data_file, list_data_files, stored_rule_book
from weathergage.pratt.scenario import Briefing, Colour, Scenario, Station, to_scale
from weathergage.pratt.ship import Ship
from weathergage.shapes import Name, Shape, parse

OWN: Colour = "blue"
ENEMY: Colour = "red"
MOST_AT_SEA = 6

Points = Annotated[int, Field(ge=0)]
Share = Annotated[float, Field(ge=0, le=1)]


class Pay(Shape):
    allowance: Points = 0
    bounty: Points = 0
    """For each of an objective's ships that is sunk, or escapes, as it asks."""
    victory: Points = 0


class Chapter(Scenario):
    """A battle less the player's squadron. Its `ships` are the enemy, and any to be escorted."""

    title: Name
    date: Name
    history: Briefing
    """What really happened, and so what is invented."""
    after_victory: Briefing
    after_setback: Briefing
    line: Station
    """Where the largest ship starts. The others follow her."""
    flotilla: Station
    """The same, for destroyers."""
    offers: list[Name] = Field(default=[])
    """The ships that are for sale from this battle on."""
    pay: Pay = Pay()
    laurels: int = Field(default=2, ge=2, multiple_of=2)
    """For a victory. A draw has half."""


class Rank(Shape):
    laurels: int
    title: Name
    citation: Briefing


class WrittenPlan(Shape):
    title: Name
    years: Name
    briefing: Briefing
    squadron: list[Name] = Field(min_length=1, max_length=MOST_AT_SEA)
    points: Points
    damage_pay: Share
    repair_price: Share
    enemy_repairs: Share
    laurels_to_win: int
    ranks: list[Rank] = Field(min_length=1)
    battles: list[Chapter] = Field(min_length=1)


class Hull(Shape):
    """A ship's class, with its points written in, so that no later formula changes them."""

    ship: Ship
    type: str


class Plan(WrittenPlan):
    """It needs nothing from the data files, which may have changed since it was drawn up."""

    rules: Json
    hulls: dict[str, Hull]

    @cached_property
    def book(self) -> RuleBook:
        return stored_rule_book(self.rules)

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {name: card_for(hull.ship, self.book) for name, hull in self.hulls.items()}

    def points_of(self, name: str) -> int:
        return self.cards[name]["points"]


@cache
def campaign_names() -> Sequence[str]:
    """The built-in campaigns, the earliest first."""
    return sorted(list_data_files("campaigns"), key=lambda name: _read_file(name).years)


def check_name(name: str) -> None:
    if name not in campaign_names():
        raise Refusal(
            "no-such-built-in-campaign",
            t(
                "There is no campaign called {campaign}. Choose from: {campaigns}.",
                campaign=quote(name),
                campaigns=joined(campaign_names()),
            ),
        )


def draw_up(name: str, rules: RuleBook) -> Plan:
    written = _read_file(name)
    ships = [*written.squadron]
    for chapter in written.battles:
        ships += [*chapter.offers, *(start.ship for start in chapter.ships)]
    return Plan(
        **{**dict(written), "battles": [_scale(chapter, rules) for chapter in written.battles]},
        rules=rules.model_dump(),
        hulls={ship: _copy_hull(ship, rules) for ship in ships},
    )


@cache
def _read_file(name: str) -> WrittenPlan:
    return parse(WrittenPlan, data_file(f"campaigns/{name}.toml"), f"{name}.toml")


def _copy_hull(name: str, rules: RuleBook) -> Hull:
    ship_class = built_in(name).ship_class
    points = card_for(ship_class.ship, rules)["points"]
    return Hull(ship=ship_class.ship.model_copy(update={"points": points}), type=ship_class.type)


def _scale(chapter: Chapter, rules: RuleBook) -> Chapter:
    stations = {
        key: head.model_copy(update={"x": at_scale(head.x, rules), "y": at_scale(head.y, rules)})
        for key, head in (("line", chapter.line), ("flotilla", chapter.flotilla))
    }
    return chapter.model_copy(update={**dict(to_scale(chapter, rules)), **stations})
