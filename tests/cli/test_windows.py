"""The command among Windows' code pages and shells, so far as they can be had elsewhere."""

import io
import json
import subprocess
import sys

import pytest

from weathergage.cli import main
from weathergage.client import GameLink, as_argument

FLEET = "Name,Tons,Speed\nМарат,23000,23\n"


@pytest.fixture(params=["cp1252", "cp437"])
def redirected(request, monkeypatch, tmp_path):
    """Runs the command with its streams in a code page, and gives all that it wrote."""
    (tmp_path / "флот.csv").write_text(FLEET, encoding="utf-8")
    monkeypatch.chdir(tmp_path)

    def run(command, typed=b"", *, is_a_terminal=False):
        written = io.BytesIO()
        written.isatty = lambda: is_a_terminal
        monkeypatch.setattr(sys, "argv", ["weathergage", *command.split()])
        for name, raw in {"stdin": io.BytesIO(typed), "stdout": written, "stderr": written}.items():
            monkeypatch.setattr(sys, name, io.TextIOWrapper(raw, request.param, write_through=True))
        with pytest.raises(SystemExit):
            main()
        return written.getvalue().decode(request.param if is_a_terminal else "utf-8")

    return run


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("pratt card флот.csv", "Марат"),
        ("pratt print флот.csv -o флот.pdf", "Wrote флот.pdf"),
        ("pratt card Аврора", "'Аврора'"),
        ("pratt card \udcff.csv", "Cannot read ?.csv"),
    ],
)
def test_a_file_or_a_pipe_gets_every_name(redirected, command, words):
    assert words in redirected(command)


def test_json_keeps_its_names(redirected):
    written = redirected("pratt card - --json", FLEET.encode())
    assert json.loads(written.splitlines()[-1])[0]["name"] == "Марат"


def test_what_is_piped_in_is_utf_8_and_anything_else_does_no_harm(redirected):
    written = redirected("play --plain", "с7\n".encode() + b"\x81\nC7\n")
    assert "another alphabet" in written
    assert "You fired at C7" in written


def test_a_terminal_keeps_its_own_encoding_and_is_shown_what_it_can_be(redirected):
    assert "?????" in redirected("pratt card флот.csv", is_a_terminal=True)


def test_a_custom_game_can_be_given_with_no_quotes(cli, tmp_path):
    (file := tmp_path / "Small.JSON").write_text('{"size": 5, "lengths": [5]}', encoding="utf-16")
    assert json.loads(cli("battleships", "odds", "--variant", file, "--json").out)["fleets"] == 10


@pytest.mark.parametrize("path", ["", "/a&b;c", '/$HOME/`id`/"it\'s"!\\'])
def test_a_printed_link_is_one_argument_with_nothing_for_a_shell_to_expand(path):
    argument = as_argument(f"http://[::1]:8000{path}/games/abc#token=x-y_z")
    assert argument[0] == argument[-1] == '"'  # The only quote that cmd.exe knows.
    pasted = subprocess.check_output(["sh", "-c", f"printf %s {argument}"], text=True)
    assert pasted == argument[1:-1]
    assert GameLink.read(pasted)[1:] == ("abc", None, "x-y_z")
