"""`Battleships-v0`, single and batched."""

from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import vector
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from weathergage.battleships import game
from weathergage.battleships.variants import VARIANTS, read_variant
from weathergage.envs.battleships.batch import CALLED, HIT, SUNK
from weathergage.game import Refusal
from weathergage.match import Match

ID = "weathergage.envs:Battleships-v0"
SMALL = {"size": 5, "lengths": [3, 2]}
CUSTOM = st.fixed_dictionaries(
    {
        "size": st.integers(5, 15),
        "lengths": st.lists(st.integers(1, 5), min_size=1, max_size=12),
        **dict.fromkeys(("touching", "salvo", "named_hits", "extra_shot"), st.booleans()),
    }
)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("variant", [*VARIANTS, {"size": 15, "lengths": [4] * 12}], ids=str)
def test_gymnasiums_checker_has_no_warning(variant):
    check_env(gymnasium.make(ID, variant=variant).unwrapped)


def play_batch(variant, seed, games=2):
    """For each game, its steps as (square, observation, reward, terminated), and its record."""
    env = gymnasium.make_vec(ID, games, variant=variant)
    seen, _ = env.reset(seed=seed)
    rng, steps, records = np.random.default_rng(seed), [[] for _ in range(games)], {}
    while len(records) < games:
        squares = (rng.random(seen["action_mask"].shape) * seen["action_mask"]).argmax(axis=1)
        seen, rewards, terminated, truncated, _ = env.step(squares)
        assert not truncated.any()
        for at in set(range(games)) - set(records):
            own = {key: rows[at] for key, rows in seen.items()}
            steps[at].append((squares[at], own, rewards[at], terminated[at]))
            if terminated[at]:
                records[at] = env.unwrapped.record(at)
    return [(steps[at], records[at]) for at in range(games)]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.sampled_from(list(VARIANTS)) | CUSTOM, st.integers(0, 2**70))
def test_it_agrees_with_the_engine_shot_for_shot(setting, seed):
    try:
        variant = read_variant(setting)
    except Refusal:
        reject()
    numbers = {ship: number for number, ship in enumerate(variant.lengths, 1)}
    for steps, record in play_batch(setting, seed):
        match = Match.start("engine", game, {"variant": setting, "starts": "blue"}, Random(0))
        for seat in match.seats:
            match = match.play(
                seat, {"type": "place", "ships": record["history"]["fleets"]["red"]}, Random(0)
            )
        planes, called = np.zeros((variant.size**2, 5), np.int8), []
        for square, seen, reward, terminated in steps:
            called.append(variant.grid.names[square])
            planes[square, CALLED], shots = 1, []
            if len(called) == match.state.allowance("blue"):
                match = match.play("blue", {"type": "fire", "squares": called}, Random(0))
                match = match._replace(state=match.state._replace(turn="blue"))
                shots, called = match.envelope("blue")["view"]["shots"][-len(called) :], []
            for shot in shots:
                answer = [shot["result"] == result for result in ("miss", "hit", "sunk")]
                ship = numbers.get(shot.get("ship"), 0)
                planes[variant.grid.square(shot["square"])] = [*answer, ship, 0]
            observed = seen["observation"].reshape(len(planes), -1)
            assert (observed == planes[:, : 4 + variant.salvo]).all()
            assert (seen["action_mask"] == ~planes.any(axis=1)).all()
            assert reward == -sum(shot["result"] == "miss" for shot in shots)
            assert terminated == bool(match.outcome)
        assert record["history"] == match.record()["history"]
        assert record["outcome"] == {"winner": "blue", "reason": "sunk"}


