"""What a seat may know of what has just happened."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from operator import itemgetter
from typing import cast

from weathergage.game import Change, Seat, TimedOut
from weathergage.pratt.battle import TURNS_LOGGED, Battle, Vessel, afloat, passing_to_heir
from weathergage.pratt.condition import Condition
from weathergage.pratt.events import BattleEvent, Collision, Measured, Moved, TorpedoRun
from weathergage.pratt.geometry import Point, Pose, ahead, along_and_across
from weathergage.pratt.happening_types import (
    DamagedHappening,
    Happening,
    InTurn,
    Passage,
    Run,
)
from weathergage.pratt.sight import Picture, Watcher, identify_firer, picture_of, watcher_at
from weathergage.pratt.view_types import PointJson, PoseJson
from weathergage.reuse import reusable

TURNS_TOLD = {
    "moved": TURNS_LOGGED,
    "measured": 1,
    "turn-began": 1,
    "resigned": 1,
    "timed-out": 1,
    "ended": 1,
}
"""Of an older move than the last turn's, only the accidents and torpedo hits are told."""
PLACES = 2
"""Enough to draw a move by, and a large fleet has many."""
MOST_COLLISIONS_TOLD = 500
"""Of one move. In a heap of ships, every one of them touches every other."""


def happenings(battle: Battle, seat: Seat | None, change: Change[Battle]) -> Iterator[Happening]:
    return told_to(watcher_at(battle, seat), seat, change)


def told_to(watcher: Watcher, seat: Seat | None, change: Change[Battle]) -> Iterator[Happening]:
    then, event = change.before, cast("BattleEvent | TimedOut", change.event)
    if event["type"] == "moved" and then.turn < watcher.battle.turn - 1:
        yield from _tell_older_move(watcher, change)
        return
    when = _find_turn(change)
    before, after = picture_of(watcher, then.scene), picture_of(watcher, change.after.scene)
    match event["type"]:
        case "moved":
            yield from _move(when, event, before, after)
            yield from _tell_losses(when, seat, before, after)
            yield from _tell_sightings(when, before, after)
        case "measured":
            asked = seat in then.orders and seat not in then.unasked
            yield {**when, "what": "measured", "asked": asked}
            yield from _tell_hits(when, event, before, after)
            yield from _tell_losses(when, seat, before, after)
            yield from _tell_sightings(when, before, after)
        case "turn-began":
            for name in filter(watcher.is_friend, event["arrived"]):
                yield {**when, "what": "arrived", "ship": name}
            yield from _tell_sightings(when, before, after)
        case "resigned":
            yield {
                **when,
                "what": "resigned",
                "seat": event["seat"],
                "phase": then.orders_phase,
                "heir": event["heir"],
                "ships": passing_to_heir(before.ships, event),
            }
        case "timed-out":
            yield {**when, "what": "timed-out", "seat": event["seat"], "phase": then.orders_phase}


@reusable
def _find_turn(change: Change[Battle]) -> InTurn:
    return InTurn(version=change.version, turn=change.before.turn)


@reusable
def _move(when: InTurn, moved: Moved, before: Picture, after: Picture) -> list[Happening]:
    runs = [_run(run, after) for run in moved["torpedoes"] if after.shows_torpedo(run)]
    ships = _list_passages(before, after)
    move: Happening = {**when, "what": "moved", "ships": ships, "torpedoes": runs}
    return [move, *_tell_accidents(when, moved, after), *_tell_torpedo_hits(when, moved, after)]


@reusable
def _tell_older_move(watcher: Watcher, change: Change[Battle]) -> list[Happening]:
    when, moved = _find_turn(change), cast(Moved, change.event)
    after = Picture(watcher, change.after.scene)
    return [*_tell_accidents(when, moved, after), *_tell_torpedo_hits(when, moved, after)]


def _list_passages(before: Picture, after: Picture) -> dict[str, Passage]:
    moving = {ship.name for ship in afloat(before.scene.ships)}
    return {
        name: {
            "from": _show_pose(before.poses[name]) if name in before.poses else None,
            "to": _show_pose(pose),
        }
        for name, pose in after.poses.items()
        if name in moving
    }


def _run(run: TorpedoRun, picture: Picture) -> Run:
    start, end = picture.place_on(run, *run["start"]), picture.place_on(run, run["x"], run["y"])
    if run["hit"] and picture.watcher.misjudges:
        # Where it truly struck would show where the enemy is, so it ends where she seems to be.
        along, _ = along_and_across(start, run["bearing"], picture.poses[run["hit"]].centre)
        end = ahead(start, run["bearing"], max(0, along))
    return {
        "by": picture.identify(run["by"]),
        "bearing": run["bearing"],
        "from": _show_point(start if picture.shows_start_of(run) else end),
        "to": _show_point(end),
        "hit": run["hit"],
        "moves_left": run["moves_left"],
    }


