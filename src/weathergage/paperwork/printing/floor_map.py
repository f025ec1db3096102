"""The floor drawn to scale, north up, with its land and whichever ships it is given."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from weathergage.game import Side
from weathergage.messages import Language, Text, t, tc
from weathergage.paperwork.printing.charts import across_the_room
from weathergage.paperwork.printing.labels import ALONGSIDE, ANYWHERE, Box, Clearings, Place
from weathergage.paperwork.printing.lettering import (
    BOLD,
    LABEL,
    LAND,
    SANS,
    SMALL,
    SOFT,
    TINT,
    WHITE,
    Style,
)
from weathergage.paperwork.printing.pen import CENTRE, FINE, HAIRLINE, RIGHT, Pen, Point, Stroke
from weathergage.paperwork.printing.press import Piece
from weathergage.paperwork.printing.sides import FILLS, INKS
from weathergage.pratt.geometry import Pose, ahead
from weathergage.pratt.rulebook import Unit
from weathergage.pratt.tape import TO_THE_INCH

WEST, SOUTH, NORTH, EAST = 48, 26, 14, 16
"""Room round the map for its scales."""
MARK = 4.5
NUMBER, CORNER = Style(BOLD, 7), Style(SANS, 6, SOFT)
WALL, SHORE, LEADER = Stroke(1.6), Stroke(0.6, SOFT), Stroke(0.3, SOFT)
LEAST_SQUARE = 36
SQUARES = {
    "in": (1, 2, 3, 6, 12, 24, 36, 60, 120, 240, 600, 1_200, 6_000, 24_000),
    "cm": (2, 5, 10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 20_000, 50_000),
}


class Mark(NamedTuple):
    """A ship, with the number of her row in the table."""

    number: int
    name: str
    side: Side
    pose: Pose
    is_late: bool
    is_labelled: bool = True


class Ground(NamedTuple):
    """All lengths are inches of floor."""

    floor: Point
    room: Point
    shores: Sequence[Sequence[Point]]
    unit: Unit


class Label(NamedTuple):
    text: str
    style: Style
    mark: Point
    box: Box


class FloorMap:
    """Of the whole room, or of the `window` between a south-west and a north-east corner."""

    def __init__(
        self,
        ground: Ground,
        marks: Sequence[Mark],
        space: Point,
        language: Language,
        window: tuple[Point, Point] | None = None,
        corners: Sequence[tuple[str, Point]] = (),
    ) -> None:
        self._ground, self._space, self._say = ground, space, language.say
        self._is_close_up = window is not None
        self._west, self._south = window[0] if window else (0.0, 0.0)
        self._east, self._north = window[1] if window else ground.room
        width, height = self._east - self._west, self._north - self._south
        self._scale = min((space[0] - WEST - EAST) / width, (space[1] - NORTH - SOUTH) / height)
        self._size = (width * self._scale, height * self._scale)
        self._marks = [mark for mark in marks if self._shows(mark.pose.centre)]
        self._corners = [(name, spot) for name, spot in corners if self._shows(spot)]
        self._labels, self.unlabelled = self._label(with_names=True)
        if self.unlabelled:
            self._labels, self.unlabelled = self._label(with_names=False)

    @property
    def piece(self) -> Piece:
        return Piece(self._space[0], NORTH + self._size[1] + SOUTH, self._draw)

    def _shows(self, spot: Point) -> bool:
        return self._west <= spot[0] <= self._east and self._south <= spot[1] <= self._north

    def _place(self, spot: Point) -> Point:
        return (spot[0] - self._west) * self._scale, (self._north - spot[1]) * self._scale

    def _label(self, with_names: bool) -> tuple[list[Label], list[Mark]]:
        """Ships have first choice of the room, and the corners of land take what is left."""
        clearings, labels = Clearings(self._size), list[Label]()

        def write(text: str, style: Style, spot: Point, radius: float, at: Sequence[Place]) -> bool:
            mark = self._place(spot)
            if box := clearings.claim(mark, radius, (style.width(text) + 1.5, style.size), at):
                labels.append(Label(text, style, mark, box))
            return box is not None

        for mark in self._marks:
            clearings.take(Box.around(self._place(mark.pose.centre), (1.6 * MARK, 1.6 * MARK)))
        # A name that stood anywhere else might be taken for another ship's.
        unlabelled, places = [], ALONGSIDE if with_names else ANYWHERE
        for mark in (mark for mark in self._marks if mark.is_labelled):
            text = self._say(mark.number) + (f" {mark.name}" if with_names else "")
            style = NUMBER._replace(colour=INKS[mark.side])
            if not write(text, style, mark.pose.centre, MARK + 1, places):
                unlabelled.append(mark)
        for name, spot in self._corners:
            write(name, CORNER, spot, 2, ANYWHERE)
        return labels, unlabelled

    def _is_far(self, label: Label) -> bool:
        return math.dist(label.mark, label.box.nearest_to(label.mark)) > MARK + 2

    def _draw(self, pen: Pen) -> None:
        width, height = self._size
        with pen.at(WEST + (self._space[0] - WEST - EAST - width) / 2, NORTH):
            with pen.within([(0, 0), (width, 0), (width, height), (0, height)]):
                self._draw_ground(pen)
            self._draw_scales(pen)
            pen.box((0, 0), self._size, FINE if self._is_close_up else WALL)
            for _, spot in self._corners:
                pen.circle(self._place(spot), 0.9, None, SOFT)
            for label in filter(self._is_far, self._labels):
                pen.line(label.mark, label.box.nearest_to(label.mark), LEADER)
            for mark in self._marks:
                draw_mark(self._place(mark.pose.centre), mark, pen)
            for text, style, _, box in self._labels:
                pen.text(box.left + 0.75, box.bottom - 1.2, text, style)

    def _draw_ground(self, pen: Pen) -> None:
        east, north = self._ground.floor
        corners = [(0, 0), (east, 0), (east, north), (0, north)]
        pen.box((0, 0), self._size, None, TINT)
        pen.shape([self._place(self._within(corner)) for corner in corners], FINE, WHITE)
        for shore in self._ground.shores:
            pen.shape([self._place(corner) for corner in shore], SHORE, LAND)

    def _within(self, spot: Point) -> Point:
        x, y = spot
        return min(max(x, self._west), self._east), min(max(y, self._south), self._north)

    def _draw_scales(self, pen: Pen) -> None:
        width, height = self._size
        for inches, words in self._ticks(self._west, self._east):
            x, _ = self._place((inches, 0))
            pen.line((x, 0), (x, height + 3), HAIRLINE)
            pen.text(x, height + 11, words, SMALL, CENTRE, room=LEAST_SQUARE - 4)
        for inches, words in self._ticks(self._south, self._north):
            _, y = self._place((0, inches))
            pen.line((-3, y), (width, y), HAIRLINE)
            pen.text(-5, y + 2.5, words, SMALL, RIGHT, room=WEST - 17)
        pen.text(width / 2, -5, tc("compass", "North"), LABEL, CENTRE)
        pen.text(width / 2, height + 22, t("From the west wall"), LABEL, CENTRE)
        pen.text(8 - WEST, height / 2, t("From the south wall"), LABEL, CENTRE, -90)

    def _ticks(self, start: float, end: float) -> Iterator[tuple[float, Text]]:
        unit = self._ground.unit
        steps = [step / TO_THE_INCH[unit] for step in SQUARES[unit]]
        step = next((step for step in steps if step * self._scale >= LEAST_SQUARE), steps[-1])
        for count in range(math.ceil(start / step), math.floor(end / step + 1e-6) + 1):
            yield count * step, across_the_room(count * step, unit)


def draw_mark(centre: Point, mark: Mark, pen: Pen) -> None:
    """An arrowhead on her heading, in a ring if she comes later."""

    def towards(bearing: float, distance: float) -> Point:
        east, north = ahead((0, 0), mark.pose.heading + bearing, distance)
        return centre[0] + east, centre[1] - north

    ink = INKS[mark.side]
    if mark.is_late:
        pen.circle(centre, MARK + 0.8, Stroke(0.5, ink, (1.2, 1.2)))
    corners = [towards(0, MARK), towards(145, MARK), towards(180, MARK / 2), towards(215, MARK)]
    pen.shape(corners, Stroke(0.7, ink), FILLS[mark.side])
