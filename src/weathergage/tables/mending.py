"""Putting a damaged game's entries back from a back-up."""

from sqlalchemy import update

from weathergage.tables.errors import DamagedGame, NoSuchGame
from weathergage.tables.loading import replay_whole
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log
from weathergage.tables.store.schema import entries, player_seats
from weathergage.tables.store.upkeep import salvage_entries


def mend_game(database: Database, backup: Database, game_id: str) -> int:
    """Returns how many entries it put back, or raises `DamagedGame` if that was not enough.

    Sound entries are left alone: they may be newer, or have had a name erased.
    """
    with backup.snapshot() as connection:
        saved = {row["version"]: row for row in salvage_entries(connection, game_id)}
    if not saved:
        raise NoSuchGame
    add_if_missing = database.insert(entries).on_conflict_do_nothing().returning(entries.c.version)
    with database.writing() as connection:
        restored = set(connection.scalars(add_if_missing, list(saved.values())))
        # They were left empty if the game was damaged when they were wanted.
        connection.execute(update(player_seats).filter_by(game_id=game_id).values(figures=None))
    while True:
        try:
            replay_whole(Log(database, "mend"), game_id)
        except DamagedGame as damage:
            if damage.version in restored or damage.version not in saved:
                raise
            stored = update(entries).filter_by(game_id=game_id, version=damage.version)
            with database.writing() as connection:
                connection.execute(stored.values(saved[damage.version]))
            restored.add(damage.version)
        else:
            return len(restored)
