"""A ship's particulars, as people write them."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from weathergage.game import Malformed
from weathergage.messages import quote, t, tn
from weathergage.pratt.number_types import Whole
from weathergage.shapes import Name, Shape, parse
from weathergage.validation import BadValue

MOST_SHIPS_LISTED = 5_000
MOST_GUNS = 200
MOST_GUNS_A_SHIP = 400

Armour = Annotated[float, Field(ge=0, le=100)]
Count = Annotated[Whole, Field(ge=0, le=10_000)]
Guns = Annotated[Whole, Field(ge=1, le=MOST_GUNS)]


class Particulars(Shape):
    """A printed card can be read back in: what it derived is dropped, and worked out afresh."""

    derived: ClassVar[frozenset[str]]

    @model_validator(mode="before")
    @classmethod
    def _without_derived(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.derived <= data.keys():
            return {key: value for key, value in data.items() if key not in cls.derived}
        return data


class Battery(Particulars):
    derived = frozenset({"damage", "range"})

    calibre: float = Field(gt=0)
    mounts: Annotated[list[Guns], Field(min_length=1, max_length=MOST_GUNS)] | None = None
    guns: Guns | None = None

    @property
    def layout(self) -> list[int]:
        """The guns in each mount. A bare number of guns is all single mounts."""
        return self.mounts or [1] * (self.guns or 0)

    @model_validator(mode="after")
    def _counted_one_way(self) -> Self:
        total = sum(self.layout)
        if not total:
            raise BadValue(
                "no-guns-counted",
                t("{field} should have either mounts, such as [3, 3, 3], or a number of guns"),
            )
        if self.guns not in (None, total):
            raise BadValue(
                "guns-miscounted",
                tn(
                    "{field}: its mounts hold {count} gun, but it says {guns}",
                    "{field}: its mounts hold {count} guns, but it says {guns}",
                    total,
                    guns=self.guns or 0,
                ),
            )
        return self


class Ship(Particulars):
    """Length and beam are in feet; calibres and armour in inches."""

    derived = frozenset({"rows"})

    name: Name
    tons: float = Field(ge=1, le=1_000_000)
    top_speed: float = Field(ge=1, le=100)
    length: Annotated[float, Field(ge=1, le=5_000)] | None = None
    beam: Annotated[float, Field(ge=1, le=1_000)] | None = None
    batteries: list[Battery] = Field(default=[], max_length=10)
    tubes: Whole = Field(default=0, ge=0, le=100)
    belt: Armour = 0
    deck: Armour = 0
    turret: Armour = 0
    planes: Count = 0
    mines: Count = 0
    aa: Count = 0
    points: Annotated[Whole, Field(ge=1, le=1_000_000_000)] | None = None
    merchant: bool = False

    @field_validator("batteries")
    @classmethod
    def _guns_in_all(cls, batteries: list[Battery]) -> list[Battery]:
        if (total := sum(sum(battery.layout) for battery in batteries)) > MOST_GUNS_A_SHIP:
            raise BadValue(
                "too-many-guns",
                tn(
                    "{field} should have at most {count} gun in all, not {guns}",
                    "{field} should have at most {count} guns in all, not {guns}",
                    MOST_GUNS_A_SHIP,
                    guns=total,
                ),
            )
        return batteries


def read_ships(data: object) -> list[Ship]:
    """The JSON of one ship, or of a list of them."""
    listed = data if isinstance(data, list) else [data]
    if not 1 <= len(listed) <= MOST_SHIPS_LISTED:
        raise Malformed(
            "list-size",
            tn(
                "A list holds from 1 to {count} ship, not {found}.",
                "A list holds from 1 to {count} ships, not {found}.",
                MOST_SHIPS_LISTED,
                found=len(listed),
            ),
        )
    return [read_ship(ship, number) for number, ship in enumerate(listed, 1)]


def read_ship(data: object, number: int) -> Ship:
    """`number` is her place in a list, by which a refusal calls her."""
    name = data.get("name") if isinstance(data, dict) else None
    called = (
        t("ship {number}, {ship}", number=number, ship=quote(name))
        if isinstance(name, str)
        else t("ship {number}", number=number)
    )
    return parse(Ship, data, called)
