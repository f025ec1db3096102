"""A tournament's record as a file: saving it, and reading what it takes to play it again."""

import json
from pathlib import Path
from typing import Any, Literal, TypeAlias, get_args

from pydantic import BaseModel, Field

from weathergage.arena.bots import LEVELS
from weathergage.arena.plan import Setup
from weathergage.arena.transcript import Blame, restore
from weathergage.game import CommandError, Json, Side
from weathergage.match import RECORD_FORMAT
from weathergage.messages import quote
from weathergage.shapes import parse

LARGEST_RECORD = 500_000_000  # Bytes: as much as the replay page opens.
Colour: TypeAlias = Literal["blue", "red"]
SIDES: tuple[Side, ...] = get_args(Colour)


class Occupant(BaseModel):
    side: Colour
    name: str


class Ending(BaseModel):
    winner: Colour | None
    reason: str


class RecordedExchange(BaseModel):
    turn: int
    side: Colour
    envelope: Json
    answer: Any
    fault: Blame | None = None


class Record(BaseModel):
    """Keys that it does not need are passed over, since later releases may add some."""

    id: str
    game: Literal["battleships", "pratt"]
    seats: list[Occupant]
    outcome: Ending
    setup: Setup
    exchanges: list[RecordedExchange] = Field(min_length=1, fail_fast=True)

    @property
    def names(self) -> dict[Side, str]:
        return {seat.side: seat.name for seat in self.seats}


def save_record(record: Json, file: Path) -> None:
    file.write_text(json.dumps(record, separators=(",", ":")), encoding="utf-8")


def read_record(data: object, what: str) -> Record:
    """With its envelopes whole. `what` is the file's name."""
    if not isinstance(data, dict) or not {"format", "game", "history"} <= data.keys():
        raise CommandError(
            f"{what} is not the record of a game. "
            "Give a file that `weathergage arena --records` saved, such as game-0001.json."
        )
    if data["format"] != RECORD_FORMAT:
        raise CommandError(
            f"{what} is a record of format {quote(data['format'])}, "
            f"and this Weathergage reads format {RECORD_FORMAT}."
        )
    if not {"setup", "exchanges"} & data.keys():
        raise CommandError(
            f"{what} has no envelopes or dice: it is from a server, a learning environment or an "
            "earlier release's arena. You can still watch it at /replay. To get one that has "
            "them, run `weathergage arena` with --records and a new folder."
        )
    record = parse(Record, data, what)
    if record.names.keys() != set(SIDES):
        raise CommandError(f"Cannot read {what}: its seats should be on both sides.")
    # Any other word in a bot's place would be run as a command.
    if strangers := [level for level in record.setup.levels.values() if level not in LEVELS]:
        raise CommandError(f"Cannot read {what}: {quote(strangers[0])} is not a built-in bot.")
    try:
        envelopes = list(restore(exchange.envelope for exchange in record.exchanges))
    except (KeyError, TypeError):
        raise CommandError(f"Cannot read {what}: part of an envelope is missing.") from None
    for exchange, envelope in zip(record.exchanges, envelopes, strict=True):
        exchange.envelope = envelope
    return record
