"""By eye there is no chart, no tee and no help with the arrow from the move until the guns fire."""

import pytest
from playwright.sync_api import expect

from tests.web.pratt.bridge import NEXT_FRAME, Bridge, Game, abreast, ship
from tests.web.support import assert_accessible

CHART = "The floor from above"
COLOURS_IN_A_CORNER = """canvas => {
  const { data } = canvas.getContext("2d").getImageData(0, canvas.height - 150, 300, 150);
  return new Set(new Uint32Array(data.buffer)).size;
}"""


def pictures(bridge):
    return bridge.floor.evaluate_all("all => all.map(({ ariaLabel }) => ariaLabel).join()")


def bearing(bridge):
    return float(bridge.field("Bearing").input_value())


def after_a_salvo(command, page=None):
    game, bridge = command(abreast(), page, aiming="by-eye")
    game.all_order("move")
    game.all_order("shoot", blue={"Renown": [{"bearing": 90, "range": 52.2}]})
    bridge.wait_for("moving", 2)
    return game, bridge


def test_the_chart_and_the_tees_go_with_the_move_and_the_log_stays(command, phone):
    game, bridge = after_a_salvo(command, phone())
    assert CHART in pictures(bridge)
    assert "hit at 50.2" in bridge.tags()
    expect(bridge.button("Move and fire again")).to_be_hidden()

    game.all_order("move")
    bridge.wait_for("shooting", 2)
    expect(
        bridge.page.get_by_text("Last turn, 52.2 down to 47.2: 1 hit on Repulse at 50.2")
    ).to_be_visible()
    assert_accessible(bridge.page)
    for try_for_the_chart in (
        lambda: bridge.button("Chart").click(force=True),
        lambda: bridge.page.keyboard.press("v"),
        lambda: bridge.page.keyboard.press("v"),
        lambda: (bridge.page.reload(), bridge.wait_for("shooting")),
        lambda: bridge.send("Fire"),
    ):
        try_for_the_chart()
        assert CHART not in pictures(bridge)
        assert not [tag for tag in bridge.tags() if " at " in tag]
    game.order("red", "shoot")
    bridge.wait_for("moving", 3)
    assert CHART in pictures(bridge)


@pytest.mark.parametrize(("aiming", "has_boards"), [("assisted", True), ("by-eye", False)])
def test_the_chart_has_no_floorboards_to_carry_a_range_over_to_the_eye(command, aiming, has_boards):
    _, bridge = command(
        {"ships": [ship("Renown", "blue", 90, 90), ship("Hood", "red", 140, 90)]}, aiming=aiming
    )
    bridge.page.evaluate(NEXT_FRAME)
    assert (bridge.floor.evaluate(COLOURS_IN_A_CORNER) > 1) is has_boards
    bridge.press("Stand")
    bridge.page.evaluate(NEXT_FRAME)
    assert bridge.floor.evaluate(COLOURS_IN_A_CORNER) > 1


def test_a_close_ladder_is_labelled_as_written_and_in_the_order_that_it_fell(command):
    game, bridge = command(abreast(), aiming="by-eye")
    game.all_order("move")
    game.all_order("shoot", blue={"Renown": [{"bearing": 90, "range": 50.65, "interval": 0.4}]})
    bridge.wait_for("moving", 2)
    tags = bridge.tags()
    assert tags["short at 48.65"]["x"] < tags["3 hits at 49.85 to 50.65"]["x"]


def test_with_no_room_beyond_her_an_over_is_labelled_at_the_edge_and_not_short(command, phone):
    game, bridge = command(abreast(), phone(), aiming="by-eye")
    game.all_order("move")
    game.all_order("shoot", blue={"Renown": [{"bearing": 90, "range": 53}]})
    bridge.wait_for("moving", 2)
    tags = bridge.tags()
    assert tags["short at 48"]["x"] < tags["Repulse"]["x"] < tags["over at 53"]["x"]


def test_the_move_is_watched_in_perspective_and_can_be_watched_again(command, desktop):
    game, bridge = command(abreast(), desktop(reduced_motion="no-preference"), aiming="by-eye")
    bridge.page.clock.install()
    bridge.page.clock.pause_at("2100-01-01")
    game.all_order("move")
    for _ in range(2):
        bridge.wait_for("moved")
        assert "from behind your ship" in pictures(bridge)
        bridge.page.clock.fast_forward(5000)
        bridge.wait_for("shooting")
        bridge.button("Watch the move again").dispatch_event("click")


