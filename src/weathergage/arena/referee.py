"""Playing games between bots, and judging their forfeits."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from weathergage.arena.bots import Bot, check, summon
from weathergage.arena.plan import Fixture, Plan
from weathergage.arena.program import Fault, Reason
from weathergage.game import Json, Refusal, Side
from weathergage.match import Match
from weathergage.registry import GAMES

SHOTS_FIRED: Mapping[str, Callable[[Json, Side], int]] = {
    "battleships": lambda history, side: sum(shot["by"] == side for shot in history["shots"]),
    "pratt": lambda history, side: sum(
        len(arrow["shells"])
        for ship in history["ships"]
        if ship["side"] == side
        for turn in history["turns"]
        for arrow in turn["arrows"]
        if arrow["by"] == ship["name"]
    ),
}


class Forfeit(BaseModel):
    side: Side
    reason: Reason
    detail: str
    log: str


class Result(BaseModel):
    """`shots` are the winner's, if the game was fought to its end."""

    fixture: Fixture
    winner: Side | None
    shots: int | None
    forfeit: Forfeit | None


class Played(NamedTuple):
    result: Result
    record: Json | None


def check_bots(plan: Plan, folder: str) -> None:
    for bot in plan.bots:
        check(bot, plan.game, _if_here(folder))


def play_heat(
    plan: Plan, heat: Sequence[Fixture], folder: str, wanted: Callable[[], bool] = lambda: True
) -> Generator[Played, None, None]:
    """Each game as it ends, until the heat is over or no longer `wanted`. Bots run in `folder`."""
    with ExitStack() as stack:
        bots = {}
        for side, entrant in heat[0].bots.items():
            bots[side] = summon(plan.bots[entrant], plan.limits, _if_here(folder))
            stack.callback(bots[side].stop, gently=True)
        for fixture in heat:
            if not (played := _play(plan, fixture, bots, wanted)):
                return
            yield played


def _play(
    plan: Plan, fixture: Fixture, bots: Mapping[Side, Bot], wanted: Callable[[], bool]
) -> Played | None:
    dice = plan.dice(fixture)
    match = Match.start(fixture.id, GAMES[plan.game], plan.settings, dice)
    sides = {seat: str(occupant.side) for seat, occupant in match.seats.items()}
    seeds = {seat: plan.seed_of(fixture, seat) for seat in sides}
    # A computer's seat sees through lookouts. It has no name yet: a command may hold a secret.
    match = match.after([match.seating(seat, "computer") for seat in sides])
    forfeit = None
    while not match.outcome and not forfeit:
        if not wanted():
            return None
        seat = match.to_act[0]
        bot = bots[sides[seat]]
        try:
            match = match.play(
                seat, bot.answer({**match.envelope(seat), "seed": seeds[seat]}), dice
            )
        except (Fault, Refusal) as fault:
            reason = fault.reason if isinstance(fault, Fault) else "illegal"
            log = bot.stop(gently=False)
            forfeit = Forfeit(side=sides[seat], reason=reason, detail=str(fault), log=log)
    return _written_up(plan, fixture, match, forfeit)


def _written_up(plan: Plan, fixture: Fixture, match: Match, forfeit: Forfeit | None) -> Played:
    record: Json = dict(match.record())
    names = plan.names
    for seat in record["seats"]:
        seat["name"] = names[fixture.bots[seat["side"]]]
    if forfeit:
        (other,) = fixture.bots.keys() - {forfeit.side}
        record |= {"outcome": {"winner": other, "reason": "forfeit"}, "forfeit": dict(forfeit)}
    winner, reason = record["outcome"]["winner"], record["outcome"]["reason"]
    fought = winner and reason not in ("forfeit", "resigned") and plan.game in SHOTS_FIRED
    shots = SHOTS_FIRED[plan.game](record["history"], winner) if fought else None
    return Played(Result(fixture=fixture, winner=winner, shots=shots, forfeit=forfeit), record)


def _if_here(folder: str) -> str | None:
    """A worker on another machine may not have the folder that the tournament was started in."""
    return folder if Path(folder).is_dir() else None
