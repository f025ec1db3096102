"""Real Firefox and real WebKit. Chromium has far more tests, in tests/web."""

from pathlib import Path

import pytest

from tests.browsers.drivers import SELENIUM_ALONE, start_firefox, start_webkit
from tests.browsers.visitor import Visitor
from tests.support.nginx import nginx_before
from tests.support.servers import free_port

BROWSERS = {"firefox": start_firefox, "webkit": start_webkit}
ADD_THE_WATCHER = f"""
    proxy_set_header Accept-Encoding "";
    sub_filter <head> '<head><script src="/watcher.js"></script>';
    location = /watcher.js {{
        alias "{Path(__file__).with_name("watcher.js")}";
        types {{ text/javascript js; }}
    }}
    location = /faulty.js {{
        types {{ text/javascript js; }}
        return 200 "Promise.reject('rejected'); throw 'thrown';";
    }}
"""


@pytest.fixture(scope="module")
def watched_url(server, tmp_path_factory):
    """The server's pages, each with watcher.js added."""
    port = free_port()
    with nginx_before(server, port, tmp_path_factory.mktemp("nginx"), more=ADD_THE_WATCHER):
        yield f"http://127.0.0.1:{port}"


@pytest.fixture(scope="module", params=BROWSERS)
def browser(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in SELENIUM_ALONE.items():
            patch.setenv(name, value)
        with BROWSERS[request.param](tmp_path_factory.mktemp(request.param)) as browser:
            browser.driver.set_window_size(1200, 900)
            yield browser


@pytest.fixture
def visitor(browser, watched_url):
    """Any error in a script, or breach of the Content-Security-Policy, fails the test."""
    visitor = Visitor(browser, watched_url)
    yield visitor
    visitor.run("localStorage.clear()")
    assert visitor.take_errors() == []
