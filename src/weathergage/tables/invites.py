"""Invites: making and spending them, and taking a seat back. Each function returns its events."""

from itertools import count

from weathergage.game import Event, Refusal, Seat, Unseated
from weathergage.messages import t, tn
from weathergage.seat_names import quote_seat
from weathergage.tables.errors import NotAllowed, SeatTaken, Taken, WrongSecret
from weathergage.tables.keys import Claim, digest
from weathergage.tables.seating import make_claimed_event, make_invited_event, make_person_events
from weathergage.tables.table import Table

MOST_REFEREES = 24
MOST_INVITES = 1000  # In one game. Each joining, cutting off and added referee needs one.


def join(
    table: Table, invite: str, token: str, name: str, claim: Claim | None = None
) -> list[Event]:
    """Spend an invite. Repeating it with the token that spent it changes nothing."""
    held, spent_on = digest(token), table.access.spent_invites.get(digest(invite))
    if spent_on is not None and table.access.tokens.get(spent_on) == held:
        return []
    seat = find_seat(table, invite)
    if any(held == theirs for other, theirs in table.access.tokens.items() if other != seat):
        raise Refusal("token-in-use", t("That token already holds another seat. Make a new one."))
    if seat in table.reinvited:
        events = [_hand_over(table, seat, held)]
    else:
        events = make_person_events(table.match, seat, name or table.match.seats[seat].name, token)
    return [*events, make_claimed_event(seat, claim)] if claim else events


def find_seat(table: Table, invite: str) -> Seat:
    """The seat that an invite still offers."""
    wanted = digest(invite)
    if wanted in table.access.spent_invites:
        raise Taken("invite-used", t("That invite has been used, and its seat is taken."))
    for seat, offered in table.access.invites.items():
        if offered == wanted:
            return seat
    raise WrongSecret(
        "wrong-invite", t("That is not an invite to this game, or a newer one has replaced it.")
    )


def invite(table: Table, by: Seat, seat: Seat, code: str, *, if_open: bool = False) -> list[Event]:
    """A fresh invite. Whoever has the seat is cut off at once: the phone may be in other hands."""
    occupant = table.occupant(seat)
    if not table.may_invite(by):
        raise NotAllowed("only-creator-invites", t("Only whoever made the game can invite."))
    if _is_repeat(table, code, seat):
        return []
    invited = _make_invite(table, seat, code)
    if occupant.kind == "open":
        return [invited]
    if if_open or not table.is_in_charge(by) or seat in (by, table.creator):
        raise SeatTaken(seat)
    return [table.match.seating(seat, "open", occupant.name), _make_revoked_event(seat), invited]


def invite_referee(table: Table, by: Seat, code: str) -> list[Event]:
    if not table.is_referee(by):
        raise NotAllowed(
            "only-referee-adds-seats",
            t("Name the seat that the invite is for. Only a referee can add a seat."),
        )
    if _is_repeat(table, code, None):
        return []
    if sum(map(table.is_referee, table.match.seats)) >= MOST_REFEREES:
        raise Refusal(
            "too-many-referees",
            tn(
                "A game has at most {count} referee.",
                "A game has at most {count} referees.",
                MOST_REFEREES,
            ),
        )
    seat = _name_next_referee(table)
    return [table.match.seating(seat, "open"), _make_invite(table, seat, code)]


def remove_seat(table: Table, by: Seat, seat: Seat) -> list[Event]:
    """Removing it again changes nothing."""
    if not table.is_in_charge(by):
        raise NotAllowed(
            "only-referee-removes-seats",
            t("Only a referee, or whoever made a tally that has none, can remove a seat."),
        )
    if seat not in table.match.seats and seat in table.removed_seats:
        return []
    if table.occupant(seat).kind != "open":
        raise SeatTaken(seat)
    if seat not in table.match.spare_seats:
        raise Taken(
            "seat-has-ships",
            t(
                "The seat {seat} has ships. Give them to another captain first.",
                seat=quote_seat(seat),
            ),
        )
    return [Unseated(type="unseated", seat=seat), _make_revoked_event(seat)]


def _make_invite(table: Table, seat: Seat, code: str) -> Event:
    """A seat's first is never refused, nor is the server's owner, so a game can be finished."""
    issued = table.access.issued
    is_first = seat in table.match.seats and all(its != seat for its, _ in issued.values())
    if len(issued) >= MOST_INVITES and not is_first:
        raise Refusal(
            "too-many-invites",
            tn(
                "A game may have {count} invite, and this one has had it.",
                "A game may have {count} invites, and this one has had them all.",
                MOST_INVITES,
            ),
        )
    return make_invited_event(seat, digest(code))


def _hand_over(table: Table, seat: Seat, token_digest: str) -> Event:
    """The seat keeps its name, so that the others know which of them it is."""
    if table.next_game:
        raise Taken(
            "invite-moved-on",
            t("There has been a rematch, and that invite is now to the new game."),
            next_game=table.next_game,
        )
    return {"type": "table/handed-over", "seat": seat, "token": token_digest}


def _is_repeat(table: Table, code: str, seat: Seat | None) -> bool:
    """Whether this code was issued before, to this seat or, with none named, to a referee's."""
    earlier = table.access.issued.get(digest(code))
    if earlier is None:
        return False
    if earlier.seat == seat or (seat is None and table.is_referee(earlier.seat)):
        return True
    raise Refusal("invite-in-use", t("That invite was made for another seat. Make a new one."))


def _name_next_referee(table: Table) -> Seat:
    """Never a removed seat's name, since the log may say what that referee entered."""
    used = {*table.match.seats, *table.removed_seats}
    return next(name for number in count(2) if (name := f"referee-{number}") not in used)


def _make_revoked_event(seat: Seat) -> Event:
    return {"type": "table/revoked", "seat": seat}
