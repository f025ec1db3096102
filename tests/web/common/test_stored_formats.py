"""What a browser kept or saved under an earlier release still opens."""

from playwright.sync_api import expect

from tests.release.stored import FORMATS, formats_with, lost, read, serving
from tests.support.remote import Remote
from tests.web.battleships.support import target
from tests.web.pratt.bridge import Bridge
from tests.web.pratt.test_staging import saved


def test_every_stored_record_replays(desktop):
    page = desktop()
    for file in sorted(FORMATS.glob("*/*record-*.json")):
        page.goto("/replay")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Open a record").click()
        chooser.value.set_files(file)
        page.get_by_role("button", name="Last step").click()
        expect(page.locator(".caption")).not_to_be_empty()


def test_a_seat_kept_by_format_1_is_still_held(api, desktop):
    game = Remote(api)
    kept = {"id": game.id, "tokens": game.tokens, "invites": {}, "seats": ["blue"], "opened": 1}
    page = desktop()
    page.goto("/")
    page.evaluate(
        "kept => localStorage.setItem(`weathergage:game:${kept.id}`, JSON.stringify(kept))", kept
    )
    page.reload()
    page.locator("#your-games").get_by_role("link").click()
    expect(page.get_by_role("heading", name="Place your fleet")).to_be_visible()


@formats_with("browser.json")
def test_all_that_a_browser_was_left_with_is_still_there(folder, desktop, tmp_path):
    kept = read(folder / "browser.json")
    with serving(folder, tmp_path, f"sqlite:///{tmp_path / 'games.db'}") as (server, games):
        page = desktop(base_url=server.url)
        page.goto("/healthz")
        page.evaluate("kept => void Object.assign(localStorage, kept)", kept["storage"])
        cookies = kept["cookies"].items()
        page.context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in cookies])

        page.goto("/me")
        expect(page.locator("html[lang=fr][data-theme=dark] .plot")).to_be_visible()
        assert page.request.put("/language/en").ok
        page.goto("/odds")
        expect(page.get_by_label("Shots so far")).to_have_value("C7 miss, D4 hit")
        page.goto("/design")
        expect(page.locator(".shelf")).to_contain_text("Clement")
        page.goto("/battle")
        expect(page.get_by_label("Captain of Exeter")).to_have_value("Ann")
        assert lost(read(folder / "saved.json"), saved(Bridge(page))) == []
        page.goto(f"/games/{games['convoy-unfinished'].id}")
        expect(Bridge(page).field("Speed")).to_have_value("17")
        page.goto(f"/games/{games['battleships-unfinished'].id}")
        expect(target(page, "H9")).to_contain_class("miss")  # It was waiting in the outbox.
        page.goto("about:blank")
