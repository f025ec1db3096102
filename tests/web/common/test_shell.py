"""What surrounds every game: invites, seats, the line to the server, endings and sound."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.boards import fire
from tests.support.remote import Remote
from tests.support.servers import Server
from tests.web.battleships.support import heading, ocean, ready, shoot, sit, target
from tests.web.lag import held_up
from tests.web.support import accept_invite, assert_accessible, choose

COUNT_SOUNDS = """
    window.sounds = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...given) {
      sounds++;
      start.apply(this, given);
    };
"""


def test_an_invite_has_a_qr_code_and_says_who_can_reach_it(api, phone):
    page = sit(phone(), Remote(api), "blue")
    page.get_by_role("button", name="Invite", exact=True).tap()
    page.get_by_role("button", name="Make a fresh invite").tap()
    page.wait_for_function("() => document.querySelector('.qr')?.naturalWidth > 0")
    expect(page.locator(".reach")).to_contain_text("only on this computer")
    assert_accessible(page)

    page.goto(page.get_by_role("link", name="in another home").get_attribute("href"))
    expect(page.locator(":target")).to_have_text("A friend in another home")
    assert_accessible(page)


def test_opening_an_invite_takes_no_seat_until_the_friend_confirms(api, desktop):
    game = Remote(api)
    invite = f"/games/{game.id}#invite={game.invites['red']}"
    preview, friend = desktop(), desktop()
    preview.goto(invite)
    expect(preview.get_by_role("button", name="Take the seat")).to_be_visible()
    assert game.envelope()["seats"][1]["kind"] == "open"

    accept_invite(friend, game.id, game.invites["red"])
    assert "#" not in friend.url
    preview.reload()
    expect(heading(preview, "The seat is taken")).to_be_visible()


def test_the_bar_shows_who_has_joined_and_who_is_connected_with_names_as_text(api, desktop):
    game = Remote(api)
    opponent = sit(desktop(), game, "blue").locator('.chip[data-side="red"]')
    expect(opponent).to_contain_text("not joined")
    friend = desktop()
    accept_invite(friend, game.id, game.invites["red"], "<img src=x>")
    expect(opponent).to_have_text("<img src=x>connected")
    friend.close()
    expect(opponent).to_contain_text("away")


def test_a_name_being_typed_outlasts_the_friends_arrival(api, desktop):
    game = Remote(api)
    page = sit(desktop(), game, "blue")
    page.get_by_role("button", name="Invite", exact=True).click()
    page.get_by_label("Your name").press_sequentially("An")
    game.join(name="Bob")
    expect(page.locator('.chip[data-side="red"]')).to_contain_text("Bob")
    page.keyboard.type("n\n")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert [seat["name"] for seat in game.envelope()["seats"]] == ["Ann", "Bob"]


@pytest.mark.parametrize(
    "item", ["Continue on another device", "Link for spectators", "Seats and names", "Resign"]
)
def test_escape_from_a_menus_dialog_gives_the_focus_back(api, desktop, item):
    page = sit(desktop(), Remote(api).placed(), "blue")
    choose(page, item)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()


def test_a_private_link_carries_a_seat_to_another_device(api, desktop, phone):
    page = sit(desktop(), Remote(api).placed(), "blue")
    choose(page, "Continue on another device")
    link = page.get_by_role("textbox", name="Private link")
    expect(link).to_have_value(re.compile("#token="))
    other = phone()
    other.goto(link.input_value())
    shoot(other, "C7", "tap")
    expect(target(page, "C7")).to_contain_class("miss")


def test_a_player_resigns_and_a_rematch_follows(api, desktop):
    page = sit(desktop(), Remote(api, opponent="computer:cadet"), "blue")
    choose(page, "Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(page.locator("#ending")).to_contain_text("You resigned")
    page.get_by_role("button", name="Rematch").click()
    expect(page.locator("#seats .versus")).to_have_text("0–1")
    expect(ready(page)).to_be_enabled()


def test_an_invite_opened_after_a_rematch_leads_to_the_new_game(api, desktop):
    first = Remote(api)
    first.act("blue", {"type": "resign"})
    second = first.but(id=first.post("blue", "/rematch").json()["next_game"])
    accept_invite(desktop(), first.id, first.invites["red"], "Bob")
    assert second.envelope()["seats"][1]["name"] == "Bob"


def test_a_spectator_who_has_a_seat_in_the_rematch_keeps_it(api, desktop):
    first = Remote(api)
    first.act("blue", {"type": "resign"})
    second = first.but(id=first.post("blue", "/rematch").json()["next_game"])
    page = sit(desktop(), second, "blue")
    page.goto(f"/games/{first.id}")
    page.get_by_role("button", name="Watch rematch").click()
    expect(ready(page)).to_be_enabled()


def test_the_page_says_it_is_reconnecting_and_resends_a_shot(tmp_path, lost_requests, desktop):
    with Server(tmp_path) as server, server.client() as api:
        game = Remote(api).placed()
        page = sit(desktop(base_url=server.url), game, "blue")
        expect(heading(page, "Your turn")).to_be_visible()
        server.kill()
        expect(page.locator("#connection")).to_have_text("Reconnecting…")
        target(page, "C7").click()
        server.start()
        expect(target(page, "C7")).to_contain_class("miss")
        game.act("red", fire("G1"))
        expect(ocean(page, "G1")).to_contain_class("miss")
        expect(page.locator("#connection")).to_be_empty()
    page.close()


def test_a_shot_whose_answer_is_lost_counts_once(api, lost_requests, desktop):
    game = Remote(api, settings={"variant": {"extra_shot": True}, "starts": "blue"}).placed()
    page = sit(desktop(), game, "blue")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/actions", lose_the_answer, times=1)
    with page.expect_response("**/actions") as resent:
        target(page, "A1").click()
    assert resent.value.status == 200
    assert len(game.envelope("blue")["view"]["shots"]) == 1


def test_shots_sound_until_muted_and_the_mute_is_remembered(api, desktop):
    game = Remote(api, settings={"variant": {"extra_shot": True}, "starts": "blue"}).placed()
    page = desktop()
    page.add_init_script(COUNT_SOUNDS)
    shoot(sit(page, game, "blue"), "A1")
    assert page.evaluate("sounds") > 0

    page.get_by_role("button", name="Mute").click()
    page.reload()
    shoot(page, "B1")
    assert page.evaluate("sounds") == 0
    expect(page.get_by_role("button", name="Unmute")).to_be_visible()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_hit_burns_unless_motion_is_reduced(api, desktop, motion, moves):
    page = sit(desktop(reduced_motion=motion, color_scheme="dark"), Remote(api).placed(), "blue")
    shoot(page, "A1")
    running = "document.getAnimations().some((each) => each.effect.getTiming().duration > 1)"
    assert page.evaluate(running) == moves


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("A1, B2", "not JSON"), ('{"format": 99, "game": "battleships"}', "newer")],
)
def test_a_file_that_is_no_record_is_explained(desktop, tmp_path, text, complaint):
    (tmp_path / "game.json").write_text(text)
    page = desktop()
    page.goto("/replay")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a record").click()
    chooser.value.set_files(tmp_path / "game.json")
    expect(page.get_by_role("alert")).to_contain_text(complaint)


def test_the_computer_takes_all_open_seats_at_once(api, desktop):
    settings = {"scenario": "river-plate", "captains": {"Exeter": "Bell"}}
    game = Remote(api, "pratt", settings=settings)
    page = sit(desktop(), game, "blue")
    page.get_by_role("button", name="Invite", exact=True).click()
    page.get_by_role("button", name="take all open seats").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert [seat["kind"] for seat in game.envelope()["seats"]] == ["person", "computer", "computer"]


def test_a_slow_signal_does_not_wipe_the_next(api, desktop):
    settings = {"scenario": "river-plate", "captains": {"Exeter": "Bell"}}
    page = sit(desktop(), Remote(api, "pratt", settings=settings).join("Bell"), "blue")
    page.get_by_role("button", name="Signals").click()
    box = page.get_by_role("textbox", name="Signal")
    with held_up(page, "**/signals", lambda: box.press_sequentially("Make smoke\n")):
        box.press_sequentially("Retire")
    expect(box).to_have_value("Retire")


def test_a_theme_chosen_in_one_tab_shows_in_another(desktop):
    first = desktop()
    second = first.context.new_page()
    for tab in (first, second):
        tab.goto("/replay")
    first.get_by_role("button", name="Light or dark").click()
    expect(second.locator("html")).to_have_css("color-scheme", "dark")
