"""Ships whose hulls touch (P22)."""

from weathergage.pratt.arithmetic import exact, rounded
from weathergage.pratt.battle import Battle, afloat
from weathergage.pratt.card import Card
from weathergage.pratt.events import BattleOpened, Collision, Moved
from weathergage.pratt.evolving import move_ships
from weathergage.pratt.hulls import touching
from weathergage.pratt.optional.hooks import OptionalRule
from weathergage.pratt.rulebook import RuleBook


class Collisions(OptionalRule):
    def is_used(self, opening: BattleOpened) -> bool:
        return "collisions" in opening.get("options", {})

    def after_steaming(self, battle: Battle, moved: Moved) -> None:
        rules, ships = battle.rules, list(afloat(move_ships(battle.ships, moved["ships"])))
        pairs = touching(ships, rules)
        rammers = {ship.name: ship for pair in pairs for ship in pair}
        dealt = {name: damage_from(ship.condition.card, rules) for name, ship in rammers.items()}
        moved["collisions"] = [
            Collision(ships=[one.name, other.name], damage=[dealt[other.name], dealt[one.name]])
            for one, other in pairs
        ]


def damage_from(other: Card, rules: RuleBook) -> int:
    return rounded(exact(other["tons"]) * exact(rules.collisions.tons))
