"""Turning what a referee does into one event, which carries every card that it changes."""

from dataclasses import replace

from weathergage.game import Outcome, Refusal, Seat
from weathergage.messages import t, tn
from weathergage.pratt import ending
from weathergage.pratt.tally import reckoning
from weathergage.pratt.tally.entries import Claim
from weathergage.pratt.tally.events import EntryType, Occasion, TallyEntry, Written
from weathergage.pratt.tally.reports import reports_of
from weathergage.pratt.tally.state import Tally, evolve

MOST_ENTRIES = 5_000
MOST_STEPS = 5_000


def enter(tally: Tally, referee: Seat, type: EntryType, claim: Claim) -> Written:
    """An entry for a phase that is already ended joins that phase, and so counts at once."""
    if len(tally.entries) >= MOST_ENTRIES:
        raise Refusal(
            "too-many-entries",
            tn(
                "The log is full, at {count} entry. End the battle.",
                "The log is full, at {count} entries. End the battle.",
                MOST_ENTRIES,
            ),
        )
    period = tally.period if claim.period is None else min(claim.period, tally.period)
    entry: TallyEntry = {
        **claim.finding(tally, period),
        "entry": len(tally.entries) + 1,
        "type": type,
        "referee": referee,
        "period": period,
        "undone": False,
    }
    return _build_event("entered", tally, tally.with_entries([entry]))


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
    return _close_period("phase-ended", tally)


def reopen_phase(tally: Tally) -> Written:
    """Undo the last end of a phase. Whatever has been entered since joins that phase."""
    if not tally.period:
        raise Refusal("nothing-to-reopen", t("No phase has been ended yet."))
    period = tally.period - 1
    since = (entry for entry in tally.entries if entry["period"] > period)
    reopened = tally.with_entries({**entry, "period": period} for entry in since)
    return _build_event("phase-reopened", tally, replace(reopened, period=period))


def end_battle(tally: Tally) -> Written:
    """What is pending takes effect first, so that nothing entered is lost."""
    event = _close_period("ended", tally)
    return {**event, "outcome": _verdict(evolve(tally, event))._asdict()}


def _close_period(occasion: Occasion, tally: Tally) -> Written:
    return _build_event(occasion, tally, replace(tally, period=tally.period + 1))


def _build_event(occasion: Occasion, before: Tally, after: Tally) -> Written:
    after = reckoning.with_torpedoes_ranked(reckoning.with_undos_applied(after))
    old, new = (reckoning.accounts(tally, tally.period) for tally in (before, after))
    earlier = before.entries
    entries = [now for was, now in zip(earlier, after.entries, strict=False) if was is not now]
    entries += after.entries[len(earlier) :]
    ships = {
        name: reckoning.standing_of(ship, new[name])
        for name, ship in before.ships.items()
        if old[name] != new[name]
    }
    event = Written(type=occasion, period=after.period, entries=entries, ships=ships, reports=[])
    return {**event, "reports": list(reports_of(before, event))}


def _verdict(tally: Tally) -> Outcome:
    """As P15 has it, with the referee's word for nightfall."""
    ships, rules = tally.ships.values(), tally.rules
    if len({ship.side for ship in ships}) < 2:
        return Outcome(None, "nightfall")
    return ending.after_moving(ships, rules) or ending.on_points(ships, rules, "nightfall")
