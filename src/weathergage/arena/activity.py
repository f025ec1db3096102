"""Whether a bot is still at work on its last envelope, or has gone back to waiting for the next.

Its pipes cannot tell: what it writes late for one envelope looks just like what it writes early
for the next. Linux names, in /proc, the kernel function in which each thread waits. Other systems
have no such files, so there a bot is never seen to be busy.
"""

from glob import glob

RUNNING = b"0"
WILL_GO_ON = (b"nanosleep", b"pipe_write")
READING = b"pipe_read"
JOINING = b"futex"


def is_busy(parent: int) -> bool:
    """Whether any of the processes that `parent` started is."""
    children = _read(f"/proc/{parent}/task/{parent}/children").split()
    return any(_is_process_busy(int(child)) for child in children)


def _is_process_busy(pid: int) -> bool:
    waits = [_read(f"/proc/{pid}/wchan")]
    if JOINING in waits[0]:  # As in Java, the work is done on another thread.
        waits = list(map(_read, glob(f"/proc/{pid}/task/*/wchan")))  # noqa: PTH207 (never raises)
    if any(READING in wait for wait in waits):
        return False  # Whatever its helpers are doing.
    if any(wait == RUNNING or wait.endswith(WILL_GO_ON) for wait in waits):
        return b") Z " not in _read(f"/proc/{pid}/stat")  # A zombie seems to be running.
    return is_busy(pid)


def _read(path: str) -> bytes:
    """A process may end at any moment. A buffer would cost more than the reading."""
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return file.readall()
    except OSError:
        return b""
