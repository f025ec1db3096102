"""Turning what a referee does into one event, which carries every card that it changes."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from weathergage.game import Refusal, Seat
from weathergage.messages import t
from weathergage.pratt.tally import limits
from weathergage.pratt.tally.accounts import ON_A_CARD, cards_changed_by
from weathergage.pratt.tally.captains import check_withdrawal
from weathergage.pratt.tally.claims import EntryRequest
from weathergage.pratt.tally.events import (
    EntryType,
    Finding,
    Occasion,
    Passed,
    Recruit,
    TallyEntry,
    Told,
    Written,
)
from weathergage.pratt.tally.filing import period_for, refiled_on_ending, refiled_on_reopening
from weathergage.pratt.tally.knowledge import sees_card
from weathergage.pratt.tally.log import place_of
from weathergage.pratt.tally.reckoning import compare_effects, rank_torpedoes, standing_of
from weathergage.pratt.tally.reports import reports_of
from weathergage.pratt.tally.state import Tally, evolve, is_correction
from weathergage.pratt.tally.verdict import final_verdict
from weathergage.pratt.tally.voids import rejudge_blows, rejudge_fire


def enter(tally: Tally, writer: Seat, type: EntryType, claim: EntryRequest) -> Written:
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


def mark_told(tally: Tally, seat: Seat, counts: Mapping[str, int]) -> Told | Passed:
    """It only ever adds, so that it can be sent late or twice."""
    bulletin = tally.bulletin
    told = {
        name: min(count, bulletin.count_made(name))
        for name, count in counts.items()
        if name in tally.ships and sees_card(tally, seat, name)
    }
    fresh = {name: count for name, count in told.items() if count > bulletin.count_told(name)}
    return Told(type="told", ships=fresh) if fresh else let_pass(tally)


def let_pass(tally: Tally) -> Passed:
    """It is stored like any other action, so that it is not tried again, and so has its limit."""
    limits.check_room_for_pass(tally)
    return Passed(type="passed")


def end_phase(tally: Tally) -> Written:
    limits.check_room_for_phase(tally)
    return _build_event("phase-ended", tally, tally.period + 1, refiled_on_ending(tally))


def reopen_phase(tally: Tally) -> Written:
    if not tally.period:
        raise Refusal("nothing-to-reopen", t("No phase has been ended yet."))
    limits.check_room_for_correction(tally)
    return _build_event("phase-reopened", tally, tally.period - 1, refiled_on_reopening(tally))


def end_battle(tally: Tally) -> Written:
    """What is pending takes effect first, so that nothing entered is lost."""
    log = tally.log
    pending = log.pick(log.standing(*ON_A_CARD) & log.from_period(tally.period))
    periods = (entry["period"] for entry in pending if entry["type"] != "launch")
    event = _build_event("ended", tally, max([tally.period, *periods]) + 1, [])
    return {**event, "outcome": final_verdict(evolve(tally, event))._asdict()}


def _write(tally: Tally, writer: Seat, type: EntryType, period: int, finding: Finding) -> Written:
    limits.check_room_for_entry(tally)
    entry: TallyEntry = {
        **finding,
        "entry": len(tally.log) + 1,
        "type": type,
        "referee": writer,
        "period": period,
        "undone": False,
    }
    if period > tally.period:
        entry["early"] = True
    turned = _find_turned(tally, entry) if type == "undo" else []
    event = _build_event("entered", tally, tally.period, [*turned, entry])
    if is_correction(event):
        limits.check_room_for_correction(tally)
    return event


def _find_turned(tally: Tally, undo: TallyEntry) -> list[TallyEntry]:
    """The entry, not itself an undo, that this one undoes or restores at the end of its chain."""
    log = tally.log.with_entries([undo])
    head = log.undos.head_of(place_of(undo))
    if (turned := log.at(head)) == tally.log.at(head):
        return []
    check_withdrawal(tally, turned)
    return [turned]


def _build_event(
    occasion: Occasion, before: Tally, period: int, entries: Iterable[TallyEntry]
) -> Written:
    after = _with_consequences(
        before, replace(before, period=period, log=before.log.with_entries(entries))
    )
    changed = {
        name
        for effect in compare_effects(before, after)
        for entry in filter(None, effect)
        for name in cards_changed_by(entry)
    }
    fleet = before.ships.values() if changed else ()
    event = Written(
        type=occasion,
        period=period,
        entries=list(after.log.pick(after.log.changed_since(before.log))),
        ships={it.name: standing_of(it, after.log, period) for it in fleet if it.name in changed},
        reports=[],
    )
    return {**event, "reports": list(reports_of(before, event))}


def _with_consequences(before: Tally, after: Tally) -> Tally:
    after = after.with_entries(rejudge_blows(after, _list_changes(before, after)))
    after = after.with_entries(rank_torpedoes(after, _list_changes(before, after)))
    # Fire that is made void may spare a ship, whose own later fire then stands.
    while unsettled := list(rejudge_fire(after, _list_changes(before, after))):
        before, after = after, after.with_entries(unsettled)
    return after


def _list_changes(before: Tally, after: Tally) -> list[TallyEntry]:
    """Each changed entry as it was, and as it is."""
    places = list(after.log.lines.differences(before.log.lines))
    old = [before.log.at(place) for place in places if place < len(before.log)]
    return [*old, *map(after.log.at, places)]
