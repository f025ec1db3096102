"""Which of a built-in class's figures have been checked, and against what."""

from collections.abc import Sequence
from typing import NamedTuple

from weathergage.messages import Message, Text, joined, listed, t, tc

FIGURES = {
    "tons": tc("checked figure", "tons"),
    "tons-as-built": tc("checked figure", "tons as built"),
    "size": tc("checked figure", "size"),
    "registered-size": tc("checked figure", "registered size"),
    "waterline-size": tc("checked figure", "waterline size"),
    "length": tc("checked figure", "length"),
    "beam": tc("checked figure", "beam"),
    "speed": tc("checked figure", "speed"),
    "guns": tc("checked figure", "guns"),
    "main-guns": tc("checked figure", "main guns"),
    "lighter-guns": tc("checked figure", "the lighter guns"),
    "number-of-guns": tc("checked figure", "the number of guns"),
    "calibre": tc("checked figure", "the guns' calibre"),
    "tubes": tc("checked figure", "tubes"),
    "armour": tc("checked figure", "armour"),
    "belt": tc("checked figure", "belt"),
    "deck": tc("checked figure", "deck"),
    "turrets": tc("checked figure", "turrets"),
    "barbette": tc("checked figure", "barbette"),
    "thickest-plate": tc("checked figure", "the thickest plate"),
}


class Check(NamedTuple):
    """A figure is one of `FIGURES`, or the calibre of a battery. A citation is never translated."""

    figures: Sequence[str | float]
    against: str
    copied_at: str | None = None


def word_source(checks: Sequence[Check], remark: str | None) -> Text:
    remarks = [Message(remark)] if remark else []
    if not checks:
        return remarks[0] if remarks else t("Not checked against a source.")
    return joined([*map(_word_check, checks), *remarks, t("Any other figure is unchecked.")], " ")


def _word_check(check: Check) -> Message:
    figures = listed(map(_name_figure, check.figures))
    if check.copied_at:
        # Translators: figures is a list of the "checked figure" words. The citation is a book or a
        # web page, and the site holds a copy of it.
        sentence = t("Checked against {citation}, as copied at {site}: {figures}.")
        return sentence.given(citation=check.against, site=check.copied_at, figures=figures)
    return t("Checked against {citation}: {figures}.", citation=check.against, figures=figures)


def _name_figure(figure: str | float) -> Message:
    if isinstance(figure, str):
        return FIGURES[figure]
    return tc("checked figure", "{calibre}-inch guns", calibre=figure)
