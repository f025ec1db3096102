"""Creating a table and filling its seats. Each function judges a request and returns its events."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from weathergage.game import Event, OutOfTurn, Refusal, Seat, Side
from weathergage.match import Match
from weathergage.messages import quote, t, tn
from weathergage.registry import TALLIES, find_game, find_player
from weathergage.tables.errors import NotAllowed, SeatTaken
from weathergage.tables.keys import Claim, digest, new_id, new_secret, rematch_id
from weathergage.tables.table import Table

MOST_CHANGES = 100  # Of one seat's name or player, in one game.


class NewTable(NamedTuple):
    """A new table's first events, and its secrets, which are told once and never stored."""

    game_id: str
    events: list[Event]
    tokens: dict[Seat, str]
    invites: dict[Seat, str]


class Stranger(NamedTuple):
    name: str
    token: str
    """Its digest."""
    claim: Claim


def create_table(
    game: str,
    settings: Mapping[str, Any],
    opponent: str,
    rng: Random,
    *,
    name: str = "",
    time_limit: float | None = None,
    make_claim: Callable[[], Claim] | None = None,
    marks: Mapping[str, str] | None = None,
) -> NewTable:
    """`make_claim` is the creator's player's. `marks` may have `listed_as` or `campaign`."""
    match = Match.start(new_id(), find_game(game), settings, rng)
    level = _read_computer_level(game, opponent)
    creator, own = next(iter(match.seats.items()))
    if time_limit and game in TALLIES:
        raise Refusal(
            "referee-keeps-time",
            t("A tally has no time limit: the referee keeps the time, or else the captains do."),
        )
    hot_seat = opponent == "hot-seat"
    created = _make_created_event(match, creator, time_limit, hot_seat)
    new_table = NewTable(match.id, [{**created, **(marks or {})}, *match.events], {}, {})
    for seat, occupant in match.seats.items():
        if seat == creator or hot_seat:
            new_table.tokens[seat] = new_secret()
            known_as = name if seat == creator else ""
            new_table.events.extend(
                make_person_events(match, seat, known_as, new_table.tokens[seat])
            )
            if make_claim:
                new_table.events.append(make_claimed_event(seat, make_claim()))
        elif level and occupant.side != own.side:
            new_table.events.extend(_make_computer_events(match, seat, level))
        else:
            new_table.invites[seat] = new_secret()
            new_table.events.append(make_invited_event(seat, digest(new_table.invites[seat])))
    return new_table


def seat_strangers(
    match: Match, strangers: Sequence[Stranger], time_limit: float, rated: bool
) -> list[Event]:
    """The first events of a game between people who have been paired."""
    seated = dict(zip(match.seats, strangers, strict=True))
    events = [_make_created_event(match, next(iter(seated)), time_limit, False), *match.events]
    for seat, (name, token, claim) in seated.items():
        events += [
            match.seating(seat, "person", name),
            _make_admitted_event(seat, token),
            make_claimed_event(seat, claim),
        ]
    players = {seat: stranger.claim.player for seat, stranger in seated.items()}
    return [*events, make_met_event(time_limit, players if rated else {})]


def create_rematch(table: Table, rng: Random) -> NewTable:
    """The next game of a series, with everyone where they sat and holding the same tokens.

    A captain for whom the new game has no seat is left out.
    """
    old = table.match
    if not old.outcome:
        raise OutOfTurn("rematch-too-soon", t("A rematch can be asked for once this game is over."))
    if table.campaign:
        raise NotAllowed("no-rematch-in-campaign", t("A campaign’s battles are fought only once."))
    match = Match.start(rematch_id(old.id), old.game, old.game.rematch(old.state), rng)
    staying = {seat: who for seat, who in old.seats.items() if seat in match.seats or not who.side}
    creator = table.creator if table.creator in staying else next(iter(match.seats))
    events = [
        _make_created_event(match, creator, table.time_limit, table.hot_seat, old.id, table.score),
        *match.events,
    ]
    for seat, who in staying.items():
        events.append(match.seating(seat, who.kind, who.name, who.level))
        if seat in table.access.tokens:
            events.append(_make_admitted_event(seat, table.access.tokens[seat]))
        if seat in table.access.claims:
            events.append(make_claimed_event(seat, table.access.claims[seat]))
        if seat in table.access.invites:
            events.append(make_invited_event(seat, table.access.invites[seat]))
    if handovers := [each for seat, each in table.access.handovers.items() if seat in staying]:
        events.append({"type": "table/handed-over-before", "handovers": handovers})
    if table.strangers:
        events.append(make_met_event(table.time_limit, table.rated_players))
    return NewTable(match.id, events, {}, {})


