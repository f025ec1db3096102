"""Change what a seat may not know, and nothing that it is told may change (P13, P14)."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.pratt.support import Floor, arriving, arrow, placed
from weathergage.game import Change, Refusal
from weathergage.match import Match
from weathergage.pratt import game
from weathergage.pratt.battle import Measuring, Move
from weathergage.pratt.captains import LEVELS
from weathergage.pratt.geometry import Pose

CAPTAINS = {"Saumarez": "flotilla", "Verulam": "flotilla", "Kamikaze": "escort"}
WATCHERS = ["blue", "flotilla", "red", "escort", None]
SEED = 1
HOLD_FIRE = {"then": "hold-fire", "divisions": []}

either_sighting = pytest.mark.parametrize("sighting", ["plain", "lookouts"])


@cache
def moments(sighting):
    """A battle of four captains, with guns and torpedoes, at its start and after each action.

    The flotilla's is a computer's seat. Red often fires again, and its escort resigns.
    """
    rng = Random(SEED)
    settings = {"scenario": "destroyer-attack", "sighting": sighting, "captains": CAPTAINS}
    match = Match.start("test", game, settings, rng)
    matches = [match.after([match.seating("flotilla", "computer")])]
    while not (match := matches[-1]).outcome:
        seat = rng.choice(match.to_act)
        action = LEVELS["cadet"](match.envelope(seat), rng)
        if seat == "red" and match.step % 4 == 2:
            action["then"] = "fire-again"
        if seat == "escort" and match.step >= 4:
            action = {"type": "resign"}
        late = match.step == 3
        events = match.time_out([seat], rng) if late else match.decide(seat, action, rng)
        matches.append(match.after(events))
    return matches


def answers(match, seat):
    """What a seat is told of sound and unsound orders for every ship, whoever's she is."""
    orders = [
        ("move", {"speed": 30}),
        ("move", {"speed": 99}),
        ("move", {"torpedoes": [0] * 99}),
        ("move", "nonsense"),
        ("shoot", [arrow(0, 20, 4)]),
        ("shoot", [arrow(0, 20, 99)]),
        ("shoot", [arrow(0, 20, battery=9)]),
    ]
    told = []
    for name in match.state.ships:
        for kind, order in orders:
            try:
                match.decide(seat, {"type": kind, "ships": {name: order}}, Random(0))
                told.append("accepted")
            except Refusal as refusal:
                told.append(repr(refusal))
    return told


def with_other_secrets(match, seat):
    """The same battle to look at, but with others' cards, orders and blows all different.

    So it is in every earlier state and event that a view or a happening is made from.
    """

    def theirs(name):
        return match.state.ships[name].captain != seat

    def altered(ship):
        was = ship.condition
        condition = replace(
            was,
            damage=was.damage if was.wrecked else (was.damage * 3 + 3_000) % was.card["points"],
            mount_order=[order[::-1] for order in was.mount_order],
            torpedoes_fired=(was.torpedoes_fired + 1) % was.card["tubes"],
            torpedoes_taken=was.torpedoes_taken + 1,
        )
        return replace(ship, condition=condition, last_speed=3)

    def fleets(ships):
        return {name: altered(ship) if theirs(name) else ship for name, ship in ships.items()}

    def scene(was):
        return was._replace(ships=fleets(was.ships))

    def rewritten(orders):
        blank = {name: type(order)() for name, order in orders.items() if theirs(name)}
        return orders | blank

    def without_blows(salvo):
        shells = [shell | {"blow": None, "angle": None} for shell in salvo["shells"]]
        written = {"range": 1, "interval": 9, "arrow": 9} if theirs(salvo["by"]) else {}
        return salvo | written | {"shells": shells}

    def harmless(hits):
        return [hit | {"damage": 1, "nth": 9, "share": "0"} for hit in hits]

    def state(battle):
        move, others = battle.last_move, battle.sides.keys() - {seat}
        return replace(
            battle,
            ships=fleets(battle.ships),
            orders={captain: rewritten(given) for captain, given in battle.orders.items()},
            sequels=dict.fromkeys(others - battle.sequels.keys(), HOLD_FIRE),
            unasked=battle.unasked ^ others,
            last_moves=rewritten(battle.last_moves),
            last_arrows=rewritten(battle.last_arrows),
            last_move=move and Move(*map(scene, move[:2]), harmless(move.torpedo_hits)),
            measurings=[
                Measuring(turn, [*map(without_blows, salvos)], *map(scene, scenes))
                for turn, salvos, *scenes in battle.measurings
            ],
            quiet_turns=battle.quiet_turns + 1,
            opening=battle.opening | {"ships": [], "misjudgements": {}},
        )

    def event(was):
        if was["type"] == "moved":
            moves = {n: move | {"speed": 3, "launched": 9} for n, move in was["ships"].items()}
            return was | {"ships": moves, "torpedo_hits": harmless(was["torpedo_hits"])}
        if was["type"] == "measured":
            return was | {"salvos": [*map(without_blows, was["salvos"])]}
        return was

    def change(was):
        return Change(was.version, state(was.before), event(was.event), state(was.after))

    recent = [tuple((change(each), last) for each, last in run) for run in match.recent]
    return match._replace(state=state(match.state), recent=tuple(recent), events=())


def happenings(match, seat, what=None):
    told = match.envelope(seat)["view"]["happenings"]
    return [each for each in told if what in (None, each["what"])]


def numbers_in(json):
    if isinstance(json, dict | list):
        parts = json.values() if isinstance(json, dict) else json
        return set().union(*map(numbers_in, parts))
    return {json} if isinstance(json, float) else set()


