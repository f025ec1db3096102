"""What captains lay on the floor: firing arrows, torpedo markers and smoke."""

from functools import partial

from weathergage.messages import t
from weathergage.paperwork.printing.charts import on_a_tape
from weathergage.paperwork.printing.lettering import INK, LABEL, SMALL, TINT
from weathergage.paperwork.printing.pen import CENTRE, FINE, FOLD, HAIRLINE, INCH, Pen, Point
from weathergage.paperwork.printing.press import GUTTER, Piece
from weathergage.pratt.rulebook import RuleBook

ARROWS, SMALL_ARROWS = (3, 6), (4, 9)
TORPEDOES, SMALL_TORPEDOES = (4, 10), (5, 13)
"""Across a page, and down it."""
TABLE_KNOT = 0.1
"""In inches. With a shorter knot the game is on a table, which large markers would cover."""
MOST_MOVES_BOXED = 6
BOX_PITCH = 14
SMOKE_LENGTH, LEAST_SMOKE_WIDTH = 50, 9


def firing_arrow(rules: RuleBook, room: Point) -> Piece:
    size = _divide_room(room, *(SMALL_ARROWS if rules.scale.knot < TABLE_KNOT else ARROWS))
    return Piece(*size, partial(_draw_arrow, size, rules))


def torpedo_marker(rules: RuleBook, room: Point) -> Piece:
    size = _divide_room(room, *(SMALL_TORPEDOES if rules.scale.knot < TABLE_KNOT else TORPEDOES))
    return Piece(*size, partial(_draw_torpedo, size, rules.torpedoes.moves))


def smoke_marker(rules: RuleBook, room: Point) -> Piece | None:
    """A bar to lay across a track, as wide as smoke spreads (P21), if paper can be."""
    width = 2 * rules.smoke.spread * INCH
    if not LEAST_SMOKE_WIDTH <= width <= room[1]:
        return None
    return Piece(SMOKE_LENGTH, width, partial(_draw_smoke, (SMOKE_LENGTH, width)))


def _divide_room(room: Point, across: int, down: int) -> Point:
    return (room[0] + GUTTER) / across - GUTTER, (room[1] + GUTTER) / down - GUTTER


def _draw_arrow(size: Point, rules: RuleBook, pen: Pen) -> None:
    """Five straight cuts, and a line to sight along."""
    width, height = size
    shoulder, middle = width * 0.62, height / 2
    pen.shape([(0, 0), (shoulder, 0), (width, middle), (shoulder, height), (0, height)])
    pen.line((0, middle), (shoulder, middle), HAIRLINE)
    pen.line((shoulder, middle), (width, middle))
    pen.shape([(width, middle), *_find_barbs(width, shoulder, height, 0.3)], None, INK)
    upper, lower = [t("Ship"), t("Guns")], [t("Range"), t("Shells"), t("Interval")]
    for top, fields in ((0, upper), (middle, lower)):
        edges = (0, 2 / 3) if len(fields) == 2 else (0, 1 / 3, 2 / 3)
        for field, edge in zip(fields, edges, strict=True):
            pen.text(edge * shoulder + 3, top + 9, field, LABEL, room=shoulder / 3 - 5)
            if edge:
                pen.line((edge * shoulder, top), (edge * shoulder, top + middle), HAIRLINE)
    pen.line((shoulder, 0), (shoulder, height), HAIRLINE)
    usual = t("or {length}", length=on_a_tape(rules.shooting.interval, rules))
    pen.text(shoulder * 2 / 3 + 3, height - 3, usual, SMALL, room=shoulder / 3 - 5)


def _find_barbs(tip: float, shoulder: float, height: float, share: float) -> list[Point]:
    x, spread = tip - (tip - shoulder) * share, height / 2 * share
    return [(x, height / 2 - spread), (x, height / 2 + spread)]


def _draw_torpedo(size: Point, moves: int, pen: Pen) -> None:
    width, height = size
    shoulder, middle = width - 0.8 * height, height / 2
    pen.shape(
        [(0, 0), (shoulder, 0), (width, middle), (shoulder, height), (0, height), (10, middle)]
    )
    pen.shape([(width, middle), *_find_barbs(width, shoulder, height, 0.5)], None, INK)
    pen.label(15, 9.5, t("Torpedo from"), LABEL, room=44)
    pen.line((60, 11), (shoulder, 11), FOLD)
    y, pitch = height - 14, min(BOX_PITCH, (shoulder - 60) / moves)
    if moves > MOST_MOVES_BOXED:
        return pen.text(15, y + 9, t("Moves, of {moves}", moves=moves), LABEL, room=shoulder / 2)
    pen.label(15, y + 8.5, t("Moves run"), LABEL, room=44)
    for move in range(moves):
        pen.box((60 + move * pitch, y), (pitch - 2.5, 11.5), fill=TINT)
        pen.text(58.75 + (move + 0.5) * pitch, y + 8.5, move + 1, SMALL, CENTRE)
    return None


def _draw_smoke(size: Point, pen: Pen) -> None:
    length, middle = size[0], size[1] / 2
    pen.box((0, 0), size, FINE, TINT)
    pen.line((0, middle), (length, middle), FOLD)
    pen.text(3, min(10, middle + 2.5), t("Smoke, turn"), LABEL, room=length - 12)
