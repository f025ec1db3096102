"""Placing a Battleships fleet."""

from random import SystemRandom

from weathergage.battleships.fleet import random_fleet, write_fleet
from weathergage.battleships.variants import read_variant
from weathergage.game import Json


def draw_fleet(options: Json) -> dict[str, str]:
    variant = read_variant(options)
    return write_fleet(variant.grid, random_fleet(variant, SystemRandom()))
