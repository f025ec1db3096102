"""Writing a game's record from its log, in little memory however long it is. All of it blocks."""

import gzip
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from io import BytesIO
from itertools import chain, zip_longest
from typing import NamedTuple, Self

import msgspec
from sqlalchemy import URL

from weathergage.game import Event, GameRecord
from weathergage.match import Match
from weathergage.pratt import game as pratt
from weathergage.pratt import history as battle_history
from weathergage.pratt.tally import game as tally
from weathergage.pratt.tally import history as tally_history
from weathergage.registry import GAMES
from weathergage.tables.errors import DamagedGame, NoSuchGame
from weathergage.tables.loading import played_events
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log

GAP = b"\0"  # No JSON has this in it.
PIECE = 256 * 1024
LEVEL = 3  # Of 9.
WRITTEN_PIECEMEAL: Mapping[str, Callable[..., object]] = {
    pratt.NAME: battle_history.history,
    tally.NAME: tally_history.history,
}


class Wanted(NamedTuple):
    """The version that may be disclosed, and all of its record but the history."""

    version: int
    head: GameRecord

    @classmethod
    def of(cls, match: Match) -> Self:
        return cls(match.version, match.record_with({}))


class Packed:
    """Some JSON, as gzip members that follow one another."""

    def __init__(self, members: bytes) -> None:
        self.members = members


def write_record(log: Log, wanted: Wanted) -> bytes:
    """As gzip."""
    game, events = wanted.head["game"], _read_events(log, wanted.head["id"], wanted.version)
    history = (
        WRITTEN_PIECEMEAL[game](events, _pack)
        if game in WRITTEN_PIECEMEAL
        else GAMES[game].history(list(events))
    )
    # Its members follow one another, and a browser would read only the first.
    with gzip.open(whole := BytesIO(), "wb", LEVEL) as file:
        for piece in unpack(_pack({**wanted.head, "history": history}).members):
            file.write(piece)
    return whole.getvalue()


def fetch_record(url: URL, wanted: Wanted) -> bytes:
    """The same in a worker, which reads the log itself so that the server need not hold it."""
    with closing(Database(url, read_only=True)) as database:
        return write_record(Log(database, "worker"), wanted)


def unpack(record: bytes) -> Iterator[bytes]:
    with gzip.open(BytesIO(record)) as text:
        while piece := text.read(PIECE):
            yield piece


def _read_events(log: Log, game_id: str, version: int) -> Iterator[Event]:
    entry = None
    for entry in log.stream(game_id):
        yield from played_events([entry])
        if entry.version == version:
            return
    if not entry:
        raise NoSuchGame  # It has been pruned.
    raise DamagedGame(game_id, entry.version + 1, "the entry is missing")


def _pack(value: object) -> Packed:
    """Whatever in it is packed already is not unpacked."""
    within: list[bytes] = []

    def leave_gap(packed: Packed) -> msgspec.Raw:
        within.append(packed.members)
        return msgspec.Raw(GAP)

    text = msgspec.json.encode(value, enc_hook=leave_gap)
    between = [gzip.compress(each, 1) for each in text.split(GAP)]
    return Packed(b"".join(chain.from_iterable(zip_longest(between, within, fillvalue=b""))))
