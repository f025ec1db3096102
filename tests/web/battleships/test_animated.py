"""With animation left on, as most players have it."""

from playwright.sync_api import expect

from tests.support.boards import fire
from tests.support.remote import Remote
from tests.web.battleships.support import SKIRMISH, heading, ready, sit, squares_of, target
from tests.web.support import open_seat

NOTE_BURSTS = """
    window.bursts = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (node.className !== "burst") continue;
        const grid = node.closest(".target") ? "target" : "ocean";
        bursts.push(`${grid} ${node.previousSibling.dataset.square} ${node.dataset.result}`);
      }
    }).observe(document, { childList: true, subtree: true });
"""


def take_over(page, name):
    page.get_by_role("button", name=f"I am {name}").click()


def test_a_whole_hot_seat_game(api, desktop):
    game = Remote(api, opponent="hot-seat", settings=SKIRMISH)
    page = desktop(reduced_motion="no-preference")
    open_seat(page, game.id, *game.tokens.values())
    for name in ("Blue", "Red"):
        take_over(page, name)
        ready(page).click()
    take_over(page, "Blue")
    blues = squares_of(page, "Destroyer")
    first, last = game.envelope("red")["view"]["fleet"]["Destroyer"].split("-")

    target(page, first).click()
    expect(page.locator(".message")).to_contain_text(f"Blue fired at {first}: hit.")
    expect(page.locator(".ship, .burst")).to_have_count(0)
    take_over(page, "Red")
    target(page, blues[0]).click()
    take_over(page, "Blue")
    target(page, last).click()
    expect(page.locator("#ending")).to_contain_text("Blue sank the whole fleet in 2 shots.")
    expect(page.locator(".ship")).to_have_count(2)
    expect(page.locator(".burst")).to_have_count(0)


def test_each_shot_bursts_once_on_its_own_grid_and_not_again_after_a_reload(api, phone):
    game = Remote(api).placed()
    page = phone(reduced_motion="no-preference")
    page.add_init_script(NOTE_BURSTS)
    target(sit(page, game, "blue"), "A1").tap()
    expect(heading(page, "Red to fire")).to_be_visible()
    game.act("red", fire("G1"))
    expect(heading(page, "Your turn")).to_be_visible()
    expect(page.locator(".burst")).to_have_count(0)
    assert page.evaluate("bursts") == ["target A1 hit", "ocean G1 miss"]

    page.reload()
    expect(heading(page, "Your turn")).to_be_visible()
    assert page.locator(".burst").count() == 0
    expect(page.get_by_role("log")).not_to_contain_text("fired")
