"""What keeps a big battle cheap, and that it changes nothing. `benchmarks.fleets` has the times."""

import math
from random import Random

import numpy as np
import pytest
import shapely

from tests.pratt.support import YARDSTICK, Floor, arriving, arrow, placed
from weathergage.game import Refusal
from weathergage.match import Match
from weathergage.pratt import game, happenings, muster, obstacles
from weathergage.pratt.captains import LEVELS
from weathergage.pratt.checking import check_battle
from weathergage.pratt.geometry import ahead
from weathergage.pratt.obstacles import Coast, Obstacles
from weathergage.pratt.shadows import Shadows
from weathergage.reuse import Parts
from weathergage.tables.threads import LIGHT

BRISTLING = {"batteries": [{"calibre": 5, "guns": 200}] * 2, "tubes": 100}
ISLAND = [[[200, 100], [210, 100], [210, 110]]]


def fleets(count, **particulars):
    sides = ("blue", "red")
    return [placed(f"S{n}", sides[n % 2], 50, 50, **particulars) for n in range(count)]


def allies(**battle):
    ann, bob = arriving("A", "blue", 50, 50, 90), arriving("C", "blue", 50, 70, 90, captain="Bob")
    return Floor(ann, bob, arriving("B", "red", 94, 50), **battle)


def views_of(floor, parts):
    parts.drop_unused()
    return {seat: parts.lend_to(floor.view, seat) for seat in (*floor.match.seats, None)}


@pytest.mark.parametrize("sighting", ["plain", "lookouts"])
def test_an_order_rebuilds_nothing_but_that_seats_orders(sighting):
    floor, parts = allies(sighting=sighting).move().shoot(A=[arrow(90, 40)]), Parts()
    before = views_of(floor, parts)
    after = views_of(floor.act("Bob", {"type": "move", "ships": {"C": {"speed": 10}}}), parts)
    rebuilt = {
        (seat, key)
        for seat in after
        for key in after[seat]
        if after[seat][key] is not before[seat][key]
    }
    assert rebuilt == {("Bob", "orders")}


def test_the_terms_are_built_once_for_the_game_and_allies_share_what_they_see():
    floor, parts = allies(), Parts()
    first = views_of(floor, parts)["blue"]
    views_of(floor.move(A={"torpedoes": [0]}), parts)
    views = views_of(floor.shoot(), parts)
    for key in ("rules", "classes"):
        assert views["blue"][key] is views["Bob"][key] is first[key]
    assert views["blue"]["torpedoes"] is views["Bob"]["torpedoes"] != []
    assert views["blue"]["ships"][2] is views["Bob"]["ships"][2]


def test_what_is_shared_follows_a_change_of_command_or_of_sighting_in_mid_phase():
    floor, parts = allies().seat(blue="person", Bob="person").move(), Parts()
    floor.shoot(A=[arrow(90, 40)], C=[arrow(115, 44)]).act("red", {"type": "move"})
    seen = [views_of(floor, parts)]
    for change in (
        lambda: floor.act("Bob", {"type": "resign"}),
        lambda: floor.seat(red="computer"),
    ):
        change()
        seen.append(views_of(floor, parts))
        assert seen[-2] != seen[-1] == {seat: floor.view(seat) for seat in seen[-1]}


@pytest.mark.parametrize("scenario", ["duel", "river-plate"])
def test_a_small_battle_stays_light(scenario):
    rng = Random(1)
    match = Match.start("test", game, {"scenario": scenario}, rng)
    while not match.outcome and match.state.turn < 10:
        seat = match.to_act[0]
        match = match.play(seat, LEVELS["cadet"](match.envelope(seat), rng), rng)
        assert game.weigh(match.state) < LIGHT
    assert match.state.fire_opened


def test_a_battle_is_heavy_before_its_first_heavy_turn_and_sheds_old_turns():
    floor = Floor(*fleets(2, points=10**9, **BRISTLING), floor=[1000, 1000])
    at_the_start = game.weigh(floor.match.state)
    assert at_the_start > LIGHT
    floor.move().shoot(S0=[arrow(90, 20, 200, interval=0)])
    after_firing = game.weigh(floor.match.state)
    assert at_the_start < game.weigh(floor.wait(7).match.state) < after_firing


