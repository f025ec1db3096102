"""The whole command, on real Dask clusters."""

import json
import os
import shlex
import signal
import subprocess
from collections import Counter

import psutil
import pytest

from tests.arena.support import EXAMPLES, WEATHERGAGE, python, scripted
from tests.support.servers import PATIENCE, free_port, is_alive, wait_for

SMALL = ["battleships", "--variant", '{"size": 5, "lengths": [3, 2]}', "--move-time", "60"]
CADETS = ["--bot", "cadet", "--bot", "cadet"]


@pytest.fixture
def start():
    """Starts a tournament in a session of its own, as a terminal would."""
    started = []

    def start(*words):
        command = [*WEATHERGAGE, "arena", *map(str, words)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen(command, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def journalled(folder):
    return {file.stem for file in folder.glob("game-*.json")}


def test_one_seed_gives_one_result_however_many_workers_run(cli, scheduler, start, journals):
    bots = ["--bot", "cadet", "--bot", "commander", "--bot", python(EXAMPLES / "hunter.py")]
    words = [*SMALL, *bots, "--games", 8, "--json"]
    local = start(*words, "--seed", 1, "--workers", 2)
    one_worker = cli("arena", *words, "--seed", 1, "--scheduler", scheduler)
    assert local.communicate(timeout=PATIENCE) == (one_worker.out, "")
    result = json.loads(one_worker.out)
    assert [row["wins"] + row["losses"] for row in result["standings"]] == [16] * 3
    other = json.loads(cli("arena", *words, "--seed", 2, "--scheduler", scheduler).out)
    assert other["standings"] != result["standings"]
    assert list(journals.iterdir()) == []


def test_the_table_tells_of_forfeits_and_of_gaps_too_small_to_trust(cli, scheduler, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    broken = "sh -c 'printf \"\\033[2J[bold]oops\" >&2'"
    ran = cli("arena", *SMALL, *CADETS, "--bot", broken, "--games", 2, "--scheduler", scheduler)
    assert f"{broken} forfeited 4 games: crash." in ran.out
    assert "In game-0003: It stopped without answering.\n  | [2J[bold]oops" in ran.out
    assert "The gap between cadet (1) and cadet (2) is too small to trust." in ran.out
    assert "\x1b" not in ran.out


def test_forfeits_are_listed_in_json(cli, scheduler, troublemaker):
    bots = ["--bot", troublemaker("crash"), "--bot", "cadet"]
    ran = cli("arena", *SMALL, *bots, "--games", 2, "--scheduler", scheduler, "--json")
    result = json.loads(ran.out)
    assert [
        (row["bot"], row["wins"], row["losses"], row["draws"]) for row in result["standings"]
    ] == [
        ("cadet", 2, 0, 0),
        (bots[1], 0, 2, 0),
    ]
    forfeits = [(each["bot"], each["game"], each["reason"]) for each in result["forfeits"]]
    assert forfeits == [(bots[1], "game-0001", "crash"), (bots[1], "game-0002", "crash")]


def test_a_named_bots_records_have_its_log_and_not_its_command(cli, scheduler, tmp_path):
    bot, records = scripted("log('SECRET'.lower())"), tmp_path / "games"
    words = [*SMALL, "--bot", f"mine={bot}", "--bot", "cadet", "--scheduler", scheduler]
    words += ["--games", 2, "--seed", 1, "--records", records]
    standings = json.loads(cli("arena", *words, "--json").out)["standings"]
    assert {row["name"]: row["bot"] for row in standings} == {"mine": bot, "cadet": "cadet"}
    resumed = cli("arena", *words)
    assert "Resuming after 2 of 2" in resumed.err
    assert "SECRET" not in resumed.out + "".join(file.read_text() for file in records.iterdir())
    record = json.loads((records / "game-0001.json").read_text())
    assert record["exchanges"][0]["log"] == "starting\nsecret\n"
    advice = shlex.split(resumed.out.splitlines()[-1])
    assert advice[-1] == "mine=COMMAND"
    again = cli(*advice[1:-1], f"mine={bot}")
    assert "Every answer is the same as in the record." in again.out


def test_a_battle_from_a_file_under_a_clubs_rules(cli, scheduler, tmp_path):
    ship = {"ship": "Renown", "x": 60, "y": 60, "heading": 0}
    ships = [ship | {"side": "blue"}, ship | {"side": "red", "name": "Twin", "x": 1900}]
    flags = ["--scenario", "-", "--rules", "hall", "--games", 1, "--records", tmp_path / "games"]
    battle = json.dumps({"ships": ships, "last_turn": 1, "floor": [2000, 500]})
    ran = cli("arena", "pratt", *CADETS, *flags, "--scheduler", scheduler, "--json", stdin=battle)
    assert [row["draws"] for row in json.loads(ran.out)["standings"]] == [1, 1]
    assert "has no mirror" in ran.err
    record = json.loads((tmp_path / "games" / "game-0001.json").read_text())
    assert [seat["name"] for seat in record["seats"]] == ["cadet (1)", "cadet (2)"]
    assert record["history"]["rules"]["scale"]["range_factor"] > 1


def test_every_game_is_counted_once_when_a_worker_is_killed(
    cli, cluster, scheduler, start, troublemaker, tmp_path
):
    victim, _ = cluster.add_workers(2)
    words = [*SMALL, "--bot", "cadet", "--games", 18, "--seed", 1, "--json"]
    bot, records = troublemaker("dawdle"), tmp_path / "games"
    arena = start(*words, "--bot", bot, "--scheduler", cluster.address, "--records", records)

    def is_in_the_middle_of_a_heat():
        pids = Counter(game["pid"] for game in troublemaker.games_begun())
        return any(
            pids[bot.pid] >= 2 for bot in psutil.Process(victim.pid).children(recursive=True)
        )

    wait_for(is_in_the_middle_of_a_heat)
    victim.kill()
    out, _ = arena.communicate(timeout=PATIENCE)
    assert len(journalled(records)) == 18
    assert len((records / "tournament.jsonl").read_text().splitlines()) == 1 + 18
    undisturbed = cli("arena", *words, "--bot", troublemaker("none"), "--scheduler", scheduler)
    assert out.replace(" dawdle ", " none ") == undisturbed.out


def test_a_lost_scheduler_is_reported(cluster, start, troublemaker):
    cluster.add_workers(1)
    bots = ["--bot", "cadet", "--bot", troublemaker("dawdle")]
    arena = start(*SMALL, *bots, "--games", 2000, "--scheduler", cluster.address)
    wait_for(troublemaker.games_begun)
    cluster.scheduler.kill()
    _, err = arena.communicate(timeout=PATIENCE)
    assert arena.returncode == 2
    assert err.startswith("weathergage: Lost the Dask scheduler")
    cluster.close()


def test_an_interrupted_tournament_resumes_without_replaying(
    cli, scheduler, start, troublemaker, journals
):
    def finished():
        files = journals.glob("*.jsonl")
        lines = [line for file in files for line in file.read_text().splitlines()[1:]]
        return {f"game-{json.loads(line)['fixture'][0]:04}" for line in lines if line[-1] == "}"}

    bots = ["--bot", "cadet", "--bot", troublemaker("dawdle")]
    words = [*SMALL, *bots, "--games", 24, "--scheduler", scheduler, "--json"]
    arena = start(*words)
    wait_for(lambda: len(finished()) >= 3)
    arena.terminate()
    out, err = arena.communicate(timeout=PATIENCE)
    done = finished()
    assert (arena.returncode, out) == (130, "")
    assert f"Stopped after {len(done)} of 24 games" in err
    resumed = cli("arena", *words)
    assert f"Resuming after {len(done)} of 24 games" in resumed.err
    begun = Counter(game["id"] for game in troublemaker.games_begun())
    assert len(begun) == 24
    assert {begun[game] for game in done} == {1}
    words[words.index(bots[3])] = troublemaker("none")
    unbroken = cli("arena", *words, "--seed", json.loads(resumed.out)["seed"])
    assert resumed.out.replace(" dawdle ", " none ") == unbroken.out


@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_a_stopped_tournament_leaves_no_process(start, troublemaker, how):
    arena = start(*SMALL, "--bot", "cadet", "--bot", troublemaker("daemon-hang"), "--workers", 1)
    wait_for(lambda: len(troublemaker.processes()) >= 3, "the supervisor, the bot and its daemon")
    family = psutil.Process(arena.pid).children(recursive=True)
    if how == "kill":
        arena.kill()
    else:
        os.killpg(arena.pid, signal.SIGINT)
        _, err = arena.communicate(timeout=PATIENCE)
        assert err == "Stopped after 0 of 100 games. Run the same command again to resume.\n"
    wait_for(lambda: not any(map(is_alive, family)), "the workers and bots to go")


def test_a_running_tournament_keeps_its_records_until_it_is_killed(cli, cluster, start, tmp_path):
    records = tmp_path / "games"
    words = [*SMALL, *CADETS, "--games", 2, "--scheduler", cluster.address, "--records", records]
    waiting = start(*words)
    assert "no workers yet" in waiting.stderr.readline()
    refused = cli("arena", *words, "--fresh")
    assert refused.code == 2
    assert f"Another tournament is saving its games in {records}" in refused.err
    waiting.kill()
    waiting.wait(PATIENCE)
    cluster.add_workers(1)
    assert cli("arena", *words).code == 0
    kept = {file.name for file in records.iterdir()}
    assert kept == {"game-0001.json", "game-0002.json", "tournament.jsonl"}


def test_records_of_other_bots_are_never_mixed_in_or_lost(cli, scheduler, tmp_path):
    bot, records = tmp_path / "bot.py", tmp_path / "games"
    bot.write_text((EXAMPLES / "hunter.py").read_text())
    words = [*SMALL, "--bot", "cadet", "--bot", python(bot), "--scheduler", scheduler]
    words += ["--records", records, "--json", "--games"]
    first = cli("arena", *words, 4)
    journal = records / "tournament.jsonl"
    journal.write_text(journal.read_text()[:-9])
    again = cli("arena", *words, 4)
    assert (again.out, "Resuming after 3 of 4" in again.err) == (first.out, True)
    bot.write_text(bot.read_text() + "# improved\n")
    refused = cli("arena", *words, 4)
    assert (refused.code, len(journalled(records))) == (2, 4)
    assert "bots that have changed" in refused.err
    assert cli("arena", *words, 2, "--fresh").code == 0
    assert journalled(records) == {"game-0001", "game-0002"}


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["chess", *CADETS], "battleships or pratt, not 'chess'"),
        (["pratt", "--bot", "cadet"], "two bots or more"),
        (["pratt", *CADETS, "--bot", "admrial"], "no program called 'admrial'"),
        (["pratt", *CADETS, "--bot", "v:2=cadet"], "a name, of letters, digits and"),
        (["pratt", *CADETS, "--bot", EXAMPLES / "gunner.py"], "Give a whole command"),
        (["pratt", *CADETS, "--bot", "python 'bot"], "no closing quotation"),
        (["pratt", *CADETS, "--bot", " "], "This one is empty"),
        (["pratt", *CADETS, "--games", 0], "--games should be from 1"),
        (["pratt", *CADETS, "--move-time", "nan"], "--move-time should be"),
        (["pratt", *CADETS, "--variant", "salvo"], "--variant is for Battleships"),
        (["pratt", *CADETS, "--scenario", "trafalgar"], "no scenario called 'trafalgar'"),
        (["pratt", *CADETS, "--scenario", "missing.json"], "Cannot read missing.json"),
        (["pratt", *CADETS, "--scheduler", "x", "--workers", 1], "Leave out --workers"),
        (["pratt", *CADETS, "--scheduler", "pigeon://127.0.0.1:1"], "Cannot reach a Dask"),
        (["battleships", *CADETS, "--variant", "{"], "the custom game as JSON"),
        (["battleships", *CADETS, "--rules", "hall"], "are for Pratt's game"),
    ],
)
def test_a_mistake_is_named(cli, words, complaint):
    ran = cli("arena", *words)
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert complaint in ran.err


def test_a_scheduler_that_is_not_there_is_named(cli, monkeypatch):
    monkeypatch.setattr("weathergage.arena.cluster.CONNECTING_TIME", 0.2)
    address = f"127.0.0.1:{free_port()}"
    ran = cli("arena", "pratt", *CADETS, "--scheduler", address)
    assert ran.code == 2
    assert f"Cannot reach a Dask scheduler at {address}" in ran.err


def test_a_program_that_the_workers_lack_is_named(cli, scheduler):
    ran = cli("arena", "pratt", *CADETS, "--bot", "admrial", "--scheduler", scheduler)
    assert (ran.code, "no program called 'admrial'" in ran.err) == (2, True)
