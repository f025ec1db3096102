"""How many captains each side has, and which of its ships they sail."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from weathergage.pratt.resizing.roll import (
    Candidate,
    Priority,
    by_priority,
    commands_in,
    points_of,
    work_of,
)
from weathergage.pratt.scenario import SIDES, Colour

MOST_WORK = 4
"""The warships that one captain can move and fire on a real floor, without holding up the rest."""

# A pair of fleets is judged by how far its ratio of points is from the old one, as a logarithm.
NEAR_ENOUGH = 0.02
SIZE_COST = 0.08  # For the logarithm of a fleet's size over the size wanted.
SHIP_COST = 0.002  # For each ship more or fewer than wanted, and for an exchange.
SAME_POINTS = 0.004

Fleets: TypeAlias = Mapping[Colour, Sequence[Candidate]]


class Option(NamedTuple):
    cost: float
    points: int
    ships: Sequence[Candidate]


class Lineup(NamedTuple):
    """A side's ships in order of priority. A fleet is the first so many, or nearly."""

    ships: list[Candidate]
    captains: int
    present: int
    wanted: int


def odds_of(fleets: Fleets) -> float:
    return points_of(fleets["blue"]) / points_of(fleets["red"])


def split_captains(fleets: Fleets, players: int, is_fewer: bool) -> dict[Colour, int]:
    """By the work that there is, but no ship is added while one of either side has no captain."""
    blue, red = (
        [ship for ship in fleets[side] if ship.priority < Priority.DUPLICATE] for side in SIDES
    )
    if not is_fewer or commands_in(blue + red) < players:  # Otherwise the duplicates can all go.
        blue, red = ([*fleets[side]] for side in SIDES)
    fair = round(players * work_of(blue) / (work_of(blue) + work_of(red)))
    least, most = sorted((commands_in(blue), players - commands_in(red)))
    can_grow = [any(ship.can_fight for ship in fleet) for fleet in (blue, red)]
    if can_grow[0] != can_grow[1]:
        fair = players if can_grow[0] else 0
    count = _clamp(_clamp(fair, least, most), 1, players - 1)
    return {"blue": count, "red": players - count}


def line_up(
    fleet: Sequence[Candidate], waiting: Sequence[Candidate], captains: int, growth: float
) -> Lineup:
    """`growth` is the captains that there will be, for each one that there was."""
    ranked = by_priority(fleet)
    flagships = [ship for ship in ranked if ship.is_a_command][:captains]
    first = [ship for ship in ranked if ship in flagships or ship.priority == Priority.ESSENTIAL]
    rest = [ship for ship in ranked if ship not in first]
    if lacking := captains - len(flagships):
        while rest and work_of(first + rest) + lacking > MOST_WORK * captains:
            rest.pop()
    ships = [*first, *rest, *waiting]
    # In step with the players, duplicates go, and ships that were stood down come back.
    core = sum(ship.priority < Priority.DUPLICATE for ship in fleet)
    recalled = sum(
        ship.priority == Priority.RESERVE and bool(ship.written.side) for ship in waiting
    )
    wanted = _clamp(round(len(fleet) * growth), core, len(fleet) + recalled)
    sizes = _find_sizes_allowed(ships, captains)
    return Lineup(ships, captains, len(fleet), _clamp(wanted, sizes[0], sizes[-1]))


def choose_fleets(lineups: Mapping[Colour, Lineup], ratio: float) -> Fleets:
    """Near to the sizes wanted, and nearer still to this ratio of blue's points to red's."""
    may_grow = any(each.wanted > each.present for each in lineups.values())
    may_shrink = any(each.wanted < each.present for each in lineups.values())

    def cost(pair: Sequence[Option]) -> float:
        blue, red = pair
        error = abs(math.log(blue.points / red.points / ratio))
        return max(error, NEAR_ENOUGH) + blue.cost + red.cost

    options = (_keep_cheapest(_list_options(lineups[side], may_grow, may_shrink)) for side in SIDES)
    blue, red = min(product(*options), key=cost)
    return {"blue": blue.ships, "red": red.ships}


def _find_sizes_allowed(ships: Sequence[Candidate], captains: int) -> range:
    """A command for everyone and the objectives' ships come before anybody's ease."""
    commands = [size for size, ship in enumerate(ships, 1) if ship.is_a_command][:captains]
    essential = [size for size, ship in enumerate(ships, 1) if ship.priority == Priority.ESSENTIAL]
    least = max([min(captains, len(ships)), *commands, *essential])
    most = least
    while most < len(ships) and work_of(ships[: most + 1]) <= MOST_WORK * captains:
        most += 1
    return range(least, most + 1)


def _list_options(lineup: Lineup, may_grow: bool, may_shrink: bool) -> Iterator[Option]:
    ships, captains, present, wanted = lineup
    briefed = [size for size, ship in enumerate(ships, 1) if ship.priority == Priority.BRIEFED]
    least = min(wanted, max(briefed, default=0) if may_shrink else present)
    most = len(ships) if may_grow else max(wanted, present)
    for size in (each for each in _find_sizes_allowed(ships, captains) if least <= each <= most):
        cost = SIZE_COST * abs(math.log(size / wanted)) + SHIP_COST * abs(size - wanted)
        fleet = ships[:size]
        points = points_of(fleet)
        if points:
            yield Option(cost, points, fleet)
        for out, instead in _list_exchanges(fleet, ships[size:], captains):
            exchanged = [instead if ship is out else ship for ship in fleet]
            yield Option(cost + SHIP_COST, points - out.points + instead.points, exchanged)


def _list_exchanges(
    fleet: Sequence[Candidate], others: Sequence[Candidate], captains: int
) -> Iterator[tuple[Candidate, Candidate]]:
    """Between ships with equal priority and equal work, leaving a command for everyone."""

    def unlike(ships: Sequence[Candidate]) -> list[Candidate]:
        kinds = {(ship.points, ship.priority, ship.is_a_command): ship for ship in ships}
        return [*kinds.values()]

    has_spare = commands_in(fleet) > captains
    for out, instead in product(unlike(fleet), unlike(others[::-1])):
        is_fair = out.priority == instead.priority and out.can_fight and instead.can_fight
        if is_fair and (has_spare or instead.is_a_command or not out.is_a_command):
            yield out, instead


def _keep_cheapest(options: Iterator[Option]) -> list[Option]:
    """One for each total of points, which bounds the pairs to be tried."""
    dearest_first = sorted(options, key=lambda option: -option.cost)
    return [*{round(math.log(each.points) / SAME_POINTS): each for each in dearest_first}.values()]


def _clamp(count: int, least: int, most: int) -> int:
    return max(least, min(count, most))
