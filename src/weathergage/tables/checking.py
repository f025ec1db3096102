"""Looking through a whole database for damage. It only reads, so a server may be running."""

from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection, func, inspect, select

from weathergage.tables.errors import DamagedGame, NoSuchGame, StoreDamaged
from weathergage.tables.loading import replay, replay_whole
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import LAST_VERSION, Log
from weathergage.tables.store.schema import (
    due,
    player_seats,
    players,
    rating_changes,
    ratings,
    summaries,
)
from weathergage.tables.summary import RatedResult, find_rated_result, summarise
from weathergage.tables.table import Table

MOST_FAULTS_IN_THE_FILE = 10


class Checker:
    """Each check gives a sentence for each thing that is wrong."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._log = Log(database, "check")
        with database.reading() as connection:
            self._has_players = inspect(connection).has_table(players.name)  # Not in format 1.

    def check_file(self) -> Iterator[str]:
        """PostgreSQL looks after its own files."""
        if self._database.shared:
            return
        try:
            with self._database.reading() as connection:
                check = f"PRAGMA integrity_check({MOST_FAULTS_IN_THE_FILE})"
                faults = connection.exec_driver_sql(check).scalars().all()
        except StoreDamaged as trouble:
            faults = [str(trouble)]
        for line in "\n".join(faults).splitlines():
            if line != "ok" and not line.startswith("***"):
                yield f"The file is damaged: {line}."

    def check_game(self, game_id: str) -> Iterator[str]:
        try:
            with suppress(NoSuchGame):  # It has been pruned meanwhile.
                yield from self._compare(replay_whole(self._log, game_id))
        except DamagedGame as damage:
            yield damage.report
        except StoreDamaged as trouble:
            yield f"Game {game_id} cannot be checked: {trouble}."

    def check_ratings(self) -> Iterator[str]:
        if not self._has_players:
            return
        counted = select(func.coalesce(func.sum(ratings.c.games), 0))
        counted = counted.where(ratings.c.player_id == players.c.id)
        changes = select(func.count()).where(rating_changes.c.player_id == players.c.id)
        both = counted.scalar_subquery(), changes.scalar_subquery()
        try:
            with self._database.reading() as connection:
                wrong = connection.execute(select(players.c.id, *both).where(both[0] != both[1]))
                for player, games, rated in wrong.all():
                    yield f"Player {player} has a rating from {games} games, and played {rated}."
        except StoreDamaged as trouble:
            yield f"The ratings cannot be checked: {trouble}."

    def _compare(self, table: Table) -> list[str]:
        """With what is written beside its log, at a moment when the game has not moved on."""
        opened = Table.created_by(next(self._log.stream(table.id))) if table.rated_players else None
        while True:
            result = find_rated_result(opened, table) if opened else None
            with self._database.snapshot() as connection:
                if connection.scalar(LAST_VERSION, {"game": table.id}) == table.version:
                    faults = list(_compare_clock(connection, table))
                    if self._has_players:
                        faults += _compare_summary(connection, table)
                        faults += _compare_ratings(connection, table, result)
                    break
            table = replay(self._log.stream(table.id, table.version), table) or table
        return [f"Game {table.id} ends at version {table.version}, but {each}." for each in faults]


def _compare_clock(connection: Connection, table: Table) -> Iterator[str]:
    is_due = connection.scalar(select(due.c.at).where(due.c.game_id == table.id)) is not None
    if table.due and not is_due:
        yield "no server will attend to its clock or its computer"
    if table.match.outcome and is_due:
        yield "it is over and still on the clock"


def _compare_summary(connection: Connection, table: Table) -> Iterator[str]:
    summary = summarise(table)
    state = connection.scalar(select(summaries.c.state).where(summaries.c.game_id == table.id))
    if not summary:
        return  # One that was listed once keeps the summary that it had.
    if state != summary.state:
        yield f"it is {summary.state}, and its summary says {state or 'nothing'}"
    results = {seat.seat: seat.result for seat in summary.seats}
    for seat in connection.execute(select(player_seats).filter_by(game_id=table.id)):
        if seat.seat in results and seat.result != results[seat.seat]:
            yield f"the record of player {seat.player_id} has another result"


def _compare_ratings(
    connection: Connection, table: Table, result: RatedResult | None
) -> Iterator[str]:
    at_stake = result.players.values() if result else ()
    living = connection.scalars(select(players.c.id).where(players.c.id.in_(at_stake)))
    changed = select(rating_changes.c.player_id).filter_by(game_id=table.id)
    expected, found = set(living), set(connection.scalars(changed))
    if expected != found:
        yield f"it should have changed {len(expected)} ratings, and changed {len(found)}"
