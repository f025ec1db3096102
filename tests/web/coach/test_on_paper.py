from playwright.sync_api import expect

from tests.web.lag import held_up
from tests.web.support import assert_accessible


def enter(page, square, answer):
    page.locator(f'#chart [data-square="{square}"]').tap()
    page.get_by_role("dialog").get_by_role("button", name=answer).tap()
    expect(page.locator(f'#chart [data-square="{square}"]')).to_contain_class("last-shot")


def test_shots_are_entered_by_touch_and_kept(phone):
    page = phone()
    page.goto("/odds")
    for square, answer in [("C7", "Miss"), ("D4", "Hit"), ("D5", "Patrol Boat")]:
        enter(page, square, answer)
    box, written = page.get_by_label("Shots so far"), "C7 miss, D4 hit, D5 sunk Patrol Boat"
    expect(box).to_have_value(written)
    expect(page.locator("#advice")).to_contain_text("Hunt on a checkerboard")
    expect(page.locator("#fleet .lost")).to_contain_text("Patrol Boat")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)

    page.reload()
    expect(page.locator("#chart .heated")).to_have_count(97)
    page.get_by_role("button", name="New game").tap()
    expect(page.locator("#chart .heated")).to_have_count(100)
    page.get_by_role("button", name="Undo").tap()
    expect(box).to_have_value(written)
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator("#advice")).to_contain_text("After a hit, try its neighbours")


def test_a_miscalled_shot_is_named_and_nothing_is_lost(desktop):
    page = desktop()
    page.goto("/odds")
    box, written = page.get_by_label("Shots so far"), "a2 miss\nb1 miss\na1 hit\nj9 miss"
    box.fill(written)
    expect(page.locator("#problem")).to_contain_text("Shot 3, A1 hit, is impossible")
    expect(page.locator("#advice")).to_be_hidden()
    expect(box).to_have_value(written)
    box.fill(written.replace("hit", "miss"))
    expect(page.locator("#chart .miss")).to_have_count(4)
    expect(page.locator("#problem")).to_be_hidden()


def test_the_saved_game_does_not_wait_for_the_variants_or_overwrite_what_is_typed(desktop):
    page = desktop()
    page.goto("/odds")
    box = page.get_by_label("Shots so far")
    box.fill("C7 miss")
    with held_up(page, "**/battleships/variants", page.reload):
        expect(box).to_have_value("C7 miss")
        box.fill("C7 miss, D4 miss")
        expect(page.locator("#chart .miss")).to_have_count(2)
    expect(page.get_by_label("Variant")).to_have_value("classic")
    expect(box).to_have_value("C7 miss, D4 miss")


def test_each_variant_has_its_own_grid_and_an_estimate_says_so(desktop):
    page = desktop()
    page.goto("/odds")
    page.get_by_label("Variant").select_option("morskoi-boi")
    expect(page.locator("#fleet li")).to_have_count(10)
    expect(page.locator("#advice")).to_contain_text("These odds are an estimate")
    page.get_by_label("Variant").select_option("travel")
    expect(page.locator("#chart .heated")).to_have_count(64)


def test_every_figure_is_white_or_dark_and_never_between(desktop):
    page = desktop()
    page.goto("/odds")
    page.get_by_label("Shots so far").fill("C7 miss, D4 hit, D5 sunk Patrol Boat")
    heated = page.locator("#chart .heated")
    expect(heated).to_have_count(97)
    colours = heated.evaluate_all("(all) => all.map((each) => getComputedStyle(each).color)")
    assert set(colours) == {"rgb(255, 255, 255)", "rgb(20, 32, 43)"}


def test_a_kept_game_is_rewritten_in_a_new_language_and_goes_on_in_it(desktop):
    page = desktop()
    page.goto("/odds")
    box = page.locator("#shots")
    box.fill("C7 miss, J4 hit, J5 sunk Patrol Boat")
    expect(page.locator("#chart .heated")).to_have_count(97)
    page.request.put("/language/ru")
    page.reload()
    expect(box).to_have_value("В7 мимо, К4 ранил, К5 убил Сторожевик")
    box.fill(f"{box.input_value()}, б2 мимо")
    expect(page.locator('#chart [data-square="B2"]')).to_contain_class("miss")


def test_a_kept_game_that_is_written_afresh_is_judged_in_the_new_language(desktop):
    page = desktop()
    page.goto("/odds")
    page.locator("#shots").fill("C7 miss, D4 hti")
    page.request.put("/language/ru")
    page.reload()
    expect(page.locator("#problem")).to_contain_text("D4 hti")
    page.locator("#shots").fill("В7 мимо, Г4 ранел")
    expect(page.locator("#problem")).to_contain_text("Г4 ранел")
