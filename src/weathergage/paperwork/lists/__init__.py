"""Ship lists as hobbyists keep them. Every word of one is either understood or reported."""

from collections import Counter
from typing import NamedTuple

from weathergage.messages import Message, Text, t
from weathergage.paperwork.lists.reading import open_list, read_sound_ships, read_tables, reading
from weathergage.paperwork.lists.remarks import report_on
from weathergage.paperwork.lists.row import Posting
from weathergage.paperwork.lists.sheet import Unreadable
from weathergage.paperwork.report import Report
from weathergage.pratt.rulebook import RuleBook
from weathergage.pratt.ship import Ship, read_ships


class ShipList(NamedTuple):
    ships: list[Ship]
    notes: list[Message]


class PostedList(NamedTuple):
    """Each ship's side and captain are at her place in `postings`."""

    ships: list[Ship]
    postings: list[Posting]
    notes: list[Message]


def read_ship_list(raw: bytes, what: Text, rules: RuleBook, skip_faulty: bool = False) -> ShipList:
    """For a caller with no use for sides and captains."""
    ships, _, notes = read_posted_list(raw, what, rules, skip_faulty)
    return ShipList(ships, notes)


def read_posted_list(
    raw: bytes, what: Text, rules: RuleBook, skip_faulty: bool = False
) -> PostedList:
    """`what` is the file's name, if any. Faults that are skipped come back among the notes."""
    report, ships, postings = Report(), list[Ship](), list[Posting]()
    with reading(what):
        sheets, json = open_list(raw, what, report)
        if not sheets:
            ships = read_sound_ships(json, report) if skip_faulty else read_ships(json)
            postings = [Posting()] * len(ships)
        for _, table, rows in read_tables(sheets, rules, report) if sheets else ():
            if table.lack:
                raise Unreadable(table.lack)
            report_on(table, rows, report)
            ships += [ship for row in rows for ship in row.ships]
            postings += [row.posting for row in rows for _ in row.ships]
        if not ships and not report.faults:
            raise Unreadable(t("it has headings but no ships"))
    if not (skip_faulty and ships):
        report.refuse_if_faulty(what)
    note_repeated_names(ships, report)
    skipped = [t("Left out for a fault: {fault}", fault=fault) for fault in report.faults]
    return PostedList(ships, postings, [*report.notes, *skipped])


def note_repeated_names(ships: list[Ship], report: Report) -> None:
    for name, times in Counter(ship.name for ship in ships).items():
        if times > 1:
            report.note(t("Names used more than once: {instances}."), name)
