"""How long does a phone on a slow link take from the address to a game that it can play?

    python -m benchmarks.opening [--against COMMIT] [--rounds N] [--language TAG]

Chromium adds 150 ms to each request and allows 1.6 Mbit/s. A script in the page presses each button
the moment that it appears. Requests and bytes are counted on the wire, until the fonts are in.
"""

import argparse
import json
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

from playwright.sync_api import Browser, Page, sync_playwright

from tests.support.history import FIRST_RELEASE, check_out
from tests.support.meter import Meter
from tests.support.remote import Remote
from tests.support.servers import Server
from weathergage.languages import choose_language
from weathergage.messages import Language, Message

SLOW_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
MOST_KILOBYTES = 400

# Buttons are given as a selector and a pattern for their words.
VISITOR = """({ press, goal }) => {
  const find = ([selector, words]) =>
    [...document.querySelectorAll(`${selector}:enabled`)].find(
      (button) => button.textContent.match(words) && button.checkVisibility(),
    );
  const frame = () => new Promise(requestAnimationFrame);
  window.visited = (async () => {
    for (let pressed = false; !find(goal); await frame()) {
      if (pressed || !find(press)) continue;
      find(press).click();
      pressed = true;
    }
    await frame();
    const playable = Date.now();
    await document.fonts.ready;
    return [playable, Date.now()];
  })();
}"""


class Journey(NamedTuple):
    name: str
    press: tuple[str, str]
    goal: tuple[str, str]
    most_seconds: tuple[float, float | None]  # On a first visit, and on a second.
    invited: bool = False
    language: str = "en"

    def translate(self, language: Language) -> Self:
        def reword(selector: str, words: str) -> tuple[str, str]:
            return selector, re.sub(r"\w[\w ]+", lambda said: language.say(Message(said[0])), words)

        press, goal = reword(*self.press), reword(*self.goal)
        return self._replace(press=press, goal=goal, language=language.tag)


READY = ("button", "Ready")
JOURNEYS = [
    Journey("Battleships", ("#battleships button", "Play the computer"), READY, (4, 1.5)),
    Journey("An invite", ("button", "Take the seat"), READY, (4, 1.5), invited=True),
    Journey(
        "A Pratt duel",
        ("#pratt button", "Play the computer"),
        ("button", "Take command|^Move$"),
        (6, None),
    ),
]


class Visit(NamedTuple):
    playable: float
    with_fonts: float
    requests: float
    kilobytes: float

    def __str__(self) -> str:
        return (
            f"playable in {self.playable:5.2f} s, with fonts in {self.with_fonts:5.2f} s, "
            f"{self.requests:3.0f} requests, {self.kilobytes:5.0f} kB"
        )


def visit(page: Page, journey: Journey, server: Server, meter: Meter) -> Visit:
    address = "/"
    if journey.invited:
        with server.client() as api:
            game = Remote(api)
        address = f"/games/{game.id}#invite={game.invites['red']}"
    page.goto("about:blank")
    meter.reset()
    started = time.time()
    page.goto(meter.url + address, wait_until="commit")
    page.wait_for_url("**/games/*", wait_until="commit")
    moments = page.wait_for_function("visited").json_value()
    playable, with_fonts = (moment / 1000 - started for moment in moments)
    return Visit(playable, with_fonts, len(meter.paths), meter.kilobytes)


@contextmanager
def new_phone(browser: Browser, journey: Journey) -> Iterator[Page]:
    """With nothing in its cache."""
    with browser.new_context(**PHONE, locale=journey.language) as context:
        context.set_default_timeout(60_000)
        context.add_init_script(f"({VISITOR})({json.dumps(journey._asdict())})")
        page = context.new_page()
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_LINK)
        yield page


def measure(browser: Browser, journey: Journey, rounds: int, **popen: object) -> list[Visit]:
    """The first and the second visit, by the median. Each round has a server just started."""
    visits = []
    for _ in range(rounds):
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(Path(folder), **popen) as server,
            Meter(server) as meter,
            new_phone(browser, journey) as page,
        ):
            visits.append([visit(page, journey, server, meter) for _ in range(2)])
    return [
        Visit(*map(statistics.median, zip(*alike, strict=True)))
        for alike in zip(*visits, strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--against", metavar="COMMIT", nargs="?", const=FIRST_RELEASE)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--language", metavar="TAG", type=choose_language, default="en")
    options = parser.parse_args()
    missed = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        earlier = options.against and check_out(options.against, Path(folder))
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--no-proxy-server", "--disable-gpu"]
        )
        for journey in JOURNEYS:
            now = measure(browser, journey.translate(options.language), options.rounds)
            then = earlier and measure(browser, journey, options.rounds, env=earlier)
            for index, which in enumerate(("first visit", "second visit")):
                name, most_seconds = f"{journey.name}, {which}", journey.most_seconds[index]
                print(f"{name:<27}{now[index]}", flush=True)
                if then:
                    ratio = then[index].playable / now[index].playable
                    print(
                        f"{'  at ' + options.against:<27}{then[index]}, {ratio:.1f} times as long"
                    )
                if most_seconds and now[index].playable > most_seconds:
                    missed.append(f"{name}: the aim is {most_seconds} s.")
                if now[index].kilobytes > MOST_KILOBYTES:
                    missed.append(f"{name}: the aim is {MOST_KILOBYTES} kB.")
    if missed:
        sys.exit("\n".join(missed))


if __name__ == "__main__":
    main()
