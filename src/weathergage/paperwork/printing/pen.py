"""Drawing on a page, in points, with x to the right and y downwards."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from weathergage.messages import Language, Value
from weathergage.paperwork.printing.lettering import FAINT, INK, Style, load_font, printable

Point = tuple[float, float]

INCH = 72.0
MILLIMETRE = INCH / 25.4
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SMALL_PRINT = 5.8


class Stroke(NamedTuple):
    width: float
    colour: str = INK
    dashes: tuple[float, ...] = ()


OUTLINE = Stroke(0.8)
FINE = Stroke(0.5)
PENCIL = Stroke(1.3)
HAIRLINE = Stroke(0.4, FAINT)
FOLD = Stroke(0.5, dashes=(2, 2))

_colour = cache(HexColor)


class Pen:
    """Good for one page. It remembers its ink, since saying it again would double the file."""

    def __init__(self, canvas: Canvas, page_height: float, language: Language) -> None:
        self.say = language.say
        self._canvas = canvas
        self._left, self._top = 0.0, page_height
        self._font: tuple[str, float] | None = None
        self._stroke: Stroke | None = None
        self._fill: str | None = None

    @contextmanager
    def at(self, x: float, y: float) -> Iterator[None]:
        """Within this, distances are from that point."""
        before = self._left, self._top
        self._left, self._top = self._on_page(x, y)
        yield
        self._left, self._top = before

    @contextmanager
    def within(self, corners: Sequence[Point]) -> Iterator[None]:
        """Nothing is drawn outside that shape."""
        before = self._font, self._stroke, self._fill
        self._canvas.saveState()
        self._canvas.clipPath(self._path(corners), stroke=False)
        yield
        self._canvas.restoreState()
        self._font, self._stroke, self._fill = before

    def text(
        self,
        x: float,
        y: float,
        words: Value,
        style: Style,
        align: float = LEFT,
        slope: float = 0,
        *,
        room: float = math.inf,
    ) -> None:
        """`y` is the baseline, and `slope` is in degrees clockwise. It shrinks to fit its room."""
        text = printable(self.say(words))
        style = style.fitted(text, room)
        if self._font != (style.font, style.size):
            self._font = style.font, style.size
            self._canvas.setFont(load_font(style.font), style.size)
        self._ink(None, style.colour)
        left, baseline = self._on_page(x, y)
        set_back = style.width(text) * align if align else 0
        if not slope:
            return self._canvas.drawString(left - set_back, baseline, text)
        self._canvas.saveState()
        self._canvas.translate(left, baseline)
        self._canvas.rotate(-slope)
        self._canvas.drawString(-set_back, 0, text)
        return self._canvas.restoreState()

    def label(
        self, x: float, y: float, words: Value, style: Style, align: float = LEFT, *, room: float
    ) -> None:
        """As `text`, but long words take two small lines, rather than shrink past reading."""
        text = self.say(words)
        first, *rest = text.split(" ")
        if style.fitted(text, room).size >= SMALL_PRINT or not rest:
            return self.text(x, y, text, style, align, room=room)
        style = style._replace(size=SMALL_PRINT)
        halves = ([" ".join([first, *rest[:at]]), " ".join(rest[at:])] for at in range(len(rest)))
        upper, lower = min(halves, key=lambda lines: max(map(style.width, lines)))
        self.text(x, y - 4, upper, style, align, room=room)
        return self.text(x, y + 1.5, lower, style, align, room=room)

    def paragraph(
        self, corner: Point, size: Point, words: Value, style: Style, align: float = LEFT
    ) -> None:
        """In smaller letters, if it would not otherwise go in that box."""
        (x, y), (width, height), text = corner, size, self.say(words)
        while len(lines := style.wrap(text, width)) * style.leading > height:
            style = style._replace(size=style.size * 0.97)
        for number, line in enumerate(lines):
            baseline = y + style.size + number * style.leading
            self.text(x + align * width, baseline, line, style, align, room=width)

    def line(self, start: Point, end: Point, stroke: Stroke = FINE) -> None:
        self._ink(stroke, None)
        self._canvas.line(*self._on_page(*start), *self._on_page(*end))

    def trace(self, points: Sequence[Point], stroke: Stroke = FINE) -> None:
        """A line through them all."""
        self._ink(stroke, None)
        self._canvas.drawPath(self._path(points, closed=False))

    def box(
        self,
        corner: Point,
        size: Point,
        stroke: Stroke | None = FINE,
        fill: str | None = None,
    ) -> None:
        self._ink(stroke, fill)
        left, bottom = self._on_page(corner[0], corner[1] + size[1])
        self._canvas.rect(left, bottom, *size, stroke=bool(stroke), fill=bool(fill))

    def tick_box(self, corner: Point, is_ticked: bool) -> None:
        x, y = corner
        self.box(corner, (7, 7))
        if is_ticked:
            self.trace([(x + 1, y + 3), (x + 3, y + 5.5), (x + 8, y - 1)], PENCIL)

    def circle(
        self, centre: Point, radius: float, stroke: Stroke | None = FINE, fill: str | None = None
    ) -> None:
        self._ink(stroke, fill)
        self._canvas.circle(*self._on_page(*centre), radius, stroke=bool(stroke), fill=bool(fill))

    def shape(
        self, corners: Sequence[Point], stroke: Stroke | None = OUTLINE, fill: str | None = None
    ) -> None:
        self._ink(stroke, fill)
        self._canvas.drawPath(self._path(corners), stroke=bool(stroke), fill=bool(fill))

    def _path(self, corners: Sequence[Point], closed: bool = True) -> PDFPathObject:
        path: PDFPathObject = self._canvas.beginPath()
        path.moveTo(*self._on_page(*corners[0]))
        for corner in corners[1:]:
            path.lineTo(*self._on_page(*corner))
        if closed:
            path.close()
        return path

    def _on_page(self, x: float, y: float) -> Point:
        return self._left + x, self._top - y

    def _ink(self, stroke: Stroke | None, fill: str | None) -> None:
        if stroke and stroke != self._stroke:
            self._stroke = stroke
            self._canvas.setLineWidth(stroke.width)
            self._canvas.setStrokeColor(_colour(stroke.colour))
            self._canvas.setDash(list(stroke.dashes))
        if fill and fill != self._fill:
            self._fill = fill
            self._canvas.setFillColor(_colour(fill))
