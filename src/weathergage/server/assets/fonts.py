"""The typefaces, cut up by alphabet, so that a browser fetches only the parts that a page shows."""

from collections.abc import Iterator
from importlib.resources import files
from itertools import product
from typing import NamedTuple

import uharfbuzz

SHEET = "fonts/faces.css"
PACKAGES = {"Source Sans Pro": "font_source_sans_pro", "Source Serif Pro": "font_source_serif_pro"}
STYLES = {
    "Regular": "font-weight: 400",
    "It": "font-style: italic",
    "Semibold": "font-weight: 600 900",
}
ALPHABETS = {
    "latin": [
        *("20-FF", "152-153"),  # With œ, so that French needs nothing more.
        *("2000-206F", "20AC", "2122", "2190-2193", "2212", "25B7", "25CF"),  # The pages' signs.
    ],
    "latin-extended": ["100-151", "154-36F", "1D00-1EFF"],
    "greek": ["370-3FF", "1F00-1FFF"],
    "cyrillic": ["400-52F", "2116"],
}


class Font(NamedTuple):
    family: str
    style: str
    alphabet: str

    @property
    def path(self) -> str:
        return f"fonts/{self.family.replace(' ', '')}-{self.style}-{self.alphabet}.ttf"


def _find_font(family: str, style: str, alphabet: str) -> Font:
    """The italics have only Latin letters. Upright ones match them better than a system font's."""
    is_lacking = style == "It" and not alphabet.startswith("latin")
    return Font(family, "Regular" if is_lacking else style, alphabet)


FACES = {face: _find_font(*face) for face in product(PACKAGES, STYLES, ALPHABETS)}
FONTS = {font.path: font for font in FACES.values()}


def font_faces() -> str:
    """The style sheet that says which file has which letters."""
    return "".join(
        f'@font-face {{ font-family: "{family}"; {STYLES[style]}; font-display: swap; '
        f'src: url("../{font.path}"); unicode-range: U+{", U+".join(ALPHABETS[alphabet])}; }}\n'
        for (family, style, alphabet), font in FACES.items()
    )


def list_alphabets(text: str) -> list[str]:
    """Those that it takes to show the text."""
    codes = set(map(ord, text))
    return [name for name in ALPHABETS if not codes.isdisjoint(_list_codes(name))]


def cut_font(font: Font) -> bytes:
    """Takes a millisecond. Packing it as WOFF2 would take a hundred, to save 4 kB over gzip."""
    file = f"files/{font.family.replace(' ', '')}-{font.style}.ttf"
    whole = uharfbuzz.Face(files(PACKAGES[font.family]).joinpath(file).read_bytes())
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(_list_codes(font.alphabet))
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))  # For `tabular-nums`.
    return bytes(uharfbuzz.subset(whole, wanted).blob.data)


def _list_codes(alphabet: str) -> Iterator[int]:
    for span in ALPHABETS[alphabet]:
        first, _, last = span.partition("-")
        yield from range(int(first, 16), int(last or first, 16) + 1)
