"""Whole evenings at the club, in Chromium."""

import csv
import json
import re
import shutil
from pathlib import Path

import pdfplumber
from playwright.sync_api import expect

from tests.pratt.tally.support import RAIDER, SCOUT, battle
from tests.support.remote import Remote
from tests.support.servers import Server
from tests.web.kit.support import downloaded
from tests.web.support import INSECURE_HOST, assert_accessible
from tests.web.tally.support import (
    await_answers,
    end,
    end_the_battle,
    enter_hits,
    enter_launch,
    new_tally,
    outage,
    press,
    region,
    sit_down,
    tap,
)

FORMAT_1 = Path(__file__).parents[2] / "release" / "formats" / "1"
FLEETS = [
    {"name": "Anson", "ship": "King George V", "side": "blue", "captain": "Ann"},
    {"ship": SCOUT, "side": "blue", "captain": "Sam"},
    {"ship": RAIDER, "side": "red", "captain": "Rex"},
]
BREAKOUT = battle(
    [*FLEETS, {"ship": "Exeter", "side": "blue", "captain": "Ann", "arrives": 2}],
    reserve=[{"ship": "Ajax", "side": "blue"}],
    collisions=True,
    briefings={"blue": "See her safely home."},
    objectives=[{"side": "blue", "goal": "escape", "ships": ["Exeter"], "edge": "east"}],
)


def honours_of(page):
    rows = region(page, "Honours").locator("tbody tr")
    expect(rows.first).to_be_visible()
    return [row.locator("bdi, p, td").all_inner_texts() for row in rows.all()]


