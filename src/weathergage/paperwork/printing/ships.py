"""Cards and a kit for ships that are in no battle."""

from collections.abc import Sequence

from weathergage.game import Refusal, Side
from weathergage.messages import ENGLISH, Language, t
from weathergage.paperwork.printing.cards import USUAL_TURNS, print_cards, within_limits
from weathergage.paperwork.printing.holding import Holding, names_in
from weathergage.paperwork.printing.kit import Kit, count_players
from weathergage.paperwork.printing.lettering import note_lacking
from weathergage.paperwork.printing.press import Paper, Press, Printed
from weathergage.paperwork.printing.terms import standing_terms
from weathergage.paperwork.report import Report
from weathergage.pratt.card import card_for
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import Ship


def print_ships(
    ships: Sequence[Ship],
    rules: RuleBook,
    paper: Paper,
    *,
    kit: bool,
    players: int | None = None,
    postings: Sequence[tuple[Side | None, str | None]] = (),
    language: Language = ENGLISH,
) -> Printed:
    """`postings` are the ships' sides and captains, if a list gave any."""
    if not ships and not kit:
        raise Refusal(
            "nothing-to-print", t("There is nothing to print. Name some ships, or ask for the kit.")
        )
    posted = zip(ships, postings or [(None, None)] * len(ships), strict=True)
    held = within_limits(Holding(card_for(ship, rules), *posting) for ship, posting in posted)
    report = Report()
    note_lacking(names_in(held), report)
    press = Press(paper, t("Referee’s kit") if kit else t("Ship cards"), language)
    print_cards(press, held, rules, USUAL_TURNS)
    if kit:
        Kit(press, rules, report, held, players or count_players(held)).print(standing_terms(rules))
    return Printed(press.finish(), report.notes)
