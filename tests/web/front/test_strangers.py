"""Meeting a stranger in a browser. tests/client/front/seek.test.js has the seek's own races."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.servers import Server, wait_for
from tests.support.strangers import Seeker
from tests.web.battleships.support import ready, shoot
from tests.web.lag import held_up
from tests.web.support import assert_accessible, choose


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, where no other test's seeker is still waiting."""
    with Server(tmp_path_factory.mktemp("strangers")) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="module")
def api(server):
    with server.client() as client:
        yield client


def button(within, name):
    return within.get_by_role("button", name=name)


def dialog(page):
    return page.get_by_role("dialog")


def play_anyone(page, game="battleships"):
    button(page.locator(f"#{game}"), "Play anyone").click()


def resign(page, warning):
    choose(page, "Resign")
    expect(dialog(page)).to_contain_text(warning)
    button(dialog(page), "Resign").click()


def say(page, words):
    button(page, "Say something").click()
    button(page, words).click()


def clock_of(api, page):
    """The server's, which the dialog foretells."""
    return api.get(f"/api/v1/games/{page.url.rpartition('/')[2]}").json()["time_limit"]


def wait_for_seeks(api, *wanted):
    def are_as_wanted():
        seeks = api.get("/api/v1/lobby").json()["seeks"]
        return [(each["game"], each["count"]) for each in seeks] == [(game, 1) for game in wanted]

    wait_for(are_as_wanted, f"seeks for {wanted}")


def test_two_strangers_meet_play_a_rated_game_and_go_on_the_ladder(api, desktop, phone):
    ann, bob = desktop(), phone()
    ann.goto("/")
    ann.locator("#battleships summary").click()
    ann.get_by_label("Variant").select_option("salvo")
    ann.locator("#battleships").get_by_label("Your name").fill("Ann")
    ann.reload()
    play_anyone(ann)
    expect(ann.locator(".sought")).to_have_text("Battleships · ClassicRated · 1 minute a move")
    expect(button(ann, "Your own options")).to_contain_text("Salvo")
    expect(dialog(ann)).to_contain_text("Nobody else is about")

    bob.goto("/")
    expect(button(bob.locator("#battleships"), "Play anyone")).to_contain_text("1 waiting")
    play_anyone(bob, "pratt")
    expect(dialog(bob)).to_contain_text("Unrated · 3 minutes a move")
    expect(dialog(bob)).to_contain_text("rests on honour")
    assert_accessible(bob)
    dialog(bob).get_by_label("Your name").fill("<b>Bob")
    button(dialog(bob), "1 player is waiting").tap()
    expect(ann.locator("#seats")).to_contain_text(re.compile(r"<b>Bob1500\?"))
    expect(ann.locator("#seats")).to_contain_text("Rated")
    assert clock_of(api, ann) == 60

    for page in (ann, bob):
        ready(page).click()
    expect(ann.locator(".battle")).to_have_attribute("data-phase", "firing")
    for page in (ann, bob) if ann.locator(".prompt.mine").is_visible() else (bob, ann):
        shoot(page, "C7")
    expect(bob.locator(".ocean .last-shot")).to_be_visible()

    say(ann, "Hello")
    expect(bob.locator(".toast")).to_have_text("Ann: Hello")
    button(bob, "Say something").tap()
    bob.get_by_label("Mute my opponents").check()
    assert_accessible(bob)
    button(bob, "Goodbye").tap()
    button(bob, "Say something").tap()
    expect(bob.locator("#phrases p")).to_have_text(["<b>Bob: Goodbye"])

    resign(bob, "It counts as a loss")
    expect(bob.locator("#ending")).to_contain_text(re.compile(r"Your rating: 14\d\d\? \(−\d+\)"))
    ann.get_by_role("link", name=re.compile(r"Your rating: 15\d\d\? \(\+\d+\)")).click()
    expect(ann.locator("tbody th")).to_have_text(["Ann you", "<b>Bob"])
    assert_accessible(ann)

    bob.get_by_role("link", name="New opponent").tap()
    ann.get_by_role("link", name="Play anyone").click()
    expect(ready(bob)).to_be_visible()
    resign(ann, "It will not count")
    expect(bob.locator("#ending")).to_contain_text("Not rated: it ended before both had fired.")

    button(bob, "Rematch").tap()
    expect(bob.locator(".rematch")).to_have_text("Ann has not joined the rematch.New opponent")
    assert_accessible(bob)
    button(ann, "Join rematch").click()
    expect(bob.locator(".rematch")).to_have_count(0)
    bob.goto("/")
    expect(bob.locator("#your-games")).to_contain_text("Rematch offered")
    bob.clock.set_system_time(time.time() + 2 * 60 * 60)
    with bob.expect_response(lambda answer: answer.request.method == "DELETE"):
        bob.reload()
    expect(bob.locator("#your-games")).to_have_count(0)


