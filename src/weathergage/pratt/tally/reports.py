"""Telling a captain what has changed, in words that a referee can read out."""

from collections.abc import Iterator, Sequence

from weathergage.pratt.condition import Condition
from weathergage.pratt.tally.events import TallyEntry
from weathergage.pratt.tally.state import Model
from weathergage.pratt.words import counted, inches


def line_for(before: Model, after: Model, fresh: Sequence[TallyEntry]) -> str:
    """`fresh` are the entries that have just taken effect on her."""
    was, now = before.condition, after.condition
    sentences = [*_hits(fresh), *_damage(was, now), *_fate(before, after)]
    if not now.wrecked:
        sentences += [*_speed(was, now), *_guns(was, now), *_torpedoes(was, now)]
    return " ".join(sentences)


def _hits(fresh: Sequence[TallyEntry]) -> Iterator[str]:
    shells = sum(entry["count"] for entry in fresh if entry["type"] == "hits")
    torpedoes = sum(entry["type"] == "torpedo" for entry in fresh)
    causes = [counted(shells, "shell")] if shells else []
    causes += [counted(torpedoes, "torpedo", "torpedoes")] if torpedoes else []
    if causes:
        yield f"Hit by {' and '.join(causes)}."


def _damage(was: Condition, now: Condition) -> Iterator[str]:
    if change := now.damage - was.damage:
        way = "up" if change > 0 else "down"
        yield f"Damage {way} {abs(change):,}, to {now.damage:,} of {now.card['points']:,}."


def _fate(before: Model, after: Model) -> Iterator[str]:
    if after.status != before.status:
        yield {
            "wrecked": "Wrecked: take her off the floor.",
            "sailed": "She has sailed away.",
            "afloat": "Back in action: put her on the floor.",
        }[after.status]


def _speed(was: Condition, now: Condition) -> Iterator[str]:
    if now.top_speed != was.top_speed:
        way = "Down" if now.top_speed < was.top_speed else "Back up"
        yield f"{way} to {counted(now.top_speed, 'knot')}."


def _guns(was: Condition, now: Condition) -> Iterator[str]:
    """Mounts are numbered from 1 as her card lists them, so that a paper card can follow."""
    for number, battery in enumerate(now.card["batteries"]):
        mounts = zip(was.mounts[number], now.mounts[number], strict=True)
        changed = [str(mount) for mount, (stood, stands) in enumerate(mounts, 1) if stood != stands]
        if not changed:
            continue
        which = f"mount {changed[-1]}"
        if len(changed) > 1:
            which = f"mounts {', '.join(changed[:-1])} and {changed[-1]}"
        fate = "lost" if now.guns[number] < was.guns[number] else "restored"
        left = counted(now.guns[number], "gun")
        yield f"{inches(battery['calibre'])} {which} {fate}: {left} in action."


def _torpedoes(was: Condition, now: Condition) -> Iterator[str]:
    if now.torpedoes != was.torpedoes:
        yield f"{counted(now.torpedoes, 'torpedo', 'torpedoes')} left to fire."
