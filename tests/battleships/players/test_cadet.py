from random import Random

import pytest

from weathergage.battleships.notation import read_shots
from weathergage.battleships.players.cadet import aim
from weathergage.battleships.variants import read_variant


def ever_chosen(shots, count=1, **options):
    variant = read_variant({"size": 5, "lengths": [3, 2], **options})
    history = read_shots(variant, shots)
    salvos = (aim(variant, history, count, Random(seed)) for seed in range(300))
    return {variant.grid.names[square] for salvo in salvos for square in salvo}


@pytest.mark.parametrize("count", [1, 3])
def test_where_ships_may_not_touch_it_keeps_clear_of_a_wreck(count):
    chosen = ever_chosen("B2 hit, C2 sunk Destroyer", count, touching=False)
    assert chosen == {"E1", "E2", "E3"} | {f"{column}{row}" for column in "ABCDE" for row in (4, 5)}


def test_where_ships_may_not_touch_it_keeps_off_the_corners_of_a_hit():
    assert ever_chosen("B2 hit, C2 hit", touching=False) == {"A2", "D2"}
    assert not ever_chosen("B2 hit", 6, touching=False) & {"A1", "C1", "A3", "C3"}


def test_where_ships_may_touch_it_tries_everywhere():
    assert ever_chosen("B2 hit, C2 hit") == {"A2", "D2", "B1", "C1", "B3", "C3"}
    assert len(ever_chosen("B2 hit, C2 sunk Destroyer")) == 23


def test_a_salvo_is_made_up_in_full_when_little_else_is_left():
    variant = read_variant({"size": 5, "lengths": [3, 2], "touching": False})
    history = read_shots(variant, "B2 hit, C2 sunk Destroyer")
    assert len(set(aim(variant, history, 20, Random(0)))) == 20
