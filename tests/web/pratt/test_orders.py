"""What is done on the page is what the server is told, by mouse, finger or keyboard."""

import pytest
from playwright.sync_api import expect

from tests.web.lag import block_actions, unblock_actions, withhold_answers
from tests.web.pratt.bridge import Bridge, Game, abreast, ship, to_shooting
from tests.web.support import assert_accessible

SQUADRON = {
    "ships": [
        ship("Exeter", "blue", 80, 60),
        ship("Ajax", "blue", 80, 45),
        ship("Achilles", "blue", 80, 30),
        ship("Admiral Graf Spee", "red", 115, 60),
    ]
}


def test_an_s_turn_and_a_spread_of_torpedoes(command):
    game, bridge = command(abreast())
    bridge.field("Speed").fill("24")
    bridge.field("Turn").fill("60")
    bridge.press("S-turn to starboard", "Launch a torpedo (2)", "Aim left", "Launch a torpedo (1)")
    bridge.send("Move")
    move = {"speed": 24, "turns": [74, -14], "torpedoes": [89, 93]}
    assert game.view("blue")["orders"] == {"Renown": move}


def test_orders_are_not_sent_while_a_figure_is_in_doubt(command):
    game, bridge = command(abreast())
    to_shooting(game, bridge)
    bridge.field("Range").fill("50")
    interval = bridge.field("Interval")
    interval.fill("1,250")
    interval.press("Control+Enter")
    expect(bridge.page.locator(".toast")).to_contain_text("could be 1250 or 1.25")
    interval.fill("2")
    with bridge.page.expect_response("**/actions"):
        interval.press("Control+Enter")
    assert game.view("blue")["orders"]["Renown"][0]["interval"] == 2


@pytest.mark.parametrize(("typed", "laid"), [("-15", "345"), ("-2.5", "357.5")])
def test_a_negative_bearing_is_not_rewritten_until_it_has_all_been_typed(command, typed, laid):
    game, bridge = command(abreast())
    to_shooting(game, bridge)
    bearing = bridge.field("Bearing")
    bearing.click()
    bearing.press_sequentially(typed, delay=40)
    expect(bearing).to_have_value(typed)
    bearing.blur()
    expect(bearing).to_have_value(laid)


@pytest.mark.parametrize(
    ("gesture", "turns"),
    [
        (lambda bridge: bridge.press("S-turn to port"), [-44, 44]),
        (lambda bridge: bridge.page.keyboard.press("d"), [44, -44]),
        (lambda bridge: bridge.field("S-turn").fill("20"), [20, -20]),
        (lambda bridge: bridge.press("S-turn to port", "S-turn to port"), [-44, 44]),
        (lambda bridge: bridge.press("S-turn to port", "Straight ahead"), []),
        (lambda bridge: bridge.press("S-turn to port", "Turn to starboard"), [-42, 47]),
    ],
)
def test_an_s_turn_is_one_gesture_and_goes_with_any_turn(command, gesture, turns):
    game, bridge = command(abreast())
    gesture(bridge)
    bridge.send("Move")
    assert game.view("blue")["orders"]["Renown"]["turns"] == turns


@pytest.mark.parametrize(("presses", "change"), [(["Slower"], -1), (["Slower", "Faster"], 0)])
def test_a_press_changes_each_ticked_ships_own_speed_by_a_knot(command, presses, change):
    names = ["Lion", "Iron Duke", "Nestor"]
    ships = [ship(name, "blue", 80, 20 * n + 20) for n, name in enumerate(names)]
    game, bridge = command({"ships": [*ships, ship("König", "red", 150, 40)]})
    bridge.field("All ships").click()
    bridge.press(*presses)
    bridge.send("Move")
    best = game.ships("blue")
    speeds = {name: move["speed"] for name, move in game.view("blue")["orders"].items()}
    assert speeds == {name: best[name]["top_speed"] + change for name in names}


