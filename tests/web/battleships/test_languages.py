"""Each player has their own letters and ships' names, and the server has neither."""

import re

from playwright.sync_api import expect

from tests.support.remote import Remote
from tests.web.battleships.support import ocean, sit, target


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
