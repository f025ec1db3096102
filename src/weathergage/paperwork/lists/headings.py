"""What one heading says that its column holds."""

import difflib
import re
from functools import cache, lru_cache
from typing import NamedTuple

from weathergage.paperwork.lists.words import HEADING_WORDS, UNITS, any_of, fold_text

LONGEST_HEADING = 100
SECOND_BEST = -2
RANKS = (
    *("first", "second", "third", "fourth", "fifth"),
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)
PLATES = ("belt", "deck", "turret")
GUN_FIELDS = ("guns", "number", "bore", "layout", "per")
PLAIN_FIELDS = {"tons", "speed", "length", "beam", "belt", "deck", "planes", "mines", "points"}
SMALL_UNITS = ("in", "mm", "cm")
UNITS_OF = {
    **dict.fromkeys((*PLATES, "guns", "bore"), SMALL_UNITS),
    **dict.fromkeys(("length", "beam"), ("ft", "m")),
    "speed": ("kn", "km/h", "mph"),
    "tons": ("tons",),
}

_PHRASES = any_of({word: word for word in (*HEADING_WORDS, *UNITS) if " " in word})
_WORD = re.compile(rf"\b(?:{_PHRASES})\b|\d(?:st|nd|rd|th)\b|10th|[^\W\d]+|\d+|\"")
_BRACKETS = re.compile(r"[(\[].*")
_TORPEDOES_BORE = re.compile(r"\b\d{2,3}(?:[.,]\d)?[ -]?(?:\"|in\b|inch\b|[cm]m\b)")


class Heading(NamedTuple):
    """Of two for one field, the higher `standing` is read. `battery` counts from 0."""

    field: str
    unit: str | None = None
    battery: int | None = None
    standing: int = 0


@lru_cache(maxsize=4_096)
def read_heading(text: str) -> Heading | None:
    if len(text) > LONGEST_HEADING:
        return None
    words = words_of(text)
    if all_known(words):
        return _read_heading(words)
    bare, bores = _TORPEDOES_BORE.subn("", fold_text(text))
    if bores and (tubes := read_heading(bare)) and tubes.field == "tubes":
        return tubes
    outside = words_of(_BRACKETS.sub("", text))
    units = [word for word in words[len(outside) :] if word in UNITS]
    heading = _read_heading(outside + units) if outside and all_known(outside) else None
    return heading and heading._replace(standing=heading.standing - 1)


def fields_in(titles: list[str]) -> set[str]:
    return {heading.field for heading in map(read_heading, titles) if heading}


def meant(text: str) -> str:
    """With slips of the pen put right, as in "Displacment" or "Secondry guns"."""
    if read_heading(text):
        return text

    def nearest(word: str) -> str:
        if len(word) <= 5 or all_known([word]):
            return word
        near = {known for slip in _less_a_letter(word) for known in _slips().get(slip, ())}
        return next(iter(difflib.get_close_matches(word, near, 1, 0.87)), word) if near else word

    return " ".join(map(nearest, words_of(text))) if len(text) <= LONGEST_HEADING else text


@cache
def _slips() -> dict[str, list[str]]:
    """Words one slip apart share an entry, so few of the known ones need be compared."""
    slips: dict[str, list[str]] = {}
    for word in HEADING_WORDS:
        for slip in _less_a_letter(word):
            slips.setdefault(slip, []).append(word)
    return slips


def _less_a_letter(word: str) -> list[str]:
    return [word[:place] + word[place + 1 :] for place in range(len(word) + 1)]


def words_of(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text).replace("#", " number ")
    plain = re.sub(r"'s\b", "", fold_text(spaced)).strip()
    if plain.startswith('"'):
        plain = plain.strip('"') or plain
    return _WORD.findall(re.sub(r'[^\w"]+|_', " ", plain))


def all_known(words: list[str]) -> bool:
    return all(word in HEADING_WORDS or word in UNITS for word in words)


def _read_heading(words: list[str]) -> Heading | None:
    meanings = {meaning for word in words for meaning in HEADING_WORDS.get(word, ())}
    units = [UNITS[word] for word in words if word in UNITS]
    battery = next((number for number, rank in enumerate(RANKS) if rank in meanings), None)
    standing = ("preferred" in meanings) + SECOND_BEST * ("second_best" in meanings)
    found = _particular(meanings, bool(units), battery) or _gunnery(meanings, battery)
    found = found or _read_name_heading(meanings)
    if not found or not found.field:
        return None
    # The last unit, since the first may be the "in" of "Belt in mm".
    unit = units[-1] if units and found.field in UNITS_OF else None
    if unit and unit not in UNITS_OF[found.field]:
        return None
    if found.field not in (*GUN_FIELDS, "turrets"):
        battery = None
    return Heading(found.field, unit, battery, found.standing + standing)


def _particular(meanings: set[str], has_unit: bool, battery: int | None) -> Heading | None:
    """A field of "" is something that the game has no use for, such as the torpedoes' bore."""
    plain = meanings & PLAIN_FIELDS
    if "side" in meanings and (has_unit or "armour" in meanings):
        plain.add("belt")
    if meanings & {"aa", "tubes", "torpedoes"}:
        if plain - {"deck"} or meanings & {"bore", "armour", "layout"}:
            return Heading("")
        tubes = Heading("tubes", standing=0 if "tubes" in meanings else -3)
        return Heading("aa") if "aa" in meanings else tubes
    if plain:
        alone = len(plain) == 1 and not battery and not meanings & {"guns", "bore", "turret"}
        return Heading(plain.pop() if alone else "")
    turret = meanings & {"turret", "turrets"}
    if "armour" in meanings and not turret and "guns" not in meanings:
        return Heading("" if battery else "armour")
    counted = meanings & {"layout", "number", "per", "bore"}
    if "armour" in meanings or (turret and not counted and (has_unit or "turret" in meanings)):
        return Heading("" if battery else "turret")
    return None


def _gunnery(meanings: set[str], battery: int | None) -> Heading | None:
    """The fields "turrets" and "quantity" are unclear until the other columns are seen."""
    mounted = meanings & {"turret", "turrets", "layout"}
    if mounted and "per" in meanings:
        return Heading("per")
    if mounted and "bore" not in meanings:
        return Heading("layout" if battery or meanings & {"layout", "number"} else "turrets")
    if "bore" in meanings and "ship" not in meanings:
        return Heading("guns" if "number" in meanings else "bore")
    if "guns" in meanings or (battery is not None and not meanings & {"name", "ship", "class"}):
        return Heading("number" if "number" in meanings else "guns")
    return Heading("quantity") if meanings - {"filler"} == {"number"} else None


def _read_name_heading(meanings: set[str]) -> Heading | None:
    if meanings & {"number", "bore", "side"}:
        return None
    if "sisters" in meanings:
        return Heading("sisters")
    if "class" in meanings:
        return Heading("name", standing=-1 if "ship" in meanings and "name" in meanings else -2)
    if meanings & {"name", "ship"}:
        return Heading("name", standing=len(meanings & {"name"}))
    return None