def test_a_battery_is_split_and_a_range_beyond_the_guns_is_cut_down(command):
    game, bridge = command(abreast())
    to_shooting(game, bridge)
    bridge.lay(999, interval=2)
    bridge.press("Split battery", "Aim right", "Fewer shells")
    expect(bridge.field("Range")).to_have_value("76")
    bridge.lay(48.5)
    bridge.send("Fire")
    assert game.view("blue")["orders"]["Renown"] == [
        {"battery": 0, "bearing": 90, "range": 76, "shells": 3, "interval": 2},
        {"battery": 0, "bearing": 90.2, "range": 48.5, "shells": 2, "interval": 2},
    ]


def test_a_range_may_have_a_comma_and_a_slip_is_no_range(command):
    game, bridge = command(abreast())
    to_shooting(game, bridge)
    bridge.lay("52x5")
    expect(bridge.page.locator("#warning")).to_have_text("No gun is laid in Renown.")
    bridge.field("Range").blur()
    bridge.page.keyboard.type("52,5")
    bridge.page.keyboard.press("ArrowUp")
    expect(bridge.field("Range")).to_have_value("53.5")
    bridge.send("Fire")
    assert game.view("blue")["orders"]["Renown"][0]["range"] == 53.5


def test_a_reload_keeps_orders_half_written_and_orders_given(command, phone):
    game, bridge = command(abreast())
    bridge.field("Turn").fill("-25")
    bridge.page.reload()
    expect(bridge.field("Turn")).to_have_value("-25")
    bridge.send("Move")

    bridge = Bridge(phone()).sit(game, "blue")
    expect(bridge.prompt).to_have_text("Orders given. Waiting for Red.")
    expect(bridge.field("Turn")).to_have_value("-25")
    expect(bridge.field("Turn")).to_be_disabled()

    game.order("red", "move")
    bridge.lay(44)
    bridge.send("Fire")
    bridge.page.reload()
    expect(bridge.button("Orders given")).to_be_visible()
    expect(bridge.field("Range")).to_have_value("44")


def test_ships_turn_together_and_share_a_range(command):
    game, bridge = command(SQUADRON)
    bridge.take_in_hand("Ajax")
    bridge.field("Select Achilles too").click()
    bridge.press("Turn to starboard", "Turn to starboard")
    bridge.send("Move")
    turns = {name: move["turns"] for name, move in game.view("blue")["orders"].items()}
    assert turns == {"Exeter": [], "Ajax": [10], "Achilles": [10]}

    game.order("red", "move")
    bridge.lay(40)
    bridge.press("Copy range…")
    assert_accessible(bridge.page)
    bridge.page.get_by_role("dialog").get_by_role("button", name="Achilles").click()
    expect(bridge.page.locator("#warning")).to_have_text("No gun is laid in Exeter.")
    bridge.press("Fire", "Cancel")
    assert game.view("blue")["orders"] is None
    bridge.press("Fire")
    bridge.send("Send anyway")
    orders = game.view("blue")["orders"]
    ranges = {name: [arrow["range"] for arrow in arrows] for name, arrows in orders.items()}
    assert ranges == {"Exeter": [], "Ajax": [40], "Achilles": [40]}
    assert orders["Achilles"][0]["bearing"] < orders["Ajax"][0]["bearing"] < 90


def test_a_turn_with_nothing_new_is_one_click_and_the_arrow_follows_its_target(command):
    game, bridge = command(abreast())
    to_shooting(game, bridge)
    bridge.lay(30, interval=2)
    bridge.send("Fire")
    game.order("red", "shoot")
    bridge.wait_for("moving", 2)

    bridge.send("Move and fire again")
    game.order("red", "move", Repulse={"speed": 12})
    # Repulse has dropped 5 inches astern, at 50 inches: 5.7 degrees.
    arrow = {"battery": 0, "bearing": 95.7, "range": 30, "shells": 6, "interval": 2}
    assert game.view("blue")["orders"] == {"Renown": [arrow]}

    game.order("red", "shoot")
    bridge.wait_for("moving", 3)
    bridge.press("Log")
    expect(bridge.page.locator(".reading li")).to_have_text(
        ["Renown 15″ 30 down to 20: 6 shells short"] * 2
    )
    to_shooting(game, bridge)
    expect(bridge.button("Fire")).to_be_enabled()


