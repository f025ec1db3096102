"""Whom a row's ships fight for, and under which captain. Neither can cost a list a ship."""

from collections.abc import Mapping, Sequence
from string import punctuation

from weathergage.messages import listed, quote, t
from weathergage.paperwork.lists.names import LONGEST_NAME
from weathergage.paperwork.lists.row import UNUSED, Cell, Posting, Row
from weathergage.paperwork.lists.sheet import Spoilt
from weathergage.paperwork.lists.words import fold_text, means, words_in
from weathergage.paperwork.report import Report
from weathergage.paperwork.spreadsheet import AS_WRITTEN
from weathergage.pratt.muster import CaptainList
from weathergage.pratt.scenario import SIDES, Colour
from weathergage.shapes import is_printable

NOBODY = ("nothing", "unknown")
INITIALS: Mapping[str, Colour] = {"b": "blue", "r": "red"}
MOST_SIDES_NAMED = 6
NO_SIDE = t("Given no side, since a battle has only two")


def post_ships(rows: Sequence[Row], report: Report) -> None:
    """A side's label means the same throughout a list, so this takes the rows of all its tables."""
    labelled = [(row, cell) for row in rows if row.ships and (cell := _find_cell(row, "side"))]
    labelled = [(row, cell) for row, cell in labelled if not means(cell.text, *NOBODY, "reserve")]
    colours = _assign_colours([cell.text for _, cell in labelled], report)
    for row, cell in labelled:
        row.posting = Posting(colours.get(_fold_label(cell.text)))
        if not row.posting.side:
            cell.note(NO_SIDE)
    known, loyalties = CaptainList(), dict[str, Colour]()
    for row in rows:
        if row.ships and (cell := _find_cell(row, "captain")) and (name := _read_captain(cell)):
            side, captain = row.posting.side, known.enter(name)
            if side and loyalties.setdefault(captain, side) != side:
                cell.note(t("Left out, as that captain already has a ship on the other side"))
            else:
                row.posting = Posting(side, captain)


def guard_captain(name: str) -> str:
    """A name as it must be written for a spreadsheet, and this reader, to leave it alone."""
    is_a_mark = not name[:1].isalnum() or means(name, *NOBODY, "ditto")
    return AS_WRITTEN + name if is_a_mark else name


def _find_cell(row: Row, field: str) -> Cell | None:
    cells = [Cell(row, column, text) for column in row.columns(field) if (text := row.text(column))]
    for cell in cells:
        if isinstance(cell.text, Spoilt):
            row.note(cell.column, t("Left out, as it could not be read"), cell.text.reason)
    sound = [cell for cell in cells if not isinstance(cell.text, Spoilt)]
    for other in sound[1:]:
        if fold_text(other.text) != fold_text(sound[0].text):
            other.note(UNUSED)
    return sound[0] if sound else None


def _assign_colours(labels: Sequence[str], report: Report) -> dict[str, Colour]:
    """Labels that are not colours take those that are left, if there are enough for them all."""
    spellings: dict[str, str] = {}
    for label in labels:
        spellings.setdefault(_fold_label(label), label)
    initials = INITIALS if spellings.keys() <= INITIALS.keys() else {}
    colours = {key: side for key in spellings if (side := initials.get(key) or _read_colour(key))}
    others = [key for key in spellings if key not in colours]
    free = [side for side in SIDES if side not in colours.values()]
    if len(others) > len(free):
        report.remarks.append(
            t(
                "A battle has two sides, but the list has more, such as {sides}. "
                "Write blue or red for each ship that is to fight.",
                sides=listed(map(quote, [*spellings.values()][:MOST_SIDES_NAMED])),
            )
        )
        return colours
    for key, side in zip(others, free, strict=False):
        colours[key], label = side, quote(spellings[key])
        report.remarks.append(
            t("The side {label} is taken as blue.", label=label)
            if side == "blue"
            else t("The side {label} is taken as red.", label=label)
        )
    return colours


def _fold_label(label: str) -> str:
    """Allies, "allies" and Allies. are one side."""
    return fold_text(label).strip(punctuation + " ") or label


def _read_colour(label: str) -> Colour | None:
    """Blue, or Blue team. The Red Sea Force is not one."""
    words = [word for word in words_in(label) if not means(word, "side", "team", "force")]
    return next((side for side in SIDES if len(words) == 1 and means(words[0], side)), None)


def _read_captain(cell: Cell) -> str | None:
    name = " ".join(cell.text.split())
    if name.startswith(AS_WRITTEN) and guard_captain(name[1:]) == name:
        name = name[1:].strip()
    elif means(name, *NOBODY):
        if name.isalpha():  # Nan may be somebody.
            cell.note(t("Read as no captain"))
        return None
    if len(name) > LONGEST_NAME or not all(map(is_printable, name)):
        cell.note(t("Left out, as a captain's name is plain text of up to 60 characters"))
        return None
    if len(cell.row.ships) > 1 and {*name} & {*",;/"}:
        cell.note(t("Read as one captain, for all the ships of the row"))
    return name if name and name not in SIDES else None  # A side's name is no captain's.
