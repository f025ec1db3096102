"""Every page as it opens, light and dark. Dialogs are checked by the tests that open them."""

import pytest
from playwright.sync_api import expect

from tests.pratt.tally.support import SHIPS, battle
from tests.support.remote import Remote
from tests.web.support import assert_accessible, open_seat
from weathergage.server.manual import FOLDER
from weathergage.server.pages import PAGES

GAMES = {
    "battleships": lambda api: Remote(api).placed(),
    "pratt": lambda api: Remote(api, "pratt", settings={"scenario": "duel"}).join(),
    "tally": lambda api: Remote(api, "pratt-tally", None, {"scenario": battle(SHIPS)}),
}


def assert_accessible_light_and_dark(page):
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert_accessible(page)


@pytest.mark.parametrize("name", ["", *PAGES, "manual", "manual/pratt", "nothing-here"])
def test_a_page(phone, console_errors, name):
    page = phone()
    answer = page.goto(f"/{name}", wait_until="networkidle")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert_accessible_light_and_dark(page)
    if name == "nothing-here":
        assert answer.status == 404
        console_errors.clear()  # Chromium logs the 404.


@pytest.mark.parametrize("name", GAMES)
def test_a_game(api, phone, name):
    game, page = GAMES[name](api), phone()
    open_seat(page, game.id, next(iter(game.tokens.values())))
    page.wait_for_load_state("networkidle")
    assert_accessible_light_and_dark(page)


def test_each_topic_of_the_manual(phone):
    """Their colours are those of the one above, and contrast is most of what axe-core costs."""
    page = phone()
    for topic in sorted(FOLDER.glob("*.md")):
        page.goto(f"/manual/{topic.stem}")
        assert_accessible(page, contrast=False)
