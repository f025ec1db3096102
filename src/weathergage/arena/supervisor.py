"""Runs one bot, and sees that nothing it started outlives it or the arena.

    python supervisor.py ARENA_PID PROGRAM [ARGUMENT...]

This is a process of its own because an arena that is killed outright can clear nothing up.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import NoReturn

import psutil

PR_SET_CHILD_SUBREAPER = 36
POLL_INTERVAL = 0.1


def kill_descendants(process: psutil.Process) -> list[psutil.Process]:
    """Returns those that were killed."""
    killed = []
    with suppress(psutil.Error):
        for descendant in process.children(recursive=True):
            with suppress(psutil.Error):
                descendant.kill()
                killed.append(descendant)
    return killed


def kill_group(leader: int) -> None:
    """Catches orphans on the systems where the supervisor cannot adopt them."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def _supervise(arena_pid: int, command: list[str]) -> NoReturn:
    if sys.platform == "linux":
        # Even a daemon that leaves the bot's session then stays among our descendants.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_SETMASK, ())  # Whatever the worker blocks, a bot may use.
    signal.signal(signal.SIGTERM, lambda *_: _clear_up())
    try:
        bot = subprocess.Popen(command)
        os.close(0)  # The arena must notice when the bot's own ends of the pipes close.
        os.close(1)
        threading.Thread(target=_leave_with, args=[arena_pid], daemon=True).start()
        status = bot.wait()
        ending = f"killed by signal {-status}" if status < 0 else f"exited with status {status}"
    except OSError as error:
        ending = f"cannot run {command[0]}: {error.strerror}"
    _clear_up(f"[{ending}]\n")


def _leave_with(arena_pid: int) -> NoReturn:
    with suppress(psutil.Error):
        arena = psutil.Process(arena_pid)
        while arena.is_running() and arena.status() != psutil.STATUS_ZOMBIE:
            time.sleep(POLL_INTERVAL)
    _clear_up()


def _clear_up(last_words: str = "") -> NoReturn:
    while killed := kill_descendants(psutil.Process()):
        psutil.wait_procs(killed, timeout=POLL_INTERVAL)
    with suppress(OSError):
        os.write(2, last_words.encode(errors="replace"))
    kill_group(os.getpid())
    os._exit(0)


if __name__ == "__main__":
    _supervise(int(sys.argv[1]), sys.argv[2:])
