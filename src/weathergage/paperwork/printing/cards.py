"""Ship cards: half a page each if that will do, and otherwise as many pages as she needs."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from weathergage.game import Refusal, Side
from weathergage.messages import Message, Text, t, tn
from weathergage.paperwork.printing import ledger
from weathergage.paperwork.printing.card_head import draw_head, head_height
from weathergage.paperwork.printing.holding import Holding, by_side
from weathergage.paperwork.printing.lettering import BODY, LABEL, PORT, STRONG, TINT
from weathergage.paperwork.printing.particulars import particulars
from weathergage.paperwork.printing.pen import HAIRLINE, OUTLINE, RIGHT, Pen, Point
from weathergage.paperwork.printing.press import GUTTER, Piece, Press
from weathergage.paperwork.printing.sides import FOR_SIDE
from weathergage.pratt.card import Row
from weathergage.pratt.card_text import row_effect
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import MOST_SHIPS_LISTED

MOST_ROWS = 70 * MOST_SHIPS_LISTED
"""Of damage tables, in all. A full list of battleships has fewer; this bounds the work."""
USUAL_TURNS = 40
TITLES: dict[Side | None, Message] = {
    "blue": t("Blue’s cards"),
    "red": t("Red’s cards"),
    None: t("Ship cards"),
}
PADDING = 10
TABLE_HEAD = 16
COLUMNS = 3
LEAST_ROW, GREATEST_ROW = 8.5, 15
LEAST_ROWS = 6


class Leaf(NamedTuple):
    """As much of a card as goes in one frame."""

    size: Point
    head: float
    bands: list[Piece]
    rows: list[Row]

    @property
    def left_for_the_table(self) -> float:
        above = self.head + sum(band.height for band in self.bands) + TABLE_HEAD
        return self.size[1] - above - PADDING

    @property
    def rows_that_fit(self) -> int:
        height = self.left_for_the_table
        return COLUMNS * int(height / LEAST_ROW) if height >= ledger.LEAST_HEIGHT else 0


def within_limits(ships: Iterable[Holding]) -> list[Holding]:
    kept, rows = [], 0
    for ship in ships:
        kept.append(ship)
        rows += len(ship.card["rows"])
        if rows > MOST_ROWS or len(kept) > MOST_SHIPS_LISTED:
            raise Refusal(
                "too-much-to-print",
                tn(
                    "That is too much for one PDF. Print {count} ship at a time.",
                    "That is too much for one PDF. Print {count} ships at a time.",
                    len(kept) - 1,
                ),
            )
    return kept


def print_cards(press: Press, ships: Sequence[Holding], rules: RuleBook, turns: int) -> None:
    """No page has cards of both sides."""
    for side, fleet in by_side(ships).items():
        pieces = card_pieces(fleet, rules, turns, press.room)
        press.to_read(TITLES[side], pieces, FOR_SIDE[side] if side else None, GUTTER)


def card_pieces(
    ships: Iterable[Holding], rules: RuleBook, turns: int, room: Point
) -> Iterator[Piece]:
    """With lines for a running total over so many turns, as far as there is room."""
    for ship in ships:
        bands = list(particulars(ship, rules, room[0] - 2 * PADDING))
        leaves = list(_split_into_leaves(head_height(ship), bands, ship.card["rows"], room))
        for number, leaf in enumerate(leaves, 1):
            sheet = _name_sheet(number, len(leaves))
            yield Piece(*leaf.size, partial(_draw, ship, leaf, sheet, rules, turns))


def _split_into_leaves(
    head: float, bands: list[Piece], rows: list[Row], room: Point
) -> Iterator[Leaf]:
    width, page = room
    while rows:
        half = Leaf((width, (page - GUTTER) / 2), head, bands, rows)
        if half.rows_that_fit >= len(rows):
            yield half
            return
        leaf = Leaf(room, head, [], [])
        while bands and leaf.left_for_the_table + TABLE_HEAD >= bands[0].height:
            leaf.bands.append(bands.pop(0))
        count = 0 if bands else leaf.rows_that_fit
        yield leaf._replace(rows=rows[:count])
        rows = rows[count:]


def _name_sheet(number: int, total: int) -> Text | None:
    if total == 1:
        return None
    sheet = (
        t("continued, sheet {number} of {total}") if number > 1 else t("sheet {number} of {total}")
    )
    return sheet.given(number=number, total=total)


def _draw(
    ship: Holding, leaf: Leaf, sheet: Text | None, rules: RuleBook, turns: int, pen: Pen
) -> None:
    width = leaf.size[0] - 2 * PADDING
    pen.box((0, 0), (leaf.size[0], leaf.head - 2), None, TINT)
    pen.box((0, 0), leaf.size, OUTLINE)
    with pen.at(PADDING, 0):
        draw_head(ship, sheet, rules, width, pen)
    y = leaf.head
    for band in leaf.bands:
        with pen.at(PADDING, y):
            band.draw(pen)
        y += band.height
    if leaf.rows:
        height, down = leaf.left_for_the_table, math.ceil(len(leaf.rows) / COLUMNS)
        down = max(down, LEAST_ROWS)
        with pen.at(PADDING, y + TABLE_HEAD):
            pen.line((0, 2 - TABLE_HEAD), (width, 2 - TABLE_HEAD))
            _draw_damage_table(ship, leaf.rows, down, (width - ledger.WIDTH, height), pen)
            with pen.at(width - ledger.WIDTH, 0):
                ledger.draw_ledger(ship, turns, height, pen)


def _draw_damage_table(
    ship: Holding, rows: Sequence[Row], down: int, size: Point, pen: Pen
) -> None:
    pitch, across = min(GREATEST_ROW, size[1] / down), size[0] / COLUMNS
    figures_end = 10 + STRONG.width(pen.say(ship.card["points"]))
    pen.text(0, -4, t("Tick each row that her total damage reaches"), LABEL, room=size[0] - 6)
    for place, row in enumerate(rows):
        column, line = divmod(place, down)
        with pen.at(column * across, line * pitch):
            if "speed" not in row:
                pen.box((-2, 0.5), (across - 2, pitch - 1), None, TINT)
            style = BODY if "speed" in row else STRONG
            style = style._replace(colour=PORT) if "wrecked" in row else style
            effect, baseline = row_effect(row, ship.card), pitch / 2 + 3
            pen.tick_box((0, baseline - 6.5), row["damage"] <= ship.damage)
            pen.line((figures_end + 2.5, 0), (figures_end + 2.5, pitch), HAIRLINE)
            pen.text(figures_end, baseline, row["damage"], style, RIGHT)
            pen.text(figures_end + 5, baseline, effect, style, room=across - figures_end - 10)
