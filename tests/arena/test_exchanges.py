"""What a record keeps of each envelope, and which envelope a bot's lines are put down to."""

import json
import re
import shlex
import sys

import pytest

from tests.arena.support import ON_LINUX, UNHURRIED, plan_for, play, scripted
from tests.support.servers import wait_for
from weathergage.arena import transcript
from weathergage.arena.bots import make_bot
from weathergage.arena.process import Process
from weathergage.arena.program import Fault, TimeLimits
from weathergage.arena.referee import play_heat
from weathergage.arena.transcript import Excerpt, restore

pytestmark = pytest.mark.usefixtures("patient")

ENVELOPE = {"id": "game-0001", "step": 4, "view": {}}


def two_games(bot):
    """Both by one process, as blue."""
    plan = plan_for(bot, "cadet", games=8)
    return [each.record for each in play_heat(plan, next(plan.heats()), ".", with_records=True)]


def blues(record):
    return [exchange for exchange in record["exchanges"] if exchange["side"] == "blue"]


def program(code, limits=UNHURRIED):
    return make_bot(shlex.join([sys.executable, "-uc", f"import os, time\n{code}"]), limits)


@ON_LINUX
def test_each_line_of_a_log_is_in_its_own_turn_and_game():
    bot = scripted(
        "log('before', e['id'], e['step'])", "time.sleep(0.003); log('after', e['id'], e['step'])"
    )
    logs, expected = [], []
    for record in two_games(bot):
        for exchange in blues(record):
            logs.append(exchange["log"])
            when = f"{record['id']} {exchange['turn']}"
            expected.append(f"before {when}\nafter {when}\n")
    assert logs == ["starting\n" + expected[0], *expected[1:]]


@pytest.mark.parametrize("game", ["battleships", "pratt"])
def test_the_envelopes_are_those_that_were_sent(game):
    plan = plan_for(scripted("log(line)"), "cadet", games=1)
    if game == "pratt":
        plan = plan_for(*plan.bots, game=game, settings={}, games=1)
    ((_, record),) = play(plan)
    exchanges = blues(json.loads(json.dumps(record)))
    kept = [exchange["envelope"] for exchange in exchanges]
    sent = [json.loads(exchange["log"].removeprefix("starting")) for exchange in exchanges]
    assert list(restore(kept)) == sent
    if game == "pratt":
        assert ["rules" in each["view"] for each in kept[:2]] == [True, False]
        assert [exchange["turn"] for exchange in exchanges[:4]] == [1, 1, 2, 2]
    else:
        assert kept == sent


def test_without_records_nothing_is_kept(monkeypatch):
    monkeypatch.setattr("weathergage.arena.referee.Transcript", None)
    plan = plan_for("cadet", "cadet")
    assert [each.record for each in play_heat(plan, next(plan.heats()), ".")] == [None]


@pytest.mark.parametrize(
    ("code", "reason", "answer", "output", "log"),
    [
        ("print('{', end='', flush=True); 1 / 0", "crash", None, "{", "ZeroDivisionError"),
        ("say('hello'); os.read(0, 1)", "illegal", None, "hello\n", "starting"),
        ("say('[1]'); os.read(0, 1)", "illegal", [1], None, "starting"),
    ],
)
def test_a_forfeit_is_the_last_exchange(code, reason, answer, output, log):
    bot = scripted(code)
    ((_, record),) = play(plan_for(bot, "cadet", games=1))
    (last,) = record["exchanges"]
    assert (last["answer"], last.get("output")) == (answer, output)
    assert last["fault"] == {"reason": reason, "detail": record["forfeit"]["detail"]}
    assert log in last["log"]


def test_an_excerpt_keeps_both_ends_and_counts_what_it_cut():
    excerpt = Excerpt(6)
    excerpt.add(b"abcdef")
    assert str(excerpt) == "abcdef"
    for more in (b"g", b"x" * 1_000, b"y\xff"):
        excerpt.add(more)
    assert str(excerpt) == "abc\n[… 1,003 bytes cut …]\nxy\ufffd"