def _tell_accidents(when: InTurn, moved: Moved, picture: Picture) -> list[Happening]:
    aground: list[Happening] = [
        {**when, "what": "aground", "ship": name}
        for name, move in moved["ships"].items()
        if "aground_after" in move and name in picture.ships
    ]
    collisions = _tell_collisions(when, moved.get("collisions", ()), picture)
    return [*aground, *islice(collisions, MOST_COLLISIONS_TOLD)]


def _tell_collisions(
    when: InTurn, collisions: Iterable[Collision], picture: Picture
) -> Iterator[Happening]:
    for collision in collisions:
        ship, other = sorted(collision["ships"], key=picture.watcher.is_friend, reverse=True)
        if picture.watcher.is_friend(ship) or picture.ships.keys() >= {ship, other}:
            yield {**when, "what": "collided", "ship": ship, "other": picture.identify(other)}


@reusable
def _tell_sightings(when: InTurn, before: Picture, after: Picture) -> list[Happening]:
    sighted: list[Happening] = [
        {**when, "what": "sighted", "ship": name}
        for name, ship in after.ships.items()
        if name not in before.ships and ship.afloat
    ]
    lost: list[Happening] = [
        {**when, "what": "lost-sight", "ship": name}
        for name in before.ships
        if name not in after.ships
    ]
    return sighted + lost


def _tell_torpedo_hits(when: InTurn, moved: Moved, picture: Picture) -> list[Happening]:
    return [
        {**when, "what": "torpedo-hit", "by": picture.identify(hit["by"]), "ship": hit["hit"]}
        for hit in moved["torpedo_hits"]
        if picture.shows_torpedo_hit(hit["by"], hit["hit"])
    ]


@reusable
def _tell_hits(
    when: InTurn, measured: Measured, before: Picture, after: Picture
) -> list[Happening]:
    hits: Counter[tuple[str | None, str]] = Counter()
    for salvo in measured["salvos"]:
        by = identify_firer(salvo["by"], before, after)
        for shell in before.falls_of(salvo["by"], filter(itemgetter("hit"), salvo["shells"])):
            if ship := before.identify(shell["hit"]):
                hits[by, ship] += 1
    return [
        {**when, "what": "hit", "by": by, "ship": ship, "shells": shells}
        for (by, ship), shells in hits.items()
    ]


def _tell_losses(
    when: InTurn, seat: Seat | None, before: Picture, after: Picture
) -> Iterator[Happening]:
    for was, ship in _find_sufferers(before, after):
        if ship.captain == seat and ship.condition.damage > was.condition.damage:
            yield _tell_damage(when, ship.name, was.condition, ship.condition)
        if was.afloat and not ship.afloat:
            yield _tell_fate(when, ship)


@reusable
def _find_sufferers(before: Picture, after: Picture) -> list[tuple[Vessel, Vessel]]:
    """Each ship in sight that was damaged or has left the floor, as she was and as she is."""
    pairs = ((before.scene.ships[name], ship) for name, ship in after.ships.items())
    return [
        (was, ship)
        for was, ship in pairs
        if ship.condition.damage > was.condition.damage or ship.sailed != was.sailed
    ]


def _tell_fate(when: InTurn, ship: Vessel) -> Happening:
    if ship.status == "wrecked":
        return {**when, "what": "wrecked", "ship": ship.name}
    return {**when, "what": "sailed", "ship": ship.name}


def _tell_damage(when: InTurn, name: str, was: Condition, now: Condition) -> DamagedHappening:
    return {
        **when,
        "what": "damaged",
        "ship": name,
        "damage": now.damage - was.damage,
        "knots": was.top_speed - now.top_speed,
        "guns": [had - has for had, has in zip(was.guns, now.guns, strict=True)],
        "mounts": [
            [mount for mount, stands in enumerate(standing) if stood[mount] and not stands]
            for stood, standing in zip(was.mounts, now.mounts, strict=True)
        ],
        "tubes": now.tubes_lost - was.tubes_lost,
    }


def _show_point(point: Point) -> PointJson:
    return {"x": round(point[0], PLACES), "y": round(point[1], PLACES)}


def _show_pose(pose: Pose) -> PoseJson:
    return {**_show_point(pose.centre), "heading": round(pose.heading, PLACES) % 360}
