"""Battleships for pencil and paper: each player's two grids, with the fleets to tick off."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from weathergage.battleships.grid import SquareName
from weathergage.battleships.variants import OFFERS, Variant
from weathergage.messages import ENGLISH, Language, Message, joined, t
from weathergage.paperwork.printing.lettering import (
    BODY,
    HEADING,
    LABEL,
    SMALL,
    SOFT,
    STRONG,
    note_lacking,
)
from weathergage.paperwork.printing.pen import CENTRE, OUTLINE, RIGHT, Pen, Point, Stroke
from weathergage.paperwork.printing.press import GUTTER, Paper, Piece, Press, Printed
from weathergage.paperwork.report import Report

GAME = t("Battleships")
PLAYERS = 2
PADDING, BETWEEN = 10, 18
HEAD, GRID_HEAD, ROW_NUMBERS = 30, 28, 14
LEAST_SQUARE = 12
BOX, FLEET_LINE, LONGEST_NAME = 8, 13, 100
RULING = Stroke(0.4, SOFT)


class Entry(NamedTuple):
    """A ship in the list under a grid, and where she goes in it."""

    name: str
    length: int
    x: float
    line: int


def print_grids(variant: Variant, paper: Paper, language: Language = ENGLISH) -> Printed:
    """Half a page for each player, unless the squares would be too small to write in."""
    press, report = Press(paper, GAME, language, game=GAME), Report()
    note_lacking(variant.lengths, report)
    width, page = press.room
    across = (width - 2 * PADDING - BETWEEN) / 2 - ROW_NUMBERS
    rules = BODY.wrap(language.say(joined(_explain_rules(variant), " ")), width - 2 * PADDING)
    fleet = list(_lay_out_fleet(variant, across, language))
    above = HEAD + len(rules) * BODY.leading + GRID_HEAD
    taken = above + (fleet[-1].line + 1) * FLEET_LINE + PADDING + 4
    side = min(across, (page - GUTTER) / 2 - taken)
    side = side if side >= LEAST_SQUARE * variant.size else across
    size = (width, max(taken + side, (page - GUTTER) / 2))
    sheet = Piece(*size, partial(_draw_sheet, variant, rules, fleet, side, size))
    press.to_read(GAME, [sheet] * PLAYERS, gutter=GUTTER)
    return Printed(press.finish(), report.notes)


def _explain_rules(variant: Variant) -> Iterator[Message]:
    yield (
        t("Hide your ships along rows or columns. They may touch.")
        if variant.touching
        else t("Hide your ships along rows or columns. They may not touch, even at a corner.")
    )
    yield (
        t("In your turn, call a square for each ship that you have afloat, then hear the answers.")
        if variant.salvo
        else t("In your turn, call one square.")
    )
    yield (
        t("The answer is miss, hit or sunk, and every hit names the ship.")
        if variant.named_hits
        else t("The answer is miss, hit, or sunk with the ship’s name.")
    )
    if variant.extra_shot:
        yield t("A hit earns another turn.")
    yield t("The first to sink the whole fleet wins.")


def _lay_out_fleet(variant: Variant, room: float, language: Language) -> Iterator[Entry]:
    x, line = 0.0, 0
    for ship, length in variant.lengths.items():
        name = language.say(variant.mark_ship(ship))
        width = length * BOX + 3 + min(LONGEST_NAME, SMALL.width(name))
        if x and x + width > room:
            x, line = 0, line + 1
        yield Entry(name, length, x, line)
        x += width + 9


def _draw_sheet(
    variant: Variant, rules: list[str], fleet: list[Entry], side: float, size: Point, pen: Pen
) -> None:
    titles = (offer.title for offer in OFFERS if offer.variant.name == variant.name)
    pen.box((0, 0), size, OUTLINE)
    pen.text(PADDING, 21, joined([GAME, next(titles, t("Custom"))], " · "), HEADING)
    for number, line in enumerate(rules):
        pen.text(PADDING, HEAD + 6 + number * BODY.leading, line, BODY)
    grids = (t("Your ships, and the enemy’s shots"), t("Your shots, and the enemy’s ships"))
    for place, title in enumerate(grids):
        x = PADDING + ROW_NUMBERS + place * (size[0] - 2 * PADDING + BETWEEN) / 2
        with pen.at(x, HEAD + len(rules) * BODY.leading + GRID_HEAD):
            pen.text(0, -16, title, STRONG, room=side)
            _draw_grid(variant, side, pen)
            with pen.at(0, side + 7):
                _draw_fleet(fleet, pen)


def _draw_grid(variant: Variant, side: float, pen: Pen) -> None:
    square = side / variant.size
    for number, letter in enumerate(variant.grid.columns):
        edge = number * square
        pen.text(edge + square / 2, -4, SquareName(letter), LABEL._replace(size=8), CENTRE)
        pen.text(-4, edge + square / 2 + 2.8, number + 1, LABEL._replace(size=8), RIGHT)
        if number:
            pen.line((edge, 0), (edge, side), RULING)
            pen.line((0, edge), (side, edge), RULING)
    pen.box((0, 0), (side, side), OUTLINE)


def _draw_fleet(fleet: list[Entry], pen: Pen) -> None:
    for name, length, x, line in fleet:
        y = line * FLEET_LINE
        for square in range(length):
            pen.box((x + square * BOX, y), (BOX, BOX))
        pen.text(x + length * BOX + 3, y + 6.5, name, SMALL, room=LONGEST_NAME)
