"""What bots are told, the built-in bots behind a pipe, and the examples."""

import json
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from tests.arena.support import EXAMPLES, WEATHERGAGE, plan_for, play, python
from weathergage.arena.bots import LEVELS
from weathergage.battleships.variants import VARIANTS
from weathergage.match import Match
from weathergage.registry import GAMES

CUSTOM = {"size": 15, "lengths": {"Ковчег": 9, "Raft": 1}, "salvo": True, "touching": False}


def opening(game="battleships"):
    return Match.start("game", GAMES[game], {}, Random(1))


@pytest.mark.parametrize("variant", [*VARIANTS, CUSTOM])
def test_the_examples_play_every_variant(variant):
    if not shutil.which("node"):
        pytest.skip("Node is not installed")
    bots = python(EXAMPLES / "hunter.py"), shlex.join(["node", str(EXAMPLES / "hunter.js")])
    ((result, record),) = play(plan_for(*bots, settings={"variant": variant}, games=1))
    assert record["outcome"]["reason"] == "sunk", result.forfeit
    assert result.shots == sum(shot["by"] == result.winner for shot in record["history"]["shots"])


@pytest.mark.parametrize("scenario", ["duel", "river-plate"])
def test_the_example_for_pratt_fights_and_hits(scenario):
    bots = python(EXAMPLES / "gunner.py"), "cadet"
    plan = plan_for(*bots, game="pratt", settings={"scenario": scenario}, games=1)
    ((result, record),) = play(plan)
    assert result.forfeit is None
    ships = record["history"]["turns"][-1]["ships"].values()
    assert any(ship["damage"] for ship in ships if ship["captain"] == "red")


def test_bots_play_a_battle_in_which_they_begin_by_seeing_nobody():
    bots = python(EXAMPLES / "gunner.py"), "cadet"
    ((result, record),) = play(
        plan_for(*bots, game="pratt", settings={"scenario": "guadalcanal"}, games=1)
    )
    assert result.forfeit is None
    assert record["history"]["pictures"]["blue"][0]["began"]["enemies"] == {}


def test_each_example_is_under_forty_lines():
    assert max(len(file.read_text().splitlines()) for file in EXAMPLES.glob("*.*")) < 40


def test_a_bot_in_pratt_sees_through_lookouts_and_is_not_told_the_other_command():
    tell = "import json; e = json.loads(input()); exit(str([e['view']['sighting'], e['seats']]))"
    bots = shlex.join([sys.executable, "-c", tell]), "cadet"
    ((result, _),) = play(plan_for(*bots, game="pratt", settings={}, games=1))
    assert result.forfeit.log.startswith("['lookouts'")
    assert "cadet" not in result.forfeit.log


def test_a_mirrored_pair_has_one_deal_with_the_sides_swapped():
    played = play(plan_for("cadet", "cadet", games=4))
    assert [each.result.fixture.blue for each in played] == [0, 1, 0, 1]
    first, mirror, other, _ = (each.record["history"] for each in played)
    assert first == mirror != other


def test_no_process_plays_both_games_of_a_pair_and_each_seat_has_its_own_seed(troublemaker):
    play(plan_for(troublemaker("none"), troublemaker("none"), games=4))
    begun = troublemaker.games_begun()
    assert Counter(game["id"] for game in begun) == {f"game-000{n}": 2 for n in (1, 2, 3, 4)}
    assert len({game["seed"] for game in begun}) == 4
    assert len({(game["pid"], game["seed"]) for game in begun}) == 8
    assert len({(game["pid"], game["seat"]) for game in begun}) == 4


@pytest.mark.parametrize("games", [1, 2, 7, 100])
def test_each_pair_of_bots_plays_so_many_games(games):
    plan = plan_for("a", "b", "c", games=games)
    fixtures = [fixture for heat in plan.heats() for fixture in heat]
    assert sorted(fixture.number for fixture in fixtures) == list(range(1, 3 * games + 1))
    sides = Counter((fixture.blue, fixture.red) for fixture in fixtures)
    for one, other in [(0, 1), (0, 2), (1, 2)]:
        assert (sides[one, other], sides[other, one]) == (games - games // 2, games // 2)


@pytest.mark.parametrize("game", ["battleships", "pratt"])
def test_a_built_in_bot_plays_alike_behind_a_pipe(game):
    piped = shlex.join([*WEATHERGAGE, "bot", "commander"])
    plans = (
        plan_for(bot, "cadet", game=game, settings={}, games=1) for bot in (piped, "commander")
    )
    (behind_a_pipe,), (built_in,) = map(play, plans)
    assert behind_a_pipe.record["history"] == built_in.record["history"]


@pytest.mark.parametrize("level", LEVELS)
def test_one_bot_answers_for_both_games(cli, level):
    matches = [opening(), opening("pratt")]
    lines = "\r\n\r\n".join(json.dumps(match.envelope("red")) for match in matches)
    ran = cli("bot", level, stdin="\ufeff" + lines)
    for match, answer in zip(matches, ran.out.splitlines(), strict=True):
        assert match.play("red", json.loads(answer), Random()).to_act == ["blue"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_answers_an_envelope_written_by_hand(cli, level):
    view = {"phase": "firing", "size": 5, "lengths": {"Raft": 2}, "touching": True, "allowance": 1}
    view["shots"] = [{"square": "A1", "result": "hit"}, {"square": "A2", "result": "miss"}]
    ran = cli("bot", level, stdin=json.dumps({"game": "battleships", "view": view}))
    assert json.loads(ran.out) == {"type": "fire", "squares": ["B1"]}


def test_a_bot_repeats_itself_only_when_given_a_seed(cli):
    def fleet(*flags, **more):
        return cli("bot", "cadet", *flags, stdin=json.dumps(opening().envelope("red") | more)).out

    assert fleet("--seed", 1) == fleet("--seed", 1) != fleet("--seed", 2)
    assert fleet(seed=1) == fleet(seed=1) != fleet(seed=2)
    assert fleet() != fleet()


@pytest.mark.parametrize(
    ("name", "line", "complaint"),
    [
        ("captain", "", "no bot called 'captain'"),
        ("cadet", "hello", "line 1 as JSON"),
        ("cadet", "[]", "line 1 as an envelope"),
        ("cadet", "{}", "it has no 'view'"),
        ("cadet", '{"game": "chess", "view": {"phase": "firing"}}', "does not play chess"),
        ("cadet", '{"game": "pratt", "view": {"phase": "over"}}', "The game is over"),
    ],
)
def test_a_bot_names_a_mistake(cli, name, line, complaint):
    ran = cli("bot", name, stdin=line)
    assert (ran.code, ran.out) == (2, "")
    assert complaint in ran.err


def test_a_bot_needs_no_extra_and_the_arena_says_which_it_needs():
    bare = "import sys; sys.modules.update(dask=None, distributed=None); import weathergage.cli"
    command = [
        sys.executable,
        "-c",
        f"{bare}, weathergage.arena.remote_bot; weathergage.cli.main()",
    ]
    line = json.dumps(opening().envelope("red"))
    bot = subprocess.run([*command, "bot", "cadet"], input=line, capture_output=True, text=True)
    assert json.loads(bot.stdout)["type"] == "place"
    arena = subprocess.run([*command, "arena", "pratt"], capture_output=True, text=True)
    assert arena.returncode == 2
    assert 'pip install ".[arena]"' in arena.stderr
