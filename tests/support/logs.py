"""Games written straight into a database, and the ways in which they can be damaged there."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

from tests.support.boards import WATER, fire, place
from weathergage.tables import seating
from weathergage.tables.store.log import Append, Log
from weathergage.tables.table import Entry, Table


def next_append(table, seat, action):
    events = table.match.decide(seat, action, Random(1))
    entry = Entry(table.id, table.version + 1, time.time(), events)
    return Append.between(table, entry, table.after([entry]))


def store_game(database, shots=4, **options):
    """Hot-seat Battleships. Version 0 opens it, 1 and 2 place the fleets, and the rest miss."""
    new = seating.create_table("battleships", {"starts": "blue"}, "hot-seat", Random(1), **options)
    appends = [Append.opening(new.game_id, new.events)]
    table = Table.created_by(appends[0].entry)
    for action in (place(), place(), *(fire(WATER[shot // 2]) for shot in range(shots))):
        appends.append(next_append(table, table.match.to_act[0], action))
        table = table.after([appends[-1].entry])
    log = Log(database, "test")
    assert all(log.append([each]) == [True] for each in appends)
    return table


def run_sql(database, statement):
    with database.writing() as connection:
        connection.exec_driver_sql(statement)


def damage(database, game_id, version, change=None):
    """Delete an entry, or set some of its columns."""
    statement = f"UPDATE entries SET {change}" if change else "DELETE FROM entries"
    run_sql(database, f"{statement} WHERE game_id = '{game_id}' AND version = {version}")


def wreck_page(file: Path, *markers: bytes):
    """For each marker, overwrite the page of a closed SQLite file that has it."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("VACUUM")  # So that no stale copy of them is left on another.
        [size] = connection.execute("PRAGMA page_size").fetchone()
    for marker in markers:
        content = file.read_bytes()
        start = content.index(marker) // size * size
        file.write_bytes(content[:start] + b"\xff" * size + content[start + size :])
