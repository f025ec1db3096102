"""This computer's addresses on its networks. They are looked up, and nobody is connected to."""

import ipaddress
import re
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

# Containers, virtual machines and VPNs have private addresses too, which a phone cannot reach.
VIRTUAL = re.compile(
    r"br-|bridge1\d\d|docker|lx[cd]br|tailscale|tap|tun|utun|vbox|veth|virbr|vmnet|wg|zt", re.I
)
DEFAULT_ROUTES = {
    "linux": r"^(?P<by>\S+)\t0{8}\t(?:\S+\t){4}(?P<metric>\d+)\t0{8}",
    "darwin": r"^\s*interface: (?P<by>\S+)(?P<metric>)",
    "win32": r"^\s*0\.0\.0\.0\s+0\.0\.0\.0\s+\S+\s+(?P<by>[\d.]+)\s+(?P<metric>\d+)",
}
ROUTE_COMMANDS = {
    "darwin": ["/sbin/route", "-n", "get", "default"],
    "win32": ["route", "print", "-4", "0.0.0.0"],
}


def list_addresses(bound_to: str) -> list[str]:
    """Where a server bound to that address can be reached, the likeliest for a phone first."""
    bound = ipaddress.ip_address(bound_to)
    if not bound.is_unspecified:
        return [bound_to]
    family, loopback = (
        (socket.AF_INET, "127.0.0.1") if bound.version == 4 else (socket.AF_INET6, "::1")
    )
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name, ipaddress.ip_address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == family
    ]
    routes = find_default_routes(sys.platform, _read_routes())

    def rank_route(*names: str) -> int:
        return next((place for place, by in enumerate(routes) if by in names), len(routes))

    # A VPN may have taken the default route, so being virtual counts for more.
    ranked = sorted(
        (
            ip.is_link_local,
            bool(VIRTUAL.match(name)),
            rank_route(name, str(ip)),
            not ip.is_private,
            ip,
        )
        for name, ip in found
        # A browser cannot open a link-local IPv6 address.
        if not ip.is_loopback and not (ip.version == 6 and ip.is_link_local)
    )
    return [str(ip) for *_, ip in ranked] or [loopback]


def find_default_routes(system: str, table: str) -> list[str]:
    """The interface of each, the preferred first: by its name, or on Windows by its address."""
    found = re.finditer(DEFAULT_ROUTES.get(system, DEFAULT_ROUTES["linux"]), table, re.M)
    return [route["by"] for route in sorted(found, key=lambda route: int(route["metric"] or 0))]


def _read_routes() -> str:
    with suppress(OSError, subprocess.SubprocessError):
        if command := ROUTE_COMMANDS.get(sys.platform):
            return subprocess.check_output(
                command, errors="replace", timeout=5, stderr=subprocess.DEVNULL
            )
        return Path("/proc/net/route").read_text(encoding="utf-8", errors="replace")
    return ""
