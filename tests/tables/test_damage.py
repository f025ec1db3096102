"""A damaged log is noticed, named once and refused, and opens again once it is mended."""

import math
from contextlib import closing
from random import Random

import pytest

from tests.pratt.tally.support import END_PHASE, SHIPS
from tests.support.boards import fire
from tests.support.logs import damage, next_append, run_sql, store_game
from weathergage.tables import loading, seating
from weathergage.tables.errors import DamagedGame, NoSuchGame
from weathergage.tables.loading import read_on
from weathergage.tables.store import log as log_module
from weathergage.tables.store import quarantine
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Append
from weathergage.tables.store.upkeep import forget_games
from weathergage.tables.table import Entry

DAMAGE = [
    (0, None, "missing"),
    (3, None, "missing"),
    (5, None, "missing"),
    (0, "events = substr(events, 1, 30)", "unreadable"),
    (6, "events = substr(events, 1, 30)", "unreadable"),
    (3, "events = '[]'", "empty"),
    (3, "events = 'null'", "unreadable"),
    (3, "events = replace(events, '\"miss\"', 'NaN')", "unreadable"),
    (3, "events = '[1]'", "cannot be applied"),
    (3, "events = replace(events, 'fired', 'fared')", "cannot be applied"),
    (3, "events = replace(events, 'G1', 'G0')", "cannot be applied"),
    (0, "events = replace(events, 'battleships', 'chess')", "cannot be applied"),
]


def refusal_of(log, game_id, table=None):
    with pytest.raises(DamagedGame) as refused:
        read_on(log, game_id, table)
    return refused.value


def test_each_kind_of_damage_is_named_once_and_refused_until_it_is_mended(
    database, log, caplog, monkeypatch
):
    monkeypatch.setattr(log_module, "ROWS_A_READ", 3)
    for version, change, cause in DAMAGE:
        table = store_game(database)
        run_sql(database, "CREATE TABLE saved AS SELECT * FROM entries")
        damage(database, table.id, version, change)
        caplog.clear()
        for _ in range(3):
            refused = refusal_of(log, table.id)
            assert (refused.version, cause in refused.cause) == (version, True), change
        [line] = caplog.messages
        assert f"{table.id} is damaged at version {version}" in line

        run_sql(database, "DELETE FROM entries")
        run_sql(database, "INSERT INTO entries SELECT * FROM saved")
        run_sql(database, "DROP TABLE saved")
        assert read_on(log, table.id, None).envelope("red") == table.envelope("red")
        assert log.append([next_append(table, "blue", fire("A1"))]) == [True]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "change", ["events = x'00ff'", "events = CAST(x'ff' AS TEXT)", "at = 'noon'", "version = 'x'"]
)
def test_sqlite_may_hold_anything_in_any_column(database, log, change):
    table = store_game(database)
    damage(database, table.id, 4, change)
    assert refusal_of(log, table.id).version == 4


def test_a_tally_of_format_1_may_have_an_entry_with_no_events(log):
    new = seating.create_table("pratt-tally", {"ships": SHIPS}, "friend", Random(1))
    log.append([Append.opening(new.game_id, new.events), Append(Entry(new.game_id, 1, 1.5, []))])
    table = read_on(log, new.game_id, None)
    assert log.append([next_append(table, table.creator, END_PHASE)]) == [True]
    assert read_on(log, new.game_id, None).version == 2


def test_refusing_again_takes_no_replay_until_a_while_has_passed(
    database, log, monkeypatch, caplog
):
    table, replays, replay = store_game(database), [], loading.replay
    monkeypatch.setattr(loading, "replay", lambda *given: replays.append(1) or replay(*given))
    damage(database, table.id, 5)
    for _ in range(3):
        refusal_of(log, table.id)
    assert (len(replays), log.measure(table.id)) == (1, 0)

    monkeypatch.setattr(quarantine.Case, "is_held", False)
    refusal_of(log, table.id)
    assert (len(replays), len(caplog.messages)) == (2, 1)


def test_nothing_is_built_on_a_last_entry_that_was_lost_while_in_memory(database, log, monkeypatch):
    table = store_game(database)
    assert read_on(log, table.id, table) is table
    damage(database, table.id, table.version)
    assert log.append([next_append(table, "blue", fire("A1"))]) == [False]
    assert refusal_of(log, table.id, table).version == table.version
    monkeypatch.setattr(quarantine.Case, "is_held", False)
    assert refusal_of(log, table.id).version == table.version  # It is not quietly a move back.


def test_a_game_in_memory_takes_no_move_once_its_log_is_found_damaged(database, log):
    table = store_game(database)
    damage(database, table.id, 2)
    with pytest.raises(DamagedGame):
        log.read(table.id)
    assert log.append([next_append(table, "blue", fire("A1"))]) == [False]
    assert refusal_of(log, table.id, table).version == 2


def test_a_pruned_game_is_gone_but_one_that_has_lost_every_entry_is_damaged(database, log):
    pruned = store_game(database, time_limit=60)
    forget_games(database, math.inf)
    with pytest.raises(NoSuchGame):
        read_on(log, pruned.id, pruned)
    lost = store_game(database, time_limit=60)
    run_sql(database, "DELETE FROM entries")
    assert refusal_of(log, lost.id).version == 0


def test_damaged_games_do_not_crowd_out_others_that_are_due(database, log, monkeypatch):
    monkeypatch.setattr(log_module, "MOST_DUE_AT_ONCE", 2)
    *damaged, sound = (store_game(database, 0, time_limit=limit) for limit in (100, 200, 300))
    for table in damaged:
        damage(database, table.id, 1)
        refusal_of(log, table.id)
    assert log.due_by(math.inf) == [sound.id]


def test_a_replay_holds_neither_the_whole_log_nor_a_connection(tmp_path, monkeypatch):
    monkeypatch.setattr(log_module, "ROWS_A_READ", 3)
    with closing(Database.open(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        table, log = store_game(database), log_module.Log(database, "here")
        entries = log.stream(table.id)
        first = next(entries)
        assert database.engine.pool.checkedout() == 0
        damage(database, table.id, 4, "at = 1.5")
        assert [entry.version for entry in entries if entry.at == 1.5] == [4]
        assert first.size == Append(first).size
