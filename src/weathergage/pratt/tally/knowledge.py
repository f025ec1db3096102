"""Who may know what of a tally (P13, P18, P23). Views and happenings all ask here."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple, cast

from weathergage.game import Outcome, Seat, Seated, Side
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.tally.events import TallyEntry, TallyOpened
from weathergage.pratt.tally.marks import Marks
from weathergage.pratt.tally.state import Model, Tally
from weathergage.reuse import reusable

SEEN_IN_THE_ROOM = (
    *("entry", "type", "referee", "period", "undone", "early", "missed", "unfired", "undoes"),
    *("by", "target", "battery", "count", "launch", "edge", "side", "captain"),
)
MEASURED = ("range", "within", "armour")
OF_HER_CARD = ("penetrated", "damage", "shell", "torpedo", "nth", "note", *MEASURED)
NO_SHIPS: Mapping[str, Model] = {}


class Sight(NamedTuple):
    """How an entry concerns a captain. Whoever sees all has no need of one."""

    wrote_it: bool
    has_target: bool
    has_shooter: bool


def sees_all(tally: Tally, seat: Seat | None) -> bool:
    return tally.outcome is not None or (seat in tally.seats and not tally.side_of(seat))


def sees_log(tally: Tally, seat: Seat | None) -> bool:
    return sees_all(tally, seat) or (seat in tally.seats and not tally.is_refereed)


def is_privy_to(tally: Tally, seat: Seat | None, side: Side) -> bool:
    return sees_all(tally, seat) or tally.side_of(seat) == side


def sees_ship(tally: Tally, seat: Seat | None, ship: Model) -> bool:
    return not ship.expected or is_privy_to(tally, seat, ship.side)


def sees_card(tally: Tally, seat: Seat | None, name: str) -> bool:
    return sees_all(tally, seat) or (seat is not None and tally.captains.get(name) == seat)


def find_peer(tally: Tally, seat: Seat | None) -> Seat | None:
    """A seat that knows the same as this one, but for the cards, and stands for all that do."""
    if tally.outcome or seat not in tally.seats:
        return None
    return _find_first_seats(tally.seats)[tally.side_of(seat)]


def find_own_ships(tally: Tally, seat: Seat | None) -> frozenset[str]:
    return _find_commands(tally.captains).get(seat, frozenset())


def find_reports(tally: Tally, seat: Seat | None) -> Marks:
    """Those that a seat may read."""
    if sees_all(tally, seat):
        return tally.bulletin.current
    return tally.bulletin.about(find_own_ships(tally, seat))


def find_floor(tally: Tally) -> Tally:
    """How things stand, without the log and the reports. An entry that waits leaves it the same."""
    return _make_floor(
        tally.opening,
        tally.rules,
        tally.ships,
        tally.captains,
        tally.seats,
        tally.period,
        tally.outcome,
    )


def find_company(tally: Tally) -> Tally:
    """Only who is who, which is enough to say what each may know."""
    return _make_floor(
        tally.opening, tally.rules, NO_SHIPS, tally.captains, tally.seats, 0, tally.outcome
    )


def sight_of(entry: TallyEntry, seat: Seat | None, ships: frozenset[str]) -> Sight:
    """A captain's, who has these ships."""
    return Sight(entry["referee"] == seat, entry.get("target") in ships, entry.get("by") in ships)


def entry_as_seen(entry: TallyEntry, sight: Sight | None) -> TallyEntry:
    """A shooter is never told whether a hit penetrated, or what it did."""
    if sight is None:
        return entry
    keys = {
        *SEEN_IN_THE_ROOM,
        *((*MEASURED, "label") if sight.wrote_it else ()),
        *(OF_HER_CARD if sight.has_target else ()),
        *(["doubt"] if sight.has_shooter else ()),
    }
    return cast(TallyEntry, {key: figure for key, figure in entry.items() if key in keys})


@reusable
def _find_commands(captains: Mapping[str, Seat]) -> Mapping[Seat | None, frozenset[str]]:
    """Each captain's ships."""
    commands: defaultdict[Seat | None, list[str]] = defaultdict(list)
    for ship, captain in captains.items():
        commands[captain].append(ship)
    return {captain: frozenset(names) for captain, names in commands.items()}


@reusable
def _find_first_seats(seats: Mapping[Seat, Seated]) -> Mapping[Side | None, Seat]:
    return {who["side"]: seat for seat, who in reversed([*seats.items()])}


@reusable
def _make_floor(
    opening: TallyOpened,
    rules: RuleBook,
    ships: Mapping[str, Model],
    captains: Mapping[str, Seat],
    seats: Mapping[Seat, Seated],
    period: int,
    outcome: Outcome | None,
) -> Tally:
    return Tally(opening, rules, {}, ships, captains, seats, period, outcome)
