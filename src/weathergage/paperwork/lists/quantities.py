"""What a cell of figures comes to: 6.000; 27½ knots; 745' 6"; 3–6 in (76–152 mm); 1,100 t std."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from weathergage.messages import t
from weathergage.paperwork.lists.headings import PLATES, UNITS_OF, standing_of
from weathergage.paperwork.lists.row import Cell
from weathergage.paperwork.lists.tokens import RULES, Token, meanings_of, spell
from weathergage.paperwork.lists.words import UNDERSTOOD

# 6.000 is six thousand wherever a ship could have so much, and elsewhere six.
GREATEST_LIKELY = {"tons": 200_000, "points": 1_000_000_000, "length": 2_000}
PARTS = {"belt": "belt", "side": "belt", "deck": "deck", "turret": "turret", "turrets": "turret"}
GREATEST_TAKEN = t("The greatest of a range is taken")
SEVERAL = t("{cell} is more than one figure. Give the one that counts")


class Figure(NamedTuple):
    """Several `amounts` are a range. `words` are its label, in brackets or not."""

    amounts: list[Token]
    words: list[Token]
    asides: list[Token]

    @property
    def greatest(self) -> Token:
        """A unit written once holds for all of a range."""
        unit = next((each.unit for each in [*self.amounts[::-1], *self.words] if each.unit), None)
        sized = (amount._replace(unit=amount.unit or unit) for amount in self.amounts)
        return max(sized, key=lambda amount: amount.value)

    @property
    def plates(self) -> set[str]:
        meanings = meanings_of(self.words)
        return meanings & {"other_plate"} or {PARTS[each] for each in meanings & PARTS.keys()}

    def standing(self, field: str) -> int:
        return standing_of(meanings_of(self.words), field) + bool(self.plates)

    def unknown(self, field: str) -> list[Token]:
        return [word for word in self.words if not word.meanings & {*UNDERSTOOD["quantity"], field}]


def read_quantity(cell: Cell, field: str) -> Token | None:
    """None where a cell about several things, such as "Armour", says nothing of this one."""
    heading = cell.column.heading
    figures = [*_find_figures(cell.tokens("thousands" if field in GREATEST_LIKELY else "plain"))]
    labels = [word for word in heading.words if standing_of(word.meanings, field)]
    if len(labels) == len(figures) > 1:  # Under "Tons (standard/full)".
        figures = [f._replace(words=f.words or [w]) for f, w in zip(figures, labels, strict=True)]
    wanted, plates = [], set[str]()
    for figure in figures:
        fields = _find_fields(figure, heading.field, len(figures), plates)
        if field in fields and not figure.amounts:  # "Belt and turrets 9 in".
            raise cell.fault(t("{words} has no figure of its own"), figure.words)
        if field in fields:
            wanted.append(figure)
        elif heading.field != "armour" or not fields & {*PLATES}:
            cell.leave_out([*figure.words, *figure.amounts, *figure.asides])
        plates = fields or plates
    if not wanted and (heading.field == field or not any(each.amounts for each in figures)):
        raise cell.fault(t("{cell} is not a number"))
    return _settle(_choose(wanted, field, cell), field, cell) if wanted else None


def _find_figures(tokens: list[Token]) -> Iterator[Figure]:
    for found in RULES["figure"].finditer(spell(tokens := _join_feet_and_inches(tokens))):
        figure = Figure([], [], [])
        for token in tokens[found.start() : found.end()]:
            if token.kind in ("number", "size"):
                figure.amounts.append(token)
            elif token.kind in ("dash", "colon"):
                continue
            elif token.kind != "aside":
                figure.words.append(token)
            elif all(word.meanings & UNDERSTOOD["quantity"] for word in token.inside):
                figure.words.extend(token.inside)
            elif "standard" in meanings_of(token.inside):
                yield from _find_figures([*token.inside])
            else:
                figure.asides.append(token)
        yield figure


def _join_feet_and_inches(tokens: list[Token]) -> list[Token]:
    joined = [Token("stop", "")] * 2
    for token in tokens:
        feet = joined[at := -2 if joined[-1].kind == "dash" else -1]
        is_inches = token.kind in ("number", "size") and token.unit in ("in", None)
        if is_inches and token.number < 12 and (feet.kind, feet.unit) == ("size", "ft"):
            joined[at:] = [feet._replace(number=feet.number + token.number / 12)]
        else:
            joined.append(token)
    return joined


def _find_fields(figure: Figure, column: str, figures: int, before: set[str]) -> set[str]:
    """Among machinery, knots are the speed. Under "Armour", an unlabelled figure is the belt's."""
    meanings = meanings_of(figure.words)
    if not figure.amounts:
        return figure.plates if column == "armour" and "nothing" not in meanings else set()
    if column == "machinery" or figure.greatest.unit == "hp":
        return {"speed"} if figure.greatest.unit in UNITS_OF["speed"] else set()
    if column != "armour":
        return figure.plates if figure.plates and figures > 1 else {column}
    if ("turret" in before and "side" in meanings) or (before - {"belt"} and not figure.plates):
        return set()  # It says more of the plate before it.
    return figure.plates or (set() if figures > 1 and figure.unknown("") else {"belt"})


