"""A real terminal of 80 by 24, in a tmux of its own."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile

import pytest

from tests.support.servers import wait_for


class Terminal:
    """Runs `weathergage play` with these flags. Use it with `with`."""

    def __init__(self, folder, *flags, python=sys.executable):
        if not shutil.which("tmux"):
            pytest.skip("tmux is not installed")
        self._sockets = tempfile.TemporaryDirectory()  # A socket's path has to be short.
        self._environment = os.environ | {"HOME": str(folder), "XDG_DATA_HOME": str(folder)}
        command = shlex.join([str(python), "-m", "weathergage", "play", *flags])
        self._tmux("new", "-d", "-x80", "-y24", "sh", "-c", f"{command}; echo Exit $?; cat")

    def press(self, *keys):
        self._tmux("send-keys", *keys)

    def everything(self):
        """The screen and all of its scrollback."""
        return self._tmux("capture-pane", "-p", "-J", "-S-")

    def wait_for(self, text):
        return wait_for(lambda: text in (seen := self.everything()) and seen, repr(text))

    def _tmux(self, *words):
        command = ["tmux", "-u", "-f", os.devnull, "-S", f"{self._sockets.name}/tmux", *words]
        return subprocess.check_output(command, encoding="utf-8", env=self._environment)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._tmux("kill-server")
        self._sockets.cleanup()
