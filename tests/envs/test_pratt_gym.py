import copy
import json
import math
from dataclasses import replace
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from weathergage.envs.pratt.aiming import ShipAction
from weathergage.envs.pratt.relative import OWN_FIGURES, SEEN_FIGURES, TARGET_FIGURES
from weathergage.game import Malformed, OutOfTurn, Refusal
from weathergage.pratt.captains import LEVELS
from weathergage.pratt.geometry import Pose
from weathergage.pratt.scenario import scenario_names

KEEN = {"lookouts": {"first_error": 0, "fresh_error": 0}}
RENOWN, FIFTEEN_INCH = 101_218, 8_550
EDGES = [-np.inf, -1, -0.5, -1e-30, 0, 1e-30, 0.5, 0.999, 1, 7]


def make(scenario="duel", **more):
    return gymnasium.make("weathergage.envs:Pratt-v0", scenario=scenario, **more).unwrapped


def begin(scenario="duel", **more):
    env = make(scenario, **more)
    env.reset(seed=1)
    return env


def ship(name, side, x, y=60, heading=0, **more):
    return {"ship": name, "side": side, "x": x, "y": y, "heading": heading, **more}


def battle(*others, **more):
    return {"ships": [ship("Renown", "blue", 100), *others], **more}


def action(**figures):
    """At full speed and with no interval, unless it says otherwise."""
    noughts = dict.fromkeys(ShipAction._fields, 0)
    return ShipAction(**noughts | {"speed": 1, "interval": -1} | figures)


def truth(env):
    return env._episodes.match.state


def change_truth(env, **changes):
    match = env._episodes.match
    env._episodes.match = match._replace(state=replace(match.state, **changes))
    env._view = env._look("blue")


def with_pose(env, name, pose):
    ships = truth(env).ships
    return {**ships, name: replace(ships[name], pose=pose)}


def target_seen(seen, number=0):
    return seen[OWN_FIGURES + number * TARGET_FIGURES :][:TARGET_FIGURES].tolist()


@pytest.fixture
def idle(monkeypatch):
    """The computer's ships hold their course and their fire."""

    def hold(env, seat):
        return {"type": "move" if truth(env).phase == "moving" else "shoot"}

    monkeypatch.setattr(type(make()), "_ask_computer", hold)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("scenario", "opponent", "seat"),
    [
        ("duel", "cadet", None),
        ("river-plate", "commander", "red"),
        ("living-room", "admiral", None),
    ],
)
def test_gymnasiums_checker_has_nothing_to_say(scenario, opponent, seat):
    check_env(make(scenario, opponent=opponent, seat=seat))


@pytest.mark.parametrize("seat", ["blue", "red"])
@pytest.mark.parametrize("scenario", scenario_names())
def test_every_action_is_lawful_in_every_scenario(scenario, seat):
    env = begin(scenario, seat=seat, rules="hall" if seat == "red" else None)
    rng, steps = np.random.default_rng(1), 2 if len(truth(env).ships) > 7 else 16
    for _ in range(steps):
        seen, reward, over, _, _ = env.step(rng.choice(EDGES, env.action_space.shape))
        assert seen in env.observation_space
        assert math.isfinite(reward)
        if over:
            break


def test_a_seed_repeats_the_battle_and_the_computers_play():
    def play(seed):
        env = make(opponent="admiral")
        return [env.reset(seed=seed)[0].tolist()] + [env.step(action())[1] for _ in range(6)]

    assert play(1) == play(1) != play(2)


@pytest.mark.parametrize("level", LEVELS)
def test_the_opponent_plays_as_that_level_does_from_its_envelope(level):
    env = begin("living-room", opponent=level)
    for _ in range(6):
        env._opponents_rng.seed(1)
        expected = LEVELS[level](env._episodes.match.envelope("red"), Random(1))
        assert env._ask_computer("red") == expected
        env.step(np.zeros(env.action_space.shape))


def test_the_figures_mean_what_the_manual_says(idle):
    env = begin(battle(ship("Repulse", "red", 140), last_turn=1), rules=KEEN)
    env.step(action(torpedoes=0.01, torpedo_bearing=-0.5))
    assert [run["bearing"] for run in truth(env).torpedoes] == [45]
    env.step(action(bearing=-1, range=1, interval=0))
    main = env.record()["history"]["turns"][0]["arrows"][0]
    middle = np.mean([shell["range"] for shell in main["shells"]])
    assert (main["bearing"], main["interval"]) == (87, 2)
    assert middle == pytest.approx(1.15 * math.hypot(40, truth(env).ships["Renown"].length / 2))


