"""What a seat is told has just happened. The room sees a launch or a wreck, but not a card."""

from collections.abc import Iterator, Mapping
from typing import Literal

from weathergage.game import Change, Seat
from weathergage.pratt.battle import Fate
from weathergage.pratt.tally.events import CardReport
from weathergage.pratt.tally.knowledge import (
    find_company,
    find_own_ships,
    find_peer,
    find_reports,
    sees_all,
    sees_log,
    sees_ship,
)
from weathergage.pratt.tally.lists import when
from weathergage.pratt.tally.marks import Marks
from weathergage.pratt.tally.state import Tally
from weathergage.pratt.tally.view_types import Happening
from weathergage.reuse import reusable

FATES: Mapping[Fate, Literal["wrecked", "sailed", "restored"]] = {
    "wrecked": "wrecked",
    "sailed": "sailed",
    "afloat": "restored",
}


def viewpoint(tally: Tally, seat: Seat | None) -> tuple[Tally, Seat | None]:
    """A captain hears what a spectator does, until his card changes or a ship changes hands."""
    company = find_company(tally)
    if sees_all(tally, seat):
        return company, find_peer(tally, seat)
    has_news = find_reports(tally, seat) or tally.heirs
    return company, seat if has_news or sees_log(tally, seat) else None


def happenings(tally: Tally, seat: Seat | None, change: Change[Tally]) -> Iterator[Happening]:
    version, before, event, after = change
    if after.period > before.period:
        yield {"version": version, "what": "phase-ended", **when(before.period)}
    elif after.period < before.period:
        yield {"version": version, "what": "phase-reopened", **when(after.period)}
    else:
        yield from _tell_entry(tally, seat, change)
    if event["ships"]:
        yield from _tell_cards(tally, seat, change)
    if event["ships"] or after.period > before.period:
        yield from _tell_floor(change)


def _tell_cards(tally: Tally, seat: Seat | None, change: Change[Tally]) -> Iterator[Happening]:
    reports, own = _find_new_reports(change), find_own_ships(tally, seat)
    for name in reports if sees_all(tally, seat) else filter(own.__contains__, reports):
        yield {"version": change.version, "what": "card-changed", **reports[name]}


@reusable
def _find_new_reports(change: Change[Tally]) -> Mapping[str, CardReport]:
    posted = change.after.bulletin.posted.since(len(change.before.bulletin))
    return {notice.report["ship"]: notice.report for notice, _ in posted}


@reusable
def _tell_floor(change: Change[Tally]) -> list[Happening]:
    """What the whole room sees."""
    return [*_tell_accidents(change), *_tell_fates(change), *_tell_arrivals(change)]


def _tell_arrivals(change: Change[Tally]) -> Iterator[Happening]:
    version, before, _, after = change
    if after.period > before.period:
        for name, ship in after.ships.items():
            if before.ships[name].expected and not ship.expected:
                yield {"version": version, "what": "arrived", "ship": name}


def _tell_entry(tally: Tally, seat: Seat | None, change: Change[Tally]) -> Iterator[Happening]:
    version, entry = change.version, change.event["entries"][-1]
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


def _tell_accidents(change: Change[Tally]) -> Iterator[Happening]:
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


def _tell_fates(change: Change[Tally]) -> Iterator[Happening]:
    version, before, event, after = change
    for name in event["ships"]:
        was, now = before.ships[name], after.ships[name]
        if (launched := now.condition.torpedoes_fired - was.condition.torpedoes_fired) > 0:
            yield {"version": version, "what": "launched", "by": name, "count": launched}
        if now.status != was.status:
            yield {"version": version, "what": FATES[now.status], "ship": name}
