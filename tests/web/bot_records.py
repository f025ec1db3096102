"""Tournaments' records, and opening them on the replay page."""

import json
import shlex
from concurrent.futures import ThreadPoolExecutor

from tests.arena.support import plan_for, play
from tests.web.pratt.bridge import ship

NIGHT = {
    "title": "Ночь",
    "visibility": 30,
    "last_turn": 2,
    "ships": [
        ship("Renown", "blue", 80, 20),
        ship("Ajax", "blue", 70, 20, captain="Anson"),
        ship("Repulse", "red", 100, 20),
        ship("Exeter", "red", 220, 100),
    ],
}


def record_of(*bots, game="battleships", **settings):
    plan = plan_for(*bots, game=game, settings=settings, games=1)
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop.
        (played,) = pool.submit(play, plan).result()
    return played.record


def answering(*lines):
    """A bot that gives these answers whatever it is sent, and logs how many it has given."""
    script = 'for answer; do read -r _; echo "№ $((n += 1))" >&2; echo "$answer"; done; read -r _'
    return shlex.join(["sh", "-c", script, "bot", *lines])


def open_record(page, record):
    """By the page's own button, in whatever language."""
    with page.expect_file_chooser() as chooser:
        page.locator(".message button, .transport button").last.click()
    content = json.dumps(record).encode()
    chooser.value.set_files({"name": "game-0001.json", "mimeType": "text/json", "buffer": content})
