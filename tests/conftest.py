import io
import os
import sys
from collections import Counter
from contextlib import closing
from itertools import chain, cycle
from typing import NamedTuple

import pytest
from hypothesis import settings

from tests.support.forks import Template
from tests.support.postgres import Postgres
from tests.support.pseudo_language import write_pseudo_language
from tests.support.servers import Server
from weathergage.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--lag", type=int, metavar="MS", help="delay the browsers' traffic at random, to find races"
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failing_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failing_if_skipped_in_ci((yield))


def _failing_if_skipped_in_ci(report):
    """CI installs everything, so a skip there means that something went untested."""
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
    return report


def pytest_terminal_summary(terminalreporter):
    """CI has a time limit, so it tells where the time went."""
    if not os.environ.get("CI"):
        return
    seconds = Counter()
    for report in chain.from_iterable(terminalreporter.stats.values()):
        if isinstance(report, pytest.TestReport):
            seconds[report.fspath] += report.duration
    terminalreporter.section("slowest files")
    for file, total in seconds.most_common(15):
        terminalreporter.line(f"{total:4.0f} s  {file}")


@pytest.fixture(scope="session", autouse=True)
def _forking_servers():
    """Two take turns, so that a restarted or second server hashes strings unlike the first."""
    with closing(Template()) as one, closing(Template()) as other:
        Server.templates = cycle([one, other])
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def translated_server(tmp_path_factory):
    """A server that also speaks the pseudo-language."""
    folder = tmp_path_factory.mktemp("translated")
    with Server(folder, env=write_pseudo_language(folder)) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def api(server):
    with server.client() as client:
        yield client


@pytest.fixture(scope="session")
def postgres():
    with Postgres(fsync=False) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'games.db'}"
        return
    postgres = request.getfixturevalue("postgres")
    yield (url := postgres.new_database())
    postgres.drop_database(url)


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the `weathergage` command in this process."""

    def run(*words, stdin=""):
        typed = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "argv", ["weathergage", *map(str, words)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        with pytest.raises(SystemExit) as ending:
            main()
        return Ran(ending.value.code or 0, *capsys.readouterr())

    return run
