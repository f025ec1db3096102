"""Designing a ship, and all that can then be done with her."""

import json
import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.web.support import assert_accessible

ARGENTINA = {
    "name": "La Argentina",
    "tons": "6,000",
    "top_speed": "31",
    "guns-0": "9",
    "calibre-0": "6",
    "mounts-0": "3",
    "belt": "3",
    "deck": "2",
    "turret": "2",
    "tubes": "6",
    "planes": "2",
}
CLEMENT = {"name": "Clement", "tons": "5051", "top_speed": "13"}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fill(page, boxes):
    for box, text in boxes.items():
        page.locator(f"#{box}").fill(text)


def designing(page, boxes):
    page.goto("/design")
    fill(page, boxes)
    return page


def saved(page, boxes):
    press(designing(page, boxes), "Save")
    expect(page.locator(".status-bar")).to_contain_text("Saved")
    return page


def expect_points(page, points):
    for place in (".status-bar", ".ship-card"):
        expect(page.locator(f"{place} .points b")).to_have_text(points)


def shelved(page):
    return page.locator(".shelf li i")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("group", name="This ship").get_by_role("button", name=button).click()
    return download.value.path()


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_the_points_and_the_card_follow_the_keys(request, device):
    page = request.getfixturevalue(device)()
    page.goto("/ships")
    page.get_by_role("link", name="Design a ship").click()
    fill(page, ARGENTINA)
    expect_points(page, "21,402")
    page.get_by_role("button", name="Add a battery").dblclick()
    expect(page.locator(".battery")).to_have_count(2)
    fill(page, {"guns-1": "4", "calibre-1": "4"})
    expect_points(page, "23,034")
    expect(page.locator(".reckoning")).to_contain_text("668 × 25.5 + 6,000")
    page.get_by_label("A merchant").check()
    expect(page.locator(".ship-card")).to_contain_text("Shells do her double damage.")
    page.get_by_label("Her own points").press_sequentially("25000")
    expect_points(page, "25,000")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert_accessible(page)


def test_a_slip_is_named_beside_its_box_and_stops_the_saving(phone):
    page = designing(phone(), CLEMENT)
    expect_points(page, "5,051")
    fill(page, {"top_speed": "l3", "name": ""})
    speed = page.get_by_label("Speed, in knots")
    expect(speed).to_have_accessible_description(re.compile("“l3” is not a number from 1 to 100"))
    expect(page.locator("#name-fault")).to_be_empty()
    press(page, "Save")
    expect(page.get_by_label("Her name")).to_be_focused()
    expect(page.locator("#name-fault")).to_have_text("Her name: This cannot be left empty.")
    expect(page.locator(".status-bar")).to_contain_text("Draft")
    assert_accessible(page)


def test_nothing_typed_is_lost(desktop):
    page = designing(desktop(), CLEMENT | {"belt": "thick"})
    belt = page.locator("#belt")
    page.reload()
    expect(belt).to_have_value("thick")
    page.get_by_label("Start from a class").select_option("Hood")
    expect(page.locator("#name")).to_have_value("Improved Hood")
    page.get_by_role("button", name="Find").first.click()
    page.get_by_role("searchbox").fill("HMS Prince of Wales")
    page.keyboard.press("Enter")
    expect(page.locator("#name")).to_have_value("Improved Prince of Wales")
    expect(page.get_by_label("Start from a class")).to_have_value("Prince of Wales")
    page.go_back()
    expect(belt).to_have_value("thick")
    other = designing(page.context.new_page(), {"deck": "1"})
    expect(page.locator("#deck")).to_have_value("1")
    fill(page, {"belt": "2"})
    expect(other.locator("#belt")).to_have_value("2")
    expect(shelved(other)).to_have_text(["Clement"])


