"""A whole game through a real nginx, set up with the lines that the manual gives."""

import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.support.assets import assets_of
from tests.support.boards import AFLOAT, WATER, fire
from tests.support.remote import Remote, hear
from tests.support.servers import PATIENCE, Server, free_port, wait_for

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def configuration(port, server):
    location = re.search(r"^    location / \{.*?\}", HOSTING.read_text("utf-8"), re.S | re.M)[0]
    return f"""
        daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
        http {{
            access_log access.log;
            {" ".join(f"{name}_temp_path .;" for name in SCRATCH)}
            server {{
                listen 127.0.0.1:{port};
                {location.replace("http://127.0.0.1:8000", server.url)}
            }}
        }}
    """


def answers(api):
    with suppress(httpx.TransportError):
        return api.get("/healthz").is_success


@pytest.fixture
def proxied(tmp_path):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not program:
        pytest.skip("nginx is not installed")
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with Server(tmp_path, "--public-url", url, "--trusted-proxy", "127.0.0.1") as server:
        (tmp_path / "nginx.conf").write_text(configuration(port, server))
        command = [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        with (
            subprocess.Popen(command) as nginx,
            httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as api,
        ):
            try:
                wait_for(lambda: answers(api), "nginx")
                yield api
            finally:
                nginx.terminate()


def test_a_whole_game_plays_through_nginx_and_leaves_no_secret_in_its_log(proxied, tmp_path):
    assert proxied.get("/api/v1/server").json()["url"] == proxied.base_url
    game = Remote(proxied).placed()
    with game.watching("red") as red:
        for ship, water in zip(AFLOAT, WATER, strict=False):
            shot = game.act("blue", fire(ship))
            if not (heard := hear(red, version=shot["version"]))["outcome"]:
                game.act("red", fire(water))
    assert heard["outcome"] == {"winner": "blue", "reason": "sunk"}

    logged = (tmp_path / "access.log").read_text()
    assert game.id in logged
    assert not any(secret in logged for secret in (*game.tokens.values(), *game.invites.values()))


def test_assets_stay_compressed_and_cacheable_through_nginx(proxied):
    answers = [proxied.get(asset).headers for asset in assets_of(proxied, "/")]
    assert {(each["content-encoding"], each["cache-control"]) for each in answers} == {
        ("gzip", "public, max-age=31536000, immutable")
    }
