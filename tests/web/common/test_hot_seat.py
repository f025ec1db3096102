"""Every way into a hot-seat game begins at the hand-over screen, in both games."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import place
from tests.support.remote import Remote
from tests.web.support import SECRETS, assert_accessible, choose, open_seat, take_over

WATCH_FOR_SECRETS = f"""
    window.secretsShown = false;
    new MutationObserver(() => (secretsShown ||= !!document.querySelector("{SECRETS}")))
      .observe(document, {{ childList: true, subtree: true }});
"""
FIRST_ACTION = {"battleships": place(), "pratt": {"type": "move"}}


@pytest.fixture(params=["battleships", "pratt"])
def name(request):
    return request.param


@pytest.fixture
def game(api, name):
    return Remote(api, name, "hot-seat")


@pytest.fixture
def page(desktop):
    page = desktop()
    page.context.add_init_script(WATCH_FOR_SECRETS)
    return page


def assert_covered(page, captain="Blue"):
    expect(page.get_by_role("heading", name=f"Hand over to {captain}")).to_be_visible()
    assert page.evaluate("secretsShown") is False


def sit_as_blue(page, game):
    open_seat(page, game.id, *game.tokens.values())
    assert_covered(page)
    take_over(page, "Blue")
    assert page.evaluate("secretsShown") is True


def test_from_the_front_page(page, name):
    page.goto("/")
    page.locator(f"#{name}").get_by_role("button", name="Play hot-seat").click()
    assert_covered(page)
    assert_accessible(page)


def test_by_a_reload_a_second_tab_your_games_and_the_private_link(page, game):
    sit_as_blue(page, game)
    page.reload()
    assert_covered(page)

    take_over(page, "Blue")
    with page.expect_popup() as opened:  # Which inherits what the first tab has stored.
        page.evaluate("void open(location.href)")
    assert_covered(opened.value)

    page.get_by_role("link", name="front page").click()
    page.locator("#your-games").get_by_role("link").click()
    assert_covered(page)

    take_over(page, "Blue")
    with page.expect_event("load"):
        open_seat(page, game.id, *game.tokens.values())
    assert_covered(page)


def test_by_the_private_link_when_the_second_seat_is_to_act(page, game, name):
    game.act("blue", FIRST_ACTION[name])
    open_seat(page, game.id, *game.tokens.values())
    assert_covered(page, "Red")


def test_by_a_rematch_and_by_going_back_to_join_it_again(page, game):
    sit_as_blue(page, game)
    game.act("blue", {"type": "resign"})
    page.get_by_role("button", name="Rematch").click()
    assert_covered(page)
    take_over(page, "Blue")

    page.go_back()
    page.get_by_role("button", name="Join rematch").click()
    assert_covered(page)


def test_where_the_browser_will_store_nothing(page, game):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full') }")
    sit_as_blue(page, game)
    page.reload()
    assert_covered(page)


@pytest.mark.usefixtures("lost_requests")
def test_saying_who_you_are_does_not_outlast_a_break_in_the_network(page, game):
    page.clock.install()
    open_seat(page, game.id, *game.tokens.values())
    assert_covered(page)
    asked = []
    page.route(f"**/api/v1/games/{game.id}", lambda route: (asked.append(route), route.abort()))
    page.get_by_role("button", name="I am Blue").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.clock.run_for(60_000)
    assert_covered(page)
    assert len(asked) == 1


def test_nor_does_it_outlast_leaving_the_page(page, game):
    open_seat(page, game.id, *game.tokens.values())
    assert_covered(page)
    held = []
    page.route(f"**/api/v1/games/{game.id}", lambda route: held.append(route))
    with page.expect_request(f"**/api/v1/games/{game.id}"):
        page.get_by_role("button", name="I am Blue").click()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    with page.expect_request_finished():
        held[0].continue_()
    page.evaluate("new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100))")
    assert_covered(page)


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_or_repeated_key_does_not_say_who_you_are(page, game, name, key):
    sit_as_blue(page, game)
    page.locator("main button.primary").last.focus()
    game.act("blue", FIRST_ACTION[name])
    expect(page.get_by_role("heading", name="Hand over to Red")).to_be_focused()
    page.evaluate("secretsShown = false; clicks = 0; addEventListener('click', () => clicks++)")
    for press in (page.keyboard.down, page.keyboard.down, page.keyboard.up, page.keyboard.press):
        press(key)
    assert page.evaluate("clicks") == 0
    assert_covered(page, "Red")

    page.keyboard.press("Tab")
    page.keyboard.press(key)
    expect(page.locator(SECRETS)).to_be_visible()


def test_nobody_is_named_from_the_hand_over_screen(api, page):
    game = Remote(api, opponent="hot-seat")
    sit_as_blue(page, game)
    game.act("blue", place())
    expect(page.get_by_role("heading", name="Hand over to Red")).to_be_visible()
    choose(page, "Seats and names")
    expect(page.locator(".roster")).not_to_contain_text("you")
    expect(page.get_by_label("Your name")).to_have_count(0)


def test_a_guests_name_does_not_replace_the_owners(api, page):
    game = Remote(api, opponent="hot-seat")
    sit_as_blue(page, game)
    for name, seat in [("Ann", "blue"), ("Bob", "red")]:
        choose(page, "Seats and names")
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Save").click()
        expect(page.locator(f'.chip[data-side="{seat}"]')).to_contain_text(name)
        page.keyboard.press("Escape")
        if seat == "blue":
            game.act("blue", place())
            take_over(page, "Red")
    page.goto("/")
    page.locator("#battleships").get_by_role("button", name="Play the computer").click()
    expect(page.locator('.chip[data-side="blue"]')).to_contain_text("Ann")


def test_a_second_tap_on_a_slow_hand_over_misses_the_grid(phone, api):
    game, page, held = Remote(api, "battleships", "hot-seat"), phone(), []
    page.clock.install(time=0)
    open_seat(page, game.id, *game.tokens.values())
    box = page.get_by_role("button", name="I am Blue").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(3600)
    page.route(f"**/api/v1/games/{game.id}", lambda route: held.append(route))
    with page.expect_request(f"**/api/v1/games/{game.id}"):
        page.touchscreen.tap(*spot)
    page.clock.run_for(1000)
    held[0].continue_()
    expect(page.locator(SECRETS).first).to_be_attached()

    under_the_finger = "(spot) => document.elementFromPoint(...spot).className"
    assert page.evaluate(under_the_finger, spot) == "click-shield"
    page.clock.run_for(1000)
    expect(page.locator(".click-shield")).to_have_count(0)
