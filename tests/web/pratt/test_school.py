import re

import pytest
from playwright.sync_api import expect

from tests.web.pratt.bridge import Bridge, Game, true_range
from tests.web.support import assert_accessible

CHASE = [
    ("S-turn slider", "port"),
    ("fell to starboard", "starboard"),
    ("fell to port", "port"),
    ("fell to starboard", "starboard"),
]


class Pupil(Bridge):
    def __init__(self, api, page):
        super().__init__(page)
        self.api = api
        self.mark = page.locator(".slate h2")

    def begin(self, going):
        """Do what opens a lesson, and note its game."""
        with self.page.expect_response("**/api/v1/games/*") as opened:
            going()
        game_id = opened.value.url.rpartition("/")[2]
        self.game = Game(self.api, {"id": game_id, "tokens": {}, "invites": {}})

    def follow(self, link):
        self.begin(self.page.get_by_role("link", name=link).click)

    def truth(self):
        self.wait_for("shooting")
        return true_range(*self.game.ships().values())


def test_a_pupil_passes_every_lesson_and_goes_on_to_a_duel(api, phone):
    pupil = Pupil(api, phone())
    pupil.begin(lambda: pupil.page.goto("/school"))
    expect(pupil.mark).to_have_text("Moving")
    assert_accessible(pupil.page)
    expect(pupil.page.locator(".bar > :last-child")).to_be_in_viewport(ratio=1)
    pupil.press("Try it", "Move")
    expect(pupil.mark).to_have_text("Still end on")
    pupil.follow("Try again")
    pupil.field("Turn").fill("-50")
    expect(pupil.prompt).to_contain_text("Now press Move")
    pupil.press("Move")
    expect(pupil.mark).to_have_text("Broadside on")

    pupil.follow("Next lesson")
    pupil.press("Try it")
    pupil.lay(round(pupil.truth() + 2, 1))
    pupil.press("Fire")
    expect(pupil.mark).to_have_text("A good eye")
    expect(pupil.page.locator(".slate")).to_contain_text(
        re.compile(r"guess was (1\.9|2\.[01]) over")
    )

    pupil.follow("Next lesson")
    pupil.press("Try it")
    pupil.lay(round(pupil.truth() + 4, 1))
    pupil.press("Fire")
    expect(pupil.mark).to_contain_text("hit")

    pupil.follow("Next lesson")
    pupil.press("Try it", "Move")
    pupil.lay(round(pupil.truth() - 5))
    pupil.press("Fire")
    pupil.wait_for("moving", 2)
    pupil.press("Move")
    expect(pupil.page.get_by_text("8 shells short. Go longer")).to_be_visible()
    pupil.lay(pupil.truth(), interval=0)
    pupil.press("Fire")
    expect(pupil.mark).to_have_text("Wrecked")
    expect(pupil.page.locator(".errors")).to_contain_text("8 of 16 hit")
    assert_accessible(pupil.page)

    pupil.follow("Next lesson")
    pupil.press("Try it")
    for turn, (splashes, side) in enumerate(CHASE, 1):
        pupil.wait_for("moving", turn)
        expect(pupil.prompt).to_contain_text(splashes)
        pupil.press(f"S-turn to {side}", "Move")
    expect(pupil.mark).to_have_text("Passed for sea")
    expect(pupil.page.locator(".slate")).to_contain_text("0 of her 4 salvos hit you.")
    pupil.press("Fight a duel")
    expect(pupil.page.get_by_text("You command Renown")).to_be_visible()


@pytest.mark.parametrize(
    ("fields", "mark"),
    [
        ({"Range": "51", "Interval": "0"}, "All over"),
        ({"Range": "12"}, "All short"),
        ({"Range": "30", "Bearing": "180"}, "Wide"),
        ({"Range": "1"}, "Not a shot fired"),
    ],
)
def test_a_bad_ladder_is_told_what_was_wrong(api, desktop, fields, mark):
    pupil = Pupil(api, desktop())
    pupil.page.goto("/school?lesson=3&again")
    for label, value in fields.items():
        pupil.field(label).fill(value)
    pupil.press("Fire")
    expect(pupil.mark).to_have_text(mark)
    expect(pupil.page.get_by_role("link", name="Try again")).to_be_focused()


@pytest.mark.parametrize("helm", [[], ["S-turn to port"], ["Turn to port"] * 3])
def test_a_pupil_who_does_not_chase_the_splashes_is_hit(api, desktop, helm):
    pupil = Pupil(api, desktop())
    pupil.page.goto("/school?lesson=5&again")
    for turn in range(1, 5):
        pupil.wait_for("moving", turn)
        pupil.press(*helm, "Move")
    expect(pupil.mark).to_have_text("She had your range")


@pytest.mark.parametrize(
    ("knots", "turn", "advice", "mark"),
    [
        (2, 45, "Turn further", "Still end on"),
        (2, 50, "Good.", "Broadside on"),
        (30, 42, "Good.", "Broadside on"),
    ],
)
def test_the_first_lessons_advice_agrees_with_its_mark(api, desktop, knots, turn, advice, mark):
    pupil = Pupil(api, desktop())
    pupil.page.goto("/school?lesson=1&again")
    pupil.field("Speed").fill(str(knots))
    pupil.field("Turn").fill(str(-turn))
    expect(pupil.prompt).to_contain_text(advice)
    pupil.press("Move")
    expect(pupil.mark).to_have_text(mark)


@pytest.mark.parametrize("reaches_the_server", [False, True])
def test_a_lesson_outlasts_the_loss_of_any_request_or_answer(
    api, desktop, console_errors, reaches_the_server
):
    pupil, lost = Pupil(api, desktop()), []

    def lose_every_other(route):
        lost.append(len(lost) % 2 == 0)
        if not lost[-1]:
            return route.continue_()
        if reaches_the_server:
            route.fetch()
        return route.abort()

    pupil.page.route("**/api/v1/games**", lose_every_other)
    pupil.page.route("**/api/v1/games/**", lose_every_other)
    pupil.page.goto("/school?lesson=1&again")
    pupil.field("Turn").fill("-60")
    pupil.press("Move")
    expect(pupil.mark).to_have_text("Broadside on")
    assert sum(lost) > 5
    console_errors.clear()
