"""What one heading says that its column holds. The `fields` of grammar.toml decide."""

import difflib
import re
from functools import lru_cache
from typing import NamedTuple

from weathergage.paperwork.lists.tokens import Token, flatten, meanings_of, tokenize
from weathergage.paperwork.lists.words import GRAMMAR, UNDERSTOOD, VOCABULARY, WORDS, look_up

LONGEST_HEADING = 100
MOST_BATTERIES = 10
PLATES = ("belt", "deck", "turret")
# Which of two columns names the ship, her side or her captain.
AS_A_NAME = {"name": 2, "ship": 1, "class": -4, "side": 2, "team": 2, "player": 1}
POSTING_FIELDS = ("side", "captain")
GUN_FIELDS = ("guns", "number", "bore", "layout", "per")
UNITS_OF = {name: units for names, units in GRAMMAR["units"].items() for name in names.split()}
KNOWN = {*VOCABULARY["headings"], "unit", "rank", "calibre", "either"}
FIELDS = [
    (
        field,
        [{*need.split("|")} for need in needs.split()],
        {*re.split("[ |]", f"{needs} {may}"), *UNDERSTOOD["any_heading"]},
    )
    for field, needs, may in GRAMMAR["fields"]
]
LONG_WORDS = {key: {*key} for key, word in WORDS.items() if len(key) > 4 and word.meanings & KNOWN}


class Heading(NamedTuple):
    """Of two for one field, the higher `standing` is read. `battery` counts from 0."""

    field: str
    unit: str | None = None
    battery: int | None = None
    standing: int = 0
    words: tuple[Token, ...] = ()
    left_out: tuple[Token, ...] = ()


def standing_of(meanings: set[str] | frozenset[str], field: str) -> int:
    """The game wants the top speed and the overall length, but not the greatest tonnage."""
    greatest = -4 if field == "tons" else 2
    worth = {"standard": 2, "greatest": greatest, "normal": -2, "second_best": -4}
    return max((worth[meaning] for meaning in worth.keys() & meanings), default=0)


@lru_cache(maxsize=4_096)
def read_heading(title: str) -> Heading | None:
    """Unknown words are left out only from brackets, and are kept to be reported."""
    tokens = _tokenize_heading(title)
    unknown = [word for word in flatten(tokens) if not word.meanings & KNOWN]
    bracketed = [word for token in tokens for word in flatten(token.inside) if not word.unit]
    if not {*unknown}.isdisjoint(tokens):
        return None
    for left_out in (unknown, bracketed) if unknown else ([],):
        if heading := _match_field([word for word in flatten(tokens) if word not in left_out]):
            standing = heading.standing - bool(left_out)
            return heading._replace(standing=standing, left_out=tuple(left_out))
    return None


def unit_in(title: str, field: str) -> str | None:
    """For a column whose owner has said what it holds, but not in which unit."""
    units = [
        w.unit for w in flatten(_tokenize_heading(title)) if w.kind != "size" and w.text != "in"
    ]
    return next((unit for unit in units if unit in UNITS_OF.get(field, ())), None)


def fields_in(titles: list[str]) -> set[str]:
    return {heading.field for heading in map(read_heading, titles) if heading}


def is_all_known(title: str) -> bool:
    return {bool(word.meanings & KNOWN) for word in flatten(_tokenize_heading(title))} == {True}


@lru_cache(maxsize=4_096)
def correct_slips(title: str) -> str:
    """As in "Displacment" or "Secondry guns"."""

    def nearest(word: re.Match[str]) -> str:
        slip, letters = word[0].lower(), {*word[0].lower()}
        alike = (k for k, own in LONG_WORDS.items() if k[0] == slip[0] and len(letters ^ own) < 3)
        close = not look_up(slip).meanings and difflib.get_close_matches(slip, alike, 1, 0.87)
        return close[0] if close else word[0]

    return title if read_heading(title) else re.sub(r"[^\W\d_]{6,}", nearest, title[:200])


def _tokenize_heading(title: str) -> list[Token]:
    whole = re.sub(r"(?<=[a-z])-\s+(?=[a-z])", "", title[: LONGEST_HEADING + 1])  # Displace- ment
    gaps = r"(?<=[a-z]{2})(?=[A-Z][a-z])|[_\s]|(?<=\d)(?:st|nd|rd|th)\b|(?<=\w)['’](?=\w)"
    plain = re.sub(r'^["“](.+?)["”]*$', r"\1", re.sub(gaps, " ", whole))
    tokens = tokenize(re.sub("[#№]", " number ", plain), "plain")
    return [*map(_as_word, tokens)] if len(title) <= LONGEST_HEADING else []


def _as_word(token: Token) -> Token:
    """In a heading, a small number is a battery's, and a size is that of the guns below it."""
    meanings = set(token.meanings)
    if token.kind == "size" and token.unit in (*UNITS_OF["guns"], "pdr"):
        meanings = {"calibre"}
    elif token.kind == "number" and token.number in range(1, MOST_BATTERIES + 1):
        meanings = {"rank", f"rank{token.number:g}"}
    elif token.kind in ("slash", "stop") and token.text not in ",;":
        meanings = {"either"}
    elif token.kind in ("aside", "stop", "times", "dash", "colon") or "hedge" in meanings:
        meanings = {"filler"}
    return token._replace(meanings=frozenset(meanings), inside=(*map(_as_word, token.inside),))


def _match_field(words: list[Token]) -> Heading | None:
    meanings = meanings_of(words)
    fitting = (
        field
        for field, needs, allowed in FIELDS
        if all(need & meanings for need in needs) and all(w.meanings & allowed for w in words)
    )
    field = next(fitting, None)
    # The "in" of "Belt in mm" is no unit.
    pairs = zip(words, [*words[1:], Token("stop", "")], strict=False)
    units = (w.unit for w, then in pairs if w.kind != "size" and not (w.text == "in" and then.unit))
    written = [*filter(None, units)] if field in UNITS_OF else []
    unit = next(iter(written[::-1] if field == "tons" else written), None)  # "Tons (thousands)".
    if not field or (unit and unit not in UNITS_OF[field]):
        return None
    ranks = [int(word.number) - 1 for word in words if "rank" in word.meanings]
    battery = min(ranks) if ranks and field in (*GUN_FIELDS, "turrets") else None
    naming = sum(worth for meaning, worth in AS_A_NAME.items() if meaning in meanings)
    standing = naming if field in ("name", *POSTING_FIELDS) else standing_of(meanings, field)
    return Heading(field, unit, battery, standing, tuple(w for w in words if w.kind != "aside"))
