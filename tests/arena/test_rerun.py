"""Playing a recorded game again, or one turn of it."""

import json
from copy import deepcopy

import pytest

from tests.arena.support import plan_for, play, scripted

BOT = scripted("log('at', e['step'])")
RESIGNING = scripted("""if e['step'] > 2: say('{"type": "resign"}'); os.read(0, 1)""")


def record_of(*bots, **more):
    ((_, record),) = play(plan_for(*bots, games=1, **more))
    return json.loads(json.dumps(record))


@pytest.fixture(scope="module")
def fought():
    return record_of("cadet", BOT)


@pytest.fixture
def rerun(cli, tmp_path):
    def rerun(record, *words):
        file = tmp_path / "game.json"
        file.write_text(json.dumps(record))
        return cli("rerun", file, *words)

    return rerun


def reds_turn(record, number):
    return [exchange for exchange in record["exchanges"] if exchange["side"] == "red"][number]


def test_the_same_bot_plays_the_same_game_and_shows_its_log(rerun, fought, tmp_path):
    ran = rerun(fought, "--bot", BOT, "--save", tmp_path / "new.json")
    assert "Turn 0 (red, placing)\n  | starting\n  | at 0\n" in ran.out
    assert "Every answer is the same as in the record." in ran.out
    assert json.loads((tmp_path / "new.json").read_text()) == fought


def test_a_changed_bot_is_told_where_it_departs(rerun, fought, tmp_path):
    ran = rerun(fought, "--bot", RESIGNING, "--save", tmp_path / "new.json")
    old = reds_turn(fought, 2)
    assert (
        f"It first departs from the record in turn {old['turn']} (red, firing):\n"
        f"  Before: {json.dumps(old['answer'])}\n"
        '  Now:    {"type": "resign"}\n'
    ) in ran.out
    assert f"Now:    cadet won as blue in turn {old['turn']} (resigned)" in ran.out
    assert "os.read" not in (tmp_path / "new.json").read_text()


def test_a_battle_with_several_captains_has_the_same_dice(rerun):
    settings = {"scenario": "river-plate", "captains": {"Ajax": "Woodhouse"}}
    record = record_of("cadet", "commander", game="pratt", settings=settings)
    assert "Every answer is the same" in rerun(record).out
    ran = rerun(record, "--turn", 3, "--side", "blue")
    assert "Turn 3 (Woodhouse, shooting)" in ran.out
    assert ran.out.count("Lawful, and the same as before.") == 4
    lines = rerun(record, "--turn", 3, "--side", "red", "--envelope").out.splitlines()
    views = [json.loads(line)["view"] for line in lines]
    assert [(view["phase"], "rules" in view) for view in views] == [
        ("moving", True),
        ("shooting", True),
    ]


@pytest.mark.parametrize(
    ("bot", "told"),
    [
        (BOT, ["  | starting\n  | at ", "Lawful, and the same as before."]),
        (RESIGNING, ['Answer: {"type": "resign"}', "Before: {", "Lawful, and not the same"]),
        (scripted("say('[]'); os.read(0, 1)"), ["[] (illegal: An action is", "A forfeit, and not"]),
        (scripted("log('\\x1b[2J'); 1 / 0"), ["  | [2J\n", "ZeroDivisionError", "none (crash: "]),
    ],
    ids=["same", "changed", "unlawful", "crash"],
)
def test_a_bot_is_fed_one_turn(rerun, fought, bot, told):
    ran = rerun(fought, "--turn", reds_turn(fought, 3)["turn"], "--bot", bot)
    assert [words for words in told if words not in ran.out] == []


def test_a_turn_that_was_lost_on_time_is_timed(rerun, fought):
    record = deepcopy(fought)
    late = reds_turn(record, 3)
    words = ["--turn", late["turn"], "--bot", "cadet"]
    assert "It took" not in rerun(record, *words).out
    late["fault"] = {"reason": "timeout", "detail": "No answer within 60 s."}
    assert "s, with any starting. In a game it has 60 s." in rerun(record, *words).out


