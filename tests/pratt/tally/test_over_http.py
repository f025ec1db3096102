import csv
import io
import re
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import pytest

from tests.pratt.tally.support import (
    END_BATTLE,
    END_PHASE,
    RAIDER,
    SHIPS,
    adjust,
    enlist,
    hits,
    undo,
)
from weathergage.paperwork.tally_log import WORDS
from weathergage.pratt.damage import Face
from weathergage.pratt.geometry import Edge
from weathergage.pratt.tally.events import EntryType, TurnPhase
from weathergage.pratt.tally.view_types import EntryStatus


class Table:
    def __init__(self, api, ships=SHIPS):
        made = api.post("/api/v1/games", json={"game": "pratt-tally", "settings": {"ships": ships}})
        assert made.status_code == 201, made.text
        self.api, self.id = api, made.json()["id"]
        self.tokens, self.invites = made.json()["tokens"], made.json()["invites"]

    def call(self, path="", body=None, seat="referee"):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"} if seat else {}
        method = "GET" if body is None else "POST"
        return self.api.request(
            method, f"/api/v1/games/{self.id}{path}", json=body, headers=headers
        )

    def do(self, *actions, seat="referee"):
        for action in actions:
            self.call("/actions", action, seat).raise_for_status()

    def join(self, seat):
        self.tokens |= self.call("/join", {"invite": self.invites[seat]}, None).json()["tokens"]

    def add_referee(self):
        self.invites |= (fresh := self.call("/invites", {}).json()["invites"])
        self.join(*fresh)


@pytest.fixture
def table(api):
    return Table(api)


def test_the_creator_referees_and_each_captain_is_invited_to_read(table):
    assert (list(table.tokens), list(table.invites)) == (["referee"], ["Anson", "Scout", "Raider"])
    table.join("Anson")
    assert table.call("/actions", hits(), "Anson").status_code == 409
    table.do(END_PHASE, hits(), END_PHASE)
    ships = table.call(seat="Anson").json()["view"]["ships"]
    assert [ship.get("damage") for ship in ships] == [8_550, None, None]


def test_a_latecomer_is_invited_and_his_ship_is_among_the_survivors(table):
    table.do(enlist(), END_PHASE, hits(target="York"), hits(target="Scout"), END_PHASE)
    table.invites |= table.call("/invites", {"seat": "Latecomer"}).json()["invites"]
    table.join("Latecomer")
    assert table.call(seat="Latecomer").json()["view"]["ships"][-1]["damage"] == 8_550
    assert table.call("/survivors", seat="Latecomer").status_code == 409
    table.do(END_BATTLE)
    saved = table.call("/survivors", seat=None).json()
    assert {ship["name"]: ship["damage"] for ship in saved["ships"]} == {
        "Anson": 0,
        "Raider": 0,
        "York": 8_550,
    }
    assert table.api.post("/api/v1/pratt/battle", json=saved).status_code == 200


def test_referees_entering_at_once_lose_nothing_and_end_the_phase_once(table):
    table.add_referee()
    table.add_referee()

    def work(seat):
        table.do(*[adjust(100, period=0)] * 10, END_PHASE | {"period": 0}, seat=seat)

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, table.tokens))
    view = table.call().json()["view"]
    assert [entry["entry"] for entry in view["entries"]] == list(range(1, 31))
    assert (view["phase"], view["ships"][0]["damage"]) == ("shooting", 3_000)


@pytest.mark.parametrize("export", ["/log", "/record"])
def test_only_referees_may_export_before_the_end(table, export):
    table.join("Anson")

    def statuses():
        return [table.call(export, seat=seat).status_code for seat in ("referee", "Anson", None)]

    assert statuses() == [200, 409, 409]
    table.do(END_BATTLE)
    assert statuses() == [200, 200, 200]


def test_in_the_exported_log_names_stay_text_and_numbers_stay_numbers(api):
    name = '=HYPERLINK("x","Марат")'
    table = Table(api, [SHIPS[0], {"name": name, "ship": RAIDER, "side": "red"}])
    table.do(hits(2, by=name), adjust(-500, note="@fire, put out"), undo(1))
    text = table.call("/log").content.decode("utf-8-sig")
    shells, repair, undoing = csv.DictReader(io.StringIO(text))
    assert (shells["by"], shells["damage"], shells["status"]) == (f"'{name}", "17100", "undone")
    assert (repair["damage"], repair["note"]) == ("-500", "'@fire, put out")
    assert undoing["undoes"] == "1"


def test_the_exported_log_is_in_the_readers_language(api):
    table = Table(api, SHIPS)
    table.do(hits(2, range=9.5), undo(1))
    headers = {"Authorization": f"Bearer {table.tokens['referee']}", "Accept-Language": "ru"}
    text = api.get(f"/api/v1/games/{table.id}/log", headers=headers).content.decode("utf-8-sig")
    _, shells, _ = csv.reader(io.StringIO(text), delimiter=";")
    assert "9,5" in shells
    english = {*re.findall("[A-Za-z]+", text)}
    assert english <= {*re.findall("[A-Za-z]+", str(SHIPS))}


@pytest.mark.parametrize("name", ["red", "referee 2"])
def test_a_referees_own_name_is_not_translated_in_the_log(api, name):
    table = Table(api, SHIPS)
    table.call("/name", {"name": name}).raise_for_status()
    table.do(hits(2))
    headers = {"Authorization": f"Bearer {table.tokens['referee']}", "Accept-Language": "ru"}
    text = api.get(f"/api/v1/games/{table.id}/log", headers=headers).text
    _, shells = csv.reader(io.StringIO(text), delimiter=";")
    assert shells[4] == name


def test_every_code_in_a_log_has_its_word():
    kinds = (EntryType, TurnPhase, EntryStatus, Face, Edge)
    assert {code for kind in kinds for code in get_args(kind)} <= WORDS.keys()


def test_other_games_have_no_log(api):
    game = api.post("/api/v1/games", json={"game": "battleships"}).json()["id"]
    refusal = api.get(f"/api/v1/games/{game}/log")
    assert refusal.status_code == 422
    assert "Only a tally" in refusal.json()["detail"]
