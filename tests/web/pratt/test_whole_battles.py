"""From the first page to the last shell, by people in separate browsers."""

import re

from playwright.sync_api import expect

from tests.support.servers import wait_for
from tests.web.pratt.bridge import Bridge, Game, true_bearing, true_range
from tests.web.support import accept_invite, assert_accessible


def after(game, step):
    """The spectator's envelope, once a step has been carried out."""

    def later():
        envelope = game.call("GET")
        return (envelope["step"] > step or envelope["outcome"]) and envelope

    return wait_for(later, "the next phase")


def test_two_friends_fight_the_duel_to_the_end_and_replay_it(api, desktop, phone):
    blue, red = Bridge(desktop()), Bridge(phone())

    def start_a_duel():
        """The range is never the same twice, and now and then it is beyond the guns."""
        blue.page.goto("/")
        blue.page.locator("#pratt").get_by_role("button", name="Play a friend").click()
        game = Game.shown_in(api, blue.page)
        return true_range(*game.ships().values()) < 76 and game

    game = wait_for(start_a_duel, "a duel within range")
    accept_invite(red.page, game.id, game.invites["red"], "Ann")
    expect(red.page.get_by_text("You command Repulse, in red.")).to_be_visible()
    assert_accessible(red.page)
    for bridge in (blue, red):
        bridge.press("Take command")

    for turn in (1, 2):
        for bridge in (blue, red):
            bridge.wait_for("moving", turn)
            bridge.send("Move")
        for bridge in (blue, red):
            bridge.wait_for("shooting", turn)
            expect(bridge.button("Eye")).to_have_attribute("aria-pressed", "true")
        ships = game.ships()
        for bridge, own, enemy in ((blue, "Renown", "Repulse"), (red, "Repulse", "Renown")):
            bridge.field("Bearing").fill(str(true_bearing(ships[own], ships[enemy])))
        blue.lay(true_range(ships["Renown"], ships["Repulse"]), interval=0)
        red.lay(20)
        blue.send("Fire")
        expect(blue.prompt).to_have_text("Orders given. Waiting for Ann.")
        red.send("Fire")
        expect(blue.report).to_contain_text("6 hits on Repulse")
        if turn == 1:
            expect(red.report).to_contain_text("You wrote 20: 6 shells short.")
            expect(red.report).to_contain_text("Repulse takes 51,300 damage")
            expect(red.page.locator(".stages [aria-current]")).to_contain_text("16 knots")
            assert "51,300" not in blue.page.content()
            assert_accessible(blue.page)

    expect(blue.page.locator("#ending")).to_contain_text("VictoryRepulse was wrecked.")
    expect(red.page.locator("#ending")).to_contain_text("Defeat")
    assert_accessible(red.page)
    red.page.get_by_role("link", name="Replay").click()
    expect(red.page.locator(".errors").first).to_contain_text("12 of 12 hit")
    blue.press("Rematch")
    expect(blue.button("Take command")).to_be_visible()


def test_two_captains_fight_the_river_plate_against_the_computer(api, desktop):
    bell, harwood = Bridge(desktop()), Bridge(desktop())
    bell.page.goto("/battle?scenario=river-plate")
    bell.field("Captains for Blue").select_option("2")
    bell.field("Captain of Ajax").fill("blue 2")
    bell.page.get_by_label("Your name").fill("Bell")
    bell.press("Start the battle")
    game = Game.shown_in(api, bell.page)
    accept_invite(harwood.page, game.id, game.invites["blue 2"], "Harwood")
    expect(harwood.page.get_by_text("You command Ajax and Achilles, in blue.")).to_be_visible()
    bridges = {"blue": bell, "blue 2": harwood}
    for bridge in bridges.values():
        bridge.press("Take command")
    assert {"Ajax · Harwood", "Achilles · Harwood"} <= bell.tags().keys()

    harwood.press("Signals", "Follow me", "Close")
    expect(bell.page.get_by_text("Harwood: Follow me")).to_be_visible()
    bell.press("Cards")
    bell.field("Whose card").select_option("Ajax")
    expect(bell.page.get_by_text("Only her captain knows her damage.")).to_be_visible()
    bell.press("Orders")

    envelope = game.call("GET")
    while not envelope["outcome"]:
        view = envelope["view"]
        awaited = [seat for seat in bridges if seat in envelope["to_act"]]
        for seat in awaited:
            engage(bridges[seat], seat, view)
            if seat != awaited[-1]:
                expect(bell.prompt).to_contain_text(re.compile("Waiting for .*Harwood"))
        envelope = after(game, envelope["step"])

    verdicts = {"blue": "Victory", "red": "Defeat", None: "No winner"}
    for bridge in bridges.values():
        expect(bridge.page.locator("#ending h2")).to_have_text(
            verdicts[envelope["outcome"]["winner"]]
        )
    turns = game.call("GET", "/record")["history"]["turns"]
    scorers = {
        arrow["captain"]
        for turn in turns
        for arrow in turn["arrows"]
        if any(shell["hit"] == "Admiral Graf Spee" for shell in arrow["shells"])
    }
    assert scorers & bridges.keys()
    harwood.page.get_by_role("link", name="Replay").click()
    expect(harwood.page.locator(".errors bdi")).to_have_text(["Bell", "Harwood", "Cadet"])


def engage(bridge, seat, view):
    """Steer every ship for the raider, or lay every main battery on her."""
    bridge.wait_for(view["phase"], view["turn"])
    [raider] = [each for each in view["ships"] if each["side"] == "red"]
    own = [each for each in view["ships"] if each["captain"] == seat and each["status"] == "afloat"]
    for ship in own:
        if len(own) > 1:
            bridge.take_in_hand(ship["name"])
        if view["phase"] == "moving":
            turn = (true_bearing(ship, raider) - ship["heading"] + 180) % 360 - 180
            bridge.field("Turn").fill(str(round(max(-90, min(turn, 90)))))
        elif bridge.field("Range").count():
            bridge.field("Target").select_option(raider["name"])
            bridge.lay(true_range(ship, raider), interval=0)
    warned = bridge.page.locator("#warning").text_content()
    bridge.press("Move" if view["phase"] == "moving" else "Fire")
    if warned:
        bridge.press("Sail away")


def test_hot_seat_hides_each_captains_orders_from_the_other(api, desktop):
    bridge = Bridge(desktop())
    bridge.page.goto("/")
    bridge.page.locator("#pratt").get_by_role("button", name="Play hot-seat").click()
    bridge.press("I am Blue", "Take command")
    bridge.field("Turn").fill("35")
    bridge.press("Move")
    expect(bridge.button("I am Red")).to_be_visible()
    expect(bridge.page.locator("canvas, .ship-card")).to_have_count(0)

    bridge.press("I am Red", "Take command")
    expect(bridge.field("Turn")).to_have_value("0")
    bridge.press("Move")
    bridge.lay(33.5)
    bridge.field("Bearing").fill("270.3")
    bridge.press("Fire", "I am Blue")
    expect(bridge.field("Range")).to_have_value("")
    assert "33.5" not in bridge.page.content()
    assert "33.5" not in bridge.tags()
