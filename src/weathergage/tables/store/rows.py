"""An entry as a row of the log, and back."""

import json
from collections.abc import Sequence
from typing import Any, NoReturn

import msgspec

from weathergage.game import Event
from weathergage.tables.errors import DamagedGame, Unstorable
from weathergage.tables.table import Entry


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


ENCODER = json.JSONEncoder(separators=(",", ":"), allow_nan=False, check_circular=False)
DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


def encode_events(events: Sequence[Event]) -> str:
    """In ASCII, so that its length is its size. Refuses whatever could not be sent out again."""
    try:
        quickly = msgspec.json.encode(events)
        if quickly.isascii() and b"null" not in quickly:  # Which is what it makes of NaN.
            return quickly.decode()
        text = ENCODER.encode(events)
        if "\\ud" in text:  # Half of a surrogate pair is JSON, but it is not Unicode.
            json.dumps(events, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        raise Unstorable from None
    return text


def decode_entry(game_id: str, expected: int, row: Sequence[Any]) -> Entry:
    """SQLite lets any column hold anything, so nothing in the row is taken on trust."""
    version, at, text, key, fingerprint = row
    if version != expected:
        raise DamagedGame(game_id, expected, "the entry is missing")
    try:
        events = DECODER.decode(text)
    except (ValueError, TypeError, RecursionError):
        events = None
    if not (isinstance(events, list) and isinstance(at, float)):
        raise DamagedGame(game_id, version, "the entry is unreadable")
    return Entry(game_id, version, at, events, key, fingerprint, len(text))
