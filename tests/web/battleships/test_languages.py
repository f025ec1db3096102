"""Each player has their own letters and ships' names, and the server has neither."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.boards import fire
from tests.support.remote import Remote
from tests.web.battleships.support import ocean, sit, target
from tests.web.support import open_seat
from tests.web.test_languages import find_cut_off


def type_keys(page, *keys):
    """Playwright's keyboard has only the American layout."""
    session = page.context.new_cdp_session(page)
    for key in keys:
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key})
        session.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": key})


def test_a_russian_types_a_square_against_a_french_player(api, desktop):
    game = Remote(api).placed()
    ivan, anne = sit(desktop(locale="ru"), game, "blue"), sit(desktop(locale="fr"), game, "red")
    expect(ivan.locator(".target .letters")).to_have_text("АБВГДЕЖЗИК")
    expect(anne.locator(".target .letters")).to_have_text("ABCDEFGHIJ")

    target(ivan, "A1").focus()
    ivan.keyboard.type("b3\n")  # The Latin letter looks like the third column, and fires nothing.
    expect(ivan.locator(".toast")).to_contain_text("B")
    type_keys(ivan, "в")
    ivan.keyboard.type(" 3\n")
    expect(ivan.locator(".target .call")).to_contain_text("В3")
    expect(target(ivan, "C3")).to_have_accessible_name(re.compile("^В3, "))
    expect(ocean(anne, "C3")).to_have_accessible_name(re.compile("^C3, Destroyer, touché"))
    assert [shot["square"] for shot in game.envelope("blue")["view"]["shots"]] == ["C3"]

    target(anne, "J10").click()
    expect(ivan.get_by_role("log")).to_contain_text(re.compile("К10.*ранил"))
    expect(ocean(ivan, "J10")).to_have_accessible_name(re.compile("^К10, Линкор, "))
    expect(ocean(anne, "J10")).to_have_accessible_name("J10, Cuirassé")


def test_a_hand_over_does_not_repeat_a_square_in_another_languages_letters(api, desktop):
    game, page = Remote(api, opponent="hot-seat").placed(), desktop(locale="ru")
    open_seat(page, game.id, *game.tokens.values())
    page.locator("main button.primary").click()
    target(page, "C9").click()
    expect(page.locator(".message")).to_contain_text("В9")
    page.request.put("/language/en")
    page.reload()
    expect(page.locator(".message")).to_contain_text("Hand over to Red")
    expect(page.locator(".message")).not_to_contain_text("В9")


@pytest.mark.parametrize("tag", ["fr", "de", "ru"])
def test_a_salvo_that_sinks_two_ships_is_told_in_full_on_a_phone(api, phone, tag):
    game = Remote(api, settings={"variant": "salvo", "starts": "blue"}).placed()
    game.act("blue", fire("E5", "E6", "A3", "B3", "C3"))
    page = sit(phone(locale=tag), game, "blue")
    expect(page.locator(".target .lost")).to_have_count(2)
    assert find_cut_off(page) == []
    expect(page.locator("button.fire")).to_be_in_viewport(ratio=1)
