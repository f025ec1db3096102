"""The arena's end of the protocol: a bot in a process of its own, which may do anything at all."""

import asyncio
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from subprocess import PIPE
from typing import Any, Literal, NamedTuple, TypeAlias, cast

import psutil

from weathergage.arena import supervisor
from weathergage.game import Json, Malformed
from weathergage.messages import quote
from weathergage.shapes import parse_json

Reason: TypeAlias = Literal["timeout", "crash", "illegal"]

STDIN, STDOUT, STDERR = range(3)
MOST_OUTPUT = 1_000_000  # Bytes waiting to be read: as much as a server takes in one action.
LOG_KEPT = 2_000
GRACE = 1.0  # Seconds for a bot to leave of its own accord.
SUPERVISOR_PATIENCE = 5.0


class Fault(Exception):
    """What a bot forfeits a game for. The message says exactly what it did."""

    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class TimeLimits(NamedTuple):
    """In seconds. A program's first answer may take both."""

    move_time: float
    start_time: float


class Program:
    """Starts when first asked for an action, and again after each `stop`."""

    def __init__(
        self, command: Sequence[str], limits: TimeLimits, folder: str | None = None
    ) -> None:
        self._command, self._limits, self._folder = command, limits, folder
        self._process: _Process | None = None

    def answer(self, envelope: Json) -> Any:
        allowed, allowance = self._limits.move_time, ""
        if self._process is None:
            self._process = _Process(self._command, self._folder)
            allowed, allowance = allowed + self._limits.start_time, " of starting"
        process = self._process
        process.send(json.dumps(envelope, separators=(",", ":")).encode() + b"\n")
        if not process.wait_until(process.has_answered, allowed):
            hint = ", only part of a line" if process.output else ""
            raise Fault("timeout", f"No answer within {allowed:g} s{allowance}{hint}.")
        if len(process.output) > MOST_OUTPUT:
            raise Fault("illegal", f"It flooded its output with over {MOST_OUTPUT:,} bytes.")
        if b"\n" not in process.output:
            process.wait_until(process.has_ended, GRACE)
            raise Fault("crash", "It stopped without answering.")
        line, _, process.output = process.output.partition(b"\n")
        return _read(bytes(line))

    def stop(self, *, gently: bool) -> str:
        """End the program and all that it started. Returns the end of its log."""
        process, self._process = self._process, None
        return process.stop(gently) if process else ""


def _read(line: bytes) -> Any:
    try:
        return parse_json(line.removeprefix(b"\xef\xbb\xbf"), "the answer")
    except Malformed:
        written = quote(line.decode(errors="replace"))
        raise Fault(
            "illegal", f"{written} is not JSON. Only actions go to standard output."
        ) from None


class _Process(asyncio.SubprocessProtocol):
    """Pipes that never block. They are served only while the arena waits for this bot."""

    def __init__(self, command: Sequence[str], folder: str | None) -> None:
        self.output = bytearray()
        self._log = b""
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

    def send(self, line: bytes) -> None:
        if not self._input.is_closing():
            self._input.write(line)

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
        return condition()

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
        elif len(self.output) <= MOST_OUTPUT:
            self.output += data
        self._wake()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self._open.discard(fd)
        self._wake()

    def process_exited(self) -> None:
        self._wake()

    def _wake(self) -> None:
        if self._awaited and self._awaited():
            self._loop.stop()
