"""Orders that are written when time runs out are never dropped in silence."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.support.servers import wait_for
from tests.web.pratt.bridge import Bridge, Game, abreast, ship

HOUR = 3600
GOING = "Time is nearly up, so your orders are going as you have written them."


@pytest.fixture
def on_the_clock(command, desktop):
    """Blue has an hour, and the test moves the page's clock. The server's is left alone."""

    def on_the_clock(scenario, error=0, page=None, **settings):
        page = page or desktop()
        page.clock.install(time=time.time() + error)
        return command(scenario, page, time_limit=HOUR, **settings)

    return on_the_clock


def let_pass(bridge, seconds):
    bridge.page.clock.fast_forward(1000 * seconds)


def given(game):
    return wait_for(lambda: game.view("blue")["orders"], "blue's orders")


@pytest.mark.parametrize("error", [0, 5 * HOUR, -5 * HOUR])
def test_written_orders_go_just_before_the_servers_deadline(on_the_clock, error):
    game, bridge = on_the_clock(abreast(), error)
    bridge.field("Turn").fill("35")
    let_pass(bridge, HOUR - 600)
    expect(bridge.button("Move")).to_be_enabled()
    let_pass(bridge, 600)
    expect(bridge.page.locator(".toast")).to_have_text(GOING)
    assert given(game)["Renown"]["turns"] == [35]


def test_the_clock_says_what_is_known_in_an_outage_and_sends_nothing_in_haste(
    on_the_clock, desktop
):
    page, sockets = desktop(), []
    page.route_web_socket("**/live", sockets.append)
    game, bridge = on_the_clock(abreast(), page=page)
    bridge.field("Turn").fill("35")
    sockets[-1].send(json.dumps({"type": "presence", "connected": [], "clock_held": True}))
    expect(page.get_by_role("timer")).to_have_text("Paused")
    sockets[-1].send(json.dumps({"type": "presence", "connected": []}))
    expect(page.get_by_role("timer")).to_contain_text(":")
    sockets[-1].close(code=1012)
    expect(page.get_by_role("timer")).to_contain_text("or more")
    let_pass(bridge, HOUR)
    expect(page.get_by_role("timer")).to_have_text("0:00 or more")
    expect(bridge.button("Move")).to_be_enabled()
    assert game.view("blue")["orders"] is None


def test_a_captain_who_wrote_nothing_is_left_to_run_out_of_time(on_the_clock):
    game, bridge = on_the_clock(abreast())
    let_pass(bridge, HOUR)
    expect(bridge.button("Move")).to_be_enabled()
    assert game.view("blue")["orders"] is None


def test_a_question_left_open_does_not_hold_the_orders_back(on_the_clock):
    game, bridge = on_the_clock(abreast(floor=[240, 26]))
    bridge.field("Turn").fill("5")
    bridge.press("Move")
    expect(bridge.button("Sail away")).to_be_visible()
    let_pass(bridge, HOUR)
    expect(bridge.page.get_by_role("dialog")).to_have_count(0)
    assert given(game)["Renown"]["turns"] == [5]


def test_nor_does_a_film(on_the_clock, desktop):
    page = desktop(reduced_motion="no-preference")
    game, bridge = on_the_clock(abreast(), page=page, aiming="by-eye")
    game.all_order("move")
    bridge.lay(48)
    # The film starts a second before the alarm, and would last until after it.
    page.clock.pause_at(game.call("GET")["deadline"] - 4)
    bridge.button("Watch the move again").dispatch_event("click")
    bridge.wait_for("moved")
    let_pass(bridge, 2)
    assert given(game)["Renown"][0]["range"] == 48


def test_the_computers_share_goes_with_them(on_the_clock):
    ships = [ship("Hood", "blue", 60, 40), ship("Lion", "blue", 80, 20, division="Van")]
    game, bridge = on_the_clock({"ships": [*ships, ship("Repulse", "red", 130, 30)]})
    bridge.field("Turn").fill("35")
    bridge.take_in_hand("Van")
    bridge.press("Hand to the computer…", "Cadet")
    let_pass(bridge, HOUR)
    assert given(game).keys() == {"Hood", "Lion"}


def test_in_hot_seat_the_hand_over_says_that_the_clock_sent_them(api, desktop):
    game = Game.create(api, abreast(), "hot-seat", HOUR)
    page = desktop()
    page.clock.install()
    bridge = Bridge(page).sit(game, "blue", "red")
    bridge.press("I am Blue", "Take command")
    bridge.field("Turn").fill("35")
    let_pass(bridge, HOUR)
    expect(page.locator("main")).to_contain_text("Blue’s orders went as they were written.")
    bridge.press("I am Red", "Take command")
    expect(bridge.button("Move")).to_be_enabled()
    assert given(game)["Renown"]["turns"] == [35]
    assert game.view("red")["orders"] is None


def test_a_time_out_is_told_to_all_with_what_became_of_the_orders(api, desktop):
    game = Game.create(api, abreast(last_turn=1), time_limit=1)
    bridge = Bridge(desktop()).sit(game, "blue")
    bridge.press("Take command")
    bridge.field("Turn").fill("35")
    bridge.page.goto("about:blank")
    game.filled()
    wait_for(lambda: game.call("GET")["outcome"], "the end")

    bridge.sit(game, "blue")
    expect(bridge.report).to_contain_text("Your time ran out before your orders were sent")
    expect(bridge.report).to_contain_text("Red ran out of time")
    expect(Bridge(desktop()).sit(game).report).to_contain_text("Blue ran out of time")
    assert game.ships()["Renown"]["heading"] == 0


def test_in_hot_seat_a_new_tab_asks_for_the_captain_who_is_on_the_clock(api, desktop):
    game = Game.create(api, abreast(), "hot-seat", HOUR)
    for seat in ("blue", "red"):
        game.order(seat, "move")
    expect(Bridge(desktop()).sit(game, "blue", "red").button("I am Red")).to_be_visible()
