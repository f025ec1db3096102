"""Turning what a referee does into one event, which carries every card that it changes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest

from weathergage.game import Refusal, Seat
from weathergage.messages import t, tn
from weathergage.pratt.tally import reckoning
from weathergage.pratt.tally.claims import Claim
from weathergage.pratt.tally.commands import check_withdrawals
from weathergage.pratt.tally.events import (
    EntryType,
    Finding,
    Occasion,
    Recruit,
    TallyEntry,
    Told,
    Written,
)
from weathergage.pratt.tally.filing import period_for, refiled_on_ending, refiled_on_reopening
from weathergage.pratt.tally.knowledge import sees_card
from weathergage.pratt.tally.reports import reports_of
from weathergage.pratt.tally.state import Tally, evolve
from weathergage.pratt.tally.verdict import final_verdict
from weathergage.pratt.tally.voids import with_blows_voided, with_fire_voided

MOST_ENTRIES = 5_000
MOST_STEPS = 5_000


def enter(tally: Tally, writer: Seat, type: EntryType, claim: Claim) -> Written:
    """An entry for a phase that is already ended joins that phase, and so counts at once."""
    period = period_for(tally, type, claim.period)
    finding = claim.finding(tally, period)
    if claim.label:
        finding["label"] = claim.label
    return _write(tally, writer, type, period, finding)


def enlist(tally: Tally, writer: Seat, recruit: Recruit) -> Written:
    ship = recruit["ship"]
    finding = Finding(target=ship["name"], side=ship["side"], captain=ship["captain"])
    return {**_write(tally, writer, "enlist", tally.period, finding), "recruit": recruit}


def mark_told(tally: Tally, seat: Seat, counts: Mapping[str, int]) -> list[Told]:
    """It only ever adds, so that it can be sent late or twice."""
    made = Counter(report["ship"] for report in tally.reports)
    told = {
        name: min(count, made[name])
        for name, count in counts.items()
        if sees_card(tally, seat, name)
    }
    fresh = {name: count for name, count in told.items() if count > tally.told.get(name, 0)}
    return [Told(type="told", ships=fresh)] if fresh else []


def end_phase(tally: Tally) -> Written:
    if tally.step >= MOST_STEPS:
        raise Refusal(
            "too-many-phases",
            tn(
                "The log is full, at {count} phase. End the battle.",
                "The log is full, at {count} phases. End the battle.",
                MOST_STEPS,
            ),
        )
    ended = tally.with_entries(refiled_on_ending(tally))
    return _build_event("phase-ended", tally, replace(ended, period=tally.period + 1))


def reopen_phase(tally: Tally) -> Written:
    if not tally.period:
        raise Refusal("nothing-to-reopen", t("No phase has been ended yet."))
    reopened = tally.with_entries(refiled_on_reopening(tally))
    return _build_event("phase-reopened", tally, replace(reopened, period=tally.period - 1))


def end_battle(tally: Tally) -> Written:
    """What is pending takes effect first, so that nothing entered is lost."""
    pending = tally.standing_entries(*reckoning.ON_A_CARD)
    periods = (entry["period"] for entry in pending if entry["type"] != "launch")
    event = _build_event("ended", tally, replace(tally, period=max([tally.period, *periods]) + 1))
    return {**event, "outcome": final_verdict(evolve(tally, event))._asdict()}


def _write(tally: Tally, writer: Seat, type: EntryType, period: int, finding: Finding) -> Written:
    if len(tally.entries) >= MOST_ENTRIES:
        raise Refusal(
            "too-many-entries",
            tn(
                "The log is full, at {count} entry. End the battle.",
                "The log is full, at {count} entries. End the battle.",
                MOST_ENTRIES,
            ),
        )
    entry: TallyEntry = {
        **finding,
        "entry": len(tally.entries) + 1,
        "type": type,
        "referee": writer,
        "period": period,
        "undone": False,
    }
    if period > tally.period:
        entry["early"] = True
    after = tally.with_entries([entry])
    if type == "undo":
        after = reckoning.with_undos_applied(after)
        check_withdrawals(tally, after)
    return _build_event("entered", tally, after)


def _build_event(occasion: Occasion, before: Tally, after: Tally) -> Written:
    after = with_blows_voided(after, _changed_entries(before, after))
    after = with_fire_voided(reckoning.with_torpedoes_ranked(after))
    old, new = (reckoning.accounts(tally, tally.period) for tally in (before, after))
    entries = _changed_entries(before, after)
    ships = {
        name: reckoning.standing_of(ship, new[name])
        for name, ship in before.ships.items()
        if old[name] != new[name]
    }
    event = Written(type=occasion, period=after.period, entries=entries, ships=ships, reports=[])
    return {**event, "reports": list(reports_of(before, event))}


def _changed_entries(before: Tally, after: Tally) -> list[TallyEntry]:
    return [now for was, now in zip_longest(before.entries, after.entries) if was is not now]
