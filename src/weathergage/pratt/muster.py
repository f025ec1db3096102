"""Checking a written battle, and finding each ship her name, her card and her captain."""

import itertools
import math
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from weathergage.game import Json, Refusal, Seat, Side
from weathergage.messages import quote, t, tn
from weathergage.pratt.card import Card, card_for
from weathergage.pratt.optional.registry import OPTIONAL_RULES
from weathergage.pratt.register import built_in
from weathergage.pratt.rulebook import RuleBook, rule_book
from weathergage.pratt.scenario import (
    MOST_SHIPS_WRITTEN,
    SIDES,
    Colour,
    Scenario,
    Settings,
    Start,
    built_in_scenario,
)
from weathergage.pratt.ship import Ship
from weathergage.seat_names import quote_seat, word_seat
from weathergage.shapes import parse

ORDERS = ("turns", "seed")
"""A battle that is written out for adjudicating has these too."""
MOST_CAPTAINS = 24
MOST_SHIPS_ONLINE = 250
MOST_WEAPONS_A_SHIP = 32
"""Guns and tubes, on average over the largest battle: this bounds the work of one turn."""
MOST_CLOUDS_A_SHIP = 8
"""Of smoke, standing at once, likewise."""
LONGEST_TRACK = 250
"""Inches in one move, where the track is followed to find land or to lay smoke."""


class Entrant(NamedTuple):
    """A start with its blanks filled in."""

    name: str
    class_name: str
    captain: Seat
    start: Start


class Muster(NamedTuple):
    """A scenario that has been checked, with a card for each class in it."""

    scenario: Scenario
    entrants: Sequence[Entrant]
    classes: Mapping[str, Card]
    rules: RuleBook

    def points(self, side: Colour) -> int:
        fleet = (entrant for entrant in self.entrants if entrant.start.side == side)
        return sum(self.classes[entrant.class_name]["points"] for entrant in fleet)

    def written_out(self) -> Json:
        """The battle with every default filled in, fit to be read again."""
        ships = [
            {**start.model_dump(exclude_none=True), "name": name, "captain": captain}
            for name, _, captain, start in self.entrants
        ]
        return {**self.scenario.model_dump(exclude={"ships"}, exclude_none=True), "ships": ships}


def read_battle(name_or_battle: object, overrides: object = None) -> tuple[Scenario, RuleBook]:
    """A battle and its rule book. One that is asked for comes before the battle's own."""
    if isinstance(name_or_battle, str):
        rules = rule_book(overrides)
        return built_in_scenario(name_or_battle, rules), rules
    if isinstance(name_or_battle, dict):
        name_or_battle = {key: each for key, each in name_or_battle.items() if key not in ORDERS}
    scenario = parse(Scenario, name_or_battle, t("the battle"))
    own = rule_book(scenario.rules)
    return scenario, own if overrides is None else rule_book(overrides)


def muster_for(settings: Settings) -> Muster:
    """The ships of an online battle."""
    scenario, rules = read_battle(settings.scenario, settings.rules)
    mustered = muster(scenario, rules, settings.captains, MOST_SHIPS_ONLINE)
    if settings.seat:
        check_has_a_ship(settings.seat, [each.captain for each in mustered.entrants])
    return mustered


def muster(
    scenario: Scenario, rules: RuleBook, captains: Mapping[str, Seat], most_ships: int
) -> Muster:
    """A battle that is fit to be played on a screen."""
    mustered = muster_draft(scenario, rules, captains, most_ships)
    _check_sides(mustered)
    _check_captain_count(mustered.entrants)
    return mustered


