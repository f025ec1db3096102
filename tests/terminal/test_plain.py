import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.support.remote import Remote
from tests.support.servers import wait_for
from tests.terminal.support import TINY, fire, host, place
from weathergage.battleships.grid import grid_of
from weathergage.battleships.variants import VARIANTS
from weathergage.terminal.local import OPPONENTS, USUAL_OPPONENT

CADET = ("play", "--plain", "--opponent", "cadet")


def fired(out):
    return re.findall(r"^You fired at (\w+): (?:miss|hit|sunk)", out, re.MULTILINE)


def test_squares_piped_into_the_bare_command_play_a_whole_classic_game():
    squares = grid_of(10).names
    command = [sys.executable, "-m", "weathergage", "play", "--plain"]
    ran = subprocess.run(command, input="\n".join(squares), capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert fired(ran.stdout) == list(squares[: len(fired(ran.stdout))])
    assert re.search(r"^Game over\. \w+ won\. The whole fleet was sunk", ran.stdout, re.MULTILINE)
    assert ran.stdout.isascii()
    assert "\x1b" not in ran.stdout


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_is_played_to_its_end(cli, variant):
    squares = VARIANTS[variant].grid.names
    ran = cli(*CADET, "--variant", variant, stdin="\n".join(squares))
    revealed = re.search("Cadet's fleet: (.*)", ran.out)[1]
    assert [ship.rpartition(" ")[0] for ship in revealed.split(", ")] == [
        *VARIANTS[variant].lengths
    ]


def test_any_form_of_a_square_is_read_and_a_wrong_one_costs_no_turn(cli):
    lines = b"hello\nc7\nC 7\nA0\nA11\nK1\na\n\n\xff\x1b[2J\nD 7\r\nE-7\n7F\n 7 g "
    ran = cli(*CADET, stdin=lines)
    assert fired(ran.out) == ["C7", "D7", "E7", "F7", "G7"]
    assert ran.out.count("Cadet fired") in (5, 6)
    for reason in ("already fired at C7", "rows run 1 to 10", "columns run A to J", "row number"):
        assert reason in ran.out
    assert (ran.code, "\x1b" in ran.out) == (0, False)


def test_a_salvo_is_answered_only_when_it_is_whole(cli):
    salvo = json.dumps({"lengths": [5, 5, 5, 5], "salvo": True})  # Too long to sink in one.
    ran = cli(*CADET, "--variant", salvo, stdin="a1 b2\nb2\nc 3, z9\nc 3, 4d\ne5")
    asked, _, _ = ran.out.partition("You fired")
    assert re.findall(r"shot (\d) of 4", asked) == ["3", "3", "3"]
    assert "already called B2" in asked
    assert fired(ran.out)[:4] == ["A1", "B2", "C3", "D4"]


def test_a_fleet_is_placed_by_hand_and_a_clash_holds_up_the_start(cli):
    lines = "A1-D1\nA1-C1\ndestroyer b1-b2\nready\nDestroyer E5-E4\nready\nfleet\nboard\nshots\n"
    out = cli(*CADET, "--variant", json.dumps(TINY), stdin=lines).out
    assert "The Cruiser is 3 squares long, not 4." in out
    # The Destroyer is dealt a place at random, so there may have been a clash before this one.
    _, _, since_moving_her = out.rpartition("Destroyer B1-B2. ")
    assert since_moving_her.count("The Cruiser and the Destroyer overlap at B1.") == 2
    assert "Your shot?\nYour fleet: Cruiser A1-C1, Destroyer E4-E5." in out
    assert "Still afloat: Cruiser (3), Destroyer (2)." in out


def test_the_score_runs_on_through_rematches(cli):
    out = cli(*CADET, stdin="resign\nwhat\nrematch\nready\nresign\nquit\nrematch\n").out
    assert re.findall("Score: (.*)", out) == ["You 0, Cadet 1.", "You 0, Cadet 2."]
    assert out.endswith("Type rematch or quit.\nGoodbye.\n")


def test_a_player_who_leaves_gets_back_by_either_link(cli, api):
    friend, invite = host(api)
    with friend:
        friend.act(place())
        first = cli("play", "--plain", "--join", invite, stdin="ready\n")
        assert "against Ann" in first.out
        private = re.search('--join "(.*)"', first.out)[1]
        for link, square in ((invite, "A1"), (private, "B1")):
            with friend_replying(friend, square):
                out = cli("play", "--plain", "--join", link, stdin=square).out
            assert f"You fired at {square}: hit." in out
            assert f"Ann fired at {square}" in out


@contextmanager
def friend_replying(friend, square):
    def reply():
        wait_for(lambda: friend.look()["to_act"] == ["blue"])
        friend.act(fire(square))

    with ThreadPoolExecutor() as threads:
        replying = threads.submit(reply)
        yield
        replying.result()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "needs a terminal. Use --plain"),
        (["--plain", "--opponent", "hot-seat"], "scrollback"),
        (["--plain", "--opponent", "nelson"], ", ".join(OPPONENTS)),
        (["--plain", "--variant", "chess"], "no variant 'chess'"),
        (["--plain", "--variant", "{size"], "as JSON"),
        (["--plain", "--variant", '{"size": 99}'], "A grid is from 5 to 15"),
        (["--plain", "--join", "nonsense"], "not a link"),
        (["--plain", "--join", "nonsense", "--variant", "salvo"], "already has"),
    ],
)
def test_a_mistake_gets_one_line(cli, flags, cause):
    ran = cli("play", *flags)
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err


def test_an_invite_to_another_game_is_not_spent(cli, api, server):
    made = api.post("/api/v1/games", json={"game": "pratt"}).json()
    link = f"{server.url}/games/{made['id']}#invite={made['invites']['red']}"
    assert "not Battleships" in cli("play", "--plain", "--join", link).err
    assert api.get(f"/api/v1/games/{made['id']}").json()["seats"][1]["kind"] == "open"


def test_the_help_names_every_opponent_and_variant(cli):
    out = re.sub(r"\s", "", cli("play", "--help").out)
    assert [name for name in (*OPPONENTS, *VARIANTS) if name not in out] == []
    assert f"{USUAL_OPPONENT}(thedefault)" in out


def test_a_draw_names_no_winner(cli, api):
    drawn = Remote(api, time_limit=1).join()
    drawn.when(None, lambda envelope: envelope["outcome"])
    link = api.base_url.join(f"/games/{drawn.id}#token={drawn.tokens['blue']}")
    ran = cli("play", "--plain", "--join", str(link))
    assert "A draw. Neither fleet was placed in time." in ran.out
