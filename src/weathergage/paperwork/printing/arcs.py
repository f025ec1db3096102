"""Turning arcs: a curved strip for each, and one card for all that are too tight to be strips."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from weathergage.messages import Text, t, tn
from weathergage.paperwork.printing.lettering import BOLD, INK, SMALL, Style
from weathergage.paperwork.printing.pen import CENTRE, FINE, FOLD, INCH, OUTLINE, Pen, Point
from weathergage.paperwork.printing.press import Piece
from weathergage.paperwork.printing.rulers import DEPTH, Ruler, Strip, knots_apart, strips_of
from weathergage.pratt.rulebook import RuleBook

ARC_STEP = 5
GENTLE_TURNS = (1 / 2, 1 / 6)
FIGURE = Style(BOLD, 7)
LEAST_APART = 10
"""Between the ends of two tracks on the card, where their figures go."""
CARD_PADDING, LEAST_CARD, CARD_FOOT = 18, 150, 39
JOINTS = 36
DIRECTIONS = t(
    "The tightest turns, by knots. Put her funnel on the dot and her keel on the dashes, "
    "and follow a line."
)


class Arcs(NamedTuple):
    pieces: list[Piece]
    left_out: list[Text]


def turning_arcs(knots: int, sets: int, rules: RuleBook, room: float) -> Arcs:
    """The sharpest turn for every fifth knot and for each below five, and two gentle turns."""
    sharpest, knot = rules.moving.greatest_turn, rules.scale.knot * INCH
    slowest = range(ARC_STEP - 1, max(1, rules.moving.least_speed) - 1, -1)
    turns = [(speed, sharpest) for speed in (*range(knots, 0, -ARC_STEP), *slowest)]
    turns += [(knots, sharpest * share) for share in GENTLE_TURNS]
    strips, tight, left_out = list[Strip](), list[Ruler](), list[Text]()
    for speed, turn in turns:
        title = tn("{turn}° in {count} knot", "{turn}° in {count} knots", speed, turn=turn)
        arc = Ruler(title, speed, knot, turn)
        if parts := list(strips_of(arc, room)):
            strips += parts * sets
        elif arc.is_too_small and _stands_clear(arc, tight):
            tight.append(arc)
        else:
            left_out.append(title)
    cards = [_make_card(tight)] * sets if tight else []
    return Arcs([*_nest(strips, room), *cards], left_out)


def _nest(strips: Sequence[Strip], room: float) -> Iterator[Piece]:
    """To save paper, each wide arch has the next tucked under it, which is curved no less."""
    in_order = sorted(strips, key=lambda strip: strip.ruler.curvature)
    wide = [strip for strip in in_order if strip.piece.width > room / 2]
    lowest = 0.0
    for number, strip in enumerate(wide, 1):
        piece = strip.piece
        lowest = max(lowest, piece.height)
        rise = min(lowest, DEPTH / math.cos(strip.angle(0))) if number < len(wide) else lowest
        yield Piece(room, rise, partial(_draw_centred, piece, room), room_below=piece.height - rise)
        lowest -= rise
    yield from (strip.piece for strip in in_order if strip not in wide)


def _draw_centred(piece: Piece, room: float, pen: Pen) -> None:
    with pen.at((room - piece.width) / 2, 0):
        piece.draw(pen)


def _find_point(arc: Ruler, along: float) -> Point:
    """From the funnel, turning to starboard with her bow up the page."""
    radius, angle = 1 / arc.curvature, along * arc.curvature
    return radius * (1 - math.cos(angle)), -radius * math.sin(angle)


def _stands_clear(arc: Ruler, others: Sequence[Ruler]) -> bool:
    ends = [(0.0, 0.0), *(_find_point(other, other.length) for other in others)]
    return all(math.dist(_find_point(arc, arc.length), end) >= LEAST_APART for end in ends)


def _trace_track(arc: Ruler) -> list[Point]:
    return [_find_point(arc, arc.length * joint / JOINTS) for joint in range(JOINTS + 1)]


def _make_card(arcs: Sequence[Ruler]) -> Piece:
    across, down = zip(*(point for arc in arcs for point in _trace_track(arc)), strict=True)
    width, reach = max(LEAST_CARD, 2 * (max(across) + CARD_PADDING)), CARD_PADDING - min(down)
    size = (width, reach + CARD_FOOT)
    return Piece(*size, partial(_draw_card, arcs, size, reach))


def _draw_card(arcs: Sequence[Ruler], size: Point, reach: float, pen: Pen) -> None:
    pen.box((0, 0), size, OUTLINE)
    with pen.at(size[0] / 2, reach):
        pen.line((0, 0), (0, -reach), FOLD)
        for arc in arcs:
            for way in (1, -1):
                _draw_track(arc, way, pen)
        pen.circle((0, 0), 1.8, None, INK)
    pen.paragraph((6, reach + 5), (size[0] - 12, CARD_FOOT - 8), DIRECTIONS, SMALL, CENTRE)


def _draw_track(arc: Ruler, way: int, pen: Pen) -> None:
    pen.trace([(way * x, y) for x, y in _trace_track(arc)], FINE)
    for knot in range(arc.steps, 0, -knots_apart(arc.step, LEAST_APART)):
        x, y = _find_point(arc, knot * arc.step)
        pen.circle((way * x, y), 0.9, None, INK)
    x, y = _find_point(arc, arc.length)
    turn = math.radians(arc.turn)
    pen.text(
        way * (x + 7 * math.sin(turn)), y - 7 * math.cos(turn) + 2.3, arc.steps, FIGURE, CENTRE
    )
