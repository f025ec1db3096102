"""Looking things up on a phone: ships, their cards and the manual."""

import re

from playwright.sync_api import expect

from tests.web.support import assert_accessible
from weathergage.server.manual import FOLDER

TOPICS = sorted(page.stem for page in FOLDER.glob("*.md"))

MISSED_BY_SEARCH = """async () => {
  const version = await (await fetch("/static/version")).text();
  const { search } = await import(`/static/${version}/pratt/ships/search.js`);
  const classes = await (await fetch("/api/v1/pratt/ships")).json();
  return classes.flatMap((each) =>
    [each.name, ...each.sisters].filter((name) => search([each], name)[0]?.name !== name),
  );
}"""


def test_back_closes_a_card_and_then_leaves_however_many_were_opened(phone):
    page = phone()
    page.goto("/replay")
    page.goto("/ships")
    card = page.get_by_role("dialog")
    page.get_by_role("button", name="Hood", exact=True).tap()
    card.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="Bismarck", exact=True).tap()
    expect(card).to_be_visible()
    scrolled = page.evaluate("scrollY")
    page.go_back()
    expect(card).to_be_hidden()
    expect(page).to_have_url("/ships")
    assert page.evaluate("scrollY") == scrolled > 0

    page.get_by_role("button", name="Leander", exact=True).tap()
    page.reload()
    expect(card.locator("dd").first).to_have_text(re.compile(r"^33 knots\s*32\.5 knots for her"))
    card.get_by_role("button", name="Close").tap()
    page.evaluate("history.back()")
    expect(page).to_have_url("/replay")


def test_every_ship_is_found_by_her_name_and_every_navy_by_its_adjective(api, phone):
    page = phone()
    page.goto("/ships")
    assert page.evaluate(MISSED_BY_SEARCH) == []
    adjectives = "Argentine Austrian British French German Italian Japanese Dutch Russian American"
    navies = sorted({each["navy"] for each in api.get("/api/v1/pratt/ships").json()})
    for adjective, navy in zip(adjectives.split(), navies, strict=True):
        page.get_by_role("searchbox").fill(adjective)
        expect(page.locator("#classes li").first).to_contain_text(navy)
        strangers = page.locator("#classes li").filter(has_not_text=navy)
        expect(strangers.filter(has_not_text=adjective)).to_have_count(0)


def test_a_sister_is_added_under_her_own_name(phone):
    page = phone()
    page.goto("/kit")
    page.get_by_role("button", name="Add ships").first.tap()
    page.get_by_role("searchbox").fill("HMS Prince of Wales")
    page.get_by_role("button", name="Add Prince of Wales").first.tap()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_label("Name of Prince of Wales")).to_be_visible()


def test_every_page_of_the_manual_is_listed_and_its_tables_fit_a_phone(phone):
    page = phone()
    page.goto("/manual")
    assert_accessible(page)
    for links in (".contents a:not(:first-child)", "main dt a"):
        listed = page.locator(links).evaluate_all("(links) => links.map((link) => link.pathname)")
        assert sorted(listed) == [f"/manual/{topic}" for topic in TOPICS]
    too_wide = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"
    for topic in TOPICS:
        assert page.goto(f"/manual/{topic}").ok
        assert page.locator("html, table").evaluate_all(too_wide) == 0, topic
    page.goto("/manual/rule-book")
    expect(page.get_by_role("cell", name="0.25").first).to_have_attribute("data-label", "Standard")
