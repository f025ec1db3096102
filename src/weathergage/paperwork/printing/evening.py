"""All the paper for one battle."""

from collections.abc import Collection, Iterator
from typing import Literal

from weathergage.game import Refusal
from weathergage.messages import ENGLISH, Language, t
from weathergage.paperwork.printing.briefing import print_briefings
from weathergage.paperwork.printing.cards import card_pieces, print_cards, within_limits
from weathergage.paperwork.printing.holding import Holding, by_side, name_captain, names_in
from weathergage.paperwork.printing.kit import Kit, count_players
from weathergage.paperwork.printing.lettering import note_lacking
from weathergage.paperwork.printing.plan import print_plan
from weathergage.paperwork.printing.press import GUTTER, Paper, Press, Printed
from weathergage.paperwork.printing.roster import print_roster
from weathergage.paperwork.printing.sides import FOR_ORGANISER
from weathergage.paperwork.printing.terms import all_terms
from weathergage.paperwork.report import Report
from weathergage.pratt.muster import ClassList, Muster, check_damage
from weathergage.pratt.scenario import SIDES
from weathergage.pratt.stored_text import word_title

Part = Literal["plan", "briefings", "roster", "cards", "reserve", "kit"]
USUAL_PARTS: tuple[Part, ...] = ("plan", "briefings", "roster", "cards")


def print_battle(
    muster: Muster,
    parts: Collection[Part],
    paper: Paper,
    *,
    players: int | None = None,
    language: Language = ENGLISH,
) -> Printed:
    """The kit is for so many `players`, or else for as many as the battle seems to have."""
    scenario, rules, report = muster.scenario, muster.rules, Report()
    ships, reserve = within_limits(_list_ships(muster)), within_limits(_list_reserve(muster))
    title = word_title(scenario.title)
    press = Press(paper, title, language)
    if "plan" in parts:
        print_plan(press, muster, title)
    if "roster" in parts:
        print_roster(press, ships, reserve, title)
    if "briefings" in parts:
        print_briefings(press, muster, title, report)
    if "cards" in parts:
        print_cards(press, ships, rules, scenario.last_turn)
    for fleet in by_side(reserve).values() if "reserve" in parts else ():
        pieces = card_pieces(fleet, rules, scenario.last_turn, press.room)
        press.to_read(t("In reserve"), pieces, FOR_ORGANISER, GUTTER)
    if "kit" in parts:
        modelled = [*ships, *reserve] if "reserve" in parts else ships
        has_smoke = bool(scenario.smoke and rules.smoke.moves)
        players = players or count_players(ships)
        kit = Kit(press, rules, report, modelled, players, for_a_battle=True, has_smoke=has_smoke)
        kit.print(all_terms(muster))
    if press.is_blank:
        raise Refusal(
            "no-part-to-print",
            t("There is nothing to print. Choose more of the paper, or add ships to the battle."),
        )
    note_lacking(_list_own_words(muster, [*ships, *reserve]), report)
    return Printed(press.finish(), report.notes)


def _list_ships(muster: Muster) -> Iterator[Holding]:
    for entrant in muster.entrants:
        start = entrant.start
        yield Holding(
            {**muster.classes[entrant.class_name], "name": entrant.name},
            start.side,
            name_captain(entrant.captain),
            start.damage,
            start.arrives if start.is_late else None,
        )


def _list_reserve(muster: Muster) -> Iterator[Holding]:
    classes = ClassList(muster.rules)
    for spare in muster.scenario.reserve or ():
        name, class_name = classes.enter(spare.ship)
        name, card = spare.name or name, classes.cards[class_name]
        check_damage(name, spare.damage, card)
        yield Holding({**card, "name": name}, spare.side, name_captain(spare.captain), spare.damage)


def _list_own_words(muster: Muster, ships: list[Holding]) -> Iterator[str]:
    scenario = muster.scenario
    orders = (getattr(scenario.briefings, side, None) for side in SIDES)
    return filter(None, (scenario.title, scenario.briefing, *orders, *names_in(ships)))
