"""The `--variant` flag, which several commands take."""

from typing import Any

from weathergage.cli.files import read_json


def variant_setting(typed: str) -> Any:
    """A variant's name as it is, or a custom game's options read from JSON."""
    from weathergage.shapes import parse_json

    if typed.lower().endswith(".json"):  # No way of quoting JSON suits every shell.
        return read_json(typed, "the custom game")
    return parse_json(typed, "the custom game") if typed.lstrip().startswith("{") else typed
