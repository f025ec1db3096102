"""Writing games' summaries, in the transaction that adds to their logs."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, tuple_

from weathergage.tables.store.database import Database
from weathergage.tables.store.schema import player_seats, players, summaries
from weathergage.tables.summary import Summary


def write(database: Database, connection: Connection, changed: Sequence[Summary]) -> None:
    columns = summaries.c.keys()
    rows = [{name: getattr(summary, name) for name in columns} for summary in changed]
    connection.execute(database.upsert(summaries, columns), rows)
    _write_seats(database, connection, changed)


def _write_seats(database: Database, connection: Connection, changed: Sequence[Summary]) -> None:
    held = [(summary, seat) for summary in changed for seat in summary.seats]
    # A log may still name a player who has been deleted.
    living = select(players.c.id).where(players.c.id.in_({seat.player_id for _, seat in held}))
    known = set(connection.scalars(living.with_for_update(read=True, key_share=True)))
    now = time.time()
    rows = [
        {"game_id": of.game_id, "game": of.game, "changed_at": now, "forgotten": False}
        | seat._asdict()
        for of, seat in held
        if seat.player_id in known
    ]
    key = [*player_seats.primary_key.columns, player_seats.c.salt]
    stored = select(*key).where(player_seats.c.game_id.in_([each.game_id for each in changed]))
    # Compared here, since PostgreSQL takes seconds over a long NOT IN of several columns.
    kept = {tuple(row[column.name] for column in key) for row in rows}
    if lost := set(map(tuple, connection.execute(stored))) - kept:
        connection.execute(delete(player_seats).where(tuple_(*key).in_(lost)))
    if rows:
        changing, unfinished = ["against", "result", "changed_at"], player_seats.c.result.is_(None)
        connection.execute(database.upsert(player_seats, changing, unfinished), rows)
