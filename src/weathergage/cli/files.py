"""Files named on the command line."""

import sys
from pathlib import Path

from weathergage.game import CommandError

LARGEST_FILE = 50 * 1024 * 1024


def read_bytes(name: str) -> bytes:
    """A file's contents, or standard input's for `-`."""
    try:
        if name == "-":
            content = sys.stdin.buffer.read(LARGEST_FILE + 1)
        else:
            with Path(name).open("rb") as file:
                content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
    if len(content) > LARGEST_FILE:
        raise CommandError(f"Cannot read {name}: it is far larger than any file that this takes.")
    return content
