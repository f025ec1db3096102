"""Entries and reports in words, for the API's readers and the exported log.

The pages say the same from the same figures, and one file of cases holds the two together.
"""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from weathergage.messages import Message, joined, listed, t, tn
from weathergage.pratt.damage import TorpedoBlow, shell_working, torpedo_working
from weathergage.pratt.rulebook import Unit
from weathergage.pratt.tally.events import BatteryChange, CardReport, TallyEntry
from weathergage.pratt.tally.log import is_void
from weathergage.pratt.tally.periods import phase_of, turn_of

FATES = {
    "wrecked": t("Wrecked: take her off the floor."),
    "sailed": t("She has sailed away."),
    "afloat": t("Back in action: put her on the floor."),
}
SAILINGS = {
    None: t("{target} sails off the floor"),
    "north": t("{target} sails off the north edge"),
    "east": t("{target} sails off the east edge"),
    "south": t("{target} sails off the south edge"),
    "west": t("{target} sails off the west edge"),
}


class EntryWords(TypedDict):
    what: str
    working: NotRequired[str]
    caution: NotRequired[str]


class ReportWords(TypedDict):
    heading: str
    line: str


def word_entry(entry: TallyEntry, unit: Unit = "in") -> EntryWords:
    words = EntryWords(what=str(_word_title(entry)))
    if working := find_working(entry, unit):
        words["working"] = str(working)
    if doubt := entry.get("doubt"):
        words["caution"] = str(
            tn(
                "That makes {hits} hits this phase from {count} gun. Has one been entered twice?",
                "That makes {hits} hits this phase from {count} guns. Has one been entered twice?",
                doubt["guns"],
                hits=doubt["hits"],
            )
        )
    return words


def word_report(report: CardReport) -> ReportWords:
    return ReportWords(
        heading=str(_word_heading(report)), line=str(joined(_word_changes(report), " "))
    )


def _word_title(entry: TallyEntry) -> Message:
    by, target = entry.get("by", ""), entry.get("target", "")
    match entry["type"]:
        case "hits":
            return tn(
                "{by} on {target}: {count} hit",
                "{by} on {target}: {count} hits",
                entry["count"],
                by=by,
                target=target,
            )
        case "torpedo" if by:
            return t("{by} on {target}: torpedo", by=by, target=target)
        case "torpedo":
            return t("Torpedo on {target}", target=target)
        case "launch":
            return tn(
                "{by} launches {count} torpedo",
                "{by} launches {count} torpedoes",
                entry["count"],
                by=by,
            )
        case "collision":
            return t("{by} and {target} collide", by=by, target=target)
        case "aground":
            return t("{target} runs aground", target=target)
        case "adjust" if "damage" not in entry:
            return t("{target}: card corrected", target=target)
        case "adjust" if entry["damage"] > 0:
            return t("{target}: damage added", target=target)
        case "adjust":
            return t("{target}: damage taken off", target=target)
        case "sail":
            return SAILINGS[entry.get("edge")].given(target=target)
        case "enlist":
            return t("{target} joins, under {captain}", target=target, captain=entry["captain"])
        case "transfer":
            return t("{target} passes to {captain}", target=target, captain=entry["captain"])
        case "undo":
            return t("Undo entry {entry}", entry=str(entry["undoes"]))


def find_working(entry: TallyEntry, unit: Unit) -> Message | None:
    if is_void(entry):
        return t("No effect: one of the ships had left the floor.")
    if "damage_to_other" in entry:
        return t(
            "{damage} to {target}, and {other} to {by}",
            damage=entry["damage"],
            target=entry["target"],
            other=entry["damage_to_other"],
            by=entry["by"],
        )
    if torpedo := entry.get("torpedo"):
        blow = TorpedoBlow(nth=entry["nth"], share=torpedo["share"], damage=entry["damage"])
        return torpedo_working(blow, torpedo["tons"], torpedo["points"])
    if not (shell := entry.get("shell")):
        return None
    working = shell_working(shell, shell["calibre"], shell["full_damage"], entry.get("range"), unit)
    if entry["count"] == 1:
        return working
    count, damage = entry["count"], entry["damage"]
    return t("{working}; × {count} = {damage}", working=working, count=count, damage=damage)


def _word_heading(report: CardReport) -> Message:
    ended = report["period"] - 1
    if report["correction"]:
        return t("Correction")
    if phase_of(ended) == "moving":
        return t("Turn {turn}, moving", turn=turn_of(ended))
    return t("Turn {turn}, shooting", turn=turn_of(ended))


def _word_changes(report: CardReport) -> Iterator[Message]:
    causes = []
    if shells := report.get("shell_hits"):
        causes.append(tn("{count} shell", "{count} shells", shells))
    if torpedoes := report.get("torpedo_hits"):
        causes.append(tn("{count} torpedo", "{count} torpedoes", torpedoes))
    if causes:
        yield t("Hit by {causes}.", causes=listed(causes))
    if report.get("collided"):
        yield t("In a collision.")
    if report.get("aground"):
        yield t("Ran aground.")
    if damage := report.get("damage"):
        change, now, points = damage["now"] - damage["was"], damage["now"], damage["points"]
        if change > 0:
            yield t(
                "Damage up {change}, to {now} of {points}.", change=change, now=now, points=points
            )
        else:
            yield t(
                "Damage down {change}, to {now} of {points}.",
                change=-change,
                now=now,
                points=points,
            )
    if status := report.get("status"):
        yield FATES[status]
    if speed := report.get("top_speed"):
        if speed["now"] < speed["was"]:
            yield tn("Down to {count} knot.", "Down to {count} knots.", speed["now"])
        else:
            yield tn("Back up to {count} knot.", "Back up to {count} knots.", speed["now"])
    yield from map(_word_mounts, report.get("batteries", ()))
    if (left := report.get("torpedoes_left")) is not None:
        yield tn("{count} torpedo left to fire.", "{count} torpedoes left to fire.", left)


def _word_mounts(change: BatteryChange) -> Message:
    if change["now"] < change["was"]:
        sentence = tn(
            '{calibre}" mount {mounts} lost: {guns} in action.',
            '{calibre}" mounts {mounts} lost: {guns} in action.',
            len(change["mounts"]),
        )
    else:
        sentence = tn(
            '{calibre}" mount {mounts} restored: {guns} in action.',
            '{calibre}" mounts {mounts} restored: {guns} in action.',
            len(change["mounts"]),
        )
    return sentence.given(
        calibre=round(change["calibre"], 2),
        mounts=listed(change["mounts"]),
        guns=tn("{count} gun", "{count} guns", change["now"]),
    )
