"""What every reader of ships, battles and orders needs."""

import json
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from weathergage.game import Malformed
from weathergage.messages import Text, t
from weathergage.pratt.geometry import on_compass
from weathergage.shapes import parse_json


def _as_int_if_whole(value: object) -> object:
    """JSON has one kind of number, so 24.0 knots is 24 knots."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


Whole = Annotated[int, BeforeValidator(_as_int_if_whole)]
Bearing = Annotated[float, AfterValidator(on_compass)]


def read_text(raw: bytes, what: Text) -> str:
    """Decode a file as editors and shells save it: UTF-8 or UTF-16, with or without a BOM."""
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        raise Malformed(
            "not-unicode",
            t(
                "Cannot read {what}: byte {byte} is not Unicode text. Save it as UTF-8.",
                what=what,
                byte=error.start,
            ),
        ) from None


def read_json(raw: bytes, what: Text) -> Any:
    return parse_json(read_text(raw, what), what)
