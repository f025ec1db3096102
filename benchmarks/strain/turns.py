"""Battles with every captain on a socket, and what one turn of them costs the server."""

import statistics
from collections.abc import Callable
from typing import NamedTuple

import psutil

from benchmarks.fleets import TURNS_BEFORE, orders_for, two_lines
from benchmarks.strain.sender import Made, Sender, Socket
from weathergage.game import Json

MOST_SECONDS = {50: 0.3, 250: 2.0}
TURNS_TIMED = 3


class Cost(NamedTuple):
    seconds: float
    """Of the server's CPU."""
    pushed: float


async def play_turn(
    sender: Sender, game: Made, sockets: list[Socket], captain: Callable[[Json], Json] = orders_for
) -> Cost:
    """Every socket hears of each order before the next is given, so that none is skipped."""
    server, seconds = psutil.Process(sender.server.pid), 0.0
    pushed = sum(socket.bytes for socket in sockets)
    for _ in ("moving", "shooting"):
        awaited = (await sender.read(game, next(iter(game.tokens))))["to_act"]
        orders = {seat: captain(await sender.read(game, seat)) for seat in awaited}
        seconds -= sum(server.cpu_times()[:2])
        for seat, action in orders.items():
            version = await sender.act(game, seat, action)
            for socket in sockets:
                await socket.hears(version)
        seconds += sum(server.cpu_times()[:2])
    if closed := [socket.closed for socket in sockets if socket.closed]:
        raise ConnectionError(f"{len(closed)} sockets were {closed[0]}")
    return Cost(seconds, sum(socket.bytes for socket in sockets) - pushed)


async def time_turns(sender: Sender, ships: int) -> dict[str, Cost]:
    game, costs = await sender.make("pratt", two_lines(ships)), {}
    for _ in range(TURNS_BEFORE):
        await play_turn(sender, game, [])
    for name, hello in {"whole envelopes": {}, "changes only": {"changes": True}}.items():
        sockets = await sender.watch(game, game.tokens, **hello)
        turns = [await play_turn(sender, game, sockets) for _ in range(TURNS_TIMED)]
        costs[name] = Cost(*map(statistics.median, zip(*turns, strict=True)))
        await sender.hang_up()
    return costs