def test_orders_need_not_wait_for_the_answer_to_the_last(command, desktop):
    game, bridge = command(abreast(), withhold_answers(desktop()))
    game.order("red", "move")
    with bridge.page.expect_response("**/actions"):
        bridge.press("Move")
    bridge.lay(30)
    with bridge.page.expect_response("**/actions"):
        bridge.press("Fire")
    assert game.view("blue")["orders"]["Renown"][0]["range"] == 30


def test_a_course_off_the_floor_is_questioned(command):
    game, bridge = command(abreast(floor=[240, 26]))
    warning = bridge.page.locator("#warning")
    expect(warning).to_have_text("Renown will sail off the floor and out of the battle.")
    bridge.press("Move", "Cancel")
    assert game.view("blue")["orders"] is None
    bridge.field("Turn").fill("90")
    expect(warning).to_be_hidden()
    bridge.send("Move")
    assert game.view("blue")["orders"]["Renown"]["turns"] == [90]


def test_the_measuring_plays_out_and_can_be_skipped(command, desktop):
    game, bridge = command(abreast(), desktop(reduced_motion="no-preference"))
    to_shooting(game, bridge)
    bridge.page.clock.install()
    bridge.page.clock.pause_at("2100-01-01")
    game.all_order("shoot", blue={"Renown": [{"bearing": 90, "range": 52.2}]})
    bridge.wait_for("measured")
    written = "canvas => canvas.tags.map(({ text }) => text)"
    bridge.page.clock.fast_forward(1000)
    assert "hit at 50.2" not in bridge.floor.evaluate(written)
    expect(bridge.report).to_be_hidden()
    bridge.page.clock.fast_forward(2000)
    bridge.page.clock.run_for(50)
    assert "hit at 50.2" in bridge.floor.evaluate(written)
    bridge.button("Skip").dispatch_event("click")
    expect(bridge.report).to_have_text(
        "You wrote 52.2: 1 hit on Repulse at 50.2, 2 shells over, 3 shells short."
    )


def test_by_touch_on_a_phone(command, phone):
    game, bridge = command(abreast(), phone())
    page = bridge.page
    repulse = bridge.tags()["Repulse"]
    bridge.floor.tap(position={"x": repulse["x"], "y": repulse["y"] - 50})
    bridge.button("Slower").tap()
    with page.expect_response("**/actions"):
        bridge.button("Move").tap()
    move = game.view("blue")["orders"]["Renown"]
    assert move["speed"] == 31
    assert 60 < move["turns"][0] <= 90

    game.order("red", "move")
    bridge.wait_for("shooting")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for control in (bridge.field("Range"), bridge.field("Interval"), bridge.button("Fire")):
        expect(control).to_be_in_viewport(ratio=1)
    assert "Renown · 7.9″ long" in bridge.tags()
    bridge.floor.tap(position={"x": 20, "y": 120})
    expect(bridge.field("Target")).to_have_value("")
    bridge.floor.tap(position=bridge.tags()["Repulse"])
    expect(bridge.field("Target")).to_have_value("Repulse")
    bridge.field("Range slider").tap()
    with page.expect_response("**/actions"):
        bridge.button("Fire").tap()
    assert game.view("blue")["orders"]["Renown"][0]["range"] == pytest.approx(38, abs=2)


