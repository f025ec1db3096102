"""The real server, in a process of its own."""

import os
import signal
import socket
import ssl
import subprocess
import sys
import time
from pathlib import Path

import httpx
import psutil

PATIENCE = 120  # Seconds. A server's workers yield to all else, so a busy machine starves them.
NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Or each client reads every root certificate.


def wait_for(condition, what="the condition", patience=PATIENCE):
    """The first true value of `condition()`."""
    give_up = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Server:
    """Keeps its port and its database from one start to the next. Use it with `with`.

    Under pytest it is forked, unless it is given a Python, an environment or the like of its own.
    """

    templates = None

    def __init__(
        self, folder: Path, *flags, database=None, rate_limit=False, python=sys.executable, **popen
    ):
        self.database = database or f"sqlite:///{folder / 'games.db'}"
        self.flags = [*flags, *([] if rate_limit else ["--no-rate-limit"])]
        self.log_file = folder / f"server-{id(self)}.log"
        self.python, self.popen = python, popen
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_file.read_text()

    def start(self):
        words = ["serve", "--no-browser", *map(str, self.flags)]
        words += ["--port", str(self.port), "--database", self.database]
        with self.log_file.open("a") as log:
            self.process = self._run(words, log)
        self.greeting = [self.process.stdout.readline() for _ in range(3)]
        assert self.greeting[0].startswith("Weathergage is at"), self.log
        self.port = int(self.greeting[0].rpartition(":")[2])
        with self.client() as api:
            api.get("/healthz").raise_for_status()
        return self

    def _run(self, words, log):
        # Whatever a test presses, it must never open a real tunnel.
        no_tunnel = {"WEATHERGAGE_CLOUDFLARED": str(self.log_file.with_name("no-cloudflared"))}
        env = {**(self.popen.get("env") or os.environ), **no_tunnel}
        if self.templates and self.python == sys.executable and not any(self.popen.values()):
            return next(self.templates).fork(words, env, log)
        command, options = [self.python, "-m", "weathergage", *words], self.popen | {"env": env}
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, **options)

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(how)
        self.process.stdout.close()
        wait_for(lambda: self.process.poll() is not None, "the server to stop")
        return self.process.poll()

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        self.stop()
        self.start()

    def client(self):
        return httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=NO_TLS)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
