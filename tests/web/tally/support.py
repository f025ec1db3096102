"""What a referee does on the tally's page."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.pratt.tally.support import SHIPS
from tests.support.remote import Remote
from tests.web.support import open_seat

_OUTAGES = """{
  const [send, sockets] = [fetch, []];
  const isCut = () => sessionStorage.cut === "true";
  window.fetch = (url, ...rest) =>
    isCut() && url.endsWith("/actions") ? Promise.reject(new TypeError()) : send(url, ...rest);
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this);
      this.addEventListener("open", (event) => {
        if (!isCut()) return;
        event.stopImmediatePropagation();
        this.close();
      });
    }
  };
  window.setCut = (cut) => {
    sessionStorage.cut = cut;
    if (cut) sockets.forEach((socket) => socket.readyState === WebSocket.OPEN && socket.close());
    else dispatchEvent(new Event("online"));
  };
}"""

# Buttons sit out about a second after each change, against double taps.
_HURRY = """{
  const later = setTimeout;
  window.setTimeout = (work, delay) => later(work, delay > 500 && delay <= 1500 ? 20 : delay);
}"""


def new_tally(api, **settings):
    return Remote(api, "pratt-tally", None, settings or {"ships": SHIPS})


def sit_down(page, game, seat="referee", *, hurried=True):
    page.add_init_script(_OUTAGES + (_HURRY if hurried else ""))
    open_seat(page, game.id, game.tokens[seat])
    expect(page.locator(".tally")).to_be_visible()
    return page


@contextmanager
def outage(page):
    """It hears nothing and no action of its arrives, though it can still be loaded again."""
    page.evaluate("setCut(true)")
    expect(page.get_by_text("Offline: may be behind")).to_be_visible()
    yield
    page.evaluate("setCut(false)")
    expect(page.get_by_text("Offline: may be behind")).to_be_hidden()


def tap(page, group, name):
    page.get_by_role("group", name=group, exact=True).get_by_label(name, exact=True).check()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def end(page, phase):
    press(page, f"End {phase}")
    expect(page.get_by_role("button", name=f"End {phase}")).to_be_hidden()


def end_the_battle(page):
    press(page, "End the battle")
    press(page, "End it")


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def await_answers(page):
    """Until then the log's rows may move again, and its buttons would sit out a press."""
    expect(region(page, "Log").locator("[data-status=waiting]")).to_have_count(0)


def enter_hits(page, hits):
    tap(page, "Shooter", "Raider")
    tap(page, "Target", "Anson")
    tap(page, "Within 65 inches?", "Yes")
    press(page, hits)


def enter_launch(page, torpedoes):
    tap(page, "Launched by", "Scout")
    press(page, torpedoes)
