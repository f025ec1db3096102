"""Bots' names, their head-to-head results and their losses."""

from dataclasses import replace

import pytest
from rich.console import Console

from tests.arena.support import plan_for
from weathergage.arena import report
from weathergage.arena.bots import read_entrant
from weathergage.arena.plan import Fixture
from weathergage.arena.referee import Forfeit, Result

PLAN = replace(plan_for("cadet", "./bot --key k", "admiral"), given_names=("", "mine", ""))
CRASH = Forfeit(side="blue", reason="crash", detail="It stopped.", log="")


def result(number, blue, red, winner, forfeit=None):
    fixture = Fixture(number, 0, blue, red)
    return Result(fixture=fixture, winner=winner, shots=None, forfeit=forfeit, reason="sunk")


RESULTS = [
    result(10, 2, 0, "blue"),
    result(9, 2, 1, None),
    result(8, 1, 0, "red", CRASH),
    result(7, 0, 1, "red"),
    *(result(number, 0, 1, "blue") for number in range(1, 7)),
]


def test_json_has_every_meeting_and_every_loss():
    rows = {row["name"]: row for row in report.as_json(PLAN, RESULTS)["standings"]}
    assert rows["mine"]["bot"] == "./bot --key k"
    assert rows["mine"]["head_to_head"] == [
        {"against": "cadet", "wins": 1, "losses": 7, "draws": 0},
        {"against": "admiral", "wins": 0, "losses": 0, "draws": 1},
    ]
    assert rows["mine"]["lost_games"][5:] == [
        {"game": "game-0006", "side": "red", "to": "cadet", "reason": "sunk"},
        {"game": "game-0008", "side": "blue", "to": "cadet", "reason": "crash"},
    ]
    assert rows["admiral"]["lost_games"] == []


def test_the_text_lists_a_few_losses_of_each_kind(capsys):
    Console(width=200).print(*report.as_text(PLAN, RESULTS))
    text = capsys.readouterr().out
    assert ["cadet", "mine", "7", "1", "0"] in [line.split() for line in text.splitlines()]
    assert (
        "mine lost 7 games\n  to cadet (crash): game-0008\n"
        "  to cadet (sunk): game-0001, game-0002, game-0003, game-0004 and 2 more"
    ) in text
    assert "--seed 1 --records FOLDER" in text


@pytest.mark.parametrize(
    ("value", "name", "bot"),
    [
        ("mine=python bot.py --depth=3", "mine", "python bot.py --depth=3"),
        ("v1.2=cadet", "v1.2", "cadet"),
        ("python bot.py --depth=3", "", None),
        ("env DEPTH=3 ./bot", "", None),
        ("./lr=0.1/bot", "", None),
        ("lr=0.1/bot --fast", "", None),
    ],
)
def test_a_name_is_never_taken_from_a_command_that_runs(value, name, bot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lr=0.1").mkdir()
    (tmp_path / "lr=0.1" / "bot").touch(0o755)
    assert read_entrant(value) == (name, bot or value)
