"""A battle with every secret disclosed, turn by turn, so that a replay needs no rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any, cast

from weathergage.game import Change, Event, Outcome, Side
from weathergage.pratt.battle import Battle, Vessel, passing_to_heir
from weathergage.pratt.events import (
    BattleEvent,
    BattleOpened,
    Measured,
    Moved,
    Resigned,
    Salvo,
    Shell,
)
from weathergage.pratt.evolving import evolve, set_up
from weathergage.pratt.history_types import (
    History,
    RecordedRun,
    RecordedShell,
    Resignation,
    Score,
    ShipState,
    Shot,
    StartingShip,
    TimeOut,
    Turn,
    TurnPictures,
)
from weathergage.pratt.marksmanship import marksmanship
from weathergage.pratt.pictures import pictures_of
from weathergage.pratt.scenario import SIDES
from weathergage.pratt.sight import watcher_at
from weathergage.pratt.view import model_of, objectives_of, pose_json, terms_of


def history(
    events: Iterable[Event], pack: Callable[[Any], Any] = lambda turn: turn, pictured: bool = True
) -> History:
    """Each turn goes through `pack` as soon as it is written, so only one need be in memory."""
    events = iter(events)
    opening = cast(BattleOpened, next(events))
    battle = set_up(opening)
    starts = [_describe_start(ship) for ship in battle.ships.values()]
    turns: list[Turn] = []
    pictured = pictured and battle.can_hide
    pictures: dict[Side, list[TurnPictures]] = {side: [] for side in SIDES if pictured}
    resignations, time_outs = [], []
    for _, changes in groupby(_replay(battle, events), key=lambda change: change.before.turn):
        by_type = {}
        for change in changes:
            _, before, event, battle = by_type[change.event["type"]] = change
            if event["type"] == "resigned":
                resignations.append(_describe_resignation(before, cast(Resigned, event)))
            elif event["type"] == "timed-out":
                time_outs.append(
                    TimeOut(turn=battle.turn, phase=battle.orders_phase, seat=event["seat"])
                )
        if "moved" in by_type:
            turns.append(pack(_describe_turn(by_type)))
            for side, own in pictures.items():
                own.append(pack(pictures_of(side, by_type)))
    # A battle that is refereed from a file is disclosed even if it has not ended.
    ended = replace(battle, outcome=battle.outcome or Outcome(None, "unfinished"))
    all_seeing = watcher_at(ended, None)
    disclosed: History = {
        **terms_of(opening, SIDES, opening["classes"].values()),
        "sighting": opening["sighting"],
        "classes": opening["classes"],
        "ships": starts,
        "turns": turns,
        "resignations": resignations,
        "time_outs": time_outs,
    }
    if battle.objectives:
        disclosed["objectives"] = objectives_of(all_seeing)
    if pictures:
        disclosed["pictures"] = pictures
    return disclosed


def _replay(battle: Battle, events: Iterable[Event]) -> Iterator[Change[Battle]]:
    for event in events:
        yield Change(0, battle, event, battle := evolve(battle, cast(BattleEvent, event)))


def _describe_start(ship: Vessel) -> StartingShip:
    start: StartingShip = {**model_of(ship), **_describe_state(ship)}
    return {**start, "arrives": ship.arrives} if ship.arrives else start


def _describe_state(ship: Vessel) -> ShipState:
    return {
        **pose_json(ship.pose),
        "status": ship.status,
        "captain": ship.captain,
        **ship.condition.as_json(ship.speed),
    }


def _describe_states(battle: Battle) -> dict[str, ShipState]:
    return {name: _describe_state(ship) for name, ship in battle.ships.items()}


def _describe_resignation(battle: Battle, resigned: Resigned) -> Resignation:
    return {
        "turn": battle.turn,
        "phase": battle.orders_phase,
        "seat": resigned["seat"],
        "heir": resigned["heir"],
        "ships": passing_to_heir(battle.ships, resigned),
    }


def _describe_turn(by_type: Mapping[str, Change[Battle]]) -> Turn:
    turn = _describe_moves(by_type["moved"].after, cast(Moved, by_type["moved"].event))
    if "measured" in by_type:
        _, before, measured, after = by_type["measured"]
        salvos = cast(Measured, measured)["salvos"]
        aims = zip(salvos, marksmanship(before.ships, salvos, before.rules), strict=True)
        turn["arrows"] = [_describe_shot(before, salvo, score) for salvo, score in aims]
        turn["ships"] = _describe_states(after)
    return turn


def _describe_moves(battle: Battle, moved: Moved) -> Turn:
    states = _describe_states(battle)
    runs: list[RecordedRun] = [
        {
            "by": run["by"],
            "bearing": run["bearing"],
            "from": run["start"],
            "x": run["x"],
            "y": run["y"],
            "moves_left": run["moves_left"],
            "hit": run["hit"],
        }
        for run in moved["torpedoes"]
        if not run.get("phantom")
    ]
    turn: Turn = {
        "turn": battle.turn,
        "move": battle.last_moves,
        "moved": states,
        "torpedoes": runs,
        "torpedo_hits": moved["torpedo_hits"],
        "arrows": [],
        "ships": states,
    }
    if aground := [name for name, move in moved["ships"].items() if "aground_after" in move]:
        turn["aground"] = aground
    if collisions := moved.get("collisions"):
        turn["collisions"] = collisions
    if clouds := moved.get("clouds"):
        turn["clouds"] = clouds
    return turn


def _describe_shot(battle: Battle, salvo: Salvo, score: Score) -> Shot:
    ship = battle.ships[salvo["by"]]
    return {
        "by": ship.name,
        "captain": ship.captain,
        "battery": salvo["battery"],
        "calibre": ship.condition.card["batteries"][salvo["battery"]]["calibre"],
        "bearing": salvo["bearing"],
        "range": salvo["range"],
        "interval": salvo["interval"],
        "shells": [_describe_shell(shell) for shell in salvo["shells"]],
        **score,
    }


def _describe_shell(shell: Shell) -> RecordedShell:
    tee = RecordedShell(
        x=shell["x"], y=shell["y"], range=shell["range"], hit=shell["hit"], fall=shell["fall"]
    )
    return {**tee, "angle": shell["angle"], **shell["blow"]} if shell["hit"] else tee
