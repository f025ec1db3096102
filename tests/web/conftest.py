"""Real Chromium, at the size of a desktop and of a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.servers import PATIENCE
from tests.web.lag import add_lag
from tests.web.support import launch_options

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Each page has a new process, which is gone before the optimising compilers' work would pay.
NO_OPTIMISING = "--js-flags=--no-maglev --no-turbofan"
# Nobody is listening, and waking a hundred times a second takes a twentieth of a core for a page.
UNHURRIED_SOUND = """globalThis.AudioContext &&= class extends AudioContext {
  constructor(options) {
    super({ ...options, latencyHint: 0.2 });
  }
};"""


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """These go last, since Playwright's event loop would break a test that starts its own.

    The longest files go first among them, so that the workers end together.
    """

    def place(item):
        is_here = item.path.is_relative_to(Path(__file__).parent)
        return is_here, -item.path.stat().st_size if is_here else 0

    items.sort(key=place)


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def shared_chromium(playwright):
    with playwright.chromium.launch(**launch_options(False, NO_OPTIMISING)) as browser:
        yield browser


@pytest.fixture(scope="module")
def chromium(playwright, request):
    """Playwright turns off the back/forward cache, unless a module sets `BACK_FORWARD_CACHE`."""
    if not getattr(request.module, "BACK_FORWARD_CACHE", False):
        yield request.getfixturevalue("shared_chromium")
        return
    with playwright.chromium.launch(
        **launch_options(True, NO_OPTIMISING), ignore_default_args=["--disable-back-forward-cache"]
    ) as browser:
        yield browser


@pytest.fixture
def console_errors():
    """What the test's pages have complained of. Any that are left at its end fail it."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def lost_requests(console_errors):
    """For a test that breaks the network, which Chromium complains of."""
    yield
    console_errors[:] = [error for error in console_errors if "net::ERR_" not in error]


@pytest.fixture
def open_page(chromium, server, console_errors, pytestconfig, request):
    """Opens a page in a context of its own: another person, on another device.

    It installs the service worker only if the module sets `SERVICE_WORKER`. That would happen a
    second into a test, or not at all, and what a worker fetches is hidden from `page.route`.
    """
    contexts = []
    workers = "allow" if getattr(request.module, "SERVICE_WORKER", False) else "block"

    def note(message):
        # Chromium logs every refusal by the API, though the page deals with it. It also logs
        # whatever the Content-Security-Policy blocks.
        refusal = "status of 4" in message.text and "/api/" in message.location["url"]
        if message.type == "error" and not refusal:
            console_errors.append(f"{message.text} ({message.location['url']})")

    def open_page(**options):
        defaults = {"base_url": server.url, "reduced_motion": "reduce", "service_workers": workers}
        context = chromium.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script(UNHURRIED_SOUND)
        if lag := pytestconfig.getoption("lag"):
            add_lag(context, lag)
        context.on("console", note)
        context.on("weberror", lambda thrown: console_errors.append(thrown.error.stack))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def desktop(open_page):
    return lambda **options: open_page(**DESKTOP | options)


@pytest.fixture
def phone(open_page):
    return lambda **options: open_page(**PHONE | options)
