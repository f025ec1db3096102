"""The built-in ships."""

import difflib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from weathergage.game import Json, Refusal
from weathergage.messages import Message, quote, t
from weathergage.pratt.rulebook import data_file
from weathergage.pratt.ship import Ship, read_ship
from weathergage.pratt.sources import Check, word_source
from weathergage.shapes import Name, Shape, parse

ERAS = {
    "pre-dreadnought": t("Pre-dreadnought"),
    "first-war": t("First World War"),
    "second-war": t("Second World War"),
}
YEAR = re.compile(r"1[89]\d\d$")  # As it ends a folded name.


class ShipClass(NamedTuple):
    ship: Ship
    navy: str
    type: str
    year: int
    era: Message
    checked: Sequence[Check]
    remark: str | None = None
    sisters: Sequence[str] = ()
    known_as: str | None = None

    @property
    def names(self) -> Sequence[str]:
        return (self.ship.name, *self.sisters)

    def notes(self) -> Json:
        """All that the register says of the class besides her particulars."""
        return {
            "navy": Message(self.navy),
            "type": Message(self.type),
            "year": self.year,
            "source": word_source(self.checked, self.remark),
            "sisters": self.sisters,
            "era": self.era,
            "known_as": Message(self.known_as) if self.known_as else None,
        }


class Listing(NamedTuple):
    """One ship of a class, under her name as the register spells it."""

    name: str
    ship_class: ShipClass

    @property
    def ship(self) -> Ship:
        return self.ship_class.ship.model_copy(update={"name": self.name})


class Renamed(Shape):
    name: Name
    ship: Any


@cache
def ship_classes() -> Sequence[ShipClass]:
    return tuple(
        _read_class(entry)
        for navy in data_file("ships.toml")["navies"]
        for entry in data_file(f"ships/{navy}.toml")["class"]
    )


def is_built_in(name: str) -> bool:
    return _fold_name(name) in _index_listings()


def built_in(name: str) -> Listing:
    """A class or one of its sisters, in any letter case, with or without accents."""
    listings = _index_listings()
    if listing := listings.get(_fold_name(name)):
        return listing
    nearest = _guess_name(_fold_name(name[:100]))
    raise Refusal(
        "no-such-built-in-ship",
        t(
            "There is no built-in ship called {ship}. Did you mean {nearest}?",
            ship=quote(name),
            nearest=listings[nearest].name,
        )
        if nearest
        else t("There is no built-in ship called {ship}.", ship=quote(name)),
    )


def ships_called_for(entries: Sequence[object]) -> list[Ship]:
    """Each entry is a ship, a built-in name, or either of those renamed, as `{name, ship}`."""
    return [_read_entry(entry, number) for number, entry in enumerate(entries, 1)]


def _read_class(entry: Json) -> ShipClass:
    notes = {key: value for key, value in entry.items() if key in ShipClass._fields}
    particulars = {key: value for key, value in entry.items() if key not in notes}
    notes["era"] = ERAS[entry.get("era") or _find_era(entry["year"])]
    notes["checked"] = [Check(**check) for check in entry.get("checked", ())]
    return ShipClass(parse(Ship, particulars, entry["name"]), **notes)


def _find_era(year: int) -> str:
    """Dreadnought began one era, and the Washington treaty the next."""
    if year < 1906:
        return "pre-dreadnought"
    return "first-war" if year < 1922 else "second-war"


def _read_entry(entry: object, number: int) -> Ship:
    if isinstance(entry, dict) and "ship" in entry:
        renamed = parse(Renamed, entry, t("ship {number}", number=number))
        return _read_entry(renamed.ship, number).model_copy(update={"name": renamed.name})
    return built_in(entry).ship if isinstance(entry, str) else read_ship(entry, number)


@cache
def _index_listings() -> Mapping[str, Listing]:
    return {
        _fold_name(name): Listing(name, ship_class)
        for ship_class in ship_classes()
        for name in ship_class.names
    }


def _guess_name(asked: str) -> str | None:
    return _find_namesake(asked) or _find_retitled(asked) or _find_misspelt(asked)


def _find_namesake(asked: str) -> str | None:
    """Of the ships that bore a name, the nearest to the year given, as in Nelson (1927)."""
    if not (dated := YEAR.search(asked)):
        return None
    known, bare = _index_listings(), asked[: dated.start()]
    namesakes = [name for name in known if YEAR.sub("", name) == bare]
    return min(
        namesakes, key=lambda name: abs(known[name].ship_class.year - int(dated[0])), default=None
    )


def _find_retitled(asked: str) -> str | None:
    """With a title put on or left off, as in HMS Duke of York (not York) and Graf Spee."""
    alike = [
        name
        for name in _index_listings()
        if min(len(name), len(asked)) > 3 and (asked.endswith(name) or name.endswith(asked))
    ]
    return min(alike, key=lambda name: abs(len(name) - len(asked)), default=None)


def _find_misspelt(asked: str) -> str | None:
    return next(iter(difflib.get_close_matches(asked, _index_listings(), n=1, cutoff=0.75)), None)


def _fold_name(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
