"""After a week away, Safari clears all that a script has stored. The player's cookie is left."""

import time

from playwright.sync_api import expect

from tests.players.support import RESIGN
from tests.server.test_tally_seats import open_tally
from tests.support.remote import Remote
from tests.web.battleships.support import ready
from tests.web.pratt.bridge import Bridge
from tests.web.support import accept_invite, take_over

DAY = 24 * 60 * 60


def come_back(page, path=None):
    url = path or page.url
    page.goto("/healthz")
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    page.goto(url)


def seats_held(page):
    expect(page.locator("#seats")).to_be_visible()
    keys = "JSON.parse(localStorage[`weathergage:game:${location.pathname.split('/')[2]}`])"
    return page.evaluate(keys)["seats"]


def test_a_seat_by_invite_comes_back_and_so_does_its_rematch(api, phone):
    game, page = Remote(api), phone()
    accept_invite(page, game.id, game.invites["red"], "Ann")
    come_back(page, f"/games/{game.id}#invite={game.invites['red']}")
    come_back(page, f"/games/{game.id}")
    assert seats_held(page) == ["red"]

    game.act("blue", RESIGN)
    rematch = game.post("blue", "/rematch", {}).json()["next_game"]
    come_back(page)
    page.get_by_role("button", name="Join rematch").click()
    expect(ready(page)).to_be_enabled()
    come_back(page, "/")
    page.locator(f"#your-games a[href*='{rematch}']").click()
    assert seats_held(page) == ["red"]


def test_both_seats_of_hot_seat_come_back_and_the_cookie_is_renewed(phone):
    page = phone()
    page.goto("/")
    page.locator("#battleships").get_by_role("button", name="Play hot-seat").click()
    take_over(page, "Blue")
    [cookie] = page.context.cookies()
    page.context.add_cookies([cookie | {"expires": time.time() + DAY}])
    with page.expect_response("**/api/v1/me"):
        come_back(page)
    assert seats_held(page) == ["blue", "red"]
    [cookie] = page.context.cookies()
    assert cookie["httpOnly"]
    assert cookie["expires"] > time.time() + 300 * DAY


def test_a_referees_seat_comes_back_whether_first_or_invited(api, desktop):
    first = Bridge(desktop())
    first.page.goto("/tally?scenario=duel")
    first.press("Open the tally")
    first.page.wait_for_url("**/games/*")
    come_back(first.page)
    assert seats_held(first.page) == ["referee"]

    game, second = open_tally(api), desktop()
    [(seat, code)] = game.post("referee", "/invites", {}).json()["invites"].items()
    accept_invite(second, game.id, code)
    come_back(second)
    assert seats_held(second) == [seat]


def test_a_seat_taken_while_no_player_could_be_made_is_claimed_later(api, phone, lost_requests):
    game, page = Remote(api), phone()
    page.route("**/api/v1/me", lambda route: route.abort())
    accept_invite(page, game.id, game.invites["red"], "Ann")
    page.goto("/healthz")
    page.unroute_all()
    with page.expect_response("**/claim"):
        page.goto(f"/games/{game.id}")
    come_back(page)
    assert seats_held(page) == ["red"]