def test_the_battle_that_these_tests_use_has_every_kind_of_secret():
    battles = [match.state for match in moments("lookouts")]
    told = {each["what"] for match in moments("lookouts") for each in happenings(match, "red")}
    assert told >= {"torpedo-hit", "hit", "damaged", "wrecked", "resigned", "timed-out", "ended"}
    assert any(battle.unasked for battle in battles)
    assert any(len(battle.orders) == 3 for battle in battles)
    assert any(ship.status == "wrecked" for ship in battles[-2].ships.values())
    assert any([0, 0] in battle.misjudgements.values() for battle in battles)


@either_sighting
@pytest.mark.parametrize("seat", WATCHERS)
def test_no_envelope_depends_on_another_captains_damage_or_orders(sighting, seat):
    *during, end = moments(sighting)
    for match in during:
        assert with_other_secrets(match, seat).envelope(seat) == match.envelope(seat)
    # The end discloses every card, but what happened is still told as it was.
    assert happenings(with_other_secrets(end, seat), seat) == happenings(end, seat)


@either_sighting
@pytest.mark.parametrize("seat", WATCHERS[:-1])
def test_nor_does_any_refusal(sighting, seat):
    for match in moments(sighting)[::3]:
        assert answers(with_other_secrets(match, seat), seat) == answers(match, seat)


@pytest.mark.parametrize("seat", WATCHERS)
def test_under_lookouts_no_number_is_a_true_position_but_for_a_ship_just_hit_or_a_wreck(seat):
    for match in moments("lookouts")[:-1]:
        battle, side = match.state, match.state.sides.get(seat)
        hidden = {
            coordinate
            for scene in filter(None, (battle.scene, battle.last_move and battle.last_move.before))
            for name, ship in scene.ships.items()
            if ship.side != side
            and not (side and (battle.ships[name].status == "wrecked"))
            and not (side and scene.misjudgements[name] == [0, 0])
            for coordinate in ship.pose.centre
        }
        assert not hidden & numbers_in(match.envelope(seat))


@either_sighting
@pytest.mark.parametrize("seat", WATCHERS)
def test_a_move_is_told_with_no_pose_but_those_that_the_view_showed_at_the_time(sighting, seat):
    def drawn(pose):
        return {key: round(pose[key], 2) for key in Pose._fields}

    shown = {}
    for match in moments(sighting)[:-1]:
        view = match.envelope(seat)["view"]
        if view["phase"] == "shooting":
            shown[view["turn"]] = {
                ship["name"]: {"from": drawn(ship["before"]), "to": drawn(ship)}
                for ship in view["ships"]
            }
        for moved in happenings(match, seat, "moved"):
            assert moved["ships"].items() <= shown[moved["turn"]].items()
    assert len(shown) > 3


def test_under_lookouts_a_torpedo_does_not_show_where_it_truly_struck():
    def as_blue_sees_it(east):
        """B is misjudged by just so much that she seems to lie 8 inches off, wherever she is."""
        ships = placed("A", "blue", 50, 50), arriving("B", "red", 50 + east, 50)
        rules = {"moving": {"least_speed": 0}, "lookouts": {"memory": 1, "fresh_error": 0}}
        floor = Floor(*ships, sighting="lookouts", rules=rules)
        errors = {"A": [0, 0], "B": [8 / east - 1, 0]}
        floor.match = floor.match._replace(state=replace(floor.match.state, misjudgements=errors))
        floor.move(A={"speed": 0, "torpedoes": [90]})
        return floor.told("blue", "moved")[0]["torpedoes"]

    [run] = as_blue_sees_it(6)
    assert (run["hit"], run["to"]) == ("B", {"x": 58, "y": 50})
    assert as_blue_sees_it(9) == [run]


def test_lookouts_tell_nothing_of_an_enemys_torpedo_that_hits_her_own_side():
    def as_blue_sees_it(torpedoes):
        reds = placed("B", "red", 90, 50), arriving("C", "red", 96, 50)
        floor = Floor(placed("A", "blue", 50, 50), *reds, sighting="lookouts")
        floor.move(B={"torpedoes": torpedoes})
        assert bool(floor["C"].condition.damage) == bool(torpedoes)
        return floor.match.envelope("blue")

    assert as_blue_sees_it([90]) == as_blue_sees_it([])


def test_under_lookouts_two_truths_that_look_alike_get_one_envelope():
    floor = Floor(placed("A", "blue", 50, 50), placed("B", "red", 90, 50), sighting="lookouts")
    battle = replace(floor.match.state, misjudgements={"A": [0, 0], "B": [0.25, 0]})
    elsewhere = replace(battle.ships["B"], pose=Pose(150, 50, 4))
    other = replace(
        battle, ships=battle.ships | {"B": elsewhere}, misjudgements={"A": [1, 1], "B": [-0.5, 0]}
    )
    assert game.view(other, "blue") == game.view(battle, "blue")


@either_sighting
def test_a_shooter_cannot_tell_what_the_target_had_suffered_or_what_the_hit_did(sighting):
    def as_blue_sees_it(damage):
        ships = arriving("A", "blue", 50, 50, 90), arriving("B", "red", 94, 50, damage=damage)
        floor = Floor(*ships, sighting=sighting).move(B={"speed": 10})
        floor.shoot(A=[arrow(90, 40)])
        assert floor["B"].condition.damage == damage + 6_260
        return floor.match.envelope("blue"), floor.match.envelope(None)

    assert as_blue_sees_it(0) == as_blue_sees_it(50_000)
