"""When any server last showed that it could store a move, and the outages between such times."""

import json
import secrets
import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from weathergage.tables.clock import Outage
from weathergage.tables.keys import new_id
from weathergage.tables.store.database import Database
from weathergage.tables.store.schema import due, entries, site

LONGEST_SILENCE = 2.5  # Seconds. Any longer is an outage.
MOST_OUTAGES = 100
LARGE_ENTRY = 64_000  # Bytes.

STORED = select(site.c.value).where(site.c.name == "pulse")
ANY_DUE = select(due.c.at).limit(1)


class Pulse(NamedTuple):
    at: float = 0
    """Format 1 has no pulse. Nobody knows when it stopped, so each of its clocks starts afresh."""
    outages: tuple[Outage, ...] = ()


def read(database: Database) -> Pulse:
    with database.reading() as connection:
        return _decode(connection.scalar(STORED))


def read_if_idle(database: Database) -> Pulse | None:
    """With no clock running there is no need to write, and the disk can rest."""
    with database.reading() as connection:
        now, pulse = time.time(), _decode(connection.scalar(STORED))
        return None if _is_needed(connection) else Pulse(now, _end_by(now, pulse.outages))


def beat(database: Database, last_seen: float, failed_at: float | None) -> Pulse:
    """Show that a move can be stored, and record the outage if none could be until now.

    `last_seen` is when this server last found all well, and `failed_at` when it then first failed.
    Neither its silence nor its failure is an outage if another server has beaten meanwhile.
    """
    with database.writing() as connection:
        _try_an_entry(connection, 0 if failed_at is None else LARGE_ENTRY)
        empty = {"name": "pulse", "value": json.dumps(Pulse())}
        connection.execute(database.insert(site).on_conflict_do_nothing(), empty)
        stored = _decode(connection.scalar(STORED.with_for_update()))
        now, began = time.time(), max(stored.at, last_seen)
        outages = _end_by(now, stored.outages)
        was_failing = failed_at is not None and began <= failed_at
        if (now - began > LONGEST_SILENCE or was_failing) and _is_needed(connection):
            outages = _add(outages, Outage(min(began, now), now))
        pulse = Pulse(now, outages)
        connection.execute(site.update().filter_by(name="pulse").values(value=json.dumps(pulse)))
    return pulse


def _is_needed(connection: Connection) -> bool:
    return connection.scalar(ANY_DUE) is not None


def _try_an_entry(connection: Connection, size: int) -> None:
    """A nearly full disk can rewrite a row long after it has ceased to take a new one."""
    game_id, filling = new_id(), secrets.token_hex(size // 2)
    connection.execute(entries.insert().values(game_id=game_id, version=-1, at=0, events=filling))
    connection.execute(delete(entries).filter_by(game_id=game_id, version=-1))


def _end_by(now: float, outages: tuple[Outage, ...]) -> tuple[Outage, ...]:
    """A wall clock that is set back has itself given back whatever now lies in the future."""
    if not outages or outages[-1].ended <= now + LONGEST_SILENCE:
        return outages
    return tuple(Outage(began, min(ended, now)) for began, ended in outages if began < now)


def _add(outages: tuple[Outage, ...], latest: Outage) -> tuple[Outage, ...]:
    """To make room the oldest two become one, as long as both, so that no game loses by it."""
    if len(outages) < MOST_OUTAGES:
        return (*outages, latest)
    first, second, *rest = outages
    return (Outage(second.began - (first.ended - first.began), second.ended), *rest, latest)


def _decode(text: str | None) -> Pulse:
    """One that is damaged counts as none, and the next beat replaces it."""
    try:
        at, outages = json.loads(text or "")
        return Pulse(float(at), tuple(Outage(float(began), float(end)) for began, end in outages))
    except (ValueError, TypeError):
        return Pulse()
