"""Pages that the browser keeps, just as they were, for the Back button."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import fire
from tests.support.remote import Remote
from tests.web.battleships.support import heading, ocean, shoot, sit
from tests.web.support import SECRETS, open_seat, take_over

BACK_FORWARD_CACHE = True

NOTE_RESTORING = f"""
    addEventListener("pageshow", ({{ persisted }}) => {{
      if (persisted) console.info("restored", !!document.querySelector("{SECRETS}"));
    }});
"""


@pytest.fixture
def page(desktop):
    page = desktop()
    page.add_init_script(NOTE_RESTORING)
    return page


def go_back(page):
    """Whether the page had a seat's secrets on it at the moment when it was restored."""
    with page.expect_console_message(lambda line: line.text.startswith("restored")) as restored:
        page.evaluate("history.back()")
    return restored.value.text == "restored true"


def leave(page):
    page.get_by_role("link", name="front page").click()
    expect(page.locator("#your-games")).to_be_visible()


@pytest.mark.parametrize("name", ["battleships", "pratt"])
def test_a_hot_seat_game_comes_back_covered(api, page, name):
    game = Remote(api, name, "hot-seat")
    open_seat(page, game.id, *game.tokens.values())
    take_over(page, "Blue")
    leave(page)
    assert go_back(page) is False
    take_over(page, "Blue")


def test_a_game_comes_back_as_it_was_and_catches_up(api, page):
    game = Remote(api).placed()
    shoot(sit(page, game, "blue"), "J1")
    leave(page)
    game.act("red", fire("G1"))
    assert go_back(page) is True
    expect(ocean(page, "G1")).to_contain_class("miss")
    shoot(page, "J2")


def test_the_front_page_comes_back_ready_to_start_another_game(page):
    page.goto("/")
    for games in (1, 2):
        page.locator("#battleships").get_by_role("button", name="Play the computer").click()
        expect(heading(page, "Place your fleet")).to_be_visible()
        go_back(page)
        expect(page.locator("#your-games").get_by_role("link")).to_have_count(games)
