"""The rules' side of previews.json. The pages' side is client/previews.test.js."""

import json
import math
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.pratt.support import Floor, arriving, arrow, placed
from weathergage.battleships.fleet import read_fleet
from weathergage.battleships.variants import read_variant
from weathergage.game import Refusal
from weathergage.pratt.card import card_for, on_the_floor
from weathergage.pratt.damage import penetration_range
from weathergage.pratt.fire_again.orders import fire_again
from weathergage.pratt.geometry import Pose, bearing_of
from weathergage.pratt.hulls import Line, crossings, touching
from weathergage.pratt.movement import steam_part, track_of
from weathergage.pratt.obstacles import Coast
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.ship import read_ship

PREVIEWS = json.loads(Path(__file__).with_name("previews.json").read_text())
FAR_OFF = placed("X", "red", 95, 5)


def each_case_of(section):
    """A case comes with whatever its section shares."""
    shared = PREVIEWS[section]
    cases = [pytest.param(shared | case, id=case["name"]) for case in shared["cases"]]
    return pytest.mark.parametrize("case", cases)


def near(figures):
    return pytest.approx(figures, abs=1e-6)


def model(ship):
    """Her particulars, in feet."""
    return {side: 100 * ship[side] for side in ("length", "beam") if side in ship}


@each_case_of("moves")
def test_moves(case):
    ship = placed("A", "blue", **case["from"])
    floor = Floor(ship, FAR_OFF, floor=case["floor"], rules=case["rules"]).move(A=case["order"])
    assert floor["A"].pose._asdict() == near(case["to"])
    assert floor["A"].afloat is not case.get("sails", False)


@each_case_of("helm")
def test_helm(case):
    ship = placed("A", "blue", 50, 50, top_speed=case["top_speed"])
    floor = Floor(ship, FAR_OFF, rules=case["rules"])
    with nullcontext() if case["lawful"] else pytest.raises(Refusal):
        floor.move(A=case["order"])
    assert floor.view("blue")["phase"] == ("shooting" if case["lawful"] else "moving")


@each_case_of("ladders")
def test_ladders(case):
    floor = Floor(placed("A", "blue", 50, 50, **model(case)), FAR_OFF).move()
    floor.shoot(A=[{"bearing": 90} | case["arrow"]])
    assert [shell["range"] for shell in floor.shells] == case["fired"]


@each_case_of("fall-of-shot")
def test_fall_of_shot(case):
    ship = case["ship"]
    floor = Floor(
        arriving("A", "blue", ship["x"], ship["y"], case["heading"], **model(ship)), FAR_OFF
    )
    [shell] = floor.move().shoot(A=[arrow(case["bearing"], case["range"])]).shells
    assert {"x": shell["x"], "y": shell["y"]} == near(case["falls"])


@each_case_of("hulls")
def test_hulls(case):
    """A line from her centre leaves her at each corner, and at the middle of each side."""
    hull = SimpleNamespace(pose=Pose(0, 0, 0), **case["ship"])
    sides = pairwise([*case["corners"], case["corners"][0]])
    points = case["corners"] + [[(x1 + x2) / 2, (y1 + y2) / 2] for (x1, y1), (x2, y2) in sides]
    lines = [Line(0, 0, bearing_of(point, (0, 0)), hull.length) for point in points]
    found = crossings(lines, [hull], rule_book({"hull": {"full_beam": case["full_beam"]}}))
    assert [each.leaves for [each] in found] == near([math.hypot(*point) for point in points])


@each_case_of("models")
def test_models(case):
    rules = rule_book({"scale": {"model": case["model"]}})
    assert on_the_floor(case["feet"], rules) == case["inches"]


@each_case_of("penetration")
def test_penetration(case):
    scale = {"range_factor": case.get("range_factor", 1)}
    rules = rule_book({"armour": case["armour"], "scale": scale})
    assert penetration_range(case["calibre"], case["thickness"], rules) == case["limit"]


