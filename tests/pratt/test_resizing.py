"""Growing and shrinking a battle with the number who turn up."""

from collections import Counter, defaultdict

import pytest

from tests.pratt.support import Floor, placed
from weathergage.game import Refusal
from weathergage.pratt.hulls import touching
from weathergage.pratt.muster import muster, read_battle
from weathergage.pratt.resizing import Turnout, resize
from weathergage.pratt.room import Room, fit_room
from weathergage.pratt.scenario import scenario_names


def resized(battle, players, *names):
    """As a file with its blanks filled in, and with the notes."""
    scenario, rules = read_battle(battle)
    scenario, notes = resize(scenario, rules, Turnout(players=players, names=[*names]))
    return muster(scenario, rules, {}, 250).written_out(), " ".join(map(str, notes))


def ships_of(battle):
    mustered = muster(*read_battle(battle), {}, 250)
    return {each.name: (each, mustered.classes[each.class_name]) for each in mustered.entrants}


def odds_of(battle):
    points = Counter()
    for entrant, card in ships_of(battle).values():
        points[entrant.start.side] += card["points"] - entrant.start.damage
    return points["blue"] / points["red"]


def commands_of(battle):
    commands = defaultdict(list)
    for ship in battle["ships"]:
        commands[ship["captain"]].append(ship["name"])
    return commands


@pytest.mark.parametrize("name", scenario_names())
def test_everyone_has_a_manageable_command_at_the_same_odds(name):
    before, odds = ships_of(name), odds_of(name)
    for players in (2, 3, 5, 8, 13, 24):
        battle, notes = resized(name, players)
        ships, commands = ships_of(battle), commands_of(battle)
        assert len(commands) == players
        for own in ([ships[each] for each in names] for names in commands.values()):
            assert any("merchant" not in card and not ship.start.is_late for ship, card in own)
            assert sum(0.25 if "merchant" in card else 1 for _, card in own) <= 4
        shift = odds_of(battle) / odds
        assert 1 / 1.1 < shift < 1.1 or (players == 2 and "cannot keep the odds" in notes)
        reserve = {spare["name"] for spare in battle.get("reserve", ())}
        assert reserve == before.keys() - ships.keys()
        assert all(each in notes for each in before.keys() ^ ships.keys())
        state = Floor(*battle.pop("ships"), **battle | {"scatter": 0, "fleet_scatter": 0})
        assert not touching([*state.match.state.ships.values()], state.match.state.rules)


@pytest.mark.parametrize("name", scenario_names())
def test_growing_and_then_shrinking_comes_back(name):
    players = max(4, len(ships_of(name)) // 3)
    began, _ = resized(name, players)
    ended, _ = resized(resized(began, 24)[0], players)
    assert ships_of(ended).keys() == ships_of(began).keys()


def test_a_ship_that_is_recalled_has_her_station_again_even_after_a_change_of_room():
    def stations(scenario):
        refitted = fit_room(*read_battle(scenario), Room(walls=[150, 150], model=1800)).scenario
        return refitted.model_dump(exclude_none=True)

    def by_name(battle):
        return {ship["name"]: ship | {"captain": None} for ship in battle["ships"]}

    whole, small = (stations(resized("arctic-convoy", players)[0]) for players in (10, 2))
    assert any(ship["station"].get("arrives") for ship in small["reserve"])
    assert by_name(whole).items() <= by_name(resized(small, 10)[0]).items()


def test_the_reserve_comes_before_sisters_and_real_sisters_before_numbers():
    battle = read_battle("river-plate")[0].model_dump(exclude_none=True)
    reserve = [
        {"ship": "Cumberland", "damage": 500},
        {"name": "Raider", "ship": "Admiral Scheer", "side": "red"},
    ]
    grown, notes = resized(battle | {"reserve": reserve}, 8)
    joined = {ship["name"]: (ship["side"], ship["damage"]) for ship in grown["ships"][4:]}
    assert (joined["Cumberland"], joined["Raider"]) == (("blue", 500), ("red", 0))
    assert "from the reserve: Cumberland and Raider." in notes
    assert "reserve" not in grown
    assert not any(name[-1].isdigit() or name == "Admiral Scheer" for name in joined)


def test_a_newcomer_takes_station_astern_of_her_class():
    ships = [placed("A", "blue", 60, 90, 90), placed("B", "red", 180, 175, 180)]
    astern, abeam = resized({"ships": ships}, 4)[0]["ships"][2:]
    assert (astern["name"], astern["x"], astern["y"], astern["heading"]) == ("A 2", 45.6, 90, 90)
    assert (abeam["x"], abeam["y"]) == (194.4, 175), "Astern is off the floor."


def test_a_floor_with_no_room_for_more_says_so():
    ships = [placed("A", "blue", 5, 5), placed("B", "red", 15, 5)]
    with pytest.raises(Refusal, match="no room on the floor for A 2"):
        resized({"ships": ships, "floor": [20, 10]}, 4)


def test_a_convoys_objectives_follow_it_and_named_ships_stay():
    small, notes = resized("arctic-convoy", 2)
    assert [(len(each["ships"]), each["count"]) for each in small["objectives"]] == [(4, 2), (4, 3)]
    assert "Check any figures in the briefings" in notes
    assert {len(each["ships"]) for each in resized(small, 16)[0]["objectives"]} == {12}
    assert {"Scharnhorst", "Renown (1939)", "Gneisenau"} < ships_of(resized("fjord", 2)[0]).keys()
    assert {"Barham", "Warspite", "Malaya"} < ships_of(resized("jutland", 2)[0]).keys()


def test_those_who_were_named_keep_their_sides_and_their_flagships():
    four, _ = resized("denmark-strait", 4, "Ann", "Bo", "Cy", "Di")
    six, _ = resized(four, 6, "Ed", "ann")
    before, after = commands_of(four), commands_of(six)
    assert all(after[name][0] == before[name][0] for name in ("Ann", "Bo", "Cy", "Di"))
    assert "Ed" in after
    assert "Moved" not in resized(four, 2)[1]
    two, notes = resized(four, 2, "Ann", "Cy")
    assert commands_of(two).keys() == {"Ann", "Cy"}
    assert "Moved to the other side: Cy. No longer in the battle: Bo and Di." in notes


def test_the_great_ships_go_to_different_captains():
    captains = {ship["name"]: ship["captain"] for ship in resized("arctic-convoy", 8)[0]["ships"]}
    assert (
        len({*map(captains.get, ("Tirpitz", "Scharnhorst", "Duke of York", "Renown (1939)"))}) == 4
    )


def test_a_side_of_merchants_has_one_captain():
    ships = [placed("Tramp", "blue", 60, 90, merchant=True), placed("Raider", "red", 180, 90)]
    battle, notes = resized({"ships": ships}, 3)
    assert [ship["captain"] for ship in battle["ships"]] == ["blue 1", "red 1", "red 2"]
    assert "too few warships" in notes


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"players": 25}, "players"),
        ({"names": ["Tom", "tom"]}, "Two players are called Tom"),
        ({"names": [*"ABCD"]}, "4 names for 3 players"),
        ({"battle": {"ships": [placed("A", "blue", 9, 9)]}}, "Give each side a ship"),
    ],
)
def test_the_route_refuses_with_the_cause(api, change, said):
    asked = {"battle": read_battle("duel")[0].model_dump(exclude_none=True), "players": 3}
    assert api.post("/api/v1/pratt/battle/players", json=asked).json()["notes"]
    assert said in api.post("/api/v1/pratt/battle/players", json=asked | change).json()["detail"]
