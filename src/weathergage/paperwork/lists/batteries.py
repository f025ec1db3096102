"""A row's batteries, from whichever of the columns for guns it has."""

import re

from weathergage.messages import Message, Text, t, tn
from weathergage.paperwork.lists.figures import Figure, Say, read_count
from weathergage.paperwork.lists.guns import GROUP, ListedBattery, read_bore, read_guns, read_layout
from weathergage.paperwork.lists.headings import GUN_FIELDS
from weathergage.paperwork.lists.line import RowReader
from weathergage.paperwork.lists.sheet import BadCell
from weathergage.paperwork.lists.words import fold_text
from weathergage.pratt.arithmetic import figure, settled
from weathergage.pratt.rulebook import MILLIMETRES_TO_THE_INCH, RuleBook
from weathergage.pratt.ship import MOST_GUNS, Battery

HALF_A_MILLIMETRE = 0.02
LEAST_CALIBRE = 0.25  # A rifle's.
LARGEST_CALIBRE_IN_CENTIMETRES = 53
NOUGHT = re.compile(r"0+(?:[.,]0+)?")


def read_batteries(line: RowReader, rules: RuleBook) -> list[Battery]:
    numbers = {number for field, number in line.table.columns if field in GUN_FIELDS}
    return [
        battery
        for number in sorted(number for number in numbers if number is not None)
        for battery in _Armament(line, number, rules).batteries()
    ]


class _Armament:
    """The columns for one battery. A cell in them may yet hold several."""

    def __init__(self, line: RowReader, number: int, rules: RuleBook) -> None:
        self._line, self._number, self._rules = line, number, rules

    def batteries(self) -> list[Battery]:
        faults_before = len(self._line.faults)
        found = self._guns()
        if len(self._line.faults) > faults_before or not found:
            return []
        first = found[0]
        mounts = self._mounts(first.total) or first.mounts
        if first.mounts and sorted(first.mounts) != sorted(mounts or ()):
            self._fault(t("it disagrees with the layout given beside the guns"), "layout", "per")
        found[0] = first._replace(mounts=mounts)
        return [battery for guns in found if (battery := self._battery(guns))]

    def _guns(self) -> list[ListedBattery]:
        read, number = self._line.read, self._number
        counted = "number" if self._text("number") else "guns"
        sized = "bore" if self._text("bore") or counted == "guns" else "guns"
        if NOUGHT.fullmatch(self._text(counted)):
            return []
        if not self._text(counted):
            return self._guns_by_layout()
        if self._text(sized) and not (sized == "guns" and _counts_guns(self._text("guns"))):
            bore = read(lambda cell, unit, _: read_bore(cell, unit), sized, number)
            return (bore and read(lambda cell, _, say: _of(cell, bore, say), counted, number)) or []
        whole = "guns" if self._text("guns") else "number"
        if self._text(whole).isdecimal() and self._line.columns("bore", number):
            self._fault(t("no calibre is given"), "bore")
            return []
        found = read(lambda cell, unit, _: read_guns(cell, unit), whole, number) or []
        if found and whole != counted and self._text(counted) != str(found[0].total):
            self._fault(
                tn(
                    "it disagrees with the {count} gun beside it",
                    "it disagrees with the {count} guns beside it",
                    found[0].total,
                ),
                counted,
            )
        return found

    def _guns_by_layout(self) -> list[ListedBattery]:
        """With no number of guns, the layout must supply it."""
        if not self._text("bore") or NOUGHT.fullmatch(self._text("bore")):
            return []
        if _counts_guns(self._text("bore")):
            return (
                self._line.read(lambda c, unit, _: read_guns(c, unit), "bore", self._number) or []
            )
        bore = self._line.read(lambda cell, unit, _: read_bore(cell, unit), "bore", self._number)
        only_turrets = self._text("layout").isdecimal() and not self._text("per")
        mounts = None if only_turrets else self._mounts(None)
        if bore and not mounts:
            self._fault(t("a calibre is given, but no number of guns"), "number", "guns", "bore")
        return [ListedBattery(sum(mounts), bore, mounts)] if bore and mounts else []

    def _mounts(self, total: int | None) -> list[int] | None:
        turrets, each = self._text("layout"), self._text("per")

        def of_each(cell: str, _: str | None, say: Say) -> list[int] | None:
            size = read_count(cell, "guns", say) or 1
            times = int(turrets) if turrets.isdecimal() else (total or 0) // size
            return read_layout(f"{times}x{size}", total)

        def as_laid_out(cell: str, _: str | None, say: Say) -> list[int] | None:
            if not (mounts := read_layout(cell, total)):
                say(t("Layouts ignored, as they give no number of guns: {instances}."))
            return mounts

        if each and (not turrets or turrets.isdecimal()):
            return self._line.read(of_each, "per", self._number)
        if NOUGHT.fullmatch(turrets):
            return None
        return self._line.read(as_laid_out, "layout", self._number)

    def _battery(self, guns: ListedBattery) -> Battery | None:
        try:
            if guns.total > MOST_GUNS or 0 in (guns.mounts or ()):
                raise BadCell(
                    tn(
                        "a battery has at most {count} gun, and a mount at least 1",
                        "a battery has at most {count} guns, and a mount at least 1",
                        MOST_GUNS,
                    )
                )
            calibre = self._calibre(guns.bore)
        except BadCell as trouble:
            self._fault(trouble.message, "bore", "guns", "number")
            return None
        if guns.mounts:
            return Battery(calibre=calibre, mounts=guns.mounts)
        return Battery(calibre=calibre, guns=guns.total)

    def _calibre(self, bore: Figure) -> float:
        inches = settled(float(bore.value))
        least, *_, greatest = [*map(float, self._rules.guns)] * 2
        nearest = min(max(inches, least), greatest)
        # 76 mm is the 3" gun, and 46 cm the 18.1", though each is a hair outside the table.
        if bore.unit in ("mm", "cm") and 0 < abs(inches - nearest) < HALF_A_MILLIMETRE:
            millimetres = inches * MILLIMETRES_TO_THE_INCH
            self._line.report.note(
                t("Calibres rounded: {instances}."),
                t('{millimetres} mm to {inches}"', millimetres=millimetres, inches=nearest),
            )
            return nearest
        if not inches:
            raise BadCell(t("a calibre cannot be 0"))
        if bore.unit == "mm" and inches < LEAST_CALIBRE:
            written = figure(inches * MILLIMETRES_TO_THE_INCH)
            raise BadCell(
                t("a calibre of {digits} mm is probably inches. Write {digits}in", digits=written)
            )
        if inches > greatest:
            raise BadCell(_too_big(inches, bore.unit, greatest))
        if inches < least:
            remark = t(
                'Guns under {least}" count for points but do not fire: {instances}.', least=least
            )
            self._line.report.note(remark, self._line.place)
        return inches

    def _text(self, field: str) -> str:
        columns = self._line.filled(field, self._number)
        return fold_text(self._line.row.cell(columns[0].position)) if columns else ""

    def _fault(self, trouble: Text, *fields: str) -> None:
        """Against the first of these fields that has a column."""
        columns = [column for field in fields for column in self._line.columns(field, self._number)]
        self._line.fault(columns[0], trouble)


