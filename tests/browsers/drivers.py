"""Starting real Firefox and real WebKit, neither of which may reach beyond this machine."""

import io
import os
import shutil
import subprocess
from collections.abc import Callable
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image, ImageGrab
from selenium import webdriver

GECKODRIVER = Path(__file__).parents[2] / ".geckodriver" / "bin" / "geckodriver"
SELENIUM_ALONE = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "no_proxy": "127.0.0.1,localhost"}
FIREFOX_ALONE = {
    "app.normandy.enabled": False,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # For whatever the rest have missed. The server needs no name.
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class Browser(NamedTuple):
    driver: webdriver.Remote
    photograph: Callable[[], Image.Image]
    """All of the page that is in the window."""


def find_program(*names):
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        pytest.skip(f"{names[0]} is not installed (scripts/install-browsers)")
    return str(program)


@contextmanager
def start_firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in (FIREFOX_ALONE | {"ui.prefersReducedMotion": 1}).items():
        options.set_preference(name, value)
    env = _environment(home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")  # Or it ignores the last setting.
    program = find_program("geckodriver", GECKODRIVER)
    service = webdriver.FirefoxService(program, env=env)
    with webdriver.Firefox(options, service) as driver:
        yield Browser(driver, lambda: Image.open(io.BytesIO(driver.get_screenshot_as_png())))


@contextmanager
def start_webkit(home):
    """The driver starts Debian's MiniBrowser, which needs a screen."""
    program = find_program("WebKitWebDriver")
    settings = home / ".config" / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")  # It means reduced motion.
    with _virtual_screen() as display:
        # With no graphics card, compositing costs more than all the rest.
        env = _environment(home, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1")
        service = webdriver.WebKitGTKService(program, env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield Browser(driver, lambda: _photograph_screen(driver, display))


def _photograph_screen(driver, display):
    """WebKit's own screenshots sometimes never come. The page is at the foot of its window."""
    window = driver.get_window_rect()
    width, height = driver.execute_script("return [innerWidth, innerHeight]")
    left, bottom = window["x"], window["y"] + window["height"]
    return ImageGrab.grab((left, bottom - height, left + width, bottom), xdisplay=display)


def _environment(home, **more):
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **more}


@contextmanager
def _virtual_screen():
    command = [find_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
