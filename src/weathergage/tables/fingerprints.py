"""The idempotency keys that a game has accepted, each with the digest of its action.

A table never changes, and copying all its keys for each move would be quadratic. So they are kept
in layers, each at most half the size of the one before, and most moves copy only the smallest.
"""

from collections.abc import Mapping
from typing import TypeAlias

from weathergage.game import Refusal
from weathergage.messages import t

Fingerprints: TypeAlias = tuple[Mapping[str, str | None], ...]


def add_fingerprint(layers: Fingerprints, key: str, fingerprint: str | None) -> Fingerprints:
    newest = {key: fingerprint}
    while layers and len(layers[-1]) <= len(newest):
        layers, newest = layers[:-1], {**layers[-1], **newest}
    return (*layers, newest)


def is_repeat(layers: Fingerprints, key: str, fingerprint: str) -> bool:
    for layer in layers:
        if key in layer:
            if layer[key] != fingerprint:
                raise Refusal(
                    "key-reused", t("That Idempotency-Key was already used for a different action.")
                )
            return True
    return False
