"""A row's weapons, from whichever columns it has for them."""

import re

from weathergage.messages import t
from weathergage.paperwork.lists.armament import read_armament, read_calibre
from weathergage.paperwork.lists.columns import Column
from weathergage.paperwork.lists.headings import MOST_BATTERIES
from weathergage.paperwork.lists.layouts import DISAGREES, read_layout
from weathergage.paperwork.lists.row import LONGEST_CELL, UNUSED, Cell, Row, agree
from weathergage.paperwork.lists.tokens import meanings_of
from weathergage.paperwork.lists.weapon import Weapon

NO_MOUNTS = t("Layout ignored, as it does not give the guns in each mount")
NOUGHT = re.compile(r"0+(?:[.,]0+)?")


def read_weapons(row: Row) -> tuple[list[Weapon], dict[str, tuple[int, Column]]]:
    """Her batteries, and how many she has of each other kind, with a column that says so."""
    found: list[Weapon] = []
    numbers = sorted({number for _, number in row.table.columns if number is not None})
    for number in numbers:
        found += _read_battery(row, number)
    for field in ("tubes", "planes", "mines", "aa"):
        for columns in _group(row.filled(field)):
            found += row.read(columns, read_armament, _list_figures) or []
    batteries = _without_repeats([weapon for weapon in found if weapon.kind == "guns"])
    for number in numbers:
        _apply_layout(row, number, batteries)
    others = {weapon.kind: weapon.cell.column for weapon in found if weapon.kind != "guns"}
    return batteries, {
        kind: (_count_total(row, kind, found), each) for kind, each in others.items()
    }


def _group(columns: list[Column]) -> list[list[Column]]:
    """Two columns of tubes must agree, unless each says which tubes. AA guns always add up."""
    kinds = (
        {w.text for w in c.heading.words if w.meanings & {"position", "calibre"}} for c in columns
    )
    are_distinct = len({frozenset(kind) for kind in kinds if kind}) == len(columns)
    are_apart = are_distinct or columns[0].heading.field == "aa"
    return [[column] for column in columns] if are_apart else [columns]


def _without_repeats(batteries: list[Weapon]) -> list[Weapon]:
    """The guns under "Main guns" may be told again under "Armament"."""
    kept: list[Weapon] = []
    for guns in batteries[: 2 * MOST_BATTERIES]:
        same = [each for each in kept if agree(_list_figures([each]), _list_figures([guns]))]
        columns = {each.cell.column for each in [guns, *same]}
        if len(columns) > 1 and any(map(_is_general, columns)):
            guns.cell.note(t("Left out, as another column has the same guns"), guns.tokens)
        else:
            kept.append(guns)
    return kept


def _is_general(column: Column) -> bool:
    """Whether its heading does not say which of her guns it has."""
    heading = column.heading
    return not (heading.left_out or meanings_of(heading.words) & {"rank", "position"})


def _list_figures(weapons: list[Weapon]) -> list[float]:
    bores = [each.bore.value for each in weapons if each.kind == "guns" and each.bore]
    return [*(weapon.total for weapon in weapons), *bores]


def _read_battery(row: Row, number: int) -> list[Weapon]:
    """The number of guns and their calibre may each have a column, and either may hold both."""
    counts, guns, bores = (row.filled(field, number) for field in ("number", "guns", "bore"))
    counted, sized, faults = counts or guns, bores or (guns if counts else []), len(row.faults)
    if counts and guns and bores and re.search(r"\d ?[x×] ?\d", row.text(guns[0])):
        counted = counts + guns
    elif counts and guns and bores:
        row.note(guns[0], UNUSED)
    if any(NOUGHT.fullmatch(row.text(column)) for column in (counted or sized)[:1]):
        return []
    gun = row.read(sized, read_calibre, lambda weapon: _list_figures([weapon]))
    if len(row.faults) > faults:
        return []
    if not gun or not gun.bore:
        found = row.read(sized or counted, read_armament, _list_figures) or []
        if sized and counted and [row.text(counted[0])] != [str(each.total) for each in found[:1]]:
            row.disagree(counted[0], sized[0])
        return found
    if not counted:
        gun.total = sum(_read_layout(row, number, 0)[1] or ())
        if not gun.total:
            row.fault(sized[0], t("a calibre is given, but no number of guns"))
        return [gun] if gun.total else []
    found = row.read(counted, lambda cell: read_armament(cell, gun.bore), _list_figures) or []
    if found and found[0].bore and found[0].kind == "guns":
        if abs(found[0].bore.value - gun.bore.value) > gun.bore.value / 50:
            row.disagree(counted[0], sized[0])
        found[0].kind, found[0].cell = gun.kind, gun.cell
    return found


def _read_layout(row: Row, number: int, total: int) -> tuple[Column | None, list[int] | None]:
    column, each = (next(iter(row.filled(field, number)), None) for field in ("layout", "per"))
    text, size = (row.text(cell)[:LONGEST_CELL] if cell else "" for cell in (column, each))
    if each and (text.isdecimal() or not text) and not NOUGHT.fullmatch(size):
        digits = re.match(r"[1-9]", size)
        column, text = each, f"{text or (total // int(digits[0]) if digits else '')} x {size}"
    if not column or NOUGHT.fullmatch(text):
        return None, None
    return column, read_layout(text, total, Cell(row, column, row.text(column)))


def _apply_layout(row: Row, number: int, batteries: list[Weapon]) -> None:
    own, following = (
        next((each for each in batteries if each.cell.column.heading.battery == n), None)
        for n in (number, number + 1)
    )
    column, mounts = _read_layout(row, number, own.total if own else 0)
    if not column:
        return
    shares = [(own, mounts)]
    if own and mounts and sum(mounts) != own.total and re.search(r"\d[A-Z]", row.text(column)):
        # In "1F 1c 1c 1A", the mounts in lower case are the secondary battery's.
        upper, lower = (re.findall(rf"(\d)[{case}]", row.text(column)) for case in ("A-Z", "a-z"))
        shares = [(own, [*map(int, upper)])]
        shares += [(following, [*map(int, lower)])] if lower else []
    for battery, share in shares:
        if battery and share and sum(share) == battery.total:
            battery.mounts = battery.mounts or share
        if not (battery and share and sorted(battery.mounts or ()) == sorted(share)):
            row.note(column, NO_MOUNTS if share is None else DISAGREES)


def _count_total(row: Row, kind: str, found: list[Weapon]) -> int:
    """What its own column counts may be told again among the guns."""
    weapons = [weapon for weapon in found if weapon.kind == kind]
    own = [weapon for weapon in weapons if weapon.cell.column.heading.field == kind]
    total, ours = (sum(weapon.total for weapon in each) for each in (weapons, own))
    if ours and total - ours not in (0, ours) and kind != "aa":
        row.disagree(own[0].cell.column, weapons[0].cell.column)
    return ours if total == 2 * ours else total
