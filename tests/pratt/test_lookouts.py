"""What is seen, plainly or through lookouts: P13 and P14."""

import math
from random import Random
from statistics import correlation, fmean, stdev

import pytest

from tests.pratt.support import Floor, arriving, arrow, placed
from weathergage.pratt import game
from weathergage.pratt.lookouts import drift, first_misjudgements
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.scenario import built_in_scenario, scenario_names

FIRER = arriving("A", "blue", 50, 50, 90)
TARGET = arriving("B", "red", 94, 50)
CARD_AS_IT_STANDS = {"damage", "speed", "top_speed", "guns", "torpedoes"}


def place(thing):
    return thing["x"], thing["y"]


def falls(*enemies, ladder):
    floor = Floor(FIRER, *enemies).move().shoot(A=[ladder])
    return [tee["fall"] for tee in floor.view("blue")["tees"]]


@pytest.mark.parametrize("seat", ["blue", "red", None])
def test_p13_everyone_sees_ships_classes_torpedoes_and_tees(seat):
    floor = Floor(FIRER, TARGET).move(A={"torpedoes": [0]}).shoot(A=[arrow(90, 45, 2, interval=5)])
    view = floor.view(seat)
    assert [place(ship) for ship in view["ships"]] == [(50, 50), (94, 50)]
    assert view["classes"]["Yardstick"]["points"] == 120_000
    assert [place(torpedo) for torpedo in view["torpedoes"]] == [(45, 59)]
    assert [(*place(tee), tee["hit"]) for tee in view["tees"]] == [(99, 50, None), (94, 50, "B")]


def test_p13_only_her_captain_sees_her_card_as_it_stands():
    floor = Floor(FIRER, TARGET, placed("C", "red", 9, 9, captain="ally"))
    floor.move().shoot(A=[arrow(90, 40)])
    assert floor.seen("B", by="red")["damage"] == 6_260
    for seat in ("blue", "ally", None):
        assert not CARD_AS_IT_STANDS & floor.seen("B", by=seat).keys()


def test_p13_the_range_of_a_tee_is_known_only_to_the_side_that_wrote_it():
    floor = Floor(FIRER, TARGET, placed("C", "blue", 9, 9, captain="ally"))
    floor.move().shoot(A=[arrow(90, 40)])
    written = [floor.view(seat)["tees"][0].get("range") for seat in ("blue", "ally", "red", None)]
    assert written == [40, 40, None, None]


def test_p13_the_log_says_over_short_and_hit():
    [entry] = Floor(FIRER, TARGET).move().shoot(A=[arrow(90, 43, 7)]).view("blue")["log"]
    assert (entry["over"], entry["hits"], entry["short"]) == (2, {"B": 2}, 3)


@pytest.mark.parametrize("seat", ["blue", None])
def test_p13_all_is_disclosed_at_the_end(seat):
    floor = Floor(FIRER, TARGET, sighting="lookouts", last_turn=1).move().shoot(A=[arrow(90, 9)])
    assert floor.seen("B", by=seat).keys() >= CARD_AS_IT_STANDS
    assert place(floor.seen("B", by=seat)) == (94, 50)


def test_p14_a_computer_gets_the_lookouts_view_whatever_the_setting():
    floor = Floor(FIRER, TARGET).seat(blue="computer", red="person").move()
    assert place(floor.seen("B", by="blue")) != (94, 50)
    assert place(floor.seen("A", by="red")) == (50, 50)


def test_p14_under_lookouts_a_spectator_sees_no_floor():
    floor = Floor(FIRER, TARGET, sighting="lookouts")
    view = floor.move(A={"torpedoes": [0]}).shoot(A=[arrow(90, 40)]).view(None)
    assert view["ships"] == view["torpedoes"] == view["tees"] == []


def test_p14_she_is_displaced_along_and_across_the_line_from_the_nearest_ship():
    far, near = placed("Far", "blue", 100, 170), placed("Near", "blue", 60, 50, captain="ally")
    floor = Floor(far, near, placed("B", "red", 100, 50), sighting="lookouts")
    along, across = floor.match.state.misjudgements["B"]
    x, y = place(floor.seen("B", by="blue"))
    assert (x - 100, abs(y - 50)) == pytest.approx((40 * along, abs(40 * across / 4)))
    assert floor.seen("B", by="ally") == floor.seen("B", by="blue") == floor.seen("B", by="blue")
    assert place(floor.seen("Near", by="blue")) == (60, 50)


@pytest.mark.parametrize(
    "other",
    [arriving("Far", "blue", 20, 150), placed("Far", "blue", 20, 150) | {"arrives": 5}],
    ids=["afloat", "expected"],
)
@pytest.mark.parametrize("kind", ["person", "computer"])
def test_p14_an_error_is_not_shown_from_a_second_ship_when_the_nearest_is_wrecked(other, kind):
    """The two pictures would give her true place."""
    ships = arriving("A", "blue", 50, 50, points=1_000), other, arriving("B", "red", 94, 50, 270)
    floor = Floor(*ships, sighting="lookouts" if kind == "person" else "plain").seat(blue=kind)
    shown = place(floor.move().seen("B", by="blue"))
    assert shown != floor["B"].pose.centre
    assert floor.shoot(B=[arrow(270, 40)])["A"].status == "wrecked"
    assert place(floor.seen("B", by="blue")) == shown
    floor.move(B={"torpedoes": [0]})
    assert place(floor.seen("B", by="blue")["before"]) == shown
    [run] = floor.told("blue", "moved")[-1]["torpedoes"]
    assert place(run["from"]) == pytest.approx(shown, abs=0.01)


