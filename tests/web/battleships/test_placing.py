from playwright.sync_api import expect

from tests.support.boards import FLEET, place
from tests.support.remote import Remote
from tests.support.servers import wait_for
from tests.web.battleships.support import (
    heading,
    middle_of,
    ready,
    ship,
    shoot,
    sit,
    start_placing,
    target,
)
from tests.web.support import assert_accessible


def placed(page, game):
    ready(page).click()
    return game.when("blue", lambda envelope: envelope["view"].get("fleet"))["view"]["fleet"]


def test_a_ship_is_dragged_by_mouse_and_a_wrong_place_shows_before_the_drop(api, desktop):
    game = Remote(api)
    page = start_placing(desktop(), game)
    assert_accessible(page)

    page.mouse.move(*middle_of(page, "A3"))
    page.mouse.down()
    page.mouse.move(*middle_of(page, "B1"), steps=3)
    expect(ship(page, "Destroyer")).to_contain_class("wrong")
    expect(page.locator(".advice")).to_contain_text("Carrier")
    page.mouse.move(*middle_of(page, "F3"), steps=3)
    expect(ship(page, "Destroyer")).not_to_contain_class("wrong")
    page.mouse.up()

    assert placed(page, game)["Destroyer"] == "F3-H3"


def test_a_ship_dropped_in_a_wrong_place_goes_back(api, desktop):
    page = start_placing(desktop(), Remote(api))
    page.mouse.move(*middle_of(page, "A3"))
    page.mouse.down()
    page.mouse.move(*middle_of(page, "B1"), steps=3)
    page.mouse.up()
    expect(ship(page, "Destroyer")).to_have_accessible_name("Destroyer, A3 to C3")


def test_a_finger_drags_a_ship_and_a_tap_turns_one_even_at_j10(api, phone):
    game = Remote(api)
    page = start_placing(phone(), game)
    expect(ready(page)).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(*middle_of(page, "J10"))

    screen = page.context.new_cdp_session(page)
    for kind, square in (("touchStart", "E5"), ("touchMove", "F5"), ("touchMove", "G4")):
        x, y = middle_of(page, square)
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    fleet = placed(page, game)
    assert (fleet["Battleship"], fleet["Patrol Boat"]) == ("G10-J10", "G4-G5")


def test_the_keyboard_moves_and_turns_a_ship_and_a_wrong_fleet_cannot_sail(api, desktop):
    game = Remote(api)
    page = start_placing(desktop(), game)
    ship(page, "Destroyer").focus()
    for key in ("ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    expect(ready(page)).to_be_disabled()
    for key in (*["ArrowRight"] * 6, "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text("Destroyer, H1 to H3")
    assert placed(page, game)["Destroyer"] == "H1-H3"


def test_a_shuffled_fleet_is_still_there_after_a_reload(api, desktop):
    game = Remote(api)
    page = start_placing(desktop(), game)

    def berths():
        return [ship(page, name).get_attribute("aria-label") for name in FLEET]

    before = berths()
    page.get_by_role("button", name="Shuffle").click()
    wait_for(lambda: berths() != before, "another fleet")
    shuffled = berths()
    page.reload()
    expect(ready(page)).to_be_enabled()
    assert berths() == shuffled

    ready(page).click()
    expect(heading(page, "Waiting for an opponent")).to_be_visible()
    page.reload()
    expect(page.locator(".ocean .ship")).to_have_count(5)


def test_where_ships_may_not_touch_the_squares_around_them_are_marked(api, phone):
    game = Remote(api, settings={"variant": {"size": 6, "lengths": [3, 2], "touching": False}})
    page = sit(phone(), game, "blue")
    expect(page.locator(".must-be-empty").first).to_be_visible()


def test_an_enter_held_down_on_ready_fires_no_shot(api, desktop):
    game = Remote(api, settings={"starts": "blue"}).join()
    game.act("red", place())
    page = start_placing(desktop(), game)
    ready(page).focus()
    page.keyboard.down("Enter")
    expect(target(page, "A1")).to_be_focused()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    shoot(page, "C7")
    assert [shot["square"] for shot in game.envelope("blue")["view"]["shots"]] == ["C7"]
