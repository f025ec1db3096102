"""Refereeing a battle that is written in a file, hiding nothing."""

from random import Random
from typing import Any, NamedTuple

from pydantic import Field

from weathergage.game import Json, Outcome, Refusal
from weathergage.messages import quote, t
from weathergage.pratt.battle import Battle
from weathergage.pratt.events import BattleEvent, Ordered
from weathergage.pratt.evolving import evolve, set_up
from weathergage.pratt.history import history
from weathergage.pratt.muster import muster
from weathergage.pratt.number_types import Whole
from weathergage.pratt.opening import open_battle
from weathergage.pratt.orders import JUDGES
from weathergage.pratt.referee import carry_out
from weathergage.pratt.rulebook import RuleBook, rule_book
from weathergage.pratt.scenario import MOST_SHIPS_WRITTEN, Scenario, Settings
from weathergage.shapes import Shape, parse

SHIP_FIELDS = ("x", "y", "heading", "damage", "top_speed", "guns", "torpedoes", "status")
MOST_SHIP_TURNS = 100_000
"""Ships times turns, which is the length of the answer."""


class WrittenBattle(Scenario):
    seed: Whole | None = None
    turns: list[Any] = Field(default=[])


class WrittenTurn(Shape):
    move: dict[str, Any] | None = None
    shoot: dict[str, Any] | None = None


class Adjudication(NamedTuple):
    """`history` is as in a game's record."""

    history: Json
    outcome: Outcome | None

    def as_json(self) -> Json:
        return {
            "turns": [_turn_as_json(turn) for turn in self.history["turns"]],
            "outcome": self.outcome._asdict() if self.outcome else None,
        }


def adjudicate(data: object, rules: RuleBook | None = None) -> Adjudication:
    """By the battle's own rule book, unless one is given."""
    written = parse(WrittenBattle, data, t("the battle"))
    if len(written.ships) * min(len(written.turns), written.last_turn) > MOST_SHIP_TURNS:
        raise Refusal(
            "battle-too-long",
            t("A battle's ships times its turns can be at most {most}.", most=MOST_SHIP_TURNS),
        )
    rng = Random(written.seed or 0)
    own = rule_book(written.rules)
    mustered = muster(written, rules or own, {}, MOST_SHIPS_WRITTEN)
    opening = open_battle(mustered, Settings(scenario=None), rng)
    opening.pop("hidden", None)  # So no sight is judged, and every miss is called.
    battle = set_up(opening)
    events: list[BattleEvent] = []
    for number, entry in enumerate(written.turns, 1):
        if battle.outcome:
            break
        turn = parse(WrittenTurn, entry, t("turn {number}", number=number))
        for kind, orders in (("move", turn.move), ("shoot", turn.shoot)):
            if not battle.outcome:
                ordered = _combine_orders(battle, kind, orders or {})
                battle = evolve(battle, ordered)
                results = carry_out(battle, rng)
                for event in results:
                    battle = evolve(battle, event)
                events += [ordered, *results]
    return Adjudication(dict(history([opening, *events], pictured=False)), battle.outcome)


def _combine_orders(battle: Battle, kind: str, orders: Json) -> Ordered:
    """Both sides' orders as one event. Those for a ship that is not on the floor are ignored."""
    judged = {}
    try:
        for name, order in orders.items():
            if name not in battle.ships:
                raise Refusal(
                    "no-such-ship",
                    t("There is no ship called {ship} in this battle.", ship=quote(name)),
                )
            if battle.ships[name].afloat:
                judged[name] = JUDGES[kind](battle.ships[name], order, battle.rules)
    except Refusal as refusal:
        raise refusal.within(
            t("In turn {turn}: {reason}", turn=battle.turn, reason=refusal.message)
        ) from None
    return Ordered(type="ordered", seat="referee", ships=judged)


def _turn_as_json(turn: Json) -> Json:
    return {
        **{key: turn[key] for key in ("aground", "collisions", "clouds") if key in turn},
        "torpedo_hits": [
            {"by": hit["by"], "hit": hit["hit"], "damage": hit["damage"]}
            for hit in turn["torpedo_hits"]
        ],
        "shells": [
            {
                "by": arrow["by"],
                "x": shell["x"],
                "y": shell["y"],
                "hit": shell["hit"],
                "armour": shell.get("armour"),
                "penetrated": shell.get("penetrated"),
                "damage": shell.get("damage", 0),
            }
            for arrow in turn["arrows"]
            for shell in arrow["shells"]
        ],
        "ships": {
            name: {field: state[field] for field in SHIP_FIELDS}
            for name, state in turn["ships"].items()
        },
    }
