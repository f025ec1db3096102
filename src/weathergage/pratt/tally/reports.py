"""What a captain is told when a card changes: figures, which `wording` turns into a line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from weathergage.pratt.condition import Condition
from weathergage.pratt.tally.accounts import cards_changed_by
from weathergage.pratt.tally.events import BatteryChange, CardReport, TallyEntry, Written
from weathergage.pratt.tally.reckoning import compare_effects
from weathergage.pratt.tally.state import Model, Tally


def reports_of(before: Tally, event: Written) -> Iterator[CardReport]:
    """One for each ship that the event hits, or whose card it changes."""
    if not event["ships"]:
        return
    after = replace(before.with_entries(event["entries"]), period=event["period"])
    fresh = defaultdict(list)
    for was, now in compare_effects(before, after):
        if now and not was:
            for name in cards_changed_by(now):
                fresh[name].append(now)
    for name, standing in event["ships"].items():
        ship = before.ships[name]
        blank = CardReport(ship=name, period=after.period, correction=after.period <= before.period)
        hit = _with_hits(blank, fresh[name])
        if (report := _with_changes(hit, ship, ship.at(standing))) != blank:
            yield report


def _with_hits(report: CardReport, fresh: Sequence[TallyEntry]) -> CardReport:
    report = report.copy()
    if shells := sum(entry["count"] for entry in fresh if entry["type"] == "hits"):
        report["shell_hits"] = shells
    if torpedoes := sum(entry["type"] == "torpedo" for entry in fresh):
        report["torpedo_hits"] = torpedoes
    if any(entry["type"] == "collision" for entry in fresh):
        report["collided"] = True
    if any(entry["type"] == "aground" for entry in fresh):
        report["aground"] = True
    return report


def _with_changes(report: CardReport, before: Model, after: Model) -> CardReport:
    report, was, now = report.copy(), before.condition, after.condition
    if now.damage != was.damage:
        report["damage"] = {"was": was.damage, "now": now.damage, "points": now.card["points"]}
    if after.status != before.status:
        report["status"] = after.status
    if now.wrecked:
        return report
    if now.top_speed != was.top_speed:
        report["top_speed"] = {"was": was.top_speed, "now": now.top_speed}
    if batteries := list(_compare_batteries(was, now)):
        report["batteries"] = batteries
    if now.torpedoes != was.torpedoes:
        report["torpedoes_left"] = now.torpedoes
    return report


def _compare_batteries(was: Condition, now: Condition) -> Iterator[BatteryChange]:
    for number, battery in enumerate(now.card["batteries"]):
        mounts = zip(was.mounts[number], now.mounts[number], strict=True)
        if changed := [mount for mount, (stood, stands) in enumerate(mounts, 1) if stood != stands]:
            yield BatteryChange(
                calibre=battery["calibre"],
                mounts=changed,
                was=was.guns[number],
                now=now.guns[number],
            )