def test_the_bare_envelopes_are_printed(rerun, fought):
    exchange = reds_turn(fought, 3)
    ran = rerun(fought, "--turn", exchange["turn"], "--envelope")
    assert json.loads(ran.out) == exchange["envelope"]
    assert json.loads(rerun(fought, "--envelope").out.splitlines()[3]) == exchange["envelope"]


@pytest.mark.parametrize(
    ("words", "sides"),
    [
        (["--bot", "b=cadet", "--bot", "a=commander"], "a as blue, b as red"),
        (["--bot", "new=cadet", "--bot", "a=commander"], "a as blue, new as red"),
        (["--bot", "cadet", "--bot", "commander", "--side", "red"], "commander as blue, cadet as"),
        (["--bot", "cadet", "--bot", "commander"], "--side blue for 'a', or --side red for 'b'"),
        (["--bot", "a=cadet"], "A program played red: 'b'"),
    ],
)
def test_two_programs_are_told_apart_by_name_or_by_side(rerun, fought, words, sides):
    record = deepcopy(fought)
    record["setup"]["levels"] = {}
    record["seats"][0]["name"], record["seats"][1]["name"] = "a", "b"
    ran = rerun(record, *words)
    assert sides in ran.out + ran.err


def test_no_command_is_run_from_a_record(rerun, fought, tmp_path):
    record, command = deepcopy(fought), f"touch {tmp_path / 'run'}"
    record["seats"][1]["name"] = command
    assert "give its command with --bot" in rerun(record).err
    record["setup"]["levels"]["red"] = command
    assert "is not a built-in bot" in rerun(record).err
    assert not (tmp_path / "run").exists()


def test_other_dice_are_noticed_and_keys_added_since_are_not(rerun, fought):
    record = deepcopy(fought)
    for exchange in record["exchanges"]:
        del exchange["envelope"]["view"]["placed"]
    assert "Lawful" in rerun(record, "--turn", 0, "--side", "blue").out
    record["setup"]["deal"][0] += 1
    assert "turn 0 (blue, placing), whose envelope is" in rerun(record, "--bot", "cadet").out
    assert "cannot be judged" in rerun(record, "--turn", 0, "--bot", "cadet").err


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda record: record.clear(), "is not the record of a game"),
        (lambda record: record.update(format=2), "format 2, and this Weathergage reads format 1"),
        (lambda record: (record.pop("setup"), record.pop("exchanges")), "from a server"),
        (lambda record: record["setup"].pop("deal"), "setup.deal is missing"),
        (lambda record: record["seats"].pop(), "on both sides"),
        (lambda record: record["exchanges"][0]["envelope"].clear(), "part of an envelope"),
    ],
)
def test_a_wrong_file_is_named(rerun, fought, spoil, complaint):
    record = deepcopy(fought)
    spoil(record)
    ran = rerun(record, "--bot", "cadet")
    assert (ran.code, ran.out, complaint in ran.err) == (2, "", True)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--turn", 999], "There is no turn 999. This game has turns 0 to"),
        (["--side", "green"], "blue or red, not 'green'"),
        (["--turn", 0, "--save", "new.json"], "--save is for a whole game"),
        (["--turn", 0, "--bot", "cadet", "--bot", "cadet"], "a turn takes one"),
        (["--bot", "admrial"], "no program called 'admrial'"),
        (["--bot", "cadet", "--save", "game.json"], "would replace the record"),
    ],
)
def test_a_mistake_is_named(rerun, fought, words, complaint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = rerun(fought, *words)
    assert (ran.code, complaint in ran.err) == (2, True)


def test_the_opponents_turn_is_not_fed_unasked(rerun, fought):
    ran = rerun(fought, "--turn", reds_turn(fought, 3)["turn"] + 1, "--bot", "cadet")
    assert "Red was sent nothing" in ran.err
