"""Reading JSON from outside into typed shapes, with messages that a player can act on."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any, TypeVar

import pydantic_core
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    GetCoreSchemaHandler,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema

from weathergage.game import Malformed
from weathergage.messages import Message, Text, quote, t
from weathergage.validation import BadValue, explain, refused_as

DIRECTION_OVERRIDES = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))
BEFORE_A_SLIP = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"|[^"/#`]++)*+(?:(?P<fence>```)|//|/\*|#)')
PARSERS_COMPLAINT = re.compile(r"(?P<cause>.*) at line (?P<line>\d+) column (?P<column>\d+)")
NUMBER_TOO_LARGE = t("a number in it is too large")
JSON_FAULTS = {
    "EOF": t("it stops before its end"),
    "trailing comma": t("there is one comma too many, before line {line}, column {column}"),
    "trailing characters": t("it goes on after its end, at line {line}, column {column}"),
    "expected `,`": t("a comma or a bracket is missing at line {line}, column {column}"),
    "key must be": t("a key needs double quotes at line {line}, column {column}"),
    "recursion limit": t("it is nested too deeply"),
    "number out of range": NUMBER_TOO_LARGE,
}

MOST_UNKNOWN_KEYS_NOTED = 100
LONGEST_PLAIN_LIST = 2_000
LONGEST_SHORT_LIST = 20
PLAIN_VALUES = frozenset({"str", "int", "float", "bool", "literal"})
DIGITS_AS_NOUGHTS = bytes.maketrans(b"123456789E", b"000000000e")
SIGNS_OF_A_LARGE_NUMBER = (b"0" * 200, b"0e000", b"0e+000")


def walk(data: object) -> Iterator[Any]:
    """Every value in some JSON, and each list or object before those in it."""
    unseen = [data]
    while unseen:
        yield (value := unseen.pop())
        if isinstance(value, dict):
            unseen += value.values()
        elif isinstance(value, list):
            unseen += value


def _bound_faults(schema: object) -> None:
    """A short list, or one of plain values, has a length. Any other stops at its first bad item."""
    for part in walk(schema):
        match part:
            case {"type": "list", "max_length": int(most)} if most <= LONGEST_SHORT_LIST:
                pass
            case {"type": "list", "items_schema": {"type": kind}} if kind in PLAIN_VALUES:
                part.setdefault("max_length", LONGEST_PLAIN_LIST)
            case {"type": "list", "items_schema": _} | {"type": "dict", "values_schema": _}:
                part["fail_fast"] = True


class Shape(BaseModel):
    """Input from outside. A misspelt key is refused, since ignoring it would lose an order.

    Pydantic would note every fault, and a megabyte can hold a million. A shape stops long before.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, strict=True)

    @model_validator(mode="before")
    @classmethod
    def _cut_unknown_keys_short(cls, data: Any) -> Any:
        if not isinstance(data, dict) or len(data) <= MOST_UNKNOWN_KEYS_NOTED:
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        unknown = islice((key for key in data if key not in known), MOST_UNKNOWN_KEYS_NOTED)
        return {key: data[key] for key in (*known, *unknown) if key in data}

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[BaseModel], handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        schema = handler(source)
        _bound_faults(handler.resolve_ref_schema(schema))
        return schema


def is_printable(character: str) -> bool:
    """Whether a character stays text: others can steer a terminal or reorder a line."""
    category = unicodedata.category(character)
    return category not in {"Cc", "Cs", "Zl", "Zp"} and character not in DIRECTION_OVERRIDES


def one_plain_line(text: str) -> str:
    if not all(map(is_printable, text)):
        raise BadValue(
            "not-one-line", t("{field} should be one line of text, with no control characters")
        )
    return text


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=60),
    AfterValidator(one_plain_line),
    refused_as(
        "bad-name", t("A name is one line of plain text, of 1 to 60 characters, not {found}.")
    ),
]
OptionalName = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=60),
    AfterValidator(one_plain_line),
    refused_as(
        "bad-optional-name",
        t("A name is one line of plain text, of up to 60 characters, not {found}."),
    ),
]

ShapeT = TypeVar("ShapeT", bound=BaseModel)


def parse(shape: type[ShapeT], data: object, what: Text) -> ShapeT:
    """Read `data` as a shape. `what` is what follows "Cannot read", such as "the settings"."""
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        raise explain(error.errors(), what) from None


def parse_json(text: str | bytes, what: Text) -> Any:
    """Read JSON, refusing NaN, numbers past any float, broken Unicode and bottomless nesting."""
    try:
        data = pydantic_core.from_json(text, allow_inf_nan=False)
    except (ValueError, TypeError) as error:
        raise _refuse_as_json(what, _find_common_slip(text) or _word_fault(str(error))) from None
    if _may_have_large_number(text) and any(map(_is_too_large, walk(data))):
        raise _refuse_as_json(what, NUMBER_TOO_LARGE)
    return data


def _refuse_as_json(what: Text, reason: Message) -> Malformed:
    return Malformed(
        "not-json", t("Cannot read {what} as JSON: {reason}.", what=what, reason=reason)
    )


def _word_fault(complaint: str) -> Message:
    """The parser complains only in English."""
    found = PARSERS_COMPLAINT.fullmatch(complaint)
    if not found:
        return t("it has a broken character")
    causes = (cause for start, cause in JSON_FAULTS.items() if found["cause"].startswith(start))
    cause = next(causes, t("there is a mistake at line {line}, column {column}"))
    return cause.given(line=quote(int(found["line"])), column=quote(max(1, int(found["column"]))))


def _may_have_large_number(json: str | bytes) -> bool:
    """Far quicker than looking at each value."""
    outline = (json.encode() if isinstance(json, str) else json).translate(DIGITS_AS_NOUGHTS)
    return any(map(outline.__contains__, SIGNS_OF_A_LARGE_NUMBER))


def _is_too_large(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) > sys.float_info.max


def _find_common_slip(json: str | bytes) -> Message | None:
    """What the parser would only call an unexpected value."""
    text = json if isinstance(json, str) else json.decode(errors="replace")
    if not text.strip():
        return t("it is empty")
    found = BEFORE_A_SLIP.match(text)
    if not found:
        return None
    line = quote(text.count("\n", 0, found.end()) + 1)
    if found["fence"]:
        return t("line {line} has a code fence (```). Delete the fences", line=line)
    return t("line {line} has a comment, which JSON does not allow. Delete it", line=line)
