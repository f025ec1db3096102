"""What a page is sent in each language: its frame, its scripts and the manual."""

import re

import pytest

from tests.support.boards import fire
from tests.support.remote import Remote
from weathergage.languages import choose_language
from weathergage.messages import t
from weathergage.server.dependencies import LANGUAGE_COOKIE

RUSSIAN = {"Accept-Language": "ru-RU, en;q=0.5"}


def script_of(api, path, headers):
    return api.get(re.search(r'src="(.*?\.js)"', api.get(path, headers=headers).text)[1]).text


def test_a_choice_beats_the_browsers_language_on_pages_and_in_refusals(server):
    with server.client() as api:
        cookie = api.put("/language/de").headers["set-cookie"]
        assert "Max-Age=34560000" in cookie
        assert "SameSite=lax" in cookie  # So that an invite from another site opens in German.
        game = Remote(api)
        answers = [
            api.get("/", headers=RUSSIAN),
            game.post("blue", "/actions", fire("A1"), RUSSIAN),
        ]
    assert [answer.headers["content-language"] for answer in answers] == ["de", "de"]
    assert all("Cookie" in answer.headers["vary"] for answer in answers)


def test_a_language_that_we_lack_cannot_be_chosen(api):
    answer = api.put("/language/ja")
    assert (answer.status_code, "set-cookie" in answer.headers) == (404, False)


def test_a_choice_that_we_no_longer_have_gives_way_to_the_browsers(api):
    answer = api.get("/", headers={**RUSSIAN, "Cookie": f"{LANGUAGE_COOKIE}=ja"})
    assert answer.headers["content-language"] == "ru"


def test_a_script_carries_its_own_messages_and_no_others(api):
    say = choose_language("ru").say
    own, other = say(t("Light or dark")), say(t("Strike your colours?"))
    script = script_of(api, "/ladder", RUSSIAN)
    assert (own in script, other in script) == (True, False)
    assert other in script_of(api, "/games/none", RUSSIAN)
    assert own not in script_of(api, "/ladder", {})


def test_a_script_in_a_language_that_has_gone_reloads_its_page(api):
    version = api.get("/static/version").text
    assert api.get(f"/static/{version}-ja/front/main.js").text.startswith("location.reload();")


@pytest.mark.parametrize("topic", ["battleships", "pratt", "hosting"])
def test_the_manuals_headings_keep_their_addresses(api, topic):
    english, russian = (
        api.get(f"/manual/{topic}", headers=asking).text for asking in ({}, RUSSIAN)
    )
    assert re.findall('<h. id="(.*?)"', russian) == re.findall('<h. id="(.*?)"', english) != []


@pytest.mark.parametrize(
    ("topic", "heading", "is_translated"),
    [
        ("battleships", "the-rules", True),
        ("battleships", "where-it-comes-from", True),
        ("pratt", "your-first-battle", True),
        ("pratt", "the-rules", False),
        ("hosting", "hosting", False),
    ],
)
def test_the_rules_and_the_first_battle_are_translated_and_the_rest_is_marked_english(
    api, topic, heading, is_translated
):
    page = api.get(f"/manual/{topic}", headers=RUSSIAN).text
    marks, words = re.search(f'id="{heading}"(.*?)>(.*?)<', page).groups()
    assert bool(re.search("[а-я]", words)) == is_translated
    assert marks == ("" if is_translated else ' lang="en"')
    assert ("in-english" in page) == (topic != "battleships")