def announce_rematch(table: Table) -> list[Event]:
    if table.next_game:
        return []
    return [{"type": "table/rematched", "next_game": rematch_id(table.id)}]


def seat_computer(table: Table, by: Seat, seat: Seat, level: str) -> list[Event]:
    if by != table.creator:
        raise NotAllowed(
            "only-creator-seats-computer",
            t("Only whoever made the game can give a seat to the computer."),
        )
    find_player(table.match.game.NAME, level)
    if table.occupant(seat).kind != "open":
        raise SeatTaken(seat)
    return _make_computer_events(table.match, seat, level)


def rename(table: Table, seat: Seat, name: str) -> list[Event]:
    if table.is_public:
        raise NotAllowed("name-is-fixed", t("Names cannot be changed in a game among strangers."))
    if table.match.seats[seat].name == name:
        return []
    if not may_change(table, seat):
        raise Refusal(
            "too-many-renames",
            tn(
                "A seat may change its name {count} time in a game.",
                "A seat may change its name {count} times in a game.",
                MOST_CHANGES,
            ),
        )
    return [table.match.seating(seat, "person", name)]


def may_change(table: Table, seat: Seat) -> bool:
    """Whether it may take another name or player. Each makes the log longer."""
    return table.changes.get(seat, 0) < MOST_CHANGES


def _read_computer_level(game: str, opponent: str) -> str | None:
    if opponent in ("friend", "hot-seat"):
        return None
    kind, _, level = opponent.partition(":")
    if kind != "computer" or not level:
        raise Refusal(
            "unknown-opponent",
            t(
                "The opponent should be friend, hot-seat or computer:LEVEL, not {opponent}.",
                opponent=quote(opponent),
            ),
        )
    find_player(game, level)
    return level


def _make_created_event(
    match: Match,
    creator: Seat,
    time_limit: float | None,
    hot_seat: bool,
    previous_game: str | None = None,
    earlier_wins: Mapping[Side, int] | None = None,
) -> Event:
    return {
        "type": "table/laid",
        "game": match.game.NAME,
        "creator": creator,
        "time_limit": time_limit,
        "hot_seat": hot_seat,
        "previous_game": previous_game,
        "earlier_wins": earlier_wins or {},
    }


def make_person_events(match: Match, seat: Seat, name: str, token: str) -> list[Event]:
    return [match.seating(seat, "person", name), _make_admitted_event(seat, digest(token))]


def _make_computer_events(match: Match, seat: Seat, level: str) -> list[Event]:
    return [match.seating(seat, "computer", level.title(), level), _make_admitted_event(seat, None)]


def _make_admitted_event(seat: Seat, token_digest: str | None) -> Event:
    return {"type": "table/admitted", "seat": seat, "token": token_digest}


def make_claimed_event(seat: Seat, claim: Claim) -> Event:
    return {"type": "table/claimed", "seat": seat, **claim._asdict()}


def make_released_event(seat: Seat) -> Event:
    return {"type": "table/released", "seat": seat}


def make_met_event(time_limit: float | None, rated_players: Mapping[Seat, str]) -> Event:
    return {"type": "table/met", "time_limit": time_limit, "rated_players": rated_players}


def make_invited_event(seat: Seat, invite_digest: str) -> Event:
    return {"type": "table/invited", "seat": seat, "invite": invite_digest}
