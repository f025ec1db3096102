"""One game's envelopes as JSON. What seats or versions share is built and encoded once."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self, TypeAlias

import msgspec

from weathergage.game import Json, Seat
from weathergage.reuse import Parts, Runs, reusable
from weathergage.tables.table import Table

SMALLEST_WORTH_REUSING = 30_000  # A game's weight. Under it, remembering costs more than building.
SHORTEST_WORTH_EXTENDING = 16
VERSIONS_UNCLEARED = 32
NOT_ASCII = re.compile(r"[^\0-\x7f]+")


class Encoded(NamedTuple):
    """An envelope's JSON, in pieces that other envelopes may share."""

    head: str
    """An object, with all the keys that are not kept apart."""
    seats: str = ""
    view: Mapping[str, str] | None = None
    """A `"key":value` for each key."""

    @property
    def size(self) -> int:
        return len(self.head) + len(self.seats) + sum(map(len, (self.view or {}).values()))

    def join(self) -> str:
        if self.view is None:
            return self.head
        return f'{self.head[:-1]},{self.seats},"view":{{{",".join(self.view.values())}}}}}'

    def since(self, earlier: Self) -> Self:
        """Without the keys of the view that are as they were, which `unchanged` names."""
        if not (self.view and earlier.view):
            return self
        changed = {key: now for key, now in self.view.items() if now != earlier.view.get(key)}
        unchanged = _to_json([key for key in self.view if key not in changed])
        return self._replace(head=f'{self.head[:-1]},"unchanged":{unchanged}}}', view=changed)


BySeat: TypeAlias = dict[Seat | None, Encoded]


class Encoder:
    """One game's, which remembers the parts of its latest envelopes."""

    def __init__(self) -> None:
        self._parts = Parts()
        self._cleared_at = -1
        self._recent: object = None
        self._lists: dict[int, tuple[list[object], bytes]] = {}

    def encode(self, table: Table, seats: Iterable[Seat | None]) -> BySeat:
        """A seat that is no longer in the game is left out."""
        seats = [seat for seat in seats if seat is None or seat in table.match.seats]
        if table.weight < SMALLEST_WORTH_REUSING:
            return {seat: self._encode_whole(table, seat) for seat in seats}
        # A captain's order outdates so few parts that looking for them is not worth while.
        has_moved_on = table.match.recent is not self._recent
        if seats and table.version > self._cleared_at + (0 if has_moved_on else VERSIONS_UNCLEARED):
            self._parts.drop_unused()
            self._cleared_at, self._recent = table.version, table.match.recent
        return {seat: self._parts.lend_to(_encode_in_pieces, table, seat) for seat in seats}

    def _encode_whole(self, table: Table, seat: Seat | None) -> Encoded:
        envelope = table.envelope(seat)
        view = envelope["view"]
        for key, value in view.items():
            if type(value) is list and len(value) >= SHORTEST_WORTH_EXTENDING:
                view[key] = self._extend(value)
        return Encoded(msgspec.json.encode(envelope).decode())

    def _extend(self, items: list[object]) -> msgspec.Raw:
        """A list of shots only grows, so only its newest need encoding."""
        known, text = self._lists.get(id(items[0]), ([], b""))
        if not known or items[: len(known)] != known:
            text = msgspec.json.encode(items)
        elif newest := items[len(known) :]:
            text = b"%b,%b" % (text[:-1], msgspec.json.encode(newest)[1:])
        self._lists[id(items[0])] = items, text
        return msgspec.Raw(text)


def _encode_in_pieces(table: Table, seat: Seat | None) -> Encoded:
    head: Json = dict(table.envelope(seat))
    seats, view = head.pop("seats"), head.pop("view")
    members = _encode_view(" ".join(view), *view.values())
    return Encoded(_to_json(head), _encode_key("seats", seats), members)


@reusable
def _encode_view(keys: str, *values: object) -> dict[str, str]:
    """One look is enough where nothing in it has changed, as after another captain's order."""
    return {key: _encode_key(key, value) for key, value in zip(keys.split(), values, strict=True)}


@reusable
def _encode_key(key: str, value: object) -> str:
    if isinstance(value, Runs):
        return f"{_to_json(key)}:[{','.join(map(_encode_run, filter(None, value.runs)))}]"
    return _to_json({key: value})[1:-1]


@reusable
def _encode_run(run: object) -> str:
    return _to_json(run)[1:-1]


def _to_json(value: object) -> str:
    """In ASCII: one accent makes the whole envelope many times slower to copy to a socket."""
    text = msgspec.json.encode(value).decode()
    return text if text.isascii() else NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], text)
