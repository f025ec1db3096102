"""What a workbook's XML says that python-calamine does not pass on.

It gives an error or a formula with no result as an empty cell, drops a unit that only the cell's
format shows, and fills in every cell up to the furthest, however much memory that takes.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import IO
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse, parse
from openpyxl.utils import coordinate_to_tuple

from weathergage.messages import t
from weathergage.paperwork.lists.sheet import Spoilt, Unreadable

MOST_MEMORY = 150_000_000
BYTES_A_CELL = 32
TOO_MUCH_INSIDE = t("it unpacks to far more than any ship list needs, or has a stray cell far away")
NEVER_CALCULATED = Spoilt(
    "=?", t("its formula has never been calculated. Open the workbook in a spreadsheet and save it")
)
RAISED = t("part of a figure is in other type, and may be a footnote mark. Type it again")

Place = tuple[int, int]


@dataclass
class Markup:
    """One sheet's. Places are a row and a column, from 0, and `merged` has each range's corners."""

    spoilt: dict[Place, Spoilt] = field(default_factory=dict)
    formats: dict[Place, str] = field(default_factory=dict)
    merged: list[tuple[Place, Place]] = field(default_factory=list)
    memory: int = 0  # With that of the sheets before it.
    rows: int = 0
    columns: int = 0

    def spend(self, rows: int, columns: int, letters: int) -> None:
        before = self.rows * self.columns
        self.rows, self.columns = max(rows, self.rows), max(columns, self.columns)
        self.memory += BYTES_A_CELL * (self.rows * self.columns - before) + letters
        if self.memory > MOST_MEMORY:
            raise Unreadable(TOO_MUCH_INSIDE)


def read_xlsx_markup(archive: ZipFile) -> Iterator[Markup]:
    unread = {name.lower().removeprefix("xl/"): name for name in archive.namelist()}

    def part(name: str) -> Element:
        root = parse(archive.open(unread.pop(name))).getroot() if name in unread else None
        return Element("") if root is None else root

    book, styles, markup = part("workbook.xml"), part("styles.xml"), Markup()
    paths = {each.get("Id"): each.get("Target", "") for each in part("_rels/workbook.xml.rels")}
    codes = {
        each.get("numFmtId"): each.get("formatCode") for each in styles.iterfind("*/{*}numFmt")
    }
    styled = enumerate(styles.iterfind("{*}cellXfs/*"))
    formats = {str(number): codes.get(style.get("numFmtId")) for number, style in styled}
    texts = [_read_runs(each) for each in part("sharedstrings.xml")]
    # Programs that cannot calculate store 0 for each formula, and ask Excel to put it right.
    stale = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book)
    for sheet in book.iterfind("{*}sheets/*"):
        markup, row = Markup(memory=markup.memory), -1
        path = unread.pop(paths[_read_attributes(sheet)["id"]].lower().removeprefix("/xl/"))
        for line in _iterate_elements(archive.open(path), "row"):
            row, column = int(line.get("r", row + 2)) - 1, -1
            for cell in line:
                at = cell.get("r")
                row, column = (n - 1 for n in coordinate_to_tuple(at)) if at else (row, column + 1)
                kind, value = cell.get("t"), cell.findtext("{*}v", "")
                text, is_split = texts[int(value or 0)] if kind == "s" else _read_runs(cell)
                if len(cell):
                    markup.spend(row + 1, column + 1, len(text))
                no_result = (not value and kind != "str") or (stale and value == "0")
                if no_result and cell.find("{*}f") is not None:
                    markup.spoilt[row, column] = NEVER_CALCULATED
                elif kind == "e":
                    markup.spoilt[row, column] = Spoilt(value or "#N/A")
                elif is_split:
                    markup.spoilt[row, column] = Spoilt(text, RAISED)
                elif code := formats.get(cell.get("s", "0")):
                    markup.formats[row, column] = code
        yield markup


def read_ods_markup(archive: ZipFile) -> Iterator[Markup]:
    markup, row = Markup(), 0
    for line in _iterate_elements(archive.open("content.xml"), "table-row", "table"):
        if line.tag.endswith("}table"):
            yield markup
            markup, row = Markup(memory=markup.memory), 0
            continue
        top, row, column = row, row + int(_read_attributes(line).get("number-rows-repeated", 1)), 0
        for cell in line:
            about = _read_attributes(cell)
            left, column = column, column + int(about.get("number-columns-repeated", 1))
            if "value-type" not in about:
                continue
            paragraphs = [[*each.itertext()] for each in cell.iterfind("{*}p")]
            shown = "".join(map("".join, paragraphs))
            markup.spend(row, column, (len(shown) + 100) * (row - top) * (column - left))
            down, across = (int(about.get(f"number-{n}-spanned", 1)) for n in ("rows", "columns"))
            if down * across > 1:
                markup.merged.append(((top, left), (top + down - 1, left + across - 1)))
            for place in product(range(top, row), range(left, column)):
                if about["value-type"] == "error":
                    markup.spoilt[place] = Spoilt(shown)
                elif any(map(splits_a_figure, paragraphs)):
                    markup.spoilt[place] = Spoilt(shown, RAISED)
                elif "value" in about:
                    markup.formats[place] = shown


def splits_a_figure(runs: Iterable[str]) -> bool:
    """Whether the type changes within a number, as where 9000 has a raised 1 for a footnote."""
    return any(one[-1:].isdigit() and two[:1].isdigit() for one, two in pairwise(runs))


def _read_runs(text: Element) -> tuple[str, bool]:
    runs = [each.text or "" for each in text.iterfind(".//{*}t")]
    return "".join(runs), splits_a_figure(runs)


def _iterate_elements(content: IO[bytes], *tags: str) -> Iterator[Element]:
    for _, element in iterparse(content):
        if element.tag.rpartition("}")[2] in tags:
            yield element
            element.clear()


def _read_attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}
