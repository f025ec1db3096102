"""Counting the ways to add the last three ships to a partial fleet, without trying any.

Lay marks on the centre of every square, on every edge between two, and on every corner between
four. Centres and corners count +1 and edges -1, so the marks within any rectangle add up to 1.
Ships overlap in a rectangle or not at all. So adding up the marks that they share counts each
overlap exactly once, and inclusion and exclusion does the rest. docs/odds.md has the sum.

Every quantity is a `Lanes`: one number for each of 32 partial fleets.
"""

from typing import NamedTuple

import numpy as np

from weathergage.battleships.solver.chart import UNPLACED, Counts, Fleets, Indices, Marks
from weathergage.battleships.solver.compiler import compiled, inlined
from weathergage.battleships.solver.simd import (
    LANES,
    Lanes,
    Rows,
    is_zero,
    load,
    store,
    total,
    zeros,
)

TRIO = 3
CACHE_LINE = 64


class Sheets(NamedTuple):
    """Working space. In `cover`, `tangles`, `room` and `clashes`, each of the trio has a part."""

    taken: Rows
    """By mark: how many ships of the partial fleet lie on it."""
    cover: Rows
    """By mark: how many of her places that fit lie on it."""
    tangles: Rows
    """By mark: the other two ships' clashes, in which at least one of them lies on it."""
    room: Rows
    """How many of her places fit."""
    clashes: Rows
    """In how many ways the other two ships overlap each other."""
    fits: Rows
    """By place: 1 if it is clear of the partial fleet."""
    clear: Rows
    """By place: the ways to lay the other two clear of it, though perhaps not of each other."""
    in_use: Rows
    completions: Rows


@compiled
def count_completions(
    fleets: Fleets,
    lacking: Indices,
    open_places: Indices,
    ship_of: Indices,
    marks: Marks,
    first_mark: Indices,
    sheet: int,
) -> Counts:
    """How many whole fleets use each place. `lacking` has a bit for each ship still to be laid."""
    by_place = np.zeros(len(ship_of))
    sheets = _make_sheets(sheet, len(open_places))
    places, members = np.empty_like(open_places), np.empty_like(open_places)
    batch = np.empty(LANES, np.intp)
    counted = np.zeros(1 << fleets.shape[1], np.bool_)
    for first, trio in enumerate(lacking):
        if counted[trio]:
            continue
        counted[trio] = True
        found = _list_places(trio, open_places, ship_of, places, members)
        following = first
        while following < len(fleets):
            lanes = 0
            while lanes < LANES and following < len(fleets):
                batch[lanes] = following
                lanes += lacking[following] == trio
                following += 1
            if lanes:
                _lay_out(sheets, fleets, batch[:lanes], _count_ones(trio), marks, first_mark)
                _complete(sheets, places[:found], members, marks, first_mark, by_place)
                _credit(sheets, fleets, batch[:lanes], by_place)
    return by_place


@inlined
def _complete(
    sheets: Sheets,
    places: Indices,
    members: Indices,
    marks: Marks,
    first_mark: Indices,
    by_place: Counts,
) -> None:
    """Add up the completions that use each of the trio's places, and those of each lane."""
    taken, cover, tangles, room, clashes, fits, clear, in_use, completions = sheets
    for at, place in enumerate(places):
        her, outline = members[at], marks[first_mark[place] : first_mark[place + 1]]
        fit = load(in_use, 0) * is_zero(_collect(taken, outline))
        store(fits, at, fit)
        _spread(cover[her], outline, fit)
        _add(room, her, fit)

    for at, place in enumerate(places):
        her, outline = members[at], marks[first_mark[place] : first_mark[place + 1]]
        second, third = (her + 1) % TRIO, (her + 2) % TRIO
        meets_second = load(fits, at) * _collect(cover[second], outline)
        meets_third = load(fits, at) * _collect(cover[third], outline)
        store(clear, at, (load(room, second) - meets_second) * (load(room, third) - meets_third))
        _add(clashes, third, meets_second)
        _spread(tangles[third], outline, meets_second)
        _spread(tangles[second], outline, meets_third)

    # A clash in which both ships meet her has now been spread twice. Three rectangles that meet
    # in pairs all meet in one rectangle, so the product of the two covers takes one away again.
    for her in range(TRIO):
        second, third = (her + 1) % TRIO, (her + 2) % TRIO
        for mark in range(len(taken)):
            both = load(cover[second], mark) * load(cover[third], mark)
            _add(tangles[her], mark, zeros() - both)

    for at, place in enumerate(places):
        her, outline = members[at], marks[first_mark[place] : first_mark[place + 1]]
        clashes_elsewhere = load(clashes, her) - _collect(tangles[her], outline)
        ways = load(fits, at) * (load(clear, at) - clashes_elsewhere)
        by_place[place] += total(ways)
        if her == 0:
            _add(completions, 0, ways)


