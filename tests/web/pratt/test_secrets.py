"""Guessing the range is the game, so the page must not give it away."""

import pytest
from playwright.sync_api import expect

from tests.web.pratt.bridge import NEXT_FRAME, Bridge, Game, abreast

PIXELS = """canvas => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)"""
KEEP_PIXELS = f"canvas => void (canvas.kept = ({PIXELS})(canvas))"
WIDTH_CHANGED = f"""canvas => {{
  const [then, now] = [canvas.kept, ({PIXELS})(canvas)].map(({{ data }}) => data);
  const columns = new Set();
  now.forEach((value, at) => value !== then[at] && columns.add((at >> 2) % canvas.width));
  const rows = new Set();
  now.forEach((value, at) => value !== then[at] && rows.add(Math.floor(at / 4 / canvas.width)));
  return Math.max(...[columns, rows].map((set) => Math.max(...set) - Math.min(...set)));
}}"""


def all_that_is_written(bridge):
    expect(bridge.page.locator("#send")).to_be_enabled()
    tags = sorted(bridge.tags())
    markup = bridge.page.locator(".battle").inner_html()
    values = bridge.page.locator("input").evaluate_all("all => all.map(({ value }) => value)")
    return markup, values, tags


@pytest.mark.parametrize(("aiming", "view"), [("assisted", "Chart"), ("by-eye", "Stand")])
def test_nothing_written_on_the_page_depends_on_the_range(api, desktop, aiming, view):
    def readings(apart):
        game = Game.between_friends(api, abreast(apart), aiming=aiming)
        bridge = Bridge(desktop()).sit(game, "blue")
        bridge.press("Take command")
        yield all_that_is_written(bridge)
        game.all_order("move")
        bridge.wait_for("shooting")
        bridge.lay(30)
        yield all_that_is_written(bridge)
        bridge.press(view)
        bridge.field("Bearing").fill("90")
        yield all_that_is_written(bridge)
        bridge.send("Fire")
        game.order("red", "shoot")
        bridge.wait_for("moving", 2)
        yield all_that_is_written(bridge)

    # One is well within the guns' reach, and the other close to its limit.
    near, far = list(readings(45)), list(readings(75))
    assert near == far
    assert near[-1][-1] == ["Renown", "Repulse", "short at 25", "short at 30"]


@pytest.mark.parametrize("view", ["Chart", "Eye", "Stand"])
def test_a_new_range_changes_only_the_figure_on_the_arrow(api, desktop, view):
    game = Game.between_friends(api, abreast())
    game.all_order("move")
    bridge = Bridge(desktop()).sit(game, "blue")
    bridge.press(view)
    bridge.lay(20)
    bridge.page.evaluate(f"document.fonts.ready.then(() => {NEXT_FRAME})")
    assert "20" in bridge.tags()
    bridge.floor.evaluate(KEEP_PIXELS)
    bridge.lay(70, interval=4)
    assert "70" in bridge.tags()
    assert 0 < bridge.floor.evaluate(WIDTH_CHANGED) < 50


def test_a_spectator_sees_the_floor_but_no_damage_and_no_ranges(api, desktop):
    game = Game.between_friends(api, abreast())
    bridge = Bridge(desktop()).sit(game)
    expect(bridge.prompt).to_have_text("You are watching. Waiting for Blue and Red.")
    game.all_order("move")
    game.all_order("shoot", blue={"Renown": [{"bearing": 90, "range": 50.2, "interval": 0}]})
    bridge.wait_for("moving", 2)
    assert game.ships("red")["Repulse"]["damage"] == 51_300
    assert sorted(bridge.tags()) == ["Renown", "Repulse"]
    bridge.press("Repulse")
    expect(bridge.page.locator(".ship-card")).to_be_visible()
    expect(bridge.page.locator(".damage-gauge")).to_have_count(0)


def test_under_lookouts_a_spectator_sees_no_ship_until_the_end(api, desktop):
    game = Game.between_friends(api, abreast(), sighting="lookouts")
    bridge = Bridge(desktop()).sit(game)
    expect(bridge.prompt).to_contain_text("spectators see the floor once the battle is over")
    assert bridge.tags() == {}
    game.call("POST", "/actions", "red", json={"type": "resign"})
    bridge.wait_for("over")
    assert sorted(bridge.tags()) == ["Renown", "Repulse"]
