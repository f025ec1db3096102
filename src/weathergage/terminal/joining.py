"""Taking a seat on a server, and finding the way back to it."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from weathergage.battleships import game
from weathergage.client import Client, GameLink, as_argument
from weathergage.game import CommandError


@contextmanager
def seat_at(link: str) -> Iterator[Client]:
    """An invite can be spent only once, so the seat that it bought is noted for next time."""
    note = _note_for(GameLink.read(link))
    with suppress(OSError):
        link = note.read_text(encoding="utf-8") or link
    with Client(link) as client:
        if client.catch_up()["game"] != game.NAME:
            raise CommandError("That game is not Battleships. Open its link in a browser.")
        try:
            client.join()
            if client.private_link and client.private_link != link:
                _keep(note, client.private_link)
            yield client
        finally:
            if client.private_link:
                command = f"weathergage play --join {as_argument(client.private_link)}"
                print(f"To return to your seat, from any computer:\n{command}")


def _note_for(link: GameLink) -> Path:
    name = hashlib.sha256(repr(tuple(link)).encode()).hexdigest()
    return user_data_path("weathergage", appauthor=False) / "seats" / name


def _keep(note: Path, private_link: str) -> None:
    with suppress(OSError):  # The link is printed on leaving too, so the game can go on.
        note.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        note.parent.mkdir(mode=0o700, exist_ok=True)
        note.write_text(private_link, encoding="utf-8")
