"""Starting `weathergage` by forking a process that has done its imports, which take two seconds.

The fork is a process like any other: it has its own environment, output, signals and exit status.
"""

import gc
import importlib
import os
import runpy
import subprocess
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from multiprocessing.reduction import recv_handle, send_handle

IMPORTED = (
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
    "weathergage.cli",
    "weathergage.server.app",
    "weathergage.server.listening",
)


class Template:
    """The process that is forked. It is started when it is first needed."""

    def __init__(self):
        self._line, self._far_end = Pipe()
        self._lock = threading.Lock()
        self._process = None

    def fork(self, words, env, stderr):
        reading, writing = os.pipe()
        with self._lock:
            self._process = self._process or self._start()
            self._line.send(("fork", words, env))
            for output in (writing, stderr.fileno()):
                send_handle(self._line, output, self._process.pid)
            os.close(writing)
            return Fork(self, self._line.recv(), os.fdopen(reading))

    def reap(self, pid):
        """The exit status of a fork, or None while it runs."""
        with self._lock:
            self._line.send(("reap", pid))
            return self._line.recv()

    def close(self):
        self._line.close()
        if self._process:
            self._process.communicate()

    def _start(self):
        with self._far_end as line:
            command = [sys.executable, "-P", __file__, str(line.fileno())]
            # Its `sys.stdout` goes to each fork, and remembers that it is a pipe.
            return subprocess.Popen(command, stdout=subprocess.PIPE, pass_fds=[line.fileno()])


class Fork:
    """What the tests use of a `subprocess.Popen`."""

    def __init__(self, template, pid, stdout):
        self._template, self._status = template, None
        self.pid, self.stdout = pid, stdout

    def poll(self):
        if self._status is None:
            self._status = self._template.reap(self.pid)
        return self._status

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)


def fork_on_request(line):
    """Returns only in a fork, with the words of its command."""
    with line, suppress(EOFError):
        while True:
            match line.recv():
                case "reap", pid:
                    ended, status = os.waitpid(pid, os.WNOHANG)
                    line.send(os.waitstatus_to_exitcode(status) if ended else None)
                case "fork", words, env:
                    outputs = [recv_handle(line), recv_handle(line)]
                    if not (pid := os.fork()):
                        os.dup2(outputs[0], sys.stdout.fileno())
                        os.dup2(outputs[1], sys.stderr.fileno())
                        os.environ.clear()
                        os.environ.update(env)
                    for output in outputs:
                        os.close(output)
                    if not pid:
                        return words
                    line.send(pid)
    sys.exit()


if __name__ == "__main__":
    for name in IMPORTED:
        importlib.import_module(name)
    gc.freeze()  # Or a fork's first collection would copy every page.
    sys.argv[1:] = fork_on_request(Connection(int(sys.argv[1])))
    runpy.run_module("weathergage", run_name="__main__", alter_sys=True)
