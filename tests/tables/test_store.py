"""Every test here runs on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, make_url

from tests.release.stored import FORMATS, restore
from weathergage.game import Refusal
from weathergage.tables.store import schema
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Append, Log
from weathergage.tables.store.rows import encode_events
from weathergage.tables.store.signals import SIGNALS_SHOWN, SignalStore
from weathergage.tables.store.upkeep import copy_games, forget_games
from weathergage.tables.table import Entry


def entry(game="a", version=0, at=1.5, said="Kongō\x00"):
    events = [{"type": "said", "text": said, "big": 2**70, "floats": [0.1 + 0.2, 5e-324, 1e308]}]
    size = len(encode_events(events))
    return Entry(game, version, at, events, "key", "print", size)


def test_the_migrations_make_the_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_migration_that_fails_half_way_leaves_format_1_as_it_was(database_url):
    restore(FORMATS / "1" / "games.db", database_url)
    with closing(Database(make_url(database_url))) as old:
        with old.writing() as connection:
            connection.exec_driver_sql("CREATE TABLE ratings (somebody_elses INTEGER)")
        with pytest.raises(Refusal, match=r"ratings.* already exists"):
            Database.open(database_url)
        with old.writing() as connection:
            assert "players" not in inspect(connection).get_table_names()
            connection.exec_driver_sql("DROP TABLE ratings")
    with closing(Database.open(database_url)) as new, new.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_entries_come_back_whole_and_in_order(log):
    entries = [entry(version=version) for version in range(3)]
    assert log.append([*map(Append, entries), Append(entry("b"))]) == [True] * 4
    assert log.read("a") == entries
    assert log.read("a", after=1) == entries[2:]
    assert log.read("nothing") == []


def test_the_first_writer_of_a_version_wins_and_its_group_is_unharmed(log):
    assert log.append([Append(entry(said="first")), Append(entry(said="second"))]) == [True, False]
    assert log.append([Append(entry(said="third")), Append(entry("b"))]) == [False, True]
    assert log.read("a") == [entry(said="first")]


def test_of_racing_writers_exactly_one_wins(log):
    with ThreadPoolExecutor(8) as pool:
        won = list(pool.map(lambda n: log.append([Append(entry(said=str(n)))])[0], range(16)))
    assert won.count(True) == 1
    assert log.read("a") == [entry(said=str(won.index(True)))]


def test_when_a_game_is_due_is_stored_with_the_entry_that_won(log):
    log.append([Append(entry(), None, 10), Append(entry("b"), None, 5)])
    log.append([Append(entry(), None, 1)])
    assert (log.due_by(4), log.due_by(5), log.due_by(10)) == ([], ["b"], ["b", "a"])
    log.append([Append(entry(version=1), 10, None)])
    assert log.due_by(10) == ["b"]


def test_signals_are_numbered_within_a_side_and_the_latest_shown(database):
    store = SignalStore(database, "here")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: store.add_signal("a", "blue", "blue", "Engage"), range(60)))
    store.add_signal("a", "red", "red", "Retire")
    numbers = [(signal.side, signal.number) for signal in store.read("a").signals]
    assert numbers == [("red", 1), *(("blue", 61 - n) for n in range(SIGNALS_SHOWN, 0, -1))]


def test_a_dead_servers_players_lapse(database):
    alive, dead = SignalStore(database, "alive"), SignalStore(database, "dead")
    alive.set_presence({"a": ["blue"]}, until=10)
    dead.set_presence({"a": ["red"]}, until=10)
    assert alive.read("a").connected == ["blue", "red"]
    assert alive.renew_presence(now=11, until=20) == (1, ["a"])
    assert alive.read("a").connected == ["blue"]


def test_games_are_copied_once_with_their_clocks(database, log, tmp_path):
    with closing(Database.open(f"sqlite:///{tmp_path / 'old.db'}")) as old:
        Log(old, "old").append([Append(entry()), Append(entry(version=1), None, 10)])
        assert copy_games(old, database) == (1, 0)
        assert copy_games(old, database) == (0, 1)
    assert log.read("a") == [entry(), entry(version=1)]
    assert log.due_by(10) == ["a"]


def test_only_idle_games_are_forgotten(database, log):
    log.append([Append(entry(at=1), None, 5), Append(entry("b", at=1)), Append(entry("b", 1, 9))])
    assert forget_games(database, untouched_since=5) == 1
    assert (log.read("a"), len(log.read("b")), log.due_by(9)) == ([], 2, [])


def test_a_database_from_a_newer_release_is_refused_untouched(database, log, database_url):
    log.append([Append(entry())])
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Refusal, match="9999, is from a newer release"):
        Database.open(database_url)
    with database.reading() as connection:
        assert MigrationContext.configure(connection).get_current_heads() == ("9999",)
    assert log.read("a") == [entry()]