@pytest.mark.parametrize(
    ("figures", "struck"),
    [({}, "Repulse"), ({"target": 0.2}, "Hood"), ({"target": 1}, "Hood"), ({"fire": -0.5}, None)],
)
def test_a_ship_fires_at_the_target_chosen_or_holds_her_fire(idle, figures, struck):
    env = begin(battle(ship("Hood", "red", 50), ship("Repulse", "red", 140)), rules=KEEN)
    env.step(action())
    env.step(action(**figures))
    hurt = [name for name, each in truth(env).ships.items() if each.condition.damage]
    assert hurt == ([struck] if struck else [])


def test_the_observation_is_from_the_ships_bridge():
    east = battle(ship("Repulse", "red", 140, heading=90))
    south = {"ships": [ship("Renown", "blue", 100, 90, 90), ship("Repulse", "red", 100, 50, 180)]}
    one, other = (target_seen(make(each, rules=KEEN).reset(seed=1)[0]) for each in (east, south))
    assert one == pytest.approx(other, abs=1e-6)
    assert one[:6] == pytest.approx([1, 1, 0, 2 * 0.4 - 1, 0, 1], abs=1e-6)


def test_the_fall_of_shot_is_observed_as_the_offset_that_would_have_hit(idle):
    env = begin(battle(ship("Repulse", "red", 140), ship("Hood", "red", 50)), rules=KEEN)
    env.step(action())
    for seen in env.step(action(range=0.5, interval=0))[0], env.step(action())[0]:
        *shares, offset = target_seen(seen)[-4:]
        assert shares == pytest.approx([1 / 6, 4 / 6, 1 / 6])
        assert offset == pytest.approx(0, abs=0.01)
        assert target_seen(seen, 1)[-4:] == [0, 0, 0, 0]


def test_the_reward_is_damage_done_less_damage_taken_and_then_the_result():
    env = begin(battle(ship("Repulse", "red", 130), last_turn=1), rules=KEEN)
    assert env.step(action())[1:] == (0, False, False, {})
    _, reward, over, _, info = env.step(action())
    taken, done = (each.condition.damage for each in truth(env).ships.values())
    assert done > taken > 0
    assert reward == pytest.approx((done - taken) / RENOWN + 1)
    assert (over, info) == (True, {"result": 1, "is_success": True})
    with pytest.raises(OutOfTurn, match="reset"):
        env.step(action())


@pytest.mark.parametrize(("side", "sign"), [("red", 1), ("blue", -1)])
def test_a_torpedo_hit_is_rewarded_unless_it_is_on_an_ally(idle, side, sign):
    beside = ship("Repulse", side, 104, 52, captain="Bell")
    env = begin(battle(beside, ship("Hood", "red", 220)), rules=KEEN)
    lead = 90 - math.degrees(math.atan2(4, -8)) if side == "red" else 0
    reward = env.step(action(torpedoes=0.01, torpedo_bearing=lead / 90))[1]
    assert reward == pytest.approx(sign * truth(env).ships["Repulse"].condition.damage / RENOWN)
    assert reward


def test_the_enemys_damage_and_reinforcements_change_no_observation_or_reward():
    def play(damage, reserve):
        enemies = ship("Repulse", "red", 140, damage=damage), ship(reserve, "red", 200, arrives=30)
        env = begin(battle(*enemies))
        return [env.step(action(interval=-0.5))[:2] for _ in range(6)]

    one, other = play(0, "Hood"), play(100, "Exeter")
    np.testing.assert_equal(one, other)
    assert any(reward for _, reward in one)


def test_the_enemys_true_place_changes_no_observation(idle):
    env = begin()
    env.step(action())
    twin, seems = copy.deepcopy(env), env._view["ships"][1]
    moved = with_pose(twin, "Repulse", Pose(seems["x"], seems["y"], seems["heading"]))
    change_truth(twin, ships=moved, misjudgements={name: [0, 0] for name in moved})
    assert math.dist(*(truth(each).ships["Repulse"].pose.centre for each in (env, twin))) > 0.1
    np.testing.assert_equal(env.step(action(fire=-1)), twin.step(action(fire=-1)))


