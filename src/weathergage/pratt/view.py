"""What a seat may know of how things stand. Every field is listed; none is copied wholesale.

A view has four parts, which change at different rates: the terms, what the side sees, what only
the captain knows, and the captain's orders. A server builds each only when it has changed.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import chain, groupby
from operator import itemgetter
from typing import TypeAlias, cast

from weathergage.game import Json, Seat, Side
from weathergage.pratt.battle import Battle, Measuring, Vessel, aiming_in
from weathergage.pratt.card import Card
from weathergage.pratt.events import BattleOpened, Objective, Salvo
from weathergage.pratt.geometry import Pose
from weathergage.pratt.muster import unused_name
from weathergage.pratt.optional.objectives import counts_in
from weathergage.pratt.rulebook import sections_used
from weathergage.pratt.scenario import SIDES, Sighting
from weathergage.pratt.sight import (
    Picture,
    Watcher,
    identify_firer,
    picture_of,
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
from weathergage.reuse import reusable

Labels: TypeAlias = frozenset[tuple[str, str]]
"""The name of each class that is known, and what the watcher calls it."""


def view(battle: Battle, seat: Seat | None, sighting: Sighting | None = None) -> View:
    watcher = watcher_at(battle, seat, sighting)
    labels = _label_classes(watcher)
    now = picture_of(watcher, watcher.battle.scene)
    seen = {
        **_show_terms_and_classes(battle.opening, _find_sides_known(watcher), labels),
        **_show_to_side(now, labels),
        **_show_to_captain(now, labels, seat),
        "orders": None if seat is None or seat in battle.resigned else battle.orders.get(seat),
    }
    return cast(View, seen)


@reusable
def _show_terms_and_classes(
    opening: BattleOpened, privy_to: frozenset[Side], labels: Labels
) -> Json:
    classes = {label: opening["classes"][name] for name, label in sorted(labels, key=itemgetter(1))}
    return {**terms_of(opening, privy_to, classes.values()), "classes": classes}


@reusable
def _show_to_side(now: Picture, labels: Labels) -> Json:
    watcher, battle = now.watcher, now.watcher.battle
    return {
        "phase": battle.phase,
        "turn": battle.turn,
        "contacts": contacts_of(watcher, dict(labels)),
        "clouds": list(battle.clouds) if watcher.sees_floor else [],
        "objectives": objectives_of(watcher),
        "torpedoes": list(torpedoes_in(now)),
        "torpedo_hits": _show_torpedo_hits(watcher),
        "tees_turn": battle.measurings[-1].turn if battle.measurings else None,
        "resigned": list(battle.resigned),
    }


@reusable
def _show_to_captain(now: Picture, labels: Labels, seat: Seat | None) -> Json:
    watcher, battle = now.watcher, now.watcher.battle
    own = {name for name, ship in battle.ships.items() if ship.captain == seat}
    disclosed = battle.ships if battle.outcome else own
    return {
        "sighting": sighting_for(battle, seat),
        "ships": [
            _with_condition(listed, battle.ships[name]) if name in disclosed else listed
            for name, listed in _show_ships(now, labels).items()
        ],
        "tees": tees_of(watcher, battle.standing_measuring, own),
        "last_orders": {
            "move": _pick_ships(own, battle.last_moves),
            "shoot": _pick_ships(own, battle.last_arrows),
        },
        "log": list(_show_log(watcher, own)),
    }


def terms_of(
    opening: BattleOpened, privy_to: Container[Side], cards_known: Iterable[Card]
) -> Terms:
    scenario, options = opening["settings"]["scenario"], opening.get("options", {})
    terms: Terms = {
        **options,
        "title": opening["title"],
        "briefing": opening["briefing"],
        "scenario": scenario if isinstance(scenario, str) else None,
        "floor": opening["floor"],
        "last_turn": opening["last_turn"],
        "aiming": aiming_in(opening),
        "rules": sections_used(
            opening["rules"],
            merchants=any(card.get("merchant") for card in cards_known),
            smoke="smoke" in options,
            collisions="collisions" in options,
        ),
    }
    briefings = opening.get("briefings", {})
    if known := {side: text for side, text in briefings.items() if side in privy_to}:
        terms["briefings"] = known
    return terms


def objectives_of(watcher: Watcher) -> list[ObjectiveJson]:
    objectives = watcher.battle.objectives
    return [
        _show_progress(watcher, each) for each in objectives if watcher.is_privy_to(each["side"])
    ]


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


def _pick_ships(names: Container[str], by_ship: Json) -> Json:
    return {name: order for name, order in by_ship.items() if name in names}


@reusable
def _find_sides_known(watcher: Watcher) -> frozenset[Side]:
    return frozenset(filter(watcher.is_privy_to, SIDES))


@reusable
def _label_classes(watcher: Watcher) -> Labels:
    """Classes of one name are numbered as they are met, or a number could tell of one unseen."""
    labels: dict[str, str] = {}
    taken: set[str] = set()
    for ship in ships_known(watcher):
        if ship.class_name not in labels:
            labels[ship.class_name] = unused_name(ship.condition.card["name"], taken)
            taken.add(labels[ship.class_name])
    return frozenset(labels.items())


def _show_progress(watcher: Watcher, objective: Objective) -> ObjectiveJson:
    battle = watcher.battle
    named = (battle.ships[name] for name in objective["ships"])
    gone = [ship for ship in named if not ship.in_play and sees_ship(watcher, ship)]
    done = [ship.name for ship in gone if counts_in(battle, objective, ship.name)]
    return {
        **objective,
        "done": done,
        "lost": [ship.name for ship in gone if ship.name not in done],
    }


@reusable
def _show_ships(now: Picture, labels: Labels) -> dict[str, ShipJson]:
    watcher, battle = now.watcher, now.watcher.battle
    before = picture_of(watcher, battle.last_move.before).poses if battle.last_move else {}
    label_of, ships = dict(labels), {}
    for name, ship in now.ships.items():
        listed: ShipJson = {
            **model_of(ship),
            "class": label_of[ship.class_name],
            **pose_json(now.poses[name]),
            "before": pose_json(before[name]) if name in before else None,
        }
        if watcher.is_friend(name):
            listed["division"] = ship.division
        if ship.arrives:
            listed["arrives"] = ship.arrives
        if "visibility" in battle.options and ship.afloat and name in battle.flashes:
            listed["flashes"] = True
        ships[name] = listed
    return ships


def _with_condition(listed: ShipJson, ship: Vessel) -> ShipJson:
    listed = {**listed, **ship.condition.as_json(ship.speed)}
    if ship.smoke is not None:
        listed["smoke"] = ship.smoke
    return listed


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


def _show_torpedo_hits(watcher: Watcher) -> list[SeenTorpedoHit]:
    move = watcher.battle.last_move
    if move is None:
        return []
    picture = picture_of(watcher, move.after)
    return [
        {"by": picture.identify(hit["by"]), "hit": hit["hit"]}
        for hit in move.torpedo_hits
        if picture.shows_torpedo_hit(hit["by"], hit["hit"])
    ]


def tees_of(
    watcher: Watcher, measuring: Measuring | None, own: Container[str] = ()
) -> list[TeeJson]:
    """The captain of the `own` ships is told which arrow each of their tees came of."""
    if measuring is None:
        return []
    by_salvo: Iterable[list[TeeJson]] = (
        [{**tee, "arrow": salvo["arrow"]} for tee in tees] if salvo["by"] in own else tees
        for salvo, tees in zip(measuring.salvos, _group_tees(watcher, measuring), strict=True)
    )
    return list(chain.from_iterable(by_salvo))


@reusable
def _group_tees(watcher: Watcher, measuring: Measuring) -> list[list[TeeJson]]:
    before, after = picture_of(watcher, measuring.before), picture_of(watcher, measuring.after)
    return [list(_show_salvo_tees(salvo, before, after)) for salvo in measuring.salvos]


def _show_salvo_tees(salvo: Salvo, picture: Picture, after: Picture) -> Iterator[TeeJson]:
    watcher, by = picture.watcher, salvo["by"]
    firer = identify_firer(by, picture, after)
    is_own_side = watcher.is_friend(by) or watcher.battle.outcome
    for shell in picture.falls_of(by, salvo["shells"]):
        hit = shell["hit"] and picture.identify(shell["hit"])
        tee: TeeJson = {"x": shell["x"], "y": shell["y"], "by": firer, "hit": hit}
        if is_own_side:
            tee["range"], tee["fall"] = shell["range"], shell["fall"]
        yield tee


def _show_log(watcher: Watcher, own: Container[str]) -> Iterator[SalvoJson]:
    for turn, salvos, scene, _ in watcher.battle.measurings:
        picture = picture_of(watcher, scene)
        yield from (_show_log_entry(turn, salvo, picture) for salvo in salvos if salvo["by"] in own)


def _show_log_entry(turn: int, salvo: Salvo, picture: Picture) -> SalvoJson:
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
