"""A match with its seats' secrets, its clock and its place in a series: a fold of its log."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple, Self

from weathergage.game import (
    Action,
    Event,
    Refusal,
    Seat,
    Side,
    TableEnvelope,
    TableJson,
    TimedOut,
)
from weathergage.match import Match, Occupant
from weathergage.messages import quote, t
from weathergage.registry import GAMES, TALLIES
from weathergage.reuse import reusable
from weathergage.tables.access import Access
from weathergage.tables.clock import STOPPED, Clock
from weathergage.tables.fingerprints import Fingerprints, add_fingerprint
from weathergage.tables.keys import Claim

TABLE_EVENT_PREFIX = "table/"  # Begins the type of each event that the game itself is never shown.
COMPUTER_GRACE = 2.0  # Seconds before any server steps in for the one that should be thinking.
MOST_ENTRIES = 50_000
LARGEST_LOG = 100_000_000  # Bytes.
BULKY_ENTRY = 8_000  # Bytes. A tally in format 1 may have thousands, which are too many to hold.
TIME_OUTS_FORGIVEN = 2  # For a stranger, in one game.


class Entry(NamedTuple):
    """One row of a game's log: all that came of one request."""

    game_id: str
    version: int
    at: float
    events: Sequence[Event]
    key: str | None = None
    """The digest of the seat and its idempotency key, if it sent one."""
    fingerprint: str | None = None
    """The digest of the action that came with that key."""
    size: int = 0
    """How many bytes its events take in the log."""


