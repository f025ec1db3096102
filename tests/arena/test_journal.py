"""Tournaments that one command started more than once."""

from functools import partial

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
