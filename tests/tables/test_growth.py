"""Nothing that costs a seat nothing can make a game's log or its signals grow for ever."""

import asyncio
from contextlib import closing
from random import Random

import pytest

from weathergage.game import Refusal
from weathergage.tables import invites, presence, seating
from weathergage.tables.cache import TableCache
from weathergage.tables.store.database import Database
from weathergage.tables.store.signals import SIGNALS_SHOWN, SignalStore
from weathergage.tables.table import Entry, Table


def create(game="pratt", settings=None):
    new = seating.create_table(game, settings or {}, "friend", Random(0))
    return Table.created_by(Entry(new.game_id, 0, 0, new.events))


def add(table, events):
    return table.after([Entry(table.id, table.version + 1, 0, events)])


def refuse(function, *arguments):
    with pytest.raises(Refusal) as refused:
        function(*arguments)
    return refused.value.code


def test_a_seat_changes_its_name_only_so_often_and_that_costs_the_others_nothing():
    table = create()
    table = add(table, seating.make_person_events(table.match, "red", "Bob", "a token"))
    for number in range(seating.MOST_CHANGES):
        table = add(table, seating.rename(table, "blue", f"Ann {number}"))
    assert refuse(seating.rename, table, "blue", "Ann") == "too-many-renames"
    assert seating.rename(table, "blue", f"Ann {number}") == []
    assert seating.rename(table, "red", "Cy")


def test_a_seat_passes_from_player_to_player_only_so_often():
    table = add(create(), [seating.make_released_event("blue")] * (seating.MOST_CHANGES - 1))
    assert seating.may_change(table, "blue")
    assert not seating.may_change(add(table, [seating.make_released_event("blue")]), "blue")


def test_invites_run_out_but_the_last_still_works():
    table = create()
    for number in range(invites.MOST_INVITES - 1):
        table = add(table, invites.invite(table, "blue", "red", str(number)))
    assert refuse(invites.invite, table, "blue", "red", "more") == "too-many-invites"
    assert invites.invite(table, "blue", "red", str(number)) == []
    assert (
        add(table, invites.join(table, str(number), "a token", "")).access.seat_of("a token")
        == "red"
    )


def test_a_referees_seat_cannot_be_added_and_removed_for_ever(monkeypatch):
    ships = [{"ship": "Hood", "side": "blue"}, {"ship": "Bismarck", "side": "red"}]
    table = create("pratt-tally", {"ships": ships})
    monkeypatch.setattr(invites, "MOST_INVITES", len(table.access.issued) + 2)
    for number in (2, 3):
        table = add(table, invites.invite_referee(table, "referee", str(number)))
        table = add(table, invites.remove_seat(table, "referee", f"referee-{number}"))
    assert refuse(invites.invite_referee, table, "referee", "more") == "too-many-invites"


def test_a_seat_sends_only_so_many_signals_and_each_side_is_shown_its_latest(
    database_url, monkeypatch
):
    most = SIGNALS_SHOWN + 2
    monkeypatch.setattr(presence, "MOST_SIGNALS", most)
    table = create()
    with closing(Database.open(database_url)) as database, asyncio.Runner() as runner:
        store = SignalStore(database, "test")
        signal = presence.Presence(store, TableCache()).signal
        for _ in range(most):
            runner.run(signal(table, "blue", "Engage"))
        assert refuse(runner.run, signal(table, "blue", "Engage")) == "too-many-signals"
        runner.run(signal(table, "red", "Retire"))
        shown = [(each.side, each.number) for each in store.read(table.id).signals]
    assert shown == [("red", 1), *(("blue", number) for number in range(3, most + 1))]
