"""Makes the manual's screenshots from real games: `python -m scripts.screenshots [NAME]...`."""

import asyncio
import io
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import httpx
import pdfplumber
from PIL import Image, ImageOps
from playwright.sync_api import Page, expect, sync_playwright

from tests.support.boards import fire
from tests.support.remote import Remote
from tests.support.servers import PATIENCE, Server
from tests.web.support import open_seat
from weathergage.registry import find_player
from weathergage.terminal.app import Battleships
from weathergage.terminal.local import LocalGame

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
BLUES_SHOTS = ["H2", "E5", "E6", "C8", "G9", "B1", "F3", "C1", "I5"]
REDS_SHOTS = ["F7", "A3", "B3", "C3", "H4", "D9", "G1", "I6", "J8"]
HITS = {"type": "hits", "armour": "belt"}
TALLIED = [
    {"type": "launch", "by": "Exeter", "count": 3},
    {"type": "end-phase"},
    {**HITS, "by": "Bismarck", "target": "Hood", "within": True, "count": 6},
    *[{"type": "end-phase"}] * 2,
    {**HITS, "by": "Hood", "target": "Bismarck", "within": False, "count": 2},
]
LISTED = """Ship,Displacement,Speed,Armament,Belt,Owner
Marten,800,28,"3 × 4 in guns, 2 × 18 in torpedo tubes",,club
Highflyer,"9,000 tons",22 knots,10x6,3–6 in (76–152 mm),club
Cedar,tbd,30,4x4,,on loan
Alder,"6,000",31,9 x 6in (3x3),3,club
"""
PAGES_LAID_OUT = [
    ("Gun table", (660, 90), -3, 99),
    ("Measuring sticks", (1370, 20), -2, 83),
    ("Turning arcs", (1400, 350), 2, 81),
    ("Paper ships", (1340, 690), -2, 81),
    ("143,047", (30, 70), 2, 105),
]


def battleships(api: httpx.Client, page: Page) -> bytes:
    game = begun(api)
    with game.watching("red"):
        return seen_by_blue(page, game)


def pratt(api: httpx.Client, page: Page) -> bytes:
    """The shooting phase of the third turn, with the last turn's tees still standing."""
    game, cadet = Remote(api, "pratt", "computer:cadet"), find_player("pratt", "cadet")
    for _ in range(5):
        orders = cadet(game.turn_of("blue"), Random(1))
        for arrow in orders["ships"].get("Renown", ()) if orders["type"] == "shoot" else ():
            arrow["range"] = int(arrow["range"])  # As a person would write it.
        game.act("blue", orders)
    game.turn_of("blue")
    return seen_by_blue(page, game)


def night(api: httpx.Client, page: Page) -> bytes:
    """Guadalcanal is fought until Blue has both an enemy's flashes and a lost contact to show."""
    captain = find_player("pratt", "admiral")
    while True:
        game = Remote(api, "pratt", "computer:cadet", {"scenario": "guadalcanal"})
        while not (envelope := game.turn_of("blue"))["outcome"]:
            view = envelope["view"]
            enemies = [ship for ship in view["ships"] if ship["side"] == "red"]
            flashing = sum(ship.get("flashes", False) for ship in enemies)
            if view["phase"] == "shooting" and view["contacts"] and flashing > 1:
                open_seat(page, game.id, game.tokens["blue"])
                for button in ("Chart", "Zoom out"):
                    page.get_by_role("button", name=button, exact=True).click()
                page.wait_for_timeout(2000)
                return page.screenshot()
            game.act("blue", captain(envelope, Random(1)))


def tally(api: httpx.Client, page: Page) -> bytes:
    fleets = {"blue": ["Hood", "Exeter", "Ajax", "Achilles"], "red": ["Bismarck", "Prinz Eugen"]}
    ships = [{"ship": ship, "side": side} for side in fleets for ship in fleets[side]]
    game = Remote(api, "pratt-tally", None, {"ships": ships})
    for entry in TALLIED:
        game.act("referee", entry)
    open_seat(page, game.id, game.tokens["referee"])
    page.get_by_role("group", name="Shooter").get_by_label("Bismarck").check()
    page.get_by_role("group", name="Within").get_by_label("Yes").check()
    return page.screenshot()


