"""A bot's process and its pipes. It may do anything at all."""

import asyncio
import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from subprocess import PIPE
from typing import cast

import psutil

from weathergage.arena import supervisor
from weathergage.arena.activity import is_busy
from weathergage.arena.transcript import Excerpt

STDIN, STDOUT, STDERR = range(3)
MOST_OUTPUT = 1_000_000  # Bytes waiting to be read: as much as a server takes in one action.
LOG_KEPT = 2_000
GRACE = 1.0  # Seconds for a bot to finish with an envelope, or to leave, of its own accord.
FIRST_PAUSE, LONGEST_PAUSE = 0.000_05, 0.002
SUPERVISOR_PATIENCE = 5.0


class Process(asyncio.SubprocessProtocol):
    """Pipes that never block. They are served only while the arena waits for this bot."""

    def __init__(self, command: Sequence[str], folder: str | None) -> None:
        self.output = bytearray()
        self._log = b""
        self._turn_log: Excerpt | None = None
        self._patience = GRACE
        self._open = {STDOUT, STDERR}
        self._awaited: Callable[[], bool] | None = None
        self._loop = asyncio.new_event_loop()
        supervised = [sys.executable, "-P", supervisor.__file__, str(os.getpid()), *command]
        # In a session of its own, a bot is spared the Ctrl-C that would pass for a crash.
        starting = self._loop.subprocess_exec(
            lambda: self, *supervised, stdin=PIPE, cwd=folder, start_new_session=True
        )
        self._transport, _ = self._loop.run_until_complete(starting)
        self._supervisor = psutil.Process(self._transport.get_pid())
        self._input = cast(asyncio.WriteTransport, self._transport.get_pipe_transport(STDIN))

    def send(self, line: bytes, log: Excerpt | None) -> None:
        self._turn_log = log
        if not self._input.is_closing():
            self._input.write(line)

    def take_output(self) -> bytes:
        output, self.output = self.output, bytearray()
        return bytes(output)

    def has_answered(self) -> bool:
        return b"\n" in self.output or len(self.output) > MOST_OUTPUT or STDOUT not in self._open

    def has_ended(self) -> bool:
        return self._transport.get_returncode() is not None and not self._open

    def wait_until(self, condition: Callable[[], bool], seconds: float) -> bool:
        if not condition():
            self._awaited = condition
            alarm = self._loop.call_later(seconds, self._loop.stop)
            self._loop.run_forever()
            alarm.cancel()
            self._awaited = None
        if not condition():
            self.catch_up()  # On a loaded machine, it may be the arena that is late.
        return condition()

    def catch_up(self) -> None:
        """Take in what is in the pipes now."""
        for _ in ("reading", "delivering"):
            self._loop.stop()  # So the loop goes round once, and does not wait.
            self._loop.run_forever()

    def settle(self) -> bool:
        """Let the bot finish with its envelope, or the next would be blamed. Says if it did."""
        deadline, pause = time.monotonic() + self._patience, FIRST_PAUSE
        while (busy := is_busy(self._supervisor.pid)) and time.monotonic() < deadline:
            time.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)
            self.catch_up()
        # One that thinks in its opponent's time never rests, and must not hold up every turn.
        self._patience = self._patience / 4 if busy else GRACE
        self.catch_up()
        return not busy

    def stop(self, gently: bool) -> str:
        if gently:
            self._input.close()
            self.wait_until(self.has_ended, GRACE)
        if sys.platform == "win32":  # There the supervisor is given no time to do it.
            supervisor.kill_descendants(self._supervisor)
        with suppress(psutil.Error):
            self._supervisor.terminate()
            self.wait_until(self.has_ended, SUPERVISOR_PATIENCE)
        supervisor.kill_group(self._supervisor.pid)
        self.wait_until(self.has_ended, GRACE)
        self._transport.close()
        self._loop.run_until_complete(asyncio.sleep(0))  # Lets the pipes close.
        self._loop.close()
        return self._log.decode(errors="replace")

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == STDERR:
            self._log = (self._log + data)[-LOG_KEPT:]
            if self._turn_log:
                self._turn_log.add(data)
        elif len(self.output) <= MOST_OUTPUT:
            self.output += data if self.output else data.lstrip()  # Skips blank lines.
        self._wake()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self._open.discard(fd)
        self._wake()

    def process_exited(self) -> None:
        self._wake()

    def _wake(self) -> None:
        if self._awaited and self._awaited():
            self._loop.stop()
