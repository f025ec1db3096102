"""The two long lists of a view, entries and reports. A change builds only its own page again."""

from collections.abc import Sequence

from weathergage.game import Seat
from weathergage.pratt.rulebook import Unit
from weathergage.pratt.tally.bulletin import Posted
from weathergage.pratt.tally.events import CardReport
from weathergage.pratt.tally.filing import AT_ONCE
from weathergage.pratt.tally.knowledge import (
    Sight,
    entry_as_seen,
    find_own_ships,
    find_reports,
    sight_of,
)
from weathergage.pratt.tally.log import Line, Log, is_void
from weathergage.pratt.tally.marks import Marks, is_marked, on_page, places
from weathergage.pratt.tally.pages import Pages
from weathergage.pratt.tally.periods import phase_of, turn_of
from weathergage.pratt.tally.state import Tally
from weathergage.pratt.tally.view_types import EntryStatus, LoggedEntry, NumberedReport, When
from weathergage.pratt.tally.wording import EntryWords, word_entry
from weathergage.reuse import join_runs, reusable


def list_entries(tally: Tally, captain: Seat | None = None) -> list[LoggedEntry]:
    """All that they say, or as much as a captain may know."""
    ships = find_own_ships(tally, captain) if captain else frozenset()
    return _list_entries(tally.log, tally.period, tally.rules.tape.unit, captain, ships)


def list_reports(tally: Tally, seat: Seat | None) -> list[NumberedReport]:
    bulletin = tally.bulletin
    seen = find_reports(tally, seat)
    return _list_reports(bulletin.posted, seen, bulletin.told & seen)


def when(period: int) -> When:
    return When(turn=turn_of(period), phase=phase_of(period))


@reusable
def _list_entries(
    log: Log, period: int, unit: Unit, captain: Seat | None, ships: frozenset[str]
) -> list[LoggedEntry]:
    pending = log.from_period(period) & ~log.of_kind(*AT_ONCE)
    runs = []
    for number, page in enumerate(log.lines.pages):
        standing = _show_page(page, on_page(pending, number), unit, captain, ships)
        runs.append(_strike_out(standing, on_page(log.undos.undone, number)))
    return join_runs(runs)


@reusable
def _show_page(
    page: Sequence[Line], pending: Marks, unit: Unit, captain: Seat | None, ships: frozenset[str]
) -> list[LoggedEntry]:
    """As if none were undone, since one undo may turn over a great many."""
    return [
        _show_line(
            line,
            sight_of(line.entry, captain, ships) if captain else None,
            unit,
            is_marked(pending, place),
        )
        for place, line in enumerate(page)
    ]


def _show_line(line: Line, sight: Sight | None, unit: Unit, is_pending: bool) -> LoggedEntry:
    entry = entry_as_seen(line.entry, sight)
    if sight not in line.words:
        line.words[sight] = word_entry(entry, unit)
    words: EntryWords = line.words[sight]
    status: EntryStatus = "pending" if is_pending else "counted"
    logged: LoggedEntry = {
        **entry,
        **when(entry["period"]),
        **words,
        "undone": False,
        "status": status,
    }
    return {**logged, "void": True, "damage": 0} if is_void(entry) else logged


@reusable
def _strike_out(page: list[LoggedEntry], undone: Marks) -> list[LoggedEntry]:
    struck = page.copy()
    for place in places(undone):
        struck[place] = {**page[place], "undone": True, "status": "undone"}
    return struck


@reusable
def _list_reports(posted: Pages[Posted], seen: Marks, told: Marks) -> list[NumberedReport]:
    return join_runs(
        [
            _show_reports(page, shown, on_page(told, number))
            for number, page in enumerate(posted.pages)
            if (shown := on_page(seen, number))
        ]
    )


@reusable
def _show_reports(page: Sequence[Posted], seen: Marks, told: Marks) -> list[NumberedReport]:
    return [_show_report(page[place], is_marked(told, place)) for place in places(seen)]


def _show_report(posted: Posted, is_told: bool) -> NumberedReport:
    notice, number = posted
    told = is_told or _is_of_own_launch(notice.report)
    return {**notice.report, **notice.words, "number": number, "told": told}


def _is_of_own_launch(report: CardReport) -> bool:
    """Nobody need read out to a captain what he has just done."""
    news = report.keys() - {"ship", "period", "correction"}
    return news == {"torpedoes_left"} and not report["correction"]
