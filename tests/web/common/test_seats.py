"""The list of seats in a tally, and what becomes of entries that a phone could not send."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.test_tally_seats import invite, open_tally, seats
from tests.web.lag import block_actions, unblock_actions
from tests.web.support import accept_invite, assert_accessible, open_seat

pytestmark = pytest.mark.usefixtures("lost_requests")

ACTIONS = "**/actions"


def row(page, seat):
    return page.locator(f'.roster [data-seat="{seat}"]')


def link_for(page, seat):
    box = row(page, seat).get_by_role("textbox")
    expect(box).to_have_value(re.compile("#invite="))
    return box.input_value().partition("#invite=")[2]


def end_moving(page):
    page.get_by_role("button", name="End moving").tap()


def test_two_referees_never_show_a_dead_invite(api, desktop, phone):
    game, first, second = open_tally(api), desktop(), phone()
    # As the first release kept them, with nothing to say which are live.
    kept = {"tokens": game.tokens, "invites": dict(game.invites), "seats": ["referee"]}
    invite(game, seat="Cy")
    first.goto("/replay")
    store = "([key, kept]) => localStorage.setItem(key, JSON.stringify(kept))"
    first.evaluate(store, [f"weathergage:game:{game.id}", kept])
    open_seat(first, game.id)
    for seat in ("Ann", "Cy"):
        row(first, seat).get_by_text("Invite", exact=True).click()
    assert link_for(first, "Ann") == game.invites["Ann"]
    expect(row(first, "Cy")).to_contain_text("made on another device")

    first.route("**/invites", lambda route: (route.fetch(), route.abort()), times=1)
    first.get_by_role("button", name="Invite another referee").dblclick()
    accept_invite(second, game.id, link_for(first, "referee-2"))
    second.locator("#seats").tap()
    row(second, "Ann").get_by_text("Invite", exact=True).tap()
    row(second, "Ann").get_by_role("button", name="Make a fresh invite").tap()
    game.invites["Ann"] = link_for(second, "Ann")
    expect(row(first, "Ann")).to_contain_text("made on another device")
    expect(first.locator(".qr")).to_have_count(0)
    assert_accessible(second)

    cut_off = row(first, "referee-2").get_by_role("button", name="Cut off")
    cut_off.click()
    first.go_back()  # It closes the question, and leaves the list beneath.
    cut_off.click()
    first.get_by_role("button", name="Cut off", exact=True).click()
    expect(second.get_by_role("heading", name="has been cut off")).to_be_visible()
    expect(second.get_by_role("dialog")).to_be_hidden()
    first.get_by_role("button", name="Remove this seat").click()
    expect(row(first, "referee-2")).to_be_hidden()

    game.join(invite(game))
    game.act("referee-3", {"type": "enlist", "ship": "Emden", "side": "red", "captain": "Di"})
    row(first, "Di").get_by_text("Invite", exact=True).click()
    first.get_by_role("button", name="Make an invite").click()
    game.invites["Di"] = link_for(first, "Di")
    game.join("Ann").join("Di")
    assert list(seats(game)) == ["referee", "Ann", "Bob", "Cy", "referee-3", "Di"]


def test_a_phone_that_is_cut_off_keeps_what_it_had_not_sent(api, phone):
    game, page = open_tally(api), phone()
    accept_invite(page, game.id, game.invites[invite(game)])
    block_actions(page)
    end_moving(page)
    invite(game, seat="referee-2")
    for _ in range(2):
        expect(page.locator(".left-unsent li")).to_have_count(1)
        page.reload()
    unblock_actions(page)
    page.get_by_role("button", name="Carry on without it").tap()
    expect(page).to_have_title(re.compile("Watching"))
    accept_invite(page, game.id, game.invites["referee-2"])
    expect(page.locator("#outbox")).to_contain_text("had been cut off")
    assert game.envelope()["step"] == 0
    page.get_by_role("button", name="Send again").tap()
    game.when(None, lambda envelope: envelope["step"] == 1)
    expect(page.locator("#outbox")).to_be_empty()


def test_an_entry_waits_without_moving_the_page_and_its_refusal_outlasts_the_battle(api, phone):
    game, page = open_tally(api), phone()
    open_seat(page, game.id, game.tokens["referee"])
    panel = page.get_by_role("region", name="New entry")
    before = panel.bounding_box()["y"]
    block_actions(page)
    end_moving(page)
    expect(page.locator("#outbox summary")).to_be_in_viewport(ratio=1)
    assert panel.bounding_box()["y"] == before
    game.act("referee", {"type": "end-battle"})
    unblock_actions(page)
    for _ in range(2):
        expect(page.locator("#ending")).to_be_in_viewport()
        refusal = page.locator("#outbox").get_by_role("alert")
        expect(refusal).to_contain_text(re.compile("Not done: End.*The game is over"))
        expect(refusal).to_be_in_viewport(ratio=1)
        page.reload()


def test_a_phone_that_slept_sends_what_waits_and_mends_a_silent_socket(api, phone):
    game, page, hung, dead = open_tally(api), phone(), [], []
    page.clock.install()
    page.route_web_socket(
        "**/live",
        lambda socket: dead.append(socket) if len(dead) < 2 else socket.connect_to_server(),
    )
    open_seat(page, game.id, game.tokens["referee"])
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    page.route(ACTIONS, lambda route: hung.append(route), times=1)
    with page.expect_request(ACTIONS):
        end_moving(page)
    # No timer can ring, so only waking can have sent it again.
    with page.expect_response(ACTIONS):
        page.evaluate("document.dispatchEvent(new Event('resume'))")
    game.act("referee", {"type": "end-battle"})
    page.clock.run_for(20_000)
    expect(page.locator("#ending")).to_be_visible()
    expect(page.locator("#outbox")).to_be_empty()


def test_a_busy_server_loses_nothing_and_nobody_is_nagged_without_a_referee(
    api, phone, console_errors
):
    game, page, statuses = open_tally(api, referee=False), phone(), [429, 503]
    open_seat(page, game.id, game.tokens["Ann"])
    expect(page).not_to_have_title(re.compile("Your turn"))
    expect(page.locator("#seats")).not_to_contain_text(re.compile("to act", re.I))
    busy = {"code": "busy", "detail": "Not now."}
    page.route(ACTIONS, lambda route: route.fulfill(status=statuses.pop(), json=busy), times=2)
    end_moving(page)
    expect(page.get_by_role("button", name="End shooting")).to_be_visible()
    expect(page.locator("#connection")).to_be_empty()
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('outbox'))")
    assert (statuses, game.envelope()["step"]) == ([], 1)
    console_errors[:] = [error for error in console_errors if "status of 503" not in error]
