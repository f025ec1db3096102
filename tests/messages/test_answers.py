"""What the server says, in the language that it is asked for."""

import asyncio
import io
import json
from unittest.mock import AsyncMock, Mock

import httpx
import pdfplumber
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.boards import fire
from tests.support.pseudo_language import ASKING, FEW, MANY, ONE, TAG, disguise, latin_words
from tests.support.remote import GAMES, Remote
from tests.support.servers import PATIENCE
from weathergage.languages import TRIAL_FOLDER
from weathergage.server.app import create_app
from weathergage.server.limits import REQUESTS
from weathergage.tables.errors import Busy, StoreUnavailable

API = "/api/v1"


@pytest.fixture(scope="module")
def api(translated_server):
    with translated_server.client() as client:
        yield client


def new_game(**variant):
    return {"game": "battleships", "settings": {"variant": variant}}


def test_a_refusal_has_the_same_code_and_figures_in_every_language(api):
    game = Remote(api).placed()
    game.act("blue", fire("A1"))
    game.act("red", fire("A1"))
    english, other = (game.post("blue", "/actions", fire("A1"), asked) for asked in ({}, ASKING))
    problem = {"status": 422, "code": "already-fired", "figures": {"square": "A1"}}
    for answer in (english, other):
        assert {key: answer.json()[key] for key in problem} == problem
    assert english.json()["detail"] == "You have already fired at A1."
    assert other.json()["detail"] == disguise("You have already fired at A1.")
    assert [answer.headers["Content-Language"] for answer in (english, other)] == ["en", TAG]
    assert "Accept-Language" in english.headers["Vary"]


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code", "names"),
    [
        ("GET", f"{API}/nothing/here", None, 404, "not-found", ""),
        ("GET", f"{GAMES}/{'0' * 16}", None, 404, "no-such-game", ""),
        ("DELETE", GAMES, None, 405, "wrong-method", "DELETE"),
        ("POST", GAMES, " " * 2_000_000, 413, "too-large", ""),
        ("POST", GAMES, {"gme": 1, "opponent": 2}, 422, "invalid", "game gme opponent"),
        ("POST", GAMES, new_game(lengths=[20]), 422, "ship-length", ""),
        (
            "POST",
            f"{API}/pratt/cards",
            {"ships": ["Hod"]},
            422,
            "no-such-built-in-ship",
            "Hod Hood",
        ),
    ],
    ids=["no route", "no game", "method", "size", "shape", "a form's field", "from a worker"],
)
def test_every_kind_of_error_has_a_code_and_is_translated(
    api, method, path, body, status, code, names
):
    problem = api.request(method, path, json=body, headers=ASKING).json()
    assert (problem["status"], problem["code"]) == (status, code)
    assert latin_words(problem["detail"]) == set(names.split())


@pytest.mark.parametrize(
    ("trouble", "status", "code"),
    [
        (Busy("too-many-requests", REQUESTS.complaint), 429, "too-many-requests"),
        (StoreUnavailable("The disk is full."), 503, "database-unreachable"),
        (KeyError("secret"), 500, "server-error"),
    ],
)
def test_the_servers_own_troubles_have_codes_and_are_translated(
    translated_server, monkeypatch, trouble, status, code
):
    monkeypatch.setenv(TRIAL_FOLDER, translated_server.popen["env"][TRIAL_FOLDER])
    app = create_app(Mock(check_database=AsyncMock(side_effect=trouble)), None)
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app, raise_app_exceptions=False))
    problem = asyncio.run(client.get("http://localhost/healthz", headers=ASKING)).json()
    assert (problem["status"], problem["code"], problem["figures"]) == (status, code, {})
    assert latin_words(problem["detail"]) == set()


def test_each_fault_in_some_json_has_a_code_of_its_own(api):
    problem = api.post(GAMES, json={"gme": 1, "time_limit": 0}).json()
    assert problem["figures"]["faults"] == [
        {"code": "missing", "field": "game"},
        {"code": "below-least", "field": "time_limit", "limit": 1, "found": 0},
        {"code": "unknown-key", "field": "gme"},
    ]


@pytest.mark.parametrize(("sisters", "form"), [(21, ONE), (3, FEW), (11, MANY)])
def test_a_plural_has_the_languages_own_forms(api, sisters, form):
    start = {"ship": "Hood", "side": "blue", "x": 1, "y": 1, "heading": 0}
    problem = api.post(f"{API}/pratt/battle", json={"ships": [start] * sisters}, headers=ASKING)
    assert problem.json()["figures"] == {"count": sisters, "ship": "Hood"}
    assert problem.json()["detail"].endswith(form)


@pytest.mark.parametrize("extras", [False, True])
def test_a_socket_is_closed_in_the_readers_language(api, translated_server, extras):
    address = f"ws://127.0.0.1:{translated_server.port}{Remote(api).path}/live"
    with connect(address, additional_headers=ASKING, proxy=None) as socket:
        socket.send(json.dumps({"token": "wrong", "extras": extras}))
        if extras:
            problem = json.loads(socket.recv(PATIENCE))
            assert (problem["type"], problem["code"]) == ("problem", "wrong-token")
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(PATIENCE)
    assert closed.value.rcvd.reason == disguise("That token holds no seat in this game.")


