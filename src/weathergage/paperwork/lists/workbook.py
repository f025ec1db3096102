"""Excel workbooks."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice, repeat, zip_longest
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from weathergage.messages import quote, t
from weathergage.paperwork.lists.sheet import (
    MOST_COLUMNS,
    MOST_ROWS,
    Sheet,
    SheetRow,
    Spoilt,
    TooMany,
    Unreadable,
    filled_rows,
)
from weathergage.paperwork.lists.words import UNITS, fold_text
from weathergage.paperwork.report import Report

MOST_BYTES_UNPACKED = 40 * 1024 * 1024
MOST_TAGS = 1_500_000  # 5,000 ships in 60 columns.
MOST_SHEETS = 200
MOST_MERGED_CELLS = 200_000
EXCELS_LAST_ROW = 1_048_576
MERGED = re.compile(rb"<(?:\w+:)?mergeCell ref=\"([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})\"")
FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
NEVER_CALCULATED = Spoilt(
    t("its formula has never been calculated. Open the workbook in a spreadsheet and save it")
)
TOO_MUCH_INSIDE = t("it unpacks to far more than any ship list needs")


def read_workbook(raw: bytes, report: Report) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(io.BytesIO(raw)) as archive:
            _check_contents(archive)
            return list(_sheets(raw, archive, report))
    except Unreadable:
        raise
    except Exception:  # A damaged workbook can make openpyxl raise almost anything.
        raise Unreadable(t("it is damaged, or is not an XLSX workbook")) from None


def _check_contents(archive: zipfile.ZipFile) -> None:
    """No part is ever unpacked beyond the size that it declares."""
    parts = archive.infolist()
    if "mimetype" in archive.namelist():
        raise Unreadable(t("it is an OpenDocument file. Save it as XLSX or CSV"))
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile
    if sum(part.file_size for part in parts) > MOST_BYTES_UNPACKED:
        raise Unreadable(TOO_MUCH_INSIDE)
    tags = 0
    for part in parts:
        with archive.open(part) as content:
            tags += content.read(part.file_size + 1).count(b"<")
    if tags > MOST_TAGS:
        raise Unreadable(TOO_MUCH_INSIDE)


def _sheets(raw: bytes, archive: zipfile.ZipFile, report: Report) -> Iterator[Sheet]:
    values: Any = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
    paths = [sheet._worksheet_path for sheet in values.worksheets]  # It has no public name.
    if len(paths) > MOST_SHEETS or len(set(paths)) < len(paths):
        raise Unreadable(TOO_MUCH_INSIDE)
    formulas: Any = None
    # Programs that cannot calculate store 0 for each formula, and ask Excel to put it right.
    stale = b"fullCalcOnLoad" in archive.read("xl/workbook.xml")
    rows_left = MOST_ROWS
    for sheet, path in zip(values.worksheets, paths, strict=True):
        if sheet.sheet_state != "visible":
            report.note(t("Hidden sheets ignored: {instances}."), quote(sheet.title))
            continue
        source = archive.read(path)
        as_typed: Iterator[Any] = repeat(())
        if FORMULA.search(source):
            formulas = formulas or openpyxl.load_workbook(io.BytesIO(raw), read_only=True)
            as_typed = _cells(formulas[sheet.title])
        rows = filled_rows(
            [_text(cell, typed, stale) for cell, typed in zip_longest(cells, typed_cells)]
            for cells, typed_cells in zip(_cells(sheet), as_typed, strict=False)
        )
        rows_left -= len(rows)
        if rows_left < 0:
            raise TooMany
        _unmerge(rows, source)
        yield Sheet(rows, sheet.title if len(paths) > 1 else "")


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs declare every sheet to be one cell.
    return (cells[:MOST_COLUMNS] for cells in islice(sheet.iter_rows(), EXCELS_LAST_ROW))


def _text(cell: Any, typed: Any, stale: bool) -> str:
    value = cell.value
    if typed is not None and typed.data_type == "f":
        no_result = value is None and cell.data_type != "str"
        if no_result or (stale and value == 0):
            return NEVER_CALCULATED
    if value is None:
        return ""
    if cell.data_type == "e":
        return Spoilt(t("it holds the spreadsheet's error {cell}", cell=quote(value)))
    if cell.data_type == "d":
        return Spoilt(
            t(
                "the spreadsheet has turned it into the date {date}. "
                "Format the column as text and type it again",
                date=str(value).removesuffix(" 00:00:00"),
            )
        )
    return _number(value, cell.number_format) if cell.data_type == "n" else str(value)


def _number(value: float, number_format: str) -> str:
    """With the unit that its format shows, and never three decimals, which look like thousands."""
    digits = f"{value:.12g}"
    if re.search(r"\.\d{3}$", digits):
        digits += "0"
    shown = re.sub(r'^[#0?,./ ]+|["\\]', "", number_format)
    return f"{digits} {shown.strip()}" if fold_text(shown) in UNITS else digits


def _unmerge(rows: list[SheetRow], source: bytes) -> None:
    """What is merged downwards holds for each row; sideways, only a figure does, not a title."""
    by_number = {row.number: row for row in rows}
    cells_left = MOST_MERGED_CELLS
    for merged in MERGED.findall(source):
        left, top, right, bottom = (edge or 1 for edge in range_boundaries(merged.decode()))
        if top not in by_number or not (first := by_number[top].cell(left - 1)):
            continue
        right = min(right, MOST_COLUMNS) if first.replace(".", "").isdecimal() else left
        cells_left -= (right - left + 1) * (bottom - top + 1)
        if cells_left < 0:
            raise Unreadable(TOO_MUCH_INSIDE)
        for row in filter(None, map(by_number.get, range(top, bottom + 1))):
            row.cells.extend([""] * (right - len(row.cells)))
            row.cells[left - 1 : right] = [first if row.number == top else "〃"] * (
                right - left + 1
            )
