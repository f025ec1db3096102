"""The databases that people really have: old, shared, pooled, or in another encoding."""

import os
import shutil
import socket
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress
from urllib.parse import quote

import psycopg
import pytest
from sqlalchemy import make_url

from tests.support.logs import store_game
from tests.support.servers import free_port, wait_for
from weathergage.game import CommandError
from weathergage.players.identity import create_player, find_player_by_key
from weathergage.tables.errors import Unstorable
from weathergage.tables.loading import read_on
from weathergage.tables.store import notify, serving
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log
from weathergage.tables.store.serving import open_to_serve
from weathergage.tables.store.signals import SignalStore

NAME = "Kongō’s 艦長"


def ask(database, *questions):
    with database.reading() as connection:
        return [connection.exec_driver_sql(question).scalar() for question in questions]


def in_encoding(postgres, encoding):
    url, name = postgres.new_database(), encoding.lower()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            f"CREATE DATABASE in_{name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0"
        )
    return f"{url.rpartition('/')[0]}/in_{name}"


@contextmanager
def pooled(url, mode, folder):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        pytest.skip("PgBouncer is not installed")
    direct, port = make_url(url), free_port()
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={direct.port} user={direct.username}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = any\npool_mode = {mode}\n"
    )
    user = ["--user", "postgres"] if os.geteuid() == 0 else []  # It refuses to run as root.

    def is_listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([program, "--quiet", *user, folder / "pgbouncer.ini"]) as pooler:
        try:
            wait_for(is_listening, "PgBouncer")
            yield str(direct.set(port=port))
        finally:
            pooler.kill()


def test_a_sqlite_file_takes_one_server_by_any_name_and_any_number_of_commands(
    tmp_path, cli, monkeypatch
):
    monkeypatch.setattr(serving, "SECONDS_FOR_THE_LAST_TO_LEAVE", 0)
    (tmp_path / "link.db").symlink_to(tmp_path / "games.db")
    url, linked = (f"sqlite:///{tmp_path / name}" for name in ("games.db", "link.db"))
    with open_to_serve(url):
        for again in (url, linked):
            with pytest.raises(CommandError, match="already serving"), open_to_serve(again):
                pass
        assert cli("db", "check", "--database", url).code == 0
        assert cli("players", "list", "--database", url).code == 0
    with open_to_serve(linked) as database:
        assert ask(database, "SELECT count(*) FROM entries") == [0]


def test_a_sqlite_that_is_too_old_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(CommandError, match=r"needs 3\.35 or newer"):
        Database.open(f"sqlite:///{tmp_path / 'games.db'}")
    assert list(tmp_path.iterdir()) == []


def test_sqlite_is_told_to_flush_the_drives_own_cache(tmp_path):
    with closing(Database.open(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        settings = ("synchronous", "fullfsync", "checkpoint_fullfsync")
        assert ask(database, *(f"PRAGMA {each}" for each in settings)) == [2, 1, 1]


def test_a_users_own_options_are_kept_but_cannot_weaken_a_commit(postgres):
    url = postgres.new_database()
    for options, expected in {
        "-c work_mem=7MB": ["7MB", "5s", "on"],
        "-c statement_timeout=9s -c synchronous_commit=off": ["4MB", "9s", "on"],
        "-c synchronous_commit=remote_apply": ["4MB", "5s", "remote_apply"],
    }.items():
        with closing(Database.open(f"{url}?options={quote(options)}")) as database:
            settings = ("work_mem", "statement_timeout", "synchronous_commit")
            assert ask(database, *(f"SHOW {each}" for each in settings)) == expected


def test_a_sql_ascii_database_holds_any_name(postgres):
    with open_to_serve(in_encoding(postgres, "SQL_ASCII")) as database:
        assert find_player_by_key(database, create_player(database, NAME).key).name == NAME


def test_a_latin1_database_is_refused_unless_it_is_in_use_already(postgres, cli, caplog):
    old, new = in_encoding(postgres, "LATIN1"), postgres.new_database()
    with pytest.raises(CommandError, match="LATIN1, cannot hold every name"), open_to_serve(old):
        pass
    with closing(Database.open(old, create=False)) as database:
        table = store_game(database, name=NAME)
    assert cli("db", "copy", new, "--database", old).code == 0
    for url in (old, new):
        with open_to_serve(url) as database:
            opened = read_on(Log(database, "here"), table.id, None)
            assert opened.envelope(None) == table.envelope(None)
    assert caplog.text.count("LATIN1, cannot hold every name") == 1
    with open_to_serve(old) as database, pytest.raises(Unstorable):
        SignalStore(database, "here").add_signal(table.id, "blue", "blue", NAME)


def test_pgbouncer_serves_in_session_mode_and_is_refused_in_transaction_mode(
    postgres, tmp_path, monkeypatch
):
    direct = postgres.new_database()
    with pooled(direct, "session", tmp_path) as url, open_to_serve(url) as database:
        table = store_game(database, shots=10)
        assert read_on(Log(database, "here"), table.id, None).version == table.version
        assert ask(database, "SHOW statement_timeout") == ["5s"]
    monkeypatch.setattr(notify, "PATIENCE", 0.5)
    refused = pytest.raises(CommandError, match="not in transaction mode")
    with pooled(direct, "transaction", tmp_path) as url, refused, open_to_serve(url):
        pass
