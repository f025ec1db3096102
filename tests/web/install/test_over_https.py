"""The home screen and turn alerts: in the whole of Chromium, behind nginx, over HTTPS."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import WATER, fire, place
from tests.support.nginx import fingerprint, nginx_before
from tests.support.remote import Remote
from tests.support.servers import PATIENCE, free_port, wait_for
from tests.web.install.support import wait_for_worker
from tests.web.support import INSECURE_HOST, assert_accessible, choose, launch_options, open_seat

# Playwright keeps every page visible. This hides one, and stops its frames as a browser would.
# It also notes each alert and badge on its way to the browser.
BACKGROUND = """
  let hidden = false;
  Object.defineProperty(document, "hidden", { get: () => hidden });
  window.setHidden = (value) => {
    hidden = value;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
  const onFrame = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => onFrame((time) =>
    hidden ? requestAnimationFrame(draw) : draw(time));

  window.alerts = [];
  const { showNotification } = ServiceWorkerRegistration.prototype;
  ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
    await showNotification.call(this, title, options);
    alerts.push(title);
  };
  navigator.setAppBadge = async (count) => void (window.badge = count);
"""
SHOWING = """navigator.locks.request("notifications", async () => {
  const all = await (await navigator.serviceWorker.ready).getNotifications();
  return all.map(({ title, body, data }) => [title, body, data]);
})"""
# Only a person's tap lets a worker bring up a window, so this notes which it would.
TAP_EACH = """async () => {
  const [work, windows] = [[], []];
  ExtendableEvent.prototype.waitUntil = (promise) => work.push(promise);
  WindowClient.prototype.focus = function () {
    windows.push(`focus ${new URL(this.url).pathname}`);
  };
  clients.openWindow = (path) => windows.push(`open ${path}`);
  await registration.showNotification("Of a closed tab", { data: "/games/closed" });
  for (const notification of await registration.getNotifications()) {
    dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  }
  await Promise.all(work);
  return windows.sort();
}"""


@pytest.fixture(scope="module")
def profile(playwright, server, tmp_path_factory):
    """Not a private window, which may install nothing."""
    folder, port = tmp_path_factory.mktemp("https"), free_port()
    with nginx_before(server, port, folder, https=True):
        context = playwright.chromium.launch_persistent_context(
            folder / "profile",
            **launch_options(True, f"--ignore-certificate-errors-spki-list={fingerprint(folder)}"),
            base_url=f"https://{INSECURE_HOST}:{port}",
            viewport={"width": 360, "height": 640},
        )
        context.set_default_timeout(1000 * PATIENCE)
        context.add_init_script(BACKGROUND)
        yield context
        context.close()


@pytest.fixture
def new_tab(profile, console_errors):
    tabs = []

    def new_tab():
        tabs.append(tab := profile.new_page())
        tab.on("pageerror", lambda error: console_errors.append(error.stack))
        return tab

    yield new_tab
    for tab in tabs:
        tab.close()
    profile.clear_permissions()


def seated(new_tab, game, *seats):
    tab = new_tab()
    open_seat(tab, game.id, *(game.tokens[seat] for seat in seats))
    wait_for_worker(tab)
    return tab


def alerts_of(*tabs):
    return [title for tab in tabs for title in tab.evaluate("alerts")]


def hide(*tabs):
    for tab in tabs:
        tab.evaluate("setHidden(true)")
    wait_for(lambda: not tabs[0].evaluate("navigator.locks.query()")["held"])


def test_chromium_would_install_it(new_tab, profile):
    tab = new_tab()
    tab.goto("/manual")
    tools = profile.new_cdp_session(tab)
    assert tools.send("Page.getAppManifest")["errors"] == []
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_alerts_are_offered_once_and_tell_of_each_turn_once(new_tab, profile, api):
    game = Remote(api, name="Ann")
    game.act("blue", place())
    first = seated(new_tab, game, "blue")
    expect(first.get_by_role("button", name="Alert me", exact=True)).to_be_visible()
    assert_accessible(first)
    second = seated(new_tab, game, "blue")
    expect(second.get_by_role("button", name="Alert me", exact=True)).to_have_count(0)
    profile.grant_permissions(["notifications"])
    first.get_by_role("button", name="Alert me", exact=True).click()
    expect(first.get_by_text("Alerts are on")).to_be_visible()

    def wait_for_alert(title):
        notification = [title, "Battleships against Bob", f"/games/{game.id}"]
        wait_for(lambda: first.evaluate(SHOWING) == [notification])

    hide(first, second)
    game.join(name="Bob")
    wait_for_alert("Bob joined.")
    game.act("red", place())
    wait_for_alert("Your turn.")
    wait_for(lambda: 1 in (first.evaluate("window.badge"), second.evaluate("window.badge")))

    # Coming back to either tab clears it, and while that one is seen the other says nothing.
    second.evaluate("setHidden(false)")
    wait_for(lambda: second.evaluate("window.badge") == 0 and not first.evaluate(SHOWING))
    game.act("blue", fire(WATER[0]))
    game.act("red", fire(WATER[0]))
    for tab in (first, second):
        expect(tab.locator("#announcements").get_by_text("Your turn.")).to_have_count(2)

    # A turn that is played on another device is taken back here.
    hide(second)
    game.act("blue", fire(WATER[1]))
    game.act("red", fire(WATER[1]))
    wait_for_alert("Your turn.")
    game.act("blue", fire(WATER[2]))
    wait_for(lambda: not first.evaluate(SHOWING))

    game.act("red", {"type": "resign"})
    wait_for_alert("Victory")
    wait_for(lambda: "Victory" in alerts_of(first, second))
    assert sorted(alerts_of(first, second)) == ["Bob joined.", "Victory", *["Your turn."] * 2]

    new_tab().goto("/manual")  # It wakes the worker, and is not the window that is wanted.
    windows = profile.service_workers[-1].evaluate(TAP_EACH)
    assert windows == [f"focus /games/{game.id}", "open /games/closed"]


def test_no_alert_for_a_spectator_a_shared_screen_or_one_who_stopped_them(new_tab, profile, api):
    profile.grant_permissions(["notifications"])
    game = Remote(api).placed()
    watching, shared = seated(new_tab, game), seated(new_tab, game, "blue", "red")
    playing = seated(new_tab, game, "blue")
    hide(watching, shared, playing)
    game.act("blue", fire(WATER[0]))
    game.act("red", fire(WATER[0]))
    wait_for(lambda: alerts_of(playing) == ["Your turn."])

    choose(playing, "Stop alerts")
    game.act("blue", fire(WATER[1]))
    game.act("red", fire(WATER[1]))
    expect(playing.locator("#announcements").get_by_text("Your turn.")).to_have_count(2)
    choose(playing, "Alert me to my turn")
    expect(playing.get_by_text("Alerts are on")).to_be_visible()
    game.act("red", {"type": "resign"})
    wait_for(lambda: "Victory" in alerts_of(playing))
    assert alerts_of(watching, shared, playing) == ["Your turn.", "Victory"]