def test_two_referees_and_three_phones(api, server, desktop, phone):
    game = new_tally(api, scenario=BREAKOUT)
    game.invites |= game.post("referee", "/invites", {}).json()["invites"]
    for seat in ("Ann", "Sam", "Rex"):
        game.join(seat)
    game.join("referee-2", name="Bea")
    on_a_hotspot = server.url.replace("127.0.0.1", INSECURE_HOST)
    alf = sit_down(desktop(), game)
    bea, ann, sam, rex = (
        sit_down(phone(base_url=on_a_hotspot), game, seat)
        for seat in ("referee-2", "Ann", "Sam", "Rex")
    )

    enter_launch(alf, "2 torpedoes")
    with outage(bea):
        end(alf, "moving")
        expect(rex.get_by_text("3 moves left")).to_be_visible()
        tap(bea, "Kind of entry", "Shells")
        tap(bea, "Shooter", "Raider")
        tap(bea, "Target", "Scout")
        press(bea, "1 hit")
        expect(bea.get_by_role("heading", name="Turn 1 · Shooting")).to_be_visible()
        enter_hits(bea, "4 hits")
        expect(bea.get_by_text("Last: Raider on Anson: 4 hits (belt)")).to_be_in_viewport()
        bea.reload()
        expect(region(bea, "Log").get_by_text("shooting · waiting to be sent")).to_have_count(2)
        press(alf, "End the battle")
        expect(alf.get_by_role("dialog")).to_contain_text("Bea is away")
        press(alf, "Cancel")
    expect(region(alf, "Log")).to_contain_text("penetrates, 8,550; × 4 = 34,200")

    tap(alf, "Shooter", "Scout")  # She is not wrecked until she has fired.
    press(alf, "2 hits")
    tap(alf, "Shooter", "Anson")
    tap(alf, "Within 41 inches?", "No")
    alf.keyboard.type("10")
    expect(alf.get_by_text("4 pending")).to_be_visible()
    expect(region(ann, "Your ships")).to_contain_text("Undamaged")
    with outage(sam):
        end(alf, "shooting")
        expect(region(ann, "Your ships")).to_contain_text("to 34,200 of 143,047")
        for referee in (alf, bea):
            expect(region(referee, "Read out").get_by_role("listitem")).to_have_text(
                [re.compile("Scout: Hit by 1 shell.*Wrecked")]
            )
        expect(region(alf, "Turn 2: put these on the floor")).to_contain_text(
            "Exeter: 80 in from the west wall, 50 in from the south wall, heading 0°."
        )
        for page in (alf, bea, ann):
            assert_accessible(page)
    expect(region(sam, "Your ships")).to_contain_text(re.compile("Wrecked.*no ship left"))
    expect(region(alf, "Read out")).to_be_hidden()
    assert [report["told"] for report in game.envelope("referee")["view"]["reports"]] == [True] * 4
    assert not re.search("34,200|safely", rex.content())

    press(bea, "Enlist a ship")
    press(bea, "Choose Ajax")
    press(bea, "Enlist her")
    expect(sam.get_by_role("article", name="Card of Ajax")).to_be_visible()
    await_answers(bea)
    press(bea, "Undo entry 3")
    expect(region(ann, "Your ships")).to_contain_text("Damage down 34,200, to 0")
    await_answers(bea)
    press(bea, "Correct entry 3")
    tap(bea, "Within 65 inches?", "No")
    press(bea, "3 hits")

    tap(alf, "Kind of entry", "Torpedo")
    tap(alf, "Ship struck", "Raider")
    press(alf, "Enter torpedo hit")
    tap(alf, "Kind of entry", "Adjust")
    tap(alf, "Ship", "Raider")
    alf.get_by_label("Points").fill("750")
    press(alf, "Take off")
    expect(bea.get_by_text("2 pending")).to_be_visible()
    tap(bea, "Kind of entry", "Other")
    tap(bea, "Ship", "Exeter")
    tap(bea, "What happened", "Sailed away")
    tap(bea, "By which edge", "East")
    press(bea, "Enter it")
    expect(alf.get_by_text("3 pending")).to_be_visible()
    end(alf, "moving")
    expect(region(rex, "Your ships")).to_contain_text("Hit by 1 torpedo. Damage up 18,000")
    expect(region(alf, "By the rules, Blue has won")).to_contain_text("off the east edge")
    with downloaded(alf, "Export CSV").open(encoding="utf-8-sig") as file:
        assert {"34200", "12825", "18750", "-750"} < {row["damage"] for row in csv.DictReader(file)}
    end_the_battle(alf)

    by_anson, by_scout, on_anson = 10 * 6_260 // 2, 2 * 160 // 2 + 150_000 // 8, 3 * 8_550 // 2
    assert honours_of(rex) == [
        ["Ann", f"{by_anson:,}", "10", "0"],
        ["Rex", "Sank Scout", f"{8_000 + on_anson:,}", "4", "0"],
        ["Sam", f"{by_scout:,}", "2", "1"],
    ]
    assert_accessible(rex)
    left = json.loads(downloaded(rex, "Save the survivors").read_text())["ships"]
    assert {ship["name"]: ship["damage"] for ship in left} == {
        "Anson": on_anson,
        "Raider": by_anson + by_scout - 750,
        "Exeter": 0,
        "Ajax": 0,
    }

    alf.get_by_role("link", name="Replay").click()
    expect(region(alf, "Fleets")).to_contain_text("Arrives in turn 2")
    expect(region(alf, "Fleets")).not_to_contain_text("Ajax")
    alf.get_by_role("slider", name="Step").press("End")
    expect(region(alf, "Fleets")).to_contain_text(re.compile("Sailed away.*Ajax"))


