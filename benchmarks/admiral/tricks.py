"""Ways of hiding a fleet that a person could keep in mind. Each takes the ships smallest first."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from weathergage.battleships.fleet import Fleet, berth, random_fleet
from weathergage.battleships.grid import Grid, Squares
from weathergage.battleships.players.border import ALONG, TOUCHING, lie_of
from weathergage.battleships.players.habits import HABITS
from weathergage.battleships.players.hiding import hide_fleet
from weathergage.battleships.variants import Variant


def _is_beside_another(grid: Grid, ship: Squares, ships: Sequence[Squares]) -> bool:
    return bool(grid.beside(ship) & sum(ships))


TRICKS: dict[str, Callable[[Grid, Sequence[Squares]], bool]] = {
    "smallest-at-border": lambda grid, ships: lie_of(grid, ships[0]) in TOUCHING,
    "smallest-along-border": lambda grid, ships: lie_of(grid, ships[0]) in ALONG,
    "smallest-in-corner": lambda grid, ships: lie_of(grid, ships[0]) == "in a corner",
    "smallest-inside": lambda grid, ships: lie_of(grid, ships[0]) not in TOUCHING,
    "smallest-beside-largest": lambda grid, ships: bool(grid.beside(ships[0]) & ships[-1]),
    "three-at-border": lambda grid, ships: all(lie_of(grid, run) in TOUCHING for run in ships[:3]),
    "huddled": lambda grid, ships: all(_is_beside_another(grid, run, ships) for run in ships),
    "apart": lambda grid, ships: not any(grid.around(a) & b for a, b in combinations(ships, 2)),
}
WAYS = ("random", "admiral", *HABITS, *TRICKS)


def draw_fleet(variant: Variant, way: str, rng: Random) -> Fleet:
    """Every fleet that has the habit, or the trick, is equally likely."""
    if way == "admiral":
        return hide_fleet(variant, rng)
    if way in HABITS:
        return _draw_habitual(variant, way, rng)
    while True:
        fleet = random_fleet(variant, rng)
        if way == "random" or TRICKS[way](variant.grid, sorted(fleet.values(), key=int.bit_count)):
            return fleet


def _draw_habitual(variant: Variant, habit: str, rng: Random) -> Fleet:
    grid, allows = variant.grid, HABITS[habit].allows
    choices = {
        ship: [run for run in grid.runs(length) if allows(grid, run)]
        for ship, length in variant.lengths.items()
    }
    while True:
        fleet, taken = {}, 0
        for ship, runs in choices.items():
            if (run := rng.choice(runs)) & taken:
                break
            fleet[ship], taken = run, taken | berth(variant, run)
        else:
            return fleet
