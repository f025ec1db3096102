"""The variants (B8). Each is data: the same engine plays them all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, Self, TypedDict

from pydantic import Field

from weathergage.battleships.grid import Grid, grid_of
from weathergage.battleships.packing import pack
from weathergage.battleships.ship_names import drop_number, mark_ship
from weathergage.game import Json, Malformed, Refusal
from weathergage.messages import Message, joined, quote, t, tc, tn
from weathergage.shapes import Name, Shape, parse
from weathergage.validation import refused_as

SMALLEST_GRID, LARGEST_GRID = 5, 15
MOST_SHIPS = 12
CLASS_OF_LENGTH = {1: "Boat", 2: "Destroyer", 3: "Cruiser", 4: "Battleship"}
CLASSIC_FLEET = {"Carrier": 5, "Battleship": 4, "Destroyer": 3, "Submarine": 3, "Patrol Boat": 2}


class Rules(TypedDict):
    """A variant's name and its options."""

    variant: str
    size: int
    lengths: dict[str, int]
    touching: bool
    salvo: bool
    named_hits: bool
    extra_shot: bool


@dataclass(frozen=True, slots=True)
class Variant:
    name: str
    lengths: Mapping[str, int]
    size: int = 10
    touching: bool = True
    salvo: bool = False
    named_hits: bool = False
    extra_shot: bool = False

    @property
    def grid(self) -> Grid:
        return grid_of(self.size)

    def mark_ship(self, ship: str) -> str:
        """Her name for a message. Names that somebody chose for a fleet are never translated."""
        is_ours = (
            self.name != "custom"
            or self.lengths == CLASSIC_FLEET
            or all(drop_number(name) == _classify(n) for name, n in self.lengths.items())
        )
        return mark_ship(self.name, ship) if is_ours else ship

    def listed(self) -> Rules:
        """The variant as the first event, the view and the record all give it."""
        return {
            "variant": self.name,
            "size": self.size,
            "lengths": dict(self.lengths),
            "touching": self.touching,
            "salvo": self.salvo,
            "named_hits": self.named_hits,
            "extra_shot": self.extra_shot,
        }

    def as_setting(self) -> str | Json:
        """What `read_variant` takes."""
        options = {key: value for key, value in self.listed().items() if key != "variant"}
        return self.name if self.name in VARIANTS else options

    @classmethod
    def from_listed(cls, listed: Mapping[str, Any]) -> Self:
        """An envelope written by hand may leave out the options that classic does not use."""
        return cls(
            name=listed.get("variant", "custom"),
            lengths=listed["lengths"],
            size=listed["size"],
            touching=listed["touching"],
            salvo=listed.get("salvo", False),
            named_hits=listed.get("named_hits", False),
            extra_shot=listed.get("extra_shot", False),
        )


def _classify(length: int) -> str:
    return CLASS_OF_LENGTH.get(length, "Carrier")


def fleet_of_lengths(lengths: Sequence[int]) -> dict[str, int]:
    """Name ships by their length, numbered where there are several: Cruiser 1, Cruiser 2."""
    classes = [_classify(length) for length in lengths]
    seen: Counter[str] = Counter()
    fleet = {}
    for ship, length in zip(classes, lengths, strict=True):
        seen[ship] += 1
        fleet[f"{ship} {seen[ship]}" if classes.count(ship) > 1 else ship] = length
    return fleet


class Offer(NamedTuple):
    """A built-in variant, with the words that a menu shows for it."""

    title: Message
    summary: Message
    variant: Variant


