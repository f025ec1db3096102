"""What captains lay on the floor: firing arrows and torpedo markers."""

from functools import partial

from weathergage.messages import t
from weathergage.paperwork.printing.charts import on_a_tape
from weathergage.paperwork.printing.lettering import INK, LABEL, SMALL, TINT
from weathergage.paperwork.printing.pen import CENTRE, FOLD, HAIRLINE, Pen, Point
from weathergage.paperwork.printing.press import GUTTER, Piece
from weathergage.pratt.rulebook import RuleBook

ARROWS = (3, 6)
TORPEDOES = (4, 10)
MOST_MOVES_BOXED = 6
BOX_PITCH = 14


def firing_arrows(rules: RuleBook, room: Point) -> list[Piece]:
    size = _divide_room(room, *ARROWS)
    return [Piece(*size, partial(_draw_arrow, size, rules))] * (ARROWS[0] * ARROWS[1])


def torpedo_markers(rules: RuleBook, room: Point) -> list[Piece]:
    size = _divide_room(room, *TORPEDOES)
    draw = partial(_draw_torpedo, size, rules.torpedoes.moves)
    return [Piece(*size, draw)] * (TORPEDOES[0] * TORPEDOES[1])


def _divide_room(room: Point, across: int, down: int) -> Point:
    return (room[0] + GUTTER) / across - GUTTER, (room[1] + GUTTER) / down - GUTTER


def _draw_arrow(size: Point, rules: RuleBook, pen: Pen) -> None:
    """Five straight cuts, and a line to sight along."""
    width, height = size
    shoulder, middle = width * 0.62, height / 2
    pen.shape([(0, 0), (shoulder, 0), (width, middle), (shoulder, height), (0, height)])
    pen.line((0, middle), (shoulder, middle), HAIRLINE)
    pen.line((shoulder, middle), (width, middle))
    pen.shape([(width, middle), *_barbs(width, shoulder, height, 0.3)], None, INK)
    upper, lower = [t("Ship"), t("Guns")], [t("Range"), t("Shells"), t("Interval")]
    for top, fields in ((0, upper), (middle, lower)):
        edges = (0, 2 / 3) if len(fields) == 2 else (0, 1 / 3, 2 / 3)
        for field, edge in zip(fields, edges, strict=True):
            pen.text(edge * shoulder + 3, top + 9, field, LABEL, room=shoulder / 3 - 5)
            if edge:
                pen.line((edge * shoulder, top), (edge * shoulder, top + middle), HAIRLINE)
    pen.line((shoulder, 0), (shoulder, height), HAIRLINE)
    usual = t("or {length}", length=on_a_tape(rules.shooting.interval))
    pen.text(shoulder * 2 / 3 + 3, height - 3, usual, SMALL, room=shoulder / 5)


def _barbs(tip: float, shoulder: float, height: float, share: float) -> list[Point]:
    x, spread = tip - (tip - shoulder) * share, height / 2 * share
    return [(x, height / 2 - spread), (x, height / 2 + spread)]


def _draw_torpedo(size: Point, moves: int, pen: Pen) -> None:
    width, height = size
    shoulder, middle = width - 34, height / 2
    pen.shape(
        [(0, 0), (shoulder, 0), (width, middle), (shoulder, height), (0, height), (10, middle)]
    )
    pen.shape([(width, middle), *_barbs(width, shoulder, height, 0.5)], None, INK)
    pen.text(15, 11, t("Torpedo from"), LABEL, room=44)
    pen.line((60, 13), (shoulder, 13), FOLD)
    y = height - 16
    if moves > MOST_MOVES_BOXED:
        return pen.text(15, y + 9, t("Moves, of {moves}", moves=moves), LABEL)
    pen.text(15, y + 8.5, t("Moves run"), LABEL, room=44)
    for move in range(moves):
        pen.box((60 + move * BOX_PITCH, y), (11.5, 11.5), fill=TINT)
        pen.text(65.75 + move * BOX_PITCH, y + 8.5, move + 1, SMALL, CENTRE)
    return None
