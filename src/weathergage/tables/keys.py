"""Tokens, invites and game ids. Only a secret's digest is ever stored."""

import hashlib
import hmac
import re
import secrets
from typing import NamedTuple

SECRET_BYTES = 24
ID_LENGTH = 16
ID_PATTERN = f"[0-9a-f]{{{ID_LENGTH}}}"
AN_ID = re.compile(ID_PATTERN)


class Claim(NamedTuple):
    """That a seat is a player's. It adds a token, which the player's key gives on any device."""

    player: str
    salt: str
    token: str
    """The digest of `derive_token` for that key and this salt."""


def new_secret() -> str:
    return secrets.token_urlsafe(SECRET_BYTES)


def digest(secret: str) -> str:
    """A fast hash is enough: these are long and random, unlike passwords."""
    return hashlib.blake2b(secret.encode(errors="replace"), digest_size=16).hexdigest()


def derive_token(key: str, salt: str) -> str:
    """It opens one series of games, and tells nothing of the key that it came from."""
    return hmac.new(key.encode(), salt.encode(), "sha256").hexdigest()


def make_claim(player: str, key: str) -> Claim:
    salt = new_id()
    return Claim(player, salt, digest(derive_token(key, salt)))


def new_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


def is_id(text: str) -> bool:
    """Anything else names nothing here, and PostgreSQL would refuse some of it."""
    return AN_ID.fullmatch(text) is not None


def rematch_id(game_id: str) -> str:
    """The same for everyone who asks, so two players asking at once get one game."""
    return digest(f"rematch of {game_id}")[:ID_LENGTH]
