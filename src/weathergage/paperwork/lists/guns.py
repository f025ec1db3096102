"""Guns as people write them: 9x6, 9 × 6" (3x3), 3 triple 152 mm, 2x4 + 1x2 14in, 3F 3F 3A."""

import re
from fractions import Fraction
from typing import NamedTuple

from weathergage.messages import quote, t, tn
from weathergage.paperwork.lists.figures import SMALL_NUMBER, Figure, convert, small_number
from weathergage.paperwork.lists.headings import SMALL_UNITS
from weathergage.paperwork.lists.sheet import BadCell
from weathergage.paperwork.lists.words import MOUNTS, UNITS, any_of, fold_text
from weathergage.pratt.ship import MOST_GUNS

MOST_IN_A_TURRET = 4
MOST_IN_A_MOUNT = 8
INCHES_BY_POUNDS = {"1": "1.46", "2": "1.57", "3": "1.85", "6": "2.24", "12": "3", "14": "3"}

_LENGTHS = any_of({word: unit for word, unit in UNITS.items() if unit in SMALL_UNITS})
UNIT = rf"[ -]?(?:{_LENGTHS}|pdrs?|pounders?|pr)(?![^\W\dx])\.?"
BORE = rf"(?P<bore>{SMALL_NUMBER})(?P<unit>{UNIT})?"
MARKED_BORE = rf"(?P<bore>{SMALL_NUMBER})(?P<unit>{UNIT})"
MOUNT = rf"(?:{any_of(MOUNTS)})\b"
GROUP = rf"\d+ ?(?:x ?[1-8](?![\d.,/])|x? ?{MOUNT})"
LAYOUT_AFTER = rf"(?: (?:in )?(?P<layout>(?:{GROUP}|{MOUNT}|\d[fa]\b).*|\d+ (?:turret|mount)s))?"
NOTATIONS = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<count>\d+) ?x ?{BORE}{LAYOUT_AFTER}",
        rf"(?P<layout>{GROUP}(?: ?\+ ?{GROUP}| {GROUP})*)(?: ?[x-] ?| ){BORE}",
        rf"(?P<count>\d+)(?: ?[-/@] ?| of | ){MARKED_BORE}{LAYOUT_AFTER}",
        rf"{MARKED_BORE} ?(?:x|:)? ?(?P<layout>{GROUP})",
        rf"{MARKED_BORE} ?x ?(?P<count>\d+)",
    )
]
# The barrel's length, the gun's mark and its kind, none of which the game uses.
DESIGNATION = re.compile(
    r" ?(?:\b[lc])?/ ?[2-7]\d\b(?: ?cal\b\.?)?|\b(?:mk|mark|model|type)\.? ?(?:[ivx]+|\d+)\b\**"
    r"|\b(?:guns?|qf|bl|dp|sk|aa|ha|la|flak|bofors|oerlikons?|pom-?poms?|tt|torpedo(?:es)?|tubes?"
    r"|submerged)\b|\bm\d{4}\b"
)
BETWEEN_BATTERIES = re.compile(r"(?:[;+&]|, | and | / )(?![^()]*\))")
BRACKETS = re.compile(r"\(([^()]*)\)")
MOUNTS_IN_LAYOUT = re.compile(rf"(?:(\d+) ?x? ?)??\b({MOUNT})|(\d+) ?x ?(\d+)|(\d+)")


class ListedBattery(NamedTuple):
    """One battery. `mounts` is None where the list does not say how its guns are mounted."""

    total: int
    bore: Figure
    mounts: list[int] | None = None


def read_guns(cell: str, heading_unit: str | None) -> list[ListedBattery]:
    """Each battery in a cell."""
    batteries = [_battery(part, heading_unit) for part in _parts(cell)]
    if None in batteries or not batteries:
        raise BadCell(
            t(
                '{cell} should give the number of guns and their calibre, as 9x6" or 3x3 152mm',
                cell=quote(cell),
            )
        )
    return _join_batteries([guns for guns in batteries if guns and guns.total])


def read_bore(cell: str, heading_unit: str | None) -> Figure:
    if found := re.fullmatch(BORE, BRACKETS.sub("", _plain(cell)).strip()):
        return _bore(found, heading_unit)
    raise BadCell(t('{cell} should be a calibre, such as 6" or 152mm', cell=quote(cell)))


def read_layout(cell: str, total: int | None) -> list[int] | None:
    """The guns in each mount, or None for words that do not say, such as "open mounts"."""
    text = _plain(cell)
    if re.search(r"\d\.\d(?!\.\d)", text) and text.count(".") == 1:
        raise BadCell(t("{cell} should be a layout, such as 3x3 or 4-2-4", cell=quote(cell)))
    if total and (shared := _shared_out(text, total)):
        return shared
    if re.fullmatch(r"(?:[a-z][:=]?\d[ ,;]*){2,}", text):  # In "A3 B3 X3", the X is a turret.
        text = re.sub(r"\D+", " ", text)
    mounts: list[int] = []
    for number, word, times, size, lone in MOUNTS_IN_LAYOUT.findall(text):
        repeats = min(int(number or times or 1), MOST_GUNS + 1)
        mounts += [int(MOUNTS[word] if word else size or lone)] * repeats
    if mounts and total not in (None, sum(mounts)):
        raise BadCell(
            tn(
                "the layout {cell} holds {count} gun, but there are {total}",
                "the layout {cell} holds {count} guns, but there are {total}",
                sum(mounts),
                cell=quote(cell),
                total=total or 0,
            )
        )
    return mounts or None


