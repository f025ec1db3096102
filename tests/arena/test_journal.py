"""Tournaments that one command started more than once."""

import hashlib
import json
from functools import partial
from importlib.metadata import version
from pathlib import Path

from weathergage.arena import report
from weathergage.arena.journal import open_journal
from weathergage.arena.plan import Plan
from weathergage.arena.program import TimeLimits
from weathergage.arena.referee import Played, Result

PLAN = Plan("battleships", {}, ("cadet", "cadet"), games=2, seed=1, limits=TimeLimits(5, 10))
same_command = partial(open_journal, PLAN, None, any_seed=False, fresh=False)


def play_a_game(journal, winner):
    fixture = journal.heats_left()[0][0]
    journal.add(Played(Result(fixture=fixture, winner=winner, shots=17, forfeit=None), None))


def winners(journal):
    return "/".join(result.winner for result in journal.results.values())


def test_a_running_tournament_is_not_resumed_or_wiped_by_its_twin():
    with same_command() as first:
        play_a_game(first, "blue")
        with same_command() as twin:
            assert winners(twin) == ""
            play_a_game(twin, "red")
            play_a_game(twin, "red")
        with same_command(fresh=True):
            pass
    with same_command() as resumed:
        assert winners(resumed) == "blue"


def test_interrupted_twins_are_each_resumed_and_then_leave_nothing(journals):
    with same_command() as first, same_command() as twin:
        play_a_game(first, "blue")
        play_a_game(twin, "red")
    found = set()
    for _ in range(2):
        with same_command() as resumed:
            found.add(winners(resumed))
            play_a_game(resumed, "blue")
    assert found == {"blue", "red"}
    assert list(journals.iterdir()) == []


def test_a_journal_from_before_names_and_reasons_is_resumed(tmp_path):
    asked = {"game": "battleships", "settings": {}, "bots": ["cadet", "cadet"]}
    asked |= {"games": 2, "seed": 1, "limits": [5, 10]}
    digest = hashlib.sha256(json.dumps([version("weathergage"), str(Path.cwd()), asked]).encode())
    forfeit = {"side": "red", "reason": "crash", "detail": "It stopped.", "log": ""}
    lines = [
        {"fingerprint": digest.hexdigest()[:32], "seed": 1},
        {"fixture": [1, 0, 0, 1], "winner": "blue", "shots": None, "forfeit": forfeit},
        {"fixture": [2, 0, 1, 0], "winner": "red", "shots": 50, "forfeit": None},
    ]
    (tmp_path / "tournament.jsonl").write_text("\n".join(map(json.dumps, lines)))
    with open_journal(PLAN, tmp_path, any_seed=False, fresh=False) as journal:
        _, loser = report.as_json(PLAN, journal.results.values())["standings"]
    assert [loss["reason"] for loss in loser["lost_games"]] == ["crash", None]
