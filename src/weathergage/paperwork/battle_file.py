"""Telling a battle file from a ship list, by what is in it."""

from typing import NamedTuple

from weathergage.game import Json, Refusal
from weathergage.messages import Message, Text
from weathergage.paperwork.lists.reading import WORKBOOKS
from weathergage.pratt.scenario import Scenario
from weathergage.pratt.ship import Ship
from weathergage.shapes import parse_json
from weathergage.text_files import decode


class BattleFile(NamedTuple):
    battle: Json
    notes: list[Message]


def battle_in(raw: bytes, what: Text) -> BattleFile | None:
    """None for any other file. If it is not JSON at all, the reader of lists will say why."""
    if raw.startswith(WORKBOOKS):
        return None
    try:
        text, notes = decode(raw, what)
        written = parse_json(text, what)
    except Refusal:
        return None
    if not isinstance(written, dict) or not _is_more_like_a_battle(written):
        return None
    return BattleFile(written, notes)


def _is_more_like_a_battle(written: Json) -> bool:
    """Than like one ship, so that either is told of its own faults."""
    as_battle, as_ship = (len(written.keys() & kind.model_fields) for kind in (Scenario, Ship))
    return "ships" in written or as_battle > as_ship
