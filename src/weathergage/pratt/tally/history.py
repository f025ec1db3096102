"""A whole tally, with its secrets disclosed."""

from collections.abc import Callable, Iterable
from typing import Any, cast, get_args

from weathergage.game import Event
from weathergage.pratt.tally.events import Occasion, TallyOpened, Written
from weathergage.pratt.tally.format_1 import upgrade
from weathergage.pratt.tally.honours import honours
from weathergage.pratt.tally.lists import list_entries, when
from weathergage.pratt.tally.state import Tally, evolve, set_up
from weathergage.pratt.tally.view import known_ship, rules_used
from weathergage.pratt.tally.view_types import History, RecordedChange


def history(events: Iterable[Event], pack: Callable[[Any], Any] = lambda change: change) -> History:
    """The ships at the start, each change to their cards as it was announced, and the log.

    Each change goes through `pack` as soon as it is written, so only one need be in memory.
    """
    events = iter(events)
    opening = cast(TallyOpened, next(events))
    tally = set_up(opening)
    ships = [known_ship(tally, ship) for ship in tally.ships.values()]
    changes: list[RecordedChange] = []
    for stored in events:
        event = upgrade(tally, stored)
        before, tally = tally, evolve(tally, event)
        if event["type"] not in get_args(Occasion):
            continue
        change = _record_change(before, cast(Written, event), tally)
        if change["ships"] or "withdrawn" in change or event["type"] != "entered":
            changes.append(pack(change))
    return History(
        rules=rules_used(opening, tally.rules, tally.classes),
        classes=dict(tally.classes),
        ships=ships,
        changes=changes,
        entries=list(list_entries(tally)),
        honours=honours(tally),
    )


def _record_change(before: Tally, event: Written, after: Tally) -> RecordedChange:
    posted = after.bulletin.posted.since(len(before.bulletin))
    change: RecordedChange = {
        "type": event["type"],
        **when(before.period),
        "ships": {},
        "reports": [{**each.report, **each.words} for each, _ in posted],
    }
    if after.ships is before.ships and after.captains is before.captains:
        return change
    change["ships"] = {
        name: known_ship(after, ship)
        for name, ship in after.ships.items()
        if ship is not before.ships.get(name) or after.captains[name] != before.captains[name]
    }
    if withdrawn := [name for name in before.ships if name not in after.ships]:
        change["withdrawn"] = withdrawn
    return change
