"""Running one of Cloudflare's quick tunnels, and reading its log for what became of it."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from typing import NoReturn, Self

from weathergage.game import Refusal
from weathergage.messages import t, tn
from weathergage.server.sharing import supervisor
from weathergage.shapes import is_printable

HOW_TO_GET = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}
PACKAGES = "https://pkg.cloudflare.com"
SECONDS_TO_CONNECT = 60  # Where UDP is blocked it tries several times before it turns to TCP.
SECONDS_TO_FAIL = 8  # A failed attempt to connect is logged after five.
LONGEST_CAUSE = 300

# It names api.trycloudflare.com when it cannot get an address from there.
ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?!\.?[\w-])")
CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
# A sound tunnel complains too: of a certificate that it does not need, and of small buffers.
ABOUT_CONNECTING = re.compile(r"connIndex|\b(dial|edge)\b", re.I)
LOG_LINE = re.compile(r"(?:\S+ (?P<level>DBG|INF|WRN|ERR|FTL) )?(?P<words>.*)")
NETWORK_SETTINGS = ("TUNNEL_EDGE", "TUNNEL_TRANSPORT_PROTOCOL")


def find_program(name: str) -> str:
    if program := shutil.which(name):
        return program
    raise Refusal(
        "cloudflared-missing",
        t(
            "Sharing needs Cloudflare’s free program cloudflared, which was not found. "
            "To get it: {how}",
            how=HOW_TO_GET.get(sys.platform, PACKAGES),
        ),
    )


class Tunnel:
    """It runs for the length of an `async with`. Whatever goes wrong with it is a `Refusal`."""

    def __init__(self, program: str, origin: str) -> None:
        # The rules in a user's own configuration file would take the place of `--url`.
        self._command = [program, "tunnel", "--config", os.devnull, "--no-autoupdate"]
        self._command += ["--url", origin]
        self._address: str | None = None
        self._is_connected = False
        self._has_failed_to_connect = False
        self._has_ended = False
        self._complaint = ""
        self._heard = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._supervisor = subprocess.Popen(
            [sys.executable, "-I", supervisor.__file__, *self._command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=_make_environment(),
            # Ctrl-C is the server's to handle.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._read_log, args=(loop,), daemon=True).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        assert self._supervisor.stdin
        self._supervisor.stdin.close()
        await asyncio.to_thread(self._supervisor.wait)

    async def wait_for_address(self) -> str:
        """It is printed before any connection is made, and leads nowhere until one is."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_CONNECT):
                while not self._address:
                    await self._listen()
                await self._wait_for_connection()
                return self._address
        raise self._explain(
            Refusal(
                "tunnel-too-slow",
                tn(
                    "cloudflared made no tunnel in {count} second.",
                    "cloudflared made no tunnel in {count} seconds.",
                    SECONDS_TO_CONNECT,
                ),
            )
        )

    async def wait_for_end(self) -> NoReturn:
        while True:
            await self._listen()

    async def _wait_for_connection(self) -> None:
        """The words for success have changed between releases, so no failure is as good."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_FAIL):
                while not self._is_connected:
                    await self._listen()
        while self._has_failed_to_connect and not self._is_connected:
            await self._listen()

    async def _listen(self) -> None:
        if not self._has_ended:
            self._heard.clear()
            await self._heard.wait()
        if self._has_ended:
            raise self._explain(Refusal("tunnel-ended", t("cloudflared has stopped.")))

    def _explain(self, trouble: Refusal) -> Refusal:
        if not self._complaint:
            return trouble
        cause = "".join(filter(is_printable, self._complaint[:LONGEST_CAUSE]))
        return trouble.within(t("{trouble} It said: {cause}", trouble=trouble.message, cause=cause))

    def _read_log(self, loop: asyncio.AbstractEventLoop) -> None:
        """To its very end: once the pipe was full, the tunnel would stand still."""
        assert self._supervisor.stdout
        with self._supervisor.stdout as log, suppress(RuntimeError):  # The loop may have closed.
            for line in log:
                loop.call_soon_threadsafe(self._hear, line.decode(errors="replace").strip())
            loop.call_soon_threadsafe(self._hear, None)

    def _hear(self, line: str | None) -> None:
        self._heard.set()
        if line is None:
            self._has_ended = True
        elif not self._address and (address := ADDRESS.search(line)):
            self._address, self._complaint = address[0], ""
        elif CONNECTED.search(line):
            self._is_connected, self._complaint = True, ""
        elif complaint := _read_complaint(line):
            self._complaint = complaint
            self._has_failed_to_connect |= bool(ABOUT_CONNECTING.search(complaint))


def _read_complaint(line: str) -> str | None:
    """Its last words have no level. That its configuration is empty is our doing."""
    logged = LOG_LINE.match(line)
    if not logged or logged["level"] in ("DBG", "INF", "WRN") or line.endswith("was empty"):
        return None
    return logged["words"]


def _make_environment() -> dict[str, str]:
    """Settings meant for the user's other tunnels could start one of them, or silence the log."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("TUNNEL_") or name.startswith(NETWORK_SETTINGS)
    }
    return {"TUNNEL_TRANSPORT_PROTOCOL": "auto", "TUNNEL_GRACE_PERIOD": "0s", **inherited}
