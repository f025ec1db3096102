"""Workbooks: XLSX and ODS through python-calamine, and XLS through xlrd, which sees its errors."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, time, timedelta
from itertools import pairwise
from typing import Any

import xlrd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from weathergage.messages import quote, t
from weathergage.paperwork.lists.markup import (
    RAISED,
    TOO_MUCH_INSIDE,
    Markup,
    Place,
    read_ods_markup,
    read_xlsx_markup,
    splits_a_figure,
)
from weathergage.paperwork.lists.sheet import (
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_MANY,
    Sheet,
    SheetRow,
    Spoilt,
    Unreadable,
    filled_rows,
    pad_decimals,
)
from weathergage.paperwork.lists.words import fold_text, look_up
from weathergage.paperwork.report import Report

MOST_BYTES_UNPACKED = 40 * 1024 * 1024
MOST_TAGS = 1_500_000  # 5,000 ships in 60 columns.
MOST_SHEETS = 200
MOST_MERGED_CELLS = 200_000
FORMAT_CODES = re.compile(r'(?i)^(?:\[.*?\]|general|[#\d?,./\s])+|[_*].|\\(.)|"(?!$)([^"]*)"')
ONE_FIGURE = re.compile(r"[\d.,]+ ?\D{0,2}")

Values = dict[Place, object]
RawSheet = tuple[str, Values | None, Markup]
"""Its title, its values unless it is hidden, and what else is known of its cells."""


def read_workbook(raw: bytes, report: Report) -> list[Sheet]:
    sheets, titles = [], 0
    try:
        for title, values, markup in _read_zipped(raw) if raw[:2] == b"PK" else _read_xls(raw):
            titles += 1
            if values is None:
                report.note(t("Hidden sheets ignored: {instances}."), quote(title))
            else:
                sheets.append(Sheet(_read_rows(values, markup), title))
            if titles > MOST_SHEETS or sum(len(sheet.rows) for sheet in sheets) > MOST_ROWS:
                raise Unreadable(TOO_MUCH_INSIDE if titles > MOST_SHEETS else TOO_MANY)
    except Unreadable:
        raise
    except Exception:  # A damaged workbook can make a library raise almost anything.
        raise Unreadable(t("it is damaged, has a password, or is not a workbook")) from None
    return sheets if titles > 1 else [sheet._replace(title="") for sheet in sheets]


def _read_zipped(raw: bytes) -> Iterator[RawSheet]:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        _check_contents(archive)
        read_markup = read_ods_markup if "content.xml" in archive.namelist() else read_xlsx_markup
        markups = list(read_markup(archive))
    book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
    for about, markup in zip(book.sheets_metadata, markups, strict=True):
        if about.visible != SheetVisibleEnum.Visible:
            yield about.name, None, markup
        elif about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            markup.merged += sheet.merged_cell_ranges or ()
            rows = enumerate(sheet.to_python(skip_empty_area=False))
            cells = (((r, c), value) for r, row in rows for c, value in enumerate(row))
            yield about.name, {place: value for place, value in cells if value != ""}, markup


def _check_contents(archive: zipfile.ZipFile) -> None:
    """No part is ever unpacked beyond the size that it declares."""
    parts = archive.infolist()
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile
    if sum(part.file_size for part in parts) > MOST_BYTES_UNPACKED:
        raise Unreadable(TOO_MUCH_INSIDE)
    if sum(archive.open(part).read(part.file_size + 1).count(b"<") for part in parts) > MOST_TAGS:
        raise Unreadable(TOO_MUCH_INSIDE)


def _read_xls(raw: bytes) -> Iterator[RawSheet]:
    sparing: dict[str, Any] = {"on_demand": True, "ragged_rows": True, "logfile": io.StringIO()}
    book: Any = xlrd.open_workbook(file_contents=raw, formatting_info=True, **sparing)
    formats, markup = [book.format_map[xf.format_key].format_str for xf in book.xf_list], Markup()
    for sheet in book:
        values, markup = Values(), Markup(memory=markup.memory)
        markup.spend(sheet.nrows, sheet.ncols, 0)
        markup.merged = [((top, left), (r - 1, c - 1)) for top, r, left, c in sheet.merged_cells]
        for place, cell in (((r, c), x) for r, row in enumerate(sheet) for c, x in enumerate(row)):
            changes = [0, *(at for at, _ in sheet.rich_text_runlist_map.get(place, ())), None]
            if changes[2:] and splits_a_figure(cell.value[a:b] for a, b in pairwise(changes)):
                markup.spoilt[place] = Spoilt(cell.value, RAISED)
            elif cell.ctype == xlrd.XL_CELL_ERROR:
                markup.spoilt[place] = Spoilt(xlrd.error_text_from_code[cell.value])
            elif cell.ctype == xlrd.XL_CELL_DATE:
                values[place] = xlrd.xldate_as_datetime(cell.value, book.datemode)
            elif cell.value != "":
                values[place], markup.formats[place] = cell.value, formats[cell.xf_index]
        yield sheet.name, None if sheet.visibility else values, markup


def _read_rows(values: Values, markup: Markup) -> list[SheetRow]:
    lines: dict[int, SheetRow] = defaultdict(lambda: SheetRow(0, []))
    for (row, column), value in (values | markup.spoilt).items():
        if column < MOST_COLUMNS:
            lines[row + 1].put(column, _write_value(value, markup.formats.get((row, column), "")))
    rows = filled_rows((number, lines[number].cells) for number in sorted(lines))
    _unmerge({row.number - 1: row for row in rows}, markup.merged)
    return rows


def _write_value(value: object, number_format: str) -> str:
    """A number has the unit that its format shows."""
    if isinstance(value, date | time | timedelta):
        shown = str(value).removesuffix(" 00:00:00")
        reason = t("the spreadsheet has turned it into the date {date}. Type it again as text")
        return Spoilt(shown, reason.given(date=shown))
    if isinstance(value, str | bool):
        return value if isinstance(value, str) else str(value)
    digits = pad_decimals(f"{value:.12g}")
    unit = FORMAT_CODES.sub(r"\1\2", number_format.split(";")[0]).strip()
    return f"{digits} {unit}" if look_up(fold_text(unit)).unit else digits


def _unmerge(rows: dict[int, SheetRow], merged: list[tuple[Place, Place]]) -> None:
    """What is merged downwards holds for each row; sideways, only a figure does, not a title."""
    cells_left = MOST_MERGED_CELLS
    for (top, left), (bottom, right) in merged:
        if top not in rows or not (first := rows[top].cell(left)):
            continue
        right = min(right, MOST_COLUMNS - 1) if ONE_FIGURE.fullmatch(first) else left
        cells_left -= (right - left + 1) * (bottom - top + 1)
        if cells_left < 0:
            raise Unreadable(TOO_MUCH_INSIDE)
        for number in filter(rows.__contains__, range(top, bottom + 1)):
            for column in range(left, right + 1):
                rows[number].put(column, first if number == top else "〃")