@pytest.mark.parametrize(
    ("path", "keys"),
    [
        ("battleships/variants", ["title", "summary"]),
        ("pratt/scenarios", ["title", "briefing", "briefings"]),
        ("pratt/ships", ["navy", "type", "known_as", "era"]),
    ],
)
def test_what_is_on_offer_is_translated(api, path, keys):
    def disguised(text):
        by_side = isinstance(text, dict)
        return {side: disguise(each) for side, each in text.items()} if by_side else disguise(text)

    english, other = (api.get(f"{API}/{path}", headers=asked).json() for asked in ({}, ASKING))
    assert english
    for offer, translated in zip(english, other, strict=True):
        if "source" in offer:  # Its citations stay as they are.
            assert offer.pop("source") != translated.pop("source")
    assert other == [
        offer | {key: disguised(offer[key]) for key in keys if offer[key]} for offer in english
    ]


def test_the_coach_is_translated(api):
    shots = {"shots": "E5 hit, J1 miss"}
    advice = api.post(f"{API}/battleships/odds", json=shots, headers=ASKING).json()
    review = api.post(f"{API}/battleships/review", json=shots, headers=ASKING).json()
    assert advice["hint"]["reason"].startswith(disguise("After a hit"))
    assert review["shots"][1]["slip"].startswith(disguise("Back to hunting"))


def test_a_ship_lists_notes_and_faults_are_translated(api):
    def upload(row):
        written = f"Name,Tons,Speed,Cook\n{row}"
        return api.post(f"{API}/pratt/lists/upload", content=written, headers=ASKING).json()

    assert latin_words(" ".join(upload("Ajax,7000,32,Bob")["notes"])) == {"Ajax", "Cook", "D"}
    problem = upload("Ajax,lots,32")
    assert latin_words(problem["detail"]) == {"B", "Tons", "lots"}
    assert problem["figures"]["faults"] == [
        {"row": 2, "column": "B", "heading": "Tons", "cell": "lots"}
    ]


def english_on(answer):
    pages = pdfplumber.open(io.BytesIO(answer.raise_for_status().content)).pages
    letters = "".join(letter["text"] for page in pages for letter in page.chars)
    return latin_words(letters.replace("Hood", "").replace("Weathergage", ""))


def test_every_printed_sheet_is_translated(api):
    job = {"ships": ["Hood", {"name": "金剛", "ship": "Hood"}], "kit": True}
    answer = api.post(f"{API}/pratt/print", json=job, headers=ASKING)
    assert english_on(answer) == set()
    assert json.loads(answer.headers["Print-Notes"])[0].startswith(disguise("Printed as"))


def test_the_paper_for_a_battle_a_tally_and_battleships_is_translated(api):
    start = {"ship": "Exford", "x": 10, "y": 10.5, "heading": 0}
    battle = {
        "ships": [
            start | {"name": "1", "side": "blue", "captain": "7", "damage": 900, "arrives": 2},
            start | {"name": "2", "side": "blue", "ship": "King George V", "x": 200},
            start | {"name": "3", "side": "red", "ship": "Z29"},
        ],
        "reserve": [{"ship": "Hood"}],
        "room": [300, 200],
        "land": [[[100, 60], [130, 60], [115, 90]]],
        "briefings": {"blue": "4"},
        "objectives": [{"side": "blue", "goal": "escape", "ships": ["1"], "edge": "east"}],
        "rules": {"tape": {"unit": "cm"}},
    } | {"visibility": 30, "smoke": True, "collisions": True, "otherwise": "red"}
    parts = ["plan", "briefings", "roster", "cards", "reserve", "kit"]
    tally = Remote(api, "pratt-tally", settings={"scenario": battle})
    in_feet = {"battle": battle, "parts": ["plan"], "rules": {}}
    for answer in (
        api.post(f"{API}/pratt/print", json={"battle": battle, "parts": parts}, headers=ASKING),
        api.post(f"{API}/pratt/print", json=in_feet, headers=ASKING),
        tally.post("referee", "/print", {}, ASKING),
    ):
        assert english_on(answer) == set()
    job = {"variant": {"size": 5, "lengths": {"1": 2}}}
    assert english_on(api.post(f"{API}/battleships/print", json=job, headers=ASKING)) == set()


@pytest.mark.parametrize(
    ("route", "body", "detail"),
    [
        (
            "/name",
            {"name": "A\tB"},
            r"A name is one line of plain text, of up to 60 characters, not 'A\tB'.",
        ),
        ("/signals", {"text": "  "}, "A signal is one line of plain text, of 1 to 200 characters."),
    ],
)
def test_what_is_typed_in_a_form_is_refused_in_a_plain_sentence(api, route, body, detail):
    assert Remote(api).post("blue", route, body).json()["detail"] == detail
