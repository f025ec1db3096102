"""Finding text that a reader of a PDF could not read."""

from ctypes import c_int
from typing import NamedTuple

import pypdfium2
import shapely
from pypdfium2 import raw

LEAST_SIZE = 5
MARGIN = 28
TOUCHING = 0.4  # Of a point. Letters are smaller than the boxes round them.
SEGMENTS_OF_A_BOX = 5


class Words(NamedTuple):
    text: str
    size: float
    outline: shapely.Polygon


def read_words(page):
    text = page.get_textpage()
    return [
        Words(
            found.extract().strip(),
            found.get_font_size(),
            shapely.Polygon(found.get_quad_points()).buffer(-TOUCHING),
        )
        for found in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=text)
    ]


def read_all_words(pdf):
    return [words.text for page in pypdfium2.PdfDocument(pdf) for words in read_words(page)]


def find_faults(pdf):
    for page in pypdfium2.PdfDocument(pdf):
        written, (width, height) = read_words(page), page.get_size()
        inside = shapely.box(MARGIN, MARGIN, width - MARGIN, height - MARGIN)
        edges = shapely.STRtree([*_find_box_edges(page)])
        for text, size, outline in written:
            if size < LEAST_SIZE:
                yield f"{text!r} has shrunk to {size:.1f} points"
            if "?" in text or "\0" in text:
                yield f"{text!r} lacks a letter"
            if not outline.is_empty and not inside.contains(outline):
                yield f"{text!r} is in the margin"
            if len(edges.query(outline, "intersects")):
                yield f"{text!r} leaves its box"
        outlines = [words.outline for words in written]
        for one, other in shapely.STRtree(outlines).query(outlines, "intersects").T:
            if one < other:
                yield f"{written[one].text!r} runs into {written[other].text!r}"


def _find_box_edges(page):
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        filled, stroked = c_int(), c_int()
        raw.FPDFPath_GetDrawMode(path, filled, stroked)
        if raw.FPDFPath_CountSegments(path) == SEGMENTS_OF_A_BOX and not filled:
            yield shapely.box(*path.get_bounds()).exterior
