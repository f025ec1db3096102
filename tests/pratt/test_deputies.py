"""Ships that a person has handed to the computer."""

import pytest

from tests.pratt.support import Floor, arriving
from weathergage.game import Refusal

SHIPS = [
    arriving("A", "blue", 50, 50),
    arriving("B", "blue", 50, 80),
    arriving("C", "blue", 50, 110),
    arriving("D", "red", 100, 50),
]


def hand_over(floor, kind, ships=None, **levels):
    """Returns the orders that the seat then has."""
    divisions = [{"ships": [name], "deputy": level} for name, level in levels.items()]
    floor.act("blue", {"type": kind, "ships": ships, "divisions": divisions})
    return floor.view("blue")["orders"]


@pytest.mark.parametrize("aiming", ["assisted", "by-eye"])
def test_deputies_give_ordinary_orders_for_their_own_ships_alone(aiming):
    floor = Floor(*SHIPS, aiming=aiming)
    for kind in ("move", "shoot"):
        assert hand_over(floor, kind, A="admiral", B="cadet", C=None).keys() == {"A", "B"}
        floor.act("red", {"type": kind})
    assert {salvo["by"] for salvo in floor.view("blue")["log"]} == {"A", "B"}


def test_the_captains_own_order_overrules_a_deputys():
    orders = hand_over(Floor(*SHIPS), "move", {"A": {"speed": 7}}, A="admiral")
    assert orders == {"A": {"speed": 7}}


def test_a_deputy_sees_through_lookouts_though_the_seat_sees_plainly():
    def bearing(**lookouts):
        floor = Floor(*SHIPS, rules={"lookouts": lookouts}).move()
        return hand_over(floor, "shoot", A="cadet")["A"][0]["bearing"]

    assert bearing(first_error=0, fresh_error=0) == 90
    assert bearing(first_error=0.01, fresh_error=0.01, across=1) != 90


@pytest.mark.parametrize(
    ("levels", "code"), [({"D": "cadet"}, "not-your-ship"), ({"A": "purser"}, "no-such-deputy")]
)
def test_only_a_seats_own_ships_can_be_handed_over_and_only_to_a_captain(levels, code):
    with pytest.raises(Refusal) as refused:
        hand_over(Floor(*SHIPS), "move", **levels)
    assert refused.value.code == code
