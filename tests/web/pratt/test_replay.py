import json

import pytest
from playwright.sync_api import expect

from tests.web.pratt.bridge import Bridge, Game, abreast, ship
from tests.web.support import assert_accessible

COUNT_PAINTINGS = """async (canvas) => {
  // The floor is also painted when any font arrives.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  canvas.paintings = 0;
  const getContext = canvas.getContext.bind(canvas);
  canvas.getContext = (...options) => (canvas.paintings++, getContext(...options));
}"""
PAINTINGS = "(canvas) => new Promise(requestAnimationFrame).then(() => canvas.paintings)"


@pytest.fixture(scope="module")
def fought(api):
    """Two turns at a true range of 50.16 inches. Blue is short and then hits; red is over."""
    game = Game.between_friends(api, abreast(last_turn=2, title="Practice"), sighting="lookouts")
    for blues in (45, 52.2):
        game.all_order("move", red={"Repulse": {"torpedoes": [180]}})
        game.all_order(
            "shoot",
            blue={"Renown": [{"bearing": 90, "range": blues}]},
            red={"Repulse": [{"bearing": 270, "range": 60, "shells": 3, "interval": 2}]},
        )
    return game


def test_each_captains_range_error_is_charted_turn_by_turn(fought, phone):
    page = phone()
    page.goto(f"/replay#game={fought.id}")
    blue, red = page.locator(".errors").nth(0), page.locator(".errors").nth(1)
    expect(blue).to_contain_text("Blue 4.1″ out on average · 1 of 12 hit")
    expect(blue.get_by_role("img")).to_have_accessible_name(
        "Range error: turn 1, 7.7 short; turn 2, 0.5 short."
    )
    expect(blue.locator(".ladder")).to_have_class(["ladder", "ladder hit"])
    expect(red).to_contain_text("Red 7.8″ out on average · 0 of 6 hit")
    line = blue.locator(".target").bounding_box()["y"]
    assert blue.locator("circle").first.bounding_box()["y"] > line
    assert_accessible(page)


def test_stepping_through_discloses_orders_ranges_and_cards(fought, desktop):
    bridge = Bridge(desktop())
    page, caption = bridge.page, bridge.page.locator(".caption")
    page.goto(f"/replay#game={fought.id}")
    expect(caption).to_have_text("Practice: the start.")
    bridge.press("Orders", "Step forward")
    expect(page.locator(".reading li")).to_have_text(["Renown32 kn", "Repulse32 kn · 1 torp"])
    bridge.press("Step forward")
    expect(caption).to_have_text("Turn 1: every shell misses.")
    assert {"short at 45", "over at 60"} <= bridge.tags().keys()

    bridge.press("Last step")
    expect(caption).to_contain_text("Turn 2: Repulse takes 1 hit.")
    expect(page.locator(".reading li p").first).to_have_text(
        "6 × 15″ at 52.2. Repulse lay at 50.2, so the ladder’s middle was 0.5 short. "
        "1 hit on Repulse’s belt, penetrating: 8,550 damage."
    )
    bridge.press("Fleets", "Repulse")
    expect(page.locator(".ship-card")).to_contain_text("8,550 damage")
    bridge.press("Step back")
    expect(page.locator(".ship-card")).to_contain_text("Undamaged")


def test_a_saved_record_plays_by_itself_and_a_damaged_one_is_refused(fought, desktop, tmp_path):
    bridge = Bridge(desktop(reduced_motion="no-preference"))
    bridge.page.clock.install()
    bridge.page.goto("/replay")

    def open_record(record):
        (tmp_path / "record.json").write_text(json.dumps(record))
        with bridge.page.expect_file_chooser() as chooser:
            bridge.press("Open a record")
        chooser.value.set_files(tmp_path / "record.json")

    damaged = fought.call("GET", "/record")
    del damaged["history"]["turns"][1]["arrows"][0]["shells"]
    open_record(damaged)
    expect(bridge.page.get_by_role("alert")).to_have_text(
        "The record is damaged. “history.turns.1.arrows.0.shells” is missing or wrong."
    )

    open_record(fought.call("GET", "/record"))
    bridge.press("Play")
    for _ in range(8):
        bridge.page.clock.fast_forward(1300)
    expect(bridge.page.locator(".caption")).to_contain_text("No winner")


def test_an_allys_resignation_is_told_at_its_turn_with_who_took_the_ships(api, phone):
    ships = [
        ship("Renown", "blue", 80, 50),
        ship("Ajax", "blue", 60, 50, captain="ally"),
        ship("Repulse", "red", 130, 50),
    ]
    game = Game.between_friends(api, {"ships": ships})
    game.all_order("move")
    game.call("POST", "/actions", "ally", json={"type": "resign"})
    for seat in ("blue", "red"):
        game.order(seat, "shoot")
    game.call("POST", "/actions", "red", json={"type": "resign"})
    bridge = Bridge(phone())
    caption = bridge.page.locator(".caption")
    bridge.page.goto(f"/replay#game={game.id}")
    bridge.press("Step forward", "Step forward")
    expect(caption).to_have_text("Turn 1: Ally has resigned. Blue now commands Ajax.")
    bridge.press("Step forward")
    expect(caption).to_have_text("Turn 2: Red resigned. Blue wins.")


def test_a_redraw_paints_the_floor_only_if_it_has_changed(fought, desktop):
    bridge = Bridge(desktop())
    bridge.page.goto(f"/replay#game={fought.id}")
    expect(bridge.floor).to_be_visible()
    bridge.tags()
    bridge.floor.evaluate(COUNT_PAINTINGS)
    bridge.press("Orders", "Fleets")
    assert bridge.floor.evaluate(PAINTINGS) == 0
    bridge.press("Light or dark")
    assert bridge.floor.evaluate(PAINTINGS) == 1
    bridge.press("Step forward")
    assert bridge.floor.evaluate(PAINTINGS) == 2