def _choose(figures: list[Figure], field: str, cell: Cell) -> Figure:
    chosen, *others = sorted(figures, key=lambda figure: -figure.standing(field))
    for other in others:
        first, second = chosen.greatest, other.greatest
        is_conversion = first.unit != second.unit and first.restated_as(second, UNITS_OF[field])
        if other.standing(field) == chosen.standing(field) and not is_conversion:
            raise cell.fault(SEVERAL)
        cell.leave_out(other.unknown(field))
        _check_asides(other, field, cell)
    if chosen.standing(field) < 0:
        cell.note(t("Taken for want of a standard figure"))
    return chosen


def _check_asides(figure: Figure, field: str, cell: Cell) -> Token:
    """Each is a conversion, which may tell its unit, or a second-best figure, or is reported."""
    amount = figure.greatest
    for aside in figure.asides:
        other = next(_find_figures([*aside.inside]), figure)
        restated = other.amounts and amount.restated_as(other.greatest, UNITS_OF[field])
        if restated and RULES["figure_again"].fullmatch(spell(aside.inside)):
            amount = restated
        elif other.standing(field) >= 0 or not all(w.meanings or w.number for w in aside.inside):
            cell.leave_out([aside])
    return amount


def _settle(figure: Figure, field: str, cell: Cell) -> Token:
    """The one amount that a figure comes to, with the unit that its cell or its heading gives."""
    amount = _check_asides(figure, field, cell)
    if figure.unknown(field) and not any(each.unit for each in figure.amounts):
        raise cell.fault(t("{words} is not understood, and may be a unit"), figure.unknown(field))
    cell.leave_out(figure.words if figure.plates - {field} else figure.unknown(field))
    if len(figure.amounts) > 1:
        if field not in PLATES:
            raise cell.fault(SEVERAL)
        cell.note(GREATEST_TAKEN)
    if amount.unit and amount.unit not in UNITS_OF[field]:
        raise cell.fault(t("{cell} is not in a unit that suits this column"))
    # A point or a comma with three figures after it may mark thousands or decimals.
    if mark := re.match(r"[1-9]\d{0,2}([.,])\d{3}(?![\d.,])", amount.text):
        if amount.number > GREATEST_LIKELY.get(field, 1_000):
            amount = amount._replace(number=amount.number / 1_000)
        if mark[1] == "." and amount.number >= 1_000:
            cell.note(t("The point is read as a thousands mark"))
        elif mark[1] == "," and amount.number < 1_000:
            cell.note(t("The comma is read as a decimal mark"))
    return amount._replace(unit=amount.unit or cell.column.heading.unit)
