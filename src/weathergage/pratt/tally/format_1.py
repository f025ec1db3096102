"""Reading the events of format 1, which held English where there are now figures."""

import re
from itertools import chain
from typing import Any, cast

from weathergage.game import Event
from weathergage.pratt.tally.events import TallyEntry, Written
from weathergage.pratt.tally.reckoning import torpedo_figures
from weathergage.pratt.tally.reports import reports_of
from weathergage.pratt.tally.shells import shell_figures
from weathergage.pratt.tally.state import Tally, TallyEvent

PROSE = {"what", "working", "caution", "heading", "line"}
CAUTION = re.compile(r"That makes (\d+) hits this phase from (\d+) gun")


def upgrade(tally: Tally, event: Event) -> TallyEvent:
    """An event as it would be written today, given the tally that it follows."""
    parts = chain(event.get("entries", ()), event.get("reports", ()))
    if all(PROSE.isdisjoint(part) for part in parts):
        return cast(TallyEvent, event)
    entries = event["entries"]
    if event["type"] == "entered":
        # It listed every undo that a later one turned over, which the log works out for itself.
        entries = [*(entry for entry in entries[:-1] if entry["type"] != "undo"), entries[-1]]
    entries = [_upgrade_entry(tally, entry) for entry in entries]
    upgraded = cast(Written, {**event, "entries": entries, "reports": []})
    return {**upgraded, "reports": list(reports_of(tally, upgraded))}


def _upgrade_entry(tally: Tally, old: dict[str, Any]) -> TallyEntry:
    entry = cast(TallyEntry, {key: value for key, value in old.items() if key not in PROSE})
    if entry["type"] == "hits":
        gun = tally.ships[entry["by"]].condition.card["batteries"][entry["battery"]]
        entry["shell"] = shell_figures(tally, gun, entry["range"], entry["target"], entry["armour"])
    if entry["type"] == "torpedo":
        entry["torpedo"] = torpedo_figures(tally, entry["target"], entry["nth"])["torpedo"]
    if caution := CAUTION.match(old.get("caution", "")):
        entry["doubt"] = {"hits": int(caution[1]), "guns": int(caution[2])}
    return entry
