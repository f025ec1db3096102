"""Making a table from its log, or refusing one that is damaged. All of it blocks."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from weathergage.game import Event
from weathergage.registry import TALLIES
from weathergage.tables.errors import DamagedGame, NoSuchGame
from weathergage.tables.store.log import Log
from weathergage.tables.table import TABLE_EVENT_PREFIX, Entry, Table


def read_on(log: Log, game_id: str, table: Table | None) -> Table:
    """The table as the log now has it: the very same one, if nothing has been added."""
    with log.minding_damage(game_id) as was_damaged_at:
        if table and was_damaged_at is None:
            return replay(log.stream(game_id, table.version), table) or table
        table = replay_whole(log, game_id)
        if was_damaged_at is not None and table.version < was_damaged_at:
            raise DamagedGame(game_id, table.version + 1, "the entry is missing")
        return table


def read_sound(log: Log, game_id: str) -> list[Entry]:
    """The entries, for a replay elsewhere. There are none if the game has been pruned."""
    if log.was_damaged(game_id):
        with suppress(NoSuchGame):
            read_on(log, game_id, None)
    return log.read(game_id)


def replay_whole(log: Log, game_id: str) -> Table:
    table = replay(log.stream(game_id))
    if not table:
        raise NoSuchGame
    with _blaming(game_id, table.version, "the game cannot be shown"):
        table.envelope(table.creator if table.creator in table.match.seats else None)
    return table


def replay(entries: Iterable[Entry], table: Table | None = None) -> Table | None:
    for entry in entries:
        # Format 1 stored no event for a referee who ended a phase that another had just ended.
        if not (entry.events or (table and table.match.game.NAME in TALLIES)):
            raise DamagedGame(entry.game_id, entry.version, "the entry is empty")
        with _blaming(entry.game_id, entry.version, "its events cannot be applied"):
            table = table.after([entry]) if table else Table.created_by(entry)
    return table


def played_events(entries: Iterable[Entry]) -> list[Event]:
    """Those that the game itself is shown, from which it writes its history."""
    events = (event for entry in entries for event in entry.events)
    return [event for event in events if not event["type"].startswith(TABLE_EVENT_PREFIX)]


@contextmanager
def _blaming(game_id: str, version: int, cause: str) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise
    except Exception as error:
        # Only its kind: its words might quote a secret.
        raise DamagedGame(game_id, version, f"{cause} ({type(error).__name__})") from error
