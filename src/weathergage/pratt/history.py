"""A battle with every secret disclosed, turn by turn, so that a replay needs no rules."""

from collections.abc import Sequence

from weathergage.game import Json
from weathergage.pratt.battle import Battle, Vessel, evolve, set_up
from weathergage.pratt.events import BattleEvent, BattleOpened, Moved, Salvo, Shell
from weathergage.pratt.marksmanship import marksmanship
from weathergage.pratt.view import model_of, public_events


def history(opening: BattleOpened, events: Sequence[BattleEvent]) -> Json:
    battle = set_up(opening)
    starts = [{**model_of(ship), **_state(ship)} for ship in battle.ships.values()]
    turns: list[Json] = []
    resignations = []
    for event in events:
        before, battle = battle, evolve(battle, event)
        if event["type"] == "moved":
            turns.append(_describe_moves(battle, event))
        elif event["type"] == "measured":
            scores = marksmanship(before.ships, event["salvos"], battle.rules)
            aims = zip(event["salvos"], scores, strict=True)
            arrows = [{**_arrow(before, salvo), **aim} for salvo, aim in aims]
            turns[-1].update(arrows=arrows, ships=_states(battle))
        elif event["type"] == "resigned":
            resignations.append({"turn": battle.turn, "seat": event["seat"], "heir": event["heir"]})
    return {
        **public_events(battle),
        "sighting": opening["sighting"],
        "ships": starts,
        "turns": turns,
        "resignations": resignations,
    }


def _state(ship: Vessel) -> Json:
    return {
        **ship.pose._asdict(),
        "status": ship.status,
        "captain": ship.captain,
        **ship.condition.as_json(ship.speed),
    }


def _states(battle: Battle) -> Json:
    return {name: _state(ship) for name, ship in battle.ships.items()}


def _describe_moves(battle: Battle, moved: Moved) -> Json:
    states = _states(battle)
    runs = [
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
    ]
    return {
        "turn": battle.turn,
        "move": battle.last_moves,
        "moved": states,
        "torpedoes": runs,
        "torpedo_hits": moved["torpedo_hits"],
        "arrows": [],
        "ships": states,
    }


def _arrow(battle: Battle, salvo: Salvo) -> Json:
    ship = battle.ships[salvo["by"]]
    return {
        "by": ship.name,
        "captain": ship.captain,
        "battery": salvo["battery"],
        "calibre": ship.condition.card["batteries"][salvo["battery"]]["calibre"],
        "bearing": salvo["bearing"],
        "range": salvo["range"],
        "interval": salvo["interval"],
        "shells": [_shell(shell) for shell in salvo["shells"]],
    }


def _shell(shell: Shell) -> Json:
    tee = {key: shell[key] for key in ("x", "y", "range", "hit", "fall")}
    return {**tee, "angle": shell["angle"], **shell["blow"]} if shell["hit"] else tee
