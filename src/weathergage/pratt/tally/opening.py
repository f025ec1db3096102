"""The ships of a tally, their captains, and the secret order in which they lose their mounts."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from weathergage.game import Malformed, Refusal
from weathergage.messages import t, tn
from weathergage.pratt.condition import draw_mount_order
from weathergage.pratt.muster import ClassList, check_damage, check_loyalties, check_names
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.scenario import Enrolment
from weathergage.pratt.tally.events import TallyOpened, TallyShipAtStart
from weathergage.shapes import Shape, parse

REFEREE = "referee"
MOST_SHIPS = 500


class TallySettings(Shape):
    ships: list[Enrolment]
    rules: Any = None


def open_tally(settings: Mapping[str, Any], rng: Random) -> TallyOpened:
    chosen = parse(TallySettings, settings, t("the settings"))
    if not 1 <= len(chosen.ships) <= MOST_SHIPS:
        raise Malformed(
            "tally-size",
            tn(
                "A tally has from 1 to {count} ship, not {found}.",
                "A tally has from 1 to {count} ships, not {found}.",
                MOST_SHIPS,
                found=len(chosen.ships),
            ),
        )
    rules = rule_book(chosen.rules)
    classes = ClassList(rules)
    ships = [_ship_at_start(enrolment, classes, rng) for enrolment in chosen.ships]
    check_names(ship["name"] for ship in ships)
    _check_captains(ships)
    return TallyOpened(
        type="opened",
        settings=dict(settings),
        rules=rules.model_dump(),
        classes=classes.cards,
        ships=ships,
    )


def _ship_at_start(enrolment: Enrolment, classes: ClassList, rng: Random) -> TallyShipAtStart:
    name, class_name = classes.enter(enrolment.ship)
    name, card = enrolment.name or name, classes.cards[class_name]
    check_damage(name, enrolment.damage, card)
    return TallyShipAtStart(
        name=name,
        class_name=class_name,
        side=enrolment.side,
        captain=enrolment.captain or name,
        damage=enrolment.damage,
        mount_order=draw_mount_order(card, rng),
    )


def _check_captains(ships: Sequence[TallyShipAtStart]) -> None:
    for ship in ships:
        if ship["captain"] == REFEREE:
            raise Refusal(
                "captain-called-referee",
                t(
                    "{ship} needs a captain who is not called {seat}.",
                    ship=ship["name"],
                    seat=REFEREE,
                ),
            )
    check_loyalties((ship["captain"], ship["side"]) for ship in ships)
