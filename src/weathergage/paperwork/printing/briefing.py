"""A side's briefing. It is made from that side's ships and orders, and from what both are told."""

import re
from collections.abc import Iterator

from weathergage.messages import Text, joined, t
from weathergage.paperwork.printing.blocks import Blocks
from weathergage.paperwork.printing.lettering import BODY
from weathergage.paperwork.printing.plan import unseen_at_the_start
from weathergage.paperwork.printing.press import Piece, Press
from weathergage.paperwork.printing.sides import FOR_SIDE
from weathergage.paperwork.printing.starts import ground_of, start_maps, start_table
from weathergage.paperwork.printing.terms import objectives_of, open_terms
from weathergage.paperwork.report import Report
from weathergage.pratt.muster import Entrant, Muster
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.scenario import SIDES, Colour, Scenario
from weathergage.pratt.stored_text import word_stored
from weathergage.seat_names import SIDE_NAMES

PROSE = BODY._replace(size=10.5)
LEAST_MAP, GREATEST_MAP = 230, 400
KEY_HEIGHT = 36
GIVEN_AWAY = t(
    "Both sides read the common briefing, and it names ships that the enemy cannot see at the "
    "start: {instances}."
)


def print_briefings(press: Press, muster: Muster, title: Text, report: Report) -> None:
    for side in SIDES:
        own = _take_share(side, muster.scenario)
        ships = [each for each in muster.entrants if each.start.side == side]
        sheet = t("Briefing for {side}", side=SIDE_NAMES[side])
        if ships:
            pieces = _lay_out(press, side, own, ships, muster.rules)
            top = Blocks(press).title(title, sheet, FOR_SIDE[side])
            press.to_read(sheet, [top, *pieces], FOR_SIDE[side])
    for name in _find_given_away(muster):
        report.note(GIVEN_AWAY, name)


def _take_share(side: Colour, scenario: Scenario) -> Scenario:
    """Built by listing what it may know, so that a key added later is secret until it is named."""
    shared = ("briefing", "floor", "room", "last_turn", "otherwise")
    conditions = ("visibility", "smoke", "collisions", "land")
    return Scenario.model_validate(
        {
            **scenario.model_dump(include={*shared, *conditions}),
            "briefings": {side: getattr(scenario.briefings, side, None)},
            "objectives": [each for each in scenario.objectives or () if each.side == side],
            "ships": [],
        }
    )


def _lay_out(
    press: Press, side: Colour, own: Scenario, ships: list[Entrant], rules: RuleBook
) -> list[Piece]:
    """The map takes what the words leave of the first page, if that is enough to read it by."""
    blocks, ground = Blocks(press), ground_of(own, rules)
    damaged = {
        ship.name: t("Damage {damage}", damage=ship.start.damage)
        for ship in ships
        if ship.start.damage
    }
    before = [*_lay_out_orders(side, own, blocks), blocks.heading(t("Your ships"))]
    after = [
        *start_table(ships, ground.unit, damaged, blocks),
        blocks.heading(t("Rules in force")),
        *blocks.terms(open_terms(own, rules)),
    ]
    left = press.room[1] - Blocks.TITLE_HEIGHT - KEY_HEIGHT - sum(p.height for p in before + after)
    height = min(left, GREATEST_MAP) if left >= LEAST_MAP else GREATEST_MAP
    before[-1] = before[-1]._replace(room_below=height)
    return [*before, *start_maps(ground, ships, height, press), *after]


def _lay_out_orders(side: Colour, own: Scenario, blocks: Blocks) -> Iterator[Piece]:
    if own.briefing:
        yield from blocks.paragraph(word_stored(own.briefing), PROSE)
    orders, objectives = getattr(own.briefings, side), objectives_of(side, own)
    if orders:
        yield blocks.heading(t("Your orders"))
        yield from blocks.paragraph(word_stored(orders), PROSE)
    if objectives:
        many = t("To win, do any one of these")
        yield blocks.heading(t("Your objective") if len(objectives) == 1 else many)
        yield from blocks.paragraph(joined(objectives, "\n"), PROSE)


def _find_given_away(muster: Muster) -> Iterator[str]:
    """Hidden ships that the common briefing names, and that the enemy is not sent to sink."""
    scenario = muster.scenario
    late = (each.name for each in muster.entrants if each.start.is_late)
    hunted = {
        name for goal in scenario.objectives or () if goal.goal == "sink" for name in goal.ships
    }
    for name in (*late, *unseen_at_the_start(muster)):
        if name not in hunted and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", scenario.briefing):
            yield name