def test_p14_nor_from_a_nearer_ship_that_arrives_until_it_has_been_drawn_again():
    late = placed("Late", "blue", 94, 100) | {"arrives": 2}
    floor = Floor(arriving("A", "blue", 10, 50), late, TARGET, sighting="lookouts")
    shown = place(floor.move().seen("B", by="blue"))
    assert floor.shoot()["Late"].afloat
    assert place(floor.seen("B", by="blue")) == shown
    along, _ = floor.move().match.state.misjudgements["B"]
    assert floor.seen("B", by="blue")["y"] == pytest.approx(55 - 50 * along)


def test_p14_nor_from_one_that_sees_only_her_flashes():
    ships = arriving("A", "blue", 50, 50, points=1_000), arriving("B", "red", 74, 50, 270)
    floor = Floor(*ships, arriving("Far", "blue", 20, 150), sighting="lookouts", visibility=30)
    shown = place(floor.move().seen("B", by="blue"))
    assert floor.shoot(B=[arrow(270, 20)])["A"].status == "wrecked"
    assert place(floor.seen("B", by="blue")) == shown


@pytest.mark.parametrize(("heading", "judged"), [(44.9, 40), (45, 50), (356, 0)])
def test_p14_her_heading_is_given_to_ten_degrees(heading, judged):
    floor = Floor(FIRER, placed("B", "red", 94, 50, heading), sighting="lookouts")
    assert floor.seen("B", by="blue")["heading"] == judged


def test_p14_the_errors_are_drawn_and_drift_as_the_rule_says():
    rng, rules = Random(1), rule_book()
    dice = dict.fromkeys(map(str, range(4000)), rng)
    first = first_misjudgements(dice, rules)
    before, after = (
        [share for pair in errors.values() for share in pair]
        for errors in (first, drift(first, dice, rules))
    )
    fresh = [now - 0.7 * then for then, now in zip(before, after, strict=True)]
    assert (fmean(before), stdev(before)) == pytest.approx((0, 0.04), abs=0.0015)
    assert (fmean(fresh), stdev(fresh)) == pytest.approx((0, 0.03), abs=0.0015)
    assert correlation(before, fresh) == pytest.approx(0, abs=0.04)


def test_p14_a_hit_shows_where_she_is_until_she_moves():
    floor = Floor(FIRER, TARGET, sighting="lookouts").move().shoot(A=[arrow(90, 40)])
    assert place(floor.seen("B", by="blue")) == (94, 50)
    assert place(floor.move().seen("B", by="blue")) != floor["B"].pose.centre


def test_p14_a_hit_by_her_own_side_shows_the_enemy_nothing():
    floor = Floor(FIRER, TARGET, arriving("C", "red", 138, 50, 270), sighting="lookouts").move()
    before = floor.seen("B", by="blue")
    assert floor.shoot(C=[arrow(270, 40)])["B"].condition.damage
    assert (floor.seen("B", by="blue"), floor.view("blue")["tees"]) == (before, [])


def test_p14_an_enemy_torpedo_keeps_the_displacement_that_its_ship_had():
    floor = Floor(FIRER, placed("B", "red", 94, 50), sighting="lookouts")
    x, y = place(floor.seen("B", by="blue"))
    floor.move(B={"torpedoes": [90]}).shoot().move()
    assert place(floor.view("blue")["torpedoes"][0]) == pytest.approx((x + 18, y))
    assert place(floor.view("red")["torpedoes"][0]) == (112, 50)


def test_p14_of_the_enemys_tees_a_side_sees_only_the_hits_on_itself():
    floor = Floor(FIRER, TARGET, sighting="lookouts").move().shoot(A=[arrow(90, 45, 10)])
    assert [tee["hit"] for tee in floor.view("red")["tees"]] == ["B", "B"]
    assert len(floor.view("blue")["tees"]) == 10


@pytest.mark.parametrize("name", scenario_names())
def test_p14_a_built_in_scenario_scatters_its_start(name):
    one, other = (game.start({"scenario": name}, Random(seed))["ships"] for seed in (1, 2))
    apart = [math.dist(place(a), place(b)) for a, b in zip(one, other, strict=True)]
    assert min(apart) > 0
    scenario = built_in_scenario(name, rule_book())
    assert max(apart) <= 2 * (scenario.scatter + scenario.fleet_scatter)


def test_p14_a_miss_is_over_or_short_of_the_nearest_enemy_on_the_line():
    beyond = arriving("C", "red", 114, 50)
    ladder = arrow(90, 65, 4, interval=10)
    assert falls(TARGET, beyond, ladder=ladder) == ["over", "short", "over", "short"]


def test_p14_nothing_is_called_off_the_line_past_the_guns_range_or_on_a_friend():
    assert falls(TARGET, ladder=arrow(80, 30)) == [None]
    assert falls(TARGET, ladder=arrow(90, 30, battery=1)) == [None]
    assert falls(TARGET, arriving("C", "blue", 50, 80), ladder=arrow(0, 10)) == [None]
