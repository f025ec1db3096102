"""The words of ship lists, and one spelling for all the ways in which they are typed."""

import re
import tomllib
import unicodedata
from importlib.resources import files

_BEFORE_UNPACKING = str.maketrans(
    dict.fromkeys("“”„″〃", '"')
    | dict.fromkeys("‘’′´`", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("×✕✖⨯", "x")
    | dict.fromkeys("¹²³⁴⁵⁶⁷⁸⁹⁰†‡", "*")  # Footnote marks, which would otherwise become digits.
    | dict.fromkeys("\u200b\ufeff\u00ad\0", "")
    | {fraction: f" {fraction}" for fraction in "¼½¾⅓⅔⅛⅜⅝⅞"}
    | {"œ": "oe", "ł": "l", "№": "#"}
)
_A_FIGURE = re.compile(r"[-~'=\"]*\.?\d(?!(?:st|nd|rd|th)\b)")


def fold_text(text: str) -> str:
    """Lower case, with no accents, plain punctuation and single spaces: 2¼″ is `2 1/4"`."""
    text = text.casefold()
    if not text.isascii():
        unpacked = unicodedata.normalize("NFKD", text.translate(_BEFORE_UNPACKING))
        text = "".join(letter for letter in unpacked if not unicodedata.combining(letter))
    return " ".join(text.replace("⁄", "/").replace("''", '"').split())


def is_a_figure(cell: str) -> bool:
    return bool(_A_FIGURE.match(fold_text(cell[:20])))


def any_of(words: dict[str, str]) -> str:
    """A pattern for these words, which tries the longest first."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


def _section(name: str) -> list[tuple[str, str]]:
    """Each word, with its meaning."""
    return [
        (fold_text(word), meaning)
        for meaning, listed in _VOCABULARY[name].items()
        for word in listed.split(",")
    ]


_VOCABULARY = tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))

UNITS = dict(_section("units"))
MOUNTS = dict(_section("mounts"))
HEADING_WORDS: dict[str, set[str]] = {}
for _word, _meaning in _section("headings"):
    HEADING_WORDS.setdefault(_word, set()).add(_meaning)
_CELL_WORDS = dict(_section("cells")) | {"": "nothing"}


def stands_for(cell: str) -> str | None:
    """Whether a cell means "nothing", "unknown", "ditto" or "total"."""
    return _CELL_WORDS.get(fold_text(cell).rstrip(".:"))
