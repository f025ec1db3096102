"""How the admiral hides its fleet: any placing may come up, but some traits make it likelier.

A mixture gives each trait a weight, and a placing's chance goes by the product of its traits'.
`scripts.self_play` finds the mixtures, and docs/odds.md says what they are good for.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import prod
from random import Random
from typing import TypeAlias

from weathergage.battleships.fleet import Fleet, berth, random_fleet
from weathergage.battleships.grid import Grid, Squares
from weathergage.battleships.players.border import ALONG, TOUCHING, lie_of
from weathergage.battleships.variants import VARIANTS, Variant

Mixture: TypeAlias = Mapping[str, float]
"""By trait, such as "2 in a corner" or "2+3 close", where the figures are ships' lengths."""

MIXTURES = files(__package__) / "mixtures.json"
STIRS = 30


def hide_fleet(variant: Variant, rng: Random) -> Fleet:
    mixture = find_mixture(variant)
    return draw_from(mixture, variant, rng) if mixture else random_fleet(variant, rng)


def find_mixture(variant: Variant) -> Mixture:
    """Empty, unless one has been found for such a fleet on such a grid."""
    return _read_mixtures().get(_describe_task(variant), {})


def draw_from(mixture: Mixture, variant: Variant, rng: Random) -> Fleet:
    """By Metropolis's method: each ship in turn is offered a new place, and may take it."""
    grid, fleet = variant.grid, dict(random_fleet(variant, rng))
    for ship, length in STIRS * list(variant.lengths.items()):
        others = [run for name, run in fleet.items() if name != ship]
        offered = rng.choice(grid.runs(length))
        if offered & berth(variant, sum(others)):
            continue
        old, new = (
            prod(mixture.get(trait, 1) for trait in name_traits(grid, run, others))
            for run in (fleet[ship], offered)
        )
        if rng.random() * old < new:
            fleet[ship] = offered
    return fleet


def name_traits(grid: Grid, ship: Squares, others: Sequence[Squares]) -> Iterator[str]:
    """How a ship lies to the border, and to each of the others."""
    length, lie = ship.bit_count(), lie_of(grid, ship)
    if lie != "inside":
        yield f"{length} {lie}"
    beside, close = grid.beside(ship), grid.around(grid.around(ship))
    for other in others:
        pair = "{}+{}".format(*sorted((length, other.bit_count())))
        if other & close:
            yield f"{pair} touching" if other & beside else f"{pair} close"
        if lie in TOUCHING and lie_of(grid, other) in TOUCHING:
            yield f"{pair} at the border"
        if lie in ALONG and lie_of(grid, other) in ALONG:
            yield f"{pair} along the border"


def _describe_task(variant: Variant) -> tuple[object, ...]:
    """Variants that differ only in how they are fired at share a mixture."""
    return variant.size, variant.touching, *sorted(variant.lengths.values())


@cache
def _read_mixtures() -> dict[tuple[object, ...], Mixture]:
    mixtures = json.loads(MIXTURES.read_bytes())
    return {_describe_task(VARIANTS[name]): mixture for name, mixture in mixtures.items()}