class Table(NamedTuple):
    match: Match
    creator: Seat
    time_limit: float | None
    previous_game: str | None
    earlier_wins: Mapping[Side, int]
    hot_seat: bool
    listed_as: str | None = None
    """The name of its variant or scenario, if its maker chose to have it listed."""
    campaign: str | None = None
    strangers: bool = False
    rated_players: Mapping[Seat, str] = {}
    """Whose ratings are at stake. They stay so, whoever then comes to hold the seat."""
    access: Access = Access()
    fingerprints: Fingerprints = ()
    removed_seats: frozenset[Seat] = frozenset()
    changes: Mapping[Seat, int] = {}
    """How often each seat has changed its name, or lost its player."""
    next_game: str | None = None
    on_the_clock: Sequence[Seat] = ()
    clock: Clock = Clock()
    changed_at: float = 0
    size: int = 0
    """How many bytes its log takes."""
    weight: int = 0
    """Roughly how many it takes in memory."""

    @classmethod
    def created_by(cls, first: Entry) -> Self:
        laid, opening, *seating = first.events
        match = Match.opened_by(first.game_id, GAMES[laid["game"]], opening)
        table = cls(
            match=match._replace(version=first.version - 1, events=()),
            creator=laid["creator"],
            time_limit=laid["time_limit"],
            previous_game=laid["previous_game"],
            earlier_wins=laid["earlier_wins"],
            hot_seat=laid.get("hot_seat", False),  # Format 1 does not say.
            listed_as=laid.get("listed_as"),
            campaign=laid.get("campaign"),
        )
        return table.after([first._replace(events=seating)])

    @property
    def id(self) -> str:
        return self.match.id

    @property
    def version(self) -> int:
        return self.match.version

    @property
    def deadline(self) -> float | None:
        return self.clock.deadline

    @property
    def score(self) -> dict[Side, int]:
        outcome = self.match.outcome
        winner = outcome.winner if outcome else None
        sides = dict.fromkeys(who.side for who in self.match.seats.values() if who.side)
        return {side: self.earlier_wins.get(side, 0) + (side == winner) for side in sides}

    @property
    def computers_to_act(self) -> list[Seat]:
        return [seat for seat in self.match.to_act if self.match.seats[seat].kind == "computer"]

    @property
    def is_public(self) -> bool:
        """Whether strangers see it, so that it may hold no words but its players' names."""
        return self.strangers or self.listed_as is not None

    @property
    def reinvited(self) -> list[Seat]:
        """Taking a seat spends its invite, so only the server's owner can have made these."""
        return [seat for seat in self.access.invites if self.match.seats[seat].kind == "person"]

    @property
    def due(self) -> float | None:
        """When this table next needs a server's attention with nobody asking for it."""
        return self.changed_at + COMPUTER_GRACE if self.computers_to_act else self.deadline

    def occupant(self, seat: Seat) -> Occupant:
        if seat not in self.match.seats:
            raise Refusal(
                "no-such-seat", t("There is no seat {seat} in this game.", seat=quote(seat))
            )
        return self.match.seats[seat]

    def is_referee(self, seat: Seat | None) -> bool:
        occupant = self.match.seats.get(seat) if seat else None
        return occupant is not None and occupant.side is None

    def may_invite(self, seat: Seat | None) -> bool:
        return seat == self.creator or self.is_referee(seat)

    def is_in_charge(self, seat: Seat | None) -> bool:
        """Whether it may cut others off. A flat battery must not end a tally with no referee."""
        return self.is_referee(seat) or (seat == self.creator and self.match.game.NAME in TALLIES)

    def decide(self, seat: Seat, action: Action, rng: Random) -> Sequence[Event]:
        """What comes of a seat's action. A full log still has space for ending the game."""
        events = self.match.decide(seat, action, rng)
        is_full = self.version >= MOST_ENTRIES or self.size >= LARGEST_LOG
        if is_full and action["type"] != "resign" and not self.match.after(events).outcome:
            raise Refusal(
                "game-too-long", t("This game is as long as a server allows. It can only be ended.")
            )
        return events

    def time_out(self, rng: Random) -> Sequence[Event]:
        """What comes of the deadline's passing.

        Pratt's ships sail on without orders, so a stranger who left would keep the other for hours,
        and a battle that all have left would play on by itself.
        """
        match = self.match
        if self.strangers:
            for seat in self.on_the_clock:
                if self.clock.timed_out.count(seat) >= TIME_OUTS_FORGIVEN:
                    resigned = match.decide(seat, {"type": "resign"}, rng)
                    return [TimedOut(type="timed-out", seat=seat), *resigned]
        if self.clock.is_abandoned(match):
            return [STOPPED]
        return match.time_out(self.on_the_clock, rng)

    def envelope(self, seat: Seat | None) -> TableEnvelope:
        shared = self._describe()
        envelope: TableEnvelope = {**self.match.envelope(seat), **shared}
        if self.campaign and seat == self.creator:
            envelope["campaign"] = self.campaign
        if self.may_invite(seat):
            live = (self.access.issued[invite] for invite in self.access.invites.values())
            reinvited = shared.get("reinvited", ())
            envelope["invited"] = {its: version for its, version in live if its not in reinvited}
        if self.is_in_charge(seat):
            envelope["removable"] = self.match.spare_seats
        return envelope

    @reusable
    def _describe(self) -> TableJson:
        shared: TableJson = {
            "creator": self.creator,
            "previous_game": self.previous_game,
            "score": self.score,
            "time_limit": self.time_limit,
            "deadline": self.deadline,
            "on_the_clock": list(self.on_the_clock),
        }
        if self.next_game:
            shared["next_game"] = self.next_game
        if self.listed_as:
            shared["listed"] = True
        if self.strangers:
            shared["strangers"] = {"rated": bool(self.rated_players)}
        if self.access.handovers:
            shared["handovers"] = list(self.access.handovers.values())
        if self.access.invites and (reinvited := self.reinvited):
            shared["reinvited"] = reinvited
        return shared

    def after(self, entries: Iterable[Entry]) -> Self:
        table = self
        for entry in entries:
            table = table._after(entry)
        return table

    def _after(self, entry: Entry) -> Self:
        table, played = self, []
        for event in entry.events:
            if event["type"].startswith(TABLE_EVENT_PREFIX):
                table = table._apply_table_event(event, entry)
                continue
            played.append(event)
            if event["type"] in ("seated", "unseated"):
                table = table._note_seating(event)
        match = self.match.after(played, bulky=entry.size > BULKY_ENTRY)
        fingerprints = self.fingerprints
        if entry.key:
            fingerprints = add_fingerprint(fingerprints, entry.key, entry.fingerprint)
        on_the_clock = self._on_the_clock(match)
        return table._replace(
            match=match,
            size=self.size + entry.size,
            weight=match.game.weigh(match.state),
            fingerprints=fingerprints,
            on_the_clock=on_the_clock,
            clock=table._run_clock(played, match, on_the_clock, entry.at),
            changed_at=self.changed_at if _only_sets_clock(entry) else entry.at,
        )

    def _note_seating(self, event: Event) -> Self:
        seat = event["seat"]
        if event["type"] == "unseated":
            return self._replace(removed_seats=self.removed_seats | {seat})
        was = self.match.seats.get(seat)
        return self._count_change(seat) if was and was.kind == event["kind"] == "person" else self

    def _count_change(self, seat: Seat) -> Self:
        return self._replace(changes={**self.changes, seat: self.changes.get(seat, 0) + 1})

    def _apply_table_event(self, event: Event, entry: Entry) -> Self:
        access = self.access
        match event["type"].removeprefix(TABLE_EVENT_PREFIX):
            case "invited":
                access = access.invite(event["seat"], event["invite"], entry.version)
                return self._replace(access=access)
            case "revoked":
                return self._replace(access=access.revoke(event["seat"]))
            case "admitted":
                return self._replace(access=access.admit(event["seat"], event["token"]))
            case "handed-over":
                access = access.hand_over(event["seat"], event["token"], entry.at)
                return self._replace(access=access)
            case "handed-over-before":
                handovers = {each["seat"]: each for each in event["handovers"]}
                return self._replace(access=access._replace(handovers=handovers))
            case "claimed":
                claim = Claim(event["player"], event["salt"], event["token"])
                return self._replace(access=access.claim(event["seat"], claim))
            case "released":
                released = self._replace(access=access.release(event["seat"]))
                return released._count_change(event["seat"])
            case "unlisted":
                return self._replace(listed_as=None)
            case "met":
                limit, rated = event["time_limit"], event["rated_players"]
                return self._replace(strangers=True, time_limit=limit, rated_players=rated)
            case "rematched":
                return self._replace(next_game=event["next_game"])
            case "clock-set":
                return self._replace(clock=self.clock.set_to(event["deadline"], event["since"]))
            case "clock-stopped":
                return self._replace(clock=self.clock._replace(stopped=True))
        raise ValueError(f"Unknown event in the log of {self.id}: {event['type']}")

    def _on_the_clock(self, match: Match) -> Sequence[Seat]:
        """In hot-seat, only the one with the device, which stays put while that seat is awaited."""
        awaited = match.to_act
        if not self.hot_seat:
            return awaited
        return tuple(seat for seat in self.on_the_clock if seat in awaited) or tuple(awaited[:1])

    def _run_clock(
        self, played: Sequence[Event], match: Match, on_the_clock: Sequence[Seat], now: float
    ) -> Clock:
        """Each seat has the whole time limit for each step. No clock runs while one is open."""
        if not self.time_limit:
            return self.clock
        clock = self.clock.after_play(self.match, played, match)
        # A rematch is only an offer until everyone has made a first move.
        is_offer = self.previous_game and match.step == 0
        if is_offer or clock.stopped or match.outcome or any(map(_is_open, match.seats.values())):
            return clock.set_to(None, now)
        handed_over = self.hot_seat and on_the_clock != self.on_the_clock
        if clock.deadline is None or match.step != self.match.step or handed_over:
            return clock.set_to(now + self.time_limit, now)
        return clock


def _is_open(occupant: Occupant) -> bool:
    return occupant.kind == "open"


def _only_sets_clock(entry: Entry) -> bool:
    return len(entry.events) == 1 and entry.events[0]["type"] == "table/clock-set"
