"""The package as a stranger gets it: outside the checkout, in a new home, and with no extras."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.release.stored import play_on
from tests.support.assets import assets_of, font_url
from tests.support.remote import Remote
from tests.support.servers import Server

pytestmark = [pytest.mark.installs, pytest.mark.timeout(600)]

PROJECT = Path(__file__).parents[2]
PAGES = ["/", "/manual/pratt", "/manual/pictures/battleships.png"]


class Stranger:
    def __init__(self, home):
        self.home = home
        self.python = home / "venv" / "bin" / "python"
        self.options = {
            "cwd": home,
            "env": {"HOME": str(home), "PATH": os.defpath, "LANG": "C.UTF-8"},
        }
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "venv"], check=True)

    def pip(self, *words):
        pip = [sys.executable, "-m", "pip", "--python", self.python, "--quiet", *words]
        subprocess.run(pip, cwd=self.home, check=True)

    def run(self, *words, typed=""):
        command = [self.python.with_name("weathergage"), *words]
        return subprocess.run(command, input=typed, text=True, capture_output=True, **self.options)


def as_a_wheel(stranger, source):
    stranger.pip("wheel", "--no-deps", source)
    return next(stranger.home.glob("weathergage-*.whl"))


def as_a_git_url(stranger, source):
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the working tree, so that what is installed is what is being tested."""
    folder = tmp_path_factory.mktemp("source")
    shutil.copytree(
        PROJECT,
        folder,
        ignore=shutil.ignore_patterns(".git", ".venv", "node_modules"),
        dirs_exist_ok=True,
    )
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for words in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "-m", "Install"]):
        subprocess.run([*git, *words], check=True)
    return folder


@pytest.fixture(scope="module")
def newcomer(tmp_path_factory):
    return Stranger(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="module", params=[as_a_wheel, as_a_git_url])
def stranger(request, newcomer, source):
    package = request.param(newcomer, source)
    newcomer.pip("install", "--constraint", PROJECT / "constraints.txt", "--no-compile", package)
    yield newcomer
    newcomer.pip("uninstall", "--yes", "weathergage")  # What it depends on stays, to save a minute.


def test_both_games_are_served_and_played(stranger, tmp_path):
    with (
        Server(tmp_path, python=stranger.python, **stranger.options) as server,
        server.client() as api,
    ):
        assert [api.get(page).status_code for page in PAGES] == [200] * len(PAGES)
        assets = [*assets_of(api, "/"), font_url(api, "SourceSansPro-Regular-latin")]
        assert {api.get(asset).status_code for asset in assets} == {200}
        for game in ("battleships", "pratt"):
            assert play_on(Remote(api, game, "computer:cadet")).envelope()["outcome"]
    assert server.log == ""


def test_the_terminal_game_and_the_printed_kit_work(stranger):
    assert "C7" in stranger.run("play", "--plain", typed="C7\n").stdout
    assert stranger.run("pratt", "print", "Hood", "--kit", "-o", "kit.pdf").returncode == 0
    assert (stranger.home / "kit.pdf").read_bytes().startswith(b"%PDF")


def test_a_missing_extra_says_how_to_install_it(stranger):
    for extra, command in {
        "arena": "arena battleships --bot cadet --bot commander",
        "postgres": "serve --no-browser --port 0 --database postgresql:///games",
    }.items():
        ran = stranger.run(*command.split())
        assert (ran.returncode, "Traceback" in ran.stderr) == (2, False)
        assert f"pip install '.[{extra}]'" in ran.stderr

    program = "from weathergage.envs import battleships_env; battleships_env()"
    ran = subprocess.run([stranger.python, "-c", program], capture_output=True, **stranger.options)
    assert b"pip install '.[envs]'" in ran.stderr