@pytest.mark.parametrize("salvo", [False, True])
def test_the_batch_plays_just_as_single_games_do_with_or_without_the_mask(salvo):
    variant, rng = {**SMALL, "salvo": salvo}, np.random.default_rng(1)
    envs = [gymnasium.make_vec(ID, 4, mode, variant=variant) for mode in (None, "sync")]
    assert type(envs[0]) is not type(envs[1])
    assert envs[0].metadata["autoreset_mode"] == envs[1].metadata["autoreset_mode"]
    assert envs[0].observation_space == envs[1].observation_space
    endings = np.zeros(2)
    for seed, chosen in ((1, "yyyy"), (None, "ynny"), ([5, None, 6, 7], "yyyn"), (None, "yyyy")):
        mask = np.array(list(chosen)) == "y"
        resets = [env.reset(seed=seed, options={"reset_mask": mask}) for env in envs]
        np.testing.assert_equal(*resets)
        seen = resets[0][0]
        for _ in range(70):
            weights = rng.random((4, 25))
            weights[:2] *= seen["action_mask"][:2]
            batched, single = (env.step(weights.argmax(axis=1)) for env in envs)
            np.testing.assert_equal(batched, single)
            seen = batched[0]
            assert seen in envs[0].observation_space
            endings += batched[2].sum(), batched[3].sum()
    assert endings.all()


def test_without_a_seed_every_game_has_its_own_fleet():
    sightings = set()
    for _ in range(2):
        env = gymnasium.make_vec(ID, 2, variant={"size": 15, "lengths": [5] * 12})
        env.reset()
        for square in range(112):
            seen, *_ = env.step([square, square])
        sightings |= {planes.tobytes() for planes in seen["observation"]}
    assert len(sightings) == 4


def test_repeated_shots_are_wasted_and_forfeit_the_game_once_time_is_up():
    env = gymnasium.make(ID, variant=SMALL)
    env.reset(seed=1)
    first, *_ = env.step(7)
    for number in range(2, 26):
        np.testing.assert_equal(env.step(7), (first, -1, False, number == 25, {}))
    record = env.unwrapped.record()
    assert record["outcome"] == {"winner": "red", "reason": "forfeit"}
    assert [shot["square"] for shot in record["history"]["shots"]] == ["C2"]
    with pytest.raises(Refusal, match="Call reset"):
        env.step(8)


def test_nothing_shows_the_fleet_until_the_game_is_over():
    env, shown = gymnasium.make(ID, variant=SMALL, render_mode="ansi"), []
    for seed in (1, 2):
        shown.append((env.reset(seed=seed), env.render()))
    np.testing.assert_equal(*shown)
    for _ in range(25):
        seen, *_ = env.step(0)
    assert env.render().count("S") == 5 - seen["observation"][..., [HIT, SUNK]].sum()


@pytest.mark.parametrize("action", [-1, 100, 2**70, 1.0, None, "A1", [1, 2], np.array([1, 2])])
def test_what_is_not_an_action_is_refused(action):
    env = gymnasium.make(ID).unwrapped
    env.reset(seed=1)
    with pytest.raises(Refusal, match="one whole number from 0 to 99"):
        env.step(action)


@pytest.mark.parametrize(
    "actions",
    [[0, 100], [0, -1], np.array([0, 2**64 - 1], np.uint64), [0], [[0, 1]], [0.0, 1.0], None],
    ids=str,
)
def test_a_batch_with_a_bad_action_changes_no_game(actions):
    env = gymnasium.make_vec(ID, 2)
    env.reset(seed=1)
    with pytest.raises(Refusal, match="whole number"):
        env.step(actions)
    assert env.step(np.array([5, 5], np.uint8))[0]["action_mask"].sum() == 2 * 99


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda env: env.step([0, 0]), "Call reset"),
        (lambda env: env.reset(seed=[1, 2, 3]), "one for each game"),
        (lambda env: env.reset(options={"reset_mask": [True] * 3}), "one boolean for each"),
        (lambda env: gymnasium.make_vec(ID, 0), "from 1, not 0"),
        (lambda env: gymnasium.make_vec(ID, 2, variant="chess"), "no variant"),
    ],
)
def test_a_batch_explains_its_misuse(misuse, words):
    with pytest.raises(Refusal, match=words):
        misuse(gymnasium.make_vec(ID, 2))


def test_gymnasiums_vector_wrappers_count_the_shots():
    counted = vector.RecordEpisodeStatistics(gymnasium.make_vec(ID, 3, variant=SMALL))
    env = vector.NormalizeReward(vector.FlattenObservation(counted))
    env.reset(seed=1)
    for number in range(100):
        seen, *_ = env.step(np.full(3, number % 25))
    assert seen in env.observation_space
    assert len(counted.length_queue) > 9
    assert [5 - reward for reward in counted.return_queue] == list(counted.length_queue)
