"""Which phase an entry belongs to, whenever it arrives."""

from collections.abc import Iterator, Mapping

from weathergage.pratt.tally.events import EntryType, TallyEntry, TurnPhase
from weathergage.pratt.tally.state import Tally, phase_of

AT_ONCE: tuple[EntryType, ...] = ("enlist", "transfer", "undo")
HOME_PHASE: Mapping[EntryType, TurnPhase] = {
    "hits": "shooting",
    "torpedo": "moving",
    "launch": "moving",
    "collision": "moving",
    "aground": "moving",
    "sail": "moving",
}


def period_for(tally: Tally, type: EntryType, meant: int | None) -> int:
    """It may be the next, which the room has reached before anybody has ended this one."""
    now = tally.period
    if type in AT_ONCE:
        return now
    latest = now if _belongs_in(type, now) else now + 1
    period = now if meant is None else min(meant, latest)
    # Shells that counted before the shooting could wreck a ship that has yet to fire, and a
    # launch that was put back into the last turn would lose a move.
    goes_on = type == "hits" or (type == "launch" and period < now)
    return period + 1 if goes_on and not _belongs_in(type, period) else period


def refiled_on_reopening(tally: Tally) -> Iterator[TallyEntry]:
    """What has been entered since the last phase was ended goes back, if it belongs there."""
    reopened = tally.period - 1
    for entry in tally.entries:
        made_in = entry["period"] - entry.get("early", False)
        if made_in == tally.period and _belongs_in(entry["type"], reopened):
            refiled = entry.copy()
            refiled.pop("early", None)
            yield {**refiled, "period": reopened}


def _belongs_in(type: EntryType, period: int) -> bool:
    return HOME_PHASE.get(type) in (None, phase_of(period))
