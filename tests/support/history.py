"""The program as it was at an earlier commit."""

import os
import subprocess
from pathlib import Path

FIRST_RELEASE = "44cd482"


def check_out(commit: str, folder: Path) -> dict[str, str]:
    """Unpacks a commit into a folder, and returns an environment in which Python runs it."""
    folder.mkdir(exist_ok=True)
    command = ["git", "archive", commit, "src", "docs"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return os.environ | {"PYTHONPATH": str(folder / "src")}