def languages(api: httpx.Client, page: Page) -> bytes:
    """One game, as three phones show it."""
    game, tags = begun(api), ("fr", "de", "ru")
    phone = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
    row, png = Image.new("RGB", (len(tags) * 380 + 20, 680), "#6d4426"), io.BytesIO()
    for place, tag in enumerate(tags):
        with (
            page.context.browser.new_page(base_url=str(api.base_url), locale=tag, **phone) as own,
            game.watching("red"),
        ):
            row.paste(Image.open(io.BytesIO(seen_by_blue(own, game))), (place * 380 + 20, 20))
    row.save(png, "png")
    return png.getvalue()


def kit(api: httpx.Client, page: Page) -> bytes:
    """Pages of the printed kit, lying on a table."""
    ships = ["King George V", "La Argentina", "Fubuki", "Hood"]
    command = [sys.executable, "-m", "weathergage", "pratt", "print", *ships, "--kit", "-o", "-"]
    table, png = Image.new("RGB", (2400, 1400), "#6d4426"), io.BytesIO()
    with pdfplumber.open(io.BytesIO(subprocess.check_output(command))) as pdf:
        for words, corner, tilt, resolution in PAGES_LAID_OUT:
            sheet = next(sheet for sheet in pdf.pages if words in sheet.extract_text())
            paper = sheet.to_image(resolution, antialias=True).original.convert("RGBA")
            paper = ImageOps.expand(paper, 2, "#998").rotate(tilt, Image.BICUBIC, expand=True)
            table.paste(paper, corner, paper)
    table.reduce(2).save(png, "png")
    return png.getvalue()


def ship_list(api: httpx.Client, page: Page) -> bytes:
    page.goto("/kit")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a ship list").click()
    chooser.value.set_files(
        {"name": "fleet.csv", "mimeType": "text/csv", "buffer": LISTED.encode()}
    )
    page.get_by_role("table").wait_for()
    return page.screenshot(animations="disabled")


def set_up(api: httpx.Client, page: Page) -> bytes:
    page.goto("/kit?scenario=fjord")
    for fold in ("Your room", "How many have come"):
        page.locator("summary", has_text=fold).click()
    page.get_by_label("Length of the room").fill("16")
    page.get_by_label("Width of the room").fill("12' 6\"")
    page.get_by_role("button", name="Fit the room").click()
    page.get_by_text("The room", exact=True).wait_for()
    page.get_by_label("Who came").fill("Ann, Tom, Priya, Joe, Hans, Maria, Olu, Sam")
    page.get_by_role("button", name="Share out the ships").click()
    page.locator(".players-form ul").wait_for()
    page.locator("#evening").evaluate("section => section.scrollIntoView()")
    return page.screenshot()


def terminal(api: httpx.Client, page: Page) -> bytes:
    async def play() -> str:
        app = Battleships(LocalGame("commander", "classic", Random(3)), Random(4))
        async with app.run_test(size=(80, 24)) as pilot:
            for square in ["", *BLUES_SHOTS, *REDS_SHOTS]:
                await pilot.press(*square, "enter")
                await pilot.pause(0.3)
            return app.export_screenshot(title="weathergage play")

    with ThreadPoolExecutor() as thread:  # Playwright has this thread's event loop.
        drawing = thread.submit(asyncio.run, play()).result()
    page.set_content(re.sub(r"@font-face \{.*?\}", "", drawing, flags=re.S))
    page.add_style_tag(content="svg { width: 900px }")
    return page.locator("svg").screenshot(omit_background=True)


def begun(api: httpx.Client) -> Remote:
    game = Remote(api).placed()
    for blues, reds in zip(BLUES_SHOTS, REDS_SHOTS, strict=True):
        game.act("blue", fire(blues))
        game.act("red", fire(reds))
    return game


def seen_by_blue(page: Page, game: Remote) -> bytes:
    open_seat(page, game.id, game.tokens["blue"])
    page.wait_for_timeout(2000)
    return page.screenshot()


def screenshots(wanted: list[str]) -> Iterator[tuple[str, bytes]]:
    scenes = (battleships, pratt, night, tally, languages, kit, ship_list, set_up, terminal)
    by_name = {scene.__name__.replace("_", "-"): scene for scene in scenes}
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        server.client() as api,
        sync_playwright() as playwright,
    ):
        expect.set_options(timeout=1000 * PATIENCE)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in wanted or by_name:
            page = browser.new_page(base_url=server.url, viewport={"width": 1200, "height": 750})
            yield name, by_name[name](api, page)


if __name__ == "__main__":
    for name, png in screenshots(sys.argv[1:]):
        # A palette makes each a third of the size, in git and in the wheel.
        picture = Image.open(io.BytesIO(png)).convert("RGB").quantize(kmeans=2)
        picture.save(PICTURES / f"{name}.png", optimize=True)