@inlined
def _spread(sheet: Rows, outline: Marks, amount: Lanes) -> None:
    for mark in outline:
        _add(sheet, mark, amount)


@inlined
def _collect(sheet: Rows, outline: Marks) -> Lanes:
    """Whatever was spread over any part of an outline, once. Its marks alternate in sign."""
    collected = zeros()
    for mark in outline:
        collected = load(sheet, mark) - collected
    return collected


@inlined
def _add(rows: Rows, row: int, amount: Lanes) -> None:
    store(rows, row, load(rows, row) + amount)


@inlined
def _list_places(
    trio: int, open_places: Indices, ship_of: Indices, places: Indices, members: Indices
) -> int:
    """List the trio's places, and whether each is for its first, second or third member."""
    found = 0
    for place in open_places:
        ship = 1 << ship_of[place]
        if trio & ship:
            places[found], members[found] = place, _count_ones(trio & ship - 1)
            found += 1
    return found


@inlined
def _lay_out(
    sheets: Sheets, fleets: Fleets, batch: Indices, lacking: int, marks: Marks, first_mark: Indices
) -> None:
    """Start afresh, with a partial fleet in each lane."""
    taken, cover, tangles, room, clashes, _, _, in_use, completions = sheets
    for mark in range(len(taken)):
        store(taken, mark, zeros())
        for her in range(TRIO):
            store(cover[her], mark, zeros())
            store(tangles[her], mark, zeros())
    for lane in range(LANES):
        in_use[0, lane], completions[0, lane] = lane < len(batch), lacking == 0
        for her in range(TRIO):
            # A trio that is short is made up with ships that have one place, in nobody's way.
            room[her, lane], clashes[her, lane] = her >= lacking, 0
    for lane, fleet in enumerate(batch):
        for place in fleets[fleet]:
            if place != UNPLACED:
                for mark in marks[first_mark[place] : first_mark[place + 1]]:
                    taken[mark, lane] += 1


@inlined
def _credit(sheets: Sheets, fleets: Fleets, batch: Indices, by_place: Counts) -> None:
    for lane, fleet in enumerate(batch):
        for place in fleets[fleet]:
            if place != UNPLACED:
                by_place[place] += sheets.completions[0, lane]


@inlined
def _count_ones(bits: int) -> int:
    ones = 0
    while bits:
        bits &= bits - 1
        ones += 1
    return ones


@compiled
def _make_sheets(marks: int, places: int) -> Sheets:
    cover, tangles = _allocate_rows(TRIO * marks), _allocate_rows(TRIO * marks)
    return Sheets(
        _allocate_rows(marks),
        cover.reshape(TRIO, marks, LANES),
        tangles.reshape(TRIO, marks, LANES),
        _allocate_rows(TRIO),
        _allocate_rows(TRIO),
        _allocate_rows(places),
        _allocate_rows(places),
        _allocate_rows(1),
        _allocate_rows(1),
    )


@compiled
def _allocate_rows(count: int) -> Rows:
    """Aligned, since a vector that straddles two cache lines takes twice as long to fetch."""
    space = np.empty((count + 1) * LANES, np.int32)
    start = -np.intp(space.ctypes.data) % CACHE_LINE // space.itemsize
    return space[start : start + count * LANES].reshape(count, LANES)
