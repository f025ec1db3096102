"""What a player sees when the network or the server goes, or there is no address bar."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.support.pseudo_language import TAG, disguise, latin_words
from tests.support.remote import Remote
from tests.support.servers import Server, wait_for
from tests.web.install.support import kept_paths, wait_for_worker
from tests.web.support import INSECURE_HOST, assert_accessible, open_seat

SERVICE_WORKER = True
ON_A_HOME_SCREEN = """{
  const match = matchMedia;
  window.matchMedia = (query) => match(query.replace("standalone", "browser"));
}"""


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_with_no_network_a_page_says_so_and_opens_when_it_returns(phone, api, lost_requests):
    game = Remote(api)
    page = phone()
    page.goto("/manual/pratt")
    wait_for_worker(page)
    # Only what the worker has kept is left.
    tools = page.context.new_cdp_session(page)
    tools.send("Network.clearBrowserCache")
    tools.detach()
    page.context.set_offline(True)
    expect(page.locator("#no-network")).to_be_in_viewport()

    invite = f"/games/{game.id}#invite={game.invites['red']}"
    answer = page.goto(invite)
    expect(heading(page, "No network")).to_be_visible()
    assert page.url.endswith(invite)
    policy = "content-security-policy"
    assert answer.headers[policy] == api.get("/").headers[policy]
    assert page.locator(".card").evaluate("(card) => getComputedStyle(card).textAlign") == "center"
    page.get_by_role("button", name="Try again").dblclick()
    expect(page.get_by_text("Last tried at")).to_be_visible()
    assert_accessible(page)

    page.context.set_offline(False)
    with page.expect_response("**/join") as joining:
        page.get_by_role("button", name="Take the seat").click()
    assert not joining.value.from_service_worker
    expect(page.locator("#seats")).to_be_visible()
    assert {path.split("/")[1] for path in kept_paths(page)} == {"offline", "static"}


def test_the_page_is_in_the_language_last_chosen(phone, translated_server, lost_requests):
    page = phone(base_url=translated_server.url)
    page.goto("/manual")
    wait_for_worker(page)
    page.get_by_role("button", name="Language").click()
    page.locator(f"button[lang={TAG}]").click()
    expect(page.locator("html")).to_have_attribute("lang", TAG)
    wait_for(lambda: {path.split("/")[2].partition("-")[2] for path in kept_paths(page)} == {TAG})
    wait_for_worker(page)
    page.context.set_offline(True)
    page.reload()
    expect(heading(page, disguise("No network"))).to_be_visible()
    assert latin_words(page.title() + page.locator("main").inner_text()) == set()


class Stranger(BaseHTTPRequestHandler):
    """Whatever has the server's port while the server is away."""

    def do_GET(self):
        self.send_response(self.server.status)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<h1>Not ours</h1>")

    def do_HEAD(self):
        self.do_GET()


def test_a_stopped_server_is_told_from_a_gateway_and_from_another_program(
    phone, tmp_path, console_errors
):
    with Server(tmp_path) as server:
        page = phone(base_url=server.url)
        page.goto("/manual")
        wait_for_worker(page)
    page.reload()
    expect(heading(page, "The server cannot be reached")).to_be_visible()

    with ThreadingHTTPServer(("127.0.0.1", server.port), Stranger) as stranger:
        stranger.status = 502
        threading.Thread(target=stranger.serve_forever, args=(0.01,), daemon=True).start()
        for stranger.status in (502, 530):
            page.reload()
            expect(heading(page, "The server is not answering")).to_be_visible()
        stranger.status = 200
        expect(heading(page, "Not ours")).to_be_visible()  # With no tap, and no news of a network.
        wait_for(lambda: page.evaluate("navigator.serviceWorker.getRegistration().then((r) => !r)"))
        stranger.shutdown()
    expected = ("net::ERR_", "status of 5", "fetching the script", "MIME type")
    console_errors[:] = [e for e in console_errors if not any(x in e for x in expected)]


def test_on_a_home_screen_a_link_can_be_pasted(phone, api, server):
    game = Remote(api)
    page = phone()
    page.add_init_script(ON_A_HOME_SCREEN)
    page.goto("/")
    page.get_by_role("button", name="Open a link").click()
    field = page.get_by_label("Paste an invite")
    field.fill(f"{server.url}.example.org/games/{game.id}")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("That is not a link to 127.0.0.1")
    assert_accessible(page)
    field.fill(f"Come and play! {server.url}/games/{game.id}#invite={game.invites['red']}")
    field.press("Enter")
    expect(page.get_by_role("button", name="Take the seat")).to_be_visible()


def test_plain_http_on_a_network_offers_no_alerts(phone, api, server):
    game = Remote(api).placed()
    page = phone(base_url=f"http://{INSECURE_HOST}:{server.port}")
    open_seat(page, game.id, game.tokens["red"])
    assert not page.evaluate("'serviceWorker' in navigator")
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("button", name="Resign")).to_be_visible()
    expect(page.get_by_role("button", name="alert")).to_have_count(0)
