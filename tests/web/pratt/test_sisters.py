"""A ship of a built-in class is found by her own name on every page, and keeps it."""

import pdfplumber
from playwright.sync_api import expect

from tests.web.kit.support import downloaded
from tests.web.pratt.bridge import Bridge, Game
from tests.web.support import assert_accessible


def pick(page, opener, name):
    page.get_by_role("button", name=opener, exact=True).click()
    page.get_by_role("searchbox").fill(name.lower())
    page.get_by_role("button", name=f"Add {name}", exact=True).click()
    page.get_by_role("button", name="Done").click()


def printed(page, button):
    with pdfplumber.open(downloaded(page, button)) as pdf:
        return pdf.pages[0].extract_text()


def test_every_ship_of_a_name_is_shown_with_her_year(phone):
    page = phone()
    page.goto("/ships")
    page.get_by_role("searchbox").fill("warspite")
    tiles = page.locator("#classes > li")
    expect(tiles.locator("h2")).to_have_text(["Warspite", "Warspite (1937)"])
    expect(tiles.first).to_contain_text("Queen Elizabeth class · Battleship · Britain · 1916")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)


def test_a_corvette_is_found_by_that_word_with_her_many_sisters_folded_away(phone):
    page = phone()
    page.goto("/ships")
    page.get_by_role("searchbox").fill("corvette")
    page.get_by_role("button", name="Gladiolus").click()
    sisters = page.get_by_role("dialog").locator(".notes details")
    expect(sisters).not_to_contain_text("Rhododendron", use_inner_text=True)
    sisters.locator("summary").click()
    expect(sisters).to_contain_text("Rhododendron", use_inner_text=True)
    assert_accessible(page)


def test_a_link_to_a_sister_leads_to_her_card_and_its_printing(desktop):
    page = desktop()
    page.goto("/ships#Ajax")
    expect(page.get_by_role("article", name="Card of Ajax")).to_contain_text("Leander class")
    page.get_by_role("link", name="Print her card").click()
    expect(page.get_by_role("article", name="Card of Ajax")).to_be_visible()
    assert "Ajax" in printed(page, "Make the PDF")
    page.get_by_role("link", name="Print a whole list").click()
    pick(page, "Add ships", "Ajax")
    expect(page.get_by_label("Name of Ajax")).to_have_value("Ajax")
    pick(page, "Add ships", "Chōkai")
    page.reload()
    expect(page.locator(".fleet li")).to_contain_text(["Leander class", "Takao class"])
    sheet = printed(page, "Make the PDF")
    assert "Ajax" in sheet
    assert "Chōkai" in sheet


def test_sisters_fight_under_their_own_names(api, phone):
    page = phone()
    page.goto("/battle?scenario=own")
    pick(page, "Add ships to Blue", "Ajax")
    pick(page, "Add ships to Red", "Hiei (1940)")
    Bridge(page).press("Start the battle")
    view = Game.shown_in(api, page).call("GET", seat="blue")["view"]
    assert [ship["name"] for ship in view["ships"]] == ["Ajax", "Hiei (1940)"]
    assert set(view["classes"]) == {"Leander", "Kongō (1940)"}


def test_sisters_are_tallied_under_their_own_names(desktop):
    page = desktop()
    page.goto("/tally")
    pick(page, "Add ships to Blue", "Iwate")
    pick(page, "Add ships to Red", "Oslyabya")
    page.get_by_role("radio", name="Print").check()
    for part in ("Floor plan", "Briefings", "Roster", "The kit"):
        page.get_by_role("checkbox", name=part).uncheck()
    assert "Iwate" in printed(page, "Make the PDF")
    page.get_by_role("radio", name="Tally").check()
    page.get_by_role("button", name="Open the tally").click()
    expect(page.locator('dialog [data-seat="Oslyabya"]')).to_be_visible()
