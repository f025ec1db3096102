"""Which phase an entry belongs to, whenever it arrives."""

from collections.abc import Iterator, Mapping
from typing import cast

from weathergage.pratt.tally.events import EntryType, TallyEntry, TurnPhase
from weathergage.pratt.tally.periods import phase_of
from weathergage.pratt.tally.state import Tally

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
        return _find_shooting_period(min(period, now))
    if period > now:
        next_move = _find_shooting_period(now) + 1
        return next_move if type in HOME_PHASE and period >= next_move else now
    # A launch that was put back into the last turn would lose a move.
    is_overtaken = type == "launch" and period < now and not _belongs_in(type, period)
    return period + 1 if is_overtaken else period


def refiled_on_ending(tally: Tally) -> Iterator[TallyEntry]:
    """What was entered ahead of the phase that now begins is no longer early."""
    early = tally.log.of_kind("early") & tally.log.in_period(tally.period + 1)
    return ({**entry, "early": False} for entry in tally.log.pick(early))


def refiled_on_reopening(tally: Tally) -> Iterator[TallyEntry]:
    """What has been entered since the last phase was ended goes back, if it belongs there."""
    log, reopened = tally.log, tally.period - 1
    # Shells wait for a shooting unasked, but whatever else is early was meant for its move.
    since = log.in_period(tally.period) | log.of_kind("early") & log.of_kind("hits")
    for entry in log.pick(since & ~log.of_kind(*AT_ONCE)):
        if _belongs_in(entry["type"], reopened):
            stale = {key: False for key in ("early", "unfired") if key in entry}
            yield cast(TallyEntry, {**entry, **stale, "period": reopened})
        elif entry["type"] == "launch":
            yield {**entry, "early": True}


def _find_shooting_period(period: int) -> int:
    return period if phase_of(period) == "shooting" else period + 1


def _belongs_in(type: EntryType, period: int) -> bool:
    return HOME_PHASE.get(type) in (None, phase_of(period))
