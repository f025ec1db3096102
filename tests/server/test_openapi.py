"""Schemathesis against our own OpenAPI document: whatever is sent, the answer is no 500."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.remote import Remote
from tests.support.servers import Server
from tests.support.strangers import Seeker

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")


def fuzz(server, folder, *flags):
    command = [SCHEMATHESIS, "run", f"{server.url}/openapi.json", "--checks", "not_a_server_error"]
    command += ["--phases", "coverage,fuzzing", "--max-examples", "15", "--seed", "1", *flags]
    command += ["--suppress-health-check", "all", "--request-timeout", "60"]
    command += ["--generation-database", "none"]
    # Hypothesis takes seconds to make its tables of Unicode, so the runs share them.
    env = os.environ | {"HYPOTHESIS_STORAGE_DIRECTORY": str(folder.parent / "hypothesis")}
    ran = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_no_request_from_a_stranger_gets_a_500(server, tmp_path):
    fuzz(server, tmp_path)


@pytest.mark.parametrize(
    ("name", "opponent", "settings"),
    [
        ("battleships", "computer:cadet", None),
        ("pratt-tally", None, {"ships": [{"ship": "Renown", "side": "blue"}]}),
    ],
    ids=["player", "referee"],
)
def test_no_request_from_a_seat_gets_a_500(server, api, tmp_path, name, opponent, settings):
    """A made-up id only ever meets a 404, so these requests are aimed at a real game."""
    game = Remote(api, name, opponent, settings)
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\ngame_id = "{game.id}"\n')
    bearer = f"Authorization: Bearer {next(iter(game.tokens.values()))}"
    fuzz(server, tmp_path, "--include-path-regex", "game_id", "--header", bearer)


def test_no_request_from_a_player_gets_a_500(postgres, tmp_path):
    """On PostgreSQL, which refuses some text and numbers that SQLite would take."""
    with Server(tmp_path, database=postgres.new_database()) as server, server.client() as api:
        player = Seeker(api).seek()
        begun = player.call("POST", "/campaigns", {"name": "north-sea"}).raise_for_status().json()
        real = f'campaign_id = "{begun["id"]}"\nday = "{player.get("/puzzles")["day"]}"\n'
        (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{real}")
        bearer = f"Authorization: {player.bearer['Authorization']}"
        routes = "/(me|players|seeks|lobby|ladder|puzzles|campaigns)"
        fuzz(server, tmp_path, "--include-path-regex", routes, "--header", bearer)