def muster_draft(
    scenario: Scenario,
    rules: RuleBook,
    captains: Mapping[str, Seat] | None = None,
    most_ships: int = MOST_SHIPS_WRITTEN,
) -> Muster:
    """A battle that is fit to be saved or printed. It may still lack a side."""
    if len(scenario.ships) > most_ships:
        raise Refusal(
            "too-many-ships",
            tn(
                "A battle has at most {count} ship, not {found}.",
                "A battle has at most {count} ships, not {found}.",
                most_ships,
                found=len(scenario.ships),
            ),
        )
    _check_weight(scenario, rules, most_ships)
    classes, known, captains = ClassList(rules), CaptainList(), captains or {}
    entrants = []
    for start in scenario.ships:
        name, class_name = classes.enter(start.ship)
        name = start.name or name
        captain = known.enter(captains.get(name) or start.captain or start.side)
        entrants.append(Entrant(name, class_name, captain, start))
    mustered = Muster(scenario, entrants, classes.cards, rules)
    check_names(entrant.name for entrant in entrants)
    _check_named(captains, entrants)
    _check_starts(mustered)
    for rule in OPTIONAL_RULES:
        rule.check(scenario, {entrant.name: entrant.start for entrant in entrants})
    _check_captains(entrants)
    for spare in scenario.reserve or ():
        if isinstance(spare.ship, str):
            built_in(spare.ship)
    return mustered


class CaptainList:
    """Tom and tom are one captain, whose seat is spelt as it first was."""

    def __init__(self, seats: Iterable[Seat] = ()) -> None:
        self._seats: dict[str, Seat] = {}
        for seat in seats:
            self.enter(seat)

    def enter(self, name: str) -> Seat:
        folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
        return self._seats.setdefault(folded, name)


class ClassList:
    """The cards of a battle by class name, telling apart unlike ships that share a name."""

    def __init__(self, rules: RuleBook, cards: Mapping[str, Card] | None = None) -> None:
        self.cards = dict(cards or {})
        self._rules = rules
        self._class_names: dict[str, str] = {}

    def enter(self, ship: str | Ship) -> tuple[str, str]:
        """The ship's own name, and her class's."""
        if isinstance(ship, Ship):
            return ship.name, self._class_name(ship)
        listing = built_in(ship)
        return listing.name, self._class_name(listing.ship_class.ship)

    def _class_name(self, ship: Ship) -> str:
        particulars = ship.model_dump_json()
        if particulars not in self._class_names:
            card = card_for(ship, self._rules)
            same = self.cards.get(ship.name) == card
            name = ship.name if same else unused_name(ship.name, self.cards)
            self.cards[name] = card
            self._class_names[particulars] = name
        return self._class_names[particulars]


def unused_name(wanted: str, taken: Container[str]) -> str:
    numbered = (f"{wanted} ({number})" for number in itertools.count(2))
    return next(name for name in itertools.chain([wanted], numbered) if name not in taken)


