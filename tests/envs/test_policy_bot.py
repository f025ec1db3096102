import json
import os
import subprocess
import sys
from io import BytesIO, TextIOWrapper
from random import Random

import gymnasium
import numpy as np
import pytest

from weathergage.battleships import game
from weathergage.envs import battleships_env, run_bot
from weathergage.game import Refusal
from weathergage.match import Match

ID = "weathergage.envs:Battleships-v0"
NOISY_BOT = """
import os
from weathergage.envs import battleships_env, run_bot

def policy(seen):
    print("thinking")
    os.write(1, b"a library in C\\n")
    return seen["action_mask"].argmax()

print("loading")
run_bot(policy, battleships_env())
"""


def first_allowed(seen):
    return seen["action_mask"].argmax()


def place_both(variant, ships):
    match = Match.start("game", game, {"variant": variant, "starts": "blue"}, Random(0))
    for seat in match.seats:
        match = match.play(seat, {"type": "place", "ships": ships}, Random(0))
    return match


def make_envelopes():
    """One for placing, and one for firing."""
    match = Match.start("game", game, {}, Random(0))
    placing = match.envelope("blue")
    ships = battleships_env().unwrapped.answer(placing, first_allowed)["ships"]
    return [placing, place_both("classic", ships).envelope("blue")]


@pytest.mark.parametrize("variant", ["named-hits", "salvo", "morskoi-boi"])
def test_a_bots_policy_sees_what_it_saw_in_training(variant):
    env, in_training, as_a_bot = gymnasium.make(ID, variant=variant), [], []
    seen, over = env.reset(seed=1)[0], False
    while not over:
        in_training.append(seen)
        seen, _, over, _, _ = env.step(first_allowed(seen))

    def policy(seen):
        as_a_bot.append(seen)
        assert seen in env.observation_space
        return first_allowed(seen)

    match = place_both(variant, env.unwrapped.record()["history"]["fleets"]["red"])
    while not match.outcome:
        match = match.play("blue", env.unwrapped.answer(match.envelope("blue"), policy), Random(0))
        match = match._replace(state=match.state._replace(turn="blue"))
    np.testing.assert_equal(as_a_bot, in_training)


def test_a_bot_lays_and_fires_as_its_policy_did_in_training():
    env, in_training, as_a_bot = battleships_env("salvo", placing=True), [], []
    env.reset(seed=1)
    while not env.last()[2]:
        in_training.append(env.last()[0])
        env.step(first_allowed(in_training[-1]))

    def policy(seen):
        as_a_bot.append(seen)
        return first_allowed(seen)

    match = Match.start("game", game, {"variant": "salvo"}, Random(1))
    while not match.outcome:
        seat = match.to_act[0]
        match = match.play(seat, env.unwrapped.answer(match.envelope(seat), policy), Random(0))
    np.testing.assert_equal(as_a_bot, in_training)


def test_whatever_a_policy_prints_goes_to_its_log():
    ran = subprocess.run(
        [sys.executable, "-c", NOISY_BOT],
        input="\n\n".join(map(json.dumps, make_envelopes())),
        env=os.environ | {"PYTHONUNBUFFERED": ""},
        capture_output=True,
        text=True,
        check=True,
    )
    placed, fired = map(json.loads, ran.stdout.splitlines())
    assert (placed["type"], fired) == ("place", {"type": "fire", "squares": ["A1"]})
    assert ran.stderr.splitlines() == ["loading", "thinking", "a library in C"]


@pytest.fixture
def send(monkeypatch):
    def send(envelope):
        monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(json.dumps(envelope).encode())))

    return send


def test_each_seat_may_have_its_own_policy(send, capfd):
    send(make_envelopes()[1])
    run_bot({"red": lambda seen: 1, "blue": lambda seen: 2}, battleships_env())
    assert json.loads(capfd.readouterr().out)["squares"] == ["C1"]


@pytest.mark.parametrize(
    ("policy", "variant", "changes", "words"),
    [
        (first_allowed, "travel", {}, "this game's variant, .classic"),
        (first_allowed, "classic", {"game": "pratt"}, "plays .battleships., not .pratt"),
        ({"red": first_allowed}, "classic", {}, "no policy for the seat .blue"),
        (lambda seen: (3, None), "classic", {}, r"from 0 to 99, not \(3, None\)"),
        (lambda seen: -1, "classic", {}, "from 0 to 99, not -1"),
    ],
)
def test_a_bot_that_cannot_play_says_why(send, policy, variant, changes, words):
    send(make_envelopes()[1] | changes)
    with pytest.raises(Refusal, match=words):
        run_bot(policy, gymnasium.make(ID, variant=variant))


def test_a_policy_that_never_leaves_room_for_its_fleet_is_stopped():
    variant = {"size": 5, "lengths": [5, 5, 5], "touching": False}
    envelope = Match.start("game", game, {"variant": variant}, Random(0)).envelope("blue")
    env = battleships_env(variant, placing=True)
    with pytest.raises(Refusal, match="never leaves room"):
        env.unwrapped.answer(envelope, lambda seen: 30 if seen["action_mask"][30] else 40)


def test_a_batch_cannot_be_a_bots_environment():
    with pytest.raises(TypeError, match="one Weathergage environment"):
        run_bot(first_allowed, gymnasium.make_vec(ID, 2))
