"""The arena's end of the protocol: one line of envelope to a program, and one line back."""

import json
from codecs import BOM_UTF8
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from weathergage.arena.process import GRACE, MOST_OUTPUT, Process
from weathergage.arena.transcript import SHORT_LOG, Excerpt, turn_of
from weathergage.game import Json, Malformed
from weathergage.messages import quote
from weathergage.shapes import parse_json

Reason: TypeAlias = Literal["timeout", "crash", "illegal"]

ONLY_ACTIONS = "Only actions go to standard output. Write a log to standard error."


class Fault(Exception):
    """What a bot forfeits a game for. The message says exactly what it did."""

    def __init__(self, reason: Reason, detail: str, output: bytes = b"") -> None:
        super().__init__(detail)
        excerpt = Excerpt(SHORT_LOG)
        excerpt.add(output)
        self.reason, self.output = reason, str(excerpt)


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
        self._process: Process | None = None
        self._answered: Json = {}
        self._has_settled = True

    def answer(self, envelope: Json, log: Excerpt | None = None) -> Any:
        allowed, allowance = self._limits.move_time, ""
        if self._process is None:
            self._process = Process(self._command, self._folder)
            allowed, allowance = allowed + self._limits.start_time, " of starting"
            self._has_settled = True
        else:
            self._check_silence(self._process)
        process = self._process
        process.send(json.dumps(envelope, separators=(",", ":")).encode() + b"\n", log)
        if not process.wait_until(process.has_answered, allowed):
            hint = ", only part of a line" if process.output else ""
            detail = f"No answer within {allowed:g} s{allowance}{hint}."
            raise Fault("timeout", detail, bytes(process.output))
        if b"\n" not in process.output and len(process.output) <= MOST_OUTPUT:
            process.wait_until(process.has_ended, GRACE)
            raise Fault("crash", "It stopped without answering.", bytes(process.output))
        overran = None if self._has_settled else self._answered
        self._answered, self._has_settled = envelope, process.settle()
        return _read(process.take_output(), overran)

    def stop(self, *, gently: bool) -> str:
        """End the program and all that it started. Returns the end of its log."""
        process, self._process = self._process, None
        return process.stop(gently) if process else ""

    def _check_silence(self, process: Process) -> None:
        """A line that is there before the envelope has gone cannot be its answer."""
        process.catch_up()
        if output := process.take_output():
            raise Fault(
                "illegal",
                f"It wrote two lines for one envelope, in {_name_turn(self._answered)}. "
                f"The second came late: {_quote_line(output)}. {ONLY_ACTIONS}",
                output,
            )


def _read(output: bytes, overran: Json | None) -> Any:
    """`overran` is the envelope before, if the bot was still busy with it when this one went."""
    line, ended, rest = output.partition(b"\n")
    if not ended or len(line) > MOST_OUTPUT:
        raise Fault("illegal", f"It flooded its output with over {MOST_OUTPUT:,} bytes.", output)
    faults = []
    if rest := rest.strip():
        lines = "more than two lines" if b"\n" in rest else "two lines"
        faults.append(
            f"It wrote {lines} for one envelope: {_quote_line(line)}, then {_quote_line(rest)}."
        )
    try:
        action = parse_json(line.removeprefix(BOM_UTF8), "the answer")
    except Malformed:
        faults.append(f"{_quote_line(line)} is not JSON.")
    if faults and overran:
        faults.append(f"It was still busy after {_name_turn(overran)}, and may have begun then.")
    if faults:
        raise Fault("illegal", " ".join([*faults, ONLY_ACTIONS]), output)
    return action


def _name_turn(envelope: Json) -> str:
    return f"turn {turn_of(envelope)} of {envelope['id']}"


def _quote_line(output: bytes) -> str:
    return quote(output.partition(b"\n")[0].rstrip().decode(errors="replace"))
