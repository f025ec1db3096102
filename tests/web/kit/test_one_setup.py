"""One battle behind three addresses, from a club's list to a tally, in Chromium."""

import json
import re

import pdfplumber
from playwright.sync_api import expect

from tests.paperwork.support import CASES
from tests.web.kit.support import choose_book, downloaded, take_list, upload
from tests.web.kit.test_kit_page import CLUB_BOOK
from tests.web.pratt.bridge import Bridge, Game, ship
from tests.web.pratt.test_setup import enter, own_river_plate
from tests.web.pratt.test_staging import load_battle, saved, unfold
from tests.web.support import assert_accessible

CLUB = """Name,Tons,Speed,Guns,Side,Captain
Exeter,8400,32,3x2 8in,blue,Tom
York,8250,32,3x2 8in,blue,tom
Spee,12000,26,2x3 11in,red,Ann
Emden,5400,29,8x1 6in,red,
Kent,10000,31,4x2 8in,,
"""
TITAN = {"name": "Titan", "tons": 90000, "top_speed": 27}
TITAN["batteries"] = [{"calibre": 20, "mounts": [2, 2]}]
KEEP = """(kept) => Object.entries(kept).forEach(([key, value]) =>
    localStorage.setItem(`weathergage:${key}`, JSON.stringify(value)))"""


def text_of(pdf):
    with pdfplumber.open(pdf) as printed:
        return "\n".join(page.extract_text() for page in printed.pages[:3])


def test_an_evening_is_entered_once_then_saved_printed_and_tallied(api, phone, tmp_path):
    bridge = Bridge(phone())
    page = bridge.page
    (listed := tmp_path / "club.csv").write_text(CLUB)
    page.goto("/kit")
    upload(page, listed)
    for heading, meaning in (("Side", "side"), ("Captain", "captain")):
        column = page.get_by_role("columnheader").filter(has_text=re.compile(f"^{heading}"))
        expect(column.get_by_role("combobox")).to_have_value(meaning)
    page.get_by_role("button", name="Take").click()
    expect(bridge.field("Captain of York")).to_have_value("Tom")
    enter(bridge.field("Captain of Emden"), "Bob")
    unfold(page, "Your room")
    page.get_by_label("Your tape").select_option("cm")
    bridge.field("Length of the room").fill("8")
    enter(bridge.field("Width of the room"), "6")
    expect(page.locator("#briefing")).to_contain_text("cm")
    page.get_by_label("Ship to place").select_option("Exeter")
    enter(bridge.field("East"), "100")
    expect(bridge.field("East")).to_have_value("100")

    listed.write_text(CLUB.replace("8400", "8500").replace("York", "Ajax"))
    take_list(page, listed)
    expect(page.locator("#list .notice")).to_contain_text("York was not among the ships read")
    bridge.press("Remove 1 ship")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)
    battle = saved(bridge)
    assert [(each["name"], each["captain"]) for each in battle["ships"]] == [
        *(("Exeter", "Tom"), ("Spee", "Ann"), ("Emden", "Bob"), ("Ajax", "Tom"))
    ]
    rows = downloaded(page, "Export CSV").read_text(encoding="utf-8").splitlines()
    assert [row.split(",")[-2:] for row in rows[2::3]] == [["red", "Ann"], ["", ""]]
    exeter = battle["ships"][0]
    assert (round(exeter["x"] * 2.54, 3), exeter["ship"]["tons"]) == (100, 8500)
    assert [each["name"] for each in battle["reserve"]] == ["Kent"]
    assert sorted(round(wall * 2.54) for wall in battle["room"]) == [600, 800]
    page.get_by_role("radio", name="Print").tap()
    expect(bridge.button("Make the PDF")).to_be_in_viewport()
    assert "Bob" in text_of(downloaded(page, "Make the PDF"))

    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Tally", exact=True).tap()
    expect(page.get_by_text("That makes 3 QR codes.")).to_be_visible()
    assert saved(bridge) == battle
    page.get_by_label("No referee").check()
    page.get_by_label("You are").select_option("Ann")
    assert_accessible(page)
    bridge.press("Open the tally")
    envelope = Game.shown_in(api, page).call("GET", seat="Ann")
    assert {each["seat"] for each in envelope["seats"]} == {"Tom", "Ann", "Bob"}
    assert (envelope["view"]["refereed"], envelope["view"]["rules"]["tape"]) == (
        False,
        {"unit": "cm"},
    )


def test_a_tally_is_opened_from_a_list_under_a_clubs_book(api, desktop, tmp_path):
    (book := tmp_path / "club.toml").write_text('[guns]\n"6" = { damage = 777 }\n')
    bridge = Bridge(desktop())
    page = bridge.page
    page.goto("/tally")
    bridge.press("Open the tally")
    expect(page.locator(".purpose .problem")).to_have_text("Add some ships first.")
    bridge.press("Add ships to Blue")
    page.get_by_label("Your ship list").check()
    take_list(page, CASES / "plain.csv")
    bridge.press("Add La Argentina", "Done", "Add ships to Red", "Add Hood", "Done")
    choose_book(page, book)
    expect(page.get_by_label("Rule book")).to_have_value("club.toml")
    assert_accessible(page)
    bridge.press("Open the tally")
    view = Game.shown_in(api, page).call("GET", seat="referee")["view"]
    assert [each["captain"] for each in view["ships"]] == ["La Argentina", "Hood"]
    assert view["classes"]["La Argentina"]["batteries"][0]["damage"] == 777


