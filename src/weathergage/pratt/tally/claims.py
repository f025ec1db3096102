"""What every entry has, and the checks that several kinds share."""

from abc import abstractmethod
from typing import Annotated

from pydantic import Field, StringConstraints

from weathergage.game import Refusal
from weathergage.messages import t
from weathergage.pratt.number_types import Whole
from weathergage.pratt.tally.events import Finding
from weathergage.pratt.tally.reckoning import as_she_stood
from weathergage.pratt.tally.state import Model, Tally, ship_called
from weathergage.shapes import Shape

Count = Annotated[Whole, Field(ge=1)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=64)]


class Request(Shape):
    """`period` is the one that the referee had in mind, which another may have ended since."""

    type: str
    period: Annotated[Whole, Field(ge=0)] | None = None


class Telling(Request):
    """How many of each ship's reports have been read out, or shown to her captain."""

    ships: dict[str, Whole]


class EntryRequest(Request):
    label: Label | None = None
    """Of the writer's making, so that another can name it before its number is known."""

    @abstractmethod
    def finding(self, tally: Tally, period: int) -> Finding:
        """What comes of it, judged by the ships as they stood in that period."""


def check_apart(by: str, target: str) -> None:
    if by == target:
        raise Refusal("hit-herself", t("{ship} cannot hit herself.", ship=by))


def check_arrived(ship: Model) -> None:
    if ship.expected:
        raise Refusal("not-yet-arrived", t("{ship} has not yet arrived.", ship=ship.name))


def find_on_the_floor(tally: Tally, name: str, period: int) -> Model:
    ship = as_she_stood(tally, ship_called(tally, name), period)
    check_arrived(ship)
    if ship.status == "wrecked":
        raise Refusal("wreck-off-floor", t("{ship} is wrecked, and has left the floor.", ship=name))
    if ship.status == "sailed":
        raise Refusal("sailed-off-floor", t("{ship} has sailed off the floor.", ship=name))
    return ship
