import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from weathergage.battleships.variants import VARIANTS
from weathergage.envs import battleships_env
from weathergage.envs.battleships.board import CALLED, FLEET, HIT, INCOMING, MISS, NAMED, SUNK
from weathergage.game import Refusal

# PettingZoo advises against a dict with a mask, except in its own games, and likes player_0.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

ACROSS, DOWN = 100, 200
IN_ROWS = [ACROSS + 10 * row for row in range(5)]
IN_COLUMNS = [DOWN + 50 + column for column in range(5, 10)]


def after(actions, variant="classic"):
    env = battleships_env(variant, placing=True)
    env.reset(seed=1)
    for action in actions:
        env.step(action)
    return env


def squares(env, agent, plane):
    return np.flatnonzero(env.observe(agent)["observation"][..., plane]).tolist()


@pytest.mark.parametrize("placing", [False, True])
@pytest.mark.parametrize("variant", VARIANTS)
def test_pettingzoos_api_test(variant, placing):
    api_test(battleships_env(variant, placing=placing), num_cycles=150)


@pytest.mark.parametrize("placing", [False, True])
def test_pettingzoos_seed_test(placing):
    seed_test(lambda: battleships_env(placing=placing), num_cycles=150)


@pytest.mark.parametrize("variant", VARIANTS)
def test_play_within_the_mask_sinks_a_fleet_and_rewards_the_winner(variant):
    env, rng, rewards = battleships_env(variant, placing=True), Random(1), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        env.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    outcome = env.unwrapped.record()["outcome"]
    assert outcome["reason"] == "sunk"
    assert rewards.pop(outcome["winner"]) == 1
    assert list(rewards.values()) == [-1]


def test_another_seed_lays_other_fleets():
    env, fleets = battleships_env(), []
    for seed in (1, 2, 1, None):
        env.reset(seed=seed)
        fleets.append(squares(env, "blue", FLEET))
    assert fleets[0] == fleets[2]
    assert fleets[0] not in (fleets[1], fleets[3])


def test_the_planes_show_each_answer():
    env = after(IN_ROWS * 2)
    first, second = env.agent_selection, ({"blue", "red"} - {env.agent_selection}).pop()
    for square in (40, 99, 41, 98, 9):
        env.step(square)
    seen = [squares(env, first, plane) for plane in (MISS, HIT, SUNK, NAMED + 4, INCOMING)]
    assert seen == [[9], [40], [41], [41], [98, 99]]
    assert squares(env, first, FLEET)[:6] == [0, 1, 2, 3, 4, 10]
    assert np.flatnonzero(env.observe(second)["action_mask"]).tolist() == list(range(98))
    assert not env.observe(first)["action_mask"].any()


def test_the_enemys_fleet_is_never_observed():
    one, other = after(IN_ROWS), after(IN_ROWS)
    for ours, theirs in zip([*IN_ROWS, 9, 9], [*IN_COLUMNS, 9, 9], strict=True):
        one.step(ours)
        other.step(theirs)
        np.testing.assert_equal(one.observe("blue"), other.observe("blue"))
    assert squares(one, "red", FLEET) != squares(other, "red", FLEET)
    with pytest.raises(Refusal, match="until the game is over"):
        one.unwrapped.record()


def test_a_salvo_is_answered_and_seen_only_once_it_is_whole():
    env = after([*IN_ROWS, *IN_ROWS, 0, 1, 2, 3], "salvo")
    gunner, target = env.agent_selection, ({"blue", "red"} - {env.agent_selection}).pop()
    assert (squares(env, gunner, CALLED), squares(env, gunner, HIT)) == ([0, 1, 2, 3], [])
    assert squares(env, target, CALLED) == squares(env, target, INCOMING) == []
    env.step(4)
    assert (squares(env, gunner, SUNK), env.agent_selection) == ([4], target)


def test_a_fleet_that_leaves_no_room_is_laid_again():
    env = after([25 + 5], {"size": 5, "lengths": [5, 5, 5], "touching": False})
    assert squares(env, "blue", FLEET) == [5, 6, 7, 8, 9]
    env.step(25 + 15)
    assert (env.agent_selection, squares(env, "blue", FLEET)) == ("blue", [])


def test_an_action_outside_the_mask_loses():
    env = after([ACROSS, ACROSS])
    assert env.rewards == {"blue": -1, "red": 0}
    assert all(env.terminations.values())


@pytest.mark.parametrize("actions", [[ACROSS, ACROSS], [*IN_ROWS, *IN_ROWS, 7, 8, 7]])
def test_an_action_outside_the_mask_is_recorded_as_a_forfeit(actions):
    env = after(actions)
    record, loser = env.unwrapped.record(), min(env.rewards, key=env.rewards.get)
    assert record["outcome"]["reason"] == "forfeit"
    assert record["forfeit"]["side"] == loser != record["outcome"]["winner"]
    assert record["forfeit"]["detail"] == f"The action mask forbids {actions[-1]}."
    for _ in env.agent_iter():
        env.step(None)
    assert env.unwrapped.record() == record


def test_the_state_holds_both_fleets():
    state = after(IN_ROWS + IN_COLUMNS).state()
    blue, red = (np.flatnonzero(planes[..., FLEET]) for planes in np.dsplit(state, 2))
    assert (blue[:2].tolist(), red[:2].tolist()) == ([0, 1], [55, 56])


def test_the_text_shows_the_shots_and_at_the_end_the_fleets():
    env = battleships_env({"size": 5, "lengths": [2, 1]}, placing=True, render_mode="ansi")
    env.reset(seed=1)
    for action in (25, 49, 50, 29, 4, 0, 24):
        env.step(action)
    assert "S" not in env.render()
    env.step(0)
    assert env.render().splitlines() == [
        "   blue's waters   red's waters",
        "   A B C D E       A B C D E",
        " 1 x S . . .     1 S . . . #",
        " 2 . . . . .     2 S . . . .",
        " 3 . . . . .     3 . . . . .",
        " 4 . . . . .     4 . . . . .",
        " 5 . . . . S     5 . . . . o",
    ]


def test_without_the_extra_the_error_says_how_to_install_it():
    script = "import sys; sys.modules['pettingzoo'] = None; import weathergage.envs"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[envs]"' in ran.stderr
