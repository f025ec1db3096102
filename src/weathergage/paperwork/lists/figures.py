"""Numbers as people write them: 6.000, 27½ knots, 2 1/4", 76 mm, 745' 6"."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from weathergage.messages import Message, quote, t
from weathergage.paperwork.lists.headings import UNITS_OF
from weathergage.paperwork.lists.sheet import BadCell
from weathergage.paperwork.lists.words import UNITS, any_of, fold_text

Say = Callable[[Message], None]
"""Makes a note about the cell being read."""

IN_THE_GAMES_UNITS = {
    "mm": Fraction(10, 254),
    "cm": Fraction(100, 254),
    "m": Fraction(10_000, 3_048),
    "km/h": Fraction(1_000, 1_852),
    "mph": Fraction(1_609_344, 1_852_000),
}
# 6.000 is six thousand wherever a ship could have so much, and elsewhere six.
GREATEST_LIKELY = {"tons": 200_000, "points": 1_000_000_000, "length": 2_000, "mines": 2_000}

FRACTION = r"(?:\d+[ -])?\d{1,2}/(?:16|[2348])(?!\d)"
SMALL_NUMBER = rf"{FRACTION}|\d+(?:[.,·]\d+)?|[.,]\d+"
GROUPED = re.compile(r"([1-9]\d{0,2}([ ,.'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
FIGURE = re.compile(
    rf"(?P<number>\d(?:[.,]\d+)?e\+?\d\d?|{FRACTION}|[\d.,·' ]*\d)\.?"
    rf"[ -]?(?P<unit>{any_of(UNITS)})?\.?"
)
FEET_AND_INCHES = re.compile(rf"(\d+) ?(?:'|ft\.?|feet)[ -]?({SMALL_NUMBER}) ?(?:\"|in\.?|inches)?")
HEDGE = re.compile(r"^(?:~|≈|ca?\.|ca|circa|approx\.?|about|up to) ?|[ ?*+]+$")
REMARK = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]$| (standard|std\.?|max\.?|oa|overall)$")
A_DATE = re.compile(r"\d+[-./]\d+[-./]\d+.*|\d+[-. ]+[a-z]{3}([-. ]+\d+)?|[a-z]{3}[-. ]+\d+")
MONTH = re.compile(
    "jan|feb|ma[ryi]|mrz|apr|ju[nl]|aug|sep|o[ck]t|nov|de[cz]|\\d[-./]\\d+[-./]\\d{4}"
)
SEVERAL = re.compile(r"\d[^\d]{0,6}(?:-|/|to|\+|;|, )[^\d]{0,2}\d")


class Figure(NamedTuple):
    """`value` is in the game's units. `unit` is the one written, in the cell or its heading."""

    value: Fraction
    unit: str | None


def read_figure(cell: str, field: str, heading_unit: str | None, say: Say) -> Figure:
    text = _bare(cell, say)
    if field in ("length", "beam") and (both := FEET_AND_INCHES.fullmatch(text)):
        inches = small_number(both[2])
        if inches < 12:
            return Figure(int(both[1]) + inches / 12, "ft")
    found = FIGURE.fullmatch(text)
    value = _number(found["number"], field, say) if found else None
    if found is None or value is None:
        raise BadCell(_why_not(cell, text))
    unit = UNITS[found["unit"]] if found["unit"] else heading_unit
    if unit and unit not in UNITS_OF.get(field, ()):
        raise BadCell(t("{cell} is not in a unit that suits this column", cell=quote(cell)))
    return Figure(convert(value, unit), unit)


def read_count(cell: str, field: str, say: Say) -> int:
    """A whole number, which may be followed by what it counts: "2 seaplanes"."""
    counted = re.fullmatch(r"(.*\d) ?(?:x ?)?([^\W\d]{2}[^\d]*)", fold_text(cell))
    if counted and not MONTH.match(counted[2]) and not re.search("[(]", counted[0]):
        say(t("Only the figure is read in: {instances}."))
        cell = counted[1]
    value = read_figure(cell, field, None, say).value
    if value.denominator != 1:
        raise BadCell(t("{cell} should be a whole number", cell=quote(cell)))
    return int(value)


def convert(value: Fraction, unit: str | None) -> Fraction:
    return value * IN_THE_GAMES_UNITS.get(unit or "", 1)


def small_number(text: str) -> Fraction:
    """What matches SMALL_NUMBER. It has no thousands, so a comma is a decimal mark."""
    if "/" not in text:
        return Fraction(re.sub("[,·]", ".", text))
    whole, _, part = text.replace("-", " ").rpartition(" ")
    if Fraction(part) >= 1:
        raise BadCell(
            t("{cell} could be a fraction or two figures. Give one figure", cell=quote(text))
        )
    return int(whole or 0) + Fraction(part)


def _bare(cell: str, say: Say) -> str:
    """Without a spreadsheet's marks for text, a remark after it or a sign of doubt."""
    text = re.sub(r"""^(?:'|\+|="(.*)"$)""", r"\1", fold_text(cell))
    if (remark := REMARK.search(text)) and remark.start():
        is_unit = remark[1] in UNITS
        text = text[: remark.start()] + (f" {remark[1]}" if is_unit else "")
        if not is_unit:
            say(t("Only the figure is read in: {instances}."))
    if (sure := HEDGE.sub("", text)) != text:
        say(t("Taken as exact: {instances}."))
    return sure


def _number(text: str, field: str, say: Say) -> Fraction | None:
    if grouped := GROUPED.fullmatch(text):
        whole, mark, decimals = grouped.groups()
        value = Fraction(f"{whole.replace(mark, '')}.{decimals or 0}")
        could_be_decimal = mark in ",." and text.count(mark) == 1 and not decimals
        if not could_be_decimal:
            return value
        if value <= GREATEST_LIKELY.get(field, 0):
            if mark == ".":
                say(t("The point is read as a thousands mark in: {instances}."))
            return value
        if mark == ",":
            say(t("The comma is read as a decimal mark in: {instances}."))
    if "e" in text:
        return Fraction(text.replace(",", "."))
    return small_number(text) if re.fullmatch(SMALL_NUMBER, text) else None


def _why_not(cell: str, text: str) -> Message:
    if re.match(r"-\s?\.?\d", text):
        return t("{cell} cannot be negative", cell=quote(cell))
    if A_DATE.fullmatch(text) and MONTH.search(text):
        return t(
            "{cell} looks like a date that a spreadsheet made of it. Type it again",
            cell=quote(cell),
        )
    if SEVERAL.search(text):
        return t("{cell} is more than one figure. Give the one that counts", cell=quote(cell))
    return t("{cell} is not a number", cell=quote(cell))
