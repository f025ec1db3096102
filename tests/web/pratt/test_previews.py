"""What the page draws or says of an order is what the referee will do with it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.pratt.bridge import Bridge, abreast, ship, to_shooting

WATCH_THE_HULLS = """
const { beginPath, lineTo, moveTo, fill } = CanvasRenderingContext2D.prototype;
Object.assign(CanvasRenderingContext2D.prototype, {
  beginPath() { this.corners = []; beginPath.call(this); },
  moveTo(x, y) { this.corners?.push([x, y]); moveTo.call(this, x, y); },
  lineTo(x, y) { this.corners?.push([x, y]); lineTo.call(this, x, y); },
  fill() {
    if (this.corners.length === 6) (window.hulls ??= []).push(this.corners);
    if (this.corners.length === 7) (window.arrows ??= []).push(this.corners);
    fill.call(this);
  },
});
"""


def drawn(bridge, what):
    """The outlines of that kind in one fresh frame."""
    bridge.page.evaluate(f"window.{what} = []")
    bridge.button("Frame the action").click()
    bridge.tags()
    return bridge.page.evaluate(f"window.{what}")


@pytest.mark.parametrize(
    ("inches", "interval", "words", "fired"),
    [
        (6, 1, "walks back from 6 to 4. 3 shells would be too short", [6, 5, 4]),
        (4.5, 1, "One shell flies 4.5. 5 shells would be too short", [4.5]),
        (3.97, 0, "No shell is fired", []),
        (30, 0.1, "walks back from 30 to 29.5. The guns", [30, 29.9, 29.8, 29.7, 29.6, 29.5]),
    ],
)
def test_the_ladder_is_read_back_as_it_will_be_fired(command, inches, interval, words, fired):
    game, bridge = command(abreast())
    to_shooting(game, bridge)
    bridge.lay(inches, interval)
    expect(bridge.page.get_by_text(words)).to_be_visible()
    bridge.send("Fire")
    game.order("red", "shoot")
    assert [tee["range"] for tee in game.view("blue")["tees"]] == fired


@pytest.mark.parametrize("view", ["Chart", "Eye"])
@pytest.mark.parametrize("apart", [4, 7, 12])
def test_at_close_range_the_paper_arrow_stops_short_of_the_target(command, phone, view, apart):
    page = phone()
    page.add_init_script(WATCH_THE_HULLS)
    game, bridge = command(abreast(apart), page)
    to_shooting(game, bridge)
    bridge.press(view)
    # She lies to the right on the chart, and up the picture from behind.
    onward = (lambda corner: corner[0]) if view == "Chart" else (lambda corner: -corner[1])
    near_sides = [min(map(onward, hull)) for hull in drawn(bridge, "hulls")]
    tips = [max(map(onward, arrow)) for arrow in drawn(bridge, "arrows")]
    assert all(tip < max(near_sides) for tip in tips)
    assert tips or apart < 12


def test_the_box_shows_the_figure_that_is_laid(command):
    game, bridge = command(abreast())
    to_shooting(game, bridge)
    bridge.press("Longer")
    expect(bridge.field("Range")).to_have_value("38")
    for label, typed, laid in (
        ("Range", "90", "76"),
        ("Interval", "99", "76"),
        ("Bearing", "400", "40"),
    ):
        bridge.field(label).click()
        bridge.page.keyboard.type(typed)
        expect(bridge.field(label)).to_be_focused()
        expect(bridge.field(label)).to_have_value(laid)


def test_the_view_that_was_chosen_for_a_phase_is_kept_and_the_advice_suits_it(command):
    game, bridge = command(abreast())
    bridge.press("Stand")
    to_shooting(game, bridge)
    expect(bridge.button("Eye")).to_have_attribute("aria-pressed", "true")
    expect(bridge.page.get_by_text("her twin would look half her size at")).to_be_visible()
    expect(bridge.page.get_by_text("Count how many of her lengths")).to_have_count(0)
    bridge.press("Chart")
    expect(bridge.page.get_by_text("Count how many of her lengths")).to_be_visible()
    game.all_order("shoot")
    bridge.wait_for("moving", 2)
    expect(bridge.button("Stand")).to_have_attribute("aria-pressed", "true")
    bridge.page.reload()
    to_shooting(game, bridge)
    expect(bridge.button("Chart")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("friend", "captain", "hit"),
    [
        ((85, 13), "blue", True),
        ((103, -3), "blue", True),
        ((103, -3), "ally", True),
        ((85, 40), "blue", False),
    ],
)
def test_a_friend_in_a_torpedos_path_is_warned_of(command, friend, captain, hit):
    ships = [
        ship("Renown", "blue", 80, 50),
        ship("Ajax", "blue", friend[0], friend[1] + 30, captain=captain),
        ship("Repulse", "red", 200, 50),
    ]
    game, bridge = command({"ships": ships})
    bridge.press("Launch a torpedo (2)")
    warning = "Your own side’s torpedoes may hit Ajax." if hit else ""
    expect(bridge.page.locator("#warning")).to_have_text(warning)
    if hit:
        bridge.press("Move")
    bridge.send("Send anyway" if hit else "Move")

    for seat in game.tokens.keys() - {"blue"}:
        game.order(seat, "move")
    for _ in range(2):
        game.all_order("shoot")
        game.all_order("move")
    assert bool(game.ships(captain)["Ajax"]["damage"]) is hit


def test_a_course_across_ones_own_running_torpedo_is_warned_of(command):
    ships = [
        ship("Renown", "blue", 80, 50),
        ship("Ajax", "blue", 93, 34),
        ship("Repulse", "red", 200, 50),
    ]
    game, bridge = command({"ships": ships})
    game.all_order("move", blue={"Renown": {"torpedoes": [90]}})
    game.all_order("shoot")
    warning = bridge.page.locator("#warning")
    expect(warning).to_have_text("Your own side’s torpedoes may hit Ajax.")
    bridge.take_in_hand("Ajax")
    bridge.field("Speed").fill("4")
    expect(warning).to_be_hidden()


def test_no_figure_in_a_replay_has_a_programs_decimals(command, desktop):
    game, _ = command(abreast(last_turn=1))
    game.all_order("move", red={"Repulse": {"turns": [-20.083041053999978, 1 / 3]}})
    game.all_order("shoot", red={"Repulse": [{"bearing": 2000 / 7, "range": 140 / 3}]})
    bridge = Bridge(desktop())
    bridge.page.goto(f"/replay#game={game.id}")
    bridge.press("Orders", "Step forward")
    expect(bridge.page.locator(".reading:visible")).to_contain_text("32 kn · 20.1° port, 0.3° stbd")
    bridge.press("Step forward")
    written = bridge.page.locator("main").inner_text() + " ".join(bridge.tags())
    assert "46.67" in written
    assert not re.search(r"\.\d{3}", written)


def test_an_s_turn_drafted_in_format_1_is_still_there(command):
    game, bridge = command(abreast())
    draft = {"speed": 24, "turn": 60, "back": 20, "torpedoes": [90]}
    papers = {"step": 0, "drafts": [["Renown", draft]], "selected": [], "silent": []}
    bridge.press("Slower")
    bridge.page.evaluate(
        "kept => localStorage[Object.keys(localStorage).find((k) => k.endsWith('desk'))] = kept",
        json.dumps(papers),
    )
    bridge.page.reload()
    bridge.send("Move")
    move = {"speed": 24, "turns": [60, -20], "torpedoes": [90]}
    assert game.view("blue")["orders"] == {"Renown": move}
