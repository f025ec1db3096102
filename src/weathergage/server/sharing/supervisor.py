"""Runs the command in its arguments until standard input closes.

The system closes that pipe however the server ends, so one that is killed outright leaves no tunnel
for the next program on its port to inherit.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

SECONDS_TO_LEAVE = 2


def supervise(command: list[str]) -> int:
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
    except OSError as error:
        print(f"{command[0]}: {error.strerror}")
        return 1

    def stop_with_the_server() -> None:
        os.read(sys.stdin.fileno(), 1)
        _stop(program)
        try:
            program.wait(SECONDS_TO_LEAVE)
        except subprocess.TimeoutExpired:
            _stop(program, by_force=True)

    signal.signal(signal.SIGTERM, lambda *_: _stop(program))
    threading.Thread(target=stop_with_the_server, daemon=True).start()
    return program.wait()


def _stop(program: subprocess.Popen[bytes], *, by_force: bool = False) -> None:
    """With whatever it has started, since it may be only a script that runs the real one."""
    if sys.platform == "win32":
        program.kill()
    else:
        with suppress(ProcessLookupError):
            os.killpg(program.pid, signal.SIGKILL if by_force else signal.SIGTERM)


if __name__ == "__main__":
    sys.exit(supervise(sys.argv[1:]))
