"""The battle as a captain plots it from the envelope."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeVar

from weathergage.game import Envelope, Json, Side
from weathergage.pratt.card import Card, CardBattery
from weathergage.pratt.events import Cloud
from weathergage.pratt.geometry import Edge, Point, Pose, ahead, along_and_across, swing
from weathergage.pratt.obstacles import Coast, Obstacles, coast_of
from weathergage.pratt.rulebook import RuleBook, stored_rule_book
from weathergage.pratt.scenario import Polygon
from weathergage.pratt.view_types import ContactJson, ObjectiveJson


class Guns(NamedTuple):
    """A battery that can fire, and how many shells."""

    battery: int
    gun: CardBattery
    shells: int


@dataclass(frozen=True, slots=True)
class Sighted:
    """A ship afloat, where she seems to be. Another's guns are taken to be all in action."""

    name: str
    card: Card
    length: float
    beam: float
    pose: Pose
    centre: Point
    before: Pose | None
    batteries: Sequence[Guns]
    best_run: float
    """The inches that she could cover in a move, undamaged."""

    @property
    def then(self) -> Pose:
        """Before her last move. In the shooting phase, that is when the last shells fell."""
        return self.before or self.pose

    @property
    def bow(self) -> Point:
        return self.pose.bow(self.length)

    @property
    def gun_range(self) -> float:
        return max((guns.gun["range"] for guns in self.batteries), default=0)

    @property
    def last_course(self) -> float:
        """The way that her last move took her, if it was one arc."""
        return self.then.heading + swing(self.then.heading, self.pose.heading) / 2

    @property
    def last_run(self) -> float:
        """How far she seems to have gone in her last move."""
        if self.before is None:
            return self.best_run
        made_good, _ = along_and_across(self.before.centre, self.last_course, self.centre)
        return max(0, min(made_good, self.best_run))

    def after(self, moves: float) -> Point:
        """Where she will be if she holds her course and speed."""
        return ahead(self.centre, self.pose.heading, self.last_run * moves)


@dataclass(frozen=True, slots=True)
class Command(Sighted):
    """One of the captain's own ships, with her card as it now stands."""

    damage: int
    top_speed: int
    run: float
    """The inches that she can now cover in a move."""
    torpedoes: int
    smoke: int


class Lost(NamedTuple):
    """An enemy out of sight, where she was last seen."""

    name: str
    pose: Pose
    turn: int
    best_run: float