def test_with_no_network_she_is_reckoned_and_saved_and_her_card_catches_up(desktop, lost_requests):
    page = designing(desktop(), CLEMENT)
    expect_points(page, "5,051")
    page.context.set_offline(True)
    fill(page, {"tons": "7000"})
    press(page, "Save")
    expect(page.locator(".delay")).to_contain_text("Her card is out of date")
    expect(page.locator(".status-bar")).to_contain_text("7,000 pointsSaved")
    page.context.set_offline(False)
    expect_points(page, "7,000")
    expect(page.locator(".delay")).to_be_empty()


def test_she_is_reverted_copied_and_deleted(desktop):
    page = saved(desktop(), CLEMENT)
    fill(page, {"tons": "9"})
    press(page, "Revert")
    page.get_by_role("dialog").get_by_role("button", name="Revert").click()
    expect(page.locator("#tons")).to_have_value("5051")
    page.get_by_role("button", name="Copy Clement").dblclick()
    expect(shelved(page)).to_have_text(["Clement", "Clement 2"])
    expect(page.locator("#name")).to_have_value("Clement 2")
    press(page, "Delete Clement 2")
    press(page, "Delete her")
    expect(shelved(page)).to_have_text(["Clement"])
    expect(page.locator("#name")).to_have_value("")


def test_a_browser_that_stores_nothing_says_so(desktop):
    page = desktop()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); };")
    designing(page, CLEMENT)
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot store her")
    expect_points(page, "5,051")


def test_her_exports_are_read_by_the_command_and_her_card_prints(desktop, cli):
    page = designing(desktop(), ARGENTINA | {"name": "=<b>Plata</b>"})
    page.get_by_label("A merchant").check()
    files = [downloaded(page, kind) for kind in ("JSON", "CSV", "XLSX")]
    (card,), *others = (json.loads(cli("pratt", "card", file, "--json").out) for file in files)
    assert (card["name"], card["points"], card["merchant"]) == ("=<b>Plata</b>", 21_402, True)
    assert others == [[card], [card]]
    with pdfplumber.open(downloaded(page, "Print")) as printed:
        assert "=<b>Plata</b> 21,402" in printed.pages[0].extract_text()


def test_one_press_takes_her_into_battle_even_with_her_namesake(desktop, api):
    page = designing(desktop(), ARGENTINA | {"name": "Hood"})
    page.get_by_label("Against").select_option("Hood")
    page.get_by_role("button", name="Take her into battle").dblclick()
    expect(page.locator(".battle")).to_be_visible()
    view = api.get(f"/api/v1/games/{page.url.rpartition('/')[2]}").json()["view"]
    own, enemy = (view["classes"][ship["class"]] for ship in view["ships"])
    assert own["points"] == 21_402 < enemy["points"]
    page.go_back()
    expect(page.locator("#name")).to_have_value("Hood")


@pytest.mark.parametrize("path", ["/battle?scenario=own", "/kit", "/tally"])
def test_saved_ships_are_offered_wherever_ships_are_added(desktop, path):
    page = desktop()
    page.goto(path)
    page.get_by_role("button", name="Add ships").first.click()
    page.get_by_label("Your designs").check()
    expect(page.get_by_role("link", name="Design a ship")).to_be_visible()
    fill(saved(page.context.new_page(), CLEMENT), {"tons": "9"})
    press(page, "Add Clement")
    press(page, "Done")
    expect(page.locator(".fleet .strength").first).to_have_text("1 ship · 5,051 points")


def test_a_design_that_a_clubs_book_cannot_rate_keeps_no_other_in_port(desktop):
    page = saved(desktop(), CLEMENT)
    press(page, "Blank sheet")
    fill(page, ARGENTINA)
    press(page, "Save")
    refusal = {"code": "calibre-above-table", "detail": "La Argentina: above the gun table."}
    page.route(
        "**/pratt/cards",
        lambda route: (
            route.fulfill(status=422, json=refusal)
            if "Argentina" in route.request.post_data
            else route.fallback()
        ),
    )
    page.goto("/kit")
    press(page, "Add ships")
    page.get_by_label("Your designs").check()
    expect(page.locator(".offers i")).to_have_text(["Clement"])
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text(refusal["detail"])
