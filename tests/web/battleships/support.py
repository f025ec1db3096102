"""A seat at Battleships, as a person sees and touches it."""

import json

from playwright.sync_api import expect

from tests.support.boards import FLEET
from tests.web.support import open_seat

SKIRMISH = {"variant": {"size": 5, "lengths": [2]}, "starts": "blue"}
"""The shortest game there is."""


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def target(page, square):
    return page.locator(f'.target [data-square="{square}"]')


def ocean(page, square):
    return page.locator(f'.ocean [data-square="{square}"]')


def ship(page, name):
    return page.locator(f'button[data-ship="{name}"]')


def ready(page):
    return page.get_by_role("button", name="Ready")


def middle_of(page, square):
    box = page.locator(f'.fleet-editor [data-square="{square}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def sit(page, game, seat):
    open_seat(page, game.id, game.tokens[seat])
    return page


def start_placing(page, game, fleet=FLEET):
    """Seats blue with a known fleet, as if it had been left there on an earlier visit."""
    key = f"weathergage:draft:{game.id}:blue:fleet"
    page.add_init_script(f"localStorage[{key!r}] ??= JSON.stringify({json.dumps(fleet)})")
    sit(page, game, "blue")
    expect(ready(page)).to_be_enabled()
    return page


def shoot(page, square, press="click"):
    expect(page.locator(".prompt.mine")).to_be_visible()
    getattr(target(page, square), press)()
    expect(target(page, square)).to_contain_class("last-shot")


def squares_of(page, name):
    """Where the player's own ship lies, read from the grid's labels."""
    cells = page.locator(f'.ocean [data-square][aria-label*=", {name}"]')
    expect(cells.first).to_be_visible()
    return [cell.get_attribute("data-square") for cell in cells.all()]
