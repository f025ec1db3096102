"""`weathergage serve`."""

import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from weathergage.cli.database import DatabaseUrl
from weathergage.game import CommandError

if TYPE_CHECKING:
    from fastapi import FastAPI

    from weathergage.server.public_url import PublicAddress
    from weathergage.server.sharing.switch import Sharing
    from weathergage.tables.service import TableService

WHO_CAN_JOIN = {
    "computer": "Only this computer can reach it. Add --lan to let this network join, "
    "or --share for a friend anywhere.",
    "network": "Anyone on this network can join at {url}",
    "anyone": "Invites will point to {url}",
}
STARTING_TO_SHARE = "Asking cloudflared for a public address. This takes a few seconds."
SHARED = (
    "Shared at {url}\n"
    "Anyone on the internet who has that address can now open this server and make games on it, "
    "and Cloudflare can read the traffic. Invites will point there."
)
OTHER_ADDRESSES = "This computer is also at {others}. If invites do not open, give one as --host."


def _option(flag: str, help: str, **more: Any) -> Any:
    variable = "WEATHERGAGE_" + flag.removeprefix("--").replace("-", "_").upper()
    return typer.Option(flag, envvar=variable, help=help, **more)


def serve(
    host: Annotated[
        str | None, _option("--host", "Address to listen on; 127.0.0.1 by default.")
    ] = None,
    port: Annotated[int, _option("--port", "Port to listen on.", min=0, max=65535)] = 8000,
    database: DatabaseUrl = None,
    lan: Annotated[bool, _option("--lan", "Let others on this network join.")] = False,
    share: Annotated[
        bool, _option("--share", "Let in a friend anywhere, through a Cloudflare tunnel.")
    ] = False,
    cloudflared: Annotated[
        str, _option("--cloudflared", "The program that makes the tunnel.", metavar="FILE")
    ] = "cloudflared",
    public_url: Annotated[
        str | None, _option("--public-url", "Address of a proxy or tunnel, for invites.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None, _option("--trusted-proxy", "Believe X-Forwarded-For from this address.")
    ] = None,
    rules: Annotated[
        str | None, _option("--rules", "Rule book for Pratt's game: hall, or a TOML file.")
    ] = None,
    no_strangers: Annotated[
        bool, _option("--no-strangers", "Switch off Play anyone, listed games and the ladder.")
    ] = False,
    no_browser: Annotated[bool, _option("--no-browser", "Do not open a browser.")] = False,
    no_rate_limit: Annotated[
        bool, _option("--no-rate-limit", "Lift the limits on each address.")
    ] = False,
) -> None:
    """Serve both games to browsers, terminals and bots."""
    import logging

    from weathergage.languages import name_languages
    from weathergage.pratt.rulebook import read_overrides
    from weathergage.server import lan as network
    from weathergage.server import listening, owners_port
    from weathergage.server.app import create_app
    from weathergage.server.public_url import find_public_address, url_of
    from weathergage.server.sharing.cloudflared import find_program
    from weathergage.server.sharing.switch import Sharing
    from weathergage.server.sharing.trust import TrustTheTunnel
    from weathergage.tables.errors import StoreUnavailable
    from weathergage.tables.service import TableService
    from weathergage.tables.store import addresses
    from weathergage.tables.store.database import default_url
    from weathergage.tables.store.serving import open_to_serve

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    listening.check_proxies(trusted_proxy or [])
    name_languages()  # A misnamed translation is refused now, and not at every page.
    if share and public_url:
        raise CommandError("--share and --public-url each give the address for invites. Give one.")
    if share:
        find_program(cloudflared)
    house_rules = read_overrides(rules) if rules else None
    with (
        listening.take_port(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener,
        listening.take_port(owners_port.HOST, 0) as owners_listener,
    ):
        address, port = listener.getsockname()[:2]
        public_address = find_public_address(address, port, public_url)
        if lan and address.startswith(("127.", "::1")):
            raise CommandError(
                f"--lan lets the network in, but --host {host} keeps it out. Give one."
            )
        own_host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        here = url_of(own_host, port)
        with open_to_serve(database or default_url()) as store:
            service = TableService(store, house_rules)
            app = create_app(
                service,
                public_address,
                rate_limit=not no_rate_limit,
                strangers_welcome=not no_strangers,
            )
            with suppress(StoreUnavailable):  # A server with a full disk still starts.
                addresses.keep_usual(store, public_address.url)
            sharing = app.state.sharing = Sharing(cloudflared, here, public_address, store)
            sharing.on_change = lambda: _follow(sharing, app)
            app.add_middleware(TrustTheTunnel, sharing=sharing, host=own_host)
            app.add_middleware(
                owners_port.OwnersPort,
                port=owners_listener.getsockname()[1],
                origins=owners_port.list_own_origins(own_host, port),
            )
            print(f"Weathergage is at {here}")
            print(STARTING_TO_SHARE if share else _say_who_can_join(public_address))
            print(f"Games are kept in {store.name}. Press Ctrl-C to stop.", flush=True)
            if not public_url and (others := network.list_addresses(address)[1:]):
                _tell(OTHER_ADDRESSES.format(others=", ".join(others)))
            if not no_browser:
                _open_browser(here)
            while_listening = _while_listening(service, sharing, share_at_once=share)
            listening.run(app, [listener, owners_listener], trusted_proxy or [], while_listening)


@asynccontextmanager
async def _while_listening(
    service: "TableService", sharing: "Sharing", *, share_at_once: bool
) -> AsyncIterator[None]:
    async with sharing.running(at_once=share_at_once):
        try:
            yield
        finally:
            service.outages.stop()  # No clock runs while the requests in hand are finished.


def _say_who_can_join(address: "PublicAddress") -> str:
    return WHO_CAN_JOIN[address.reach].format(url=address.url)


def _follow(sharing: "Sharing", app: "FastAPI") -> None:
    app.state.public_address = address = sharing.address
    if sharing.state == "on":
        _tell(SHARED.format(url=address.url))
        return
    if sharing.trouble:
        _tell(str(sharing.trouble))
    _tell(f"The server is not shared. {_say_who_can_join(address)}")


def _tell(news: str) -> None:
    with suppress(OSError):  # The server may have outlived its terminal.
        print(news, flush=True)


def _open_browser(url: str) -> None:
    """Only on a desktop: elsewhere a text browser would take over the terminal."""
    import threading
    import webbrowser

    desktop = {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys()
    if desktop or sys.platform in ("win32", "darwin"):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