def _counts_guns(text: str) -> bool:
    return bool(re.search(r"\d ?[x*х] ?\d", text))


def _of(cell: str, bore: Figure, say: Say) -> list[ListedBattery]:
    """The guns of a calibre that has its own column: 9, 3x3, 9 (3x3), or 9x6 over again."""
    text = fold_text(cell)
    if re.fullmatch(rf"{GROUP}(?:[ +,]+{GROUP})*", text) and not _repeats(text, bore):
        mounts = read_layout(cell, None) or []
        return [ListedBattery(sum(mounts), bore, mounts)]
    if laid_out := re.fullmatch(r"(\d+) ?\((.*)\)", text):
        return [ListedBattery(int(laid_out[1]), bore, read_layout(laid_out[2], int(laid_out[1])))]
    if not _counts_guns(text):
        return [ListedBattery(read_count(cell, "guns", say), bore)]
    found = read_guns(cell, bore.unit)
    if found and abs(found[0].bore.value - bore.value) > bore.value / 50:
        raise BadCell(t("it disagrees with the calibre beside it"))
    return found


def _repeats(text: str, bore: Figure) -> bool:
    """Beside a calibre of 6, 9x6 is not nine mounts of six."""
    return bore.value > 4 and bool(re.fullmatch(rf"\d+ ?x ?{bore.value}", text))


def _too_big(inches: float, unit: str | None, greatest: float) -> Message:
    if unit or inches < 20:
        trouble = tn(
            "a calibre of {count} inch is above the gun table, which ends at {greatest}",
            "a calibre of {count} inches is above the gun table, which ends at {greatest}",
            inches,
            greatest=greatest,
        )
    elif inches <= LARGEST_CALIBRE_IN_CENTIMETRES:
        trouble = tn(
            "a calibre of {count} inch is probably centimetres or millimetres. "
            "Write {digits}cm, or put (cm) in the heading",
            "a calibre of {count} inches is probably centimetres or millimetres. "
            "Write {digits}cm, or put (cm) in the heading",
            inches,
        )
    else:
        trouble = tn(
            "a calibre of {count} inch is probably millimetres. "
            "Write {digits}mm, or put (mm) in the heading",
            "a calibre of {count} inches is probably millimetres. "
            "Write {digits}mm, or put (mm) in the heading",
            inches,
        )
    return trouble.given(digits=f"{inches:g}")
