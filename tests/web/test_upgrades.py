"""Pages that are open while their server is stopped, upgraded and started again."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.history import FIRST_RELEASE, check_out
from tests.support.remote import Remote
from tests.support.servers import Server, wait_for
from tests.web.battleships.support import ready
from tests.web.install.support import kept_paths, wait_for_worker
from tests.web.support import open_seat

BACK_FORWARD_CACHE = True
SERVICE_WORKER = True
SOURCE = Path(__file__).parents[2] / "src"
# While the server is away, and when an old page asks for an old sheet or picture.
EXPECTED_ERRORS = (
    "WebSocket connection",
    "ERR_CONNECTION",
    "404",
    "page.css",
    "did not load",
    "fetching the script",
)


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The environment in which Python runs a copy of this release, with one script changed."""
    source = tmp_path_factory.mktemp("next") / "src"
    shutil.copytree(SOURCE, source)
    with (source / "weathergage/web/common/render.js").open("a") as script:
        script.write("// Changed.\n")
    return os.environ | {"PYTHONPATH": str(source)}


@pytest.fixture
def server(request, tmp_path):
    """Of this release, or of the commit that the test gives."""
    commit = getattr(request, "param", None)
    with Server(tmp_path, env=commit and check_out(commit, tmp_path / "old")) as running:
        yield running


@pytest.fixture
def game(server):
    with server.client() as api:
        yield Remote(api)


@pytest.fixture
def upgrade(server, next_release, console_errors):
    """Returns a selector for the new release's script, which only a reload brings into a page."""

    def upgrade():
        server.popen["env"] = next_release
        server.restart()
        with server.client() as api:
            return f'script[src^="/static/{api.get("/static/version").text}/"]'

    yield upgrade
    console_errors[:] = [e for e in console_errors if not any(x in e for x in EXPECTED_ERRORS)]


def test_an_open_game_reloads_itself_and_keeps_its_draft(desktop, game, upgrade):
    page = desktop()
    open_seat(page, game.id, game.tokens["blue"])
    expect(ready(page)).to_be_enabled()
    ships = page.locator("button[data-ship]")
    fleet = [ship.get_attribute("aria-label") for ship in ships.all()]

    expect(page.locator(upgrade())).to_be_attached()
    expect(ready(page)).to_be_enabled()
    assert [ship.get_attribute("aria-label") for ship in ships.all()] == fleet
    ready(page).click()
    assert game.when("blue", lambda envelope: envelope["view"]["placed"] == ["blue"])


def test_the_worker_serves_no_old_page_and_keeps_one_releases_files(desktop, upgrade):
    page = desktop()
    page.goto("/manual")
    wait_for_worker(page)
    new_script = upgrade()
    page.reload()
    assert page.locator(new_script).count() == 1
    version = page.locator(new_script).get_attribute("src").split("/")[2]
    wait_for(lambda: {path.split("/")[2] for path in kept_paths(page)} == {version})


def test_a_restart_alone_reloads_nothing(desktop, game, server, upgrade):
    page = desktop()
    with page.expect_response("**/static/version"):
        open_seat(page, game.id, game.tokens["blue"])
    page.evaluate("window.untouched = true")
    with page.expect_response("**/static/version"):
        server.restart()
    with page.expect_response("**/actions"):
        ready(page).click()
    assert page.evaluate("window.untouched")


def test_a_page_that_asks_for_another_script_reloads_instead(desktop, game, upgrade):
    game.placed().act("red", {"type": "resign"})
    record = json.dumps(game.get(None, "/record").json()).encode()
    page = desktop()
    page.goto("/replay")
    new_script = upgrade()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a record").click()
    chooser.value.set_files(file)
    expect(page.locator(new_script)).to_be_attached()


@pytest.mark.parametrize("kept_alive", [True, False])
def test_a_page_that_comes_back_from_a_cache_reloads(desktop, upgrade, kept_alive):
    # Chromium lets go of a page when a worker takes over, which would be at any moment here.
    page = desktop(service_workers="block" if kept_alive else "allow")
    page.add_init_script("onpageshow = (event) => (sessionStorage.shown += ` ${event.persisted}`)")
    # A request that outlasts the server's last seconds would be answered with a 500.
    with page.expect_request_finished(lambda request: request.url.endswith("/pratt/ships")):
        page.goto("/ships")
    page.evaluate("window.channel = new BroadcastChannel('wake'); channel.onmessage = () => {}; 0")
    page.goto("/healthz")
    if not kept_alive:  # Chromium lets go of a page that is sent a message, and keeps its files.
        page.evaluate("new BroadcastChannel('wake').postMessage('')")
    new_script = upgrade()
    with page.expect_event("load"):
        page.evaluate("history.back()")
    expect(page.locator(new_script)).to_be_attached()
    assert ("true" in page.evaluate("sessionStorage.shown")) == kept_alive


@pytest.mark.parametrize("server", [FIRST_RELEASE], indirect=True)
def test_an_invite_opened_in_the_first_release_is_taken_in_this_one(desktop, game, upgrade):
    page = desktop()
    page.goto(f"/games/{game.id}#invite={game.invites['red']}")
    take = page.get_by_role("button", name="Take the seat")
    expect(take).to_be_visible()
    new_script = upgrade()
    take.click()
    expect(page.locator(new_script)).to_be_attached()
    ready(page).click()
    assert game.when("blue", lambda envelope: envelope["view"]["placed"] == ["red"])


@pytest.mark.parametrize("server", [FIRST_RELEASE], indirect=True)
def test_a_game_open_in_the_first_release_plays_on(desktop, game, upgrade):
    page = desktop()
    open_seat(page, game.id, game.tokens["blue"])
    page.keyboard.press("Escape")
    expect(ready(page)).to_be_enabled()
    upgrade()
    ready(page).click()
    assert game.when("blue", lambda envelope: envelope["view"]["placed"] == ["blue"])
