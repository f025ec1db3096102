"""The package as a stranger gets it: outside the checkout, and in a new home.

One stranger has the oldest Python, a wheel, every extra, and the lowest release that is allowed of
each dependency. The other has the newest Python, a git URL, no extras, and the pinned releases.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.release.pythons import METADATA, ON_AN_INTEL_MAC, PROJECT, PYTHONS, read
from tests.release.samples.games import tally
from tests.release.stored import play_on
from tests.support.assets import assets_of, font_url
from tests.support.remote import Remote, hear
from tests.support.servers import Server
from tests.support.terminals import Terminal

pytestmark = [pytest.mark.installs, pytest.mark.timeout(600)]

PAGES = ["/", "/manual/pratt", "/manual/pictures/battleships.png", "/openapi.json"]
EXTRAS = [extra for extra in METADATA["optional-dependencies"] if extra != "dev"]
WITH_EXTRAS = [PROJECT / "pyproject.toml", *(f"--extra={extra}" for extra in EXTRAS)]
PINNED = f"--constraints={PROJECT / 'constraints.txt'}"
WHEELS_ONLY = "--only-binary=:all:"
SYSTEMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": ON_AN_INTEL_MAC,
    "x86_64-pc-windows-msvc": PYTHONS,
}
AN_EPISODE_OF_EACH = """
from weathergage.envs import battleships_env, pratt_env

env = battleships_env()
env.reset(seed=1)
for agent in env.agent_iter():
    seen, _, over, _, _ = env.last()
    env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))
print(env.unwrapped.record()["outcome"]["reason"])

env = pratt_env()
env.reset(seed=1)
while env.agents:
    env.step({agent: env.action_space(agent).sample() for agent in env.agents})
"""


def uv(*words):
    command = [sys.executable, "-m", "uv", "--quiet", "--no-python-downloads", *words]
    return subprocess.check_output(command, text=True)


def find_python(version):
    folders = [PROJECT / ".python" / "bin", Path(sys.executable).parent, *os.get_exec_path()]
    found = shutil.which(f"python{version}", path=os.pathsep.join(map(str, folders)))
    return found or pytest.skip(f"Python {version} is not installed")


def list_lower_bounds():
    extras = (line for extra in EXTRAS for line in METADATA["optional-dependencies"][extra])
    needs = map(Requirement, [*METADATA["dependencies"], *extras])
    return {
        canonicalize_name(need.name): Version(bound.version)
        for need in needs
        if not need.marker or need.marker.evaluate({"python_version": PYTHONS[0]})
        for bound in need.specifier
        if bound.operator == ">="
    }


class Stranger:
    def __init__(self, home, version):
        self.home = home
        self.python = home / "venv" / "bin" / "python"
        self.options = {
            "cwd": home,
            "env": {"HOME": str(home), "PATH": os.defpath, "LANG": "C.UTF-8"},
        }
        uv("venv", "--python", find_python(version), home / "venv")

    def pip(self, *words):
        return uv("pip", *words, "--python", self.python)

    def attempt(self, program, *words, typed=""):
        command = [self.python.with_name(program), *words]
        return subprocess.run(command, input=typed, text=True, capture_output=True, **self.options)

    def run(self, command, typed=""):
        ran = self.attempt("weathergage", *command.split(), typed=typed)
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    def serve(self, folder, **more):
        return Server(folder, python=self.python, **self.options, **more)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the working tree, so that what is installed is what is being tested."""
    folder = tmp_path_factory.mktemp("source")
    shutil.copytree(
        PROJECT,
        folder,
        ignore=shutil.ignore_patterns(".git", *map(os.path.normpath, read(".gitignore").split())),
        dirs_exist_ok=True,
    )
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for words in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "-m", "Install"]):
        subprocess.run([*git, *words], check=True)
    return folder


@pytest.fixture(scope="module")
def lowest(tmp_path_factory, source):
    stranger = Stranger(tmp_path_factory.mktemp("lowest"), PYTHONS[0])
    # uv keeps to what is in its output already, so indirect dependencies stay pinned if they can.
    direct, chosen = list_lower_bounds(), stranger.home / "lowest.txt"
    pins = read("constraints.txt").splitlines(keepends=True)
    chosen.write_text("".join(pin for pin in pins if pin.partition("==")[0] not in direct))
    stranger.pip("compile", *WITH_EXTRAS, "--resolution=lowest-direct", f"--output-file={chosen}")
    uv("build", "--wheel", source, "--python", stranger.python, "--out-dir", stranger.home)
    stranger.pip("install", WHEELS_ONLY, f"--requirements={chosen}", *stranger.home.glob("*.whl"))
    return stranger


