"""The loop that a server has on Windows. Its accepting is the same on every system."""

import asyncio
import socket

import httpx
import uvicorn

from weathergage.server import listening, windows_loop

NETNAME_DELETED = OSError(64, "The specified network name is no longer available")


async def greet(scope, receive, send):
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": b"Ahoy"})


def test_a_connection_that_is_aborted_as_it_is_accepted_harms_no_other(monkeypatch):
    accept, faults = windows_loop.EventLoop.sock_accept, [NETNAME_DELETED] * 3

    async def accept_after_faults(loop, listener):
        if faults:
            raise faults.pop()
        return await accept(loop, listener)

    async def visit(listener):
        serving = asyncio.create_task(server.serve([listener]))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        async with httpx.AsyncClient(trust_env=False, timeout=60) as client:
            answer = await client.get(url)
        server.should_exit = True
        await serving
        return answer.text

    monkeypatch.setattr(windows_loop.EventLoop, "sock_accept", accept_after_faults)
    config = uvicorn.Config(greet, loop=listening.LOOPS["win32"], lifespan="off", log_config=None)
    server = uvicorn.Server(config)
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        asyncio.Runner(loop_factory=config.get_loop_factory()) as runner,
    ):
        assert (runner.run(visit(listener)), faults) == ("Ahoy", [])
        assert not asyncio.all_tasks(runner.get_loop())
