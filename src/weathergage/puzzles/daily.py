"""Each day's puzzles, and every player's one attempt at each."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from datetime import UTC, date, datetime
from random import SystemRandom
from typing import Any, Literal, TypeAlias, TypedDict

from weathergage.game import OutOfTurn
from weathergage.messages import t
from weathergage.puzzles import fleet, ranges, store
from weathergage.puzzles.kind import Kind
from weathergage.puzzles.store import AttemptKey
from weathergage.puzzles.streaks import DAY, Streak, count_streak
from weathergage.tables.store.database import Database

KINDS: Mapping[str, Kind] = {fleet.NAME: fleet, ranges.NAME: ranges}

Scores: TypeAlias = Mapping[date, int | None]


class Summary(TypedDict):
    state: Literal["new", "begun", "finished"]
    streak: int


class AttemptView(TypedDict):
    day: str
    today: str
    """A day later than `day`, for an attempt that was under way at midnight."""
    next_at: float
    """When the day after `today` begins, in Unix seconds."""
    moves: int
    score: int | None
    """Once it is finished."""
    streak: Streak
    played: int
    """How many of this game's puzzles the player has ever finished."""
    others: list[tuple[int, int]]
    """Once it is finished: each score that others have made, and how many made it."""
    board: Any


class DailyPuzzles:
    def __init__(
        self,
        database: Database,
        run_in_worker: Callable[..., Awaitable[Any]],
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._database = database
        self._run_in_worker = run_in_worker
        self._clock = clock
        self._dealing = {game: asyncio.Lock() for game in KINDS}

    async def summarise(self, player_id: str | None) -> dict[str, str | Summary]:
        """It deals no puzzle, so the front page never waits for the admiral."""
        today = self._find_today()
        summaries = {
            game: _summarise(await self._read_scores(player_id, game), today) for game in KINDS
        }
        return {"day": str(today), **summaries}

    async def look(self, player_id: str | None, game: str, day: date | None = None) -> AttemptView:
        today, scores = self._find_today(), await self._read_scores(player_id, game)
        day = day or _choose_day(scores, today)
        _check_is_open(day, scores, today)
        puzzle = await self._find_puzzle(game, day)
        return await asyncio.to_thread(self._view, player_id, game, day, puzzle)

    async def play(self, key: AttemptKey, number: int, move: Any) -> AttemptView:
        """Moves are numbered from 1, so that one which is sent twice counts once."""
        player_id, game, day = key
        _check_is_open(day, await self._read_scores(player_id, game), self._find_today())
        puzzle = await self._find_puzzle(game, day)
        await asyncio.to_thread(self._record, key, puzzle, number, move)
        return await asyncio.to_thread(self._view, player_id, game, day, puzzle)

    def _find_today(self) -> date:
        return datetime.fromtimestamp(self._clock(), UTC).date()

    async def _read_scores(self, player_id: str | None, game: str) -> Scores:
        if player_id is None:
            return {}
        return await asyncio.to_thread(store.read_scores, self._database, player_id, game)

    async def _find_puzzle(self, game: str, day: date) -> Any:
        where = (self._database, game, day)
        if puzzle := await asyncio.to_thread(store.read_puzzle, *where):
            return puzzle
        async with self._dealing[game]:  # All who come at midnight wait for the one deal.
            if puzzle := await asyncio.to_thread(store.read_puzzle, *where):
                return puzzle
            dealt = await self._run_in_worker(_deal, game)
            return await asyncio.to_thread(store.offer_puzzle, *where, dealt)

    def _record(self, key: AttemptKey, puzzle: Any, number: int, move: Any) -> None:
        kind, stored = KINDS[key.game], store.read_results(self._database, key)
        before = stored[: number - 1]
        if kind.score(puzzle, before) is not None:
            raise OutOfTurn("puzzle-finished", t("You have finished this puzzle."))
        if len(before) < number - 1:
            raise _refuse_out_of_step()
        results = [*before, kind.judge(puzzle, before, move)]
        if store.write_results(self._database, key, results, kind.score(puzzle, results)):
            return
        if store.read_results(self._database, key)[:number] != results:
            raise _refuse_out_of_step()

    def _view(self, player_id: str | None, game: str, day: date, puzzle: Any) -> AttemptView:
        database, kind, today = self._database, KINDS[game], self._find_today()
        results = (
            store.read_results(database, AttemptKey(player_id, game, day)) if player_id else []
        )
        scores = store.read_scores(database, player_id, game) if player_id else {}
        score = kind.score(puzzle, results)
        others: Counter[int] = Counter()
        if score is not None:
            others = Counter(store.count_scores(database, game, day)) - Counter([score])
        return AttemptView(
            day=str(day),
            today=str(today),
            next_at=datetime.combine(today + DAY, datetime.min.time(), UTC).timestamp(),
            moves=len(results),
            score=score,
            streak=_count_streak(scores, today),
            played=len(_list_finished(scores)),
            others=sorted(others.items()),
            board=kind.view(puzzle, results),
        )


def _deal(game: str) -> Any:
    """From the system's own randomness, so that nobody can work a puzzle out from its date."""
    return KINDS[game].deal(SystemRandom())


def _choose_day(scores: Scores, today: date) -> date:
    """Yesterday's attempt comes first while it is under way, unless today's has been begun."""
    yesterday = today - DAY
    is_under_way = yesterday in scores and scores[yesterday] is None
    return yesterday if is_under_way and today not in scores else today


def _check_is_open(day: date, scores: Scores, today: date) -> None:
    if day != today and not (day == today - DAY and day in scores):
        raise OutOfTurn("puzzle-closed", t("That is not today’s puzzle."))


def _refuse_out_of_step() -> OutOfTurn:
    return OutOfTurn(
        "attempt-out-of-step",
        t("That did not count, since the puzzle has moved on in another tab or on another device."),
    )


def _summarise(scores: Scores, today: date) -> Summary:
    day, streak = _choose_day(scores, today), _count_streak(scores, today)["current"]
    if day not in scores:
        return Summary(state="new", streak=streak)
    return Summary(state="begun" if scores[day] is None else "finished", streak=streak)


def _count_streak(scores: Scores, today: date) -> Streak:
    return count_streak(_list_finished(scores), _choose_day(scores, today))


def _list_finished(scores: Scores) -> list[date]:
    return [day for day, score in scores.items() if score is not None]
