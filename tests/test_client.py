import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.servers import Server, wait_for
from weathergage.client import Client, GameLink, Unreachable
from weathergage.game import Malformed, OutOfTurn, Refusal

PLACE = {"type": "place", "ships": {"Destroyer": "A1-B1"}}
SETTINGS = {"variant": {"size": 5, "lengths": [2]}, "starts": "red"}


def fire(square):
    return {"type": "fire", "squares": [square]}


def links(api, base=None, **more):
    """Blue's private link and red's invite, to a new game."""
    made = api.post("/api/v1/games", json={"game": "battleships", "settings": SETTINGS, **more})
    made = made.json()
    page = f"{base or str(api.base_url).rstrip('/')}/games/{made['id']}"
    return f"{page}#token={made['tokens']['blue']}", f"{page}#invite={made['invites']['red']}"


@pytest.fixture
def relay(api):
    """Stands before the server. Each of `faults` spoils one request: "drop" loses its answer."""

    class Relay(BaseHTTPRequestHandler):
        def pass_on(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            fault = listener.faults.pop(0) if listener.faults else None
            if isinstance(fault, tuple):
                return self.answer(*fault)
            real = api.request(self.command, self.path, content=body, headers=dict(self.headers))
            return None if fault == "drop" else self.answer(real.status_code, real.content)

        do_GET = do_POST = pass_on  # noqa: N815

        def answer(self, status, content):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(content)

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as listener:
        listener.faults, listener.url = [], f"http://127.0.0.1:{listener.server_port}"
        threading.Thread(target=listener.serve_forever, args=(0.01,)).start()
        yield listener
        listener.shutdown()


@pytest.fixture
def dead_address():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def test_a_link_may_lead_through_a_path():
    link = GameLink.read(" https://club.example/navy/games/12ab#invite=x-y\n")
    assert link == ("https://club.example/navy", "12ab", "x-y", None)
    assert not link.is_loopback


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a link"),
        ("ftp://h/games/1#invite=a", "not a link"),
        ("http://h/#invite=a", "not a link"),
        ("http://h:port/games/1#invite=a", "not a link"),
        ("http://h:99999/games/1#invite=a", "not a link"),
        ("http://a..b/games/1#invite=a", "not a link"),
        ("http://[/games/1#invite=a", "not a link"),
        ("http://h/games/1", "spectator"),
        ("http://h/games/1#token=a&token=b", "several seats"),
        ("http://h/games/1#token=a%0Ab", "damaged"),
    ],
)
def test_a_bad_link_is_refused_with_the_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        GameLink.read(text)


def test_looking_spends_no_invite_and_joining_does(api):
    _, invite = links(api)
    with Client(invite) as first, Client(invite) as second:
        assert (first.look()["seat"], first.private_link) == (None, None)
        second.join("Ann")
        with pytest.raises(Refusal, match="has been used"):
            first.join()
        assert first.private_link is None
    with Client(second.private_link) as back:
        back.join()
        assert (back.look()["seat"], back.look()["seats"][1]["name"]) == ("red", "Ann")


def test_a_server_that_is_not_there_is_named(dead_address):
    with (
        Client(f"{dead_address}/games/1#invite=a") as client,
        pytest.raises(Unreachable, match=f"Cannot reach the server at {dead_address}"),
    ):
        client.look()


def test_patience_runs_out(dead_address):
    with Client(f"{dead_address}/games/1#token=a", patience=0.1) as client:
        with pytest.raises(Unreachable):
            next(client.envelopes())
        with pytest.raises(Unreachable):
            client.act(PLACE)


