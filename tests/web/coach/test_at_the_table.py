import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.boards import fire, place
from tests.support.remote import Remote
from tests.web.battleships.support import shoot, sit, target
from tests.web.support import assert_accessible


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_heat_map_and_a_hint_against_the_computer(api, phone):
    game = Remote(api, opponent="computer:cadet")
    game.act("blue", place())
    page = sit(phone(), game, "blue")
    heated = page.locator(".target .heated")

    button(page, "Heat map").tap()
    expect(heated).to_have_count(100)
    expect(target(page, "A1")).to_have_attribute("data-figure", re.compile(r"^(8|~\d+)%$"))
    place_of_grid = target(page, "A1").bounding_box()
    button(page, "Hint").tap()
    expect(page.locator(".coach-note")).to_contain_text("Hunt on a checkerboard")
    assert target(page, "A1").bounding_box() == place_of_grid
    assert_accessible(page)

    hinted = page.locator(".target .highlighted").get_attribute("data-square")
    expect(page.locator(".coach-note")).to_contain_text(f"Try {hinted} ")
    shoot(page, hinted, "tap")
    expect(heated).to_have_count(99)
    expect(page.locator(".coach-note")).to_be_hidden()
    expect(page.locator(".target .highlighted")).to_have_count(0)

    page.reload()
    expect(heated).to_have_count(99)
    button(page, "Heat map").tap()
    expect(heated).to_have_count(0)


@pytest.fixture
def slips(api):
    """A game between people, in which blue has wasted a shot. One ship has an awkward name."""
    ship = "<b>Hit, and run</b>"
    game = Remote(api, settings={"variant": {"lengths": {ship: 2, "Tug": 3}}, "starts": "blue"})
    game.join()
    for seat in ("blue", "red"):
        game.act(seat, place({ship: "E5-E6", "Tug": "J8-J10"}))
    for blue, red in zip(
        ["B1", "A2", "A1", "E5", "E6"], ["C3", "D4", "G7", "H2", "B8"], strict=True
    ):
        game.act("blue", fire(blue))
        game.act("red", fire(red))
    return game


def test_against_a_person_there_is_only_a_review_and_only_afterwards(slips, desktop):
    page = sit(desktop(), slips, "blue")
    expect(target(page, "E6")).to_contain_class("sunk")
    expect(page.locator(".tools").get_by_role("button")).to_have_count(0)

    slips.act("red", {"type": "resign"})
    button(page, "Review the shots").click()
    review = page.get_by_role("dialog", name="Review")
    expect(review.locator(".slips li").first).to_have_text(
        "Shot 3, A1. No ship still afloat fits there."
    )
    expect(review.locator("tbody tr")).to_have_count(5)
    expect(review.locator(".miss")).to_have_count(2)
    assert_accessible(page)

    button(review, "E6 sunk <b>Hit, and run</b>").click()
    expect(review.get_by_role("status")).to_contain_text("Shot 5: E6 sunk <b>Hit, and run</b>.")
    button(review, "Shot before").click()
    expect(review.locator(".aimed")).to_have_attribute("data-square", "E5")
    review.get_by_role("radio", name="Red").check()
    expect(review.locator("tbody tr").first).to_contain_text("C3 miss")


def test_a_saved_record_can_be_reviewed(slips, desktop, tmp_path):
    slips.act("red", {"type": "resign"})
    saved = tmp_path / "game.json"
    saved.write_text(json.dumps(slips.get(None, "/record").json()))
    page = desktop()
    page.goto("/replay")
    with page.expect_file_chooser() as chooser:
        button(page, "Open a record").click()
    chooser.value.set_files(saved)
    button(page, "Review the shots").click()
    expect(page.locator(".slips li").first).to_contain_text("No ship still afloat fits there.")


def test_a_question_that_the_end_of_the_game_overtakes_is_no_error(api, phone):
    game = Remote(api, opponent="computer:cadet")
    game.act("blue", place())
    page = sit(phone(), game, "blue")
    page.route("**/coach", lambda route: (game.act("blue", {"type": "resign"}), route.continue_()))
    with page.expect_request_finished(lambda request: request.url.endswith("/coach")):
        button(page, "Heat map").tap()
    expect(page.locator("#ending")).to_be_visible()
    page.evaluate("new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100))")
    assert "The coach gives" not in page.locator("body").inner_text()
