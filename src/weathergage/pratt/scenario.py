"""A battle as it is written down, and the settings that choose one."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import AfterValidator, Field, PlainValidator

from weathergage.game import Json, Refusal
from weathergage.messages import joined, quote, t
from weathergage.pratt.card import at_scale
from weathergage.pratt.geometry import Edge
from weathergage.pratt.number_types import Bearing, Whole
from weathergage.pratt.rulebook import RuleBook, data_file, list_data_files
from weathergage.pratt.ship import MOST_SHIPS_LISTED, Ship
from weathergage.shapes import Name, Shape, one_plain_line, parse

Colour: TypeAlias = Literal["blue", "red"]
Sighting: TypeAlias = Literal["plain", "lookouts"]
Aiming: TypeAlias = Literal["assisted", "by-eye"]
Goal: TypeAlias = Literal["sink", "escape"]
Polygon: TypeAlias = list[list[float]]

SIDES: tuple[Colour, ...] = get_args(Colour)
FIRST_BATTLE = "duel"
MOST_SHIPS_WRITTEN = 2_000
MOST_TURNS = 1_000
WIDEST_FLOOR = 100_000
STANDARD_FLOOR = (240, 180)
MOST_POLYGONS = 500
MOST_OBJECTIVES = 20


def _parse_name_or_ship(ship: object) -> str | Ship:
    """A plain union would report every fault twice, once for each thing that it might have been."""
    return ship if isinstance(ship, str) else Ship.model_validate(ship)


def _check_plain_paragraphs(text: str) -> str:
    one_plain_line(text.replace("\n", " "))
    return text


Briefing = Annotated[str, Field(max_length=2_000), AfterValidator(_check_plain_paragraphs)]
Coordinate = Annotated[float, Field(ge=-WIDEST_FLOOR, le=2 * WIDEST_FLOOR)]
Size = Annotated[
    list[Annotated[float, Field(ge=1, le=WIDEST_FLOOR)]], Field(min_length=2, max_length=2)
]
Corner = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]


class Spare(Shape):
    """A ship that a club has to hand, and that is not in the battle."""

    name: Name | None = None
    ship: Annotated[Any, PlainValidator(_parse_name_or_ship)]
    side: Colour | None = None
    captain: Name | None = None
    damage: Whole = Field(default=0, ge=0)


class Enrolment(Spare):
    """A ship, and whom she fights for."""

    side: Colour


class Station(Shape):
    """Where a ship begins, and when."""

    x: float
    y: float
    heading: Bearing
    division: Name | None = None
    arrives: Annotated[Whole, Field(ge=1, le=MOST_TURNS)] | None = None

    @property
    def is_late(self) -> bool:
        return self.arrives not in (None, 1)


class Start(Station, Enrolment):
    """A ship, and where she begins."""


class Reserved(Spare):
    station: Station | None = Field(default=None, description="Hers until she was stood down.")


class WrittenObjective(Shape):
    side: Colour
    goal: Goal
    ships: list[Name] = Field(min_length=1, max_length=MOST_SHIPS_WRITTEN)
    count: Annotated[Whole, Field(ge=1)] | None = None
    edge: Literal[Edge, "any"] | None = None


class Briefings(Shape):
    blue: Briefing | None = None
    red: Briefing | None = None


class Scenario(Shape):
    title: Name | None = None
    briefing: Briefing = ""
    briefings: Briefings | None = None
    favoured: Colour | None = None
    floor: Size = Field(default=list(STANDARD_FLOOR))
    room: Size | None = Field(default=None, description="The floor is in its south-west corner.")
    last_turn: Whole = Field(default=40, ge=1, le=MOST_TURNS)
    scatter: float = Field(default=0, ge=0, le=WIDEST_FLOOR)
    fleet_scatter: float = Field(default=0, ge=0, le=WIDEST_FLOOR)
    rules: Any = Field(default=None, description='"hall", or overrides of the rule book.')
    visibility: Annotated[float, Field(gt=0, le=WIDEST_FLOOR)] | None = None
    smoke: bool | None = None
    collisions: bool | None = None
    land: Annotated[list[list[Corner]], Field(max_length=MOST_POLYGONS)] | None = None
    objectives: Annotated[list[WrittenObjective], Field(max_length=MOST_OBJECTIVES)] | None = None
    otherwise: Colour | None = None
    ships: list[Start] = Field(max_length=MOST_SHIPS_WRITTEN)
    reserve: Annotated[list[Reserved], Field(max_length=MOST_SHIPS_LISTED)] | None = None


class Settings(Shape):
    scenario: Any = Field(default=FIRST_BATTLE, description="A built-in name, or a battle.")
    sighting: Sighting = "plain"
    aiming: Aiming = "assisted"
    rules: Any = Field(default=None, description='"hall", or overrides of the rule book.')
    captains: dict[str, Name] = Field(default={}, description="A seat for any ship, by her name.")
    seat: Name | None = Field(default=None, description="The captain whose seat the creator takes.")


def with_house_rules(settings: Json, house_rules: Json | None) -> Json:
    """A server's own rule book serves a game that brings none, in its settings or its battle."""
    scenario = settings.get("scenario")
    has_own = isinstance(scenario, dict) and scenario.get("rules") is not None
    return settings if has_own or not house_rules else {"rules": house_rules, **settings}


@cache
def scenario_names() -> Sequence[str]:
    """The built-in scenarios: the newcomer's battle, then the others from the smallest up."""
    names = list_data_files("scenarios")
    return sorted(
        names, key=lambda name: (name != FIRST_BATTLE, len(_load_built_in(name).ships), name)
    )


def built_in_scenario(name: str, rules: RuleBook) -> Scenario:
    """It is the same fight in a hall."""
    if name not in scenario_names():
        raise Refusal(
            "no-such-scenario",
            t(
                "There is no scenario called {scenario}. Choose from: {scenarios}.",
                scenario=quote(name),
                scenarios=joined(scenario_names()),
            ),
        )
    return to_scale(_load_built_in(name), rules)


def to_scale(scenario: Scenario, rules: RuleBook) -> Scenario:
    """A battle for the standard book, with its distances as long as this book's ranges."""
    ships = [
        start.model_copy(update={"x": at_scale(start.x, rules), "y": at_scale(start.y, rules)})
        for start in scenario.ships
    ]

    def scale(lengths: Any) -> Any:
        return list(map(scale, lengths)) if isinstance(lengths, list) else at_scale(lengths, rules)

    given = scenario.model_dump(
        include={"floor", "scatter", "fleet_scatter", "visibility", "land"}, exclude_none=True
    )
    scaled = {key: scale(lengths) for key, lengths in given.items()}
    return scenario.model_copy(update={**scaled, "ships": ships})


@cache
def _load_built_in(name: str) -> Scenario:
    return parse(Scenario, data_file(f"scenarios/{name}.toml"), f"{name}.toml")
