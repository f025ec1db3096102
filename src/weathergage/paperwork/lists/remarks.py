"""What was remarked of a table and its rows, as the notes and faults of the whole list."""

from collections.abc import Iterator

from weathergage.messages import Message, Text, joined, quote, t
from weathergage.paperwork.lists.likelihood import UNREAL
from weathergage.paperwork.lists.row import NOT_UNDERSTOOD, UNUSED, Remark, Row
from weathergage.paperwork.lists.rows import NO_SHIP
from weathergage.paperwork.lists.sheet import SheetRow, column_letters
from weathergage.paperwork.lists.tables import SheetTable
from weathergage.paperwork.lists.titles import MEANINGS
from weathergage.paperwork.lists.tokens import as_written
from weathergage.paperwork.report import Report

IGNORED = t("Columns ignored")
IN_FULL = (IGNORED, NO_SHIP, NOT_UNDERSTOOD, UNUSED, UNREAL)
SECOND_BEST = {
    "tons": t("Taken for the standard tonnage, as there is no other"),
    "speed": t("Taken for the top speed, as there is no other"),
}


def remarks_on_headings(table: SheetTable) -> Iterator[Remark]:
    read = table.by_position
    for at, title in enumerate(table.titles.cells):
        if title and at not in read:
            yield Remark(IGNORED, at, joined([column_letters(at), quote(title)]))
    for at, title, (field, _, _, standing, _, left_out), is_interpreted in read.values():
        if is_interpreted:
            about = t("{heading} as {meaning}", heading=quote(title), meaning=MEANINGS[field])
            yield Remark(t("Headings interpreted"), at, about)
        if left_out:
            about = t(
                "{words} in {heading}", words=as_written(left_out, title), heading=quote(title)
            )
            yield Remark(t("Not understood in a heading, and left out"), at, about)
        if standing < -1 and field in SECOND_BEST:
            yield Remark(SECOND_BEST[field], at, quote(title))


def with_instances(remark: Text) -> Message:
    return t("{remark}: {instances}.", remark=remark)


def report_on(table: SheetTable, rows: list[Row], report: Report) -> None:
    def note(remark: Text, instance: Text | None) -> None:
        report.note(with_instances(remark), instance or "", remark in IN_FULL)

    def whole(row: SheetRow) -> Text:
        return joined([table.sheet.place(row), quote(" ".join(filter(None, row.cells)))])

    for title in table.above:
        note(NO_SHIP, whole(title))
    for remark in remarks_on_headings(table):
        note(remark.text, remark.about)
    for row in rows:
        for reason, at, _ in sorted(row.faults, key=lambda fault: fault.position or 0):
            place, heading = table.sheet.place(row.source, at), table.titles.cell(at or 0)
            fault = t("{place} ({heading}): {reason}.", place=place, reason=reason)
            report.faults.append(fault.given(heading=quote(" ".join(heading.split()))[1:-1]))
        for text, at, about in () if row.faults else row.notes:
            if at is None:
                note(text, about or whole(row.written))
            else:
                place = table.sheet.place(row.source, None if table.titles.cell(at) else at)
                note(text, joined([place, about or quote(row.source.cell(at))]))
