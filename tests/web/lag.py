"""A slow network. A page hears of a move by its socket and in an answer, in either order."""

from contextlib import contextmanager
from functools import cache

from tests.support.servers import wait_for

_WITHHOLD_ANSWERS = """{
  const send = fetch;
  const released = new Promise((release) => (window.releaseAnswers = release));
  window.fetch = (url, ...rest) => {
    const answer = send(url, ...rest);
    return url.endsWith("/actions") ? released.then(() => answer) : answer;
  };
}"""

_LAG = """(longest) => {
  // Kept now, since a test may stop the page's clock.
  const [send, later] = [fetch, setTimeout];
  const delay = () => new Promise((done) => later(done, Math.random() < 0.5 ? 0 : longest));

  window.fetch = async (...request) => {
    await delay();
    return send(...request).finally(delay);
  };
  window.WebSocket = class extends WebSocket {
    #hear;
    #heard = Promise.resolve();
    constructor(url) {
      super(url);
      this.addEventListener("message", (message) => {
        this.#heard = Promise.all([this.#heard, delay()]).then(() => this.#hear?.(message));
      });
    }
    set onmessage(hear) {
      this.#hear = hear;
    }
  };
}"""


def withhold_answers(page):
    """The page's actions reach the server, but only its socket tells it what came of them."""
    page.add_init_script(_WITHHOLD_ANSWERS)
    return page


def release_answers(page):
    page.evaluate("releaseAnswers()")


def block_actions(page):
    """Not by `page.route`, which can let a request through as the page is reloaded."""
    _open_devtools(page).send("Network.setBlockedURLs", {"urls": ["*/actions"]})
    return page


def unblock_actions(page):
    _open_devtools(page).send("Network.setBlockedURLs", {"urls": []})


@cache
def _open_devtools(page):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    return session


@contextmanager
def held_up(page, pattern, sent_by):
    """Causes a request, and keeps it from the server until the block ends."""
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)
    sent_by()
    # Playwright runs a route's handler only during a call to the page.
    wait_for(lambda: page.evaluate("true") and held, f"a request for {pattern}")
    yield
    held.pop().continue_()


def add_lag(context, milliseconds):
    """Holds up about half of all requests, answers and socket messages."""
    context.add_init_script(f"({_LAG})({milliseconds})")
