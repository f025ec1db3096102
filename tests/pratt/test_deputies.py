"""Ships that a person has handed to the computer."""

import pytest

from tests.pratt.support import arriving
from tests.support.remote import Remote, refusal

SHIPS = [
    arriving("A", "blue", 50, 50),
    arriving("B", "blue", 50, 80),
    arriving("C", "blue", 50, 110),
    arriving("D", "red", 100, 50),
]


def battle(api, **settings):
    return Remote(api, "pratt", "hot-seat", {"scenario": {"ships": SHIPS}, **settings})


def ask(game, seat="blue", **levels):
    return game.post(seat, "/deputies", {"ships": levels})


@pytest.mark.parametrize("aiming", ["assisted", "by-eye"])
def test_deputies_give_ordinary_orders_for_their_own_ships_alone(api, aiming):
    game = battle(api, aiming=aiming)
    for kind in ("move", "shoot"):
        version = game.envelope()["version"]
        orders = ask(game, A="admiral", B="cadet").json()["ships"]
        assert orders.keys() == {"A", "B"}
        assert game.envelope()["version"] == version
        game.act("blue", {"type": kind, "ships": orders})
        game.act("red", {"type": kind})
    assert {salvo["by"] for salvo in game.envelope("blue")["view"]["log"]} == {"A", "B"}


def test_a_deputy_sees_through_lookouts_though_the_seat_sees_plainly(api):
    def bearing(**lookouts):
        game = battle(api, rules={"lookouts": lookouts})
        for seat in ("blue", "red"):
            game.act(seat, {"type": "move"})
        return ask(game, A="cadet").json()["ships"]["A"][0]["bearing"]

    assert bearing(first_error=0, fresh_error=0) == 90
    assert bearing(first_error=0.01, fresh_error=0.01, across=1) != 90


def test_only_a_seats_own_ships_can_be_handed_over_and_only_while_it_is_awaited(api):
    game = battle(api)
    assert refusal(ask(game, D="cadet")) == "422 You do not command a ship called 'D'."
    assert refusal(ask(game, A="purser")).startswith("422 There is no level 'purser'.")
    assert refusal(ask(game, None, A="cadet")).startswith("401")
    game.act("blue", {"type": "move"})
    assert refusal(ask(game, A="cadet")) == "409 No orders are awaited from you."
    assert refusal(ask(Remote(api), A="cadet")).startswith("422 Only in Pratt's game")
