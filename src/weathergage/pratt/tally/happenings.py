"""What a seat is told has just happened. The room sees a launch or a wreck, but not a card."""

from collections.abc import Iterator, Mapping
from typing import Literal

from weathergage.game import Change, Seat
from weathergage.pratt.battle import Fate
from weathergage.pratt.tally.knowledge import (
    find_floor,
    find_own_ships,
    find_peer,
    sees_all,
    sees_card,
    sees_log,
    sees_ship,
)
from weathergage.pratt.tally.lists import when
from weathergage.pratt.tally.marks import Marks
from weathergage.pratt.tally.state import Tally
from weathergage.pratt.tally.view_types import Happening

FATES: Mapping[Fate, Literal["wrecked", "sailed", "restored"]] = {
    "wrecked": "wrecked",
    "sailed": "sailed",
    "afloat": "restored",
}


def viewpoint(tally: Tally, seat: Seat | None) -> tuple[Tally, Seat | None]:
    """A captain hears what a spectator does, until his card changes or a ship changes hands."""
    floor = find_floor(tally)
    if sees_all(tally, seat):
        return floor, find_peer(tally, seat)
    has_news = tally.bulletin.about(find_own_ships(tally, seat)) or tally.heirs
    return floor, seat if has_news or sees_log(tally, seat) else None


def happenings(tally: Tally, seat: Seat | None, change: Change[Tally]) -> Iterator[Happening]:
    version, before, _, after = change
    if after.period > before.period:
        yield {"version": version, "what": "phase-ended", **when(before.period)}
    elif after.period < before.period:
        yield {"version": version, "what": "phase-reopened", **when(after.period)}
    else:
        yield from _of_the_entry(tally, seat, change)
    for posted in after.bulletin.posted.since(len(before.bulletin)):
        if sees_card(tally, seat, (report := posted.report)["ship"]):
            yield {"version": version, "what": "card-changed", **report}
    if change.event["ships"]:
        yield from _of_accidents(change)
        yield from _of_fates(change)
    if after.period > before.period:
        for name, ship in after.ships.items():
            if before.ships[name].expected and not ship.expected:
                yield {"version": version, "what": "arrived", "ship": name}


def _of_the_entry(tally: Tally, seat: Seat | None, change: Change[Tally]) -> Iterator[Happening]:
    version, entry = change.version, change.after.log.at(len(change.after.log) - 1)
    if sees_log(tally, seat):
        yield {
            "version": version,
            "what": "entered",
            "entry": entry["entry"],
            "referee": entry["referee"],
        }
    if "captain" in entry and sees_ship(tally, seat, change.after.ships[entry["target"]]):
        yield {
            "version": version,
            "what": "enlisted" if entry["type"] == "enlist" else "transferred",
            "ship": entry["target"],
            "captain": entry["captain"],
        }


def _of_accidents(change: Change[Tally]) -> Iterator[Happening]:
    version, before, _, after = change
    for entry in after.log.pick(_find_accidents(after) & ~_find_accidents(before)):
        if entry["type"] == "aground":
            yield {"version": version, "what": "aground", "ship": entry["target"]}
        else:
            yield {
                "version": version,
                "what": "collided",
                "ship": entry["target"],
                "other": entry["by"],
            }


def _find_accidents(tally: Tally) -> Marks:
    """Those that have taken effect."""
    return tally.log.standing("aground", "collision") & ~tally.log.from_period(tally.period)


def _of_fates(change: Change[Tally]) -> Iterator[Happening]:
    version, before, event, after = change
    for name in event["ships"]:
        was, now = before.ships[name], after.ships[name]
        if (launched := now.condition.torpedoes_fired - was.condition.torpedoes_fired) > 0:
            yield {"version": version, "what": "launched", "by": name, "count": launched}
        if now.status != was.status:
            yield {"version": version, "what": FATES[now.status], "ship": name}
