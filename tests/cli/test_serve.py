import os
import signal
import socket
import sqlite3
from contextlib import closing

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.remote import Remote, hear
from tests.support.servers import Server, is_alive, wait_for
from tests.support.tunnels import owner_of


@pytest.fixture
def serve(cli, tmp_path):
    def refusal(*flags):
        database = f"sqlite:///{tmp_path / 'games.db'}"
        ran = cli("serve", "--no-browser", "--port", 0, "--database", database, *flags)
        assert (ran.code, ran.out) == (2, "")
        return ran.err

    return refusal


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "70000"], "--port"),
        (["--database", "games.db"], "sqlite:///FILE or postgresql://"),
        (["--database", "sqlite:////no/such/folder/games.db"], "/no/such/folder does not exist"),
        (["--public-url", "games.example.org"], "a whole address with no path"),
        (["--trusted-proxy", "nginx"], "an IP address or network"),
        (["--lan", "--host", "127.0.0.1"], "keeps it out"),
        (["--share", "--cloudflared", "/no/such/program"], "was not found. To get it:"),
        (["--share", "--cloudflared", "/none", "--public-url", "https://a.example"], "Give one"),
        (["--rules", "no-such-book.toml"], "no-such-book.toml"),
    ],
)
def test_a_wrong_flag_is_named(serve, flags, cause):
    assert cause in serve(*flags)


@pytest.mark.parametrize(
    ("folder", "cause"), [("", "fr-corrected.po for its language"), ("lost", "is not a folder")]
)
def test_translations_that_cannot_be_found_are_named(serve, tmp_path, monkeypatch, folder, cause):
    (tmp_path / "fr-corrected.po").touch()
    monkeypatch.setenv("WEATHERGAGE_LOCALE", str(tmp_path / folder))
    assert cause in serve()


def test_a_port_that_is_taken(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in serve("--port", port)


def test_an_unreachable_database_is_named_without_its_password(serve):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgresql://club:hunter2@127.0.0.1:{closed.getsockname()[1]}/games"
        message = serve("--database", url)
    assert "Cannot use the database postgresql://club:***@" in message
    assert "hunter2" not in message


def write_text(file):
    file.write_text("A shopping list, and no database at all. " * 100)


def write_newer_release(file):
    with closing(sqlite3.connect(file)) as newer, newer:
        newer.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")


@pytest.mark.parametrize(
    ("write", "cause"), [(write_text, "not a database"), (write_newer_release, "newer release")]
)
def test_a_file_that_is_not_ours_is_refused_untouched(serve, tmp_path, write, cause):
    write(file := tmp_path / "games.db")
    before = file.read_bytes()
    assert cause in serve()
    assert file.read_bytes() == before
    assert list(tmp_path.iterdir()) == [file]


def test_options_come_from_the_environment_and_sigterm_stops_cleanly(tmp_path):
    options = {"WEATHERGAGE_PUBLIC_URL": "https://games.example.org/", "WEATHERGAGE_RULES": "hall"}
    with Server(tmp_path, env=os.environ | options) as server, server.client() as api:
        about = api.get("/api/v1/server").json()
        assert (about["reach"], about["url"]) == ("anyone", "https://games.example.org")
        with owner_of(server) as owner:
            assert owner.post("/sharing").json()["code"] == "already-public"
        renown = Remote(api, "pratt").envelope("blue")["view"]["ships"][0]
        assert renown["length"] > 15  # The hall's models are twice the size.

        game = Remote(api, opponent="computer:cadet").placed()
        game.when("blue", lambda envelope: envelope["step"])
        workers = psutil.Process(server.process.pid).children()
        with game.watching("blue") as blue:
            hear(blue)
            assert server.stop(signal.SIGTERM) == 0
            with pytest.raises(ConnectionClosed, match="service restart"):
                hear(blue)
    wait_for(lambda: not any(map(is_alive, workers)), "the workers to leave")
    assert server.log == ""
