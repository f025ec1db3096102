"""What a seat may know of how things stand. Every field is listed; none is copied wholesale."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter

from weathergage.game import Json, Seat
from weathergage.pratt.battle import Battle, Measuring, Vessel
from weathergage.pratt.card import Card
from weathergage.pratt.events import Objective, Salvo
from weathergage.pratt.geometry import Pose
from weathergage.pratt.muster import unused_name
from weathergage.pratt.optional.objectives import counts_in
from weathergage.pratt.rulebook import sections_used
from weathergage.pratt.sight import (
    Picture,
    Watcher,
    identify_firer,
    sees_ship,
    ships_known,
    sighting_for,
    watcher_at,
)
from weathergage.pratt.view_types import (
    ContactJson,
    ModelJson,
    ObjectiveJson,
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
    labels = _class_labels(watcher)
    classes = {
        label: battle.opening["classes"][name]
        for name, label in sorted(labels.items(), key=itemgetter(1))
    }
    return {
        "phase": battle.phase,
        "turn": battle.turn,
        **terms_of(watcher, classes.values()),
        "sighting": sighting_for(battle, seat),
        "classes": classes,
        "ships": list(_ships(now, labels)),
        "contacts": contacts_of(watcher, labels),
        "clouds": list(battle.clouds) if watcher.sees_floor else [],
        "objectives": objectives_of(watcher),
        "torpedoes": list(torpedoes_in(now)),
        "torpedo_hits": _torpedo_hits(watcher),
        "tees": tees_of(watcher, battle.standing_measuring),
        "tees_turn": battle.measurings[-1].turn if battle.measurings else None,
        "orders": None if seat is None or seat in battle.resigned else battle.orders.get(seat),
        "last_orders": {
            "move": _own(watcher, battle.last_moves),
            "shoot": _own(watcher, battle.last_arrows),
        },
        "log": list(_log(watcher)),
        "resigned": list(battle.resigned),
    }


def terms_of(watcher: Watcher, cards_known: Iterable[Card]) -> Terms:
    battle, opening = watcher.battle, watcher.battle.opening
    scenario = opening["settings"]["scenario"]
    terms: Terms = {
        **battle.options,
        "title": opening["title"],
        "briefing": opening["briefing"],
        "scenario": scenario if isinstance(scenario, str) else None,
        "floor": opening["floor"],
        "last_turn": opening["last_turn"],
        "aiming": battle.aiming,
        "rules": sections_used(
            opening["rules"],
            merchants=any(card.get("merchant") for card in cards_known),
            smoke="smoke" in battle.options,
            collisions="collisions" in battle.options,
        ),
    }
    briefings = opening.get("briefings", {})
    if known := {side: text for side, text in briefings.items() if watcher.is_privy_to(side)}:
        terms["briefings"] = known
    return terms


def objectives_of(watcher: Watcher) -> list[ObjectiveJson]:
    objectives = watcher.battle.objectives
    return [_progress(watcher, each) for each in objectives if watcher.is_privy_to(each["side"])]


def contacts_of(watcher: Watcher, labels: Mapping[str, str]) -> list[ContactJson]:
    last_seen = watcher.battle.contacts
    known = (ship for ship in ships_known(watcher) if ship.name in last_seen)
    lost = [ship for ship in known if not sees_ship(watcher, ship)]
    lost.sort(key=lambda ship: last_seen[ship.name].step)
    poses: dict[str, Pose] = {}
    for _, together in groupby(lost, key=lambda ship: last_seen[ship.name].step):
        names = [ship.name for ship in together]
        scene = last_seen[names[0]].scene
        poses |= Picture(watcher, scene).poses_of({name: scene.ships[name] for name in names})
    return [
        {
            "name": ship.name,
            "class": labels[ship.class_name],
            "length": ship.length,
            "beam": ship.beam,
            **pose_json(poses[ship.name]),
            "turn": last_seen[ship.name].turn,
        }
        for ship in lost
    ]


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


def _class_labels(watcher: Watcher) -> dict[str, str]:
    """Classes of one name are numbered as they are met, or a number could tell of one unseen."""
    labels: dict[str, str] = {}
    taken: set[str] = set()
    for ship in ships_known(watcher):
        if ship.class_name not in labels:
            labels[ship.class_name] = unused_name(ship.condition.card["name"], taken)
            taken.add(labels[ship.class_name])
    return labels


def _progress(watcher: Watcher, objective: Objective) -> ObjectiveJson:
    battle = watcher.battle
    named = (battle.ships[name] for name in objective["ships"])
    gone = [ship for ship in named if not ship.in_play and sees_ship(watcher, ship)]
    done = [ship.name for ship in gone if counts_in(battle, objective, ship.name)]
    return {
        **objective,
        "done": done,
        "lost": [ship.name for ship in gone if ship.name not in done],
    }


def _ships(now: Picture, labels: Mapping[str, str]) -> Iterator[ShipJson]:
    watcher, battle = now.watcher, now.watcher.battle
    before = Picture(watcher, battle.last_move.before).poses if battle.last_move else {}
    for name, ship in now.ships.items():
        listed: ShipJson = {
            **model_of(ship),
            "class": labels[ship.class_name],
            **pose_json(now.poses[name]),
            "before": pose_json(before[name]) if name in before else None,
        }
        if watcher.is_friend(name):
            listed["division"] = ship.division
        if ship.arrives:
            listed["arrives"] = ship.arrives
        if "visibility" in battle.options and ship.afloat and name in battle.flashes:
            listed["flashes"] = True
        if watcher.commands(name) or battle.outcome:
            listed = {**listed, **ship.condition.as_json(ship.speed)}
            if ship.smoke is not None:
                listed["smoke"] = ship.smoke
        yield listed


def torpedoes_in(now: Picture) -> Iterator[TorpedoJson]:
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


def tees_of(watcher: Watcher, measuring: Measuring | None) -> list[TeeJson]:
    if measuring is None:
        return []
    before, after = Picture(watcher, measuring.before), Picture(watcher, measuring.after)
    return [tee for salvo in measuring.salvos for tee in _salvo_tees(salvo, before, after)]


def _salvo_tees(salvo: Salvo, picture: Picture, after: Picture) -> Iterator[TeeJson]:
    watcher, by = picture.watcher, salvo["by"]
    firer = identify_firer(by, picture, after)
    is_own_side, is_own = watcher.is_friend(by) or watcher.battle.outcome, watcher.commands(by)
    for shell in picture.falls_of(by, salvo["shells"]):
        hit = shell["hit"] and picture.identify(shell["hit"])
        tee: TeeJson = {"x": shell["x"], "y": shell["y"], "by": firer, "hit": hit}
        if is_own_side:
            tee["range"], tee["fall"] = shell["range"], shell["fall"]
        if is_own:
            tee["arrow"] = salvo["arrow"]
        yield tee


def _log(watcher: Watcher) -> Iterator[SalvoJson]:
    for turn, salvos, scene, _ in watcher.battle.measurings:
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
    names = [name for name, _ in hits]
    struck = {name: names.count(name) for name in names}
    enemies = [name for name in struck if not picture.watcher.is_friend(name)]
    return {
        "turn": turn,
        "by": salvo["by"],
        "battery": salvo["battery"],
        "bearing": salvo["bearing"],
        "range": salvo["range"],
        "interval": salvo["interval"],
        "shells": len(falls),
        "hits": struck,
        "hit_at": [flight for _, flight in hits],
        "over": falls.count("over"),
        "short": falls.count("short"),
        "found": {name: pose_json(picture.found_at(name)) for name in enemies},
    }
