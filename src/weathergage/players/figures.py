"""What a finished game adds to a player's record. It is reckoned once, and outlasts the game."""

from collections.abc import Sequence
from contextlib import closing
from statistics import fmean
from typing import NamedTuple, TypedDict

from sqlalchemy import URL

from weathergage.battleships import game as battleships
from weathergage.battleships.variants import CLASSIC
from weathergage.game import Event, Outcome, Seat
from weathergage.match import Match
from weathergage.pratt import game as pratt
from weathergage.pratt.scenario import Aiming
from weathergage.tables.loading import played_events, replay
from weathergage.tables.store.database import Database
from weathergage.tables.store.log import Log
from weathergage.tables.table import Entry


class Gunnery(TypedDict):
    """Of the salvos that were meant for an enemy, in inches from the middle of each ladder."""

    aiming: Aiming
    salvos: int
    error: float
    """How far out they were on average, whether over or short."""
    bias: float
    """The same with its sign: positive is over."""


class Figures(TypedDict, total=False):
    shots: int
    """Only for a whole fleet sunk in classic Battleships, since nothing else compares with it."""
    gunnery: Gunnery


class Reckoning(NamedTuple):
    figures: Figures
    ended_at: float | None


def fetch_reckoning(url: URL, game_id: str, seat: Seat) -> Reckoning:
    """In a worker, which reads the log itself so that the server need not hold it."""
    with closing(Database(url, read_only=True)) as database:
        return reckon(list(Log(database, "worker").stream(game_id)), seat)


def reckon(log: Sequence[Entry], seat: Seat) -> Reckoning:
    """A game that has been pruned has no log, and so no figures."""
    table = None
    for entry in log:
        table = replay([entry], table)
        if table and table.match.outcome:
            break
    if not table:
        return Reckoning({}, None)
    measure = {battleships.NAME: _count_shots, pratt.NAME: _judge_gunnery}.get(
        table.match.game.NAME
    )
    events = played_events(log[: table.version + 1])
    return Reckoning(measure(table.match, events, seat) if measure else {}, table.changed_at)


def _count_shots(match: Match, events: Sequence[Event], seat: Seat) -> Figures:
    history = battleships.history(events)
    if history["variant"] != CLASSIC.name or match.outcome != Outcome(seat, "sunk"):
        return {}
    return {"shots": sum(shot["by"] == seat for shot in history["shots"])}


def _judge_gunnery(match: Match, events: Sequence[Event], seat: Seat) -> Figures:
    history = pratt.history(events)
    arrows = (arrow for turn in history["turns"] for arrow in turn["arrows"])
    errors = [
        arrow["error"]
        for arrow in arrows
        if arrow["captain"] == seat and arrow["error"] is not None
    ]
    if not errors:
        return {}
    gunnery = Gunnery(
        aiming=match.state.aiming,
        salvos=len(errors),
        error=round(fmean(map(abs, errors)), 2),
        bias=round(fmean(errors), 2),
    )
    return {"gunnery": gunnery}
