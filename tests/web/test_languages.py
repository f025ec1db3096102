"""The pages in French, German and Russian: choosing one, and finding room for its words."""

from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.pratt.tally.support import SHIPS, battle
from tests.support.boards import fire, place
from tests.support.remote import Remote
from tests.web.support import assert_accessible, choose, open_seat
from weathergage.languages import choose_language
from weathergage.messages import Message
from weathergage.registry import PLAYERS
from weathergage.server.pages import PAGES

CUT_OFF = Path(__file__).with_name("cut_off.js").read_text(encoding="utf-8").rstrip(";\n")
every_language = pytest.mark.parametrize("tag", ["fr", "de", "ru"])


def say(tag, english):
    return choose_language(tag).say(Message(english))


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.get_by_role("link", name=say(tag, "Weathergage: front page"))).to_be_visible()


def find_cut_off(page):
    page.evaluate("document.fonts.ready")
    return page.evaluate(CUT_OFF)


def test_the_browsers_language_holds_until_another_is_chosen(phone):
    page = phone(locale="de-AT")
    page.goto("/")
    expect_language(page, "de")
    page.get_by_role("button", name=say("de", "Language")).click()
    assert_accessible(page)
    page.get_by_role("button", name="Русский").dblclick()
    expect_language(page, "ru")

    later = page.context.new_page()
    later.goto("/ships")
    expect_language(later, "ru")
    later.get_by_role("button", name=say("ru", "Language")).click()
    later.get_by_role("button", name="English").click()
    expect_language(later, "en")

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_language(page, "en")


def test_a_language_we_lack_gives_english(phone):
    page = phone(locale="ja")
    page.goto("/")
    expect_language(page, "en")


@pytest.mark.usefixtures("lost_requests")
def test_choosing_with_no_network_says_so_and_keeps_the_page(phone):
    page = phone()
    page.goto("/ships")
    page.get_by_role("button", name="Language").click()
    page.route("**/language/*", lambda route: route.abort())
    page.get_by_role("button", name="Deutsch", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("The server cannot be reached")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_player_changes_language_in_a_game_and_the_other_keeps_their_own(api, phone):
    game = Remote(api).placed()
    blue, red = phone(), phone(locale="fr")
    open_seat(blue, game.id, game.tokens["blue"])
    open_seat(red, game.id, game.tokens["red"])
    choose(blue, "Language")
    blue.get_by_role("button", name="Русский").click()
    for page, tag in ((blue, "ru"), (red, "fr")):
        expect_language(page, tag)
        expect(page.get_by_text(say(tag, "Your waters")).first).to_be_attached()


def test_what_is_cut_off_is_found(phone):
    page = phone()
    page.set_content(
        """<meta name="viewport" content="width=device-width">
        <p style="width: 2em; overflow: hidden">Clipped</p>
        <button style="width: 2em">Spilling</button>
        <p style="width: 2em; overflow-wrap: anywhere">Halved</p>
        <p style="width: 2em; overflow: auto">Scrolling</p>
        <select style="width: 2em"><option>Choice</option></select>"""
    )
    found = ["cut off: Clipped", "cut off: Spilling", "broken: Halved", "narrow: Choice"]
    assert find_cut_off(page) == found


@every_language
def test_nothing_is_cut_off_on_a_page(phone, tag):
    page, faults = phone(locale=tag), {}
    for name in ["", *PAGES, "manual", "manual/battleships", "manual/pratt"]:
        page.goto(f"/{name}", wait_until="networkidle")
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        faults[name] = find_cut_off(page)
    assert {name: found for name, found in faults.items() if found} == {}


@every_language
def test_nothing_is_cut_off_in_a_game(api, phone, tag):
    page, faults, rng = phone(locale=tag), [], Random(0)

    def look(game, seat, shown):
        page.goto("about:blank")
        open_seat(page, game.id, game.tokens[seat])
        expect(page.locator(shown).first).to_be_visible()
        faults.extend(find_cut_off(page))

    game = Remote(api).join()
    look(game, "blue", ".placing")
    for seat in ("blue", "red"):
        game.act(seat, place())
    game.act(game.envelope()["to_act"][0], fire("A1"))
    look(game, "blue", ".battle")
    game.act("red", {"type": "resign"})
    look(game, "blue", "#ending")

    game = Remote(api, "pratt", settings={"scenario": "destroyer-attack"})
    for seat in game.invites:
        game.join(seat)
    for _ in range(3):
        look(game, next(iter(game.tokens)), "canvas")
        for seat in game.envelope()["to_act"]:
            game.attempt(seat, PLAYERS["pratt"]["commander"](game.envelope(seat), rng))

    game = Remote(api, "pratt-tally", None, {"scenario": battle(SHIPS)}).join("Scout")
    for seat in ("referee", "Scout"):
        look(game, seat, "main :text('Scout')")
    assert faults == []


@every_language
def test_the_sites_bar_fits_at_every_width(desktop, tag):
    page = desktop(locale=tag)
    page.goto("/manual")
    expect_language(page, tag)
    for width in (320, 799, 800, 1056):
        page.set_viewport_size({"width": width, "height": 640})
        assert find_cut_off(page) == [], width
