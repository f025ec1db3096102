"""The rule book: every number in the rules, and a club's changes to them."""

import json
import re
import sys
import tomllib
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from weathergage.game import Json, Malformed
from weathergage.messages import Message, Text, quote, t, tn
from weathergage.pratt.arithmetic import tidy
from weathergage.pratt.number_types import Whole
from weathergage.shapes import Shape, parse
from weathergage.text_files import decode
from weathergage.validation import BadValue

DATA = files("weathergage.pratt") / "data"
HALL = "hall"
ALL = "all"
HEAVIER = "heavier"
OPTIONAL = ("tape", "merchants", "smoke", "collisions")
MILLIMETRES_TO_THE_INCH = 25.4
LARGEST_FILE = 1_000_000
DECIMAL = r"[0-9]{1,7}(?:\.[0-9]{1,6})?"
BARE_CALIBRE = re.compile(
    r"^[ \t]*(?:\[?guns\.)?([0-9]{1,3}\.[0-9]{1,6})[ \t]*[=.\]]", re.MULTILINE
)
"""TOML takes the point in a bare 13.5 to mean a table within a table."""


def _read_length(length: object) -> object:
    if not isinstance(length, str):
        return length
    if metric := re.fullmatch(rf"({DECIMAL}) ?mm", length):
        return float(metric[1]) / MILLIMETRES_TO_THE_INCH
    raise BadValue(
        "not-a-length", t('{field} should be a number of inches, or such as "14 mm", not {found}')
    )


def _check_share(share: object) -> str:
    text = str(share)
    if text == ALL or (
        re.fullmatch(rf"{DECIMAL}|\d{{1,4}}/[1-9]\d{{0,3}}", text) and Fraction(text) <= 1
    ):
        return text
    raise BadValue(
        "not-a-share",
        t('{field} should be "all" or a share from 0 to 1, such as "1/3", not {found}'),
    )


def _as_row_name(key: str) -> str:
    """One spelling for each number, so that a club's "15.0" changes the row "15"."""
    return str(tidy(float(key))) if re.fullmatch(DECIMAL, key) else key


def _read_calibre(key: str) -> str:
    if not re.fullmatch(DECIMAL, key) or not 0.1 <= float(key) <= 100:
        raise BadValue(
            "not-a-calibre", t('{field} should be a calibre from 0.1 to 100 inches, such as "13.5"')
        )
    return key


def _read_tonnage(key: str) -> str:
    if key != HEAVIER and not re.fullmatch(DECIMAL, key):
        raise BadValue("not-a-tonnage", t('{field} should be a number of tons, or "heavier"'))
    return key


Unit: TypeAlias = Literal["in", "cm"]
Inches = Annotated[float, BeforeValidator(_read_length), Field(ge=0, le=10_000)]
Share = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=0, le=1_000)]
Shares = Annotated[
    list[Annotated[str, BeforeValidator(_check_share)]], Field(min_length=1, max_length=20)
]


class Scale(Shape):
    model: Whole = Field(ge=50, le=100_000)
    knot: Inches = Field(gt=0)
    range_factor: float = Field(ge=0.01, le=100)


class Tape(Shape):
    unit: Unit


class HullRules(Shape):
    full_beam: float = Field(ge=0, le=0.99)
    length_base: float = Field(ge=1, le=100)
    length_per_knot: float = Field(ge=0, le=10)
    beam_share: float = Field(ge=0.01, le=1)


class PointsRules(Shape):
    gun: Weight
    tube: Weight
    armour: Weight
    plane: Weight
    mine: Weight
    knot: Weight
    base: Weight
    ton: Weight


class CardRules(Shape):
    single_mounts: bool
    damage_step: Whole = Field(ge=1, le=1_000)


class MovingRules(Shape):
    least_speed: Whole = Field(ge=0, le=100)
    greatest_turn: float = Field(gt=0, le=180)


class TorpedoRules(Shape):
    run: Inches = Field(gt=0)
    moves: Whole = Field(ge=1, le=100)


class ShootingRules(Shape):
    interval: Inches
    beyond: Inches


class ArmourRules(Shape):
    broadside: float = Field(ge=0, le=90)
    unpenetrated: Share
    reach: float = Field(ge=0.01, le=1_000)
    ratio: float = Field(ge=0.01, le=1_000)


class GunRow(Shape):
    damage: Whole = Field(ge=0, le=10_000_000)
    range: Inches


class LookoutRules(Shape):
    first_error: Share
    memory: Share
    fresh_error: Share
    across: Share
    heading_step: Whole = Field(ge=1, le=90)


class EndingRules(Shape):
    quiet_turns: Whole = Field(ge=1, le=1_000)
    margin: Share


class MerchantRules(Shape):
    shell_damage: Weight


class SmokeRules(Shape):
    moves: Whole = Field(ge=0, le=1_000)
    spread: Inches
    clear_astern: Inches
    turns: Whole = Field(ge=1, le=20)


class CollisionRules(Shape):
    tons: Weight