def test_in_a_heap_each_shell_and_torpedo_strikes_the_first_ship_listed_but_its_own():
    floor = Floor(*fleets(70, points=10**9, beam=1000, tubes=2))
    floor.move(**{f"S{n}": {"torpedoes": [0, 0]} for n in range(70)})
    struck = [hit["hit"] for hit in floor.match.state.last_move.torpedo_hits]
    assert struck == ["S1"] * 2 + ["S0"] * 138
    assert floor["S0"].condition.torpedoes_taken == 138
    floor = Floor(*fleets(70, points=10**9, beam=1000)).move()
    floor.shoot(**{f"S{n}": [arrow(90, 6)] for n in range(70)})
    assert [shell["hit"] for shell in floor.shells] == ["S1"] + ["S0"] * 69


def test_every_collision_in_a_heap_does_its_damage_though_not_all_are_told(monkeypatch):
    monkeypatch.setattr(happenings, "MOST_COLLISIONS_TOLD", 10)
    pair, heap = (Floor(*fleets(n, points=10**9), collisions=True).move() for n in (2, 8))
    assert heap["S7"].condition.damage == 7 * pair["S1"].condition.damage > 0
    assert len(heap.told("blue", "collided")) == 10
    assert len(heap.match.record()["history"]["turns"][0]["collisions"]) == 28


def archipelago(rng):
    def island():
        middle, corners = (rng.uniform(0, 100), rng.uniform(0, 100)), rng.choice([3, 8, 900])
        return [ahead(middle, 360 * n / corners, rng.uniform(6, 9)) for n in range(corners)]

    smoke = [[(rng.uniform(0, 100), rng.uniform(0, 100)) for _ in range(3)] for _ in range(2)]
    return Obstacles(Coast([island() for _ in range(rng.randrange(12))]), smoke, rng.choice([0, 1]))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("counts", [(6, 200), (60, 50)], ids=["few eyes", "few spots"])
def test_sweeping_for_shadows_finds_what_trying_every_line_does(seed, counts, monkeypatch):
    monkeypatch.setattr(obstacles, "MOST_LINES_A_ROUND", 0)
    monkeypatch.setattr(obstacles, "LINES_WORTH_A_SWEEP", 0)
    rng = Random(seed)
    in_the_way = archipelago(rng)
    eyes, spots = ([(rng.randrange(100), rng.randrange(100)) for _ in range(n)] for n in counts)
    reaches = [rng.choice([10, 40, math.inf]) for _ in spots]
    expected = [
        in_the_way.are_clear([(eye, spot) for eye in eyes if math.dist(eye, spot) <= reach]).any()
        for spot, reach in zip(spots, reaches, strict=True)
    ]
    assert in_the_way.in_sight(spots, reaches, eyes).tolist() == expected
    assert set(expected) == {True, False}


def test_a_shadow_covers_what_is_well_behind_a_shore_and_nothing_before_or_beside_it():
    shadows = Shadows(np.array([shapely.LineString([(10, -10), (10, 10)])]))
    behind, clear = [(11, 0.3), (30, 29), (500, -7)], [(9.99, 0.3), (30, 30.01), (-20, 0)]
    assert shadows.hide(np.zeros(2), np.array(behind + clear)).tolist() == [True] * 3 + [False] * 3


TOO_HEAVY = {
    "too-many-weapons": {"ships": fleets(129, **BRISTLING)},
    "move-too-long": {"ships": fleets(2), "land": ISLAND, "rules": {"scale": {"knot": 13}}},
    "too-much-smoke": {
        "ships": fleets(801),
        "smoke": True,
        "rules": {"smoke": {"moves": 20, "turns": 20}},
    },
}


@pytest.mark.parametrize("code", TOO_HEAVY)
def test_a_new_battle_that_is_too_heavy_is_refused_before_any_card_is_made(code, monkeypatch):
    monkeypatch.delattr(muster, "card_for")
    scenario = TOO_HEAVY[code]
    online = scenario | {"ships": scenario["ships"][:101]}
    for attempt in (
        lambda: check_battle(scenario, None),
        lambda: game.start({"scenario": online}, Random(1)),
    ):
        with pytest.raises(Refusal) as refused:
            attempt()
        assert refused.value.code == code


def test_a_stored_battle_that_is_past_a_limit_still_plays():
    floor = Floor(*fleets(2), smoke=True, floor=[1000, 1000])
    [opening] = floor.match.events
    opening["rules"]["scale"]["knot"] = 13
    floor.match = Match.opened_by("test", game, opening)
    assert floor.move(S0={"smoke": True})["S0"].pose.y == 50 + 13 * YARDSTICK["top_speed"]
