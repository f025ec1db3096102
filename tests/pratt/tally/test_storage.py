"""What a tally stores, and what it makes of what was stored before."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.pratt.tally.support import END_PHASE, SHIPS, Evening, hits, torpedo, undo
from tests.support.random_play import play
from weathergage.match import MOST_RECENT_RUNS, Match
from weathergage.pratt import rulebook
from weathergage.pratt.tally import game
from weathergage.pratt.tally.wording import word_entry, word_report
from weathergage.tables.seating import create_table
from weathergage.tables.table import BULKY_ENTRY, Entry, Table

CASES = json.loads(Path(__file__).with_name("wording.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES["entries"], ids=lambda case: case["words"]["what"])
def test_an_entry_is_worded_as_on_the_page(case):
    assert word_entry(case["figures"], case.get("unit", "in")) == case["words"]


@pytest.mark.parametrize("case", CASES["reports"], ids=lambda case: case["words"]["line"][:20])
def test_a_report_is_worded_as_on_the_page(case):
    assert word_report(case["figures"]) == case["words"]


@pytest.mark.parametrize("seed", range(3))
def test_no_event_holds_a_sentence(seed):
    *_, (ended, _, _) = play(game.NAME, {"ships": SHIPS}, seed)
    assert " " not in json.dumps(ended.events[1:], separators=",:")


def in_format_1(event):
    """An event with English in place of the figures that it is made from."""
    figures = {"shell", "torpedo", "doubt"}
    entries = [
        {key: entry[key] for key in entry.keys() - figures} | word_entry(entry)
        for entry in event["entries"]
    ]
    reports = [
        {"ship": report["ship"], "period": report["period"], **word_report(report)}
        for report in event["reports"]
    ]
    return event | {"entries": entries, "reports": reports}


def test_a_tally_begun_in_format_1_gains_its_figures_and_is_played_on():
    today = Evening(hits(8), hits(range=70), torpedo(), torpedo(), END_PHASE, undo(1))
    old = Evening()
    for event in today.match.events[1:]:
        old.match = old.match.after([in_format_1(event)])
    assert "entered twice" in json.dumps(old.match.events)
    for evening in (old, today):
        evening.do(undo(3), END_PHASE)
    assert old.view() == today.view()
    assert old.match.events[-2:] == today.match.events[-2:]
    assert old.match.record() == today.match.record()


def test_a_chain_of_undos_in_format_1_is_read_and_carried_on():
    today, old = Evening(torpedo(), END_PHASE), Evening(torpedo(), END_PHASE)
    for number in range(1, 8):
        log = today.do(undo(number)).match.state.log
        whole_chain = {"entries": [log.at(place) for place in range(len(log))]}
        old.match = old.match.after([in_format_1(today.match.events[-1] | whole_chain)])
    assert old.do(undo(8), undo(3)).view() == today.do(undo(8), undo(3)).view()


@pytest.mark.parametrize(("size", "told"), [(BULKY_ENTRY, 50), (100_000, MOST_RECENT_RUNS + 1)])
def test_few_of_a_stored_tallys_bulky_entries_stay_in_memory(size, told):
    new = create_table(game.NAME, {"ships": SHIPS}, "friend", Random(1))
    table = Table.created_by(Entry("stored", 0, 0, new.events))
    for version in range(1, 51):
        events = table.decide("referee", hits(), Random(1))
        table = table.after([Entry("stored", version, 0, events, size=size)])
    view = table.envelope("referee")["view"]
    assert (len(view["entries"]), len(view["happenings"])) == (50, told)


def test_a_tally_keeps_its_own_rule_book_when_the_standard_one_gains_a_row(monkeypatch):
    evening, expected = Evening(), Evening(torpedo()).entries("damage")
    monkeypatch.setitem(rulebook.data_file("rules.toml")["torpedo_damage"], "40000", ["1/2"])
    evening.match = Match.opened_by("restarted", game, evening.match.events[0])
    assert evening.do(torpedo()).entries("damage") == expected
    assert Evening(torpedo(), rules={}).entries("damage") != expected
