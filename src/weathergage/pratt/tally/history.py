"""A whole tally, with its secrets disclosed."""

from collections.abc import Sequence

from weathergage.game import Event
from weathergage.pratt.tally.events import TallyOpened, Written
from weathergage.pratt.tally.format_1 import upgrade
from weathergage.pratt.tally.honours import honours
from weathergage.pratt.tally.state import Tally, evolve, set_up
from weathergage.pratt.tally.view import known_ship, log, rules_used, when, worded
from weathergage.pratt.tally.view_types import History, RecordedChange


def history(opening: TallyOpened, events: Sequence[Event]) -> History:
    """The ships at the start, each change to their cards as it was announced, and the log."""
    tally = set_up(opening)
    ships = [known_ship(tally, ship) for ship in tally.ships.values()]
    changes: list[RecordedChange] = []
    for stored in events:
        event = upgrade(tally, stored)
        before, tally = tally, evolve(tally, event)
        if event["type"] == "seated" or event["type"] == "unseated" or event["type"] == "told":
            continue
        change = _record_change(before, event, tally)
        if change["ships"] or "withdrawn" in change or event["type"] != "entered":
            changes.append(change)
    return History(
        rules=rules_used(tally, tally.classes.values()),
        classes=dict(tally.classes),
        ships=ships,
        changes=changes,
        entries=log(tally, tally.entries),
        honours=honours(tally),
    )


def _record_change(before: Tally, event: Written, after: Tally) -> RecordedChange:
    change: RecordedChange = {
        "type": event["type"],
        **when(before.period),
        "ships": {
            name: known_ship(after, ship)
            for name, ship in after.ships.items()
            if name in event["ships"] or ship != before.ships.get(name)
        },
        "reports": [*map(worded, event["reports"])],
    }
    if withdrawn := [name for name in before.ships if name not in after.ships]:
        change["withdrawn"] = withdrawn
    return change
