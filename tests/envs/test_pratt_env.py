import json
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, state_test
from pettingzoo.utils import parallel_to_aec

from weathergage.envs import pratt_env
from weathergage.game import Malformed, OutOfTurn

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

SHIP_FIGURES = 15  # And one for each battery.


def battle(damage=0, **more):
    ships = [
        {"ship": "Renown", "side": "blue", "x": 100, "y": 60, "heading": 0},
        {"ship": "Repulse", "side": "red", "x": 140, "y": 60, "heading": 0, "damage": damage},
    ]
    return {"ships": ships, **more}


def three_captains():
    ally = {"ship": "Exeter", "side": "blue", "captain": "Bell", "x": 1, "y": 9, "heading": 270}
    return {"ships": [*battle()["ships"], ally]}


@pytest.mark.parametrize("scenario", ["fjord", "living-room"])
def test_random_actions_are_lawful_under_the_optional_rules(scenario):
    env = pratt_env(scenario)
    env.reset(seed=1)
    for agent in env.agents:
        env.action_space(agent).seed(1)
    while env.agents:
        seen, *_ = env.step({agent: env.action_space(agent).sample() for agent in env.agents})
        assert all(env.observation_space(agent).contains(each) for agent, each in seen.items())
    assert any("clouds" in turn for turn in env.record()["history"]["turns"])


@pytest.mark.parametrize("scenario", ["duel", "destroyer-attack", "living-room", three_captains()])
def test_pettingzoos_api_and_seed_tests(scenario):
    parallel_api_test(pratt_env(scenario), num_cycles=100)
    parallel_seed_test(lambda: pratt_env(scenario), num_cycles=100)


def test_it_converts_to_an_aec_environment():
    api_test(parallel_to_aec(pratt_env()), num_cycles=100)


@pytest.mark.parametrize("rules", [None, "hall"])
@pytest.mark.parametrize("scenario", ["river-plate", "destroyer-attack"])
def test_every_action_is_lawful_even_at_the_edges_of_the_space(scenario, rules):
    env, rng = pratt_env(scenario, rules=rules), np.random.default_rng(1)
    figures = [-np.inf, -1, -0.5, -1e-30, 0, 1e-30, 0.5, 0.999, 1, 7]
    env.reset(seed=1)
    while env.agents:
        actions = {seat: rng.choice(figures, env.action_space(seat).shape) for seat in env.agents}
        seen, *_ = env.step(actions)
        assert all(env.observation_space(seat).contains(seen[seat]) for seat in seen)
    assert len(env.record()["history"]["turns"]) > 1


def test_the_figures_mean_what_the_manual_says_and_the_winner_is_rewarded():
    env = pratt_env(battle(last_turn=2))
    env.reset(seed=1)
    action = np.zeros(env.action_space("blue").shape)
    reach = env._episodes.match.envelope("blue")["view"]["classes"]["Renown"]["batteries"][0][
        "range"
    ]
    action[0, 0] = 1
    action[0, 5:9] = [1, 0.5, 2 * 40 / reach - 1, -1]
    while env.agents:
        seen, rewards, ended, _, _ = env.step({"blue": action})
    (arrow,) = env.record()["history"]["turns"][0]["arrows"]
    assert (arrow["bearing"], arrow["range"], arrow["interval"]) == (90, pytest.approx(40), 0)
    assert [shell["hit"] for shell in arrow["shells"]] == ["Repulse"] * 6
    assert (rewards, ended) == ({"blue": 1, "red": -1}, {"blue": True, "red": True})
    assert seen["blue"][2:5].tolist() == [1, 1, pytest.approx(100 / 240)]


def test_the_enemys_damage_and_true_place_are_not_observed():
    whole, damaged = (pratt_env(battle(damage)).reset(seed=1)[0] for damage in (0, 50_000))
    np.testing.assert_equal(whole["blue"], damaged["blue"])
    assert (whole["red"] != damaged["red"]).any()
    batteries = (pratt_env(battle()).action_space("blue").shape[1] - 5) // 4
    enemy_x = whole["blue"][2 + SHIP_FIGURES + batteries + 2] * 240
    assert 0.01 < abs(enemy_x - 140) < 10


def test_a_wrong_action_is_refused_and_changes_nothing():
    env = pratt_env()
    with pytest.raises(OutOfTurn, match="reset"):
        env.step({})
    env.reset(seed=1)
    good = np.zeros(env.action_space("blue").shape)
    for wrong in ({"red": [0]}, {"red": good * np.nan}, {"green": good}):
        with pytest.raises(Malformed):
            env.step({"blue": good, **wrong})
    assert env.step({"blue": good, "red": good})[0]["blue"][0] == 1


def test_the_state_is_every_captains_observation():
    env = pratt_env(three_captains())
    seen, _ = env.reset(seed=1)
    np.testing.assert_equal(env.state(), np.concatenate([seen[seat] for seat in env.agents]))
    assert env.state() in env.state_space
    state_test(parallel_to_aec(pratt_env()), pratt_env())


def test_each_ship_is_rendered_as_her_own_captain_knows_her():
    env = pratt_env(battle(damage=500), render_mode="ansi")
    env.reset(seed=1)
    assert "Repulse: afloat at (140.0, 60.0), heading 0, 32 knots, damage 500 of" in env.render()
    env.render_mode = "rgb_array"
    picture = env.render()
    for x, colour in (100, [0x1A, 0x5A, 0x9C]), (140, [0xAD, 0x2E, 0x20]):
        assert picture[len(picture) - 4 * 60, 4 * x].tolist() == colour


@pytest.mark.parametrize("seat", ["blue", "red"])
def test_a_bot_observes_and_orders_as_the_agent_does_on_either_side(seat):
    env, bot = pratt_env("fjord"), pratt_env("fjord")
    seen, _ = env.reset(seed=1)
    env.action_space(seat).seed(1)
    for _ in range(2):
        chosen, shown, match = env.action_space(seat).sample(), [], env._episodes.match
        envelope = json.loads(json.dumps(match.envelope(seat)))
        answer = bot.answer(envelope, lambda seen: shown.append(seen) or chosen)  # noqa: B023
        np.testing.assert_equal(shown, [seen[seat]])
        seen = env.step({seat: chosen})[0]
        assert match.decide(seat, answer, Random())[0] in env._episodes.match.events


def test_a_bot_refuses_another_battle():
    envelope = pratt_env("river-plate")._episodes.match.envelope("red")
    with pytest.raises(Malformed, match="same scenario"):
        pratt_env().answer(envelope, np.zeros_like)
