"""Taking a port and running the application on it until told to stop."""

import errno
import ipaddress
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, suppress

import uvicorn
from starlette.types import ASGIApp

from weathergage.game import CommandError
from weathergage.messages import quote
from weathergage.server.garbage import Collector
from weathergage.server.limits import MOST_SOCKETS
from weathergage.server.routes.live import LARGEST_MESSAGE

BACKLOG = 2048
SECONDS_TO_FINISH = 5
TICKS_A_SECOND = 10  # Uvicorn's own pace.
SECONDS_KEPT_ALIVE = 75  # Longer than a proxy's, which would else reuse a line as we close it.
LOOPS = {"win32": "weathergage.server.windows_loop:EventLoop"}


def take_port(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use, perhaps by another Weathergage. "
                "Use that one or stop it. If it is some other program, choose another port "
                "with --port."
            ) from None
        # What `bind` raised has the system's own words, with nothing added.
        first = error.__context__ if isinstance(error.__context__, OSError) else error
        cause = "no such host" if isinstance(first, socket.gaierror) else str(first.strerror)
    except TypeError:  # What `bind` makes of a name that cannot be a host's.
        cause = "no such host"
    raise CommandError(f"Cannot listen on {quote(host)}, port {port}: {cause.lower()}.")


def check_proxies(proxies: Sequence[str]) -> None:
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            raise CommandError(
                f"--trusted-proxy should be an IP address or network, not {quote(proxy)}."
            ) from None


def run(
    app: ASGIApp,
    listeners: list[socket.socket],
    trusted_proxies: Sequence[str],
    while_listening: AbstractAsyncContextManager[None],
) -> None:
    _allow_many_sockets()
    config = uvicorn.Config(
        app,
        loop=LOOPS.get(sys.platform, "auto"),
        backlog=BACKLOG,
        log_config=None,
        log_level="warning",
        access_log=False,  # A game's address is enough to watch it.
        server_header=False,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=list(trusted_proxies),
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # Compression doubles the memory that a socket takes.
        timeout_keep_alive=SECONDS_KEPT_ALIVE,
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
    )
    # Once it has stopped cleanly, uvicorn raises the signal again. Being asked is no failure.
    for asked_to_stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(asked_to_stop, lambda *_: sys.exit(0))
    _Server(config, while_listening).run(listeners)


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, while_listening: AbstractAsyncContextManager[None]
    ) -> None:
        super().__init__(config)
        self._collector = Collector()
        self._while_listening = while_listening

    async def main_loop(self) -> None:
        async with self._while_listening:
            await super().main_loop()

    async def on_tick(self, counter: int) -> bool:
        self._collector.collect_young()
        if counter % (5 * TICKS_A_SECOND) == 0:
            self._collector.collect_old_if_due(self.server_state.connections)
        return await super().on_tick(counter)


def _allow_many_sockets() -> None:
    """The usual allowance of open files, 1,024 or fewer, is far below our own limit."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MOST_SOCKETS if most == resource.RLIM_INFINITY else min(2 * MOST_SOCKETS, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
