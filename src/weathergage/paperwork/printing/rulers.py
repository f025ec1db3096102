"""Strips to measure by, straight or curved, whose upper edge is true."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from weathergage.messages import Text, t
from weathergage.paperwork.printing.charts import knot_length, on_a_tape
from weathergage.paperwork.printing.lettering import (
    BODY,
    BOLD,
    INK,
    PORT,
    SMALL,
    STARBOARD,
    TINT,
    Style,
)
from weathergage.paperwork.printing.pen import CENTRE, INCH, LEFT, RIGHT, Pen, Point
from weathergage.paperwork.printing.press import GLUE, GLUE_TAB, MOST_PARTS, Piece, name_part
from weathergage.pratt.rulebook import RuleBook

DEPTH = 40
LEAST_TICK_PITCH, LEAST_FIGURE_PITCH = 2, 13
END_FIGURE = 17
"""The room that a figure takes at the end of a strip, where it is set in from its mark."""


class Ruler(NamedTuple):
    """It is `steps` long, and may be divided only between steps. `turn` is in degrees."""

    title: Text
    steps: int
    step: float
    turn: float = 0
    in_knots: bool = True

    @property
    def length(self) -> float:
        return self.steps * self.step

    @property
    def curvature(self) -> float:
        return math.radians(self.turn) / self.length

    @property
    def is_too_small(self) -> bool:
        """For a strip that has room for its figures."""
        return self.length < INCH or self.curvature >= 1 / (2 * DEPTH)


class Strip(NamedTuple):
    """A ruler from one step to another, with a tab if more is to be glued on."""

    ruler: Ruler
    first: int
    last: int
    title: Text

    @property
    def length(self) -> float:
        return (self.last - self.first) * self.ruler.step

    @property
    def tab(self) -> float:
        return GLUE_TAB if self.last < self.ruler.steps else 0

    @property
    def piece(self) -> Piece:
        across, down = zip(*self.outline(0, self.length + self.tab), strict=True)
        return Piece(max(across), max(down), partial(_draw, self))

    def angle(self, along: float) -> float:
        return (along - (self.length + self.tab) / 2) * self.ruler.curvature

    def point(self, along: float, down: float) -> Point:
        """It lies as an arch, with its crown at the top."""
        if not self.ruler.turn:
            return along, down
        radius, angle = 1 / self.ruler.curvature, self.angle(along)
        left = radius * math.sin(self.angle(0))
        return (radius - down) * math.sin(angle) - left, radius - (radius - down) * math.cos(angle)

    def outline(self, start: float, end: float) -> list[Point]:
        joints = math.ceil((end - start) / 4) if self.ruler.turn else 1
        edge = [start + (end - start) * joint / joints for joint in range(joints + 1)]
        upper = [self.point(along, 0) for along in edge]
        return upper + [self.point(along, DEPTH) for along in reversed(edge)]

    def write(
        self,
        pen: Pen,
        along: float,
        down: float,
        text: Text,
        style: Style,
        align: float = CENTRE,
        room: float = math.inf,
    ) -> None:
        pen.text(
            *self.point(along, down), text, style, align, math.degrees(self.angle(along)), room=room
        )


def measuring_stick(knots: int, rules: RuleBook, room: float) -> list[Piece]:
    title = t("Knots, at {length} each", length=knot_length(rules))
    return ruler_pieces(Ruler(title, knots, rules.scale.knot * INCH), room)


def torpedo_stick(rules: RuleBook, room: float) -> list[Piece]:
    run = rules.torpedoes.run
    title, steps = t("A torpedo’s move: {length}", length=on_a_tape(run, rules)), math.ceil(run)
    return ruler_pieces(Ruler(title, steps, run * INCH / steps, in_knots=False), room)


def ruler_pieces(ruler: Ruler, room: float) -> list[Piece]:
    return [strip.piece for strip in strips_of(ruler, room)]


def strips_of(ruler: Ruler, room: float) -> Iterator[Strip]:
    """None at all, for a ruler too small to read or too large to glue."""
    most = ruler.steps if ruler.length <= room else int((room - GLUE_TAB) / ruler.step)
    if ruler.is_too_small or most * MOST_PARTS < ruler.steps:
        return
    count = math.ceil(ruler.steps / most)
    each = math.ceil(ruler.steps / count)
    for number, first in enumerate(range(0, ruler.steps, each), 1):
        title = name_part(ruler.title, number, count)
        yield Strip(ruler, first, min(first + each, ruler.steps), title)


def _draw(strip: Strip, pen: Pen) -> None:
    if strip.tab:
        pen.shape(strip.outline(strip.length, strip.length + strip.tab), fill=TINT)
        strip.write(
            pen, strip.length + strip.tab / 2, DEPTH / 2 + 2, GLUE, SMALL, room=strip.tab - 2
        )
    pen.shape(strip.outline(0, strip.length))
    if strip.ruler.in_knots:
        _draw_knots(strip, pen)
    else:
        for along in range(12, int(strip.length) - 12, 24):
            pen.shape([(along, 7), (along + 8, 11), (along, 15)], None, INK)
    # On a curve, a long straight title would leave the strip.
    room = min(strip.length - 8, 5 / math.sqrt(strip.ruler.curvature or 1e-9))
    style, rise = (SMALL, 5.5) if strip.ruler.turn else (BODY, 7)
    strip.write(pen, strip.length / 2, DEPTH - rise, strip.title, style, room=room)


def _draw_knots(strip: Strip, pen: Pen) -> None:
    """An arc is numbered from each end, since following it backwards turns the other way."""
    ruler = strip.ruler
    ticked, numbered = knots_apart(ruler.step), knots_apart(ruler.step, LEAST_FIGURE_PITCH)
    size = 7 if ruler.turn else 8 if ruler.step < 2 * LEAST_FIGURE_PITCH else 11
    for knot in range(strip.first, strip.last + 1):
        along = (knot - strip.first) * ruler.step
        if knot % ticked == 0 or knot % numbered == 0:
            pen.line(strip.point(along, 0), strip.point(along, 5 if knot % 5 else 8))
        align, inset = {strip.first: (LEFT, 1.5), strip.last: (RIGHT, -1.5)}.get(knot, (CENTRE, 0))
        crowds_an_end = 0 < min(along, strip.length - along) < END_FIGURE and numbered > 1
        scales = [(knot, 16, STARBOARD), (ruler.steps - knot, 25, PORT)]
        for count, down, colour in scales if ruler.turn else [(knot, 19, INK)]:
            if count % numbered == 0 and not crowds_an_end:
                style = Style(BODY.font if count % 5 else BOLD, size, colour)
                strip.write(pen, along + inset, down, str(count), style, align)


def knots_apart(step: float, least_pitch: float = LEAST_TICK_PITCH) -> int:
    """How many knots apart marks must be, to be told from each other."""
    return next((knots for knots in (1, 2, 5, 10) if knots * step >= least_pitch), 20)
