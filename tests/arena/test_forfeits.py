"""Bots that go wrong, in every way that we know of."""

import pytest

from tests.arena.support import UNHURRIED, plan_for, play
from weathergage.arena.bots import make_bot
from weathergage.arena.process import LOG_KEPT
from weathergage.arena.program import Fault, Program, TimeLimits
from weathergage.arena.referee import play_heat

PLACING = {
    "id": "game",
    "seat": "blue",
    "seed": 1,
    "step": 0,
    "view": {"phase": "placing", "size": 5, "lengths": {"Boat": 1}, "touching": True},
}
FIRST_SHOT = PLACING | {"step": 1, "view": {"shots": []}}


@pytest.mark.parametrize(
    ("mischief", "reason", "detail", "log"),
    [
        (
            "crash",
            "crash",
            "stopped",
            "ZeroDivisionError: division by zero\n[exited with status 1]",
        ),
        ("leave", "crash", "stopped", "[exited with status 0]"),
        ("die-midline", "crash", "stopped", "[exited with status 3]"),
        ("close-output", "crash", "stopped", "up to close-output"),
        ("daemon-crash", "crash", "stopped", "[exited with status 1]"),
        ("flood", "illegal", "flooded", "up to flood"),
        ("flood-lines", "illegal", "'x' is not JSON", "up to flood-lines"),
        ("bytes", "illegal", "is not JSON", "up to bytes"),
        ("nesting", "illegal", "is not JSON", "up to nesting"),
        ("list", "illegal", "An action is a JSON object", "up to list"),
        ("off-the-grid", "illegal", "Z9 is off the grid", "up to off-the-grid"),
    ],
)
def test_a_forfeit_has_its_reason_and_the_end_of_the_log(
    troublemaker, mischief, reason, detail, log
):
    ((result, record),) = play(plan_for(troublemaker(mischief), "cadet", games=1))
    forfeit = result.forfeit
    assert (result.winner, result.shots) == ("red", None)
    assert (forfeit.side, forfeit.reason) == ("blue", reason)
    assert detail in forfeit.detail
    assert forfeit.log.rstrip().endswith(log)
    assert record["outcome"] == {"winner": "red", "reason": "forfeit"}
    assert troublemaker.processes() == []


@pytest.mark.parametrize("mischief", ["hang", "flood-log", "daemon-hang"])
def test_only_the_first_answer_has_the_allowance_for_starting(troublemaker, monkeypatch, mischief):
    monkeypatch.setenv("SLOW_START", "0.6")
    bot = make_bot(troublemaker(mischief), TimeLimits(move_time=0.5, start_time=60))
    assert bot.answer(PLACING)["type"] == "place"
    with pytest.raises(Fault, match=r"No answer within 0.5 s\.") as fault:
        bot.answer(FIRST_SHOT)
    assert fault.value.reason == "timeout"
    assert len(bot.stop(gently=False)) <= LOG_KEPT
    assert troublemaker.processes() == []


@pytest.mark.parametrize("start_time", [0, 0.3])
def test_a_bot_that_never_reads_times_out_however_long_the_envelope(start_time):
    bot = Program(["sleep", "600"], TimeLimits(0.001, start_time))
    with pytest.raises(Fault, match="of starting"):
        bot.answer({"view": "x" * 1_000_000})
    assert bot.stop(gently=False) == ""


def test_a_bot_is_restarted_after_a_forfeit_and_otherwise_kept(troublemaker, monkeypatch):
    monkeypatch.setenv("ONLY_IN", "game-0003")
    plan = plan_for(troublemaker("crash"), "cadet", games=32)
    played = list(play_heat(plan, next(plan.heats()), "."))
    assert [bool(each.result.forfeit) for each in played] == [False, True, False, False]
    first, second, third, fourth = (game["pid"] for game in troublemaker.games_begun())
    assert first == second != third == fourth


@pytest.mark.parametrize("mischief", ["chatter", "daemon", "resign"])
def test_a_long_log_a_helper_and_resigning_are_no_forfeit(troublemaker, mischief):
    ((result, _),) = play(plan_for(troublemaker(mischief), "cadet", games=1))
    assert result.forfeit is None
    assert (result.shots is None) == (mischief == "resign")
    assert troublemaker.processes() == []


def test_a_program_that_cannot_be_run_crashes(tmp_path):
    bot = Program([str(tmp_path / "gone")], UNHURRIED)
    with pytest.raises(Fault, match="stopped"):
        bot.answer(PLACING)
    assert "No such file" in bot.stop(gently=False)


def test_a_bot_forfeits_for_every_captain_of_its_side():
    settings = {"scenario": "river-plate", "captains": {"Ajax": "Woodhouse"}}
    ((result, _),) = play(plan_for("true", "cadet", game="pratt", settings=settings, games=1))
    assert (result.winner, result.forfeit.reason) == ("red", "crash")
