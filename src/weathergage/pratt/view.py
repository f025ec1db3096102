"""What a seat may know of how things stand. Every field is listed; none is copied wholesale."""

from collections import Counter
from collections.abc import Iterator

from weathergage.game import Json, Seat
from weathergage.pratt.battle import Battle, Vessel
from weathergage.pratt.card import Card
from weathergage.pratt.events import Salvo
from weathergage.pratt.geometry import Pose
from weathergage.pratt.sight import Picture, Watcher, ships_in_sight, sighting_for, watcher_at
from weathergage.pratt.view_types import (
    ModelJson,
    PoseJson,
    SalvoJson,
    SeenTorpedoHit,
    ShipJson,
    TeeJson,
    Terms,
    TorpedoJson,
    View,
)


def view(battle: Battle, seat: Seat | None) -> View:
    watcher = watcher_at(battle, seat)
    now = Picture(watcher, battle.scene)
    return {
        "phase": battle.phase,
        "turn": battle.turn,
        **terms_of(battle),
        "sighting": sighting_for(battle, seat),
        "classes": _classes(watcher),
        "ships": list(_ships(now)),
        "torpedoes": list(_torpedoes(now)),
        "torpedo_hits": _torpedo_hits(watcher),
        "tees": _tees(watcher),
        "tees_turn": battle.measurings[-1].turn if battle.measurings else None,
        "orders": None if seat is None or seat in battle.resigned else battle.orders.get(seat),
        "last_orders": {
            "move": _own(watcher, battle.last_moves),
            "shoot": _own(watcher, battle.last_arrows),
        },
        "log": list(_log(watcher)),
        "resigned": list(battle.resigned),
    }


def terms_of(battle: Battle) -> Terms:
    opening = battle.opening
    scenario = opening["settings"]["scenario"]
    return {
        "title": opening["title"],
        "briefing": opening["briefing"],
        "scenario": scenario if isinstance(scenario, str) else None,
        "floor": opening["floor"],
        "last_turn": opening["last_turn"],
        "aiming": battle.aiming,
        "rules": opening["rules"],
    }


def model_of(ship: Vessel) -> ModelJson:
    return {
        "name": ship.name,
        "class": ship.class_name,
        "side": ship.side,
        "captain": ship.captain,
        "length": ship.length,
        "beam": ship.beam,
        "status": ship.status,
    }


def pose_json(pose: Pose) -> PoseJson:
    return {"x": pose.x, "y": pose.y, "heading": pose.heading}


def _own(watcher: Watcher, by_ship: Json) -> Json:
    return {name: order for name, order in by_ship.items() if watcher.commands(name)}


def _classes(watcher: Watcher) -> dict[str, Card]:
    ships = ships_in_sight(watcher.battle, watcher.side)
    return {ship.class_name: ship.condition.card for ship in ships.values()}


def _ships(now: Picture) -> Iterator[ShipJson]:
    watcher, battle = now.watcher, now.watcher.battle
    before = Picture(watcher, battle.last_move.before).poses if battle.last_move else {}
    for name, ship in now.ships.items():
        listed: ShipJson = {
            **model_of(ship),
            **pose_json(now.poses[name]),
            "before": pose_json(before[name]) if name in before else None,
        }
        if watcher.is_friend(name):
            listed["division"] = ship.division
        if watcher.commands(name) or battle.outcome:
            listed = {**listed, **ship.condition.as_json(ship.speed)}
        yield listed


def _torpedoes(now: Picture) -> Iterator[TorpedoJson]:
    for run in filter(now.shows_torpedo, now.watcher.battle.torpedoes):
        x, y = now.place_on(run, run["x"], run["y"])
        yield {
            "x": x,
            "y": y,
            "bearing": run["bearing"],
            "by": now.identify(run["by"]),
            "moves_left": run["moves_left"],
        }


def _torpedo_hits(watcher: Watcher) -> list[SeenTorpedoHit]:
    move = watcher.battle.last_move
    if move is None:
        return []
    picture = Picture(watcher, move.after)
    return [
        {"by": picture.identify(hit["by"]), "hit": hit["hit"]}
        for hit in move.torpedo_hits
        if picture.shows_torpedo_hit(hit["by"], hit["hit"])
    ]


def _tees(watcher: Watcher) -> list[TeeJson]:
    measuring = watcher.battle.standing_measuring
    if measuring is None:
        return []
    picture = Picture(watcher, measuring.scene)
    return [tee for salvo in measuring.salvos for tee in _tees_of(salvo, picture)]


def _tees_of(salvo: Salvo, picture: Picture) -> Iterator[TeeJson]:
    watcher, by = picture.watcher, salvo["by"]
    for shell in salvo["shells"]:
        if picture.shows_fall(by, shell):
            tee = TeeJson(
                x=shell["x"],
                y=shell["y"],
                by=picture.identify(by),
                hit=picture.identify(shell["hit"]),
            )
            if watcher.is_friend(by) or watcher.battle.outcome:
                tee["range"], tee["fall"] = shell["range"], shell["fall"]
            if watcher.commands(by):
                tee["arrow"] = salvo["arrow"]
            yield tee


def _log(watcher: Watcher) -> Iterator[SalvoJson]:
    for turn, salvos, scene in watcher.battle.measurings:
        picture = Picture(watcher, scene)
        yield from (
            _log_entry(turn, salvo, picture) for salvo in salvos if watcher.commands(salvo["by"])
        )


def _log_entry(turn: int, salvo: Salvo, picture: Picture) -> SalvoJson:
    falls = [shell["fall"] for shell in salvo["shells"]]
    hits = [
        (name, shell["range"])
        for shell in salvo["shells"]
        if shell["hit"] and (name := picture.identify(shell["hit"]))
    ]
    struck = Counter(name for name, _ in hits)
    enemies = [name for name in struck if not picture.watcher.is_friend(name)]
    return {
        "turn": turn,
        "by": salvo["by"],
        "battery": salvo["battery"],
        "bearing": salvo["bearing"],
        "range": salvo["range"],
        "interval": salvo["interval"],
        "shells": len(falls),
        "hits": dict(struck),
        "hit_at": [flight for _, flight in hits],
        "over": falls.count("over"),
        "short": falls.count("short"),
        "found": {name: pose_json(picture.found_at(name)) for name in enemies},
    }