def test_whether_a_shell_pierced_changes_no_observation_or_reward(idle):
    env = begin(battle(ship("Bismarck", "red", 160, heading=50)), rules=KEEN)
    env.step(action())
    twin, (x, y, _) = copy.deepcopy(env), truth(env).ships["Bismarck"].pose
    for each, heading in (env, 45.5), (twin, 54):  # The lookouts call both 50.
        change_truth(each, ships=with_pose(each, "Bismarck", Pose(x, y, heading)))
    one, other = env.step(action()), twin.step(action())
    assert len({truth(each).ships["Bismarck"].condition.damage for each in (env, twin)}) == 2
    np.testing.assert_equal(one, other)
    assert one[1] > 0


def test_a_blind_hit_on_a_lost_contact_is_not_rewarded(idle):
    env = begin(battle(ship("Repulse", "red", 129, heading=90), visibility=30), rules=KEEN)
    assert target_seen(env.step(action())[0])[6] == 0  # She is out of sight.
    twin = copy.deepcopy(env)
    change_truth(twin, ships=with_pose(twin, "Repulse", Pose(129, 60, 0)))
    np.testing.assert_equal(env.step(action()), twin.step(action()))
    assert truth(env).ships["Repulse"].condition.damage == 0
    assert truth(twin).ships["Repulse"].condition.damage >= FIFTEEN_INCH


def test_allies_fight_on_within_the_step_in_which_the_agents_last_ship_goes():
    leaving = ship("Exeter", "blue", 1, heading=270, captain="Bell")
    env = begin(battle(leaving, ship("Repulse", "red", 140), last_turn=3), seat="Bell")
    seen, _, over, _, _ = env.step(action())
    assert over
    assert not seen.any()
    assert len(env.record()["history"]["turns"]) == 3


def test_a_ship_that_is_expected_is_observed_and_takes_orders_once_she_arrives():
    env = begin(battle(ship("Hood", "blue", 20, arrives=2), ship("Repulse", "red", 200)))
    afloat = [env.step([*action(), *action(turn=1)])[0][SEEN_FIGURES + 2] for _ in range(3)]
    assert afloat == [0, 1, 1]
    assert truth(env).ships["Hood"].pose.heading == 90


@pytest.mark.parametrize("wrong", [[0], [[0] * 11], [np.nan] * 11, None, "fire", {"turn": 1}])
def test_a_wrong_action_is_refused_and_changes_nothing(wrong):
    env = begin()
    with pytest.raises(Malformed, match=r"shape \(11,\), with no NaN"):
        env.step(wrong)
    np.testing.assert_equal(env.step(action()), begin().step(action()))


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"opponent": "captain"}, "Choose cadet"),
        ({"seat": "green"}, "There are blue"),
        ({"scenario": "midway"}, "Choose from: duel"),
    ],
)
def test_a_wrong_setting_is_refused_with_the_choices(wrong, words):
    with pytest.raises(Refusal, match=words):
        make(**wrong)


@pytest.mark.parametrize("seat", ["blue", "red"])
def test_a_bot_observes_and_orders_as_the_agent_does_on_either_side(seat):
    env, bot = make("river-plate", seat=seat), make("river-plate")
    seen, _ = env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(6):
        chosen, shown, match = env.action_space.sample(), [], env._episodes.match
        envelope = json.loads(json.dumps(match.envelope(seat)))
        answer = bot.answer(envelope, lambda seen: shown.append(seen) or chosen)  # noqa: B023
        np.testing.assert_equal(shown, [seen])
        seen = env.step(chosen)[0]
        assert match.decide(seat, answer, Random())[0] in env._episodes.match.events


def test_a_bot_refuses_a_fleet_of_another_size():
    envelope = begin("river-plate")._episodes.match.envelope("blue")
    with pytest.raises(Malformed, match="same scenario"):
        make().answer(envelope, lambda seen: action())


def test_what_is_rendered_is_what_the_seat_sees():
    def render(mode, x):
        return begin(battle(ship("Repulse", "red", x), visibility=30), render_mode=mode).render()

    for mode in "ansi", "rgb_array":
        np.testing.assert_equal(render(mode, 150), render(mode, 200))
        assert not np.array_equal(render(mode, 150), render(mode, 120))
