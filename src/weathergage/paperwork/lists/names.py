"""The ships that a row names."""

import re
import unicodedata

from weathergage.messages import quote, t
from weathergage.paperwork.lists.columns import A_COUNT
from weathergage.paperwork.lists.row import UNUSED, Cell, Row
from weathergage.paperwork.lists.sheet import TOO_MANY, UNSEEN, BadCell, Unreadable
from weathergage.paperwork.lists.tokens import meanings_of
from weathergage.paperwork.lists.words import means, words_in
from weathergage.paperwork.spreadsheet import AS_WRITTEN, FORMULA_SIGNS
from weathergage.pratt.ship import MOST_SHIPS_LISTED
from weathergage.shapes import is_printable

LONGEST_NAME = 60
DASHES = "-–—"  # By themselves, they are no name.
_OUTSIDE_BRACKETS = r"(?![^()]{0,60}\))"
_LISTED = re.compile(rf"((?:[,;|、]|\n(?!\s*\()){_OUTSIDE_BRACKETS})")
_SLASH = re.compile(rf"(?<=[\w.]{{2}}) ?/ ?(?=[^\W\d][^/ ]|[^\W\d] \w){_OUTSIDE_BRACKETS}")
_AND = re.compile(rf"(?:^| )(?:and|&|\+|und|et|и) {_OUTSIDE_BRACKETS}")
_NUMBERS = re.compile(r"\d\d+(?: ?/ ?\d\d+)+")
_YEAR = re.compile(r"1[89]\d\d\b")
_MARKS = re.compile(r"(?<=\S) ?\[(?:[a-z]|\d{1,2}|note \d+)\]|\*\*")  # Footnotes, and bold.


def names_in(row: Row) -> list[str]:
    # Not `filled`, since None is a good name for a ship.
    named = [column for column in row.columns("name") if row.text(column).strip(DASHES)]
    names = row.read(named[:1], _read_cell) or []
    for column in (each for each in named if row.text(each) != row.text(named[0])):
        if len(row.columns("tons")) > 1:
            row.fault(column, t("a second table is beside the first. Put it underneath"))
        row.note(column, UNUSED)
    for column in row.filled("sisters"):
        is_a_count = A_COUNT.match(row.text(column)) or means(row.text(column), "yes", "numeral")
        sisters = [] if is_a_count else row.read([column], _read_cell) or []
        names += [name for name in sisters if name not in names[:1] and not name.isdecimal()]
    if not names and not row.faults:
        row.fault(row.columns("name")[0], t("no name is given"))
    return names


def _read_cell(cell: Cell) -> list[str]:
    first, *second = _AND.split(cell.text, maxsplit=1)
    is_her_class = bool(first and second) and first in cell.row.source.cells
    names = _split(cell.text, is_her_class or "plural" in meanings_of(cell.column.heading.words))
    if len(names) > MOST_SHIPS_LISTED:
        raise Unreadable(TOO_MANY)
    for name in names:
        if len(name) > LONGEST_NAME:
            raise BadCell(t("{name} is longer than 60 characters", name=quote(name)))
        if not name.strip() or not all(map(is_printable, name)):
            raise BadCell(t("{name} should have no control characters", name=quote(name)))
    if len(names) > 1:
        cell.note(t("Read as several sister ships"))
    elif first and second:
        cell.note(t("Read as one ship, since no comma divides it"))
    return names


def _split(cell: str, several_expected: bool = False) -> list[str]:
    """Alder, Birch and Cedar are three ships. Victoria and Albert is one, and so is Hood, HMS."""
    if cell.startswith(AS_WRITTEN) and _needs_guarding(cell[1:]):
        return [cell[1:]]
    if cell.startswith(FORMULA_SIGNS):
        return [cell]
    first, *rest = _LISTED.split(_MARKS.sub("", unicodedata.normalize("NFC", cell)))
    listed = [first]
    for mark, part in zip(rest[::2], rest[1::2], strict=True):
        ending, before = part.partition("(")[0].strip(), listed[-1].strip()
        is_ending = _YEAR.match(ending) or means(ending, "name_ending") or part.strip()[:1] == "("
        if mark == "," and is_ending and not (before.isdecimal() or means(before, "mount")):
            listed[-1] += mark + part
        else:
            listed.append(part)
    slashes = (
        each.split("/") if _NUMBERS.fullmatch(each) else _SLASH.split(each) for each in listed
    )
    names = [name for each in slashes for name in each]
    if several_expected or ("," in cell and len(listed) > 1):
        names[-1:] = _AND.split(names[-1])
    return [" ".join(name.split()) for name in names if name.strip()]


def guard_name(name: str) -> str:
    """A name as it must be written for a spreadsheet, and this reader, to leave it alone."""
    return AS_WRITTEN + name if _needs_guarding(name) else name


def needs_guarding_only_as_a_formula(name: str) -> bool:
    """Then a workbook can do without the apostrophe, by marking the cell as text."""
    is_safe = name[-1:] not in DASHES + UNSEEN and not _is_like_a_total(name)
    return name.startswith(FORMULA_SIGNS) and is_safe


def _is_like_a_total(name: str) -> bool:
    return any(means(word, "total") for word in words_in(name))


def _needs_guarding(name: str) -> bool:
    bare = name.lstrip(AS_WRITTEN)
    is_a_mark = _is_like_a_total(bare) or not bare[:1].isalnum() or means(bare, "ditto")
    return bool(bare) and (is_a_mark or _split(bare.strip(UNSEEN)) != [bare])
