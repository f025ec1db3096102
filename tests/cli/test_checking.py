"""`db check` finds damage and changes nothing. `db mend` and `db copy` save what can be saved."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import inspect, make_url

from tests.release.stored import FORMATS, restore
from tests.support.boards import fire
from tests.support.logs import damage, next_append, run_sql, store_game, wreck_page
from weathergage.game import CommandError
from weathergage.players.identity import create_player
from weathergage.tables import seating
from weathergage.tables.errors import StoreUnavailable
from weathergage.tables.service import TableService
from weathergage.tables.store import site
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Append, Log
from weathergage.tables.store.serving import open_to_serve
from weathergage.tables.table import Entry


@pytest.fixture
def database(database_url):
    with closing(Database.open(database_url)) as opened:
        yield opened


@pytest.fixture
def db(cli, database_url):
    return lambda *words: cli("db", *words, "--database", database_url)


def store_rated_game(database):
    players = {seat: create_player(database, seat) for seat in ("blue", "red")}
    table, log = store_game(database), Log(database, "test")
    events = [seating.make_claimed_event(seat, who.make_claim()) for seat, who in players.items()]
    events.append(seating.make_met_event(60, {seat: who.id for seat, who in players.items()}))
    met = Entry(table.id, table.version + 1, table.changed_at, events)
    log.append([Append.between(table, met, table.after([met]))])
    log.append([next_append(table.after([met]), "red", {"type": "resign"})])
    return table.id, met.version + 1


def test_each_damaged_game_is_named_with_its_cause(database, db):
    gapped, torn, headless, stranded, _ = (store_game(database, time_limit=60) for _ in range(5))
    (cut_short, last), (unrated, _), _ = (store_rated_game(database) for _ in range(3))
    assert db("check") == (0, "Games checked: 8. Damaged: 0.\n", "")

    damage(database, gapped.id, 3)
    damage(database, torn.id, 4, "events = '[{'")
    damage(database, headless.id, 0)
    damage(database, cut_short, last)
    run_sql(database, f"DELETE FROM due WHERE game_id = '{stranded.id}'")
    run_sql(database, f"DELETE FROM rating_changes WHERE game_id = '{unrated}'")
    code, out, _ = db("check")
    assert code == 1
    for line in (
        f"Game {gapped.id} is damaged at version 3: the entry is missing.",
        f"Game {torn.id} is damaged at version 4: the entry is unreadable.",
        f"Game {headless.id} is damaged at version 0: the entry is missing.",
        f"Game {stranded.id} ends at version 6, but no server will attend to its clock",
        f"Game {cut_short} ends at version 7, but it is playing, and its summary says over.",
        f"Game {unrated} ends at version 8, but it should have changed 2 ratings, and changed 0.",
        "has a rating from 1 games, and played 0.",
        "Games checked: 8. Damaged: 6.",
        "weathergage db mend",
    ):
        assert line in out
    assert "damaged at version 3" in db("invite", gapped.id, "red").err


def test_format_1_is_checked_as_it_is(database_url, db):
    restore(FORMATS / "1" / "games.db", database_url)
    code, out, _ = db("check")
    assert (code, out.endswith("Damaged: 0.\n"), "checked: 0." in out) == (0, True, False)
    with closing(Database.open_to_read(database_url)) as database:
        with database.reading() as connection:
            assert not inspect(connection).has_table("players")
        with pytest.raises(StoreUnavailable, match=r"read-?only"):
            run_sql(database, "DELETE FROM entries")


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_format_1_is_backed_up_as_it_is_and_may_lose_a_whole_log(database_url, db, tmp_path):
    restore(FORMATS / "1" / "games.db", database_url)
    assert db("backup", tmp_path / "saved.db").code == 0
    for file in (tmp_path / "saved.db", make_url(database_url).database):
        with closing(sqlite3.connect(file)) as connection, connection:
            assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
            connection.execute("INSERT INTO due VALUES ('lost', 1)")
    assert "Game lost is damaged at version 0: every entry is missing." in db("check").out


def test_what_is_no_database_of_ours_is_not_called_sound(cli, tmp_path):
    for content in (b"", b"Dear Sir, " * 500):
        (file := tmp_path / "a #1?.db").write_bytes(content)
        url = make_url("sqlite://").set(database=str(file)).render_as_string()
        assert cli("db", "check", "--database", url).code == 2
        assert file.read_bytes() == content


def test_a_game_is_mended_from_a_back_up_and_keeps_its_later_moves(database, db, tmp_path):
    table, backup = store_game(database), tmp_path / "saved.db"
    assert db("copy", f"sqlite:///{backup}").code == 0
    Log(database, "test").append([next_append(table, "blue", fire("A1"))])
    before = Log(database, "test").read(table.id)
    damage(database, table.id, 0)
    damage(database, table.id, 2, "events = '[{'")
    damage(database, table.id, 5, "events = '[{}]'")
    assert db("mend", table.id, backup).out == "Entries put back: 3. The game is sound.\n"
    assert Log(database, "test").read(table.id) == before

    damage(database, table.id, 7, "events = ''")
    assert "version 7: the entry is unreadable. This back-up" in db("mend", table.id, backup).err
    assert "There is no game" in db("mend", store_game(database).id, backup).err


def test_a_file_with_a_damaged_page_is_saved_by_copying_and_mending(cli, tmp_path):
    file, backup = tmp_path / "games.db", tmp_path / "saved.db"
    old, new = f"sqlite:///{file}", f"sqlite:///{tmp_path / 'new.db'}"
    with closing(Database.open(old)) as database:
        hurt = store_game(database, shots=50, name="Marker")
        *_, sound = (store_game(database) for _ in range(3))
    assert cli("db", "backup", backup, "--database", old).code == 0
    wreck_page(file, b"Marker")

    wrecked = file.read_bytes()
    code, out, _ = cli("db", "check", "--database", old)
    assert (code, file.read_bytes() == wrecked, sound.id in out) == (1, True, False)
    assert out.startswith("The file is damaged: ")
    assert f"Game {hurt.id} is damaged at version 0: database disk image is malformed." in out

    assert cli("db", "copy", new, "--database", old).out.startswith("Games copied: 4.")
    assert "Damaged: 1." in cli("db", "check", "--database", new).out
    assert cli("db", "mend", hurt.id, backup, "--database", new).code == 0
    assert cli("db", "check", "--database", new).code == 0


def test_damage_outside_the_logs_is_named_and_costs_a_copy_no_game(cli, tmp_path, caplog):
    file = tmp_path / "games.db"
    old, new = f"sqlite:///{file}", f"sqlite:///{tmp_path / 'new.db'}"
    with closing(Database.open(old)) as database:
        store_game(database)
        create_player(database, "Marker")
        site.write(database, "pulse", "Beating")
    wreck_page(file, b"Marker", b"Beating")
    with pytest.raises(CommandError, match="db check"), open_to_serve(old) as database:
        TableService(database)
    assert cli("db", "copy", new, "--database", old).code == 0
    assert "'players' is damaged" in caplog.text
    assert cli("db", "check", "--database", new).out == "Games checked: 1. Damaged: 0.\n"


def test_a_damaged_index_costs_a_copy_nothing(cli, tmp_path):
    file, new = tmp_path / "games.db", f"sqlite:///{tmp_path / 'new.db'}"
    with closing(Database.open(f"sqlite:///{file}")) as database:
        store_game(database)
        with database.reading() as connection:
            index = "SELECT rootpage FROM sqlite_master WHERE tbl_name = 'entries' AND sql IS NULL"
            page = connection.exec_driver_sql(index).scalar_one()
            size = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(bytes(size))
    assert "Damaged: 1." in cli("db", "check", "--database", f"sqlite:///{file}").out
    assert cli("db", "copy", new, "--database", f"sqlite:///{file}").code == 0
    assert cli("db", "check", "--database", new).out == "Games checked: 1. Damaged: 0.\n"
