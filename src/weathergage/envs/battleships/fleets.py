"""Random fleets for a batch of games, in numba. `weathergage.battleships.fleet` draws the engine's.

This is compiled into `batch`, whose cache does not notice a change here. After editing
it, delete `__pycache__`.
"""

import math
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from weathergage.battleships.fleet import Fleet, berth
from weathergage.battleships.grid import Squares, each
from weathergage.battleships.packing import pack
from weathergage.battleships.solver.compiler import inlined
from weathergage.battleships.variants import Variant

Words: TypeAlias = Any
"""A set of squares in four words, which hold the largest grid: a tuple, or a row of an array."""

FAIR_DRAWS = 100_000  # About one draw in 400 is lawful in morskoi-boi, the tightest built-in.
STIRS = 2_000
SHIPS_A_STIR = 4
NOWHERE = (np.uint64(0),) * 4


class Berths(NamedTuple):
    """Every place for every ship, in one list. A fleet is an index into it for each ship."""

    first: NDArray[np.int64]
    places: NDArray[np.int64]
    """Where each ship's places begin, and how many she has."""
    most_free: NDArray[np.int64]
    """No more of her places than this are free, wherever the ships before her lie."""
    lengths: NDArray[np.int64]
    squares: NDArray[np.uint8]
    covered: NDArray[np.uint64]
    denied: NDArray[np.uint64]
    packings: NDArray[np.int64]
    """One lawful fleet, turned and mirrored in all eight ways."""

    @classmethod
    def of(cls, variant: Variant) -> Self:
        lengths = list(variant.lengths.values())
        places = [variant.grid.runs(length) for length in lengths]
        runs = [run for hers in places for run in hers]
        count = np.array([len(hers) for hers in places], np.int64)
        first = count.cumsum() - count
        packings = [list(map(tuple.index, places, fleet)) for fleet in _pack_every_way(variant)]
        return cls(
            first=first,
            places=count,
            most_free=np.array([_bound_free(variant, ship) for ship in range(len(lengths))]),
            lengths=np.array(lengths, np.int64),
            squares=np.array([np.resize(list(each(run)), max(lengths)) for run in runs], np.uint8),
            covered=_split_into_words(runs),
            denied=_split_into_words([berth(variant, run) for run in runs]),
            packings=first + np.array(packings, np.int64),
        )

    def read_fleet(self, variant: Variant, fleet: NDArray[np.int64]) -> Fleet:
        return {
            ship: variant.grid.runs(length)[at]
            for (ship, length), at in zip(variant.lengths.items(), fleet - self.first, strict=True)
        }


@inlined
def draw_fleet(
    berths: Berths, stream: NDArray[np.uint64], fleet: NDArray[np.int64], spare: NDArray[np.int64]
) -> None:
    """Every lawful fleet is equally likely, unless the grid is too crowded to draw one so."""
    for _ in range(FAIR_DRAWS):
        if _draw(berths, stream, fleet):
            return
    packing = berths.packings[_draw_below(len(berths.packings), stream)]
    for ship in range(len(fleet)):
        fleet[ship] = packing[ship]
    for _ in range(STIRS):
        _stir(berths, stream, fleet, spare)


@inlined
def _draw(berths: Berths, stream: NDArray[np.uint64], fleet: NDArray[np.int64]) -> bool:
    """Each free place has one chance in `most_free`, however many there are, or else we give up.

    Redrawing only the one ship would favour some fleets.
    """
    taken = NOWHERE
    for ship in range(len(fleet)):
        number = _draw_below(berths.most_free[ship], stream)
        if berths.most_free[ship] < berths.places[ship]:
            number = _find_free(berths, ship, taken, number)
        place = fleet[ship] = berths.first[ship] + number
        if number < 0 or _meet(taken, berths.covered[place]):
            return False
        taken = _join(taken, berths.denied[place])
    return True


@inlined
def _find_free(berths: Berths, ship: int, taken: Words, skipped: np.int64) -> np.int64:
    """Her first free place after so many others, or −1."""
    for number in range(berths.places[ship]):
        skipped -= not _meet(taken, berths.covered[berths.first[ship] + number])
        if skipped < 0:
            return np.int64(number)
    return np.int64(-1)


@inlined
def _stir(
    berths: Berths, stream: NDArray[np.uint64], fleet: NDArray[np.int64], moved: NDArray[np.int64]
) -> None:
    """Lift a few ships, and drop them anywhere that the rest allow, unless they then clash.

    A move is as likely as its undoing, so stirring favours no fleet.
    """
    lifted = 0
    for _ in range(SHIPS_A_STIR):
        lifted |= 1 << int(_draw_below(len(fleet), stream))
    rest = dropped = NOWHERE
    for ship in range(len(fleet)):
        if not lifted >> ship & 1:
            rest = _join(rest, berths.denied[fleet[ship]])
    for ship in range(len(fleet)):
        moved[ship] = fleet[ship]
        while lifted >> ship & 1:
            moved[ship] = berths.first[ship] + _draw_below(berths.places[ship], stream)
            if not _meet(rest, berths.covered[moved[ship]]):
                break
        if _meet(dropped, berths.covered[moved[ship]]):
            return
        dropped = _join(dropped, berths.denied[moved[ship]])
    for ship in range(len(fleet)):
        fleet[ship] = moved[ship]


@inlined
def _meet(one: Words, other: Words) -> bool:
    return bool(one[0] & other[0] | one[1] & other[1] | one[2] & other[2] | one[3] & other[3])


@inlined
def _join(one: Words, other: Words) -> Words:
    return one[0] | other[0], one[1] | other[1], one[2] | other[2], one[3] | other[3]


@inlined
def _draw_below(limit: int, stream: NDArray[np.uint64]) -> np.int64:
    """SplitMix64, whose whole state is one word, so that each game can have its own."""
    stream[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = stream[0]
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits >> np.uint64(32)) * np.uint64(limit) >> np.uint64(32))


def _bound_free(variant: Variant, ship: int) -> int:
    """It is worth reckoning only for a boat that may not touch, which seldom finds room by luck.

    Give each ship the squares below and right of her, on a grid one larger, and none overlap.
    The boat then needs two by two, and no shape of room has more such places than a square.
    """
    *earlier, length = list(variant.lengths.values())[: ship + 1]
    if variant.touching or length > 1:
        return len(variant.grid.runs(length))
    room = (variant.size + 1) ** 2 - sum(2 * (each + 1) for each in earlier)
    return int((math.sqrt(room) - 1) ** 2)


def _split_into_words(sets: list[Squares]) -> NDArray[np.uint64]:
    return np.array([[one >> 64 * word & 2**64 - 1 for word in range(4)] for one in sets], "uint64")


def _pack_every_way(variant: Variant) -> list[list[Squares]]:
    lengths = list(variant.lengths.values())
    shortest_first = pack(variant.size, tuple(sorted(lengths)), variant.touching)
    assert shortest_first  # Or the variant would have been refused.
    fleet = [shortest_first[rank] for rank in np.argsort(np.argsort(lengths))]
    grid = np.arange(variant.size**2).reshape(variant.size, -1)
    images = [np.rot90(side, turn).ravel().tolist() for side in (grid, grid.T) for turn in range(4)]
    return [[sum(1 << image[at] for at in each(run)) for run in fleet] for image in images]
