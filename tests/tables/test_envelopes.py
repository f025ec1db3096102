"""What a server reuses must never be stale, nor another seat's."""

import json

import pytest

from tests.support.random_play import SETTINGS, play, stored
from weathergage.reuse import Parts, reusable
from weathergage.tables.envelopes import Encoder
from weathergage.tables.table import Table

HEAVY = 10**9


def at_a_table(match, weight=HEAVY):
    return Table(match, next(iter(match.seats)), None, None, {}, False, weight=weight)


def apply_changes(earlier, message):
    kept = {key: earlier["view"][key] for key in message.pop("unchanged", [])}
    return message | {"view": message["view"] | kept}


@pytest.mark.parametrize(
    ("name", "settings", "weight"), [(*SETTINGS[0], 0), *((*each, HEAVY) for each in SETTINGS[1:])]
)
def test_each_seat_is_sent_what_would_be_built_afresh_whole_or_as_changes(name, settings, weight):
    encoder, sent, before = Encoder(), {}, None
    for match, _, _ in play(name, settings, seed=2):
        table = at_a_table(match, weight)
        for seat in (*match.seats, None):
            encoded, afresh = encoder.encode(table, [seat])[seat], stored(table.envelope(seat))
            assert json.loads(encoded.join()) == afresh
            if seat in sent:
                last_encoded, last = sent[seat]
                assert apply_changes(last, json.loads(encoded.since(last_encoded).join())) == afresh
            sent[seat] = encoded, afresh
        if before:  # As for the answer to an action that others have overtaken.
            assert json.loads(encoder.encode(before, [None])[None].join()) == stored(
                before.envelope(None)
            )
        before = table


def test_any_name_comes_through():
    match, seat, _ = next(play(*SETTINGS[2], seed=1))
    name = 'Lützow’s "Ёж" \\ 🚢'
    table = at_a_table(match.after([match.seating(seat, "person", name)]))
    text = Encoder().encode(table, [seat])[seat]
    assert text.join().isascii()
    assert json.loads(text.join())["seats"][0]["name"] == name


def test_a_part_is_built_once_and_kept_while_it_or_what_was_made_from_it_is_in_use():
    built, parts = [], Parts()

    @reusable
    def page(number):
        built.append(number)
        return [number]

    @reusable
    def book(first, last):
        return [page(number) for number in range(first, last + 1)]

    for pages in ((1, 2), (1, 2), (1, 2), (2, 3), (2, 3), (1, 3)):
        parts.drop_unused()
        parts.lend_to(book, *pages)
    assert built == [1, 2, 3, 1]
    assert book(1, 1) is not book(1, 1)  # Nothing is shared outside a server.
