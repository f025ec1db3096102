"""A browser in which something of every kind has been left."""

from playwright.sync_api import expect

from tests.release.stored import EXAMPLES
from tests.web.battleships.support import sit, target
from tests.web.kit.support import choose_book
from tests.web.pratt.bridge import Bridge
from tests.web.pratt.test_design import CLEMENT, saved
from tests.web.pratt.test_staging import load
from tests.web.pratt.test_staging import saved as saved_battle


def leave_things(page, games, player):
    """Returns its cookies and its storage, which tests/web/common/test_stored_formats.py opens."""
    page.goto(f"/me#key={player.key}")
    page.get_by_role("button", name="Use this player", exact=True).click()
    expect(page.locator(".plot")).to_be_visible()
    page.get_by_role("button", name="Light or dark").click()

    page.goto("/odds")
    page.get_by_label("Shots so far").fill("C7 miss, D4 hit")
    expect(page.locator("#chart .miss")).to_have_count(1)
    saved(page, CLEMENT)

    page.goto("/battle")
    load(Bridge(page), EXAMPLES / "club-night.json")
    expect(page.get_by_label("Captain of Exeter")).to_have_value("Ann")
    choose_book(page, EXAMPLES / "house-rules.toml")
    expect(page.get_by_label("Rule book")).to_have_value("house-rules.toml")

    Bridge(page).sit(games["convoy-unfinished"], "red").field("Speed").fill("17")
    page.keyboard.press("Enter")

    page.route("**/actions", lambda route: route.abort())
    target(sit(page, games["battleships-unfinished"], "blue"), "H9").click()
    expect(page.locator("#outbox")).to_contain_text("Fire at H9")

    page.goto("/healthz")
    assert page.request.put("/language/fr").ok
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    assert page.request.put("/language/en").ok
    return {"cookies": cookies, "storage": page.evaluate("({...localStorage})")}


def save_battle(page):
    """The one that it has kept, as a file."""
    page.goto("/battle")
    return saved_battle(Bridge(page))
