"""By eye, the tees are lifted when the ships move, and only the log is left."""

import pytest

from tests.pratt.support import Floor, arriving, arrow
from weathergage.game import Refusal
from weathergage.pratt import game


def after_a_salvo(**settings):
    floor = Floor(arriving("A", "blue", 50, 50), arriving("B", "red", 100, 50), **settings)
    return floor.move().shoot(A=[arrow(90, 52, 4, interval=1.5)])


@pytest.mark.parametrize("seat", ["blue", "red", None])
@pytest.mark.parametrize(("aiming", "left"), [("assisted", 4), ("by-eye", 0)])
def test_the_tees_stand_until_the_ships_move(aiming, left, seat):
    floor = after_a_salvo(aiming=aiming)
    assert (floor.view(seat)["aiming"], len(floor.view(seat)["tees"])) == (aiming, 4)
    assert len(floor.move().view(seat)["tees"]) == left


def test_the_log_keeps_what_was_written_and_how_it_fell():
    [salvo] = after_a_salvo(aiming="by-eye").move().view("blue")["log"]
    written = {"bearing": 90, "range": 52, "interval": 1.5, "shells": 4}
    fell = {"hits": {"B": 1}, "hit_at": [50.5], "over": 1, "short": 2}
    found = {"B": {"x": 100, "y": 50, "heading": 0}}
    assert salvo == {"turn": 1, "by": "A", "battery": 0, **written, **fell, "found": found}


def test_it_is_assisted_unless_given_and_a_rematch_keeps_it():
    assert after_a_salvo().view("blue")["aiming"] == "assisted"
    assert game.rematch(after_a_salvo(aiming="by-eye").match.state)["aiming"] == "by-eye"
    with pytest.raises(Refusal, match="aiming should be 'assisted' or 'by-eye', not 'radar'"):
        after_a_salvo(aiming="radar")


@pytest.mark.parametrize(("sighting", "heading"), [("plain", 13), ("lookouts", 10)])
def test_the_log_keeps_of_a_ship_that_was_hit_only_what_was_then_seen(sighting, heading):
    ships = arriving("A", "blue", 50, 50), arriving("B", "red", 100, 50, 13)
    floor = Floor(*ships, sighting=sighting).move().shoot(A=[arrow(90, 50.2), arrow(90, 20)])
    seen = floor.seen("B", by="blue")
    hit, miss = floor.move().view("blue")["log"]
    assert hit["found"] == {"B": {"x": seen["x"], "y": seen["y"], "heading": heading}}
    assert miss["found"] == {}
