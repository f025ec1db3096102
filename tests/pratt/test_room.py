"""Fitting a battle and its rule book to a room."""

import re
from random import Random

import pytest

from tests.pratt.support import placed
from weathergage.game import Refusal
from weathergage.pratt.muster import muster, read_battle
from weathergage.pratt.room import Room, fit_room
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.scenario import scenario_names
from weathergage.pratt.tape import TO_THE_INCH

CLUB = {"guns": {"20": {"damage": 20_000, "range": 90}}, "torpedoes": {"run": 12, "moves": 3}}


def fit(battle, walls, model=1200, unit="in", rules=None):
    """As a file, and with the notes."""
    scenario, notes = fit_room(
        *read_battle(battle, rules), Room(walls=walls, model=model, unit=unit)
    )
    return scenario.model_dump(exclude_none=True), " ".join(map(str, notes))


def leaves(data):
    if isinstance(data, dict):
        return leaves([[key, data[key]] for key in sorted(data)])
    return [leaf for each in data for leaf in leaves(each)] if isinstance(data, list) else [data]


def any_room(rng):
    model = rng.choice([600, 1200, 6000, rng.randint(600, 6000)])
    walls = [rng.uniform(60, 900) * 1200 / model for _ in "xy"]
    return walls, model, rng.choice(["in", "cm"])


@pytest.mark.parametrize("rules", [None, "hall"])
@pytest.mark.parametrize("name", ["duel", "denmark-strait", "living-room", "falklands", "fjord"])
def test_the_standard_room_gives_the_standard_book(name, rules):
    battle, notes = fit(name, [180, 240], rules=rules)
    assert (battle["rules"], notes) == ({}, "")


def test_every_length_follows_and_a_clubs_own_figures_are_kept():
    battle, _ = fit("fjord", [4.5 * 100 / 2.54, 3 * 100 / 2.54], 2400, "cm", CLUB)
    book = rule_book(battle["rules"])
    lengths = (
        *(book.scale.range_factor, book.scale.knot, book.torpedoes.run, book.smoke.spread),
        *(book.shooting.interval, book.shooting.beyond, battle["visibility"], *battle["floor"]),
    )
    centimetres = [1.6, 0.4, 12 * 1.6, 1.6, 1.5, 0.8, 64 * 1.6, 171 * 1.6, 180 * 1.6]
    assert [2.54 * length for length in lengths] == pytest.approx(centimetres)
    assert (book.guns["20"].range, book.torpedoes.moves, book.tape.unit) == (90, 3, "cm")


def test_the_room_is_turned_and_not_the_coast():
    battle, _ = fit("arctic-convoy", [190, 160])
    assert (battle["room"], battle["floor"], battle["rules"]) == ([160, 190], [160, 190], {})


def test_open_sea_is_the_whole_room_with_the_fleets_in_the_middle():
    battle, _ = fit("duel", [120, 144])
    assert battle["floor"] == battle["room"] == [144, 120]
    assert [(ship["x"], ship["y"]) for ship in battle["ships"]] == [(45, 60), (99, 60)]
    assert battle["rules"]["scale"] == {"knot": 0.225, "range_factor": 0.9}


def test_a_battle_with_no_fleets_yet_is_given_the_standard_floors_proportions():
    battle, _ = fit({"ships": []}, [192, 160])
    assert battle["rules"]["scale"]["range_factor"] == 0.8


def test_models_that_would_touch_drop_astern_or_else_are_noted():
    line = [placed(name, "blue", 100, y) for name, y in (("A", 81), ("B", 90), ("C", 99))]
    battle, notes = fit({"ships": [*line, placed("D", "red", 9, 9)]}, [170, 130])
    assert "crowded" in notes
    assert "dropped astern" in notes
    stations = [each for ship in battle["ships"][:3] for each in (ship["x"], ship["y"])]
    assert stations == pytest.approx([70, 69.3 - 16.8, 70, 69.3 - 8.4, 70, 69.3], abs=0.9)
    cornered = [placed("A", "blue", 9, 4), placed("B", "blue", 9, 13), placed("C", "red", 99, 99)]
    assert "such as A and B" in fit({"ships": cornered}, [170, 130])[1]


@pytest.mark.parametrize(("walls", "model"), [([120, 96], 1200), ([72, 48], 3000)])
def test_a_living_room_or_a_table_takes_every_scenario_but_jutland(walls, model):
    for name in {*scenario_names()} - {"jutland"}:
        assert "Move them apart" not in fit(name, walls, model)[1]


@pytest.mark.parametrize("name", scenario_names())
def test_any_room_gives_a_sound_battle_whatever_rooms_came_before(name):
    rng, fitted = Random(name), 0
    rules = rng.choice([None, "hall", CLUB])
    travelled = fit(name, [900, 900], rules=rules)[0]
    while fitted < 8:
        walls, model, unit = any_room(rng)
        try:
            battle, notes = fit(name, walls, model, unit, rules)
        except Refusal as refusal:
            check_advice(name, str(refusal), walls, model, unit)
            continue
        fitted += 1
        scenario, book = read_battle(battle)
        muster(scenario, book, {}, 250)  # Which refuses a start on land, or off the floor.
        assert sorted(scenario.room) == sorted(walls)
        assert all(side <= wall for side, wall in zip(scenario.floor, scenario.room, strict=True))
        assert "Move them apart" not in notes
        marks = book.scale.range_factor * TO_THE_INCH[unit] / {"in": 0.05, "cm": 0.1}[unit]
        assert marks == pytest.approx(round(marks))
        assert 0.449 <= book.scale.range_factor * model / 1200 <= 1.501
        refitted = fit(travelled, walls, model, unit)[0]
        assert leaves(refitted) == pytest.approx(leaves(battle), abs=1e-4)
        travelled = travelled if "dropped astern" in notes else refitted


def check_advice(name, refusal, walls, model, unit):
    """The size that it asks for does, and so does any scale that it offers."""
    sizes = re.findall(r"(\d+) ft(?: (\d+) in)?|([\d.]+) m\b", refusal)
    needed = [
        float(m) * 100 / 2.54 if m else 12 * int(ft) + int(over or 0) for ft, over, m in sizes
    ]
    fit(name, needed, model, unit)
    with pytest.raises(Refusal):
        fit(name, [wall - 1.1 for wall in needed], model, unit)
    if smaller := re.search(r"would fit with 1:(\d+)", refusal):
        fit(name, walls, int(smaller[1]), unit)


def test_a_room_that_is_too_small_is_refused_with_what_would_do(api):
    battle = read_battle("fjord")[0].model_dump(exclude_none=True)
    asked = {"battle": battle, "walls": [72, 72], "model": 1200}
    assert api.post("/api/v1/pratt/battle/room", json=asked).json()["detail"] == (
        "This room is too small. With 1:1200 models, this battle needs 6 ft 9 in by 6 ft 5 in. "
        "It would fit with 1:1800 models."
    )
    checked = api.post("/api/v1/pratt/battle/room", json=asked | {"model": 1800}).json()
    assert checked["book"]["scale"] == {"model": 1800, "knot": 0.1, "range_factor": 0.4}
    assert checked["classes"]["Scharnhorst"]["batteries"][0]["range"] == 24.8
