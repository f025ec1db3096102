"""Whatever a release stored opens, whole, in this one."""

import asyncio
import hashlib
import json
import shlex
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.players.support import RESIGN
from tests.release.stored import example_bot, formats_with, lost, play_on, read, restore, serving
from tests.support.boards import fire
from tests.support.remote import Remote
from weathergage.client import GameLink
from weathergage.puzzles.daily import DailyPuzzles
from weathergage.puzzles.store import AttemptKey
from weathergage.tables.store.database import Database
from weathergage.terminal.joining import _note_for


@formats_with("games.db")
def test_every_seat_sees_what_it_saw_and_every_record_reads_the_same(
    folder, tmp_path, database_url
):
    with serving(folder, tmp_path, database_url) as (_, games):
        for name, game in games.items():
            for stored in game.envelopes:
                assert lost(stored, game.envelope(stored["seat"])) == [], name
        for file in folder.glob("record-*.json"):
            game = games[file.stem.removeprefix("record-")]
            assert lost(read(file), game.get(next(iter(game.tokens)), "/record").json()) == []


@formats_with("games.db")
def test_unfinished_games_are_played_to_the_end(folder, tmp_path, database_url):
    with serving(folder, tmp_path, database_url) as (_, games):
        retried = games["battleships-unfinished"]
        assert (
            retried.act("blue", fire("A1"), key="A1")["version"] == retried.envelopes[0]["version"]
        )
        for name, game in games.items():
            if not name.endswith("-finished"):
                assert game.envelope()["outcome"] is None
                for seat in game.invites:
                    game.join(seat)
                assert play_on(game).envelope()["outcome"], name


@formats_with("printed.json")
def test_users_files_are_read_and_commands_print_the_same_shapes(
    folder, cli, tmp_path, monkeypatch
):
    monkeypatch.chdir(folder)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    for command, stored in read(folder / "printed.json").items():
        ran = cli(*shlex.split(command))
        assert ran.code == 0, ran.err
        # A wrong figure may be corrected, but a number must stay a number.
        assert lost(stored, json.loads(ran.out), lambda old, new: type(old) is type(new)) == []


@formats_with("games.db")
def test_db_check_finds_nothing_wrong(folder, cli, tmp_path):
    restore(folder / "games.db", url := f"sqlite:///{tmp_path / 'games.db'}")
    ran = cli("db", "check", "--database", url)
    assert ran.code == 0, ran.out + ran.err


@formats_with("player.json")
def test_a_player_has_all_that_they_had_and_their_campaign_goes_on(folder, tmp_path, database_url):
    kept = read(folder / "player.json")
    with serving(folder, tmp_path, database_url) as (server, _), server.client() as api:
        bearer = {"Authorization": f"Bearer {kept['key']}"}

        def call(method, path, body=None):
            answer = api.request(method, f"/api/v1{path}", json=body, headers=bearer)
            return answer.raise_for_status().json()

        assert lost(kept["public"], call("GET", f"/players/{kept['id']}")) == []
        assert lost(kept["exported"], call("GET", f"/players/{kept['id']}/export")) == []
        for seat in kept["exported"]["player_seats"]:
            assert seat["seat"] in call("POST", f"/me/games/{seat['game_id']}/resume")["tokens"]

        (campaign,) = kept["exported"]["campaigns"]
        path = f"/campaigns/{campaign['id']}"
        at_sea = call("POST", f"{path}/sail", {"version": campaign["version"]})
        battle = play_on(Remote.existing(api, **at_sea), actions=2)
        battle.act("blue", RESIGN)
        assert [bool(each["report"]) for each in call("GET", path)["battles"][:2]] == [True, True]


@formats_with("player.json")
def test_on_their_day_the_puzzles_are_as_they_were_left(folder, tmp_path):
    kept = read(folder / "player.json")
    day = datetime.fromisoformat(kept["exported"]["puzzle_attempts"][0]["day"]).replace(tzinfo=UTC)
    restore(folder / "games.db", url := f"sqlite:///{tmp_path / 'games.db'}")
    with closing(Database.open(url)) as database:
        puzzles = DailyPuzzles(database, run_in_worker=None, clock=day.timestamp)
        for game, board in kept["boards"].items():
            shown = asyncio.run(puzzles.look(kept["id"], game))["board"]
            assert lost(board, json.loads(json.dumps(shown))) == []
        attempt = AttemptKey(kept["id"], "battleships", day.date())
        assert asyncio.run(puzzles.play(attempt, 6, "J10"))["moves"] == 6


@formats_with("bot-record-pratt.json")
@pytest.mark.parametrize("game", ["battleships", "pratt"])
def test_a_bots_game_is_played_again_from_the_same_start(folder, game, cli, tmp_path):
    file, again = folder / f"bot-record-{game}.json", tmp_path / "again.json"
    ran = cli("rerun", file, "--bot", f"example={example_bot(game)}", "--save", again)
    assert ran.code == 0, ran.err
    was, now = (read(each) for each in (file, again))
    assert lost(was["exchanges"][0]["envelope"], now["exchanges"][0]["envelope"]) == []
    assert now["outcome"]["reason"] != "forfeit"


def test_a_terminal_finds_the_seat_that_an_invite_bought_where_format_1_noted_it():
    link = GameLink.read("http://example.org:8000/games/0123456789abcdef#invite=CODE")
    noted = b"('http://example.org:8000', '0123456789abcdef', 'CODE', None)"
    assert _note_for(link).parts[-2:] == ("seats", hashlib.sha256(noted).hexdigest())
