"""Old browsers and an iPhone's habits, played by a Chromium that has had things taken away."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pseudo_language import TAG, latin_words
from tests.support.remote import Remote
from tests.web.battleships.support import sit
from tests.web.pratt.bridge import Bridge, Game, abreast
from tests.web.support import SMALL_FIELDS, choose
from weathergage.server.pages import PAGES

AS_SAFARI_16 = """
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"])
  delete HTMLElement.prototype[name];
document.fonts.addEventListener = () => {};
"""


def rewrite(page, files, old, new):
    def answer(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace(old, new))

    page.route(f"**/static/**/{files}", answer)


@pytest.fixture
def iphone(phone):
    def iphone(**options):
        page = phone(**options)
        page.add_init_script(AS_SAFARI_16)
        rewrite(page, "*.css", "light-dark(", "unknown(")
        return page

    return iphone


@pytest.mark.parametrize("lacking", [":has(", "& "])
def test_a_browser_that_is_too_old_is_told_and_keeps_its_link(api, phone, console_errors, lacking):
    game, page = Remote(api), phone()
    rewrite(page, "*.css", lacking, ":unknown" + lacking[1:])
    link = f"/games/{game.id}#token={game.tokens['blue']}"
    with page.context.expect_event("weberror"):
        page.goto(link)
    expect(page.locator("body")).to_have_text(re.compile("^This browser is too old.*iOS 16.5"))
    expect(page.locator("#too-old")).to_be_in_viewport(ratio=1)
    assert page.url.endswith(link)
    assert "too old" in console_errors.pop()


def test_it_is_told_in_its_language_though_it_cannot_parse_the_script(
    translated_server, phone, console_errors
):
    page = phone(base_url=translated_server.url, locale=TAG)
    rewrite(page, "*.css", ":has(", ":unknown(")
    rewrite(page, "*.js", "await ", "unknown ")
    with page.context.expect_event("weberror"):
        page.goto("/")
    told = page.locator("body").inner_text()
    assert "16.5" in told
    assert not latin_words(told)
    console_errors.clear()


def test_a_new_browser_is_not_told_even_if_its_script_is_lost(phone, lost_requests):
    page = phone()
    page.route("**/*.js", lambda route: route.abort())
    page.goto("/manual")
    expect(page.locator("#too-old")).to_have_css("display", "none")


@pytest.mark.parametrize("system", ["light", "dark"])
def test_both_themes_have_their_colours_for_the_page_and_the_canvas(api, iphone, system):
    page = sit(iphone(color_scheme=system), Remote(api).placed(), "blue")
    seas = {"light": "rgb(75, 151, 181)", "dark": "rgb(28, 80, 112)"}
    for theme in (system, *seas.keys() - {system}):
        expect(page.locator(".target .hulls")).to_have_css(
            "background-image", re.compile(re.escape(seas[theme]))
        )
        assert (
            page.evaluate("$modules['common/theme.js'].then(({colour}) => colour('--sea'))")
            == seas[theme]
        )
        choose(page, "Light or dark")


def test_the_menu_and_a_dialog_close_as_people_expect_and_a_toast_shows_above(api, iphone):
    page = sit(iphone(), Remote(api).placed(), "blue")
    button, menu = page.get_by_role("button", name="Menu"), page.locator("#menu")
    for dismiss in (
        button.tap,
        lambda: page.keyboard.press("Escape"),
        lambda: page.touchscreen.tap(2, 300),
    ):
        button.tap()
        expect(menu).to_be_in_viewport(ratio=1)
        dismiss()
        expect(menu).to_be_hidden()

    choose(page, "Link for spectators")
    page.evaluate("$modules['common/notices.js'].then(({toast}) => toast('Copied'))")
    expect(page.get_by_role("dialog").get_by_text("Copied")).to_be_in_viewport(ratio=1)
    assert page.evaluate(SMALL_FIELDS) == []
    expect(page.locator(".click-shield")).to_have_count(0)
    page.get_by_role("dialog").get_by_role("heading").hover()
    page.mouse.down()
    page.mouse.move(2, 2)
    page.mouse.up()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.touchscreen.tap(2, 2)
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(button).to_be_focused()


def test_no_field_is_small_enough_to_be_zoomed_in_on(phone):
    page = phone()
    for name in ["", "battle?scenario=fjord", *PAGES]:
        page.goto(f"/{name}")
        page.locator("main :is(button, a, input):visible").first.wait_for()
        page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        assert page.evaluate(SMALL_FIELDS) == [], name


def test_a_file_is_asked_for_by_a_field_that_is_in_the_document(iphone):
    page = iphone()
    page.goto("/replay")
    with page.expect_file_chooser() as chooser:
        page.locator("main").get_by_role("button").first.click()
    assert chooser.value.element.evaluate("(field) => field.isConnected")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": b"{}"})
    expect(page.locator("input[type=file]")).to_have_count(0)


def test_the_floor_is_painted_again_when_its_font_arrives(api, iphone):
    page, held = iphone(), []
    page.route("**/*.ttf", lambda route: held.append(route))
    game = Game.between_friends(api, abreast())
    bridge = Bridge(page)
    page.goto(f"/games/{game.id}", wait_until="commit")
    bridge.tags()
    bridge.floor.evaluate("(canvas) => (canvas.tags = [])")
    page.route("**/*.ttf", lambda route: route.continue_())
    for route in held:
        route.continue_()
    page.wait_for_function("() => document.querySelector('.floor > canvas').tags.length")
