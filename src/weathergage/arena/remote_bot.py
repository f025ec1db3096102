"""A bot in a seat on a server."""

import secrets
from collections.abc import Callable

from weathergage.arena.bots import Bot, check_bot, make_bot, read_entrant, seed_for, short_name
from weathergage.arena.program import Fault, TimeLimits
from weathergage.arena.report import log_as_text
from weathergage.arena.transcript import turn_of
from weathergage.client import Client, Unreachable, as_argument, as_text
from weathergage.game import CommandError, Json, Refusal, TableEnvelope
from weathergage.registry import PLAYERS

LIMITS = TimeLimits(move_time=600, start_time=0)  # The game's own clock, if any, is the server's.
LONGEST_NAME = 60


def play_remotely(entrant: str, link: str, seed: int | None, tell: Callable[[str], None]) -> None:
    """Play one game. If the bot fails, its seat is kept for it to come back to."""
    name, command = read_entrant(entrant)
    with Client(link, report=lambda trouble: tell(trouble or "The server is back.")) as client:
        envelope = client.catch_up()
        _check_the_table(envelope)
        check_bot(command, envelope["game"])
        client.join(as_text(name or short_name(command))[:LONGEST_NAME])
        way_back = as_argument(client.private_link or link)
        tell(f"Seated. To come back to this seat, --join {way_back}")
        bot = make_bot(command, LIMITS)
        try:
            ended = _play(client, bot, secrets.randbits(64) if seed is None else seed)
        finally:
            bot.stop(gently=True)
    tell(_describe_outcome(ended))


def _check_the_table(envelope: TableEnvelope) -> None:
    """Before the invite is spent."""
    if envelope["game"] not in PLAYERS:
        raise CommandError(as_text(f"Bots do not play {envelope['game']}."))
    if envelope["view"].get("sighting", "lookouts") != "lookouts":
        raise CommandError(
            "A bot sees through lookouts, and this battle shows true positions. "
            'Make another, with the setting "sighting": "lookouts". The invite is unspent.'
        )


def _play(client: Client, bot: Bot, seed: int) -> TableEnvelope:
    for envelope in client.envelopes():
        if envelope["outcome"]:
            return envelope
        if envelope["seat"] in envelope["to_act"]:
            _take_turn(client, bot, {**envelope, "seed": seed_for(seed, envelope["seat"])})
    raise Unreachable("connection-closed", "The line to the server was closed.")


def _take_turn(client: Client, bot: Bot, envelope: Json) -> None:
    try:
        _act(client, bot.answer(envelope), envelope["step"])
    except Fault as fault:
        why = as_text(str(fault)) + log_as_text(bot.stop(gently=False))
        raise CommandError(
            f"The bot failed in turn {turn_of(envelope)} ({fault.reason}). {why}"
        ) from None


def _act(client: Client, action: object, step: int) -> None:
    if not isinstance(action, dict):
        raise Fault("illegal", "An action is a JSON object.")
    try:
        client.act(action, step)
    except Unreachable:
        raise
    except Refusal as refusal:
        # Out of turn is no fault if the game moved on while the bot was thinking.
        now = client.look()
        if not now["outcome"] and now["step"] == step and now["seat"] in now["to_act"]:
            raise Fault("illegal", str(refusal)) from None


def _describe_outcome(envelope: TableEnvelope) -> str:
    outcome = envelope["outcome"]
    assert outcome
    ending = {envelope["side"]: "won", None: "drew"}.get(outcome["winner"], "lost")
    return as_text(f"The bot {ending} ({outcome['reason']}).")
