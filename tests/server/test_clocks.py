import time

from tests.support.boards import fire, place
from tests.support.remote import Remote
from tests.support.servers import Server, wait_for


def test_a_battleships_player_who_runs_out_of_time_forfeits(api):
    game = Remote(api, time_limit=1)
    assert game.envelope()["deadline"] is None  # Nobody is hurried while a seat is open.
    game.act("blue", place())
    ended = game.join().when(None, lambda envelope: envelope["outcome"])
    assert ended["outcome"] == {"winner": "blue", "reason": "timeout"}
    assert ended["deadline"] is None


def test_each_move_has_the_whole_limit_and_renaming_buys_no_time(api):
    game = Remote(api, time_limit=3600).placed()
    first = game.envelope()["deadline"]
    assert game.post("blue", "/name", {"name": "Ann"}).json()["deadline"] == first
    assert game.act("blue", fire("A1"))["deadline"] > first


def test_nobody_loses_on_time_a_rematch_that_they_have_not_taken_up(api):
    first = Remote(api, time_limit=3600).join()
    first.act("red", {"type": "resign"})
    second = first.but(id=first.post("blue", "/rematch").json()["next_game"])
    assert second.act("blue", place())["deadline"] is None
    assert second.act("red", place())["deadline"] > time.time()


def test_a_captain_who_runs_out_of_time_holds_course_and_does_not_fire(api):
    game = Remote(api, "pratt", time_limit=1)
    before = game.envelope("blue")["view"]["ships"]
    view = game.join().when("blue", lambda envelope: envelope["view"]["turn"] > 1)["view"]
    assert view["tees"] == []
    for was, now in zip(before, view["ships"], strict=True):
        assert now["heading"] == was["heading"]
        assert (now["x"], now["y"]) != (was["x"], was["y"])


def test_a_clock_survives_a_restart_and_runs_out_with_nobody_watching(tmp_path):
    with Server(tmp_path) as server, server.client() as api:
        patient, hurried = Remote(api, time_limit=3600).placed(), Remote(api, time_limit=1).join()
        deadline = patient.envelope()["deadline"]
        server.kill()
        ran_out = time.time() + 1
        wait_for(lambda: time.time() > ran_out)
        server.start()
        assert patient.envelope()["deadline"] == deadline
        ended = hurried.when(None, lambda seen: seen["outcome"])
        assert ended["outcome"] == {"winner": None, "reason": "timeout"}
        assert ended["score"] == {"blue": 0, "red": 0}
