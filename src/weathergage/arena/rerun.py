"""Playing a recorded game again, or one turn of it, and telling how it differs."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from typing import Any, TypeAlias

from weathergage.arena.bots import LEVELS, Bot, Entrant, check_bot, run_bots
from weathergage.arena.program import TimeLimits
from weathergage.arena.record import Ending, Record, RecordedExchange
from weathergage.arena.referee import Referee
from weathergage.arena.sides import ask_for_side
from weathergage.arena.transcript import Exchange, Transcript, turn_of
from weathergage.game import CommandError, Json, Refusal, Side

Tell: TypeAlias = Callable[[str], None]
"""Takes one line, which may hold anything that a bot or a record does."""

CHANGED = "The record was edited, or made by a Weathergage with other rules."


def play_again(record: Record, entrants: Mapping[Side, Entrant], tell: Tell) -> Json:
    """Returns the new record."""

    def show_log(exchange: Exchange) -> None:
        if exchange.log.kept:
            _tell_log(exchange, tell)

    transcript = Transcript(show_log)
    names = {side: entrant.name for side, entrant in entrants.items()}
    levels = {side: entrant.bot for side, entrant in entrants.items() if entrant.bot in LEVELS}
    setup = record.setup.model_copy(update={"levels": levels})
    referee = Referee(record.id, record.game, setup, transcript)
    with _check_and_run(record, entrants) as bots:
        while not referee.is_over:
            referee.ask(bots)
        played = referee.record(names)
    _tell_departure(record, transcript.exchanges, tell)
    last, ending = transcript.exchanges[-1], Ending(**played["outcome"])
    tell(f"Before: {_describe_ending(record.names, record.outcome, record.exchanges[-1])}")
    tell(f"Now:    {_describe_ending(names, ending, last)}")
    return played


def find_turn(record: Record, turn: int | None, side: Side | None) -> list[int]:
    """The places of one side's exchanges in a turn, or in all. Pratt's turn has several."""
    exchanges = record.exchanges
    places = [place for place, exchange in enumerate(exchanges) if turn in (None, exchange.turn)]
    if not places:
        raise CommandError(
            f"There is no turn {turn}. This game has turns {exchanges[0].turn} "
            f"to {exchanges[-1].turn}."
        )
    sides = {exchanges[place].side for place in places}
    if side is None and len(sides) > 1:
        raise ask_for_side(record)
    if side and side not in sides:
        when = "this game" if turn is None else f"turn {turn}"
        raise CommandError(
            f"{side.title()} was sent nothing in {when}. For what its opponent was sent, "
            f"give --side {sides.pop()}."
        )
    return [place for place in places if side in (None, exchanges[place].side)]


def feed(record: Record, places: list[int], entrant: Entrant, tell: Tell) -> None:
    """Each envelope is as it was recorded, whatever the bot makes of the one before."""
    with _check_and_run(record, {record.exchanges[places[0]].side: entrant}) as bots:
        for place in places:
            transcript = Transcript()
            referee = _replay_to(record, place, transcript)
            asked = time.monotonic()
            referee.ask(bots)
            seconds = time.monotonic() - asked
            before, (now,) = record.exchanges[place], transcript.exchanges
            _tell_log(now, tell)
            tell(f"  Answer: {_describe_answer(now)}")
            if not _is_same(before, now):
                tell(f"  Before: {_describe_answer(before)}")
            lawful = "A forfeit" if now.fault else "Lawful"
            tell(f"  {lawful}, and {'' if _is_same(before, now) else 'not '}the same as before.")
            # A bot that has just started is allowed longer, so a slow one would pass for mended.
            if before.fault and before.fault.reason == "timeout" and not now.fault:
                limit = record.setup.move_time
                tell(f"  It took {seconds:.2f} s, with any starting. In a game it has {limit:g} s.")


def _check_and_run(
    record: Record, entrants: Mapping[Side, Entrant]
) -> AbstractContextManager[dict[Side, Bot]]:
    commands = {side: entrant.bot for side, entrant in entrants.items()}
    for command in commands.values():
        check_bot(command, record.game)
    return run_bots(commands, TimeLimits(record.setup.move_time, record.setup.start_time))


def _replay_to(record: Record, place: int, transcript: Transcript) -> Referee:
    """The game as it stood before one of its exchanges."""
    referee = Referee(record.id, record.game, record.setup, transcript)
    with suppress(Refusal):
        for exchange in record.exchanges[:place]:
            if not referee.is_over:
                referee.play(exchange.answer)
        if not referee.is_over and _matches(
            referee.next_envelope(), record.exchanges[place].envelope
        ):
            return referee
    raise CommandError(
        "The recorded answers do not lead to the recorded envelope, so an answer cannot be judged. "
        f"{CHANGED} --envelope still prints it."
    )


def _tell_departure(record: Record, exchanges: list[Exchange], tell: Tell) -> None:
    for before, now in zip(record.exchanges, exchanges, strict=False):
        departs = f"It first departs from the record in turn {_describe_moment(now.envelope)}"
        if not _matches(now.envelope, before.envelope):
            tell(f"{departs}, whose envelope is different. {CHANGED}")
            return
        if not _is_same(before, now):
            tell(f"{departs}:")
            tell(f"  Before: {_describe_answer(before)}")
            tell(f"  Now:    {_describe_answer(now)}")
            return
    if len(exchanges) == len(record.exchanges):
        tell("Every answer is the same as in the record.")
    else:
        tell(f"The answers are the same, but the game ends at another point. {CHANGED}")


def _matches(now: Any, before: Any) -> bool:
    """Whether an envelope is as it was, but for the keys that later releases add."""
    if isinstance(now, Mapping) and isinstance(before, dict):
        return all(key in now and _matches(now[key], before[key]) for key in before)
    if isinstance(now, list | tuple) and isinstance(before, list):
        return len(now) == len(before) and all(map(_matches, now, before))
    return bool(now == before)


def _is_same(before: RecordedExchange, now: Exchange) -> bool:
    return (before.answer, before.fault) == (json.loads(json.dumps(now.answer)), now.fault)


def _describe_moment(envelope: Json) -> str:
    return f"{turn_of(envelope)} ({envelope['seat']}, {envelope['view']['phase']})"


def _tell_log(exchange: Exchange, tell: Tell) -> None:
    tell(f"Turn {_describe_moment(exchange.envelope)}")
    for line in str(exchange.log).expandtabs(4).splitlines():
        tell(f"  | {line}")


def _describe_answer(exchange: Exchange | RecordedExchange) -> str:
    answer, fault = json.dumps(exchange.answer, ensure_ascii=False), exchange.fault
    if not fault:
        return answer
    return f"{'none' if exchange.answer is None else answer} ({fault.reason}: {fault.detail})"


def _describe_ending(
    names: Mapping[Side, str], ending: Ending, last: Exchange | RecordedExchange
) -> str:
    who = f"{names[ending.winner]} won as {ending.winner}" if ending.winner else "drawn"
    why = f"forfeit, {last.fault.reason}: {last.fault.detail}" if last.fault else ending.reason
    return f"{who} in turn {last.turn} ({why})"