def test_every_way_out_of_the_wait_withdraws_the_seek_or_honours_the_match(api, phone):
    page = phone()
    page.goto("/")
    button(page.locator("#battleships"), "Play anyone").dblclick()
    wait_for_seeks(api, "battleships")
    with page.expect_response(lambda answer: answer.request.method == "DELETE"):
        page.evaluate("history.back()")
    expect(dialog(page)).to_have_count(0)
    assert api.get("/api/v1/lobby").json()["seeks"] == []

    play_anyone(page, "pratt")
    wait_for_seeks(api, "pratt")
    page.reload()
    expect(page.locator(".sought")).to_contain_text("Pratt’s wargame · Duel")
    wait_for_seeks(api, "pratt")

    second = page.context.new_page()
    with second.expect_response("**/api/v1/seeks") as made:
        second.goto("/#anyone=battleships")
    seek = f"/api/v1/seeks/{made.value.json()['id']}"
    expect(dialog(page)).to_contain_text("waiting in another tab")
    wait_for_seeks(api, "battleships")
    second.goto("/ladder")
    ours = {"Weathergage-Page": "1"}
    wait_for(lambda: page.request.get(seek, headers=ours).status == 404, "the seek's withdrawal")

    with page.expect_response("**/api/v1/seeks/*"):
        button(page, "Search again").tap()
    with page.expect_response("**/api/v1/me/name"):
        dialog(page).get_by_label("Your name").fill("Typing")  # The field keeps the focus.
    stranger = Seeker(api, "Late")

    def match_before_withdrawal(route):
        if route.request.method == "DELETE":
            assert stranger.seek("pratt").found()
        route.continue_()

    page.route("**/api/v1/seeks/*", match_before_withdrawal)
    button(page, "Play the computer instead").tap()
    expect(page.locator("#seats")).to_contain_text("Late")
    expect(page.locator("#seats [data-own]")).to_contain_text("Typing")
    assert page.url.endswith(stranger.found())
    assert clock_of(api, page) == 180


def test_a_table_is_listed_by_choice_and_taken_once(api, desktop, phone, lost_requests):
    maker, sitter = desktop(), phone()
    maker.goto("/")
    card = maker.locator("#battleships")
    card.locator("summary").click()
    expect(card.get_by_label("List this game")).not_to_be_checked()
    card.get_by_label("List this game").check()
    card.get_by_label("Your name").fill("Maker")
    button(card, "Play a friend").click()
    expect(dialog(maker)).to_contain_text("This is an open table")
    expect(dialog(maker)).to_have_accessible_name("Waiting for an opponent")

    taken = Seeker(api, "Quick").list_game(settings={"variant": "travel"})
    sitter.goto("/")
    tables = sitter.locator("#open-tables")
    expect(button(tables, "Maker")).to_contain_text("Classic · Rated · 1 minute a move")
    assert_accessible(sitter)
    with held_up(sitter, "**/sit", button(tables, "Quick").tap):
        Seeker(api).sit(taken).raise_for_status()
    expect(sitter.get_by_role("alert")).to_have_text("That table is no longer open.")
    expect(sitter.locator("#watch").get_by_role("link")).to_contain_text("Quick v Anonymous")

    sitter.route("**/sit", lambda route: (route.fetch(), route.abort()), times=1)
    button(tables, "Maker").tap()
    expect(sitter.locator("#seats")).to_contain_text("Maker")
    expect(maker.locator("#seats")).to_contain_text("Rated")
    choose(maker, "Seats and names")
    expect(maker.get_by_label("Your name")).to_have_count(0)
    button(maker, "Take it off the front page").click()
    expect(maker.locator(".listing-note")).to_have_count(0)
    assert "Maker" not in api.get("/api/v1/lobby").text


def test_a_server_without_strangers_shows_nothing_of_them(api, phone):
    page, asked = phone(), []
    closed = api.get("/api/v1/server").json() | {"strangers": False}
    page.route("**/api/v1/server", lambda route: route.fulfill(json=closed))
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    page.locator("#battleships summary").tap()
    expect(page.get_by_label("Variant")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(re.compile("anyone|Open tables|List this"))
    assert not [url for url in asked if url.endswith(("/lobby", "/ladder"))]
