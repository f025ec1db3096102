"""`weathergage db`: looking after the stored games."""

import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from weathergage.game import CommandError, Refusal

if TYPE_CHECKING:
    from weathergage.tables.store.database import Database
    from weathergage.tables.table import Table

SECONDS_A_DAY = 24 * 60 * 60
USUAL_ADDRESS = "http://127.0.0.1:8000"
FOUND_DAMAGE = 1
ABOUT_THE_FILE = (
    "Stop the server, and save what can be read with 'weathergage db copy sqlite:///NEW_FILE'. "
    "Check that file and serve it instead, or go back to a back-up."
)
ABOUT_GAMES = (
    "A damaged game is refused, and the others go on. 'weathergage db mend GAME BACKUP' puts its "
    "entries back from a back-up that has them."
)

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="WEATHERGAGE_DATABASE",
        metavar="URL",
        help="sqlite:///FILE or postgresql://HOST/NAME; by default, a file in your data folder.",
    ),
]

app = typer.Typer(
    help="Back up, check, mend, copy or clear out the stored games, or give back a lost seat.",
    no_args_is_help=True,
)


@app.command()
def backup(file: Path, database: DatabaseUrl = None) -> None:
    """Copy a SQLite database to a new FILE. The server may be running."""
    from weathergage.tables.store.upkeep import back_up

    with open_database(database, read_only=True) as store:
        back_up(store, file)
    print(f"Backed up to {file}.")


@app.command()
def check(database: DatabaseUrl = None) -> None:
    """Look for damage, in the file and in every game. Nothing changes; the server may be running.

    The exit status is 0 if all is sound, 1 if there is damage, and 2 if it could not look.
    """
    from weathergage.tables.checking import Checker
    from weathergage.tables.store.upkeep import list_games

    with open_database(database, read_only=True) as store:
        checker = Checker(store)
        file_is_damaged = _report(checker.check_file())
        with store.reading() as connection:
            game_ids = sorted(list_games(store, connection))
        damaged = sum(_report(checker.check_game(game_id)) for game_id in game_ids)
        ratings_are_wrong = _report(checker.check_ratings())
    print(f"Games checked: {len(game_ids)}. Damaged: {damaged}.")
    if file_is_damaged:
        print(ABOUT_THE_FILE)
    if damaged:
        print(ABOUT_GAMES)
    if file_is_damaged or damaged or ratings_are_wrong:
        raise typer.Exit(FOUND_DAMAGE)


@app.command()
def mend(
    game: Annotated[str, typer.Argument(help="Its id, or any link to it.")],
    backup: Annotated[str, typer.Argument(help="A SQLite file, or a database's URL.")],
    database: DatabaseUrl = None,
) -> None:
    """Put back a game's missing or damaged entries from BACKUP. The server may be running."""
    from weathergage.tables.errors import DamagedGame, NoSuchGame
    from weathergage.tables.mending import mend_game

    game_id, url = _read_game_id(game), backup if "://" in backup else f"sqlite:///{backup}"
    with open_database(url, read_only=True) as saved, open_database(database) as store:
        try:
            restored = mend_game(store, saved, game_id)
        except NoSuchGame:
            raise CommandError(f"There is no game {game_id} in {saved.name}.") from None
        except DamagedGame as damage:
            raise CommandError(f"{damage.report} This back-up cannot mend that.") from None
    print(f"Entries put back: {restored}. The game is sound.")


@app.command()
def copy(target: str, database: DatabaseUrl = None) -> None:
    """Copy every game into the database whose URL is TARGET, such as PostgreSQL.

    Of a damaged database it copies what can be read, so check the copy afterwards.
    """
    from weathergage.tables.store.upkeep import copy_games

    with open_database(database) as source, open_database(target, create=True) as destination:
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

    with open_database(database) as store:
        deleted = forget_games(store, time.time() - idle_days * SECONDS_A_DAY)
    print(f"Games deleted: {deleted}.")


@app.command()
def invite(
    game: Annotated[str, typer.Argument(help="Its id, or any link to it.")],
    seat: Annotated[str, typer.Argument(help="Such as blue or red.")],
    database: DatabaseUrl = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="WEATHERGAGE_PUBLIC_URL",
            metavar="URL",
            help="The address to put in the link; by default, the server's.",
        ),
    ] = None,
) -> None:
    """Print a fresh invite for a seat whose holder has lost it. The server may be running."""
    import asyncio

    from weathergage.server.public_url import read_public_url
    from weathergage.tables.store import addresses

    given = read_public_url(public_url) if public_url else None
    with open_database(database) as store:
        address = given or addresses.read_current(store) or USUAL_ADDRESS
        table, code = asyncio.run(_issue_invite(store, _read_game_id(game), seat))
    print(f"{address}/games/{table.id}#invite={code}")
    if seat in table.reinvited:
        print(
            "Whoever uses this link takes the seat from the devices that have it now, "
            "and every player is told.",
            file=sys.stderr,
        )


def _report(faults: Iterable[str]) -> bool:
    """Returns whether there were any."""
    found = False
    for fault in faults:
        print(fault, flush=True)
        found = True
    return found


def _read_game_id(text: str) -> str:
    from weathergage.tables.keys import ID_LENGTH, ID_PATTERN

    if found := re.fullmatch(
        rf"(?:.*(?:/games/|#game=))?({ID_PATTERN})(?:[/?#&].*)?", text.strip()
    ):
        return found[1]
    raise CommandError(
        f"GAME should be a link to the game, or the {ID_LENGTH} characters after /games/ in one."
    )


async def _issue_invite(store: "Database", game_id: str, seat: str) -> tuple["Table", str]:
    from weathergage.tables import handovers
    from weathergage.tables.commands import Commands
    from weathergage.tables.errors import DamagedGame, NoSuchGame
    from weathergage.tables.store.log import Log

    commands = Commands(Log(store, "command"))
    try:
        return await handovers.issue_invite(commands, game_id, seat)
    except NoSuchGame:
        raise CommandError(f"There is no game {game_id} in {store.name}.") from None
    except DamagedGame as damage:
        raise CommandError(f"{damage.report} Run: weathergage db check") from None
    except Refusal as refusal:
        seats = (await commands.table(game_id)).match.seats
        named = (f"{seat} ({who.name or who.kind})" for seat, who in seats.items())
        raise CommandError(f"{refusal} The seats are: {', '.join(named)}.") from None
    finally:
        await commands.close()


@contextmanager
def open_database(
    url: str | None, *, create: bool = False, read_only: bool = False
) -> Iterator["Database"]:
    from weathergage.tables.errors import StoreUnavailable
    from weathergage.tables.store.database import Database, default_url

    url = url or default_url()
    store = Database.open_to_read(url) if read_only else Database.open(url, create=create)
    with closing(store):
        try:
            yield store
        except StoreUnavailable as trouble:
            raise CommandError(f"The database failed, and nothing was changed: {trouble}") from None