@each_case_of("torpedoes")
def test_torpedoes(case):
    ship = case["ship"]
    particulars = model(ship) | {"top_speed": ship["speed"]}
    floor = Floor(
        placed("A", "blue", ship["x"], ship["y"], ship["heading"], **particulars),
        placed("B", "blue", **case["friend"], **particulars),
        FAR_OFF,
        rules=case["rules"],
    )
    floor.move(A={"torpedoes": [case["bearing"]]}).shoot().wait(case["rules"]["torpedoes"]["moves"])
    assert [name for name in "AB" if floor[name].condition.damage] == case["hit"]
    assert set(case["hit"]) <= set(case["warned"])


def after_moving(case, order):
    ship = placed("A", "blue", **case["from"])
    return Floor(ship, FAR_OFF, rules=case["rules"], land=case["land"], smoke=True).move(A=order)


@each_case_of("grounding")
def test_grounding(case):
    order = case["order"]
    floor, inches = after_moving(case, order), order["speed"] * case["rules"]["scale"]["knot"]
    assert floor["A"].afloat is (case["aground"] is None)
    if not floor["A"].afloat:
        stop = steam_part(Pose(**case["from"]), inches, order["turns"], case["aground"])
        assert floor["A"].pose.centre == pytest.approx(stop.centre, abs=1e-3)
        return
    coast, slowest = Coast(case["land"]), 2 * case["rules"]["scale"]["knot"]
    tracks = (track_of(floor["A"].pose, slowest, [turn], slowest, 8) for turn in range(-90, 91))
    assert all(coast.first_touch(each) is not None for each in tracks) is ("embayed" in case)


@each_case_of("smoke")
def test_smoke(case):
    clouds = after_moving(case, case["order"] | {"smoke": True}).match.state.clouds
    ends = [dict(zip("xy", cloud["track"][-1], strict=True)) for cloud in clouds]
    assert ends == ([near(case["ends"])] if case["ends"] else [])


@each_case_of("collisions")
def test_collisions(case):
    def hull(x, y, heading, **size):
        return SimpleNamespace(pose=Pose(x, y, heading), **case["ship"] | size)

    rules = rule_book({"hull": {"full_beam": case["full_beam"]}})
    assert bool(touching([hull(0, 0, 0), hull(**case["other"])], rules)) is case["touch"]


@each_case_of("resigning")
def test_resigning(case):
    allies = case["allies"]
    theirs = [placed(seat, "blue", 10, 20 * n, captain=seat) for n, seat in enumerate(allies, 1)]
    floor = Floor(placed("Own", "blue", 50, 50), *theirs, FAR_OFF)
    kinds = {seat: "computer" if kind == "computer" else "person" for seat, kind in allies.items()}
    floor.seat(blue="person", **kinds)
    for seat in [*(seat for seat, kind in allies.items() if kind == "resigned"), "blue"]:
        floor.act(seat, {"type": "resign"})
    assert floor.told("blue", "resigned")[-1]["heir"] == case["heir"]


@each_case_of("placing")
def test_placing(case):
    variant = read_variant({"size": case["size"], "lengths": [3, 2], "touching": case["touching"]})
    ships = dict(zip(variant.lengths, (case["other"], case["ship"]), strict=True))
    if case["fault"]:
        with pytest.raises(Refusal, match=case["fault"]):
            read_fleet(variant, ships)
    else:
        assert read_fleet(variant, ships).keys() == ships.keys()


@each_case_of("fire-again")
def test_fire_again(case):
    ships = [case["ship"] | ship for ship in case["ships"]]
    fired = {"last_orders": {"shoot": {"A": case["fired"]}}, "log": case.get("log", [])}
    fired["contacts"] = case.get("contacts", [])
    own = [ship["name"] for ship in ships if ship["side"] == "blue"]
    division = {"ships": own, "firing": case.get("firing", "one"), "deputy": None}
    view = case["view"] | fired | {"ships": ships}
    assert fire_again(view, "blue", "blue", [division]) == case["arrows"]


@each_case_of("designs")
def test_designs(case):
    rules = rule_book({"points": case["rates"]})
    with pytest.raises(Refusal) if "faulty" in case else nullcontext():
        card = card_for(read_ship({"name": "Alder", **case["ship"]}, 1), rules)
    assert "faulty" in case or card["points"] == case["points"]
