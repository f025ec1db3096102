"""Which phase an entry belongs to, whenever it arrives."""

from collections.abc import Iterator, Mapping
from typing import cast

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
    """It may be one to come, which the room has reached before anybody has ended this one."""
    now = tally.period
    period = now if meant is None or type in AT_ONCE else meant
    if type == "hits":
        # Shells that counted before the shooting could wreck a ship that has yet to fire.
        return _shooting_of(min(period, now))
    if period > now:
        next_move = _shooting_of(now) + 1
        return next_move if type in HOME_PHASE and period >= next_move else now
    # A launch that was put back into the last turn would lose a move.
    is_overtaken = type == "launch" and period < now and not _belongs_in(type, period)
    return period + 1 if is_overtaken else period


def refiled_on_ending(tally: Tally) -> Iterator[TallyEntry]:
    """What was entered ahead of the phase that now begins is no longer early."""
    return (
        {**entry, "early": False}
        for entry in tally.entries
        if entry.get("early") and entry["period"] == tally.period + 1
    )


def refiled_on_reopening(tally: Tally) -> Iterator[TallyEntry]:
    """What has been entered since the last phase was ended goes back, if it belongs there."""
    reopened = tally.period - 1
    for entry in tally.entries:
        # Shells wait for a shooting unasked, but whatever else is early was meant for its move.
        is_since = entry["period"] == tally.period or (
            entry.get("early") and entry["type"] == "hits"
        )
        if is_since and entry["type"] not in AT_ONCE and _belongs_in(entry["type"], reopened):
            stale = {key: False for key in ("early", "unfired") if key in entry}
            yield cast(TallyEntry, {**entry, **stale, "period": reopened})
        elif entry["period"] == tally.period and entry["type"] == "launch":
            yield {**entry, "early": True}


def _shooting_of(period: int) -> int:
    return period if phase_of(period) == "shooting" else period + 1


def _belongs_in(type: EntryType, period: int) -> bool:
    return HOME_PHASE.get(type) in (None, phase_of(period))
