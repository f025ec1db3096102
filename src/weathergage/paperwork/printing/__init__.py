"""Cards and the referee's kit, as PDF. Each part makes pieces, and the press lays them out."""

from collections.abc import Sequence
from typing import NamedTuple

from weathergage.game import Refusal
from weathergage.messages import ENGLISH, Language, Message, joined, t, tn
from weathergage.paperwork.printing.cards import card_pieces
from weathergage.paperwork.printing.kit import print_kit
from weathergage.paperwork.printing.lettering import STAND_IN, find_lacking
from weathergage.paperwork.printing.press import Paper, Press
from weathergage.paperwork.report import Report
from weathergage.pratt.card import Card, card_for
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import MOST_SHIPS_LISTED, Ship

MOST_ROWS = 70 * MOST_SHIPS_LISTED
"""Of damage tables, in all. A full list of battleships has fewer; this bounds the work."""


class Printed(NamedTuple):
    pdf: bytes
    notes: list[Message]


def print_ships(
    ships: Sequence[Ship], rules: RuleBook, paper: Paper, *, kit: bool, language: Language = ENGLISH
) -> Printed:
    if not ships and not kit:
        raise Refusal(
            "nothing-to-print", t("There is nothing to print. Name some ships, or ask for the kit.")
        )
    cards, report = _cards(ships, rules), Report()
    for card in cards:
        if missing := find_lacking(card["name"]):
            remark = t("Printed as {mark}, since the font lacks them: {instances}.", mark=STAND_IN)
            report.note(remark, _name_letters(missing, card["name"]))
    press = Press(paper, t("Referee’s kit") if kit else t("Ship cards"), language)
    press.to_read(
        t("Ship cards"), (piece for card in cards for piece in card_pieces(card, rules, press.room))
    )
    if kit:
        print_kit(press, cards, rules, report)
    return Printed(press.finish(), report.notes)


def _cards(ships: Sequence[Ship], rules: RuleBook) -> list[Card]:
    cards, rows = [], 0
    for ship in ships:
        cards.append(card_for(ship, rules))
        rows += len(cards[-1]["rows"])
        if rows > MOST_ROWS or len(cards) > MOST_SHIPS_LISTED:
            raise Refusal(
                "too-much-to-print",
                tn(
                    "That is too much for one PDF. Print {count} ship at a time.",
                    "That is too much for one PDF. Print {count} ships at a time.",
                    len(cards) - 1,
                ),
            )
    return cards


def _name_letters(missing: list[str], ship: str) -> Message:
    letters = joined(f"{letter} (U+{ord(letter):04X})" for letter in missing[:4])
    if more := len(missing[4:]):
        return tn(
            "{letters} and {count} more in {ship}",
            "{letters} and {count} more in {ship}",
            more,
            letters=letters,
            ship=ship,
        )
    return t("{letters} in {ship}", letters=letters, ship=ship)
