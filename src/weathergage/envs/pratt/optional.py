"""What a captain's view says of the optional rules, as numbers from -1 to 1."""

import math
from collections.abc import Iterator, Sequence
from typing import get_args

from weathergage.envs.pratt.targets import centre_of, direction
from weathergage.pratt.geometry import Edge, Point, ahead
from weathergage.pratt.obstacles import Coast, coast_of
from weathergage.pratt.view_types import ShipJson, View

FEELERS = 8
"""Bearings from a ship's head, evenly spaced, on which the nearness of land is given."""
FEELER_LENGTH = 100  # knots
CLOUDS_SEEN, CLOUD_FIGURES = 8, 6
CONTACT_FIGURES = 6


def optional_figures(view: View, own: Sequence[str], others: Sequence[str]) -> Iterator[float]:
    listed = {ship["name"]: ship for ship in view["ships"]}
    yield from _observe_objectives(view, [*own, *others])
    for name in own:
        yield from own_figures(listed[name], view, coast_of(view.get("land", ())))
    yield from _observe_contacts(view, others)
    yield from _observe_clouds(view, [centre_of(listed[name]) for name in own])


def _observe_objectives(view: View, names: Sequence[str]) -> Iterator[float]:
    objectives = view["objectives"]
    yield max((len(each["done"]) / each["count"] for each in objectives), default=0)
    edges = {each["edge"] for each in objectives if each["goal"] == "escape"}
    yield from (edge in edges or None in edges for edge in get_args(Edge))
    named = {name for each in objectives for name in each["ships"]}
    yield from (name in named for name in names)


def own_figures(ship: ShipJson, view: View, coast: Coast) -> Iterator[float]:
    yield (ship.get("arrives", view["turn"]) - view["turn"]) / view["last_turn"]
    yield ship.get("smoke", 0) and ship["smoke"] / view["rules"]["smoke"]["moves"]
    centre, length = centre_of(ship), FEELER_LENGTH * view["rules"]["scale"]["knot"]
    for feeler in range(FEELERS):
        tip = ahead(centre, ship["heading"] + 360 * feeler / FEELERS, length)
        shore = coast.first_touch([centre, tip])
        yield 0 if shore is None else 1 - shore / length


def _observe_contacts(view: View, names: Sequence[str]) -> Iterator[float]:
    contacts, size = {each["name"]: each for each in view["contacts"]}, max(view["floor"])
    for name in names:
        if lost := contacts.get(name):
            age = (view["turn"] - lost["turn"]) / view["last_turn"]
            yield from (1, lost["x"] / size, lost["y"] / size, *direction(lost["heading"]), age)
        else:
            yield from [0] * CONTACT_FIGURES


def _observe_clouds(view: View, own: Sequence[Point]) -> Iterator[float]:
    nearest = sorted(
        view["clouds"], key=lambda cloud: min(math.dist(cloud["track"][0], ship) for ship in own)
    )[:CLOUDS_SEEN]
    for cloud in nearest:
        ends = (*cloud["track"][0], *cloud["track"][-1])
        left = (cloud["until"] + 1 - view["turn"]) / view["rules"]["smoke"]["turns"]
        yield from (1, *(each / max(view["floor"]) for each in ends), left)
    yield from [0] * CLOUD_FIGURES * (CLOUDS_SEEN - len(nearest))
