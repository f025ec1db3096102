"""What every game sends is what it declares, and says what has just happened."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import pytest

from scripts.client_types import Declared, fields_of, generated_files, is_object, unwrap
from tests.support.random_play import SETTINGS, play, refold, stored
from weathergage.game import GameRecord, TableEnvelope
from weathergage.registry import GAMES
from weathergage.tables.table import Table

EXTRA_SHOTS = {"size": 5, "lengths": [5, 5, 4, 4], "extra_shot": True}
PLAYED = [*SETTINGS, ("battleships", {"variant": EXTRA_SHOTS})]
SENTENCE = re.compile(r"[.?:]( |$)|(\b[a-z]+ ){2}")

every_game = pytest.mark.parametrize("number", range(len(PLAYED)), ids=lambda n: PLAYED[n][0])
fields_of = cache(fields_of)


@cache
def matches_of(number, seed=0):
    return [match for match, _, _ in play(*PLAYED[number], seed)]


def onlookers(match):
    return [*list(match.seats)[:3], None]


def happenings(match, seat):
    return stored(match.envelope(seat)["view"]["happenings"])


def misfits(value, hint, where=""):
    """The places at which some JSON is not of a type."""
    hint = unwrap(hint)
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return min((misfits(value, part, where) for part in parts), key=len)
    if is_object(hint) and isinstance(value, dict):
        fields = fields_of(hint)
        required = {key for key, field in fields.items() if field.required}
        wrong = [f"{where}/{key} is missing" for key in required - value.keys()]
        wrong += [f"{where}/{key} is not declared" for key in value.keys() - fields.keys()]
        within = [(key, value[key], fields[key].hint) for key in value.keys() & fields.keys()]
    elif origin in (dict, Mapping) and isinstance(value, dict):
        wrong, within = [], [(key, part, parts[1]) for key, part in value.items()]
    elif origin in (list, Sequence, tuple) and isinstance(value, list):
        hints = parts if origin is tuple and parts[-1] is not ... else parts[:1] * len(value)
        wrong, within = [], zip(range(len(value)), value, hints, strict=True)
    else:
        fits = value in parts if origin is Literal else hint in (Any, type(value))
        fits = fits or (hint, type(value)) == (float, int)
        return [] if fits else [f"{where} is {value!r:.40}, not {hint}"]
    return wrong + [fault for key, *part in within for fault in misfits(*part, f"{where}/{key}")]


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings_in(part)


def test_every_game_in_the_registry_is_played_here():
    assert {name for name, _ in PLAYED} == set(GAMES)


def test_the_clients_types_are_those_declared_in_python():
    for path, text in generated_files().items():
        assert path.read_text(encoding="utf-8") == text, "Run: python -m scripts.client_types"


def test_a_stray_a_missing_and_a_mistyped_key_are_all_noticed():
    record = stored(matches_of(0)[-1].record())
    del record["id"]
    record["seats"][1] |= {"kind": "ghost", "secret": 1}
    places = {fault.split()[0] for fault in misfits(record, GameRecord)}
    assert places == {"/id", "/seats/1/kind", "/seats/1/secret"}


@every_game
def test_envelopes_and_records_are_as_declared(number):
    matches = matches_of(number)
    declared = Declared.by(matches[0].game)
    for match in matches[:: len(matches) // 20 + 1] + matches[-1:]:
        table = Table(match, "blue", None, None, earlier_wins={}, hot_seat=False)
        for seat in onlookers(match):
            envelope = stored(table.envelope(seat))
            assert misfits(envelope, TableEnvelope) == []
            assert misfits(envelope["view"].pop("happenings"), list[declared.happening]) == []
            assert misfits(envelope["view"], declared.view) == []
    record = stored(matches[-1].record())
    assert misfits(record, GameRecord) + misfits(record["history"], declared.history) == []


@every_game
def test_happenings_are_in_order_hold_no_prose_and_outlast_a_restart(number):
    matches = matches_of(number)
    for match, restarted in zip(matches, refold(matches), strict=True):
        for seat in onlookers(match):
            told = happenings(match, seat)
            versions = [*(each["version"] for each in told), match.version]
            assert versions == sorted(versions)
            assert not [text for text in strings_in(told) if SENTENCE.search(text)]
            assert happenings(restarted, seat) == told
    assert told[-1] == {"version": match.version, "what": "ended", **match.outcome._asdict()}


@every_game
def test_whatever_was_told_in_this_turn_or_the_last_is_still_told(number):
    matches = matches_of(number)
    seat, game = next(iter(matches[0].seats)), matches[0].game
    owed, turn = [], 1
    for match in matches:
        told = [(each["version"], each["what"]) for each in happenings(match, seat)]
        owed += [(turn, each) for each in told if each[0] == match.version]
        turn = game.turn(match.state)
        owed = [(when, each) for when, each in owed if when >= turn - 1]
        assert not [each for _, each in owed if each not in told]
    assert owed


@every_game
def test_renaming_tells_nothing_and_pushes_nothing_out(number):
    match = renamed = matches_of(number)[-2]
    seat = next(iter(match.seats))
    for name in range(2000):
        renamed = renamed.after([match.seating(seat, "person", str(name))])
    assert renamed.recent == match.recent
