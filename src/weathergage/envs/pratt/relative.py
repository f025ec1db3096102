"""A captain's view as each of his ships sees it from her own bridge, in figures from -1 to 1."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import cast

import numpy as np

from weathergage.envs.pratt.arrays import Vector, card_figures
from weathergage.envs.pratt.optional import FEELER_LENGTH, FEELERS, own_figures
from weathergage.envs.pratt.targets import (
    RANGE_OFFSET,
    TARGETS,
    Target,
    bow_of,
    centre_of,
    direction,
    nearest_first,
    own_ships,
    targets_for,
)
from weathergage.game import Seat
from weathergage.pratt.geometry import Point, along_and_across, bearing_of
from weathergage.pratt.obstacles import coast_of
from weathergage.pratt.view_types import PoseJson, SalvoJson, ShipJson, View

FAR = 100  # Inches, at the standard scale.
FAST = 40  # Knots.
FRIENDS, TORPEDOES, CLOUDS = 3, 4, 2
EDGES = {"north": 0, "east": 90, "south": 180, "west": 270}

OWN_FIGURES = 17 + 2 * FEELERS
MARK_FIGURES = 6
TARGET_FIGURES = MARK_FIGURES + 11
SEEN_FIGURES = (
    OWN_FIGURES + TARGETS * TARGET_FIGURES + (FRIENDS + TORPEDOES + CLOUDS) * MARK_FIGURES
)
"""For each ship, in any battle."""


def relative_observation(view: View, seat: Seat | None) -> Vector:
    own = own_ships(view, seat)
    rows = np.zeros((len(own), SEEN_FIGURES), np.float32)
    for row, ship in zip(rows, own, strict=True):
        if ship["status"] in ("afloat", "expected"):
            row[:] = [*_describe_own(ship, view), *_describe_others(ship, view)]
    return rows.clip(-1, 1).ravel()


def _describe_own(ship: ShipJson, view: View) -> Iterator[float]:
    yield from (view["phase"] == "shooting", view["turn"] / view["last_turn"])
    yield ship["status"] == "afloat"
    yield from card_figures(ship, view, batteries=1)[:5]
    yield from (2 * at / size - 1 for at, size in zip(centre_of(ship), view["floor"], strict=True))
    yield from direction(ship["heading"])
    yield from _describe_escape(ship, view)
    yield from own_figures(ship, view, coast_of(view.get("land", ())))
    length = FEELER_LENGTH * view["rules"]["scale"]["knot"]
    for feeler in range(FEELERS):
        bearing = ship["heading"] + 360 * feeler / FEELERS
        yield max(0, 1 - _measure_to_edge(centre_of(ship), bearing, view["floor"]) / length)


def _describe_escape(ship: ShipJson, view: View) -> list[float]:
    """Whether she is to escape, and the bearing of her edge if only one will do."""
    for objective in view["objectives"]:
        if objective["goal"] == "escape" and ship["name"] in objective["ships"]:
            edge = objective["edge"]
            return [1, *direction(EDGES[edge] - ship["heading"])] if edge else [1, 0, 0]
    return [0, 0, 0]


def _measure_to_edge(start: Point, bearing: float, floor: Sequence[float]) -> float:
    axes = zip(start, direction(bearing), floor, strict=True)
    return min((size * (way > 0) - at) / way for at, way, size in axes if way)


def _describe_others(ship: ShipJson, view: View) -> Iterator[float]:
    targets = targets_for(ship, view)
    described = (_describe_target(ship, target, view) for target in targets)
    yield from _pad(described, TARGETS, TARGET_FIGURES)

    friends = [
        each
        for each in view["ships"]
        if each["side"] == ship["side"] and each["status"] == "afloat" and each is not ship
    ]
    torpedoes = [
        PoseJson(x=run["x"], y=run["y"], heading=run["bearing"]) for run in view["torpedoes"]
    ]
    clouds = [_pose_of_cloud(cloud["track"]) for cloud in view["clouds"]]
    kinds: list[tuple[Sequence[PoseJson], int]]
    kinds = [(friends, FRIENDS), (torpedoes, TORPEDOES), (clouds, CLOUDS)]
    for things, most in kinds:
        marks = (_mark(ship, thing, view) for thing in nearest_first(things, ship))
        yield from _pad(marks, most, MARK_FIGURES)


def _pad(rows: Iterable[Sequence[float]], count: int, width: int) -> list[float]:
    """The first so many, with noughts for any that are missing."""
    figures = list(chain.from_iterable(islice(rows, count)))
    return figures + [0] * (count * width - len(figures))


def _pose_of_cloud(track: Sequence[Sequence[float]]) -> PoseJson:
    (x, y), (end_x, end_y) = track[0], track[-1]
    heading = bearing_of((end_x, end_y), (x, y))
    return PoseJson(x=(x + end_x) / 2, y=(y + end_y) / 2, heading=heading)


def _mark(ship: ShipJson, thing: PoseJson, view: View) -> list[float]:
    """That it is there, its bearing off the bow, its range, and its course across the sight."""
    here, there = centre_of(ship), centre_of(thing)
    sight, far = bearing_of(there, here), FAR * view["rules"]["scale"]["range_factor"]
    return [
        1,
        *direction(sight - ship["heading"]),
        2 * math.dist(here, there) / far - 1,
        *direction(thing["heading"] - sight),
    ]


def _describe_target(ship: ShipJson, target: Target, view: View) -> list[float]:
    here, there = centre_of(ship), centre_of(target)
    own, hers = view["classes"][ship["class"]], view["classes"][target["class"]]
    distance, fast = math.dist(here, there), FAST * view["rules"]["scale"]["knot"]
    moved = along_and_across(
        centre_of(_find_pose_before_move(target)), bearing_of(there, here), there
    )
    sinking = (each["ships"] for each in view["objectives"] if each["goal"] == "sink")
    return [
        *_mark(ship, target, view),
        "status" in target,
        any(target["name"] in names for names in sinking),
        (hers["points"] - own["points"]) / (hers["points"] + own["points"]),
        *(any(distance <= gun["range"] for gun in card["batteries"]) for card in (own, hers)),
        *(inches / fast for inches in moved),
        *_describe_fall(ship, target, view),
    ]


def _describe_fall(ship: ShipJson, target: Target, view: View) -> list[float]:
    """Of her last salvo at a target, the shares that hit and fell over and short.

    Then where that put the target, as the action's offset from the range that she seemed to have.
    """
    moved_since = view["phase"] == "shooting"
    own, hers = (_find_pose_before_move(each) if moved_since else each for each in (ship, target))
    apparent = math.dist(bow_of(own, ship["length"]), centre_of(hers))
    for salvo in view["log"]:
        if salvo["turn"] != view["turn"] - 1 or salvo["by"] != ship["name"]:
            continue
        hits, over, short = salvo["hits"].get(target["name"], 0), salvo["over"], salvo["short"]
        if (hits or over or short) and _was_laid_on(salvo, own, hers, target["length"]):
            found = salvo["range"] - salvo["interval"] * (over + (hits - 1) / 2)
            offset = (found / apparent - 1) / RANGE_OFFSET if apparent else 0
            return [*(count / salvo["shells"] for count in (hits, over, short)), offset]
    return [0, 0, 0, 0]


def _was_laid_on(salvo: SalvoJson, firer: PoseJson, target: PoseJson, length: float) -> bool:
    along, across = along_and_across(centre_of(firer), salvo["bearing"], centre_of(target))
    return along > 0 and abs(across) < length


def _find_pose_before_move(target: Target) -> PoseJson:
    """A lost contact has no move to tell of."""
    return cast(PoseJson | None, target.get("before")) or target
