"""Placing a fleet (B3): judging a player's, and drawing one at random."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import TypeAlias

from weathergage.battleships.grid import Grid, SquareName, Squares, each
from weathergage.battleships.packing import pack
from weathergage.battleships.variants import Variant
from weathergage.game import Json, Refusal
from weathergage.messages import joined, quote, t

Fleet: TypeAlias = Mapping[str, Squares]
Berths: TypeAlias = Sequence[tuple[Squares, Squares]]
"""Every place for one ship, with the squares that she would deny to others."""

FAIR_DRAWS = 30_000  # About one draw in 4,000 is lawful in morskoi-boi, the tightest built-in.
STIRS = 10


def read_fleet(variant: Variant, ships: Mapping[str, str]) -> Fleet:
    """The fleet that a player has written, or a refusal that says what is wrong with it."""
    for ship in ships:
        if ship not in variant.lengths:
            raise Refusal(
                "not-in-fleet",
                t(
                    "There is no {ship} in this fleet: {fleet}.",
                    ship=quote(ship),
                    fleet=joined(map(variant.mark_ship, variant.lengths)),
                ),
            )
    if missing := [variant.mark_ship(ship) for ship in variant.lengths if ship not in ships]:
        raise Refusal(
            "ships-not-placed", t("Place the whole fleet. Missing: {ships}.", ships=joined(missing))
        )
    fleet = {ship: _read_ship(variant, ship, ships[ship]) for ship in variant.lengths}
    for (one, hers), (other, theirs) in combinations(fleet.items(), 2):
        if shared := hers & theirs:
            raise Refusal(
                "ships-overlap",
                t(
                    "The {ship} and the {other} overlap at {square}.",
                    ship=variant.mark_ship(one),
                    other=variant.mark_ship(other),
                    square=SquareName(variant.grid.names[next(each(shared))]),
                ),
            )
        if berth(variant, hers) & theirs:
            raise Refusal(
                "ships-touch",
                t(
                    "The {ship} and the {other} touch, which this game does not allow.",
                    ship=variant.mark_ship(one),
                    other=variant.mark_ship(other),
                ),
            )
    return fleet


def write_fleet(grid: Grid, fleet: Fleet) -> dict[str, str]:
    return {ship: grid.run_name(squares) for ship, squares in fleet.items()}


def place_action(variant: Variant, fleet: Fleet) -> Json:
    return {"type": "place", "ships": write_fleet(variant.grid, fleet)}


def berth(variant: Variant, ship: Squares) -> Squares:
    """The squares that a ship denies to all others."""
    return ship if variant.touching else variant.grid.around(ship)


def random_fleet(variant: Variant, rng: Random) -> Fleet:
    """Every lawful placing is equally likely, unless the grid is too crowded to draw one so."""
    choices = [_list_berths(variant.grid, n, variant.touching) for n in variant.lengths.values()]
    for _ in range(FAIR_DRAWS):
        if ships := _draw(choices, rng):
            return dict(zip(variant.lengths, ships, strict=True))
    return _stir(variant, _pack(variant, rng), rng)


def _read_ship(variant: Variant, ship: str, text: str) -> Squares:
    grid, length = variant.grid, variant.lengths[ship]
    try:
        squares = grid.run(text)
    except Refusal as refusal:
        where = t("{ship}: {reason}", ship=variant.mark_ship(ship), reason=refusal.message)
        raise refusal.within(where) from None
    if squares.bit_count() != length:
        raise Refusal(
            "wrong-length",
            t(
                "The {ship} has length {length}, but {run} has length {found}.",
                ship=variant.mark_ship(ship),
                length=length,
                run=SquareName(grid.run_name(squares)),
                found=squares.bit_count(),
            ),
        )
    return squares


@cache
def _list_berths(grid: Grid, length: int, touching: bool) -> Berths:
    return [(run, run if touching else grid.around(run)) for run in grid.runs(length)]


def _draw(choices: Sequence[Berths], rng: Random) -> list[Squares] | None:
    """Start afresh after any clash: redrawing only the one ship would favour some placings."""
    ships, taken = [], 0
    for places in choices:
        ship, denied = rng.choice(places)
        if ship & taken:
            return None
        ships.append(ship)
        taken |= denied
    return ships


def _pack(variant: Variant, rng: Random) -> Fleet:
    """The packing that let this variant be accepted, turned or mirrored at random."""
    ships = sorted(variant.lengths, key=lambda ship: (variant.lengths[ship], rng.random()))
    places = pack(variant.size, tuple(sorted(variant.lengths.values())), variant.touching)
    if not places:
        raise Refusal("no-placing", t("That fleet cannot be placed on that grid."))
    rows, columns = (range(variant.size)[:: rng.choice((1, -1))] for _ in "xy")
    down, along = rng.sample((variant.size, 1), 2)
    image = [row * down + column * along for row in rows for column in columns]
    place_of = dict(zip(ships, places, strict=True))
    return {ship: sum(1 << image[at] for at in each(place_of[ship])) for ship in variant.lengths}


def _stir(variant: Variant, fleet: Fleet, rng: Random) -> Fleet:
    """Move each ship in turn to anywhere that the others leave room for her."""
    fleet = dict(fleet)
    for _ in range(STIRS):
        for ship, length in variant.lengths.items():
            taken = berth(variant, sum(fleet.values()) - fleet[ship])
            fleet[ship] = rng.choice([run for run in variant.grid.runs(length) if not run & taken])
    return fleet
