"""The battle as a captain plots it from the envelope."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeVar

from weathergage.game import Envelope, Json, Side
from weathergage.pratt.card import Card, CardBattery
from weathergage.pratt.geometry import Point, Pose, ahead, along_and_across, swing
from weathergage.pratt.rulebook import RuleBook, stored_rule_book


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
    before: Pose | None
    batteries: Sequence[Guns]
    best_run: float
    """The inches that she could cover in a move, undamaged."""

    @property
    def centre(self) -> Point:
        return self.pose.centre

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
    torpedoes: int


@dataclass(frozen=True, slots=True)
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
            seen = _seen(ship, view["classes"][ship["class"]], rules)
            if ship["side"] != side:
                enemies.append(Sighted(**seen))
                continue
            friends[ship["name"]] = Sighted(**seen)
            if ship["name"] in commanded:
                own = {key: ship[key] for key in ("damage", "top_speed", "torpedoes")}
                commands.append(Command(**seen, **own))
        turn, floor, torpedoes = view["turn"], view["floor"], view["torpedoes"]
        return cls(rules, turn, floor, commands, friends, enemies, torpedoes, _log(view))


ShipT = TypeVar("ShipT", bound=Sighted)


def by_distance(ships: Iterable[ShipT], point: Point) -> list[ShipT]:
    return sorted(ships, key=lambda ship: math.dist(ship.centre, point))


def _log(view: Mapping[str, Any]) -> list[Json]:
    """An older server logs no bearing or interval, so the battery's last arrow stands in."""
    usual = {"interval": view["rules"]["shooting"]["interval"]}
    last_arrows = {
        (name, arrow.get("battery", 0)): usual | arrow
        for name, arrows in view["last_orders"]["shoot"].items()
        for arrow in arrows
    }
    return [last_arrows.get((salvo["by"], salvo["battery"]), {}) | salvo for salvo in view["log"]]


def _seen(ship: Json, card: Card, rules: RuleBook) -> Json:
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
        "before": ship["before"] and Pose(**ship["before"]),
        "batteries": batteries,
        "best_run": card["top_speed"] * rules.scale.knot,
    }