def test_loopback_goes_round_any_proxy(api, dead_address, monkeypatch):
    for variable in ("http_proxy", "https_proxy", "ws_proxy", "all_proxy"):
        monkeypatch.setenv(variable, dead_address)
    monkeypatch.setenv("no_proxy", "")
    with Client(links(api)[0], patience=0) as blue:
        assert blue.look()["seat"] == next(blue.envelopes())["seat"] == "blue"


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ((200, b"<html>"), "is not Weathergage"),
        ((200, b"{}"), "is not Weathergage"),
        ((404, b'{"detail": "No\\u001b[2J."}'), r"^No\[2J\.$"),
    ],
)
def test_a_strange_answer_is_a_plain_refusal(api, relay, fault, words):
    relay.faults.append(fault)
    with Client(links(api, relay.url)[1]) as client, pytest.raises(Refusal, match=words):
        client.look()


@pytest.mark.parametrize("fault", ["drop", (503, b""), (429, b""), (520, b""), (530, b"<html>")])
def test_a_request_that_goes_unanswered_is_sent_again_and_counts_once(api, relay, fault):
    reports = []
    with Client(links(api, relay.url)[1], report=reports.append) as red:
        before = red.look()["version"]
        relay.faults += [fault, None, fault]
        red.join()
        assert red.act(PLACE, step=0)["version"] == before + 2
    assert reports == ["The server is not answering. Trying again.", None] * 2


@pytest.mark.parametrize(
    ("problem", "code", "figures"),
    [
        (
            {"detail": "No.", "code": "no", "figures": {"code": 1, "self": 2}},
            "no",
            {"code": 1, "self": 2},
        ),
        ({"detail": "No."}, "refused", {}),
    ],
    ids=["this release", "an older server"],
)
def test_a_refusal_brings_its_code_if_the_server_gave_one(api, relay, problem, code, figures):
    relay.faults.append((409, json.dumps(problem).encode()))
    with Client(links(api, relay.url)[0]) as client, pytest.raises(OutOfTurn) as refused:
        client.look()
    assert (str(refused.value), refused.value.code, refused.value.figures) == ("No.", code, figures)


def test_a_game_and_its_rematch_come_down_one_line(api):
    private, invite = links(api, time_limit=1000)
    with Client(private) as blue, Client(invite) as red:
        red.join()
        envelopes = red.envelopes()
        assert 900 < red.seconds_left(next(envelopes)) <= 1001
        blue.act(PLACE)
        red.act(PLACE)
        assert next(envelopes)["view"]["phase"] == "firing"  # Not the one from before red placed.
        with pytest.raises(OutOfTurn, match="step"):
            red.act(fire("A1"), step=0)
        with pytest.raises(Refusal, match="off the grid"):
            red.act(fire("K1"), step=1)
        blue.act({"type": "resign"})
        red.rematch()
        following = next(envelopes)
        assert (following["outcome"], following["score"]) == (None, {"blue": 0, "red": 1})
        assert following["id"] in red.private_link


def test_an_old_link_catches_up_with_the_series(api):
    private, invite = links(api)
    with Client(private) as blue, Client(invite) as red:
        for _ in range(2):
            blue.act({"type": "resign"})
            blue.rematch()
        assert red.catch_up()["id"] == blue.look()["id"]
        red.join()
        assert blue.look()["seats"][1]["kind"] == "person"


def test_a_wrong_token_is_not_tried_again(api):
    with Client(links(api)[0] + "x") as client, pytest.raises(Refusal, match="holds no seat"):
        next(client.envelopes())


def test_the_line_outlives_a_restart_and_ends_when_closed(tmp_path):
    reports, seen, present = [], [], []
    with Server(tmp_path) as server, server.client() as api, ThreadPoolExecutor() as threads:
        with Client(links(api)[0], report=reports.append) as blue:
            reading = threads.submit(lambda: [*map(seen.append, blue.envelopes(present.append))])
            wait_for(lambda: ["blue"] in present)
            server.kill()
            wait_for(lambda: reports)
            server.start()
            blue.act(PLACE)
            wait_for(lambda: seen[-1]["view"]["placed"] == ["blue"])
        reading.result()
    assert reports[-1] is None
