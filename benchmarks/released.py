"""The first release, taken from the repository's history, to set today's players against."""

import atexit
import importlib
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from tests.support.history import FIRST_RELEASE

PACKAGE = f"weathergage_{FIRST_RELEASE}"


def import_released(module: str) -> ModuleType:
    """Such as `pratt.captains`. It is imported under another name, so both can be in use."""
    _unpack()
    return importlib.import_module(f"{PACKAGE}.{module}")


@cache
def _unpack() -> None:
    command = ["git", "archive", f"--prefix={PACKAGE}/", f"{FIRST_RELEASE}:src/weathergage"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    subprocess.run(["tar", "-x", "-C", folder.name], input=archive, check=True)
    for module in Path(folder.name).rglob("*.py"):
        module.write_bytes(module.read_bytes().replace(b"weathergage", PACKAGE.encode()))
    sys.path.append(folder.name)
