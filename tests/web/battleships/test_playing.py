import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.boards import AFLOAT, FLEET, WATER, fire, place
from tests.support.remote import Remote
from tests.web.battleships.support import (
    SKIRMISH,
    heading,
    ocean,
    ready,
    shoot,
    sit,
    squares_of,
    target,
)
from tests.web.lag import withhold_answers
from tests.web.support import INSECURE_HOST, assert_accessible, open_seat


def test_two_friends_play_a_whole_game_from_the_front_page_to_a_rematch(desktop, phone):
    ann, bob = desktop(), phone()
    ann.goto("/")
    assert_accessible(ann)
    ann.locator("#battleships").get_by_role("button", name="Play a friend").click()
    invite = ann.get_by_role("textbox", name="Invite for Red")
    expect(invite).to_have_value(re.compile("#invite="))

    bob.goto(invite.input_value())
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_role("button", name="Take the seat").tap()
    expect(ann.locator("#seats")).to_contain_text("Bob")
    ready(ann).click()
    ready(bob).tap()

    afloat = [square for name in FLEET for square in squares_of(bob, name)]
    hers = [square for name in FLEET for square in squares_of(ann, name)]
    water = (f"{x}{y}" for x in "ABCDEFGHIJ" for y in range(1, 11) if f"{x}{y}" not in hers)
    expect(ann.locator(".battle")).to_have_attribute("data-phase", "firing")
    bob_started = heading(ann, "Bob to fire").is_visible()
    if bob_started:
        shoot(bob, next(water), "tap")
    for square in afloat[:-1]:
        shoot(ann, square)
        if square == afloat[4]:
            expect(ann.locator(".target .call")).to_contain_text("You sank my Carrier")
            expect(bob.locator(".ocean .fleet .lost")).to_contain_text("Carrier")
            bob.reload()
            assert_accessible(ann)
        shoot(bob, next(water), "tap")
    shoot(ann, afloat[-1])

    expect(ann.locator("#ending")).to_contain_text("You sank the whole fleet in 17 shots")
    bob.reload()
    expect(bob.locator(".target .ship")).to_have_count(5)
    assert_accessible(bob)

    bob.get_by_role("button", name="Rematch").tap()
    ann.get_by_role("button", name="Join rematch").click()
    for page in (ann, bob):
        ready(page).click()
    expect(heading(ann if bob_started else bob, "Your turn")).to_be_visible()
    expect(ann.locator("#seats .versus")).to_have_text("1–0")


def test_one_click_starts_a_game_against_the_computer_who_answers(phone):
    page = phone()
    page.goto("/")
    page.locator("#battleships").get_by_role("button", name="Play the computer").tap()
    ready(page).tap()
    for square in ("C7", "D4"):
        shoot(page, square, "tap")
    expect(page.locator(".ocean .last-shot")).to_have_count(1)
    for grid in ("target", "ocean"):
        expect(page.locator(f".{grid} .sea")).to_be_in_viewport(ratio=1)

    page.goto("/")
    expect(page.locator("#your-games li")).to_contain_text("Battleships")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_double_click_or_tap_fires_once(api, request, device):
    game = Remote(api, settings={"variant": {"extra_shot": True}, "starts": "blue"}).placed()
    page = sit(request.getfixturevalue(device)(), game, "blue")
    if device == "desktop":
        target(page, "A1").dblclick()
    else:
        box = target(page, "A1").bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    expect(heading(page, "Fire again")).to_be_visible()
    shoot(page, "G1")
    assert [shot["square"] for shot in game.envelope("blue")["view"]["shots"]] == ["A1", "G1"]