def count_barrels(cell: str) -> int | None:
    """How many tubes or light guns: 2x3 is six, and so is 6x21". None if it is no such notation."""
    total = 0
    for part in _parts(cell):
        bare = BRACKETS.sub("", part).strip()
        if re.fullmatch(rf"{GROUP}(?: mounts?)?", bare):
            total += sum(read_layout(bare, None) or ())
        elif bare.isdecimal():
            total += int(bare)
        elif guns := _battery(part, None):
            total += guns.total
        else:
            return None
    return total


def _join_batteries(batteries: list[ListedBattery]) -> list[ListedBattery]:
    """In "2x4 14in + 1x2 14in" there is one battery. In "9x6in, 3x3" there may be one or two."""
    joined = batteries[:1]
    for guns in batteries[1:]:
        last = joined[-1]
        if last.mounts and guns.mounts and last.bore.value == guns.bore.value:
            joined[-1] = ListedBattery(
                last.total + guns.total, last.bore, last.mounts + guns.mounts
            )
        elif last.bore.unit and not guns.bore.unit and guns.total * guns.bore.value == last.total:
            figures = f"{guns.total}x{float(guns.bore.value):g}"
            raise BadCell(
                t(
                    "{figures} could be turrets or guns. Write ({figures}) or {figures}in",
                    figures=figures,
                )
            )
        else:
            joined.append(guns)
    return joined


def _plain(cell: str) -> str:
    text = fold_text(cell.replace("\n", "; ")).replace("[", "(").replace("]", ")")
    text = re.sub(r"(?<=[\d\" ])[х*](?= ?\d)", "x", text)  # The first is a Cyrillic letter.
    text = re.sub(r"(?<=\d)x(?=[a-z])", "x ", text)
    return " ".join(DESIGNATION.sub(" ", text).split()).rstrip(".")


def _parts(cell: str) -> list[str]:
    text = re.sub(r"(x ?[\d.]+|\"|in|mm|cm),(?=\d+ ?x)", r"\1; ", _plain(cell))
    text = re.sub(rf"({UNIT}) (?=\d+ ?x ?[\d.,]+{UNIT})", r"\1; ", text)
    parts: list[str] = []
    for part in filter(None, map(str.strip, BETWEEN_BATTERIES.split(text))):
        if parts and _continues(parts[-1], part):
            parts[-1] += f" + {part}"
        else:
            parts.append(part)
    return parts


def _continues(before: str, part: str) -> bool:
    """In "2x4 + 1x2 14in" the 4 is no calibre, since the biggest guns are listed first."""
    if not re.fullmatch(rf"{GROUP}(?: \+ {GROUP})*", before):
        return bool(re.search(rf" in {GROUP}$", before) and re.match(rf"\d+ {MOUNT}\D*$", part))
    size = max(read_layout(before, None) or [0])
    following = None if NOTATIONS[0].fullmatch(part) else NOTATIONS[1].fullmatch(part)
    return bool(following and size <= MOST_IN_A_TURRET and size < _bore(following, None).value)


def _battery(part: str, heading_unit: str | None) -> ListedBattery | None:
    # Brackets hold the layout, the calibre of "3x3 (6in)", or the calibre again in another unit.
    turrets = re.fullmatch(rf"(\d+ ?x ?[1-4]) ?\({MARKED_BORE}\)", part)
    if turrets and abs(_bore(turrets, None).value - int(turrets[1][-1])) > Fraction(1, 10):
        part = f"{turrets[1]} {turrets['bore']}{turrets['unit']}"
    asides = [aside for aside in BRACKETS.findall(part) if not re.fullmatch(MARKED_BORE, aside)]
    text = " ".join(BRACKETS.sub(" ", part).split())
    found = next(filter(None, (notation.fullmatch(text) for notation in NOTATIONS)), None)
    found = found or (re.fullmatch(MARKED_BORE, text) if asides else None)
    if not found:
        return None
    written = found.groupdict()
    total = int(written["count"]) if written.get("count") else None
    layout = written.get("layout") or " ".join(asides)
    mounts = read_layout(layout, total) if layout else None
    if total is None and not mounts:
        return None
    return ListedBattery(sum(mounts) if mounts else total or 0, _bore(found, heading_unit), mounts)


def _bore(found: re.Match[str], heading_unit: str | None) -> Figure:
    word = (found["unit"] or "").strip(" -.")
    if word and word not in UNITS:
        if found["bore"] not in INCHES_BY_POUNDS:
            raise BadCell(
                t("give the calibre of the {pounds}-pounder in inches", pounds=found["bore"])
            )
        return Figure(Fraction(INCHES_BY_POUNDS[found["bore"]]), "in")
    unit = UNITS[word] if word else heading_unit
    return Figure(convert(small_number(found["bore"]), unit), unit)


def _shared_out(text: str, total: int) -> list[int] | None:
    """Layouts that need the number of guns to make sense: "3", "424", "twin" and "A B X Y"."""
    text = re.sub(r" (?:turrets?|mounts?|mountings?)$", "", text)
    if total > MOST_GUNS:
        return None
    if text in MOUNTS:
        size = int(MOUNTS[text])
        return [size] * (total // size) if total % size == 0 else None
    if text.isdecimal() and int(text) > total and sum(map(int, text)) == total:
        return list(map(int, text))
    lettered = re.fullmatch(r"[abcpqxyz](?:[ ,-]*[abcpqxyz])+", text)
    turrets = sum(map(str.isalpha, text)) if lettered else int(text) if text.isdecimal() else 0
    if turrets and (total % turrets or total // turrets > MOST_IN_A_MOUNT):
        raise BadCell(
            tn(
                "{count} gun does not share out among {turrets} turrets. Give each, as in 4-2-4",
                "{count} guns do not share out among {turrets} turrets. Give each, as in 4-2-4",
                total,
                turrets=turrets,
            )
        )
    return [total // turrets] * turrets if turrets else None
