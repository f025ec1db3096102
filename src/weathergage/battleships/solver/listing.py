"""Listing fleets, or all of each but its last few ships, by depth-first search.

While any hit is bare, the next ship is whichever covers the first such hit. After that the ships
go down in open water, longest first. So each fleet is reached by exactly one path.
"""

import numpy as np

from weathergage.battleships.solver.chart import UNPLACED, Flags, Fleets, Indices, Sets
from weathergage.battleships.solver.compiler import compiled, inlined

TOO_MANY = -1
# These bound a search that is nearly all dead ends.
TRIES, TRIES_A_FLEET = 100_000, 100


@compiled
def sort_places(possible: Flags, hulls: Sets, hits: Sets) -> tuple[Indices, int]:
    """The possible places, those over a hit first, and how many those are."""
    places, found, wounded = np.empty(len(possible), np.intp), 0, 0
    for over_a_hit in (True, False):
        wounded = found
        for place in range(len(possible)):
            if possible[place] and _meet(hulls[place], hits) == over_a_hit:
                places[found] = place
                found += 1
    return places[:found], wounded


@compiled
def list_fleets(
    places: Indices,
    wounded: int,
    ship_of: Indices,
    hulls: Sets,
    berths: Sets,
    hits: Sets,
    spare: int,
    fleets: Fleets,
    lacking: Indices,
) -> int:
    """Fill `fleets` with those that cover every hit and lack at most `spare` ships.

    Returns how many there are, or TOO_MANY.
    """
    ships = fleets.shape[1]
    first_open = np.zeros(ships + 1, np.intp)
    for place in places[wounded:]:
        first_open[ship_of[place] + 1] += 1
    first_open[0] = wounded
    for ship in range(ships):
        first_open[ship + 1] += first_open[ship]

    taken = np.zeros((ships + 1, len(hits)), np.uint64)
    target = np.zeros((ships + 1, len(hits)), np.uint64)
    path, cursor = np.zeros(ships + 1, np.intp), np.zeros(ships + 1, np.intp)
    end = np.zeros(ships + 1, np.intp)
    found, depth, arriving = 0, 0, True
    tries = TRIES + TRIES_A_FLEET * len(fleets)
    while depth >= 0:
        if arriving:
            arriving = False
            unplaced = ~np.intp(taken[depth, 0]) & (1 << ships) - 1
            if _aim_at_bare_hit(target[depth], hits, taken[depth]):
                cursor[depth], end[depth] = 0, wounded
            elif ships - depth > spare:
                ship = _find_lowest(unplaced)
                target[depth, 0] = 1 << ship
                cursor[depth], end[depth] = first_open[ship], first_open[ship + 1]
            elif found == len(fleets):
                return TOO_MANY
            else:
                _write(fleets[found], path[:depth], ship_of)
                lacking[found] = unplaced
                found += 1
                cursor[depth] = end[depth]
        if cursor[depth] == end[depth]:
            depth -= 1
            continue
        place = places[cursor[depth]]
        cursor[depth] += 1
        tries -= 1
        if tries < 0:
            return TOO_MANY
        if _meet(hulls[place], target[depth]) and not _meet(hulls[place], taken[depth]):
            for word in range(len(hits)):
                taken[depth + 1, word] = taken[depth, word] | berths[place, word]
            path[depth] = place
            depth, arriving = depth + 1, True
    return found


@inlined
def _meet(one: Sets, other: Sets) -> bool:
    shared = np.uint64(0)
    for word in range(len(one)):
        shared |= one[word] & other[word]
    return bool(shared)


@inlined
def _aim_at_bare_hit(target: Sets, hits: Sets, taken: Sets) -> bool:
    """Make the target the first hit that no ship covers yet, if there is one."""
    aimed = False
    for word in range(len(hits)):
        bare = np.uint64(0) if aimed else hits[word] & ~taken[word]
        target[word] = bare & ~(bare - np.uint64(1))
        aimed |= bare != 0
    return aimed


@inlined
def _find_lowest(ships: int) -> int:
    ship = 0
    while not ships >> ship & 1:
        ship += 1
    return ship


@inlined
def _write(fleet: Fleets, path: Indices, ship_of: Indices) -> None:
    for ship in range(len(fleet)):
        fleet[ship] = UNPLACED
    for place in path:
        fleet[ship_of[place]] = place
