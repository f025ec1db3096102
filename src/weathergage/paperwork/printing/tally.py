"""A tally's cards as they now stand. They are made from one seat's view, and nothing else."""

from collections.abc import Iterator, Mapping
from typing import cast

from weathergage.game import Refusal, Seat
from weathergage.messages import ENGLISH, Language, t
from weathergage.paperwork.printing.cards import USUAL_TURNS, print_cards, within_limits
from weathergage.paperwork.printing.holding import Holding, name_captain, names_in
from weathergage.paperwork.printing.lettering import note_lacking
from weathergage.paperwork.printing.press import Paper, Press, Printed
from weathergage.paperwork.report import Report
from weathergage.pratt.rulebook import stored_rule_book
from weathergage.pratt.tally.view_types import KnownShip, View


def print_tally(
    view: View, links: Mapping[Seat, str], paper: Paper, language: Language = ENGLISH
) -> Printed:
    """A card bears the QR code of her captain's link, if there is one."""
    ships, report = within_limits(_list_ships(view, links)), Report()
    if not ships:
        raise Refusal("no-card-to-print", t("You have no ship, so there is no card to print."))
    note_lacking(names_in(ships), report)
    press = Press(paper, t("Ship cards"), language)
    turns_left = view["last_turn"] - view["turn"] + 1 if "last_turn" in view else USUAL_TURNS
    print_cards(press, ships, stored_rule_book(view["rules"]), turns_left)
    return Printed(press.finish(), report.notes)


def _list_ships(view: View, links: Mapping[Seat, str]) -> Iterator[Holding]:
    for ship in (cast(KnownShip, each) for each in view["ships"] if "damage" in each):
        yield Holding(
            card={**view["classes"][ship["class"]], "name": ship["name"]},
            side=ship["side"],
            captain=None if ship["captain"] == ship["name"] else name_captain(ship["captain"]),
            damage=ship["damage"],
            arrives=ship.get("arrives") if ship["status"] == "expected" else None,
            turn=view["turn"],
            tallied=ship,
            has_sailed=ship["status"] == "sailed",
            link=links.get(ship["captain"]),
        )
