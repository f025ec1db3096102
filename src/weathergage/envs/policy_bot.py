"""A trained policy as a bot for the arena."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO, TypeAlias

from weathergage.game import Json, Refusal, Seat
from weathergage.messages import quote, t
from weathergage.shapes import parse_json

Policy: TypeAlias = Callable[[Any], Any]
"""From one observation to one action."""


def run_bot(policy: Policy | Mapping[Seat, Policy], env: Any) -> None:
    """Speak the bot protocol until standard input ends, playing as `policy` would in `env`.

    There may be a policy for each seat. Whatever is printed meanwhile goes to the bot's log.
    """
    env = getattr(env, "unwrapped", env)
    if not hasattr(env, "answer"):
        raise TypeError(f"run_bot needs one Weathergage environment, not a {type(env).__name__}.")
    with _claim_stdout() as answers:
        for line in filter(bytes.strip, sys.stdin.buffer):
            envelope = parse_json(line, t("the envelope"))
            _check_game(envelope, env.game_name)
            action = env.answer(envelope, _choose_policy(policy, envelope["seat"]))
            print(json.dumps(action), file=answers, flush=True)


def _check_game(envelope: Json, game: str) -> None:
    if envelope["game"] != game:
        raise Refusal(
            "policy-for-another-game",
            t(
                "This policy plays {game}, not {found}.",
                game=quote(game),
                found=quote(envelope["game"]),
            ),
        )


def _choose_policy(policy: Policy | Mapping[Seat, Policy], seat: Seat) -> Policy:
    if not isinstance(policy, Mapping):
        return policy
    if seat not in policy:
        raise Refusal(
            "no-policy-for-seat", t("There is no policy for the seat {seat}.", seat=quote(seat))
        )
    return policy[seat]


@contextmanager
def _claim_stdout() -> Iterator[TextIO]:
    """Libraries in C write to the descriptor, so it is not enough to replace `sys.stdout`."""
    with os.fdopen(os.dup(1), "w") as answers:
        os.dup2(2, 1)
        sys.stdout.flush()  # Into the log, with what was printed while the policy was loading.
        try:
            with redirect_stdout(sys.stderr):
                yield answers
        finally:
            os.dup2(answers.fileno(), 1)
