"""Laying pieces out on pages. A piece is never scaled, and never split: it arrives fitting."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from typing import Any, Literal, NamedTuple

from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from weathergage.messages import Language, Message, Text, joined, t
from weathergage.paperwork.printing.lettering import BODY, SANS, SMALL, STRONG, TITLE, load_font
from weathergage.paperwork.printing.pen import INCH, MILLIMETRE, RIGHT, Pen, Point

Paper = Literal["a4", "letter"]

PAPERS: dict[Paper, Point] = {"a4": A4, "letter": LETTER}
MARGIN = 11 * MILLIMETRE
FOOT = 14
HEAD = 40
GUTTER = 9
GLUE_TAB = 28
GLUE = t("glue")
MOST_PARTS = 12
"""Of something that must be glued together. Past this, it is not worth making of paper."""

CHECKS = {t("100 mm"): 100 * MILLIMETRE, t("4 inches"): 4 * INCH}
GAME = t("Fletcher Pratt’s naval wargame")


class Piece(NamedTuple):
    """Something to draw, from its top left corner."""

    width: float
    height: float
    draw: Callable[[Pen], None]
    room_below: float = 0
    """What must be left of the page, so that a heading is not its last line."""
    heading: "Piece | None" = None
    """Goes above it if it begins a page, as a table's headings do."""


class Printed(NamedTuple):
    pdf: bytes
    notes: list[Message]


class Press:
    """Each part begins a page, and may be for one `reader` alone.

    Every reader's pages are numbered from 1, since a gap would tell how many the others have.
    """

    def __init__(self, paper: Paper, title: Text, language: Language, game: Text = GAME) -> None:
        self.language = language
        self._game = game
        self._pages_for: Counter[Text | None] = Counter()
        self._upright, self._sideways = PAPERS[paper], landscape(PAPERS[paper])
        self._file = BytesIO()
        font: Any = load_font(SANS)  # Or each page names Helvetica, which is not embedded.
        self._canvas = Canvas(self._file, initialFontName=font, lang=language.tag, invariant=True)
        self._canvas.setTitle(language.say(title))
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Weathergage")
        self._canvas.setViewerPreference("PrintScaling", "None")
        # The back of one side's page must not be the other's.
        self._canvas.setViewerPreference("Duplex", "Simplex")

    @property
    def room(self) -> Point:
        """What a page has for things to read."""
        width, height = self._upright
        return width - 2 * MARGIN, height - 2 * MARGIN - FOOT

    @property
    def room_to_cut(self) -> Point:
        """What a page has for things to cut out, which lie along its longer side."""
        width, height = self._sideways
        return width - 2 * MARGIN, height - 2 * MARGIN - HEAD - 2 * FOOT

    @property
    def is_blank(self) -> bool:
        return not self._pages_for

    def to_read(
        self, title: Text, pieces: Iterable[Piece], reader: Text | None = None, gutter: float = 0
    ) -> None:
        for pen in self._pages(title, self._upright, 0, _paginate(pieces, self.room, gutter)):
            self._sign(pen, self._upright, reader)
            if reader:
                pen.text(0, self._upright[1] - 2 * MARGIN, reader, STRONG)

    def to_cut_out(
        self, title: Text, directions: Text, pieces: Iterable[Piece], reader: Text | None = None
    ) -> None:
        """Each page says how its pieces are used, and has lines to check the printer's scale."""
        pages = _paginate(pieces, self.room_to_cut, GUTTER)
        for pen in self._pages(title, self._sideways, HEAD, pages):
            pen.text(0, 16, title, TITLE)
            indent = TITLE.width(pen.say(title)) + 18
            pen.paragraph((indent, -2), (self.room_to_cut[0] - indent, HEAD - 2), directions, BODY)
            with pen.at(0, self._sideways[1] - 2 * MARGIN):
                _draw_checks(pen)
                if reader:
                    pen.text(self.room_to_cut[0], -10, reader, STRONG, RIGHT)
            self._sign(pen, self._sideways, reader)

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _pages(
        self, title: Text, size: Point, top: float, pages: Iterable[list[tuple[Point, Piece]]]
    ) -> Iterator[Pen]:
        """Draws each page's pieces, then lends its pen for the rest."""
        for number, placed in enumerate(pages):
            self._canvas.setPageSize(size)
            if not number:
                key = str(self._canvas.getPageNumber())
                self._canvas.bookmarkPage(key)
                self._canvas.addOutlineEntry(self.language.say(title), key)
            pen = Pen(self._canvas, size[1], self.language)
            with pen.at(MARGIN, MARGIN):
                for (x, y), piece in placed:
                    with pen.at(x, top + y):
                        piece.draw(pen)
                yield pen
            self._canvas.showPage()
            _pack_last_page(self._canvas)

    def _sign(self, pen: Pen, size: Point, reader: Text | None) -> None:
        self._pages_for[reader] += 1
        right, bottom = (side - 2 * MARGIN for side in size)
        credit = joined([self._game, "Weathergage", self._pages_for[reader]], " · ")
        pen.text(right, bottom, credit, SMALL, RIGHT)


def name_part(whole: Text, number: int, total: int) -> Text:
    """One of the parts of something that is to be glued together."""
    if total == 1:
        return whole
    return t("{whole} ({number} of {total})", whole=whole, number=number, total=total)


def _pack_last_page(canvas: Any) -> None:
    """ReportLab would keep every page uncompressed until the end: 300 MB for 5,000 ships."""
    page = canvas._doc.Pages.pages[-1]
    packed: Any = zlib.compress(page.stream.encode())
    page.Contents = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), packed)
    page.stream = None


def _paginate(
    pieces: Iterable[Piece], room: Point, gutter: float
) -> Iterator[list[tuple[Point, Piece]]]:
    """Left to right, then down, as words are."""
    width, height = (side + 0.01 for side in room)
    page: list[tuple[Point, Piece]] = []
    x = y = next_y = 0.0
    for piece in pieces:
        if x + piece.width > width:
            x, y = 0, next_y
        if page and y + piece.height + piece.room_below > height:
            yield page
            page, x, y, next_y = [], 0, 0, 0
            if piece.heading:
                page.append(((0, 0), piece.heading))
                y = piece.heading.height
        page.append(((x, y), piece))
        x, next_y = x + piece.width + gutter, max(next_y, y + piece.height + gutter)
    if page:
        yield page


def _draw_checks(pen: Pen) -> None:
    for number, (name, length) in enumerate(CHECKS.items()):
        y = -12 + 10 * number
        pen.line((0, y), (length, y))
        for end in (0, length):
            pen.line((end, y - 3), (end, y + 3))
        pen.text(max(CHECKS.values()) + 6, y + 2.5, name, SMALL, room=38)
    x = max(CHECKS.values()) + 48
    pen.text(x, -9.5, t("Check the printer’s scale: measure either line."), SMALL)
    pen.text(x, 0.5, t("If it is wrong, print at 100%, or “Actual size”."), SMALL)