def test_the_keyboard_alone_fires_and_every_shot_is_announced(api, desktop):
    game = Remote(api).placed()
    page = sit(desktop(), game, "blue")
    expect(page).to_have_title(re.compile("Your turn"))
    while not page.evaluate("Boolean(document.activeElement.closest('.target'))"):
        page.keyboard.press("Tab")
    for key in ("e", "4", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text("You fired at E5: hit")
    expect(page).not_to_have_title(re.compile("Your turn"))

    game.act("red", fire("G1"))
    expect(page.get_by_role("log")).to_contain_text("Red fired at G1: miss")
    expect(ocean(page, "G1")).to_have_accessible_name("G1, miss, last shot")
    for key in ("ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text("You sank my Patrol Boat")


def test_a_shot_need_not_wait_for_the_answer_to_the_last(api, desktop):
    game = Remote(api).placed()
    page = sit(withhold_answers(desktop()), game, "blue")
    shoot(page, "E5")
    game.act("red", fire("G1"))
    shoot(page, "E6")
    assert [shot["square"] for shot in game.envelope("blue")["view"]["shots"]] == ["E5", "E6"]


def test_a_salvo_is_gathered_and_kept_over_a_reload(api, phone):
    game = Remote(api, settings={"variant": "salvo", "starts": "blue"}).placed()
    page = sit(phone(), game, "blue")
    for square in WATER[:3]:
        target(page, square).tap()
    page.reload()
    for square in AFLOAT[:2]:
        target(page, square).tap()
    page.get_by_role("button", name="Fire 5 of 5").tap()
    expect(page.locator(".target .call")).to_have_text("2 of 5 hit.")
    expect(page.locator(".target .last-shot")).to_have_count(5)


def test_where_ships_may_not_touch_a_hit_rules_out_its_corners(api, desktop):
    rules = {"size": 6, "lengths": [3], "touching": False}
    game = Remote(api, settings={"variant": rules, "starts": "blue"}).join()
    [name] = game.envelope()["view"]["lengths"]
    for seat in game.tokens:
        game.act(seat, place({name: "B2-D2"}))
    page = sit(desktop(), game, "blue")
    shoot(page, "C2")
    marked = page.locator(".target .must-be-empty")
    assert [cell.get_attribute("data-square") for cell in marked.all()] == ["B1", "D1", "B3", "D3"]


def test_hot_seat_hides_each_fleet_behind_a_hand_over_even_after_a_reload(api, desktop):
    game = Remote(api, opponent="hot-seat", settings=SKIRMISH)
    page = desktop()
    open_seat(page, game.id, *game.tokens.values())
    page.get_by_role("button", name="I am Blue").click()
    ready(page).click()
    expect(heading(page, "Hand over to Red")).to_be_visible()
    page.reload()
    expect(heading(page, "Hand over to Red")).to_be_visible()
    expect(page.locator(".ship")).to_have_count(0)
    assert_accessible(page)

    page.get_by_role("button", name="I am Red").click()
    ready(page).click()
    page.get_by_role("button", name="I am Blue").click()
    target(page, "C3").click()
    expect(heading(page, "Hand over to Red")).to_be_visible()
    page.reload()
    expect(page.locator("main")).to_contain_text("Blue fired at C3")
    expect(page.locator(".ship")).to_have_count(0)


def test_a_third_visitor_watches_and_sees_no_fleet_until_the_end(api, desktop):
    game = Remote(api).placed()
    page = desktop()
    open_seat(page, game.id)
    game.act("blue", fire("A1"))
    expect(target(page, "A1")).to_contain_class("hit")
    expect(page.locator(".ship")).to_have_count(0)
    game.act("red", {"type": "resign"})
    expect(page.locator(".ship")).to_have_count(10)


def test_a_game_is_played_on_a_plain_http_origin_as_on_a_lan(server, phone):
    page = phone(base_url=f"http://{INSECURE_HOST}:{server.port}")
    page.goto("/")
    assert page.evaluate("isSecureContext") is False
    page.locator("#battleships").get_by_role("button", name="Play a friend").tap()
    invite = page.get_by_role("textbox", name="Invite for Red")
    expect(invite).to_have_value(re.compile(INSECURE_HOST))
    page.get_by_role("button", name="Copy").tap()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()

    friend = phone()
    friend.goto(invite.input_value())
    friend.get_by_role("button", name="Take the seat").tap()
    for each in (page, friend):
        ready(each).tap()
    expect(page.locator(".battle")).to_have_attribute("data-phase", "firing")
    shoot(page if heading(page, "Your turn").is_visible() else friend, "C7", "tap")


def test_a_record_is_downloaded_and_replayed_step_by_step(api, desktop):
    game = Remote(api).placed()
    game.act("blue", fire("A1"))
    game.act("red", fire("G1"))
    game.act("blue", {"type": "resign"})
    page = sit(desktop(), game, "blue")
    with page.expect_download() as download:
        page.get_by_role("button", name="Record").click()
    assert json.loads(download.value.path().read_text())["outcome"]["winner"] == "red"

    page.get_by_role("link", name="Replay").click()
    page.get_by_role("button", name="Step forward").click()
    expect(page.locator(".caption")).to_contain_text("A1: hit")
    assert_accessible(page)

    page.goto("/replay")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a record").click()
    chooser.value.set_files(download.value.path())
    page.get_by_role("button", name="Last step").click()
    expect(page.locator(".caption")).to_contain_text("Blue resigned")


def test_a_custom_game_is_chosen_on_the_front_page_and_a_wrong_one_is_explained(desktop):
    page = desktop()
    page.goto("/")
    card = page.locator("#battleships")
    card.get_by_text("Options").click()
    card.get_by_label("Variant").select_option("custom")
    card.get_by_label("Grid").select_option("5")
    card.get_by_label("Ships’ lengths").fill("6 2")
    card.get_by_role("button", name="Play hot-seat").click()
    expect(card.get_by_role("alert")).to_contain_text("6")

    card.get_by_label("Ships’ lengths").fill("3 2")
    card.get_by_role("button", name="Play hot-seat").click()
    page.get_by_role("button", name="I am Blue").click()
    expect(page.locator("[data-square]")).to_have_count(25)
    expect(page.locator("button.ship")).to_have_count(2)


@pytest.mark.parametrize(
    ("width", "height"), [(320, 568), (568, 320), (360, 640), (768, 1024), (1440, 900)]
)
def test_the_largest_game_leaves_its_buttons_on_the_screen_and_clear_of_the_ships(
    api, desktop, width, height
):
    lengths = [6, 5, 5, 4, 4, 3, 3, 3, 2, 2, 1, 1]
    variant = {"size": 15, "lengths": lengths, "salvo": True, "touching": False}
    game = Remote(api, opponent="computer:cadet", settings={"variant": variant, "starts": "blue"})
    page = sit(desktop(viewport={"width": width, "height": height}), game, "blue")
    expect(ready(page)).to_be_in_viewport(ratio=1)
    ready(page).click()
    expect(heading(page, "Your turn")).to_be_visible()

    button = page.locator("button.fire").bounding_box()
    for each in page.locator(".tools button").all():
        expect(each).to_be_in_viewport(ratio=1)
    for ship in (each.bounding_box() for each in page.locator(".fleet li").all()):
        assert any(
            ship[start] + ship[size] <= button[start] or ship[start] >= button[start] + button[size]
            for start, size in (("x", "width"), ("y", "height"))
        )


def test_a_classic_salvo_leaves_the_coachs_buttons_on_a_phones_screen(api, phone):
    game = Remote(api, opponent="computer:cadet", settings={"variant": "salvo", "starts": "blue"})
    page = sit(phone(), game, "blue")
    ready(page).tap()
    expect(page.get_by_role("button", name="Hint")).to_be_in_viewport(ratio=1)


def test_a_long_name_does_not_cut_a_sinking_short(api, phone):
    game = Remote(api).join(name="Wilhelmina Featherstonehaugh-Cholmondeley").but(invites={})
    game.placed()
    for seat, square in (("blue", "E5"), ("red", "G1"), ("blue", "E6")):
        game.act(seat, fire(square))
    call = sit(phone(), game, "blue").locator(".target .call")
    expect(call).to_contain_text("You sank my Patrol Boat")
    assert call.bounding_box()["width"] >= call.locator("span").bounding_box()["width"]


def test_a_game_lost_on_time_has_a_replay_and_a_rematch(api, desktop):
    game = Remote(api, time_limit=1)
    game.act("blue", place())
    page = sit(desktop(), game.join(), "red")
    expect(page.locator("#ending")).to_contain_text("You ran out of time")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".caption")).to_contain_text("not both placed")

    page.go_back()
    page.get_by_role("button", name="Rematch").click()
    expect(ready(page)).to_be_enabled()
    expect(page.locator("#seats .versus")).to_have_text("1–0")
