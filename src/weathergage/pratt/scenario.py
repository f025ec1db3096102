"""A battle as it is written down, and the settings that choose one."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import AfterValidator, Field, PlainValidator

from weathergage.game import Refusal
from weathergage.messages import joined, quote, t
from weathergage.pratt.card import at_scale
from weathergage.pratt.reading import Bearing, Whole
from weathergage.pratt.rulebook import DATA, RuleBook, data_file
from weathergage.pratt.ship import Ship
from weathergage.shapes import Name, Shape, one_plain_line, parse

Colour: TypeAlias = Literal["blue", "red"]
Sighting: TypeAlias = Literal["plain", "lookouts"]
Aiming: TypeAlias = Literal["assisted", "by-eye"]

SIDES: tuple[Colour, ...] = get_args(Colour)
FIRST_BATTLE = "duel"
MOST_SHIPS_WRITTEN = 2_000
MOST_TURNS = 1_000
WIDEST_FLOOR = 100_000


def _parse_name_or_ship(ship: object) -> str | Ship:
    """A plain union would report every fault twice, once for each thing that it might have been."""
    return ship if isinstance(ship, str) else Ship.model_validate(ship)


def _plain_paragraphs(text: str) -> str:
    one_plain_line(text.replace("\n", " "))
    return text


class Enrolment(Shape):
    """A ship, and whom she fights for."""

    name: Name | None = None
    ship: Annotated[Any, PlainValidator(_parse_name_or_ship)]
    side: Colour
    captain: Name | None = None
    damage: Whole = Field(default=0, ge=0)


class Start(Enrolment):
    """A ship, and where she begins."""

    x: float
    y: float
    heading: Bearing
    division: Name | None = None


class Scenario(Shape):
    title: Name | None = None
    briefing: Annotated[str, Field(max_length=2_000), AfterValidator(_plain_paragraphs)] = ""
    favoured: Colour | None = None
    floor: list[Annotated[float, Field(ge=1, le=WIDEST_FLOOR)]] = Field(
        default=[240, 180], min_length=2, max_length=2
    )
    last_turn: Whole = Field(default=40, ge=1, le=MOST_TURNS)
    scatter: float = Field(default=0, ge=0, le=WIDEST_FLOOR)
    fleet_scatter: float = Field(default=0, ge=0, le=WIDEST_FLOOR)
    ships: list[Start] = Field(max_length=MOST_SHIPS_WRITTEN)


class Settings(Shape):
    scenario: Any = Field(default=FIRST_BATTLE, description="A built-in name, or a battle.")
    sighting: Sighting = "plain"
    aiming: Aiming = "assisted"
    rules: Any = Field(default=None, description='"hall", or overrides of the rule book.')
    captains: dict[str, Name] = Field(default={}, description="A seat for any ship, by her name.")
    seat: Name | None = Field(default=None, description="The captain whose seat the creator takes.")


@cache
def scenario_names() -> Sequence[str]:
    """The built-in scenarios: the newcomer's battle, then the others from the smallest up."""
    files = (file.name for file in (DATA / "scenarios").iterdir())
    names = [file.removesuffix(".toml") for file in files if file.endswith(".toml")]
    return sorted(
        names, key=lambda name: (name != FIRST_BATTLE, len(_load_built_in(name).ships), name)
    )


def built_in_scenario(name: str, rules: RuleBook) -> Scenario:
    """Its distances grow with the rule book's ranges, so that it is the same fight in a hall."""
    if name not in scenario_names():
        raise Refusal(
            "no-such-scenario",
            t(
                "There is no scenario called {scenario}. Choose from: {scenarios}.",
                scenario=quote(name),
                scenarios=joined(scenario_names()),
            ),
        )
    scenario = _load_built_in(name)
    ships = [
        start.model_copy(update={"x": at_scale(start.x, rules), "y": at_scale(start.y, rules)})
        for start in scenario.ships
    ]
    floor = [at_scale(side, rules) for side in scenario.floor]
    scatters = {
        "scatter": at_scale(scenario.scatter, rules),
        "fleet_scatter": at_scale(scenario.fleet_scatter, rules),
    }
    return scenario.model_copy(update={"floor": floor, "ships": ships, **scatters})


@cache
def _load_built_in(name: str) -> Scenario:
    return parse(Scenario, data_file(f"scenarios/{name}.toml"), f"{name}.toml")
