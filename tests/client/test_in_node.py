"""The client's logic, which needs no browser. `node --test FILE` runs any one file by itself."""

import shutil
import subprocess
from pathlib import Path

import pytest


def test_the_clients_logic():
    if not shutil.which("node"):
        pytest.skip("Node is not installed")
    files = sorted(Path(__file__).parent.rglob("*.test.js"))
    assert files
    ran = subprocess.run(
        ["node", "--test", "--test-reporter=spec", *files], capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout.rpartition("failing tests:")[2] + ran.stderr