def test_a_flood_of_log_is_cut_by_the_turn_and_by_the_game(monkeypatch):
    monkeypatch.setattr(transcript, "GAME_LOG", 2 * transcript.TURN_LOG)
    for record in two_games(scripted("log('x' * 100_000, 'the end')")):
        logs = [exchange["log"] for exchange in blues(record)]
        assert [round(len(log), -3) for log in logs[:4]] == [20_000, 20_000, 2_000, 2_000]
        assert all("bytes cut" in log and log.endswith("the end\n") for log in logs)


def test_blank_lines_are_skipped_and_so_are_last_words():
    blank = scripted("say(' \\r\\n')", "say(''); import atexit; atexit.register(say, 'goodbye')")
    histories = [[each["history"] for each in two_games(bot)] for bot in (blank, scripted())]
    assert histories[0] == histories[1]


@ON_LINUX
@pytest.mark.parametrize(
    ("before", "after", "complaint"),
    [
        ("say('thinking')", "pass", r"'thinking', then '\{.*'thinking' is not JSON"),
        ("pass", "say('{}')", r"'\{.*', then '\{\}'"),
        ("pass", "time.sleep(0.1); say('{}')", r"'\{.*', then '\{\}'"),
        ("pass", "sum(range(10**6)); os.write(1, b'half')", r"'\{.*', then 'half'"),
    ],
)
def test_a_second_line_is_a_forfeit_at_its_own_envelope(before, after, complaint):
    when = "if e['step'] in (3, 4): "
    ((result, _),) = play(plan_for(scripted(when + before, when + after), "cadet", games=1))
    assert (result.forfeit.reason, result.forfeit.turn in (3, 4)) == ("illegal", True)
    assert re.match(f"It wrote two lines for one envelope: {complaint}", result.forfeit.detail)


@ON_LINUX
def test_a_second_line_for_a_games_last_envelope_spares_the_next_game():
    first, second = two_games(scripted())
    turn = blues(first)[-1]["turn"]
    late = f"if (e['id'], e['step']) == ('game-0001', {turn}): time.sleep(0.1); say('bye')"
    spoilt, spared = two_games(scripted(after=late))
    assert (spoilt["forfeit"]["turn"], "two lines" in spoilt["forfeit"]["detail"]) == (turn, True)
    assert (spared["history"], spared["outcome"]) == (second["history"], second["outcome"])


def test_a_line_from_another_thread_is_not_taken_for_the_next_answer(tmp_path):
    go, done = str(tmp_path / "go"), tmp_path / "done"
    bot = program(
        "import threading\n"
        "def late():\n"
        f"    while not os.path.exists({go!r}): time.sleep(0.01)\n"
        f"    print('[2]'); os.mkdir({str(done)!r})\n"
        "threading.Thread(target=late).start(); input(); print('[1]'); input()"
    )
    assert bot.answer(ENVELOPE) == [1]
    (tmp_path / "go").touch()
    wait_for(done.exists)
    with pytest.raises(Fault, match=r"two lines for one envelope, in turn 4 of game-0001.*'\[2\]'"):
        bot.answer(ENVELOPE | {"step": 6})
    bot.stop(gently=False)


def test_a_bot_that_never_rests_plays_on_and_its_blame_is_put_in_doubt(monkeypatch):
    monkeypatch.setattr("weathergage.arena.process.GRACE", 0.05)
    bot = program("input(); print('[1]'); input(); os.write(1, b'[2]\\n[3]\\n'); input()")
    monkeypatch.setattr("weathergage.arena.process.is_busy", lambda pid: True)
    assert bot.answer(ENVELOPE) == [1]
    with pytest.raises(Fault, match=r"two lines.*still busy after turn 4 of game-0001"):
        bot.answer(ENVELOPE | {"step": 6})
    bot.stop(gently=False)


def test_an_answer_that_came_in_time_counts_though_the_arena_was_held_up(tmp_path):
    done = tmp_path / "done"
    process = Process(["sh", "-c", 'read _; echo 1; mkdir "$0"; read _', str(done)], None)
    process.send(b"{}\n", None)
    wait_for(done.exists)
    has_answered = process.wait_until(process.has_answered, 0)
    process.stop(gently=False)
    assert has_answered


def test_blank_lines_are_no_answer():
    bot = make_bot("sh -c 'echo; echo; exec sleep 600'", TimeLimits(0.2, 0))
    with pytest.raises(Fault, match=r"^No answer within 0.2 s of starting\.$"):
        bot.answer(ENVELOPE)
    bot.stop(gently=False)