def test_height_in_the_picture_is_no_rangefinder_and_a_reload_does_not_shift_it(command):
    game, bridge = command(abreast(), aiming="by-eye")
    heights = []
    for turn in range(1, 6):
        game.all_order("move")
        bridge.wait_for("shooting", turn)
        heights.append(bridge.tags()["Repulse"]["y"])
        if turn == 1:
            bridge.page.reload()
            bridge.wait_for("shooting")
            assert bridge.tags()["Repulse"]["y"] == heights[0]
        game.all_order("shoot")
    # The range never changed. An inch of it is about four pixels.
    assert max(heights) - min(heights) > 30


def test_a_spectator_has_no_chart_either(api, desktop):
    game = Game.between_friends(api, abreast(), aiming="by-eye")
    game.all_order("move")
    bridge = Bridge(desktop()).sit(game)
    bridge.wait_for("shooting")
    assert "Repulse" in bridge.tags()
    assert CHART not in pictures(bridge)


def test_the_arrow_is_never_laid_for_the_captain(command):
    game, bridge = command(abreast(), aiming="by-eye")
    game.all_order("move")
    bridge.wait_for("shooting")
    assert 4 <= abs(bearing(bridge) - 90) <= 10
    expect(bridge.field("Target")).to_have_count(0)
    bridge.lay(50)
    expect(bridge.page.locator("#warning")).to_have_text("The arrow of Renown is not aimed yet.")

    # Two taps on her, a little apart, give two bearings: neither is drawn to her middle.
    laid = []
    for aside in (0, 25):
        bridge.field("Bearing").fill("90")
        label = bridge.tags()["Repulse"]
        bridge.floor.click(position={"x": label["x"] + aside, "y": label["y"] + 50})
        laid.append(bearing(bridge))
    assert laid[0] == pytest.approx(90, abs=0.5)
    assert 0.5 < laid[1] - laid[0] < 3

    bridge.send("Fire")
    game.order("red", "shoot")
    game.all_order("move", red={"Repulse": {"speed": 12}})
    bridge.wait_for("shooting", 2)
    assert bearing(bridge) == laid[1]


def test_standing_at_the_edge_shows_both_ships_and_a_tap_there_lays_the_arrow(command, phone):
    game, bridge = command(abreast(), phone(), aiming="by-eye")
    game.all_order("move")
    bridge.wait_for("shooting")
    bridge.press("Stand")
    tags = bridge.tags()
    assert tags["Renown · 7.9″ long"]["y"] > tags["Repulse"]["y"]
    bridge.floor.tap(position={"x": tags["Repulse"]["x"], "y": tags["Repulse"]["y"] + 20})
    assert bearing(bridge) == pytest.approx(90, abs=4)


@pytest.mark.parametrize(
    ("choices", "button", "aiming"),
    [
        ({}, "Play the computer", "assisted"),
        ({"Computer’s level": "commander"}, "Play the computer", "by-eye"),
        ({}, "Play a friend", "by-eye"),
        ({"Scenario": "coronel"}, "Play hot-seat", "by-eye"),
        (
            {"Scenario": "dogger-bank", "Computer’s level": "admiral"},
            "Play the computer",
            "assisted",
        ),
        ({"Aiming": "by-eye"}, "Play the computer", "by-eye"),
        ({"Aiming": "assisted"}, "Play a friend", "assisted"),
    ],
)
def test_the_front_page_chooses_the_aiming_to_suit_the_battle(
    api, desktop, choices, button, aiming
):
    page = desktop()
    page.goto("/")
    card = page.locator("#pratt")
    card.locator("summary").click()
    for label, value in choices.items():
        card.get_by_label(label).select_option(value)
    card.get_by_role("button", name=button).click()
    assert Game.shown_in(api, page).view()["aiming"] == aiming


@pytest.mark.parametrize(("seat", "aiming"), [("blue", "assisted"), ("red", "by-eye")])
def test_the_set_up_page_counts_the_ships_of_the_seat_that_is_taken(api, desktop, seat, aiming):
    bridge = Bridge(desktop())
    bridge.page.goto("/battle?scenario=dogger-bank")
    bridge.page.get_by_label("You command").select_option(seat)
    bridge.page.get_by_label("Opponent").select_option("computer:admiral")
    bridge.press("Start the battle")
    assert Game.shown_in(api, bridge.page).view()["aiming"] == aiming
