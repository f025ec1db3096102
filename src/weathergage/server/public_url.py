"""Who can reach this server, and so which address belongs in an invite."""

import ipaddress
import socket
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import psutil

from weathergage.game import CommandError
from weathergage.messages import quote

# Containers, virtual machines and VPNs have private addresses too, which a phone cannot reach.
VIRTUAL_INTERFACES = ("br-", "docker", "tap", "tun", "utun", "vbox", "veth", "virbr", "vmnet")


class PublicAddress(NamedTuple):
    reach: Literal["computer", "network", "anyone"]
    url: str


def find_public_address(bound_to: str, port: int, public_url: str | None) -> PublicAddress:
    if public_url:
        return PublicAddress("anyone", read_public_url(public_url))
    host = lan_address() if ipaddress.ip_address(bound_to).is_unspecified else bound_to
    local = ipaddress.ip_address(host).is_loopback
    return PublicAddress("computer" if local else "network", url_of(host, port))


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def read_public_url(text: str) -> str:
    try:
        url = urlsplit(text)
        sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        sound = False
    if not sound or url.path.strip("/") or url.query or url.fragment or url.username:
        raise CommandError(
            "--public-url should be a whole address with no path, such as "
            f"https://games.example.org, not {quote(text)}."
        )
    return f"{url.scheme}://{url.netloc}"


def lan_address() -> str:
    """Chosen from the list of interfaces: finding out by connecting would call another machine."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(VIRTUAL_INTERFACES), ipaddress.IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]
    ranked = sorted(
        (ip.is_loopback, ip.is_link_local, virtual, not ip.is_private, str(ip))
        for virtual, ip in found
    )
    return ranked[0][-1] if ranked else "127.0.0.1"
