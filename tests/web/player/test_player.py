import json
import re

from playwright.sync_api import expect

from tests.players.support import RESIGN, Player, names_in
from tests.support.remote import Remote
from tests.web.battleships.support import ready, sit
from tests.web.support import accept_invite, assert_accessible, take_over


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play_the_computer(page):
    page.goto("/")
    page.locator("#battleships").get_by_role("button", name="Play the computer").click()
    expect(ready(page)).to_be_enabled()
    return page.url.rpartition("/")[2]


def become(page, player):
    page.goto(f"/me#key={player.key}")
    press(page, "Use this player")
    expect(page.get_by_label("Your name")).to_have_value(player.name)
    return page


def rename(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Save")
    expect(page.get_by_text("Your name is saved.")).to_be_visible()


def test_a_player_is_carried_to_another_device_with_name_and_games(api, desktop, phone):
    home, away = desktop(), phone()
    held_before = Remote(api)
    sit(home, held_before, "blue").goto("/me")
    expect(home.get_by_role("button", name="Add the game in this browser")).to_be_visible()
    assert home.context.cookies() == []
    first = play_the_computer(home)
    borrowed = Remote(api)
    sit(home, borrowed, "blue").goto("/me")
    rename(home, "Ann")
    press(home, "Show my link")
    link = home.get_by_role("textbox", name="Your link")
    expect(link).to_have_value(re.compile("/me#key="))
    assert_accessible(home)

    away.goto("/me")
    paste = away.get_by_label("Paste it here")
    paste.fill(link.input_value()[:-1])
    paste.press("Enter")
    expect(away.get_by_role("alert")).to_contain_text("That link opens no player")
    paste.fill(link.input_value().replace("127.0.0.1", "closed-tunnel.example"))
    paste.press("Enter")
    expect(away.get_by_role("dialog")).to_contain_text("record of Ann")
    assert away.context.cookies() == []
    press(away, "Use this player")
    expect(away.get_by_label("Your name")).to_have_value("Ann")
    rename(away, "Anne")
    away.goto("/")
    rows = away.locator("#your-games li")
    expect(rows).to_have_count(2)
    assert borrowed.envelope()["version"] == 0

    rows.filter(has=away.locator(f'[href$="{first}"]')).get_by_role("button").click()
    press(away, "Forget it")
    expect(rows).to_have_count(1)
    home.goto("/")
    expect(home.locator("#your-games li")).to_have_count(2)
    expect(home.locator(f'#your-games [href$="{first}"]')).to_have_count(0)
    home.locator("#battleships").get_by_text("Options").click()
    expect(home.get_by_label("Your name")).to_have_value("Anne")


def test_the_cookie_alone_opens_a_seat_and_a_change_of_player_is_asked_about(api, phone):
    ann, bob = Player(api, "Ann"), Player(api, "Bob")
    hot_seat = ann.start(opponent="hot-seat")
    page = become(phone(), ann)
    assert page.url.endswith("/me")
    page.evaluate("localStorage.clear()")
    page.goto(f"/games/{hot_seat.id}")
    take_over(page, "Ann")
    assert hot_seat.envelope()["version"] == 0

    shared = Remote(api)
    accept_invite(sit(page, shared, "blue"), shared.id, shared.invites["red"], "Guest")
    expect(page.locator("#seats")).to_contain_text("Guest")

    page.goto(f"/me#key={bob.key}")
    expect(page.get_by_role("textbox", name="Your link")).to_have_value(re.compile(ann.key))
    press(page, "Cancel")
    page.reload()
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    page.goto(f"/me#key={bob.key}")
    press(page, "Change player")
    expect(page.get_by_label("Your name")).to_have_value("Bob")
    assert [player.get("/me")["name"] for player in (ann, bob)] == ["Ann", "Bob"]

    press(page, "Leave this device")
    press(page, "Leave")
    expect(page.get_by_label("Your name")).to_have_value("")
    assert page.context.cookies() == []


def test_the_record_is_shown_exported_and_deleted(api, phone):
    ann = Player(api, "Ann")
    won = ann.win(misses=2)
    ann.fight(40.16)
    ann.fight(47.16, aiming="assisted")
    ann.start(opponent="computer:admiral").act("blue", RESIGN)
    page = become(phone(), ann)
    expect(page.locator(".figures")).to_contain_text("Mean shots19.0")
    admiral = page.locator('[data-game="battleships"]').get_by_role("row", name="Admiral")
    expect(admiral.get_by_role("cell")).to_have_text(["0", "1", "0"])
    expect(page.locator("#range-error").get_by_role("img")).to_have_accessible_name(
        "Range error in 2 battles. First 10.0″, latest 3.0″, best 3.0″."
    )
    page.get_by_text("The same as a table").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_role("link", name="19 shots").click()
    expect(page.locator("#ending")).to_contain_text("Victory")
    assert not [url for url in asked if url.endswith("/api/v1/me")]
    page.go_back()

    with page.expect_download() as download:
        press(page, "Export it all")
    assert len(json.loads(download.value.path().read_text())["player_seats"]) == 4
    press(page, "Delete it all")
    press(page, "Delete for good")
    expect(page.locator("#welcome")).to_be_visible()
    assert_accessible(page)
    assert page.context.cookies() == []
    assert not re.search(f"Ann|game:{won.id}", page.evaluate("JSON.stringify(localStorage)"))
    assert names_in(won)["blue"] == ""


def test_a_game_starts_without_a_player_and_few_are_made_in_vain(desktop, lost_requests):
    page, made = desktop(), []
    page.route("**/api/v1/me", lambda route: route.abort())
    play_the_computer(page)
    page.goto("/healthz")  # The game's page asks for a player too, and must not get one.
    page.unroute_all()

    def lose_the_cookie(route):
        answer = route.fetch()
        page.context.clear_cookies()
        made.extend([route.request] if route.request.method == "POST" else [])
        route.fulfill(body=answer.text())

    page.route("**/api/v1/me", lose_the_cookie)
    for _ in range(2):
        play_the_computer(page)
    page.goto("/me")
    press(page, "Show my link")
    expect(page.get_by_role("alert")).to_contain_text("That needs a cookie")
    page.goto("/#anyone=battleships")
    expect(page.get_by_role("dialog")).to_contain_text("That needs a cookie")
    press(page, "Play the computer instead")
    expect(ready(page)).to_be_enabled()
    assert len(made) == 1
