"""Playing games between bots, and judging their forfeits."""

from collections.abc import Callable, Generator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from weathergage.arena.bots import Bot, check_bot, run_bots
from weathergage.arena.plan import Fixture, Plan, Setup
from weathergage.arena.program import Fault, Reason
from weathergage.arena.transcript import Blame, Exchange, Transcript, turn_of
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
    turn: int | None = None


class Result(BaseModel):
    """`shots` are the winner's, if the game was fought to its end.

    The journals of earlier releases have no `reason`, and no `turn` in a forfeit.
    """

    fixture: Fixture
    winner: Side | None
    shots: int | None
    forfeit: Forfeit | None
    reason: str | None = None


class Played(NamedTuple):
    result: Result
    record: Json | None


class Referee:
    """One game, from its set-up to its record."""

    def __init__(
        self, id: str, game: str, setup: Setup, transcript: Transcript | None = None
    ) -> None:
        self._setup, self._transcript, self._dice = setup, transcript, setup.dice()
        # Only the record names the seats, since a command may hold a secret.
        self.match = Match.start(id, GAMES[game], setup.settings, self._dice).seat_computers()
        self._seeds = {seat: setup.seed_of(seat) for seat in self.match.seats}
        self.forfeit: Forfeit | None = None

    @property
    def is_over(self) -> bool:
        return bool(self.forfeit or self.match.outcome)

    def next_envelope(self) -> Json:
        seat = self.match.to_act[0]
        return {**self.match.envelope(seat), "seed": self._seeds[seat]}

    def play(self, action: Any) -> None:
        self.match = self.match.play(self.match.to_act[0], action, self._dice)

    def ask(self, bots: Mapping[Side, Bot]) -> None:
        """Have the next envelope answered, and play the answer or give a forfeit for it."""
        envelope = self.next_envelope()
        side, answer, output, blame = envelope["side"], None, "", None
        log = self._transcript.open_log(side) if self._transcript else None
        try:
            answer = bots[side].answer(envelope, log)
            self.play(answer)
        except (Fault, Refusal) as error:
            fault = error if isinstance(error, Fault) else Fault("illegal", str(error))
            output, blame = fault.output, Blame(reason=fault.reason, detail=str(fault))
            last_words = bots[side].stop(gently=False)
            self.forfeit = Forfeit(side=side, log=last_words, turn=turn_of(envelope), **dict(blame))
        if self._transcript and log:
            self._transcript.add(Exchange(envelope, answer, log, output, blame))

    def record(self, names: Mapping[Side, str]) -> Json:
        match, forfeit = self.match, self.forfeit
        record: Json = match.record_forfeit(dict(forfeit)) if forfeit else dict(match.record())
        record["seats"] = [seat | {"name": names[seat["side"]]} for seat in record["seats"]]
        if self._transcript:
            record["setup"] = self._setup.model_dump()
            record["exchanges"] = self._transcript.as_json()
        return record


def check_bots(plan: Plan, folder: str) -> None:
    for bot in plan.bots:
        check_bot(bot, plan.game, _find_folder(folder))


def play_heat(
    plan: Plan,
    heat: Sequence[Fixture],
    folder: str,
    wanted: Callable[[], bool] = lambda: True,
    *,
    with_records: bool = False,
) -> Generator[Played, None, None]:
    """Each game as it ends, until the heat is over or no longer `wanted`. Bots run in `folder`."""
    commands = {side: plan.bots[entrant] for side, entrant in heat[0].bots.items()}
    with run_bots(commands, plan.limits, _find_folder(folder)) as bots:
        for fixture in heat:
            transcript = Transcript() if with_records else None
            referee = Referee(fixture.id, plan.game, plan.set_up(fixture), transcript)
            while not referee.is_over:
                if not wanted():
                    return
                referee.ask(bots)
            record = referee.record({side: plan.names[bot] for side, bot in fixture.bots.items()})
            yield Played(_sum_up(fixture, record), record if with_records else None)


def _sum_up(fixture: Fixture, record: Json) -> Result:
    game, winner, reason = record["game"], record["outcome"]["winner"], record["outcome"]["reason"]
    fought = winner and reason not in ("forfeit", "resigned") and game in SHOTS_FIRED
    shots = SHOTS_FIRED[game](record["history"], winner) if fought else None
    forfeit = record.get("forfeit")
    return Result(fixture=fixture, winner=winner, shots=shots, forfeit=forfeit, reason=reason)


def _find_folder(folder: str) -> str | None:
    """A worker on another machine may not have the folder that the tournament was started in."""
    return folder if Path(folder).is_dir() else None