def test_an_evening_without_a_referee(api, phone):
    game = new_tally(api, scenario=battle(FLEETS, collisions=True), referee=False)
    game.join("Sam").join("Rex")
    ann, sam, rex = (sit_down(phone(), game, seat) for seat in ("Ann", "Sam", "Rex"))
    measured = "Whose shots did you measure?"
    for page in (ann, sam, rex):
        tap(page, "Show", "Measure and enter")
    tap(sam, "Kind of entry", "Other")
    tap(sam, "Ship", "Scout")
    tap(sam, "What happened", "Collision")
    tap(sam, "With", "Anson")
    press(sam, "Enter it")
    end(sam, "moving")

    tap(rex, measured, "Anson")
    expect(rex.get_by_role("group", name=measured).get_by_label("Raider")).to_be_disabled()
    tap(rex, "Within 41 inches?", "Yes")
    assert_accessible(rex)
    press(rex, "2 hits")
    expect(region(ann, "Log")).to_contain_text("Anson on Raider: 2 hits")
    expect(ann.get_by_role("button", name="Undo")).to_have_count(0)
    end(ann, "shooting")
    press(rex, "1 thing to see")
    expect(region(rex, "Your ships")).to_contain_text("Damage up 12,520")
    for page in (ann, sam):
        assert not re.search("12,520|penetrates,", page.content())
    end_the_battle(rex)
    expect(region(rex, "Honours")).to_be_in_viewport(ratio=1)
    assert honours_of(sam)[0] == ["Ann", "12,520", "2", "0"]


def test_cards_are_handed_out_and_a_latecomer_is_given_a_ship(api, phone):
    game = new_tally(api, scenario=battle(FLEETS))
    referee, latecomer = sit_down(phone(), game), phone()
    press(referee, "1 thing to see")
    region(referee, "3 captains have not joined").get_by_text("Print the cards").click()
    with pdfplumber.open(downloaded(referee, "Save the PDF")) as pdf:
        assert re.search("Ann.*Sam.*Rex", " ".join(p.extract_text() for p in pdf.pages), re.DOTALL)
    printed = game.envelope("referee")["invited"]

    press(referee, "Enlist a ship")
    referee.get_by_label("Search").fill("york")
    press(referee, "Choose York")
    referee.get_by_label("The new captain’s name").fill("Zed")
    press(referee, "Enlist her")
    expect(referee.get_by_role("img", name="Invite for Zed, as a QR code")).to_be_visible()
    game.post("referee", "/invites", {"seat": "Zed"})
    expect(referee.get_by_role("dialog")).to_contain_text("made on another device")
    press(referee, "Make a fresh invite")
    link = referee.get_by_role("textbox", name="Invite for Zed")
    expect(link).to_have_value(re.compile("#invite="))
    latecomer.goto(link.input_value())
    press(latecomer, "Take the seat")
    expect(referee.get_by_role("dialog")).to_be_hidden()
    assert game.envelope("referee")["invited"] == printed

    press(referee, "Hand over a ship")
    referee.get_by_role("combobox", name="Ship").select_option("Scout")
    referee.get_by_role("combobox", name="Captain").select_option("Zed")
    press(referee, "Hand her over")
    expect(region(latecomer, "Your ships").get_by_role("article")).to_have_count(2)
    press(referee, "Show the invites")
    expect(referee.locator('dialog [data-seat="Zed"]')).to_contain_text("Scout and York")
    expect(referee.locator('dialog [data-seat="Sam"]')).to_contain_text("No ship left")


def test_a_tally_of_format_1_plays_on(desktop, tmp_path):
    shutil.copy(FORMAT_1 / "games.db", tmp_path)
    kept = json.loads((FORMAT_1 / "games.json").read_text())["tally-unfinished"]
    with Server(tmp_path) as server, server.client() as api:
        game, referee = Remote(api).but(**kept), desktop(base_url=server.url)
        referee.add_init_script(f"localStorage['weathergage:draft:{game.id}:referee:told'] = 2")
        sit_down(referee, game)
        expect(region(referee, "Read out")).to_contain_text("Damage down 500")
        expect(region(referee, "Read out")).not_to_contain_text("Bismarck")
        press(referee, "All told")
        expect(region(referee, "Read out")).to_be_hidden()
        tap(referee, "Shooter", "Bismarck")
        tap(referee, "Within 65 inches?", "Yes")
        press(referee, "1 hit")
        end(referee, "shooting")
        expect(region(referee, "Read out")).to_contain_text("to 8,550 of 143,047")
        referee.close()
