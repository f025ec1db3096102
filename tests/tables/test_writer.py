"""Whatever is wrong with one entry, the others of its group are stored."""

import asyncio
import math
from random import Random
from types import SimpleNamespace

import pytest

from tests.support.boards import WATER, fire, place
from tests.support.logs import run_sql
from weathergage.players.identity import create_player
from weathergage.tables import keys, seating
from weathergage.tables.errors import StoreDamaged, StoreUnavailable, Unstorable
from weathergage.tables.store.log import Append
from weathergage.tables.summary import RatedResult, Summary, summarise
from weathergage.tables.table import Entry, Table
from weathergage.tables.writer import BYTES_A_GROUP, Writer


def opening(game, said="", **beside):
    return Append(Entry(game, 0, 1.5, [{"type": "said", "text": said}]), **beside)


def write_together(log, appends):
    async def write():
        writer = Writer(log)
        results = await asyncio.gather(*map(writer.append, appends), return_exceptions=True)
        await writer.close()
        return results

    return asyncio.run(write())


@pytest.mark.parametrize("value", [math.inf, -math.inf, math.nan, "\ud800", {"\udfff": 1}])
def test_what_could_not_be_sent_out_again_is_refused_before_it_joins_a_group(value):
    with pytest.raises(Unstorable):
        opening("a", [value])


def test_any_real_text_is_stored_as_it_is(log):
    said = ["\x00", "⚓🚢", "\\ud800", "100%s ?"]
    assert write_together(log, [opening("a", said)]) == [True]
    assert log.read("a")[0].events[0]["text"] == said


def test_a_fault_in_a_summary_or_a_rating_fails_that_entry_alone(database, log):
    players = {seat: create_player(database, seat).id for seat in ("blue", "red")}
    run_sql(database, "INSERT INTO rating_changes VALUES ('twice', 'red', 'x', 0, 0, 0)")
    appends = [
        opening("a"),
        opening("twice", rated=RatedResult("twice", "battleships", players, "red")),
        opening("b", rated=RatedResult("b", "battleships", players, "red")),
        opening("half", summary=Summary("half", "\ud800", "open", None, None, None, [])),
        opening("a"),
        opening("c", now_due=5),
    ]
    a, twice, b, half, again, c = write_together(log, appends)
    assert (a, b, again, c) == (True, True, False, True)
    assert (type(twice), type(half)) == (StoreDamaged, Unstorable)
    assert (log.read("twice"), log.read("half"), log.due_by(5)) == ([], [], ["c"])
    with database.reading() as connection:
        assert connection.exec_driver_sql("SELECT games FROM ratings").scalars().all() == [1, 1]


def test_a_group_is_not_sent_again_after_an_outage_since_it_may_have_been_stored():
    groups = []

    def append(appends):
        groups.append(appends)
        raise StoreUnavailable("The line went dead.")

    results = write_together(SimpleNamespace(append=append), [opening("a"), opening("b")])
    assert (len(groups), [type(each) for each in results]) == (1, [StoreUnavailable] * 2)


def test_large_entries_go_one_by_one_behind_the_small():
    groups = []

    def append(appends):
        groups.append([each.entry.game_id for each in appends])
        return [True] * len(appends)

    large = "x" * BYTES_A_GROUP
    appends = [opening("A", large), opening("a"), opening("B", large), opening("b")]
    assert write_together(SimpleNamespace(append=append), appends) == [True] * 4
    assert groups == [["a", "b"], ["A"], ["B"]]


@pytest.mark.parametrize("marks", [{}, {"listed_as": "classic"}])
def test_a_summary_is_written_exactly_when_it_changes(marks):
    rng, claim = Random(1), keys.make_claim("ann", "key")
    new = seating.create_table("battleships", {"starts": "blue"}, "friend", rng, marks=marks)
    table = Table.created_by(Entry(new.game_id, 0, 0.0, new.events))
    changes = [
        lambda match: [seating.make_claimed_event("blue", claim)],
        lambda match: seating.make_person_events(match, "red", "Bob", "token"),
        lambda match: [seating.make_met_event(60, {})],
        lambda match: match.decide("blue", place(), rng),
        lambda match: [{"type": "table/unlisted"}],
        lambda match: match.decide("red", place(), rng),
        lambda match: match.decide("blue", fire(WATER[0]), rng),
        lambda match: match.decide("red", {"type": "resign"}, rng),
        lambda match: [seating.make_released_event("blue")],
    ]
    for version, change in enumerate(changes, 1):
        entry = Entry(table.id, version, float(version), change(table.match))
        before, table = table, table.after([entry])
        news = None if summarise(table) == summarise(before) else summarise(table)
        assert Append.between(before, entry, table).summary == news
