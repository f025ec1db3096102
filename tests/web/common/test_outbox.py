"""An action is never lost and never counts twice, whatever the network and the player do."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import fire, place
from tests.support.remote import Remote
from tests.web.battleships.support import heading, ready, sit, target
from tests.web.lag import block_actions, unblock_actions
from tests.web.support import assert_accessible, choose, open_seat, take_over

pytestmark = pytest.mark.usefixtures("lost_requests")

ACTIONS = "**/actions"


def shots(game):
    return [shot["square"] for shot in game.envelope("blue")["view"]["shots"]]


def test_a_shot_waits_in_sight_and_outlasts_a_reload(api, phone):
    game = Remote(api).placed()
    page = sit(block_actions(phone()), game, "blue")
    target(page, "C7").tap()
    target(page, "D7").tap()
    page.reload()
    expect(page.locator("#outbox")).to_contain_text("1 waiting to be sent")
    expect(page.locator("#outbox")).to_contain_text("C7")
    assert_accessible(page)

    title, status = heading(page, "Your turn"), page.locator("#connection")
    expect(status).to_have_text("Reconnecting…")
    expect(page.locator(".advice")).to_have_text("Waiting for the connection.")
    assert status.bounding_box()["y"] > title.bounding_box()["y"] + title.bounding_box()["height"]

    unblock_actions(page)
    expect(target(page, "C7")).to_contain_class("miss")
    expect(page.locator("#outbox")).to_be_empty()
    assert shots(game) == ["C7"]


def test_two_tabs_send_one_shot_between_them(api, desktop):
    game = Remote(api, settings={"variant": {"extra_shot": True}, "starts": "blue"}).placed()
    first = sit(block_actions(desktop()), game, "blue")
    second = sit(block_actions(first.context.new_page()), game, "blue")
    target(first, "A1").click()
    expect(second.locator("#outbox")).to_contain_text("A1")
    unblock_actions(first)
    unblock_actions(second)
    for tab in (first, second):
        expect(target(tab, "A1")).to_contain_class("hit")
        expect(tab.locator("#outbox")).to_be_empty()
    assert shots(game) == ["A1"]


def test_actions_keep_their_order(api, desktop):
    game = Remote(api).placed()
    page = sit(block_actions(desktop()), game, "blue")
    target(page, "C7").click()
    choose(page, "Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(page.locator("#outbox")).to_contain_text("2 waiting to be sent")
    page.reload()
    unblock_actions(page)
    expect(page.locator("#ending")).to_contain_text("You resigned")
    assert shots(game) == ["C7"]


def test_a_refusal_is_listed_until_it_is_dismissed(api, phone):
    game = Remote(api).placed()
    page = sit(block_actions(phone()), game, "blue")
    target(page, "C7").tap()
    game.act("blue", fire("J1"))  # From another device.
    unblock_actions(page)
    refusal = page.locator("#outbox").get_by_role("alert")
    expect(refusal).to_contain_text("C7")
    page.reload()
    expect(refusal).to_contain_text("Not done")
    expect(refusal).to_contain_text("The game had moved on")
    assert_accessible(page)

    page.get_by_role("button", name="Dismiss").tap()
    page.reload()
    expect(target(page, "J1")).to_contain_class("miss")
    expect(page.locator("#outbox")).to_be_empty()
    assert shots(game) == ["J1"]


def test_in_hot_seat_a_refusal_is_shown_only_to_its_own_seat(api, desktop):
    game = Remote(api, opponent="hot-seat")
    page = block_actions(desktop())
    open_seat(page, game.id, *game.tokens.values())
    take_over(page, "Blue")
    ready(page).click()
    game.act("blue", place())
    with page.expect_response(ACTIONS) as answer:
        unblock_actions(page)
    assert answer.value.status == 409
    take_over(page, "Red")
    expect(page.locator("#outbox")).to_be_empty()
    ready(page).click()
    take_over(page, "Blue")
    expect(page.locator("#outbox").get_by_role("alert")).to_contain_text("already placed")


@pytest.mark.parametrize("status", [530, 404, 200])
def test_an_answer_from_a_tunnel_that_has_lost_the_server_is_no_refusal(
    api, phone, status, console_errors
):
    game = Remote(api).placed()
    page = sit(phone(), game, "blue")
    page.route(ACTIONS, lambda route: route.fulfill(status=status, body="<h1>Offline"), times=2)
    target(page, "C7").tap()
    expect(target(page, "C7")).to_contain_class("miss")
    expect(page.locator("#outbox")).to_be_empty()
    console_errors[:] = [error for error in console_errors if f"status of {status}" not in error]


def test_what_the_browser_will_not_store_is_not_left_without_a_warning(api, desktop):
    game = Remote(api).placed()
    page = sit(block_actions(desktop()), game, "blue")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    target(page, "C7").click()
    expect(page.locator("#outbox").get_by_role("alert")).to_contain_text("Keep this page open")
    may_leave = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert not page.evaluate(may_leave)
    unblock_actions(page)
    expect(page.locator("#outbox")).to_be_empty()
    assert page.evaluate(may_leave)
