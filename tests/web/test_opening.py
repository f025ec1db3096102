"""What a first and a second visit fetch. benchmarks/opening.py times the same journeys."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.meter import Meter
from weathergage.languages import choose_language
from weathergage.messages import Message

MOST_KILOBYTES = 400
MOST_REQUESTS = 40


@pytest.fixture
def meter(server):
    with Meter(server) as standing:
        yield standing


def play_the_computer(page, meter, game, buttons, language):
    start, *goals = (language.say(Message(words)) for words in ("Play the computer", *buttons))
    meter.reset()
    page.goto(meter.url)
    page.locator(f"#{game}").get_by_role("button", name=start).click()
    expect(page.get_by_role("button", name=re.compile(f"^({'|'.join(goals)})$"))).to_be_enabled()
    page.evaluate("document.fonts.ready.then(() => {})")


@pytest.mark.parametrize(
    ("game", "buttons"), [("battleships", ["Ready"]), ("pratt", ["Take command", "Move"])]
)
@pytest.mark.parametrize("tag", ["en", "ru"])  # Russian weighs the most.
def test_a_first_visit_is_small_and_a_second_uses_the_cache(phone, meter, game, buttons, tag):
    page, language = phone(locale=tag), choose_language(tag)
    play_the_computer(page, meter, game, buttons, language)
    assert meter.kilobytes <= MOST_KILOBYTES
    assert len(meter.paths) <= MOST_REQUESTS
    fonts = [path for path in meter.paths if path.endswith(".ttf")]
    assert fonts
    assert all(font.endswith("-own.ttf") for font in fonts)

    play_the_computer(page, meter, game, buttons, language)
    assert [path for path in meter.paths if path.endswith(("main.js", "base.css"))] == []


def test_every_font_loads(phone):
    page = phone(locale="ru")
    page.goto("/manual/pratt")
    load_all = "Promise.allSettled([...document.fonts].map((font) => font.load()))"
    outcomes = page.evaluate(f"{load_all}.then((all) => all.map(({{ status }}) => status))")
    assert set(outcomes) == {"fulfilled"}


def test_another_alphabet_is_fetched_when_a_name_needs_it(phone, api):
    made = api.post("/api/v1/games", json={"game": "battleships", "name": "Аврора"}).json()
    page = phone()
    with page.expect_response("**/*-cyrillic.ttf") as font:
        page.goto(f"/games/{made['id']}#invite={made['invites']['red']}")
    assert font.value.ok
