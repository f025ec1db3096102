"""Does Jutland pan smoothly in a browser?

    python -m benchmarks.panning

The chart is dragged in a circle, a step each frame, with every ship and a turn's tees on the floor.
What is timed is the CPU of all Chromium's processes together: script, painting and compositing,
with no graphics card. The duel, with two ships, is there to compare with.
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from random import Random

import httpx
from playwright.sync_api import Page, sync_playwright

from tests.support.servers import Server
from weathergage.registry import find_player

FRAME_MILLISECONDS = 1000 / 60
FRAMES = 60
ROUNDS = 5
TURNS_FOUGHT = {"duel": 1, "jutland": 4}
SCREENS = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "phone": {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 3},
}

# The button is really held down. Only the moves are made up, so that there is one to each frame.
DRAG = """async (canvas, frames) => {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  for (let frame = 0; frame < frames; frame++) {
    const angle = (2 * Math.PI * frame) / frames;
    const clientX = x + width / 2 + (Math.cos(angle) * height) / 8;
    const clientY = y + height / 2 + (Math.sin(angle) * height) / 8;
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
    await new Promise(requestAnimationFrame);
  }
}"""


def under_way(api: httpx.Client, scenario: str) -> str:
    """The address of blue's seat, in a battle that cadets have fought for a few turns."""
    new = {"game": "pratt", "opponent": "hot-seat", "settings": {"scenario": scenario}}
    made = api.post("/api/v1/games", json=new).json()
    game, cadet = f"/api/v1/games/{made['id']}", find_player("pratt", "cadet")
    for _ in range(2 * TURNS_FOUGHT[scenario]):
        for token in made["tokens"].values():
            seat = {"Authorization": f"Bearer {token}"}
            action = cadet(api.get(game, headers=seat).json(), Random(1))
            api.post(f"{game}/actions", headers=seat, json=action).raise_for_status()
    return f"/games/{made['id']}#token={made['tokens']['blue']}"


def milliseconds_a_frame(page: Page) -> float:
    session = page.context.browser.new_browser_cdp_session()

    def busy() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(process["cpuTime"] for process in processes)

    chart = page.locator(".floor > canvas:visible")
    chart.hover(position={"x": 5, "y": 100})
    page.mouse.down()
    picture = chart.screenshot()
    rounds = []
    for _ in range(ROUNDS):
        started = busy()
        chart.evaluate(DRAG, FRAMES)
        rounds.append((busy() - started) * 1000 / FRAMES)
    page.mouse.up()
    if chart.screenshot() == picture:
        sys.exit("The chart did not move.")
    page.get_by_role("button", name="Frame the action").click()
    return statistics.median(rounds)


def main() -> None:
    slowest = 0.0
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        server.client() as api,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--no-proxy-server", "--disable-gpu"]
        )
        seats = {scenario: under_way(api, scenario) for scenario in TURNS_FOUGHT}
        for screen, options in SCREENS.items():
            page = browser.new_page(base_url=server.url, reduced_motion="reduce", **options)
            page.goto(seats["duel"])
            duel = milliseconds_a_frame(page)
            page.goto(seats["jutland"])
            close = milliseconds_a_frame(page)
            page.get_by_role("checkbox", name="All ships").click()
            whole = milliseconds_a_frame(page)
            print(
                f"{screen}: a frame of the duel takes {duel:.1f} ms; "
                f"of Jutland, {close:.1f} ms round one ship ({close / duel:.1f} times) "
                f"and {whole:.1f} ms with the whole fleet in hand ({whole / duel:.1f} times)."
            )
            slowest = max(slowest, close, whole)
            page.close()
    if slowest >= FRAME_MILLISECONDS:
        sys.exit(f"The aim is under {FRAME_MILLISECONDS:.1f} ms, for 60 frames a second.")


if __name__ == "__main__":
    main()