def check_names(names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise Refusal(
                "name-shared",
                tn(
                    "{count} ship is called {ship}. Give each a unique name.",
                    "{count} ships are called {ship}. Give each a unique name.",
                    count,
                    ship=name,
                ),
            )


def check_has_a_ship(seat: Seat, captains: Container[Seat]) -> None:
    if seat not in captains:
        raise Refusal(
            "seat-has-no-ship",
            t("The seat {seat} has no ship in this battle.", seat=quote_seat(seat)),
        )


def check_damage(name: str, damage: int, card: Card) -> None:
    if damage > card["points"]:
        raise Refusal(
            "starts-wrecked",
            tn(
                "{ship} starts with more damage than her {count} point.",
                "{ship} starts with more damage than her {count} points.",
                card["points"],
                ship=name,
            ),
        )


def check_loyalties(commands: Iterable[tuple[Seat, Side]]) -> None:
    sides: dict[Seat, Side] = {}
    for captain, side in commands:
        if sides.setdefault(captain, side) != side:
            raise Refusal(
                "captain-on-both-sides",
                t("The captain {captain} has ships on both sides.", captain=word_seat(captain)),
            )


def _check_named(captains: Mapping[str, Seat], entrants: Sequence[Entrant]) -> None:
    names = {entrant.name for entrant in entrants}
    for name in captains:
        if name not in names:
            raise Refusal(
                "captain-of-no-ship",
                t("A captain is named for {ship}, which is not in this battle.", ship=quote(name)),
            )


def _check_starts(mustered: Muster) -> None:
    width, height = mustered.scenario.floor
    for name, class_name, _, start in mustered.entrants:
        card = mustered.classes[class_name]
        if not (0 <= start.x <= width and 0 <= start.y <= height):
            raise Refusal(
                "starts-off-floor",
                tn(
                    "{ship} starts at ({x}, {y}), off a floor of {width} by {count} inch.",
                    "{ship} starts at ({x}, {y}), off a floor of {width} by {count} inches.",
                    height,
                    ship=name,
                    x=start.x,
                    y=start.y,
                    width=width,
                ),
            )
        check_damage(name, start.damage, card)
        if start.is_late and start.damage == card["points"]:
            raise Refusal("arrives-wrecked", t("{ship} cannot arrive as a wreck.", ship=name))


def _check_sides(mustered: Muster) -> None:
    sides_afloat = {
        start.side
        for _, class_name, _, start in mustered.entrants
        if start.damage < mustered.classes[class_name]["points"]
    }
    for side in SIDES:
        if side not in sides_afloat:
            raise Refusal(
                "side-has-no-ship",
                t("A battle needs two sides, and blue has no ship afloat.")
                if side == "blue"
                else t("A battle needs two sides, and red has no ship afloat."),
                side=side,
            )


def _check_captains(entrants: Sequence[Entrant]) -> None:
    for name, _, captain, start in entrants:
        if captain in SIDES and captain != start.side:
            raise Refusal(
                "captain-of-other-side",
                t("{ship} is on the blue side, so her captain cannot be red.", ship=name)
                if start.side == "blue"
                else t("{ship} is on the red side, so her captain cannot be blue.", ship=name),
                side=start.side,
            )
    check_loyalties((entrant.captain, entrant.start.side) for entrant in entrants)


def _check_captain_count(entrants: Sequence[Entrant]) -> None:
    if (captains := len({entrant.captain for entrant in entrants})) > MOST_CAPTAINS:
        raise Refusal(
            "too-many-captains",
            tn(
                "A battle has at most {count} captain, not {found}.",
                "A battle has at most {count} captains, not {found}.",
                MOST_CAPTAINS,
                found=captains,
            ),
        )


def _check_weight(scenario: Scenario, rules: RuleBook, most_ships: int) -> None:
    """From the ships' particulars, since making their cards is itself costly."""
    written = (start.ship for start in scenario.ships)
    ships = [it if isinstance(it, Ship) else built_in(it).ship_class.ship for it in written]
    _check_weapons(ships, most_ships * MOST_WEAPONS_A_SHIP)
    if scenario.land or scenario.smoke:
        _check_tracks(ships, rules)
    if scenario.smoke:
        _check_clouds(len(ships), rules, most_ships * MOST_CLOUDS_A_SHIP)


def _check_tracks(ships: Iterable[Ship], rules: RuleBook) -> None:
    for ship in ships:
        if (run := ship.top_speed * rules.scale.knot) > LONGEST_TRACK:
            raise Refusal(
                "move-too-long",
                tn(
                    "With land or smoke, a move is at most {count} inch, "
                    "but {ship} could make {found}. Give the rule book a shorter knot.",
                    "With land or smoke, a move is at most {count} inches, "
                    "but {ship} could make {found}. Give the rule book a shorter knot.",
                    LONGEST_TRACK,
                    ship=ship.name,
                    found=math.ceil(run),
                ),
            )


def _check_clouds(ships: int, rules: RuleBook, most: int) -> None:
    if (clouds := ships * min(rules.smoke.moves, rules.smoke.turns)) > most:
        raise Refusal(
            "too-much-smoke",
            tn(
                "A battle has at most {count} cloud of smoke at once, but its ships could make "
                "{found}. Let smoke stand for fewer turns.",
                "A battle has at most {count} clouds of smoke at once, but its ships could make "
                "{found}. Let smoke stand for fewer turns.",
                most,
                found=clouds,
            ),
        )


def _check_weapons(ships: Iterable[Ship], most: int) -> None:
    weapons = sum(ship.tubes + sum(sum(each.layout) for each in ship.batteries) for ship in ships)
    if weapons > most:
        raise Refusal(
            "too-many-weapons",
            tn(
                "A battle has at most {count} gun or tube in all, not {found}.",
                "A battle has at most {count} guns and tubes in all, not {found}.",
                most,
                found=weapons,
            ),
        )
