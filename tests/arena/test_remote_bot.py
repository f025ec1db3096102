"""A bot in a seat on a server."""

import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.arena.support import EXAMPLES, ON_LINUX, SMALL, python, scripted
from tests.support.remote import Remote
from tests.support.servers import PATIENCE
from weathergage.arena.remote_bot import play_remotely
from weathergage.game import Refusal
from weathergage.registry import find_player


def invite(server, game):
    return f"{server.url}/games/{game.id}#invite={game.invites['red']}"


def against_a_person(game, bot, link):
    """Returns the person's last envelope, and what the bot's owner was told."""
    told = []
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play_remotely, bot, link, 1, told.append)

        def is_blues_turn(envelope):
            failed = playing.done() and playing.result()
            return failed or "blue" in envelope["to_act"] or envelope["outcome"]

        while not (envelope := game.when("blue", is_blues_turn))["outcome"]:
            game.act("blue", find_player(envelope["game"], "cadet")(envelope, Random(1)))
        playing.result(PATIENCE)
    return envelope, told


@pytest.mark.parametrize(
    ("name", "settings", "bot", "known_as"),
    [
        ("battleships", SMALL, "cadet", "cadet"),
        ("battleships", SMALL, python(EXAMPLES / "hunter.py", "--key", "secret"), "hunter.py"),
        ("pratt", {"sighting": "lookouts"}, python(EXAMPLES / "gunner.py"), "gunner.py"),
        ("battleships", SMALL, "Nelson=" + scripted("say('')"), "Nelson"),
    ],
    ids=["built-in", "program", "pratt", "named"],
)
def test_a_bot_plays_a_person_to_the_end(server, api, name, settings, bot, known_as):
    game = Remote(api, name, settings=settings)
    ended, told = against_a_person(game, bot, invite(server, game))
    assert ended["seats"][1]["name"] == known_as
    verdict = {"red": "won", "blue": "lost", None: "drew"}[ended["outcome"]["winner"]]
    assert told[-1] == f"The bot {verdict} ({ended['outcome']['reason']})."


@pytest.mark.parametrize(
    ("name", "bot", "complaint"),
    [("pratt", "cadet", '"sighting": "lookouts"'), ("battleships", "admrial", "no program")],
)
def test_a_refusal_leaves_the_invite_unspent(cli, server, api, name, bot, complaint):
    game = Remote(api, name, settings={"scenario": "duel"} if name == "pratt" else None)
    ran = cli("bot", bot, "--join", invite(server, game))
    assert ran.code == 2
    assert complaint in ran.err
    assert game.envelope()["seats"][1]["kind"] == "open"


@pytest.mark.parametrize(
    ("mischief", "complaint"),
    [("crash", r"(?s)\(crash\).*ZeroDivisionError"), ("off-the-grid", r"\(illegal\). Z9 is off")],
)
def test_a_bot_that_fails_can_come_back_to_its_seat(server, api, troublemaker, mischief, complaint):
    game, told = Remote(api, settings=SMALL | {"starts": "red"}), []
    game.act("blue", find_player("battleships", "cadet")(game.envelope("blue"), Random(1)))
    with pytest.raises(Refusal, match=complaint):
        play_remotely(troublemaker(mischief), invite(server, game), None, told.append)
    ended, _ = against_a_person(game, "cadet", re.search('"(.*)"', told[0])[1])
    assert ended["outcome"]["reason"] == "sunk"


@ON_LINUX
def test_a_second_line_is_told_of_before_the_first_is_played(server, api, patient):
    game = Remote(api, settings=SMALL)
    bot = scripted(after="time.sleep(0.05); say('done')")
    with pytest.raises(Refusal, match=r"in turn 0 \(illegal\). It wrote two lines.*then 'done'"):
        play_remotely(bot, invite(server, game), None, lambda words: None)
    assert "red" in game.envelope()["to_act"]
