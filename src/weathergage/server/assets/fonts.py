"""The typefaces, cut up by alphabet, so that a browser fetches only the parts that a page shows."""

from importlib.resources import files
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
    # With the punctuation and signs that the pages themselves use.
    "latin": ["20-FF", "2000-206F", "20AC", "2122", "2190-2193", "2212", "25B7", "25CF"],
    "latin-extended": ["100-36F", "1D00-1EFF"],
    "greek": ["370-3FF", "1F00-1FFF"],
    "cyrillic": ["400-52F", "2116"],
}


class Font(NamedTuple):
    family: str
    style: str
    alphabet: str


FONTS = {
    f"fonts/{family.replace(' ', '')}-{style}-{alphabet}.ttf": Font(family, style, alphabet)
    for family in PACKAGES
    for style in STYLES
    for alphabet in ALPHABETS
    if style != "It" or alphabet.startswith("latin")  # The italics have no other letters.
}


def font_faces() -> str:
    """The style sheet that says which file has which letters."""
    return "".join(
        f'@font-face {{ font-family: "{family}"; {STYLES[style]}; font-display: swap; '
        f'src: url("../{path}"); unicode-range: U+{", U+".join(ALPHABETS[alphabet])}; }}\n'
        for path, (family, style, alphabet) in FONTS.items()
    )


def cut_font(font: Font) -> bytes:
    """Takes a millisecond. Packing it as WOFF2 would take a hundred, to save 4 kB over gzip."""
    file = f"files/{font.family.replace(' ', '')}-{font.style}.ttf"
    whole = uharfbuzz.Face(files(PACKAGES[font.family]).joinpath(file).read_bytes())
    wanted = uharfbuzz.SubsetInput()
    for span in ALPHABETS[font.alphabet]:
        first, _, last = span.partition("-")
        wanted.unicode_set.add_range(int(first, 16), int(last or first, 16))
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))  # For `tabular-nums`.
    return bytes(uharfbuzz.subset(whole, wanted).blob.data)
