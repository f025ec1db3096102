"""The fonts and inks of the printed page. Sizes are in points, 72 to the inch."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

SANS = "SourceSansPro-Regular"
BOLD = "SourceSansPro-Semibold"
SERIF = "SourceSerifPro-Semibold"
PACKAGES = {
    SANS: "font_source_sans_pro",
    BOLD: "font_source_sans_pro",
    SERIF: "font_source_serif_pro",
}
STAND_IN = "?"

# Dark enough for a black-and-white printer, on which no colour alone carries a meaning.
INK = "#15293b"
SOFT = "#4f5c66"
FAINT = "#b4bcc2"
TINT = "#eef1f3"
WHITE = "#ffffff"
PORT = "#ad2e20"
STARBOARD = "#23683f"


class Style(NamedTuple):
    font: str
    size: float
    colour: str = INK

    def width(self, text: str) -> float:
        return _width(text, self.font) * self.size

    def wrap(self, text: str, room: float) -> list[str]:
        return list(simpleSplit(text, load_font(self.font), self.size, room))

    def fitted(self, text: str, room: float) -> "Style":
        """Made smaller if need be, so that nothing is ever cut short."""
        width = self.width(text)
        return self if width <= room else self._replace(size=self.size * room / width)


TITLE = Style(SERIF, 19)
HEADING = Style(SERIF, 12)
BODY = Style(SANS, 9)
STRONG = Style(BOLD, 9)
LABEL = Style(BOLD, 7, SOFT)
SMALL = Style(SANS, 7.5, SOFT)


def set_name(name: str, size: float) -> tuple[str, Style]:
    """A ship's name as it can be printed, in the serif unless only the sans has her letters."""
    name = unicodedata.normalize("NFC", name)
    missing = find_lacking(name)
    name = "".join(STAND_IN if letter in missing else letter for letter in name)
    has_serif = all(ord(letter) in _font(SERIF).face.charToGlyph for letter in name)
    return name, Style(SERIF if has_serif else BOLD, size)


def find_lacking(name: str) -> list[str]:
    """The characters that no font here has."""
    letters = dict.fromkeys(unicodedata.normalize("NFC", name))
    return [letter for letter in letters if ord(letter) not in _font(BOLD).face.charToGlyph]


def load_font(font: str) -> str:
    """Its name, once ReportLab knows it."""
    return _font(font).fontName


@cache
def _font(name: str) -> TTFont:
    font = TTFont(name, BytesIO((files(PACKAGES[name]) / "files" / f"{name}.ttf").read_bytes()))
    pdfmetrics.registerFont(font)
    return font


@lru_cache(maxsize=4_096)
def _width(text: str, font: str) -> float:
    return _font(font).stringWidth(text, 1)
