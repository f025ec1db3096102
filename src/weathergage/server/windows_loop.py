"""An event loop for Windows, where asyncio has none that is fit for a server.

Its usual loop closes the listening socket if one connection is aborted as it is being accepted
(CPython issue 93821), and its other loop fails beyond 512 sockets. This is the usual one, with
the accepting done here.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from typing import Any

if sys.platform == "win32":
    from asyncio import ProactorEventLoop as UsualLoop
else:
    from asyncio import SelectorEventLoop as UsualLoop

PAUSE = 0.01  # Seconds. A fault that lasts, such as a lack of memory, must not make it spin.

MakeProtocol = Callable[[], asyncio.BaseProtocol]


class EventLoop(UsualLoop):
    async def create_server(  # type: ignore[override]
        self, make_protocol: MakeProtocol, *, sock: socket.socket, **_: Any
    ) -> "_Listener":
        """Only as uvicorn calls it: for a socket that is listening already, and with no TLS."""
        return _Listener(sock, make_protocol)


class _Listener:
    def __init__(self, listener: socket.socket, make_protocol: MakeProtocol) -> None:
        listener.setblocking(False)
        self._accepting = asyncio.create_task(_keep_accepting(listener, make_protocol))

    def close(self) -> None:
        self._accepting.cancel()

    async def wait_closed(self) -> None:
        await asyncio.wait([self._accepting])


async def _keep_accepting(listener: socket.socket, make_protocol: MakeProtocol) -> None:
    loop = asyncio.get_running_loop()
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
            # Else an answer's body waits for its headers to be acknowledged.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            await loop.connect_accepted_socket(make_protocol, connection)
        except OSError:
            await asyncio.sleep(PAUSE)
