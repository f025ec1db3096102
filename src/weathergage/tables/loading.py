"""Making a table from its log, or refusing one that is damaged. All of it blocks."""

from collections.abc import Iterable

from weathergage.game import Event
from weathergage.tables.errors import DamagedGame, NoSuchGame
from weathergage.tables.store.log import Log
from weathergage.tables.table import TABLE_EVENT_PREFIX, Entry, Table


def read_on(log: Log, game_id: str, table: Table | None) -> Table:
    """The table as the log now has it: the very same one, if nothing has been added."""
    with log.minding_damage(game_id) as was_damaged_at:
        if was_damaged_at is not None:
            table = None  # Only the whole log can show that it has been mended.
        table = replay(log.stream(game_id, table.version if table else -1), table)
        if table and was_damaged_at is not None and table.version < was_damaged_at:
            raise DamagedGame(game_id, table.version + 1, "the entry is missing")
    if not table:
        raise NoSuchGame
    return table


def replay(entries: Iterable[Entry], table: Table | None = None) -> Table | None:
    for entry in entries:
        try:
            table = table.after([entry]) if table else Table.created_by(entry)
        except MemoryError:
            raise
        except Exception as error:
            # Only its kind: its words might quote a secret.
            cause = f"its events cannot be applied ({type(error).__name__})"
            raise DamagedGame(entry.game_id, entry.version, cause) from error
    return table


def played_events(entries: Iterable[Entry]) -> list[Event]:
    """Those that the game itself is shown, from which it writes its history."""
    events = (event for entry in entries for event in entry.events)
    return [event for event in events if not event["type"].startswith(TABLE_EVENT_PREFIX)]
