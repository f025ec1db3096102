"""What has been sent and not yet answered shows on the grid."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import FLEET, WATER
from tests.support.remote import Remote
from tests.web.battleships.support import heading, ready, ship, sit, start_placing, target
from tests.web.lag import block_actions, unblock_actions


@pytest.fixture(autouse=True)
def _forgive_lost_requests(console_errors):
    yield
    console_errors[:] = [error for error in console_errors if "net::ERR_" not in error]


def test_a_shot_waits_on_the_grid_over_a_reload_and_no_other_joins_it(api, phone):
    game = Remote(api).placed()
    page = sit(phone(), game, "blue")
    block_actions(page)
    target(page, "C7").tap()
    page.reload()
    target(page, "D8").tap()
    expect(page.locator(".target .aimed")).to_have_accessible_name("C7, aimed")
    expect(page.locator("#outbox")).to_contain_text("Fire at C7")

    unblock_actions(page)
    expect(target(page, "C7")).to_contain_class("miss")
    expect(page.locator(".target .aimed")).to_have_count(0)
    assert len(game.envelope("blue")["view"]["shots"]) == 1


def test_a_salvo_that_waits_cannot_be_changed(api, phone):
    game = Remote(api, settings={"variant": "salvo", "starts": "blue"}).placed()
    page = sit(phone(), game, "blue")
    block_actions(page)
    for square in WATER[:5]:
        target(page, square).tap()
    page.get_by_role("button", name="Fire 5 of 5").tap()
    page.reload()
    target(page, WATER[5]).tap()
    expect(page.locator(".target .aimed")).to_have_count(5)

    unblock_actions(page)
    expect(page.locator(".target .call")).to_have_text("All 5 missed.")
    expect(page.locator(".target .aimed")).to_have_count(0)


def test_a_fleet_waits_on_the_grid_over_a_reload(api, desktop):
    game = Remote(api)
    page = start_placing(desktop(), game)
    block_actions(page)
    ready(page).click()
    page.reload()
    expect(ship(page, "Destroyer")).to_have_attribute("aria-label", "Destroyer, A3 to C3")
    expect(page.get_by_role("button", name="Shuffle")).to_be_disabled()

    unblock_actions(page)
    expect(heading(page, "Waiting for an opponent")).to_be_visible()
    assert game.envelope("blue")["view"]["fleet"] == FLEET
