"""Creating a table and filling its seats. Each function judges a request and returns its events."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from weathergage.game import Event, OutOfTurn, Refusal, Seat, Side
from weathergage.match import Match
from weathergage.messages import quote, t, tn
from weathergage.registry import find_game, find_player
from weathergage.tables.errors import NotAllowed, Taken, WrongSecret
from weathergage.tables.keys import digest, new_game_id, new_secret, rematch_id
from weathergage.tables.table import Table

MOST_REFEREES = 24


class NewTable(NamedTuple):
    """A new table's first events, and its secrets, which are told once and never stored."""

    game_id: str
    events: list[Event]
    tokens: dict[Seat, str]
    invites: dict[Seat, str]


def create_table(
    game: str,
    settings: Mapping[str, Any],
    opponent: str,
    rng: Random,
    *,
    name: str = "",
    time_limit: float | None = None,
) -> NewTable:
    match = Match.start(new_game_id(), find_game(game), settings, rng)
    level = _computer_level(game, opponent)
    creator, own = next(iter(match.seats.items()))
    if time_limit and own.side is None:
        raise Refusal(
            "referee-keeps-time",
            t("A game with a referee has no time limit: the referee keeps the time."),
        )
    hot_seat = opponent == "hot-seat"
    created = _make_created_event(match, creator, time_limit, hot_seat)
    new_table = NewTable(match.id, [created, *match.events], {}, {})
    for seat, occupant in match.seats.items():
        if seat == creator or hot_seat:
            new_table.tokens[seat] = new_secret()
            known_as = name if seat == creator else ""
            new_table.events.extend(
                _make_person_events(match, seat, known_as, new_table.tokens[seat])
            )
        elif level and occupant.side != own.side:
            new_table.events.extend(_make_computer_events(match, seat, level))
        else:
            new_table.invites[seat] = new_secret()
            new_table.events.append(_make_invited_event(seat, digest(new_table.invites[seat])))
    return new_table


def create_rematch(table: Table, rng: Random) -> NewTable:
    """The next game of a series, with everyone where they sat and holding the same tokens."""
    old = table.match
    if not old.outcome:
        raise OutOfTurn("rematch-too-soon", t("A rematch can be asked for once this game is over."))
    match = Match.start(rematch_id(old.id), old.game, old.game.rematch(old.state), rng)
    events = [
        _make_created_event(
            match, table.creator, table.time_limit, table.hot_seat, old.id, table.score
        ),
        *match.events,
    ]
    events += [
        match.seating(seat, who.kind, who.name, who.level) for seat, who in old.seats.items()
    ]
    events += [_make_admitted_event(seat, token) for seat, token in table.tokens.items()]
    events += [_make_invited_event(seat, invite) for seat, invite in table.invites.items()]
    return NewTable(match.id, events, {}, {})


def announce_rematch(table: Table) -> list[Event]:
    if table.next_game:
        return []
    return [{"type": "table/rematched", "next_game": rematch_id(table.id)}]


def join(table: Table, invite: str, token: str, name: str) -> list[Event]:
    """Spend an invite. Repeating it with the token that spent it changes nothing."""
    invite, held = digest(invite), digest(token)
    if invite in table.spent_invites:
        if table.tokens.get(table.spent_invites[invite]) == held:
            return []
        raise Taken("invite-used", t("That invite has been used, and its seat is taken."))
    seat = next((seat for seat, offered in table.invites.items() if offered == invite), None)
    if seat is None:
        raise WrongSecret(
            "wrong-invite", t("That is not an invite to this game, or a newer one has replaced it.")
        )
    if any(held == theirs for other, theirs in table.tokens.items() if other != seat):
        raise Refusal("token-in-use", t("That token already holds another seat. Make a new one."))
    return _make_person_events(table.match, seat, name or table.match.seats[seat].name, token)


def invite(table: Table, by: Seat, seat: Seat, code: str) -> list[Event]:
    """A fresh invite. A referee may replace a captain, whose phone may be flat or lost."""
    occupant = table.match.seats[_require_seat(table, seat)]
    if by != table.creator and not table.is_referee(by):
        raise NotAllowed("only-creator-invites", t("Only whoever made the game can invite."))
    if occupant.kind != "open" and not (table.is_referee(by) and occupant.side):
        raise Taken("seat-taken", t("The seat {seat} is taken.", seat=quote(seat)))
    return [_make_invited_event(seat, digest(code))]


def invite_referee(table: Table, by: Seat, code: str) -> list[Event]:
    if not table.is_referee(by):
        raise NotAllowed(
            "only-referee-adds-seats",
            t("Name the seat that the invite is for. Only a referee can add a seat."),
        )
    names = (f"referee-{number}" for number in range(2, MOST_REFEREES + 1))
    seat = next((name for name in names if name not in table.match.seats), None)
    if seat is None:
        raise Refusal(
            "too-many-referees",
            tn(
                "A game has at most {count} referee.",
                "A game has at most {count} referees.",
                MOST_REFEREES,
            ),
        )
    return [table.match.seating(seat, "open"), _make_invited_event(seat, digest(code))]


def seat_computer(table: Table, by: Seat, seat: Seat, level: str) -> list[Event]:
    if by != table.creator:
        raise NotAllowed(
            "only-creator-seats-computer",
            t("Only whoever made the game can give a seat to the computer."),
        )
    find_player(table.match.game.NAME, level)
    if table.match.seats[_require_seat(table, seat)].kind != "open":
        raise Taken("seat-taken", t("The seat {seat} is taken.", seat=quote(seat)))
    return _make_computer_events(table.match, seat, level)


def rename(table: Table, seat: Seat, name: str) -> list[Event]:
    unchanged = table.match.seats[seat].name == name
    return [] if unchanged else [table.match.seating(seat, "person", name)]


def _require_seat(table: Table, seat: Seat) -> Seat:
    if seat not in table.match.seats:
        raise Refusal("no-such-seat", t("There is no seat {seat} in this game.", seat=quote(seat)))
    return seat


def _computer_level(game: str, opponent: str) -> str | None:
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


def _make_person_events(match: Match, seat: Seat, name: str, token: str) -> list[Event]:
    return [match.seating(seat, "person", name), _make_admitted_event(seat, digest(token))]


def _make_computer_events(match: Match, seat: Seat, level: str) -> list[Event]:
    return [match.seating(seat, "computer", level.title(), level), _make_admitted_event(seat, None)]


def _make_admitted_event(seat: Seat, token_digest: str | None) -> Event:
    return {"type": "table/admitted", "seat": seat, "token": token_digest}


def _make_invited_event(seat: Seat, invite_digest: str) -> Event:
    return {"type": "table/invited", "seat": seat, "invite": invite_digest}
