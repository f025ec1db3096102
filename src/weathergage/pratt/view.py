"""What a seat may know (P13, P14). Every field is listed here; none is copied wholesale."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from weathergage.game import Json, Seat, Side
from weathergage.pratt.arithmetic import settled
from weathergage.pratt.battle import Battle, Fleets, Scene, Vessel
from weathergage.pratt.events import Salvo, TorpedoRun
from weathergage.pratt.geometry import Pose
from weathergage.pratt.lookouts import apparent_poses, as_judged
from weathergage.pratt.scenario import Sighting


def view(battle: Battle, seat: Seat | None) -> Json:
    sighting: Sighting = battle.opening["sighting"]
    if seat is not None and battle.kinds.get(seat) == "computer":
        sighting = "lookouts"
    side = None if seat is None else battle.sides.get(seat)
    eye = Eye(battle, seat, side, misjudges=sighting == "lookouts" and not battle.outcome)
    sees_the_floor = side is not None or not eye.misjudges
    return {
        "phase": battle.phase,
        "turn": battle.turn,
        **public_events(battle),
        "sighting": sighting,
        "ships": eye.ships() if sees_the_floor else [],
        "torpedoes": eye.torpedoes() if sees_the_floor else [],
        "torpedo_hits": eye.torpedo_hits() if sees_the_floor else [],
        "tees": eye.tees() if sees_the_floor else [],
        "tees_turn": battle.measurings[-1]["turn"] if battle.measurings else None,
        "orders": None if seat is None or seat in battle.resigned else battle.orders.get(seat),
        "last_orders": {"move": eye.own(battle.last_moves), "shoot": eye.own(battle.last_arrows)},
        "log": eye.log(),
        "resigned": list(battle.resigned),
    }


def public_events(battle: Battle) -> Json:
    """What everybody knows from the start."""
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
        "classes": opening["classes"],
    }


def model_of(ship: Vessel) -> Json:
    """What anybody can tell by looking at her."""
    return {
        "name": ship.name,
        "class": ship.class_name,
        "side": ship.side,
        "captain": ship.captain,
        "length": ship.length,
        "beam": ship.beam,
        "status": ship.status,
    }


@dataclass(frozen=True, slots=True)
class Eye:
    """The floor from one seat. One that `misjudges` sees the enemy through its lookouts."""

    battle: Battle
    seat: Seat | None
    side: Side | None
    misjudges: bool

    def commands(self, name: str) -> bool:
        return self.battle.ships[name].captain == self.seat

    def is_friend(self, name: str | None) -> bool:
        return name is not None and self.battle.ships[name].side == self.side

    def sees_fire(self, by: str, hit: str | None) -> bool:
        """Of the enemy's fire, lookouts report only the hits on their own side."""
        return not self.misjudges or self.is_friend(by) or self.is_friend(hit)

    def own(self, by_ship: Json) -> Json:
        return {name: order for name, order in by_ship.items() if self.commands(name)}

    def ships(self) -> list[Json]:
        battle = self.battle
        now = self._poses(battle.scene)
        before = self._poses(battle.before_move) if battle.before_move else {}
        return [
            {
                **model_of(ship),
                **now[name]._asdict(),
                "before": before[name]._asdict() if before else None,
                **({"division": ship.division} if self.is_friend(name) else {}),
                **(
                    ship.condition.as_json(ship.speed)
                    if self.commands(name) or battle.outcome
                    else {}
                ),
            }
            for name, ship in battle.ships.items()
        ]

    def torpedoes(self) -> list[Json]:
        return [self._torpedo(torpedo) for torpedo in self.battle.torpedoes]

    def torpedo_hits(self) -> list[Json]:
        return [
            {"by": hit["by"], "hit": hit["hit"]}
            for hit in self.battle.torpedo_hits
            if self.sees_fire(hit["by"], hit["hit"])
        ]

    def tees(self) -> list[Json]:
        return [tee for salvo in self.battle.standing_salvos for tee in self._tees_of(salvo)]

    def log(self) -> list[Json]:
        battle = self.battle
        return [
            {**_log_entry(measured["turn"], salvo), "found": self._found_by(salvo, ships)}
            for measured, ships in zip(battle.measurings, battle.measured_fleets, strict=True)
            for salvo in measured["salvos"]
            if self.commands(salvo["by"])
        ]

    def _found_by(self, salvo: Salvo, ships: Fleets) -> Json:
        """Each enemy that it hit, as she was then seen: a hit shows her true place (P14)."""
        names = dict.fromkeys(shell["hit"] for shell in salvo["shells"])
        poses = {name: ships[name].pose for name in names if name and not self.is_friend(name)}
        if self.misjudges:
            poses = {name: as_judged(pose, self.battle.rules) for name, pose in poses.items()}
        return {name: pose._asdict() for name, pose in poses.items()}

    def _poses(self, scene: Scene) -> Mapping[str, Pose]:
        if self.misjudges and self.side:
            return apparent_poses(scene, self.side, self.battle.rules)
        return {name: ship.pose for name, ship in scene.ships.items()}

    def _torpedo(self, torpedo: TorpedoRun) -> Json:
        misplaced = self.misjudges and not self.is_friend(torpedo["by"])
        east, north = torpedo["shift"] if misplaced else (0, 0)
        return {
            "x": settled(torpedo["x"] + east),
            "y": settled(torpedo["y"] + north),
            "bearing": torpedo["bearing"],
            "by": torpedo["by"],
            "moves_left": torpedo["moves_left"],
        }

    def _tees_of(self, salvo: Salvo) -> Iterator[Json]:
        by = salvo["by"]
        knows_the_range = self.is_friend(by) or self.battle.outcome
        for shell in salvo["shells"]:
            if self.sees_fire(by, shell["hit"]):
                tee: Json = {"x": shell["x"], "y": shell["y"], "by": by, "hit": shell["hit"]}
                if knows_the_range:
                    tee.update(range=shell["range"], fall=shell["fall"])
                if self.commands(by):
                    tee.update(arrow=salvo["arrow"])
                yield tee


def _log_entry(turn: int, salvo: Salvo) -> Json:
    falls = [shell["fall"] for shell in salvo["shells"]]
    return {
        "turn": turn,
        "by": salvo["by"],
        "battery": salvo["battery"],
        "bearing": salvo["bearing"],
        "range": salvo["range"],
        "interval": salvo["interval"],
        "shells": len(falls),
        "hits": dict(Counter(shell["hit"] for shell in salvo["shells"] if shell["hit"])),
        "hit_at": [shell["range"] for shell in salvo["shells"] if shell["hit"]],
        "over": falls.count("over"),
        "short": falls.count("short"),
    }
