"""The Pythons that the README promises."""

import re
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parents[2]


def read(name):
    return (PROJECT / name).read_text(encoding="utf-8")


def _list_promised(pattern):
    oldest, newest = map(int, re.search(pattern, read("README.md"), re.S).groups())
    return [f"3.{minor}" for minor in range(oldest, newest + 1)]


METADATA = tomllib.loads(read("pyproject.toml"))["project"]
PYTHONS = _list_promised(r"Python 3\.(\d+) to 3\.(\d+)")
ON_AN_INTEL_MAC = _list_promised(r"Python 3\.(\d+) to .*?3\.(\d+)\s+on\s+an\s+Intel\s+Mac")
