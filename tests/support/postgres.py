"""A real PostgreSQL of the tests' own, which they may stop and start."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.servers import free_port


def _find_programs():
    debians = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = max(debians, default=None) or shutil.which("initdb")
    if not initdb:
        pytest.skip("PostgreSQL is not installed")
    return Path(initdb).resolve().parent


class Postgres:
    def __init__(self, fsync=True):
        self._programs = _find_programs()
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        self._folder = Path(tempfile.mkdtemp(prefix="weathergage-postgres-"))
        self._port = free_port()
        self._login = ("-h", "127.0.0.1", "-p", str(self._port), "-U", "referee")
        self._fsync = fsync
        if self._user:
            shutil.chown(self._folder, self._user)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k '' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        """As in a power cut: whatever was not committed is lost."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def new_database(self):
        name = f"games_{secrets.token_hex(4)}"
        self._run("createdb", *self._login, name)
        return f"postgresql://referee@127.0.0.1:{self._port}/{name}"

    def drop_database(self, url):
        """While its files are only in memory. On some disks, deleting them later takes a minute."""
        self._run("dropdb", "--force", *self._login, url.rpartition("/")[2])

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True)

    def __enter__(self):
        self._run("initdb", "data", "-U", "referee", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)
