import subprocess
import sys
from importlib.metadata import version

import pytest

HEAVY = {"fastapi", "numba", "numpy", "pydantic", "reportlab", "shapely", "sqlalchemy", "textual"}


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "weathergage", "--help"]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "typer" in imported
    assert imported & HEAVY == set()


def test_the_version_is_told(cli):
    assert cli("--version") == (0, f"weathergage {version('weathergage')}\n", "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("sevre", "No such command 'sevre'. Did you mean 'serve'?"),
        ("serve --prot 1", "No such option: --prot"),
        ("serve --port abc", "--port should be a whole number, not 'abc'."),
        ("serve --port 99999", "--port should be less than or equal to 65535, not '99999'."),
        ("pratt print hood --paper a3", "--paper: 'a3' is not one of 'a4', 'letter'."),
        ("pratt card", "Missing argument"),
    ],
)
def test_a_wrong_command_gets_one_plain_message(cli, words, cause):
    ran = cli(*words.split())
    assert (ran.code, ran.out) == (2, "")
    [message] = ran.err.splitlines()
    assert cause in message
