"""The ships that are left, as the start of the next battle."""

from collections.abc import Sequence

from weathergage.game import Json
from weathergage.pratt.card import Card, at_scale, card_for
from weathergage.pratt.register import built_in, is_built_in
from weathergage.pratt.rulebook import RuleBook, rule_book
from weathergage.pratt.scenario import SIDES, STANDARD_FLOOR
from weathergage.pratt.ship import Ship
from weathergage.pratt.tally.state import Model, Tally
from weathergage.pratt.tally.view import unused_reserve

HOUSE_TERMS = ("room", "smoke", "collisions")
"""A club keeps these from month to month. The light, the land and the orders were one battle's."""
LINES = {"blue": (0.1, 0), "red": (0.9, 180)}
"""For ships that had no start: how far up the floor each side forms, and its heading."""


def survivors(tally: Tally) -> Json:
    """A battle file. They keep their damage and their captains, and their tubes are reloaded."""
    rules, terms = tally.rules, tally.terms
    floor = terms.get("floor") or [at_scale(inches, rules) for inches in STANDARD_FLOOR]
    left = [ship for ship in tally.ships.values() if ship.status != "wrecked"]
    places = {ship.name: ship.start for ship in left if ship.start} | _form_lines(left, floor)
    battle: Json = {key: term for key, term in terms.items() if key in HOUSE_TERMS}
    battle |= {
        "floor": floor,
        "ships": [{**_enrol(tally, ship), **places[ship.name]} for ship in left],
    }
    if reserve := unused_reserve(tally):
        battle["reserve"] = reserve
    return battle if rules == rule_book() else {**battle, "rules": tally.opening["rules"]}


def _enrol(tally: Tally, ship: Model) -> Json:
    written: Json = {
        "name": ship.name,
        "ship": _name_or_describe(ship.condition.card, tally.rules),
        "side": ship.side,
        "damage": ship.condition.damage,
    }
    captain = tally.captains[ship.name]
    return written if captain in (ship.name, *SIDES) else {**written, "captain": captain}


def _name_or_describe(card: Card, rules: RuleBook) -> str | Json:
    if is_built_in(card["name"]) and card_for(built_in(card["name"]).ship, rules) == card:
        return card["name"]
    return Ship.model_validate(card).model_dump(exclude_defaults=True)


def _form_lines(ships: Sequence[Model], floor: Sequence[float]) -> dict[str, Json]:
    (width, height), places = floor, {}
    for side in SIDES:
        line, (up, heading) = (
            [ship for ship in ships if ship.side == side and not ship.start],
            LINES[side],
        )
        for rank, ship in enumerate(line, 1):
            x = width * rank / (len(line) + 1)
            places[ship.name] = {"x": round(x, 1), "y": round(height * up, 1), "heading": heading}
    return places
