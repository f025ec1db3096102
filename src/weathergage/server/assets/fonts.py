"""The typefaces, cut up so that a browser fetches only the parts that a page shows.

One cut of each has just what the pages need in the reader's language. The others, an alphabet
apiece, are fetched when a name has a letter that it lacks.
"""

from collections.abc import Iterator, Set
from functools import cache
from importlib.resources import files
from itertools import groupby, product
from typing import NamedTuple

import uharfbuzz

from weathergage.languages import list_keys_by_file
from weathergage.messages import Language

FOLDER = "fonts/"
SHEET = f"{FOLDER}faces.css"
PACKAGES = {"Source Sans Pro": "font_source_sans_pro", "Source Serif Pro": "font_source_serif_pro"}
STYLES = {
    "Regular": "font-weight: 400",
    "It": "font-style: italic",
    "Semibold": "font-weight: 600 900",
}
ALPHABETS = {
    "latin": [(0x20, 0xFF), (0x2000, 0x206F), (0x20AC, 0x20AC), (0x2122, 0x2122)],
    "latin-extended": [(0x100, 0x36F), (0x1D00, 0x1EFF)],
    "greek": [(0x370, 0x3FF), (0x1F00, 0x1FFF)],
    "cyrillic": [(0x400, 0x52F), (0x2116, 0x2116)],
}
OWN = "own"
ASCII = "".join(map(chr, range(0x20, 0x7F)))
SIGNS = "\u00a0\u202f–—‘’“”…†′″°·×−±²¼½¾←↑→↓▷●"


class Font(NamedTuple):
    family: str
    style: str
    cut: str
    """An alphabet, or `OWN`."""

    @property
    def path(self) -> str:
        return f"{FOLDER}{self.family.replace(' ', '')}-{self.style}-{self.cut}.ttf"


FONTS = {
    font.path: font
    for font in map(Font._make, product(PACKAGES, STYLES, [*ALPHABETS, OWN]))
    if font.style != "It" or font.cut not in ("greek", "cyrillic")
}


def font_faces(language: Language) -> str:
    """The style sheet that says which file has which letters. A browser tries the last first."""
    return "".join(
        f'@font-face {{ font-family: "{family}"; {STYLES[style]}; font-display: swap; '
        f'src: url("../{font.path}"); unicode-range: {_write_ranges(codes)}; }}\n'
        for family, style, cut in product(PACKAGES, STYLES, [*ALPHABETS, OWN])
        for font, codes in _share_letters(Font(family, style, cut), language)
        if codes
    )


def cut_font(font: Font, language: Language) -> bytes:
    """Takes a millisecond. Packing it as WOFF2 would take a hundred, to save 4 kB over gzip."""
    file = f"files/{font.family.replace(' ', '')}-{font.style}.ttf"
    whole = uharfbuzz.Face(files(PACKAGES[font.family]).joinpath(file).read_bytes())
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(_list_codes(font.cut, language))
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))  # For `tabular-nums`.
    return bytes(uharfbuzz.subset(whole, wanted).blob.data)


def _share_letters(font: Font, language: Language) -> Iterator[tuple[Font, Set[int]]]:
    """The italics have only Latin letters. Upright ones match them better than a system font's."""
    codes = _list_codes(font.cut, language)
    if font.style == "It":
        lacking = _list_codes("greek", language) | _list_codes("cyrillic", language)
        yield font._replace(style="Regular"), codes & lacking
        codes -= lacking
    yield font, codes


@cache
def _list_codes(cut: str, language: Language) -> frozenset[int]:
    if cut != OWN:
        return frozenset(code for first, last in ALPHABETS[cut] for code in range(first, last + 1))
    written = "".join(_list_page_words(language))
    return frozenset(map(ord, ASCII + SIGNS + written + written.upper())) - {ord("\n")}


def _list_page_words(language: Language) -> Iterator[str]:
    for file, keys in list_keys_by_file().items() if language.translations else ():
        for key in keys if file.startswith("web/") else ():
            said = language.translations.get(key, "")
            yield from [said] if isinstance(said, str) else said.values()


def _write_ranges(codes: Set[int]) -> str:
    runs = groupby(enumerate(sorted(codes)), key=lambda pair: pair[1] - pair[0])
    spans = ([code for _, code in run] for _, run in runs)
    return ", ".join(f"U+{span[0]:X}-{span[-1]:X}" for span in spans)
