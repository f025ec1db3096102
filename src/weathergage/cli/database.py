"""`weathergage db`: looking after the stored games."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from weathergage.game import CommandError

if TYPE_CHECKING:
    from weathergage.tables.store.database import Database

SECONDS_A_DAY = 24 * 60 * 60

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="WEATHERGAGE_DATABASE",
        metavar="URL",
        help="sqlite:///FILE or postgresql://HOST/NAME; by default, a file in your data folder.",
    ),
]

app = typer.Typer(help="Back up, copy or clear out the stored games.", no_args_is_help=True)


@app.command()
def backup(file: Path, database: DatabaseUrl = None) -> None:
    """Copy a SQLite database to a new FILE. The server may be running."""
    from weathergage.tables.store.upkeep import back_up

    with _open_database(database) as store:
        back_up(store, file)
    print(f"Backed up to {file}.")


@app.command()
def copy(target: str, database: DatabaseUrl = None) -> None:
    """Copy every game into the database whose URL is TARGET, such as PostgreSQL."""
    from weathergage.tables.store.upkeep import copy_games

    with _open_database(database) as source, _open_database(target, create=True) as destination:
        if source.name == destination.name:
            raise CommandError("The target is the database that is being copied.")
        copied, skipped = copy_games(source, destination)
    print(f"Games copied: {copied}. Already there, and left alone: {skipped}.")


@app.command()
def prune(
    idle_days: Annotated[int, typer.Option(min=1, max=100_000, help="Days since the last move.")],
    database: DatabaseUrl = None,
) -> None:
    """Delete the games, finished or not, that nobody has touched for so many days."""
    from weathergage.tables.store.upkeep import forget_games

    with _open_database(database) as store:
        deleted = forget_games(store, time.time() - idle_days * SECONDS_A_DAY)
    print(f"Games deleted: {deleted}.")


@contextmanager
def _open_database(url: str | None, *, create: bool = False) -> Iterator["Database"]:
    from weathergage.tables.errors import StoreUnavailable
    from weathergage.tables.store.database import Database, default_url

    with closing(Database.open(url or default_url(), create=create)) as store:
        try:
            yield store
        except StoreUnavailable as trouble:
            raise CommandError(f"The database failed, and nothing was changed: {trouble}") from None
