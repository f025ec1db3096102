"""Typing in another language, and reading there what a battle stores in English."""

from playwright.sync_api import expect

from tests.web.pratt.bridge import Game, abreast
from tests.web.support import open_seat
from weathergage.languages import choose_language
from weathergage.messages import Message


def say(tag, english):
    return choose_language(tag).say(Message(english))


def test_a_range_is_written_with_a_comma_on_a_russian_keyboard(api, desktop):
    game, page = Game.between_friends(api, abreast()), desktop(locale="ru")
    game.all_order("move")
    open_seat(page, game.id, game.tokens["blue"])
    view = page.locator(".views [aria-pressed=true]")
    expect(view).to_be_visible()
    before = view.inner_text()
    page.dispatch_event("body", "keydown", {"key": "м", "code": "KeyV"})
    expect(view).not_to_have_text(before)

    page.keyboard.type("1.200")
    page.keyboard.press("Enter")
    expect(page.locator(".toast.trouble")).to_contain_text("и 1200, и 1,2")
    page.keyboard.press("Control+a")
    page.keyboard.type("52,5")
    page.keyboard.press("ArrowUp")
    expect(page.locator(".range [role=spinbutton]")).to_have_value("53,5")
    with page.expect_response("**/actions"):
        page.locator("#send").click()
    assert [arrow["range"] for arrow in game.view("blue")["orders"]["Renown"]] == [53.5]


def test_a_built_in_briefing_is_translated_and_a_typed_one_never_is(desktop):
    page = desktop(locale="de")
    page.goto("/battle?scenario=fjord")
    orders = page.locator("#briefing .orders .words").inner_text()
    page.get_by_role("button", name=say("de", "Change these fleets")).click()
    page.get_by_text(say("de", "Objectives and briefings")).click()
    box = page.locator("#floor details[open] textarea")
    expect(box).to_have_value(orders)
    assert " the " not in orders

    assert say("de", "Also") != "Also"
    box.clear()
    box.press_sequentially("Also los")
    expect(box).to_have_value("Also los")

    page.get_by_text(say("de", "Title, floor and nightfall")).click()
    title = page.get_by_label(say("de", "Title"), exact=True)
    for stored, shown in [
        ("Britain – Japan, 1941", "Großbritannien – Japan, 1941"),
        ("Also", "Also"),
    ]:
        title.fill(stored)
        title.press("Tab")
        page.evaluate("new Promise(requestAnimationFrame)")
        expect(title).to_have_value(shown)