def test_an_organiser_sees_a_scenarios_reinforcements_and_keeps_its_captains(api, desktop):
    bridge = Bridge(desktop())
    page = bridge.page
    page.goto("/battle?scenario=fjord")
    bridge.field("Captain of Scharnhorst").fill("Hans")
    page.reload()
    expect(bridge.field("Captain of Scharnhorst")).to_have_value("Hans")
    expect(page.locator("main")).not_to_contain_text("Gneisenau")
    page.get_by_role("navigation", name="Site").get_by_role("link", name="Tally").click()
    expect(page.get_by_role("region", name="Red fleet")).to_contain_text("Gneisenau")
    promised = int(re.search(r"\d+", page.locator(".codes").inner_text())[0])
    bridge.press("Open the tally")
    seats = {each["seat"] for each in Game.shown_in(api, page).call("GET", seat="referee")["seats"]}
    assert len(seats - {"referee"}) == promised
    assert seats & {"Hans", "Gneisenau"} == {"Hans"}


def test_survivors_with_one_side_and_a_clubs_gun_outlast_a_reload_and_print(desktop, tmp_path):
    bridge = Bridge(desktop())
    page = bridge.page
    rules = {"guns": {"20": {"damage": 21000, "range": 90}}}
    page.goto("/kit")
    load_battle(
        bridge, tmp_path, {"ships": [ship(TITAN, "blue", 9, 9, damage=500)], "rules": rules}
    )
    expect(bridge.field("Damage of Titan")).to_have_value("500")
    bridge.field("Damage of Titan").fill("499")
    bridge.field("Damage of Titan").press("ArrowUp")
    expect(bridge.field("Damage of Titan")).to_have_value("500")
    enter(bridge.field("Damage of Titan"), "")
    expect(bridge.field("Damage of Titan")).to_have_value("0")
    enter(bridge.field("Damage of Titan"), "650")
    bridge.field("Side of Titan").select_option("")
    page.reload()
    bridge.press("Undo")
    expect(bridge.field("Side of Titan")).to_have_value("blue")
    battle = saved(bridge)
    assert (battle["rules"], battle["ships"][0]["damage"]) == (rules, 650)
    assert "Titan" in text_of(downloaded(page, "Make the PDF"))
    page.get_by_role("radio", name="Play online").check()
    bridge.press("Start the battle")
    expect(page.locator(".sailing .problem")).to_have_text("Red has no ships yet.")


def test_slips_are_undone_and_a_second_tab_follows(desktop):
    bridge = own_river_plate(desktop())
    page = bridge.page
    before = saved(bridge)
    expect(bridge.field("Scatter")).to_have_value(f"{before['scatter']:g}")
    unfold(page, "Title, floor")
    enter(bridge.field("Floor width"), "24")
    expect(page.locator("#chart .faults")).to_contain_text("off the floor")
    enter(bridge.field("Floor width"), str(before["floor"][0]))
    bridge.press("Deploy automatically")
    for keys, said in [
        ("Control+z", "Undone"),
        ("Control+Shift+z", "Redone"),
        ("Control+z", "Undone"),
    ]:
        page.keyboard.press(keys)
        expect(page.locator(".toast").last).to_have_text(f"{said}: deploying automatically")
    assert saved(bridge) == before

    other = Bridge(page.context.new_page())
    other.page.goto("/tally")
    enter(other.field("Captain of Ajax"), "Tom")
    expect(bridge.field("Captain of Ajax")).to_have_value("Tom")
    bridge.press("Remove Exeter")
    expect(other.field("Name of Exeter")).to_be_hidden()
    expect(other.field("Captain of Ajax")).to_have_value("Tom")


def test_earlier_drafts_outlast_a_failed_request_a_lost_book_and_printing_one_card(
    desktop, tmp_path, lost_requests
):
    (book := tmp_path / "club.toml").write_text(CLUB_BOOK)
    bridge = Bridge(desktop())
    page = bridge.page
    terms = {"floor": [240, 180], "last_turn": 40, "scatter": 3}
    ships = [ship(TITAN, "blue", 9, 9, name="Titan", captain="blue")]
    own = {"terms": terms, "ships": ships, "rangeFactor": 1, "byHand": True}
    page.goto("/ships")
    page.evaluate(KEEP, {"own-battle": own, "kit-ships": [{"name": "Ajax", "ship": "Leander"}]})
    page.route("**/pratt/cards", lambda route: route.abort(), times=1)
    page.goto("/kit")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.locator(".fleet")).to_have_count(0)
    bridge.press("Try again")
    expect(bridge.field("Name of Ajax")).to_be_visible()

    kept = page.evaluate("JSON.stringify(localStorage)")
    page.goto("/kit?ship=Hood")
    card = text_of(downloaded(page, "Make the PDF"))
    assert ("Hood" in card, "Ajax" in card) == (True, False)
    assert json.loads(page.evaluate("JSON.stringify(localStorage)")) == json.loads(kept)

    page.goto("/kit")
    bridge.press("Open")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("heading", name="Which rule book?").click()
        page.get_by_role("dialog").get_by_role("combobox").select_option("")
    chooser.value.set_files(book)
    expect(bridge.field("Name of Titan")).to_be_visible()
    expect(page.get_by_role("region", name="Set aside")).to_contain_text("Ajax")
