"""Today's puzzles."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from pydantic import Field

from weathergage.messages import t
from weathergage.puzzles import fleet, ranges
from weathergage.puzzles.daily import DailyPuzzles
from weathergage.puzzles.store import AttemptKey
from weathergage.server.dependencies import as_json
from weathergage.server.identity import MaybePlayer, ThePlayer
from weathergage.shapes import Shape
from weathergage.tables.workers import QUICK
from weathergage.validation import refused_as


@asynccontextmanager
async def _keeping_puzzles(app: FastAPI) -> AsyncIterator[None]:
    service = app.state.service
    app.state.puzzles = DailyPuzzles(service.database, partial(service.workers.run, lane=QUICK))
    yield


async def _puzzles(request: Request) -> DailyPuzzles:
    puzzles: DailyPuzzles = request.app.state.puzzles
    return puzzles


router = APIRouter(prefix="/puzzles", lifespan=_keeping_puzzles)

Puzzles = Annotated[DailyPuzzles, Depends(_puzzles)]
Game = Literal["battleships", "pratt"]
Day = Annotated[date, refused_as("bad-day", t("A day is written as 2027-01-31, not {found}."))]


class Move(Shape):
    number: Annotated[int, Field(ge=1, le=100)]


class Shot(Move):
    square: Annotated[str, Field(max_length=20)]


class Guess(Move):
    range: float


@router.get("")
async def summarise_puzzles(player: MaybePlayer, puzzles: Puzzles) -> Response:
    """How far the player has got with each, and the streaks."""
    return as_json(await puzzles.summarise(player and player.id))


@router.get("/{game}")
async def look_at_puzzle(game: Game, player: MaybePlayer, puzzles: Puzzles) -> Response:
    """Today's, or yesterday's if the player is in the middle of it."""
    return as_json(await puzzles.look(player and player.id, game))


@router.get("/{game}/{day}")
async def look_at_day(game: Game, day: Day, player: MaybePlayer, puzzles: Puzzles) -> Response:
    return as_json(await puzzles.look(player and player.id, game, day))


@router.post("/battleships/{day}/moves")
async def fire_shot(day: Day, shot: Shot, player: ThePlayer, puzzles: Puzzles) -> Response:
    key = AttemptKey(player.id, fleet.NAME, day)
    return as_json(await puzzles.play(key, shot.number, shot.square))


@router.post("/pratt/{day}/moves")
async def guess_range(day: Day, guess: Guess, player: ThePlayer, puzzles: Puzzles) -> Response:
    key = AttemptKey(player.id, ranges.NAME, day)
    return as_json(await puzzles.play(key, guess.number, guess.range))