@pytest.fixture(scope="module")
def newest(tmp_path_factory, source):
    stranger = Stranger(tmp_path_factory.mktemp("newest"), PYTHONS[-1])
    package = f"weathergage @ git+{source.as_uri()}"
    stranger.pip("install", WHEELS_ONLY, "--no-binary=weathergage", PINNED, package)
    return stranger


@pytest.fixture(params=["lowest", "newest"])
def stranger(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_promised_python_has_wheels_of_the_pinned_releases(system):
    for python in SYSTEMS[system]:
        target = f"--python-platform={system}", f"--python-version={python}"
        assert "numba==" in uv("pip", "compile", *WITH_EXTRAS, PINNED, WHEELS_ONLY, *target)


def test_every_lower_bound_is_what_is_installed(lowest):
    listed = json.loads(lowest.pip("list", "--format=json"))
    installed = {canonicalize_name(each["name"]): Version(each["version"]) for each in listed}
    bounds = list_lower_bounds()
    assert {name: installed[name] for name in bounds} == bounds


def test_the_solver_compiles(stranger):
    assert json.loads(stranger.run("battleships odds --json"))["fleets"] == 30_093_975_536


def test_both_games_and_a_tally_are_served_and_played(stranger, tmp_path):
    with stranger.serve(tmp_path) as server, server.client() as api:
        assert [api.get(page).status_code for page in PAGES] == [200] * len(PAGES)
        assets = [*assets_of(api, "/"), font_url(api, "SourceSansPro-Regular-latin")]
        assert {api.get(asset).status_code for asset in assets} == {200}
        rules = api.get("/manual/battleships", headers={"Accept-Language": "ru"})
        assert "Морской бой" in rules.text
        games = [Remote(api, name, "computer:cadet") for name in ("battleships", "pratt")]
        for game in [*games, tally(api)]:
            with play_on(game).watching(None) as socket:
                assert hear(socket)["outcome"]
        fleet = {"ships": ["Hood"], "format": "xlsx"}
        workbook = api.post("/api/v1/pratt/lists/export", json=fleet).raise_for_status().content
    assert server.log == ""
    (stranger.home / "fleet.xlsx").write_bytes(workbook)
    stranger.run("pratt print fleet.xlsx --kit -o kit.pdf")
    assert (stranger.home / "kit.pdf").read_bytes().startswith(b"%PDF")


def test_the_terminal_game_works(stranger):
    assert "You fired at C7" in stranger.run("play --plain", typed="C7\n")
    flags = "--opponent", "hot-seat", "--variant", '{"lengths": [5]}'
    with Terminal(stranger.home, *flags, python=stranger.python) as terminal:
        terminal.wait_for("Blue's fleet")
        terminal.press("b3-f3", "Enter")
        terminal.wait_for("B3-F3")
        terminal.press("Enter")
        terminal.wait_for("Pass the keyboard to Red")
        terminal.press("C-c")
        assert terminal.wait_for("Exit").strip() == "Exit 0"


def test_a_game_is_played_on_postgresql(lowest, postgres, tmp_path):
    with lowest.serve(tmp_path, database=postgres.new_database()) as server, server.client() as api:
        game = Remote(api, settings={"variant": {"size": 5, "lengths": [2]}}).join()
        assert play_on(game).envelope()["outcome"]
    assert server.log == ""


def test_the_arena_and_the_environments_work(lowest):
    command = "arena battleships --bot cadet --bot commander --games 2 --workers 1 --json"
    assert sum(row["wins"] for row in json.loads(lowest.run(command))["standings"]) == 2
    ran = lowest.attempt("python", "-c", AN_EPISODE_OF_EACH)
    assert (ran.returncode, ran.stdout) == (0, "sunk\n"), ran.stderr


def test_a_missing_extra_says_how_to_install_it(newest):
    for extra, command in {
        "arena": "arena battleships --bot cadet --bot commander",
        "postgres": "serve --no-browser --port 0 --database postgresql:///games",
    }.items():
        ran = newest.attempt("weathergage", *command.split())
        assert (ran.returncode, "Traceback" in ran.stderr) == (2, False)
        assert f'pip install ".[{extra}]"' in ran.stderr

    ran = newest.attempt("python", "-c", AN_EPISODE_OF_EACH)
    assert 'pip install ".[envs]"' in ran.stderr
