"""Where every table is read and changed. Nothing is told to anyone until it is in the log."""

from __future__ import annotations  # Else those of inner functions are worked out at each move.

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from functools import partial
from random import SystemRandom
from typing import NamedTuple, TypeAlias, TypeVar, TypeVarTuple

from weathergage.game import Event, Refusal, Seat
from weathergage.messages import t
from weathergage.shapes import parse_json
from weathergage.tables import budget, seating
from weathergage.tables.cache import Slot, TableCache
from weathergage.tables.envelopes import BySeat, Encoded
from weathergage.tables.errors import DamagedGame, NoSuchGame, StoreUnavailable
from weathergage.tables.fingerprints import is_repeat
from weathergage.tables.keys import digest, is_id
from weathergage.tables.loading import read_on
from weathergage.tables.store.log import Append, Log
from weathergage.tables.table import Entry, Table
from weathergage.tables.threads import LIGHT, MIDDLING, GameThreads, weigh_log, weigh_request
from weathergage.tables.writer import Writer

RNG = SystemRandom()  # It has no seed or state that a seat could work out from what it sees.
IN_ORDER = json.JSONEncoder(sort_keys=True)  # Stored fingerprints depend on its very spacing.

Inputs = TypeVarTuple("Inputs")
Result = TypeVar("Result")
Propose: TypeAlias = Callable[[Table], Entry | None]


class Proposal(NamedTuple):
    append: Append
    table: Table
    """As it will be, if the log takes the entry."""
    envelopes: BySeat


