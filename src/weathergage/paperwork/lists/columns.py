"""What each column of a table is for, judged by its heading, its neighbours and its cells."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from weathergage.paperwork.lists.headings import (
    GUN_FIELDS,
    PLATES,
    Heading,
    correct_slips,
    read_heading,
    unit_in,
)
from weathergage.paperwork.lists.sheet import SheetRow
from weathergage.paperwork.lists.tokens import meanings_of
from weathergage.paperwork.lists.words import fold_text, is_a_figure, means

ONE_THICKNESS = re.compile(r"[\d.,]+(?: \d/\d)?(?: ?- ?[\d.,]+)? ?(?:\"|in|mm|cm)?(?: ?[(\[].*)?")
A_LAYOUT = re.compile(r"\d ?x ?\d.*|\d ?[fa](?:[ ,]*\d ?[a-z])+")
A_COUNT = re.compile(r"\d\d?(?:$|[ +(\[])")
TEAMS = {"1", "2"}
MOST_COLUMNS_READ = 60
LAST_RESORT = -99


class Column(NamedTuple):
    """`is_interpreted` where its heading alone did not say what it is."""

    position: int
    title: str
    heading: Heading
    is_interpreted: bool


Columns = dict[tuple[str, int | None], list[Column]]
"""By field and battery. Where a key has several, they say the same thing."""


def assign_columns(
    titles: list[str], rows: list[SheetRow], chosen: Mapping[int, Heading | None]
) -> Columns:
    """`chosen` is what the list's owner has said that some of them are."""
    written = [read_heading(correct_slips(title)) for title in titles]
    for at, choice in chosen.items():
        if choice and at < len(written):
            unit = choice.unit or unit_in(titles[at], choice.field)
            written[at] = choice._replace(unit=unit, words=(written[at] or choice).words)
        elif at < len(written):
            written[at] = None
    known = [(position, heading) for position, heading in enumerate(written) if heading]
    del known[MOST_COLUMNS_READ:]
    found: Columns = {}
    # Those that name their battery go first, and the rest take the batteries that remain.
    for position, said in sorted(known, key=lambda each: each[1].battery is None):
        heading = said if position in chosen else _settle_heading(position, said, written, rows)
        if heading is None:
            continue
        if heading.field in GUN_FIELDS and heading.battery is None:
            heading = heading._replace(battery=_find_battery(heading, found))
        is_loose = said.field == "armour" or meanings_of(said.words) == {"deck", "plural"}
        is_loose |= heading.field == "side" and _holds_figures(position, rows)
        is_changed = said.field not in (heading.field, "quantity", "bore")
        is_unsure = is_loose or is_changed or not read_heading(titles[position])
        column = Column(position, titles[position], heading, is_unsure and position not in chosen)
        found.setdefault((heading.field, heading.battery), []).append(column)
    for (field, _), rivals in found.items():
        best = max(column.heading.standing for column in rivals)
        rivals[:] = [each for each in rivals if each.heading.standing == best or field == "aa"]
    return found


def _find_battery(heading: Heading, found: Columns) -> int:
    """The next that is free, though "Guns (1918)" and "Guns (1939)" are rivals for one."""
    number = 0
    while taken := found.get((heading.field, number)):
        if _names_a_state(heading) and _names_a_state(taken[0].heading):
            break
        number += 1
    return number


def _names_a_state(heading: Heading) -> bool:
    return any("state" in word.meanings or word.number > 1800 for word in heading.left_out)


def _holds_figures(position: int, rows: list[SheetRow]) -> bool:
    filled = [cell for row in rows if not means(cell := row.cell(position), "nothing", "ditto")]
    return 2 * sum(map(is_a_figure, filled)) > len(filled)


def _settle_heading(
    position: int, heading: Heading, headings: list[Heading | None], rows: list[SheetRow]
) -> Heading | None:
    """Settles the headings that could mean two things."""
    fields = [other.field for other in headings if other]
    before, _, after = (other and other.field for other in [None, *headings, None][position:][:3])
    cells = (fold_text(cell) for row in rows if is_a_figure(cell := row.cell(position)[:100]))
    meanings = meanings_of(heading.words)
    match heading.field:
        case "quantity":
            return heading._replace(field="number") if "bore" in (before, after) else None
        case "armour":
            return None if "belt" in fields else heading
        case "side" if _holds_figures(position, rows):
            labels = {cell for row in rows if is_a_figure(cell := row.cell(position))}
            if "side" in meanings and not {"belt", "armour"} & {*fields}:
                are_teams = labels == TEAMS and not {before, after} & {*PLATES, "turrets"}
                return heading if are_teams else Heading("belt")
            return heading if labels <= TEAMS else None
        case "machinery":
            return None if "speed" in fields else heading
        case "bore" if meanings == {"bore", "vague"}:
            return heading if {before, after} & {"guns", "number", "quantity"} else None
        case "bore" if not {"guns", "number", "quantity", "layout", "turrets"} & {*fields}:
            return None if heading.battery is None else heading._replace(field="guns")
        case "tubes" | "torpedoes":
            # Under "Torpedo (in)", a figure alone is the torpedo's size.
            if heading.unit and all(map(ONE_THICKNESS.fullmatch, cells)):
                return None
            return heading._replace(field="tubes", standing=-3 * (heading.field != "tubes"))
        case "name" if fields.count("name") > 1 or "plural" in meanings:
            filled = [cell for row in rows if (cell := row.cell(position))]
            counts = [c for c in filled if A_COUNT.match(c) or means(c, "numeral", "unknown")]
            is_a_count = 2 * len(counts) > len(filled)
            if fields.count("name") > 1 and (is_a_count or all(map(str.isdecimal, filled))):
                return heading._replace(standing=LAST_RESORT)
            return None if is_a_count else heading
        case "turret" if not heading.unit and (figures := [*cells]):
            return Heading("layout") if all(map(A_LAYOUT.fullmatch, figures)) else heading
        case "turrets":
            figures = [*cells]
            among_plates = {before, after} & {"belt", "deck"} and before not in GUN_FIELDS
            are_plates = among_plates or not all(map(str.isdecimal, figures))
            could_be = "turret" not in fields and not heading.battery
            if are_plates and could_be and all(map(ONE_THICKNESS.fullmatch, figures)):
                return Heading("turret")
            return heading._replace(field="layout")
    return heading