@dataclass(frozen=True)
class Plot:
    """`friends` are all the side's ships, and `log` is the captain's own fire of the last turns.

    `enemies` are those in sight. There may be none, and the log and torpedoes may name others.
    """

    rules: RuleBook
    turn: int
    floor: Sequence[float]
    commands: Sequence[Command]
    friends: Mapping[str, Sighted]
    enemies: Sequence[Sighted]
    torpedoes: Sequence[Json]
    log: Sequence[Json]
    side: Side | None
    visibility: float
    land: Sequence[Polygon]
    clouds: Sequence[Cloud]
    collisions: bool
    contacts: Sequence[Lost]
    objectives: Sequence[ObjectiveJson]
    """Those that can still be met."""

    @cached_property
    def coast(self) -> Coast:
        return coast_of(self.land)

    @cached_property
    def obstacles(self) -> Obstacles:
        tracks = [cloud["track"] for cloud in self.clouds]
        return Obstacles(self.coast, tracks, self.rules.smoke.spread)

    @cached_property
    def quarry(self) -> set[str]:
        """The enemies that the side has come to sink."""
        return {
            name for each in self.objectives if each["goal"] == "sink" for name in each["ships"]
        }

    @cached_property
    def runners(self) -> dict[str, Edge | None]:
        """The side's ships that are to escape, and by which edge."""
        escapes = [each for each in self.objectives if each["goal"] == "escape"]
        return {name: each["edge"] for each in reversed(escapes) for name in each["ships"]}

    @cached_property
    def wards(self) -> list[Sighted]:
        """The ships that the others screen."""
        return [ship for ship in self.friends.values() if self.is_shy(ship)]

    @cached_property
    def posts(self) -> list[Point]:
        """Where the side's lookouts are."""
        return [friend.centre for friend in self.friends.values()]

    @cached_property
    def posts_then(self) -> list[Point]:
        return [friend.then.centre for friend in self.friends.values()]

    def has_land_between(self, one: Point, other: Point) -> bool:
        return bool(self.land) and self.coast.is_across(one, other)

    def is_shy(self, ship: Sighted) -> bool:
        """Whether one of the side's ships would rather not be seen."""
        return ship.name in self.runners or "merchant" in ship.card

    @classmethod
    def from_envelope(cls, envelope: Envelope) -> Self:
        view = envelope["view"]
        own = {ship["name"] for ship in view["ships"] if ship["captain"] == envelope["seat"]}
        return cls.from_view(view, envelope["side"], own)

    @classmethod
    def from_view(
        cls, view: Mapping[str, Any], side: Side | None, commanded: Collection[str]
    ) -> Self:
        rules = stored_rule_book(view["rules"])
        friends, enemies, commands = {}, [], []
        for ship in view["ships"]:
            if ship["status"] != "afloat":
                continue
            seen = _read_seen_ship(ship, view["classes"][ship["class"]], rules)
            if ship["side"] != side:
                enemies.append(Sighted(**seen))
                continue
            friends[ship["name"]] = Sighted(**seen)
            if ship["name"] in commanded:
                own = {key: ship[key] for key in ("damage", "top_speed", "torpedoes")}
                run, smoke = ship["top_speed"] * rules.scale.knot, ship.get("smoke", 0)
                commands.append(Command(**seen, **own, run=run, smoke=smoke))
        return cls(
            rules=rules,
            turn=view["turn"],
            floor=view["floor"],
            commands=commands,
            friends=friends,
            enemies=enemies,
            torpedoes=view["torpedoes"],
            log=_read_log(view),
            side=side,
            visibility=view.get("visibility", math.inf),
            land=view.get("land", ()),
            clouds=view.get("clouds", ()),
            collisions=view.get("collisions", False),
            contacts=[
                _read_contact(each, view["classes"], rules) for each in view.get("contacts", ())
            ],
            objectives=[
                each
                for each in view.get("objectives", ())
                if len(each["ships"]) - len(each["lost"]) >= each["count"]
            ],
        )


ShipT = TypeVar("ShipT", bound=Sighted)


def by_distance(ships: Iterable[ShipT], point: Point) -> list[ShipT]:
    return sorted(ships, key=lambda ship: math.dist(ship.centre, point))


def _read_log(view: Mapping[str, Any]) -> list[Json]:
    """An older server logs no bearing or interval, so the battery's last arrow stands in."""
    usual = {"interval": view["rules"]["shooting"]["interval"]}
    last_arrows = {
        (name, arrow.get("battery", 0)): usual | arrow
        for name, arrows in view["last_orders"]["shoot"].items()
        for arrow in arrows
    }
    return [last_arrows.get((salvo["by"], salvo["battery"]), {}) | salvo for salvo in view["log"]]


def _read_contact(contact: ContactJson, classes: Mapping[str, Card], rules: RuleBook) -> Lost:
    pose = Pose(contact["x"], contact["y"], contact["heading"])
    best_run = classes[contact["class"]]["top_speed"] * rules.scale.knot
    return Lost(contact["name"], pose, contact["turn"], best_run)


def _read_seen_ship(ship: Json, card: Card, rules: RuleBook) -> Json:
    in_action = ship.get("guns") or [sum(gun["mounts"]) for gun in card["batteries"]]
    batteries = [
        Guns(number, gun, in_action[number])
        for number, gun in enumerate(card["batteries"])
        if gun["range"] and in_action[number]
    ]
    return {
        "name": ship["name"],
        "card": card,
        "length": ship["length"],
        "beam": ship["beam"],
        "pose": Pose(ship["x"], ship["y"], ship["heading"]),
        "centre": (ship["x"], ship["y"]),
        "before": ship["before"] and Pose(**ship["before"]),
        "batteries": batteries,
        "best_run": card["top_speed"] * rules.scale.knot,
    }