class RuleBook(Shape):
    """Laid out as data/rules.toml is, which explains each figure.

    Stored books lack any key that is added, so it needs a default here that plays as they did.
    """

    scale: Scale
    tape: Tape = Tape(unit="in")
    hull: HullRules
    points: PointsRules
    cards: CardRules
    moving: MovingRules
    torpedoes: TorpedoRules
    shooting: ShootingRules
    armour: ArmourRules
    guns: dict[Annotated[str, AfterValidator(_read_calibre)], GunRow] = Field(max_length=200)
    torpedo_damage: dict[Annotated[str, AfterValidator(_read_tonnage)], Shares] = Field(
        max_length=50
    )
    lookouts: LookoutRules
    ending: EndingRules
    merchants: MerchantRules = MerchantRules(shell_damage=1)
    smoke: SmokeRules = SmokeRules(moves=0, spread=0, clear_astern=0, turns=1)
    collisions: CollisionRules = CollisionRules(tons=0)

    @field_validator("guns", "torpedo_damage")
    @classmethod
    def _rows_in_order(cls, table: Json) -> Json:
        return {key: table[key] for key in sorted(table, key=upper_limit)}


def upper_limit(row_name: str) -> float:
    """The calibre or tonnage that names a row of a table."""
    return float("inf" if row_name == HEAVIER else row_name)


def rule_book(overrides: object = None) -> RuleBook:
    """The standard book, `"hall"`, or the standard book with a club's overrides."""
    if overrides is None:
        return _load_standard()
    if overrides == HALL:
        overrides = data_file("hall.toml")
    if not isinstance(overrides, Mapping):
        raise Malformed(
            "not-a-rule-book",
            t(
                'The rules should be "hall" or an object of overrides, not {found}.',
                found=quote(overrides),
            ),
        )
    return parse(RuleBook, _merge(data_file("rules.toml"), overrides), t("the rule book"))


def stored_rule_book(book: Json) -> RuleBook:
    """The book that a game began with, alone: the standard one may have changed since."""
    return _read_stored(json.dumps(book))


@lru_cache(maxsize=16)
def _read_stored(book: str) -> RuleBook:
    """Most games have the same one, which takes more memory than a duel's ships do."""
    return parse(RuleBook, json.loads(book), t("the rule book"))


def sections_used(book: Json, **used: bool) -> Json:
    """A book without the optional rules that a game does not use: released bots refuse them."""
    return {name: each for name, each in book.items() if used.get(name, name not in OPTIONAL)}


def read_overrides(name_or_path: str) -> Json:
    """What `--rules` names, checked, as the JSON that a game's settings carry."""
    if name_or_path == HALL:
        return data_file("hall.toml")
    what = t("the rule book {file}", file=repr(name_or_path))
    try:
        raw = _read_start(name_or_path)
    except OSError as error:
        raise Malformed(
            "no-rule-book-file",
            t(
                'Cannot read {what}: {reason}. Give "hall" or a TOML file.',
                what=what,
                reason=str(error.strerror),
            ),
        ) from None
    return overrides_in(raw, what)


def overrides_in(raw: bytes, what: Text) -> Json:
    """A club's TOML file, checked."""
    if len(raw) > LARGEST_FILE:
        raise Malformed(
            "rule-book-too-large",
            tn(
                "Cannot read {what}: it is over {count} byte.",
                "Cannot read {what}: it is over {count} bytes.",
                LARGEST_FILE,
                what=what,
            ),
        )
    # Text pasted from a page or a mail brings spaces and line ends that TOML does not allow.
    text = "\n".join(decode(raw, what).text.replace("\N{NO-BREAK SPACE}", " ").splitlines())
    if bare := BARE_CALIBRE.search(text):
        raise Malformed(
            "bare-calibre",
            t(
                'Cannot read {what}: put the calibre {calibre} in quotes, as "{calibre}".',
                what=what,
                calibre=bare[1],
            ),
        )
    try:
        overrides = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        reason = _explain_toml(str(error), text.split("\n"))
        raise Malformed(
            "not-toml", t("Cannot read {what} as TOML: {reason}.", what=what, reason=reason)
        ) from None
    rule_book(overrides)
    return overrides


def _explain_toml(complaint: str, lines: list[str]) -> Message:
    """Before Python 3.14, tomllib tells where it stopped only in its English."""
    if place := re.search(r"\(at line (\d+), column \d+\)$", complaint):
        number = int(place[1])
    elif complaint.endswith("(at end of document)"):
        number = max(at for at, line in enumerate(lines, 1) if line.strip())
    else:
        return t("something in it is too long or too deeply nested")
    if complaint.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        reason = t("line {line}, {text}, gives something for the second time")
    else:
        reason = t("line {line}, {text}, is miswritten or unfinished")
    return reason.given(line=str(number), text=quote(lines[number - 1].strip()))


def list_data_files(folder: str) -> list[str]:
    """By their names, less the ending."""
    files = (file.name for file in (DATA / folder).iterdir())
    return sorted(file.removesuffix(".toml") for file in files if file.endswith(".toml"))


@cache
def data_file(name: str) -> Json:
    return tomllib.loads(DATA.joinpath(*name.split("/")).read_text(encoding="utf-8"))


def _read_start(path: str) -> bytes:
    """Enough of a file, or of standard input for `-`, to tell whether it is too large."""
    if path == "-":
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    with Path(path).open("rb") as file:
        return file.read(LARGEST_FILE + 1)


@cache
def _load_standard() -> RuleBook:
    return rule_book({})


def _merge(book: Mapping[str, Any], overrides: Mapping[str, Any]) -> Json:
    merged = dict(book)
    for written, value in overrides.items():
        key = _as_row_name(str(written))
        within = isinstance(value, Mapping) and isinstance(book.get(key), Mapping)
        merged[key] = _merge(book[key], value) if within else value
    return merged
