"""Who may know what of a tally (P13, P18, P23). Views and happenings all ask here."""

from typing import cast

from weathergage.game import Seat, Side
from weathergage.pratt.tally.events import TallyEntry
from weathergage.pratt.tally.state import Model, Tally

SEEN_IN_THE_ROOM = (
    *("entry", "type", "referee", "period", "undone", "early", "missed", "unfired", "undoes"),
    *("by", "target", "battery", "count", "launch", "edge", "side", "captain"),
)
MEASURED = ("range", "within", "armour")
OF_HER_CARD = ("penetrated", "damage", "shell", "torpedo", "nth", "note", *MEASURED)


def sees_all(tally: Tally, seat: Seat | None) -> bool:
    return tally.outcome is not None or (seat in tally.seats and not tally.side_of(seat))


def sees_log(tally: Tally, seat: Seat | None) -> bool:
    return sees_all(tally, seat) or (seat in tally.seats and not tally.is_refereed)


def is_privy_to(tally: Tally, seat: Seat | None, side: Side) -> bool:
    return sees_all(tally, seat) or tally.side_of(seat) == side


def sees_ship(tally: Tally, seat: Seat | None, ship: Model) -> bool:
    return not ship.expected or is_privy_to(tally, seat, ship.side)


def sees_card(tally: Tally, seat: Seat | None, name: str) -> bool:
    return sees_all(tally, seat) or (name in tally.ships and tally.ships[name].captain == seat)


def entry_as_seen(tally: Tally, seat: Seat | None, entry: TallyEntry) -> TallyEntry:
    """A shooter is never told whether a hit penetrated, or what it did."""
    if sees_all(tally, seat):
        return entry
    keys = {
        *SEEN_IN_THE_ROOM,
        *((*MEASURED, "label") if entry["referee"] == seat else ()),
        *(OF_HER_CARD if sees_card(tally, seat, entry.get("target", "")) else ()),
        *(["doubt"] if sees_card(tally, seat, entry.get("by", "")) else ()),
    }
    return cast(TallyEntry, {key: figure for key, figure in entry.items() if key in keys})
