"""Battles and bots call for built-in ships by name, so a released name keeps its ship."""

import pytest

from tests.release.classes import read_released
from weathergage.pratt.register import built_in
from weathergage.pratt.ship import Ship


@pytest.mark.parametrize("released", read_released(), ids=lambda each: each["ship"]["name"])
def test_a_released_name_leads_to_the_same_class_and_figures(released):
    ship = Ship.model_validate(released["ship"])
    for name in (ship.name, *released["sisters"]):
        found, ship_class = built_in(name)
        assert (found, ship_class.ship) == (name, ship)
        for key, note in released["notes"].items():
            assert str(getattr(ship_class, key)) == str(note)