CLASSIC = Variant("classic", CLASSIC_FLEET)
OFFERS = (
    Offer(tc("variant", "Classic"), t("Five ships, one shot a turn."), CLASSIC),
    Offer(
        tc("variant", "Named hits"),
        t("Every hit names the ship, as in the boxed rules of 1990."),
        Variant(
            "named-hits",
            {"Carrier": 5, "Battleship": 4, "Cruiser": 3, "Submarine": 3, "Destroyer": 2},
            named_hits=True,
        ),
    ),
    Offer(
        tc("variant", "Salvo"),
        t("A turn is one shot for each ship that you still have afloat."),
        Variant("salvo", CLASSIC_FLEET, salvo=True),
    ),
    Offer(
        tc("variant", "Morskoi Boi"),
        t("The Russian game: ten ships that may not touch, and a hit earns another shot."),
        Variant(
            "morskoi-boi",
            fleet_of_lengths([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
            touching=False,
            extra_shot=True,
        ),
    ),
    Offer(
        tc("variant", "French"),
        t("Five ships that may not touch, even at a corner."),
        Variant(
            "french",
            {
                "Porte-avions": 5,
                "Croiseur": 4,
                "Contre-torpilleur": 3,
                "Sous-marin": 3,
                "Torpilleur": 2,
            },
            touching=False,
        ),
    ),
    Offer(
        tc("variant", "Travel"),
        t("A quick game: six ships on a grid of eight by eight."),
        Variant("travel", fleet_of_lengths([4, 3, 3, 2, 2, 2]), size=8),
    ),
)
VARIANTS = {offer.variant.name: offer.variant for offer in OFFERS}

_Size = Annotated[
    int,
    Field(ge=SMALLEST_GRID, le=LARGEST_GRID),
    refused_as(
        "grid-size",
        tn(
            "A grid is from {least} to {count} square across, not {found}.",
            "A grid is from {least} to {count} squares across, not {found}.",
            LARGEST_GRID,
            least=SMALLEST_GRID,
        ),
    ),
]
_Length = Annotated[
    int,
    Field(ge=1, le=LARGEST_GRID),
    refused_as(
        "ship-length",
        tn(
            "A ship is from 1 to {count} square long, not {found}.",
            "A ship is from 1 to {count} squares long, not {found}.",
            LARGEST_GRID,
        ),
    ),
]
_Lengths = Annotated[
    dict[Name, _Length],
    Field(min_length=1, max_length=MOST_SHIPS),
    refused_as(
        "fleet-size",
        tn(
            "A fleet has from 1 to {count} ship, each with a length.",
            "A fleet has from 1 to {count} ships, each with a length.",
            MOST_SHIPS,
        ),
    ),
]


class _Custom(Shape):
    size: _Size = 10
    lengths: _Lengths = CLASSIC_FLEET
    touching: bool = True
    salvo: bool = False
    named_hits: bool = False
    extra_shot: bool = False


def read_variant(setting: object) -> Variant:
    """A built-in variant by its name, or a custom one from an object of options."""
    if isinstance(setting, dict):
        return _read_custom(setting)
    if isinstance(setting, str) and setting in VARIANTS:
        return VARIANTS[setting]
    raise Refusal(
        "no-such-variant",
        t(
            "There is no variant {variant}. "
            "Choose {variants}, or give a custom game's options as an object.",
            variant=quote(setting),
            variants=joined(VARIANTS),
        ),
    )


def _read_custom(options: Json) -> Variant:
    lengths = options.get("lengths", CLASSIC_FLEET)
    if isinstance(lengths, list):
        if len(lengths) > MOST_SHIPS or any(type(length) is not int for length in lengths):
            raise Malformed(
                "bad-lengths",
                tn(
                    "The lengths should be at most {count} whole number.",
                    "The lengths should be at most {count} whole numbers.",
                    MOST_SHIPS,
                ),
            )
        lengths = fleet_of_lengths(lengths)
    custom = parse(_Custom, {**options, "lengths": lengths}, t("the custom game"))
    if len({ship.casefold() for ship in custom.lengths}) < len(lengths):
        raise Refusal("ships-share-a-name", t("Two ships have the same name."))
    variant = Variant("custom", **custom.model_dump())
    for ship, length in custom.lengths.items():
        if length > custom.size:
            raise Refusal(
                "ship-longer-than-grid",
                tn(
                    "The {ship} is {count} square long, and the grid only {size}.",
                    "The {ship} is {count} squares long, and the grid only {size}.",
                    length,
                    ship=variant.mark_ship(ship),
                    size=custom.size,
                ),
            )
    if not pack(custom.size, tuple(sorted(custom.lengths.values())), custom.touching):
        raise Refusal(
            "fleet-does-not-fit",
            t(
                "That fleet cannot be placed on a grid of {size} by {size}. "
                "Take a ship away, or use a larger grid.",
                size=custom.size,
            )
            if custom.touching
            else t(
                "That fleet cannot be placed on a grid of {size} by {size} without ships "
                "touching. Take a ship away, or use a larger grid.",
                size=custom.size,
            ),
        )
    return variant
