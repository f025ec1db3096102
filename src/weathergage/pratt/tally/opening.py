"""The ships of a tally, their captains, and the secret order in which they lose their mounts."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, cast

from weathergage.game import Malformed, Refusal, Seat
from weathergage.messages import t
from weathergage.pratt.card import count_rows
from weathergage.pratt.condition import draw_mount_order
from weathergage.pratt.muster import (
    CaptainList,
    ClassList,
    check_damage,
    check_has_a_ship,
    check_loyalties,
    check_names,
    muster_draft,
    read_battle,
)
from weathergage.pratt.opening import objective_of, options_of
from weathergage.pratt.register import built_in
from weathergage.pratt.rulebook import RuleBook, rule_book
from weathergage.pratt.scenario import Enrolment, Scenario, Spare, Start
from weathergage.pratt.ship import Ship
from weathergage.pratt.tally import limits
from weathergage.pratt.tally.events import SpareShip, TallyOpened, TallyShipAtStart, Terms
from weathergage.pratt.tally.state import REFEREE
from weathergage.shapes import Name, Shape, parse

PLAIN_TERMS = {"title", "briefing", "floor", "room", "last_turn"}


class TallySettings(Shape):
    ships: list[Enrolment] | None = None
    scenario: Any = None
    rules: Any = None
    referee: bool = True
    seat: Name | None = None


def open_tally(settings: Mapping[str, Any], rng: Random) -> TallyOpened:
    chosen = parse(TallySettings, settings, t("the settings"))
    if (chosen.ships is None) == (chosen.scenario is None):
        raise Malformed("ships-or-scenario", t("Give a tally either its ships or a scenario."))
    if chosen.ships is not None:
        opening = _open_with_ships(chosen.ships, rule_book(chosen.rules), rng)
    else:
        opening = _open_battle(*read_battle(chosen.scenario, chosen.rules), rng)
    if not chosen.referee:
        opening["host"] = _find_host(opening["ships"], chosen.seat)
    return {**opening, "settings": dict(settings)}


def ship_at_start(
    enrolment: Enrolment, classes: ClassList, captains: CaptainList, rng: Random
) -> TallyShipAtStart:
    name, class_name = classes.enter(enrolment.ship)
    name, card = enrolment.name or name, classes.cards[class_name]
    check_damage(name, enrolment.damage, card)
    return TallyShipAtStart(
        name=name,
        class_name=class_name,
        side=enrolment.side,
        captain=captains.enter(enrolment.captain) if enrolment.captain else name,
        damage=enrolment.damage,
        mount_order=draw_mount_order(card, rng),
    )


def count_ship_rows(enrolment: Enrolment, rules: RuleBook) -> int:
    ship = enrolment.ship
    return count_rows(ship if isinstance(ship, Ship) else built_in(ship).ship_class.ship, rules)


def referee_as_captain(ship: str, seat: Seat) -> Refusal:
    return Refusal(
        "captain-called-referee",
        t("{ship} needs a captain who is not called {seat}.", ship=ship, seat=seat),
    )


def _open_with_ships(enrolled: Sequence[Enrolment], rules: RuleBook, rng: Random) -> TallyOpened:
    limits.check_ships(len(enrolled))
    limits.check_rows(sum(count_ship_rows(enrolment, rules) for enrolment in enrolled))
    classes, captains = ClassList(rules), CaptainList([REFEREE])
    ships = [ship_at_start(enrolment, classes, captains, rng) for enrolment in enrolled]
    check_names(ship["name"] for ship in ships)
    for ship in ships:
        if ship["captain"] == REFEREE:
            raise referee_as_captain(ship["name"], REFEREE)
    check_loyalties((ship["captain"], ship["side"]) for ship in ships)
    return TallyOpened(
        type="opened", settings={}, rules=rules.model_dump(), classes=classes.cards, ships=ships
    )


def _open_battle(scenario: Scenario, rules: RuleBook, rng: Random) -> TallyOpened:
    opening = _open_with_ships(scenario.ships, rules, rng)
    placed = list(zip(opening["ships"], scenario.ships, strict=True))
    muster_draft(scenario, rules)  # It must be fit to print, too.
    for ship, start in placed:
        ship["start"] = {"x": start.x, "y": start.y, "heading": start.heading}
        if start.arrives and start.is_late:
            ship["arrives"] = start.arrives
            # Everyone sees the seats, and one that was named after her would give her away.
            ship["captain"] = (
                ship["captain"] if start.captain else _find_first_captain(start, placed)
            )
    plain = scenario.model_dump(include=PLAIN_TERMS, exclude_none=True)
    return {
        **opening,
        "terms": cast(Terms, plain | options_of(scenario)),
        "briefings": scenario.briefings.model_dump(exclude_none=True) if scenario.briefings else {},
        "objectives": [objective_of(written) for written in scenario.objectives or ()],
        "reserve": [_describe_spare(spare) for spare in scenario.reserve or ()],
    }


def _find_first_captain(late: Start, placed: Sequence[tuple[TallyShipAtStart, Start]]) -> Seat:
    allies = (ship for ship, start in placed if start.side == late.side and not start.is_late)
    return next((ship["captain"] for ship in allies), late.side)


def _describe_spare(spare: Spare) -> SpareShip:
    name = spare.name or (spare.ship.name if isinstance(spare.ship, Ship) else spare.ship)
    written = spare.model_dump(include=set(Spare.model_fields), exclude_defaults=True)
    return cast(SpareShip, {**written, "name": name})


def _find_host(ships: Sequence[TallyShipAtStart], wanted: Seat | None) -> Seat:
    captains = list(dict.fromkeys(ship["captain"] for ship in ships))
    if len(captains) < 2:
        raise Refusal(
            "nobody-to-measure",
            t("With no referee, a tally needs two captains, to measure each other’s shots."),
        )
    host = CaptainList(captains).enter(wanted) if wanted else captains[0]
    check_has_a_ship(host, captains)
    return host