def test_fingers_pan_and_pinch_the_chart(command, phone):
    _, bridge = command(abreast(), phone())
    screen = bridge.page.context.new_cdp_session(bridge.page)

    def drag(*fingers):
        for kind, moment in (("touchStart", 0), ("touchMove", 1)):
            points = [{"x": finger[moment], "y": 300} for finger in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        tags = bridge.tags()
        return tags["Renown"]["x"], tags["Repulse"]["x"] - tags["Renown"]["x"]

    tags = bridge.tags()
    left, gap = drag((100, 140), (260, 220))
    assert gap == pytest.approx((tags["Repulse"]["x"] - tags["Renown"]["x"]) / 2, abs=1)
    assert drag((180, 220)) == pytest.approx((left + 40, gap), abs=1)


def test_by_keyboard_alone(api, desktop):
    game = Game.between_friends(api, SQUADRON)
    bridge = Bridge(desktop()).sit(game, "blue")
    keys = bridge.page.keyboard

    def tab_to(control):
        expect(control).to_be_visible()
        for _ in range(60):
            keys.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return
        pytest.fail("Tab never reaches it")

    tab_to(bridge.button("Take command"))
    keys.press("Enter")
    tab_to(bridge.field("All ships"))
    keys.press("Space")
    tab_to(bridge.field("Turn"))
    for _ in range(3):
        keys.press("ArrowLeft")
    with bridge.page.expect_response("**/actions"):
        keys.press("Control+Enter")
    assert [move["turns"] for move in game.view("blue")["orders"].values()] == [[-3]] * 3

    game.order("red", "move")
    expect(bridge.button("Fire")).to_be_enabled()
    aimed = float(bridge.field("Bearing").input_value())
    tab_to(bridge.floor)
    keys.press("ArrowRight")
    with bridge.page.expect_response("**/actions"):
        keys.type("36\n38\n41\n\n")
    orders = game.view("blue")["orders"]
    assert [arrows[0]["range"] for arrows in orders.values()] == [36, 38, 41]
    assert 0 < orders["Exeter"][0]["bearing"] - aimed < 1


def test_a_ship_may_have_any_name(command):
    battle = abreast()
    battle["ships"][0]["name"] = "constructor"
    game, bridge = command(battle)
    to_shooting(game, bridge)
    bridge.lay(30)
    bridge.send("Fire")
    assert list(game.view("blue")["orders"]) == ["constructor"]


def test_true_aim_at_an_enemy_out_of_reach_is_not_called_a_bad_aim(command):
    game, bridge = command(abreast(apart=120))
    to_shooting(game, bridge)
    bridge.lay(76)
    bridge.send("Fire")
    game.order("red", "shoot")
    expect(bridge.report).to_contain_text("the enemy is out of range")


@pytest.mark.usefixtures("lost_requests")
def test_orders_given_offline_wait_in_sight_outlast_a_reload_and_count_once(command):
    game, bridge = command(abreast())
    page = bridge.page
    game.order("red", "move")
    version = game.call("GET")["version"]
    block_actions(page)
    bridge.field("Turn").fill("35")
    bridge.button("Move").dblclick()
    for _ in range(2):
        expect(page.locator("#outbox summary")).to_have_text("1 waiting to be sentOrders to move")
        expect(bridge.prompt).to_have_text("Your orders are on their way.")
        expect(bridge.field("Turn")).to_have_value("35")
        expect(bridge.field("Turn")).to_be_disabled()
        page.keyboard.press("Control+Enter")
        page.reload()
    unblock_actions(page)
    expect(bridge.button("Fire")).to_be_enabled()
    expect(page.locator("#outbox")).to_be_empty()
    assert game.call("GET")["version"] == version + 1
    assert game.ships()["Renown"]["heading"] == 35


def test_a_figure_is_left_alone_while_it_is_being_corrected(command):
    game, bridge = command(abreast())
    to_shooting(game, bridge)
    bridge.page.keyboard.type("48.05")
    bridge.page.keyboard.press("Backspace")
    bridge.page.keyboard.type("7")
    expect(bridge.field("Range")).to_have_value("48.07")
    bridge.press("Rub out")
    expect(bridge.field("Range")).to_have_value("")
    expect(bridge.button("Split battery")).to_be_focused()