class Commands:
    def __init__(self, log: Log) -> None:
        self.cache = TableCache()
        self.threads = GameThreads()
        self.on_computers_turn: Callable[[str, Table], object] = lambda game_id, table: None
        self.find_owed: Callable[[Table], Sequence[Event]] = lambda table: ()
        self._log = log
        self._writer = Writer(log)

    async def close(self) -> None:
        await self._writer.close()
        self.threads.close()

    def slot(self, game_id: str) -> Slot:
        if not is_id(game_id):
            raise NoSuchGame
        return self.cache.enter(game_id)

    async def table(self, game_id: str) -> Table:
        """The table as the log now has it."""
        slot = self.slot(game_id)
        async with slot.lock:
            return await self._catch_up(slot)

    async def compute(
        self, table: Table, work: Callable[[*Inputs], Result], *inputs: *Inputs
    ) -> Result:
        """Do work that grows with a game, where it will not hold up the others."""
        return await self.threads.run(table.weight, work, *inputs)

    async def encode(self, table: Table, seat: Seat | None) -> Encoded:
        """A seat's envelope. One trip to a heavy game's thread serves all its sockets."""
        slot = self.cache.enter(table.id)
        is_latest = table is slot.table
        envelopes = slot.envelopes if is_latest else {}
        if seat not in envelopes:
            async with slot.encoding:
                if seat not in envelopes:
                    wanted = {seat, *(slot.seats_watching if is_latest else ())} - envelopes.keys()
                    envelopes |= await self.compute(table, slot.encoder.encode, table, wanted)
        return envelopes[seat]

    async def open(
        self, weight: int, make_table: Callable[[], seating.NewTable]
    ) -> seating.NewTable:
        """Make and store a new table. If it is there already, the first one stands."""

        def propose() -> tuple[seating.NewTable, Proposal]:
            new_table = make_table()
            entry = Entry(new_table.game_id, 0, time.time(), new_table.events)
            return new_table, _make_proposal(None, entry)

        async with budget.taking_turns(quick=weight <= LIGHT):
            # Never on the event loop: a few words can name a whole fleet.
            new_table, proposal = await self.threads.run(max(weight, MIDDLING), propose)
        if proposal.table.weight > LIGHT:
            budget.spend_bytes(proposal.append.size)
        slot = self.slot(new_table.game_id)
        async with slot.lock:
            await self._append(slot, proposal)
        return new_table

    async def act(self, game_id: str, token: str | None, body: bytes, key: str | None) -> Table:
        """Play a seat's action. A repeat of an accepted idempotency key changes nothing."""

        def propose(table: Table) -> Entry | None:
            action = parse_json(body, t("the action"))
            seat, seats_key, fingerprint = table.access.holder_of(token), None, None
            if key:
                seats_key, fingerprint = digest(f"{seat}\n{key}"), digest(IN_ORDER.encode(action))
                if is_repeat(table.fingerprints, seats_key, fingerprint):
                    return None
            events = table.decide(seat, action, RNG)
            return Entry(game_id, table.version + 1, time.time(), events, seats_key, fingerprint)

        # A long action waits for a thread with the game locked, so only a seat's may.
        if (weight := min(weigh_request(len(body)), MIDDLING)) > LIGHT:
            (await self.table(game_id)).access.holder_of(token)
        return await self._commit(game_id, propose, weight)

    async def change(self, game_id: str, make_events: Callable[[Table], Sequence[Event]]) -> Table:
        """Add the events that a function finds, if any. It is asked again if the table moves on.

        For a heavy game it is called on a thread.
        """

        def propose(table: Table) -> Entry | None:
            events = make_events(table)
            return Entry(game_id, table.version + 1, time.time(), events) if events else None

        return await self._commit(game_id, propose)

    async def rematch(self, game_id: str, token: str | None) -> Table:
        table = await self.table(game_id)
        table.access.holder_of(token)
        if not table.next_game:
            await self.open(table.weight, lambda: seating.create_rematch(table, RNG))
        return await self.change(game_id, seating.announce_rematch)

    async def _commit(self, game_id: str, propose: Propose, weight: int = 0) -> Table:
        """Try the cached table first, since the log turns away an entry built on a stale one.

        A refusal or a "nothing to do" never reaches the log, so it must come from a fresh table.
        """
        slot = self.slot(game_id)
        async with slot.lock:
            if (table := slot.table) and not self.find_owed(table):
                try:
                    proposal = await self._propose(slot, table, propose, weight)
                except Refusal:
                    if table is await self._catch_up(slot):
                        raise
                else:
                    if proposal and await self._append(slot, proposal):
                        return proposal.table
            while True:
                table = await self._catch_up(slot)
                if not (proposal := await self._propose(slot, table, propose, weight)):
                    return table
                if await self._append(slot, proposal):
                    return proposal.table

    async def _propose(
        self, slot: Slot, table: Table, propose: Propose, weight: int
    ) -> Proposal | None:
        """The sockets' envelopes are made while the game is at hand, and sent once it is stored."""
        seats = slot.seats_watching

        def make() -> Proposal | None:
            if not (entry := propose(table)):
                return None
            proposal = _make_proposal(table, entry)
            proposal.envelopes.update(slot.encoder.encode(proposal.table, seats))
            return proposal

        if (weight := max(weight, table.weight)) <= LIGHT:
            return make()  # Never refused for what else its address has done.
        budget.check_time()
        if proposal := await self.threads.run(weight, make):
            budget.spend_bytes(proposal.append.size)
        return proposal

    async def _append(self, slot: Slot, proposal: Proposal) -> bool:
        if not await self._writer.append(proposal.append):
            return False
        table = proposal.table
        self._publish(slot, table, proposal.envelopes)
        if table.computers_to_act:
            self.on_computers_turn(table.id, table)
        return True

    async def _catch_up(self, slot: Slot) -> Table:
        """A player is first given back any time that an outage took, if that can be stored yet."""
        while owed := self.find_owed(table := await self._read_on(slot)):
            proposal = _make_proposal(table, Entry(table.id, table.version + 1, time.time(), owed))
            try:
                if await self._append(slot, proposal):
                    return proposal.table
            except StoreUnavailable:
                break
        return table

    async def _read_on(self, slot: Slot) -> Table:
        log, game_id = self._log, slot.game_id
        reading = partial(read_on, log, game_id, slot.table)
        try:
            weight = slot.weight or weigh_log(await asyncio.to_thread(log.measure, game_id))
            if weight <= LIGHT:
                table = await asyncio.to_thread(reading)
            else:
                if not slot.table:
                    budget.check_time()
                table = await self.threads.run(weight, reading)
        except (DamagedGame, NoSuchGame):
            self._publish(slot, None)
            raise
        self._publish(slot, table)
        return table

    def _publish(self, slot: Slot, table: Table | None, envelopes: BySeat | None = None) -> None:
        if table is not slot.table:
            slot.table, slot.envelopes = table, envelopes or {}
            slot.wake_watchers()
        if table:
            self.cache.keep(slot)


def _make_proposal(table: Table | None, entry: Entry) -> Proposal:
    after = table.after([entry]) if table else Table.created_by(entry)
    append = Append.between(table, entry, after)
    return Proposal(append, after._replace(size=after.size + append.size), {})
