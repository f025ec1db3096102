"""Who is connected to a game, and what allies have signalled. Neither is part of its log."""

from collections.abc import Collection, Mapping
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import delete, func, select, update

from weathergage.game import Seat, Side
from weathergage.tables.store import notify
from weathergage.tables.store.database import Database
from weathergage.tables.store.schema import presence, signals

SIGNALS_SHOWN = 50
BOTH_SIDES = "*"  # In place of a side, for the phrases that strangers say to each other.


class StoredSignal(NamedTuple):
    side: Side
    number: int
    """Counted within the side, so that gaps cannot tell how much the enemy is saying."""
    seat: Seat
    text: str


class Activity(NamedTuple):
    connected: list[Seat]
    signals: list[StoredSignal]


class SignalStore:
    def __init__(self, database: Database, server: str) -> None:
        self._database = database
        self._server = server

    def read(self, game_id: str) -> Activity:
        seats = select(presence.c.seat).where(presence.c.game_id == game_id).distinct()
        said = select(*signals.c["side", "number", "seat", "text"]).filter_by(game_id=game_id)
        latest = said.order_by(signals.c.number.desc()).limit(SIGNALS_SHOWN)
        sides = select(signals.c.side).filter_by(game_id=game_id).distinct()
        with self._database.reading() as connection:
            connected = sorted(connection.scalars(seats))
            recent = [
                StoredSignal(*row)
                for side in connection.scalars(sides).all()
                for row in connection.execute(latest.filter_by(side=side))
            ]
        return Activity(connected, sorted(recent, key=attrgetter("number")))

    def add_signal(self, game_id: str, side: Side, seat: Seat, text: str) -> None:
        number = select(func.coalesce(func.max(signals.c.number), 0) + 1).where(
            signals.c.game_id == game_id, signals.c.side == side
        )
        add = (
            self._database.insert(signals)
            .values(
                game_id=game_id, side=side, number=number.scalar_subquery(), seat=seat, text=text
            )
            .on_conflict_do_nothing()
            .returning(signals.c.number)
        )
        with self._database.writing() as connection:
            while connection.scalar(add) is None:
                pass  # An ally took that number first.
            notify.send(connection, self._server, "presence", [game_id])

    def count_signals(self, game_id: str, side: Side, seat: Seat) -> int:
        said = select(func.count()).where(
            signals.c.game_id == game_id, signals.c.side == side, signals.c.seat == seat
        )
        with self._database.reading() as connection:
            return connection.execute(said).scalar_one()

    def set_presence(self, seats: Mapping[str, Collection[Seat]], until: float) -> None:
        """Replace what this server has said of these games."""
        rows = [
            {"game_id": game_id, "server": self._server, "seat": seat, "until": until}
            for game_id, here in seats.items()
            for seat in here
        ]
        ours = presence.c.server == self._server
        with self._database.writing() as connection:
            connection.execute(delete(presence).where(ours, presence.c.game_id.in_(seats)))
            if rows:
                connection.execute(presence.insert(), rows)
            notify.send(connection, self._server, "presence", list(seats))

    def renew_presence(self, now: float, until: float) -> tuple[int, list[str]]:
        """How many of this server's rows are left, and the games in which another's have lapsed.

        SQLite has one server, so rows of any other are from before a restart.
        """
        ours = presence.c.server == self._server
        lapsed = presence.c.until < now if self._database.shared else ~ours
        with self._database.writing() as connection:
            kept = connection.execute(update(presence).where(ours).values(until=until)).rowcount
            gone = connection.scalars(delete(presence).where(lapsed).returning(presence.c.game_id))
            game_ids = sorted(set(gone))
            notify.send(connection, self._server, "presence", game_ids)
        return kept, game_ids
