"""Text as the tokens of grammar.toml, and its rules over them. Only footnote marks are dropped."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from string import ascii_letters
from typing import Literal, NamedTuple

from weathergage.messages import LONGEST_QUOTE, Text, quote
from weathergage.paperwork.lists.words import GRAMMAR, WORDS, any_of, fold_text, look_up
from weathergage.pratt.arithmetic import drop_noise

ROUNDING = 0.05  # 15 cm is given as 6", and half an inch as 13 mm.
WORTH = {unit: float(Fraction(worth)) for unit, worth in GRAMMAR["worth"].items()}
KINDS = "number size mount word noun aside times dash slash colon stop"
LETTERS = dict(zip(KINDS.split(), ascii_letters, strict=False))
KIND_BY_MEANING = {
    "numeral": "number",
    "mount": "mount",
    "to": "dash",
    "of": "times",
    "and": "stop",
}
KIND_BY_MEANING |= dict.fromkeys(("tubes", "torpedoes", "planes", "mines", "unused"), "noun")
ONLY_IN = {"GROUPED": "thousands", "DESIGNATION": "armament", "BARREL": "armament"}

Lexer = Literal["plain", "thousands", "armament"]


class Token(NamedTuple):
    kind: str
    text: str
    meanings: frozenset[str] = frozenset()
    number: float = 0
    unit: str | None = None
    inside: tuple["Token", ...] = ()

    @property
    def value(self) -> float:
        return drop_noise(self.number * WORTH.get(self.unit or "", 1))

    def restated_as(self, other: "Token", units: list[str]) -> "Token | None":
        """This figure, in whichever unit makes `other` a conversion of it."""
        choices = (self._replace(unit=unit) for unit in ([self.unit] if self.unit else units))
        near = (each for each in choices if abs(each.value - other.value) <= ROUNDING * other.value)
        return next(near, None) if other.unit in units else None


@lru_cache(maxsize=256)  # Most cells of a list are like many others.
def tokenize(text: str, lexer: Lexer) -> list[Token]:
    lines = re.sub(r"(?m)^ *[-–*•·] +(?=.)|\n(?=\s*\()", " ", text)  # Bullets, and wrapped asides.
    plain = fold_text(lines.replace("\n", "; ").replace('\\"', '"'))
    times = r"(?<=[\d\" ])[х*](?= ?\d)|(?<=\d)x(?=[a-z])"  # The first х is a Cyrillic letter.
    return [*_scan(re.sub(times, "x ", plain), _compile(lexer))]


def _scan(text: str, pattern: re.Pattern[str]) -> Iterator[Token]:
    for found in pattern.finditer(text):
        kind = found.lastgroup or ""
        if found["number"]:
            yield _read_number(found)
        elif kind == "arc":
            yield Token("mount", found[0], frozenset({kind}), int(found[0][0]))
        elif kind == "aside":
            yield Token(kind, found[0], inside=tuple(_scan(found["inside"], pattern)))
        elif kind in ("word", "marked"):
            word = look_up(found[kind])
            kinds = (kind for meaning, kind in KIND_BY_MEANING.items() if meaning in word.meanings)
            yield Token(next(kinds, "word"), found[0], *word)
        elif kind != "footnote":
            yield Token(kind if kind in LETTERS else "word", found[0], frozenset({kind}))


def _read_number(found: re.Match[str]) -> Token:
    digits = found["number"].replace(found["mark"], "") if found["grouped"] else found["number"]
    parts = re.split("(?<!e)[ +-]", re.sub("[,·]", ".", digits))
    number = sum(float(Fraction(part) if "/" in part else part) for part in parts)
    unit = found["unit"] and look_up(found["unit"]).unit
    if unit == "pdr" and digits in GRAMMAR["inches_by_pounds"]:
        number, unit = GRAMMAR["inches_by_pounds"][digits], "in"
    return Token(
        "size" if unit or found["barrel"] else "number", found[0], frozenset(), number, unit
    )


@cache
def _compile(lexer: Lexer) -> re.Pattern[str]:
    unwanted = (name for name, only_in in ONLY_IN.items() if only_in != lexer)
    parts = GRAMMAR["tokens"] | dict.fromkeys(unwanted, "(?!)")
    parts["PHRASES"] = any_of([key for key in WORDS if " " in key])
    parts["UNITS"] = any_of([key for key, word in WORDS.items() if word.unit])
    parts["MARKS"] = any_of([key for key, word in WORDS.items() if "mark" in word.meanings])
    return re.compile(_expand(parts["ANY"], parts))


def _expand(pattern: str, parts: dict[str, str]) -> str:
    one_line = re.sub(r"(^|\n) {4,}", "", pattern)
    return re.sub("<([A-Z_]+)>", lambda name: f"(?:{_expand(parts[name[1]], parts)})", one_line)


def _compile_rule(written: str) -> re.Pattern[str]:
    expanded = _expand(written, GRAMMAR["rules"])
    return re.compile(re.sub("[a-z]+", lambda w: LETTERS.get(w[0], w[0]), expanded), re.VERBOSE)


def spell(tokens: Iterable[Token]) -> str:
    """What a rule is matched against: a letter for each token, so that places in both agree."""
    return "".join(LETTERS[token.kind] for token in tokens)


def captured(found: re.Match[str], tokens: list[Token]) -> dict[str, Token]:
    return {name: tokens[found.start(name)] for name, text in found.groupdict().items() if text}


def flatten(tokens: Iterable[Token]) -> list[Token]:
    return [each for token in tokens for each in (token, *flatten(token.inside))]


def meanings_of(tokens: Iterable[Token]) -> set[str]:
    return {meaning for token in tokens for meaning in token.meanings}


def as_written(tokens: Iterable[Token], text: str) -> Text:
    """Quoted, with the capitals and accents that they have in `text`."""
    words = " ".join(token.text for token in tokens)[: 2 * LONGEST_QUOTE]
    return quote(
        re.sub(r"[^\W\d]+", lambda word: _find_spellings(text).get(word[0], word[0]), words)
    )


@lru_cache(maxsize=1)
def _find_spellings(text: str) -> dict[str, str]:
    return {fold_text(word): word for word in re.findall(r"[^\W\d]+", text)}


HEADS = [_compile_rule(head) for head in GRAMMAR["rules"]["heads"]]
RULES = {
    k: _compile_rule(rule) for k, rule in GRAMMAR["rules"].items() if k.islower() and k != "heads"
}
