"""Reading a target grid as B10 teaches: the commander plays by it and the coach explains by it."""

from functools import cache
from typing import NamedTuple

from weathergage.battleships.evidence import Evidence
from weathergage.battleships.grid import Squares, each
from weathergage.battleships.places import Places


class Reading(NamedTuple):
    """Each field but the first is a set of squares not yet fired at."""

    wounded: Squares
    """The hits that may belong to a ship still afloat."""
    line: Squares
    """Those that continue a line of such hits."""
    neighbours: Squares
    """Those beside such a hit, where her ship could run."""
    checkerboards: tuple[Squares, ...]
    """The colour with less left to search, or both if there is nothing to choose between them."""
    room: Squares
    """Those where some ship still afloat fits."""


def read_grid(evidence: Evidence) -> Reading:
    atlas = evidence.atlas
    wounded, places = _set_wrecks_aside(evidence)
    line = neighbours = 0
    for hit in each(wounded):
        for square in each(atlas.grid.beside(1 << hit) & evidence.unshot):
            if through_both := places & atlas.over[hit] & atlas.over[square]:
                neighbours |= 1 << square
                if through_both & atlas.over_any(
                    wounded & atlas.grid.beside(1 << hit | 1 << square)
                ):
                    line |= 1 << square
    room = atlas.under(places) & evidence.unshot
    return Reading(wounded, line, neighbours, _find_checkerboards(evidence, places), room)


def _set_wrecks_aside(evidence: Evidence) -> tuple[Squares, Places]:
    """The hits not known to be a sunk ship's, and the places afloat that keep off the rest."""
    atlas, places = evidence.atlas, evidence.places
    sunk = [ship for ship in atlas.lengths if ship not in evidence.afloat]
    if evidence.hits.bit_count() == sum(atlas.lengths[ship] for ship in sunk):
        return 0, evidence.places_afloat & ~atlas.over_any(evidence.hits)
    wrecks, known = 0, None
    while wrecks != known:  # Settling one ship's squares can settle her neighbour's.
        known = wrecks
        for ship in sunk:
            hers = evidence.hits
            for place in each(places & atlas.of_ship[ship]):
                hers &= atlas.runs[place]
            places &= atlas.of_ship[ship] | ~atlas.over_any(hers)
            wrecks |= hers
    return evidence.hits & ~wrecks, places & evidence.places_afloat


def _find_checkerboards(evidence: Evidence, places: Places) -> tuple[Squares, ...]:
    """A one-square ship can hide on either colour, so she does not count."""
    atlas = evidence.atlas
    long_ships = sum(atlas.of_ship[ship] for ship in evidence.afloat if atlas.lengths[ship] > 1)
    room = atlas.under(places & long_ships) & evidence.unshot
    colours = lattices(atlas.grid.size, 2)
    toil = [((room & one).bit_count(), -(~evidence.unshot & one).bit_count()) for one in colours]
    return tuple(
        room & colour for colour, its in zip(colours, toil, strict=True) if its == min(toil)
    )


@cache
def lattices(size: int, length: int) -> tuple[Squares, ...]:
    """The ways to take every `length`th diagonal. No ship of that length can slip through one."""
    squares = [divmod(square, size) for square in range(size**2)]
    patterns = (
        sum(
            1 << row * size + column
            for row, column in squares
            if (row + slope * column) % length == phase
        )
        for slope in (1, -1)
        for phase in range(length)
    )
    return tuple(dict.fromkeys(patterns))
