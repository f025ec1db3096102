"""Files named on the command line."""

import sys
from pathlib import Path
from typing import Any

from weathergage.game import CommandError
from weathergage.messages import Message
from weathergage.text_files import decode

LARGEST_FILE = 50 * 1024 * 1024


def read_text(name: str, most: int = LARGEST_FILE) -> str:
    text, notes = decode(read_bytes(name, most), title_of(name))
    tell(notes)
    return text


def read_json(name: str, what: str, most: int = LARGEST_FILE) -> Any:
    from weathergage.shapes import parse_json

    return parse_json(read_text(name, most), what)


def title_of(name: str) -> str:
    return "standard input" if name == "-" else name


def tell(notes: list[Message]) -> None:
    for note in notes:
        print(f"Note: {note}", file=sys.stderr)


def read_bytes(name: str, most: int = LARGEST_FILE) -> bytes:
    """A file's contents, or standard input's for `-`."""
    try:
        if name == "-":
            content = sys.stdin.buffer.read(most + 1)
        else:
            with Path(name).open("rb") as file:
                content = file.read(most + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
    if len(content) > most:
        raise CommandError(f"Cannot read {name}: it is far larger than any file that this takes.")
    return content
