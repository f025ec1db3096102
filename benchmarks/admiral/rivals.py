"""Players to try the admiral against."""

from functools import lru_cache, partial
from random import Random

from benchmarks.released import import_released
from weathergage.battleships.evidence import Evidence, gather
from weathergage.battleships.grid import Square, each
from weathergage.battleships.players import LEVELS, Aim, aim_of
from weathergage.battleships.players.border import border
from weathergage.battleships.solver.census import BRISK, take_census
from weathergage.battleships.solver.chart import Counts, chart_of
from weathergage.battleships.solver.warming import warm_up
from weathergage.battleships.state import Shot
from weathergage.battleships.tactics import read_grid
from weathergage.battleships.variants import Variant


def take_likeliest(variant: Variant, shots: list[Shot], count: int, rng: Random) -> list[Square]:
    """Always the likeliest squares, by the same count as the admiral's."""
    evidence = gather(variant, shots)
    chances, squares = _find_chances(evidence), list(each(evidence.unshot))
    rng.shuffle(squares)
    return sorted(squares, key=lambda square: -chances[square])[:count]


@lru_cache(maxsize=50_000)
def _find_chances(evidence: Evidence) -> Counts:
    return chart_of(evidence.atlas).by_square(take_census(evidence, BRISK).by_place).sum(axis=0)


def search_border_first(
    variant: Variant, shots: list[Shot], count: int, rng: Random, *, every_square: bool
) -> list[Square]:
    """The commander, if it hunted on the border until none of that was left. One shot a turn."""
    evidence = gather(variant, shots)
    reading = read_grid(evidence)
    colour = rng.choice(reading.checkerboards)
    shore = border(variant.grid) & (reading.room if every_square else colour)
    squares = reading.line or reading.neighbours or shore or colour or reading.room
    return [rng.choice(list(each(squares or evidence.unshot)))]


RIVALS: dict[str, Aim] = {
    "likeliest": take_likeliest,
    "border-first": partial(search_border_first, every_square=False),
    "whole-border-first": partial(search_border_first, every_square=True),
}
SHOOTERS = (*LEVELS, *RIVALS, "released")


def find_shooter(name: str) -> Aim:
    """At full strength: with the solver compiled."""
    if name == "released":
        import_released("battleships.solver.warming").warm_up()
        return import_released("battleships.players.admiral").aim
    warm_up()
    return RIVALS.get(name) or aim_of(name)
