"""The fonts and inks of the printed page. Sizes are in points, 72 to the inch."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from weathergage.messages import Message, joined, t, tn
from weathergage.paperwork.report import Report

SANS = "SourceSansPro-Regular"
BOLD = "SourceSansPro-Semibold"
SERIF = "SourceSerifPro-Semibold"
PACKAGES = {
    SANS: "font_source_sans_pro",
    BOLD: "font_source_sans_pro",
    SERIF: "font_source_serif_pro",
}
STAND_IN = "?"
LONGEST_NAMED = 60
LOOK_ALIKES = str.maketrans(
    {"\N{NARROW NO-BREAK SPACE}": "\xa0", "\N{THIN SPACE}": " ", "\N{NON-BREAKING HYPHEN}": "-"}
)
"""For marks that one font or another lacks. French groups its digits with the first."""

# Dark enough for a black-and-white printer, on which no colour alone carries a meaning.
INK = "#15293b"
SOFT = "#4f5c66"
FAINT = "#b4bcc2"
TINT = "#eef1f3"
WHITE = "#ffffff"
PORT = "#ad2e20"
STARBOARD = "#23683f"
NAVY = "#1d4586"
LAND = "#ddd6c4"


class Style(NamedTuple):
    font: str
    size: float
    colour: str = INK

    @property
    def leading(self) -> float:
        """From one line to the next."""
        return self.size * 11 / 9

    def width(self, text: str) -> float:
        return _measure(printable(text), self.font) * self.size

    def wrap(self, text: str, room: float) -> list[str]:
        """ReportLab's own would break a line at a no-break space, in the middle of a number."""
        lines: list[str] = []
        for paragraph in filter(str.strip, text.split("\n")):
            first, *words = filter(None, paragraph.split(" "))
            lines.append(first)
            for word in words:
                if self.width(longer := f"{lines[-1]} {word}") <= room:
                    lines[-1] = longer
                else:
                    lines.append(word)
        return lines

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
    """A name as it can be printed, in the serif unless only the sans has its letters."""
    name = printable(name)
    has_serif = all(ord(letter) in _read_font(SERIF).face.charToGlyph for letter in name)
    return name, Style(SERIF if has_serif else BOLD, size)


@lru_cache(maxsize=4_096)
def printable(text: str) -> str:
    missing = find_lacking(text)
    return "".join(STAND_IN if letter in missing else letter for letter in _normalise(text))


def find_lacking(name: str) -> list[str]:
    """The characters that no font here has."""
    letters = dict.fromkeys(_normalise(name))
    return [letter for letter in letters if ord(letter) not in _read_font(BOLD).face.charToGlyph]


def note_lacking(texts: Iterable[str], report: Report) -> None:
    """For users' own words: names, titles and briefings."""
    remark = t("Printed as {mark}, since the font lacks them: {instances}.", mark=STAND_IN)
    for line in (line for text in texts for line in text.splitlines()):
        if missing := find_lacking(line):
            start = line if len(line) <= LONGEST_NAMED else line[: LONGEST_NAMED - 1] + "…"
            report.note(remark, _name_letters(missing, start))


def load_font(font: str) -> str:
    """Its name, once ReportLab knows it."""
    return _read_font(font).fontName


def _normalise(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(LOOK_ALIKES)


def _name_letters(missing: list[str], ship: str) -> Message:
    letters = joined(f"{letter} (U+{ord(letter):04X})" for letter in missing[:4])
    if more := len(missing[4:]):
        return tn(
            "{letters} and {count} more in {ship}",
            "{letters} and {count} more in {ship}",
            more,
            letters=letters,
            ship=ship,
        )
    return t("{letters} in {ship}", letters=letters, ship=ship)


@cache
def _read_font(name: str) -> TTFont:
    font = TTFont(name, BytesIO((files(PACKAGES[name]) / "files" / f"{name}.ttf").read_bytes()))
    pdfmetrics.registerFont(font)
    return font


@lru_cache(maxsize=4_096)
def _measure(text: str, font: str) -> float:
    return _read_font(font).stringWidth(text, 1)
