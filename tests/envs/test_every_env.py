"""What every environment must do. To add one, give it a row in `ENVS`."""

import pickle
from copy import deepcopy
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import VectorEnv
from pettingzoo import AECEnv, ParallelEnv

from weathergage.envs import battleships_env, pratt_env
from weathergage.game import Refusal

BATTLESHIPS = "weathergage.envs:Battleships-v0"
ENVS = {
    "battleships_env": partial(battleships_env, "travel"),
    "battleships_env, salvo": partial(battleships_env, "salvo", placing=True),
    "Battleships-v0": partial(gymnasium.make, BATTLESHIPS, variant="salvo"),
    "Battleships-v0, batched": partial(gymnasium.make_vec, BATTLESHIPS, 3, variant="travel"),
    "pratt_env": pratt_env,
    "Pratt-v0": partial(gymnasium.make, "weathergage.envs:Pratt-v0", scenario="river-plate"),
}
every_env = pytest.mark.parametrize("make", ENVS.values(), ids=ENVS)


def choose(space, mask, rng):
    if mask is not None:
        return (rng.random(mask.shape) * mask).argmax(axis=-1)
    return rng.uniform(space.low, space.high).astype(space.dtype)


def step(env, seen, rng):
    """A lawful step at random. Returns what is then seen, the reward, and whether it is over."""
    if isinstance(env, AECEnv):
        env.step(choose(None, env.last()[0]["action_mask"], rng))
        return env.last()[:3]
    if isinstance(env, ParallelEnv):
        actions = {agent: choose(env.action_space(agent), None, rng) for agent in env.agents}
        return *env.step(actions)[:2], not env.agents
    mask = seen["action_mask"] if isinstance(seen, dict) else None
    seen, reward, terminated, truncated, _ = env.step(choose(env.action_space, mask, rng))
    return seen, reward, np.ravel(terminated | truncated)[0]


def play(env, seen, steps=10_000):
    rng, played = np.random.default_rng(1), []
    while len(played) < steps and not (played and played[-1][2]):
        played.append(step(env, played[-1][0] if played else seen, rng))
    return played


def begin(env, seed=None):
    return (env.reset(seed=seed) or [None])[0]


def record(env):
    return env.unwrapped.record(0) if isinstance(env, VectorEnv) else env.unwrapped.record()


def render(env):
    return env.render()[0] if isinstance(env, VectorEnv) else env.render()


@every_env
@pytest.mark.parametrize("copy", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_apart(make, copy):
    env = copy(make())
    seen = play(env, begin(env, seed=1), steps=13)[-1][0]
    twin = copy(env)

    def finish_and_begin_again(env):
        return play(env, seen), record(env), play(env, begin(env), steps=13)

    np.testing.assert_equal(finish_and_begin_again(env), finish_and_begin_again(twin))


@every_env
def test_what_was_returned_is_never_changed(make):
    env = make()
    returned = play(env, begin(env, seed=1), steps=4)
    kept = deepcopy(returned)
    play(env, returned[-1][0], steps=4)
    begin(env)
    np.testing.assert_equal(returned, kept)


@every_env
def test_there_is_a_record_only_while_the_game_is_over(make):
    env = make()
    play(env, begin(env, seed=1))
    record(env)["history"].clear()
    assert record(env)["history"]
    assert record(env)["outcome"]["reason"] != "forfeit"
    begin(env)
    with pytest.raises(Refusal, match="until the game is over"):
        record(env)


@every_env
def test_pictures_keep_one_size_and_follow_the_game(make):
    env = make(render_mode="rgb_array")
    seen = begin(env, seed=1)
    before = render(env)
    play(env, seen, steps=20)
    after = render(env)
    assert (after.shape, after.dtype) == ((*before.shape[:2], 3), np.uint8)
    assert (after != before).any()


@every_env
def test_human_prints_unasked_what_ansi_returns(make, capsys):
    quiet, loud = make(render_mode="ansi"), make(render_mode="human")
    seen = begin(quiet, seed=1)
    first = render(quiet)
    play(quiet, seen, steps=20)
    assert capsys.readouterr().out == ""
    play(loud, begin(loud, seed=1), steps=20)
    printed = capsys.readouterr().out
    assert printed.startswith(first)
    assert first != render(quiet)
    assert render(quiet) in printed


@every_env
@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_an_unknown_render_mode_is_refused(make):
    with pytest.raises(Refusal, match="human, ansi or rgb_array"):
        make(render_mode="film")


@pytest.mark.parametrize("name", [name for name in ENVS if "_env" in name])
def test_pettingzoos_state_is_in_its_space_and_follows_the_game(name):
    env = ENVS[name]()
    seen = begin(env, seed=1)
    before = env.state()
    play(env, seen, steps=20)
    assert before in env.state_space
    assert env.state() in env.state_space
    assert (env.state() != before).any()
