"""What the tests of every page do in a browser."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

BROWSERS = ("chromium", "chromium-browser", "google-chrome")

INSECURE_HOST = "laptop.test"
"""Chromium is told that this is 127.0.0.1, but trusts it no more than an address on a LAN."""

SECRETS = ".placing, .battle"
"""Whatever shows one seat's view of a game."""


SMALL_FIELDS = """() => !matchMedia("(any-pointer: coarse)").matches ? [] :
  [...document.querySelectorAll("input, select, textarea")]
    .filter((field) => !["checkbox", "radio", "range"].includes(field.type))
    .filter((field) => field.offsetWidth && parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => field.outerHTML)"""


def launch_options(full, *flags):
    """The shell is cheaper, as it draws no toolbar for each device. Some things need it `full`."""
    names = BROWSERS if full else ("chromium-headless-shell", *BROWSERS)
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("Chromium is not installed")
    network = [f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1", "--no-proxy-server"]
    return {"executable_path": program, "args": [*network, *flags]}


def assert_accessible(page, contrast=True):
    """Fail on any serious or critical finding by axe-core, or a field that iOS zooms in on."""
    assert page.evaluate(SMALL_FIELDS) == []
    if not AXE.exists():
        pytest.skip("axe-core is not installed (npm ci)")
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # Preloading fetches style sheets from script, by paths that it gets wrong for an @import.
    options = {
        "preload": False,
        "resultTypes": ["violations"],
        "rules": {"color-contrast": {"enabled": contrast}},
    }
    found = page.evaluate("(options) => axe.run(options)", options)["violations"]
    grave = [
        f"{finding['id']}: {node['html']}: {node['failureSummary']}"
        for finding in found
        if finding["impact"] in ("serious", "critical")
        for node in finding["nodes"]
    ]
    assert not grave, "\n".join(grave)


def open_seat(page, game_id, *tokens):
    """Open a game by its private link. With no token, watch it."""
    page.goto(f"/games/{game_id}#" + "&".join(f"token={token}" for token in tokens))
    expect(page.locator("#seats")).to_be_visible()


def accept_invite(page, game_id, code, name=""):
    page.goto(f"/games/{game_id}#invite={code}")
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Take the seat").click()
    expect(page.locator("#seats")).to_be_visible()


def take_over(page, name):
    """Say who you are, at the hand-over screen."""
    page.get_by_role("button", name=f"I am {name}").click()
    expect(page.locator(SECRETS)).to_be_visible()


def choose(page, item):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name=item).click()
